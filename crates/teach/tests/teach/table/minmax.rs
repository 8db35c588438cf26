//! The working of security levels and minmax values.

use maximin_document::Section;
use maximin_document::render::text;
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Analysis};
use maximin_teach::{Author, View, csv, explain, gathered};

const GAME: &str = "(2, 1) (0, 0); (0, 0) (1, 2)";

fn topic(game: &str, unlimited: &[Analysis], is_beside_game: bool) -> Option<Section> {
    let (game, allowance) = (maximin_core::read(game).unwrap(), Allowance { unlimited, ..Allowance::default() });
    let sections = gathered(|emit| {
        let mut author = Author::new(Analysis::ALL, allowance, emit);
        author.is_beside_game = is_beside_game;
        explain(&Analyses::of(&game, allowance), &View::default(), &mut author);
    });
    sections.into_iter().find(|section| section.id == "security")
}

#[test]
fn the_topic_waits_until_it_is_asked_for() {
    assert_eq!(topic(GAME, &[], true).unwrap().blocks, []);
    assert_eq!(topic("Carol: x\n(1, 2, 3)\n\nCarol: y\n(3, 2, 1)", &[], true).unwrap().blocks, []);
}

#[test]
fn both_halves_of_the_proof_are_written_out() {
    let working = text::render(&[topic(GAME, &[Analysis::Repeated], false).unwrap()], 400);
    for sentence in [
        "The pure security level is the largest row minimum, 0. Row makes sure of it with A1 or A2, each a pure security strategy.",
        "The pure minmax value is the smallest column maximum, 1. Row is held to it by Column’s B2.",
        "greatest where 2w = 1 - w, at w = 1/3.",
        "If Column plays B1 with probability 1/3 and B2 with probability 2/3, then Row gets 2/3 from A1 and 2/3 from A2, so at most 2/3.",
        "Column’s mixed security strategy is B1 with probability 2/3 and B2 with probability 1/3. It earns 2/3 against Row’s A1 and 2/3 against A2, so at least 2/3.",
    ] {
        assert!(working.contains(sentence), "{working}");
    }
}

#[test]
fn the_values_are_in_the_csv() {
    let game = maximin_core::read(GAME).unwrap();
    let rows = csv::results(&game, &maximin_core::solve(&game));
    assert!(rows.contains("repeated,1,,minmax,2/3\r\n") && rows.contains("repeated,2,,pure_minmax,1\r\n"), "{rows}");
    assert!(rows.contains("grim trigger,2,Column,B2,1\r\ngrim trigger discount,1,,,0\r\n"), "{rows}");
}
