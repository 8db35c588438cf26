//! A strategy in the working, in a lecture and on the board.

use maximin_document::{Block, GamePart};
use maximin_games::Analysis;
use maximin_games::analysis::Allowance;
use maximin_games::positional::Analyses;
use maximin_teach::positional::STRATEGY_ID;
use maximin_teach::positional::strategy::unfold;
use maximin_teach::{Author, Family, View, gathered};

use super::{read, words};

fn sections(analyses: &Analyses) -> Vec<maximin_document::Section> {
    gathered(|emit| analyses.explain(&mut Author::new(&[Analysis::Outcome], Allowance::default(), emit)))
}

fn written(text: &str) -> Vec<Block> {
    let sections = sections(&Analyses::of(&read(text), Allowance::default()));
    sections.into_iter().filter(|section| section.id == STRATEGY_ID).flat_map(|section| section.blocks).collect()
}

#[test]
fn each_kind_of_reason_closes_some_case() {
    for (text, expected) in [
        ("board: tic-tac-toe", "First claims b2. The pairing"),
        ("board: tic-tac-toe", "a forcing line"),
        ("board: tic-tac-toe\nrules: maker-breaker", "That is a double threat"),
        ("board: tic-tac-toe\nrules: waiter-client", "Client keeps b1. The potential is 3/4, which is below 1."),
        ("sets: a b / a c / b c\nrules: client-waiter", "which Waiter must offer in the end"),
        ("board: tic-tac-toe\nrules: avoider-enforcer", "cases, so this is only its top"),
        ("board: tic-tac-toe\nrules: discrepancy", "No set can end with a difference above 3"),
        ("board: hex 4", "An edge template has two ways"),
        ("board: hamilton 5", "A separate check has replayed every case"),
    ] {
        let words = words(&written(text));
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn a_proof_that_names_its_moves_needs_no_cases() {
    for text in ["board: bridg-it 4", "board: boxes 4 4 4 4 4\nbias: 2:1", "board: hex 2\nplayed: a1 b1 a2"] {
        assert_eq!(written(text), [], "{text}");
    }
}

#[test]
fn a_reply_that_is_covered_by_symmetry_is_answered_in_the_mirror() {
    let game = read("board: tic-tac-toe");
    let analyses = Analyses::of(&game, Allowance::default());
    let [a3, b3, c3, b2] = [6, 7, 8, 4];
    let stage = unfold(&analyses, 1, &[vec![c3], vec![b3]]).unwrap().stage;
    let claims = [(b2, 1), (a3, 1), (b3, 0), (c3, 0)].map(|(at, side)| (GamePart::Element(at), side));
    assert_eq!(stage.claims, claims);
    // First can still complete the top row and the right column.
    assert!(stage.overlay.unwrap().pairs.iter().any(|pair| pair.contains(&2) && pair.contains(&5)));
    assert_eq!(unfold(&analyses, 1, &[vec![99]]).unwrap().cases.len(), 3);
    assert!(unfold(&analyses, 2, &[]).is_none());
}

#[test]
fn a_lecture_plays_each_case_on_the_board() {
    let game = read("board: tic-tac-toe\nrules: maker-breaker");
    let analyses = Analyses::of(&game, Allowance::default());
    let stages = analyses.lecture(&sections(&analyses), &View::default()).stages;
    let cases: Vec<_> = stages.iter().filter(|stage| words(&stage.blocks).starts_with("If Breaker claims")).collect();
    assert_eq!(cases.len(), 2);
    assert!(cases.iter().all(|stage| (stage.claims.len(), stage.circled.len()) == (5, 2)));
}

#[test]
fn the_answer_names_a_best_move_unless_the_mover_has_lost() {
    let answer = |text: &str| words(&sections(&Analyses::of(&read(text), Allowance::default()))[0].blocks);
    assert!(answer("board: hex 5").ends_with("A best move: Maker claims c3."));
    assert!(!answer("board: tic-tac-toe\nrules: avoider-enforcer").contains("best move"));
}
