//! Any bytes give a short message, or a game that every format gives back unless it says what it loses, and
//! that can be solved, explained, presented and rendered, wherever its analyses are interrupted.

#![cfg_attr(feature = "engine", no_main)]

use std::cell::Cell;

use maximin_document::render::{html, svg};
use maximin_document::{Drawing, Markup};
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Analysis, Game};
use maximin_notation::{Format, decode, inspect, read, understood};
use maximin_teach::handout::{Solution, drawing, figures, handout};
use maximin_teach::{View, csv, lecture, working};

const LONGEST_MESSAGE: usize = 600;
/// How often the analyses of one game may ask whether to stop before they are told to.
const MOST_POLLS: usize = 40;

maximin_fuzz::target!(check);

fn check(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let inspection = inspect(&text, None);
    let others = inspection.comma_choices.iter().map(|&comma| inspect(&text, Some(comma)).result);
    for result in others.chain([inspection.result]) {
        match result {
            Ok(reading) => {
                reading.notes.iter().for_each(|note| check_message(note));
                check_message(&understood(&reading));
                check_formats(&reading.game);
                // The length of the input varies the point at which the analyses stop.
                check_solution(&reading.game, bytes.len() % MOST_POLLS);
            }
            Err(error) => check_message(&error.to_string()),
        }
    }
}

fn check_message(message: &str) {
    assert!((1..=LONGEST_MESSAGE).contains(&message.chars().count()), "{message:?}");
}

fn check_formats(game: &Game) {
    for format in Format::ALL.iter().filter(|format| format.applies_to(game)) {
        let text = format.write(game);
        let again = read(&text).unwrap_or_else(|error| panic!("{format:?} is refused: {error} {text:?}"));
        let losses = format.losses(game);
        assert!((again == *game) == losses.is_empty(), "{format:?} differs: {losses:?} {text:?}");
    }
}

fn check_solution(game: &Game, most_polls: usize) {
    let polls = Cell::new(0);
    let interrupt = || polls.replace(polls.get() + 1) >= most_polls;
    // Some topics are worked only when their analyses are asked for by name.
    let unlimited = if most_polls.is_multiple_of(2) { Analysis::ALL } else { &[] };
    let analyses = Analyses::of(game, Allowance { unlimited, interrupt: &interrupt });

    let report = analyses.report(Analysis::ALL);
    serde_json::to_string(&report).expect("a report is JSON");
    csv::results(game, &report);
    csv::game(game);

    let view = &View::default();
    let solution = Solution { sections: working(&analyses, view), ..Solution::of(&analyses, view) };
    let handout = handout(game, &solution, &view.look);
    for markup in [Markup::Text, Markup::Markdown, Markup::Latex, Markup::Html] {
        assert!(!handout.write(markup).is_empty(), "{markup:?}");
    }
    for section in &solution.sections {
        html::blocks(&section.blocks);
    }
    figures(&solution.sections)
        .into_iter()
        .map(|(_, figure)| figure)
        .chain(drawing(game, &solution, &view.look))
        .for_each(check_drawing);

    for stage in lecture(&analyses, view).stages {
        html::blocks(&stage.blocks);
    }
}

fn check_drawing(drawing: Drawing) {
    assert!(svg::write(&drawing).trim_end().ends_with("</svg>"));
}
