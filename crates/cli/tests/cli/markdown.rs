//! Markdown as GitHub reads it: as plain Markdown first, and then its text is searched for dollars.

use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use crate::gallery::SLOW;
use crate::program::{run, solve};

const GFM: Options = Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH);

/// The formulas that a reader finds which knows them from the start, as pandoc and most editors do.
fn meant(markdown: &str) -> Vec<String> {
    let formula = |event| if let Event::InlineMath(formula) = event { Some(formula.into_string()) } else { None };
    Parser::new_ext(markdown, GFM | Options::ENABLE_MATH).filter_map(formula).collect()
}

/// Panics at a dollar that GitHub might not take for a formula's.
fn found_by_github(markdown: &str) -> Vec<String> {
    let (mut formulas, mut depth, mut follows_emphasis) = (Vec::new(), 0, false);
    for event in TextMergeStream::new(Parser::new_ext(markdown, GFM)) {
        let ends_emphasis = matches!(event, Event::End(TagEnd::Strong | TagEnd::Emphasis | TagEnd::Strikethrough));
        match event {
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Strikethrough) => depth += 1,
            Event::End(_) if ends_emphasis => depth -= 1,
            Event::Text(text) if text.contains('$') && &*text != "$" => {
                assert!(depth == 0 && !(follows_emphasis && text.starts_with('$')), "in or at emphasis: {text}");
                let parts: Vec<&str> = text.split('$').collect();
                assert!(parts.len() % 2 == 1, "a dollar has no partner: {text}");
                for at in (1..parts.len()).step_by(2) {
                    let (before, formula, after) = (parts[at - 1], parts[at], parts[at + 1]);
                    assert!(before.ends_with(' ') || (at == 1 && before.is_empty()), "{formula} touches: {text}");
                    assert!(
                        after.is_empty() || after.starts_with([' ', '.', ',', ';', ':']),
                        "{formula} touches: {text}"
                    );
                    formulas.push(formula.to_owned());
                }
            }
            _ => {}
        }
        follows_emphasis = ends_emphasis;
    }
    formulas
}

/// Returns the number of formulas.
fn check((status, markdown, errors): (i32, String, String)) -> usize {
    assert_eq!(status, 0, "{errors}");
    let formulas = meant(&markdown);
    assert_eq!(found_by_github(&markdown), formulas);
    formulas.len()
}

#[test]
fn github_finds_every_formula_of_the_gallery() {
    let mut formulas = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src/gallery/games")).unwrap() {
        let path = entry.unwrap().path();
        if !SLOW.iter().any(|slow| path.file_stem().unwrap() == *slow) {
            formulas += check(solve(&fs::read_to_string(path).unwrap(), &["--method", "all", "--to", "markdown"]));
        }
    }
    assert!(formulas > 1000, "{formulas}");
}

#[test]
fn github_finds_every_formula_among_fractions_and_awkward_names() {
    let fractions = "about: Bids of $5 and 7$ count.\n| | \"$a$\" | b_ | \"www.c.org\" |\n\
                     | \"(x)\" | 1/2 | -1/3 | 5/2 |\n| \"*y\" | -1/4 | 2/3 | 7/2 |\n| z | -3/2 | -5/2 | 1/5 |";
    for game in [fractions, "(1/2, 1/3) (0, 0); (0, 0) (1/4, 2/3)", "1/2 3/2; 1/3 1/4"] {
        assert!(check(solve(game, &["--method", "all", "--to", "markdown"])) > 0);
        assert!(check(solve(game, &["--method", "all", "--to", "markdown", "--decimals"])) > 0);
    }
    assert!(check(run("decide - --to markdown", fractions)) > 0);
    assert!(check(run("generate three-equilibria --to markdown", "")) > 0);
}
