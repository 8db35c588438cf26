//! What every family of games must pass. A family joins by adding a game to the gallery.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use maximin_core::{Analysis, Game, Report, read};
use maximin_document::render::{html, svg, text};
use maximin_document::{Block, Drawing, Handout, Markup, Role, Section, on_paper};
use maximin_exact::Budget;
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_notation::Format;
use maximin_teach::exercise::Attempt;
use maximin_teach::handout::{Solution, drawing, figures, handout};
use maximin_teach::{ALL_METHODS, Author, Look, View, csv, family, gathered, lecture};
use serde_json::Value;

use crate::gallery::SLOW;

/// A name that is a command in each kind of output, unless it is escaped.
const HOSTILE: &str = "=evil<evil>&evil;\\evil{[evil](x)$%#_|*\u{1b}[2J";

/// `@` stands for the hostile name.
const AWKWARD: [(&str, &str); 17] = [
    ("one cell", "0"),
    ("all ties", "1 1; 1 1"),
    (
        "hostile matrix",
        "players: \"@1\", \"@2\"\n| | \"@a\" | \"@b\" | \"@c\" |\n| \"@d\" | 2 | 3 | 11 |\n| \"@e\" | 7 | 5 | 2 |",
    ),
    ("hostile bimatrix", r#"NFG 1 R "" { "@1" "@2" } { { "@a" "@a" } { "@b" "@c" } } 2 1 0 0 0 0 1 2"#),
    ("hostile one player", r#"NFG 1 R "" { "@1" } { { "@a" "@b" } } 1 -1/2"#),
    ("hostile three players", r#"NFG 1 R "" { "@1" "@2" "@3" } { { "@a" } { "@b" } { "@c" "@d" } } 1 2 3 4 5 6"#),
    (
        "hostile tree",
        r#"EFG 2 R "" { "@1" "@2" } p "@n" 1 1 "@s" { "@a" "@b" } 0 t "" 1 "" { 0 2 }
        p "" 2 1 "@t" { "@c" "@d" } 0 t "" 2 "" { -1 -1 } t "@l" 3 "" { 1 1 }"#,
    ),
    (
        "hostile hidden chance",
        r#"EFG 2 R "" { "@1" "@2" } c "" 1 "" { "@h" 1/3 "@t" 2/3 } 0
        p "" 1 1 "@s" { "@a" "@b" } 0 t "" 1 "" { 1 -1 } t "" 2 "" { 0 0 } p "" 1 1 0 t "" 2 t "" 1"#,
    ),
    ("hostile coalitions", "players: \"@1\", \"@2\", \"@3\"\nworth: \"@1\", \"@2\" = 5\nworth: N = 6"),
    ("hostile vote", "players: \"@1\", \"@2\", \"@3\", \"@4\"\nvoting: 4; 3, 2, 1, 0"),
    ("hostile network", "network: s - \"@1\" 2, s - \"@2\" 3, \"@1\" - \"@2\" 1"),
    ("no stones", "board: nim 0"),
    ("hostile Nim", "players: \"first @\", \"second @\"\nboard: nim 1 2 + kayles 3\nrules: misere"),
    ("hostile graph", "board: graph =evil&%_|*>b\\evil$ b\\evil$>c"),
    ("endless heap", "board: nim 123456789012345678901234567890\ntake: 1 3 4"),
    ("one claimant", "estate: 1; 2"),
    ("hostile board", "rules: maker-breaker\nsets: \"@a\" \"@b\" / \"@a\" \"@c\""),
];

fn entries(folder: &str) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    paths.map(|entry| entry.unwrap().path()).map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), path))
}

