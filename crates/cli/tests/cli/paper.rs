//! The options of a handout: decimals, a tree's layout, and figures as files.

use std::fs;
use std::path::Path;

use crate::program::{GAME, run, solve};

const TREE: &str = "A\n  l -> 1, 0\n  r -> B\n    u -> 2, 2\n    d -> 0, 0";

#[test]
fn decimals_stand_beside_each_fraction_in_every_format() {
    // The value is 49/11, and the first row has probability 3/11.
    for (format, beside) in [
        ("text", ["49/11 (≈ 4.4545)", "3/11 (≈ 0.2727)"]),
        ("html", ["(≈&nbsp;4.4545)", "(≈&nbsp;0.2727)"]),
        ("latex", [r"\frac{49}{11}\ {\scriptstyle(\approx 4.4545)}", r"\frac{3}{11}\ {\scriptstyle(\approx 0.2727)}"]),
        (
            "markdown",
            [r"\frac{49}{11}\ {\scriptstyle(\approx 4.4545)}", r"\frac{3}{11}\ {\scriptstyle(\approx 0.2727)}"],
        ),
    ] {
        let [plain, with] = [&[][..], &["--decimals"]].map(|flag| solve(GAME, &[&["--to", format], flag].concat()).1);
        assert!(beside.iter().all(|words| with.contains(words) && !plain.contains(words)), "{with}");
    }
    assert!(run("convert - --to html --decimals", "-1/4 1").1.contains("(=&nbsp;−0.25)"));
    assert!(run("decide - --decimals", GAME).1.contains("16/3 (≈ 5.3333)"));
}

#[test]
fn a_file_has_a_decimal_wherever_the_page_has_one() {
    for game in [GAME, "3 -1 2; -2 4 1; 1 0 -3", "(1/2, 1/3) (0, 0); (0, 0) (1/4, 2/3)"] {
        let write = |format| solve(game, &["--method", "all", "--decimals", "--to", format]).1;
        // The page's style writes this attribute out.
        let on_the_page = solve(game, &["--method", "all", "--to", "html"]).1.matches("data-decimal").count();
        assert!(on_the_page > 10);
        for (format, mark) in [("html", "<small>"), ("latex", r"\scriptstyle"), ("markdown", r"\scriptstyle")] {
            assert_eq!(write(format).matches(mark).count(), on_the_page, "{game} as {format}");
        }
    }
}

#[test]
fn a_tree_grows_the_way_that_is_asked() {
    for command in ["solve", "convert"] {
        let [usual, down, across] =
            ["", " --layout down", " --layout across"].map(|flag| run(&format!("{command} - --to svg{flag}"), TREE));
        assert!(across.0 == 0 && across != down && usual == down);
    }
}

#[test]
fn markdown_links_to_figures_in_a_folder() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("week 3 (figures)");
    let _ = fs::remove_dir_all(&folder);
    let (status, markdown, _) = solve(TREE, &["--to", "markdown", "--figure-dir", folder.to_str().unwrap()]);
    assert!(
        status == 0 && markdown.contains("/week%203%20%28figures%29/figure-1.svg\n") && !markdown.contains("data:")
    );
    assert_eq!(fs::read_to_string(folder.join("figure-1.svg")).unwrap(), solve(TREE, &["--to", "svg"]).1);
    assert!(solve(TREE, &["--to", "markdown"]).1.contains("[figure-1]: data:image/svg+xml"));

    let taken = folder.join("figure-1.svg");
    let (status, out, error) = solve(TREE, &["--to", "markdown", "--figure-dir", taken.to_str().unwrap()]);
    assert!(status == 1 && out.is_empty() && error.contains("cannot write"), "{error}");
    for command in ["solve - --to latex", "convert - --to efg", "generate threat"] {
        let (status, _, error) = run(&format!("{command} --figure-dir x"), TREE);
        assert!(status == 2 && error.contains("--to markdown"), "{error}");
    }
}

#[test]
fn a_note_names_what_pdflatex_cannot_print() {
    let note = |title: &str| run("convert - --to latex", &format!("title: {title}\n{GAME}")).2;
    assert!(note("Κάτω 字").contains("pdfLaTeX cannot print 字. Compile this file with LuaLaTeX"));
    assert_eq!(note("Ștefan Nguyễn Κάτω Cafe\u{301}"), "");
}

#[test]
fn folded_details_are_open_on_paper_under_their_title() {
    let game = "(3, 3) (3, 2); (2, 2) (5, 6); (0, 3) (6, 1)";
    let write = |format| solve(game, &["--method", "all", "--to", format]).1;
    for format in ["text", "latex", "markdown"] {
        assert!(write(format).contains("The check of unequal sizes"), "{format}");
    }
    assert!(write("html").contains("<details open class=\"folded\"><summary>The check of unequal sizes"));
}