/// Each game with its name. All get a hostile title and story.
fn games() -> Vec<(String, Game)> {
    let gallery = entries("../../src/gallery/games").filter(|(name, _)| !SLOW.contains(&name.as_str()));
    let gallery = gallery.map(|(name, path)| (name, fs::read_to_string(path).unwrap()));
    let awkward = AWKWARD.map(|(name, text)| (name.to_owned(), text.replace('@', HOSTILE)));
    let game = |(name, text): (String, String)| {
        let mut game = read(&text).unwrap_or_else(|error| panic!("{name}: {error}")).with_title(HOSTILE);
        game.about.story = HOSTILE.into();
        (name, game)
    };
    gallery.chain(awkward).map(game).collect()
}

/// The sections on the analyses that are `wanted`, and those of them that were interrupted.
fn working(analyses: &Analyses, wanted: &[Analysis]) -> (Vec<Section>, Vec<Analysis>) {
    let mut unfinished = Vec::new();
    let sections = gathered(|emit| {
        let mut author = Author::new(wanted, analyses.allowance(), emit);
        maximin_teach::explain(analyses, &View { method: Some(ALL_METHODS.into()), ..View::default() }, &mut author);
        unfinished = author.unfinished;
    });
    (sections, unfinished)
}

fn result(report: &Report, analysis: Analysis) -> Option<Value> {
    serde_json::to_value(report).unwrap().get_mut(analysis.key()).map(Value::take)
}

#[test]
fn every_family_and_every_analysis_has_a_game() {
    let games = games();
    let variant = |game: &Game| format!("{:?}", game.form).split('(').next().unwrap().to_lowercase();
    let folders = entries("../games/src").filter(|(_, folder)| folder.join("analyses.rs").exists());
    assert_eq!(
        BTreeSet::from_iter(folders.map(|(name, _)| name.replace('_', ""))),
        games.iter().map(|(_, game)| variant(game)).collect()
    );
    for &analysis in Analysis::ALL {
        assert!(games.iter().any(|(_, game)| Analyses::of(game, Allowance::default()).applies(analysis)), "{analysis}");
    }
}

#[test]
fn each_notation_reads_back() {
    for (name, game) in games() {
        assert!(Format::Text.applies_to(&game) && Format::Text.losses(&game).is_empty(), "{name}");
        for format in Format::ALL.iter().filter(|format| format.applies_to(&game)) {
            let text = format.write(&game);
            let again = read(&text).unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
            assert!(again == game || !format.losses(&game).is_empty(), "{name}:\n{text}");
            assert_eq!(format.write(&again), text, "{name}");
        }
    }
}

/// The numbers and names in a result. Indices are left out, since the working has labels in their place.
fn values(result: &Value) -> Vec<&str> {
    match result {
        Value::String(value) => vec![value],
        Value::Array(items) => items.iter().flat_map(values).collect(),
        Value::Object(fields) => fields.values().flat_map(values).collect(),
        _ => Vec::new(),
    }
}

/// Whether `value` stands in `text`, and not as a part of a longer word or number.
fn mentions(text: &str, value: &str) -> bool {
    let continues = |character: char| character.is_ascii_digit() || character == '/';
    text.match_indices(value).any(|(at, _)| {
        !text[..at].ends_with(|before| continues(before) || before == '-')
            && !text[at + value.len()..].starts_with(continues)
    })
}

/// The values that the working of `analysis` must show.
fn shown<'a>(analyses: &Analyses, analysis: Analysis, result: &'a Value) -> Vec<&'a str> {
    let (is_zero_sum_table, is_tree) = (analyses.applies(Analysis::Bounds), analyses.applies(Analysis::Structure));
    let field =
        |list: &'a Value, key: &'static str| list.as_array().unwrap().iter().flat_map(move |item| values(&item[key]));
    match analysis {
        // A matrix has one number for the two payoffs of a cell.
        Analysis::Game if is_zero_sum_table => values(&result["strategies"]),
        // The working of a tree lists only the first few mixed equilibria.
        Analysis::Equilibria if is_tree => field(result, "payoffs").collect(),
        // The working sets formulas as a textbook does, and the JSON as they are typed.
        Analysis::Thresholds => {
            ["pure", "mixed"].iter().flat_map(|key| result[key].as_array()).flatten().flat_map(Value::as_str).collect()
        }
        Analysis::InductionCases | Analysis::StableCases => {
            result["thresholds"].as_array().unwrap().iter().flat_map(Value::as_str).collect()
        }
        // The working has a surd for an irrational number.
        Analysis::IsolatedEquilibria => {
            let payoffs = result.as_array().unwrap().iter().flat_map(|one| one["payoffs"].as_array().unwrap());
            payoffs.flat_map(Value::as_str).collect()
        }
        Analysis::SymmetricEquilibria => {
            let all = result["equilibria"].as_array().unwrap().iter();
            all.flat_map(|one| [&one["strategy"][0], &one["payoff"]]).flat_map(Value::as_str).collect()
        }
        // The working has a surd for an irrational number, and may pick another member of a continuum.
        Analysis::JointOptimum => result["total"].as_str().into_iter().collect(),
        // Irrational numbers are surds there too, and a discount factor of 0 is told in words.
        Analysis::Collusion => {
            let deviations = result["deviations"].as_array().unwrap().iter();
            deviations.chain([&result["discount"]]).flat_map(Value::as_str).filter(|value| *value != "0").collect()
        }
        // The working of a large table counts the cells of a distribution.
        Analysis::Correlated => ["lowest", "highest", "welfare"].iter().flat_map(|key| values(&result[key])).collect(),
        // The working sets the formula as a textbook does.
        Analysis::BidFunction => {
            ["payoff", "revenue", "best_revenue"].iter().flat_map(|key| result[key].as_str()).collect()
        }
        // The working gives the whole range of the beliefs and replies off the path, and the JSON one of them.
        Analysis::Signalling => {
            field(result, "sender").filter(|it| it.contains('/')).chain(field(result, "type_payoffs")).collect()
        }
        // The pure ones stand in the working of `refinements`.
        Analysis::BehaviourEquilibria => {
            let mixes = |one: &&Value| values(&one["behaviour"]).iter().any(|value| value.contains('/'));
            result.as_array().unwrap().iter().filter(mixes).flat_map(|one| values(&one["payoffs"])).collect()
        }
        // The working gives the whole range of a belief off the path, and the JSON one of them with its trembles.
        Analysis::Refinements => field(&result["assessments"], "payoffs").collect(),
        // The working lists the first few, and a pure one by its strategy.
        Analysis::RestPoints => {
            let first = result["isolated"].as_array().unwrap().iter().take(16);
            first.flat_map(|point| values(&point["shares"][0][0])).filter(|value| value.contains('/')).collect()
        }
        // A type or a population that does not mix is told by its action.
        Analysis::BayesianEquilibria | Analysis::StableStrategies => {
            values(result).into_iter().filter(|value| !["0", "1"].contains(value)).collect()
        }
        // The working sets formulas as a textbook does, and names no threshold beyond the cases.
        Analysis::CoalitionCases => values(&result["thresholds"]),
        // A count of zero or one is told in words.
        Analysis::SubgamePerfect if result["count"] == "1" => values(&result["payoffs"]),
        Analysis::SubgamePerfect if result["count"] == "0" => vec!["no subgame-perfect equilibrium"],
        // A mixture is told by the strategies that it plays.
        _ => values(result).into_iter().filter(|value| analysis != Analysis::Equilibria || *value != "0").collect(),
    }
}

#[test]
fn the_json_and_the_working_agree() {
    for (name, game) in games() {
        let report = Analyses::of(&game, Allowance::default()).report(Analysis::ALL);
        // Some sections are written only when their analysis is asked for by name.
        let for_working = Analyses::of(&game, Allowance { unlimited: Analysis::ALL, ..Allowance::default() });
        for analysis in for_working.applicable(Analysis::ALL) {
            // Only solving a game tells whether both players can gain.
            if analysis == Analysis::Bargaining && report.bargaining.is_none() {
                continue;
            }
            let result = result(&report, analysis).unwrap_or_else(|| panic!("{name} has no result for {analysis}"));
            let values = shown(&for_working, analysis, &result);
            let (sections, _) = working(&for_working, &[analysis]);
            assert!(
                sections.iter().any(|section| section.analysis == analysis.key()),
                "{name} has no section on {analysis}"
            );
            let text = text::render(&sections, 10_000).to_lowercase();
            for value in values {
                assert!(
                    mentions(&text, &text::harmless(value).to_lowercase()),
                    "{name}: {analysis} lacks {value}:\n{text}"
                );
            }
        }
        assert_eq!(for_working.report(Analysis::ALL), report, "{name}: the working changes the JSON");
    }
}

fn assert_harmless(name: &str, output: &str, commands: &[&str]) {
    for command in commands {
        let line = output.lines().find(|line| line.contains(command));
        assert_eq!(line, None, "{name} has {command:?} unescaped");
    }
}

const ESCAPE: &str = "\u{1b}";
const HTML_COMMANDS: [&str; 2] = ["<evil", "&evil"];

fn check_handout(name: &str, handout: &Handout) {
    for (markup, commands) in [
        (Markup::Text, &[ESCAPE][..]),
        (Markup::Markdown, &[ESCAPE, "<evil", "&evil", "[evil]("]),
        (Markup::Latex, &[ESCAPE, "\\evil", "evil{[", "$%", "%#", "#_"]),
        (Markup::Html, &HTML_COMMANDS),
    ] {
        let output = handout.write(markup);
        assert!(output.contains("evil"), "{name} loses its title in {markup:?}");
        // Markdown shows a fenced block as it is.
        let output = if markup == Markup::Markdown { output.split("\n```").step_by(2).collect() } else { output };
        assert_harmless(&format!("{name} in {markup:?}"), &output, commands);
    }
}

/// Blocks as the page shows them, and on paper.
fn check_blocks(name: &str, blocks: &[Block]) {
    assert_harmless(name, &html::blocks(blocks), &HTML_COMMANDS);
    check_handout(name, &Handout::new(HOSTILE, on_paper(blocks)));
}

fn check_drawing(name: &str, drawing: &Drawing) {
    let output = svg::write(drawing);
    assert_harmless(name, &output, &[ESCAPE, "<evil", "&evil"]);
    let mut xml = quick_xml::Reader::from_str(&output);
    while xml.read_event().unwrap_or_else(|error| panic!("{name}: {error}")) != quick_xml::events::Event::Eof {}
}

#[test]
fn every_renderer_keeps_text_as_text() {
    for (name, game) in games() {
        let analyses = Analyses::of(&game, Allowance::default());
        let (sections, _) = working(&analyses, Analysis::ALL);
        assert!(sections.iter().any(|section| section.role == Role::Answer), "{name} has no answer");
        assert_harmless(&name, &text::render(&sections, 80), &[ESCAPE]);
        sections.iter().for_each(|section| assert_harmless(&name, &html::blocks(&section.blocks), &HTML_COMMANDS));
        let look = &Look::default();
        let solution = Solution { sections, drawing: family(&analyses).solved_drawing(look) };
        check_handout(&name, &handout(&game, &solution, look));
        let pictures = figures(&solution.sections).into_iter().map(|(_, picture)| picture);
        pictures.chain(drawing(&game, &solution, look)).for_each(|drawing| check_drawing(&name, &drawing));
        for table in [csv::game(&game), csv::results(&game, &analyses.report(Analysis::ALL))] {
            let is_formula = |cell: &str| cell.trim_start_matches('"').starts_with('=');
            assert!(table.lines().count() > 1 && !table.split([',', '\n']).any(is_formula), "{name}:\n{table}");
        }
    }
}

#[test]
fn the_lecture_and_the_exercises_keep_text_as_text() {
    for (name, game) in games() {
        let analyses = Analyses::of(&game, Allowance::default());
        let stages = lecture(&analyses, &View::default()).stages;
        assert!(stages.len() > 1 && stages.last().unwrap().title == "Answer", "{name}");
        check_blocks(&name, &Vec::from_iter(stages.into_iter().flat_map(|stage| stage.blocks)));

        let examiner = family(&analyses).examiner();
        let (mut blocks, questions) = (examiner.setting(), examiner.questions());
        assert!(!questions.is_empty(), "{name} has no exercise");
        let typed =
            |text: &str| Attempt { mixtures: [vec![text.into()], vec![text.into()]], ..Attempt::of_value(text) };
        for question in &questions {
            let key = examiner.key(question).unwrap();
            blocks.extend(key.answer.into_iter().chain([Block::List(key.hints)]));
            for attempt in [Attempt::default(), typed("1"), typed(HOSTILE)] {
                let marking = examiner.mark(question, &attempt, &mut Budget::unlimited()).unwrap();
                assert!(!marking.reason.is_empty(), "{name}: {question:?}");
                blocks.push(Block::List(vec![question.prompt.clone(), marking.reason]));
            }
        }
        check_blocks(&name, &blocks);
    }
}

/// Runs `task` to its end, and then with an interrupt from the first, the second, the middle and the last poll on.
fn interrupted<T>(game: &Game, task: impl Fn(&Analyses) -> T) -> (T, Vec<T>) {
    let run = |first_stop: usize| {
        let polls = Cell::new(0);
        let interrupt = || polls.replace(polls.get() + 1) >= first_stop;
        let result = task(&Analyses::of(game, Allowance { interrupt: &interrupt, ..Allowance::default() }));
        (result, polls.get())
    };
    let (whole, polls) = run(usize::MAX);
    assert!(polls > 0, "the interrupt is never polled");
    let stops = BTreeSet::from([0, 1, polls / 2, polls - 1]).into_iter().filter(|&stop| stop < polls);
    (whole, stops.map(|stop| run(stop).0).collect())
}

#[test]
fn an_interrupted_result_is_unfinished_or_unchanged() {
    for (name, game) in games() {
        let (whole, parts) = interrupted(&game, |analyses| analyses.report(Analysis::ALL));
        for part in parts {
            assert!(!part.unfinished.is_empty() && part.skipped.is_empty(), "{name}: {part:?}");
            for &analysis in Analysis::ALL {
                let is_finished = !part.unfinished.iter().any(|unfinished| unfinished.is_among(&[analysis]));
                let expected = result(&whole, analysis).filter(|_| is_finished);
                assert_eq!(result(&part, analysis), expected, "{name}: {analysis}");
            }
        }
    }
}

#[test]
fn an_interrupted_section_is_unfinished_or_unchanged() {
    for (name, game) in games() {
        let ((whole, _), parts) = interrupted(&game, |analyses| working(analyses, Analysis::ALL));
        assert!(!parts[0].1.is_empty(), "{name} ignores the interrupt");
        for (sections, unfinished) in parts {
            assert_eq!(finished(&sections, &unfinished), finished(&whole, &unfinished), "{name}: {unfinished:?}");
        }
    }
}

/// The blocks of the analyses that are not `unfinished`. Of the answer only the headline counts, since the rest of it
/// draws on other analyses.
fn finished<'a>(sections: &'a [Section], unfinished: &[Analysis]) -> Vec<&'a [Block]> {
    let is_finished = |section: &&Section| unfinished.iter().all(|analysis| analysis.key() != section.analysis);
    let blocks =
        |section: &'a Section| if section.role == Role::Answer { &section.blocks[..1] } else { &section.blocks[..] };
    sections.iter().filter(is_finished).map(blocks).collect()
}
