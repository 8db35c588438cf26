//! The topics of machines and their tournament.

use itertools::iproduct;
use maximin_document::Section;
use maximin_document::render::text;
use maximin_document::scene::Rect;
use maximin_games::Analyses;
use maximin_games::table::repeated::machines::Named;
use maximin_teach::exercise::{Attempt, Grade, Paper, mark};
use maximin_teach::{Setting, View, family, working};

use crate::support::misplaced_label;

const DILEMMA: &str = "| | Cooperate | Defect |\n| Cooperate | 3, 3 | 0, 5 |\n| Defect | 5, 0 | 1, 1 |";

fn topic(id: &str, settings: &[(Setting, &str)]) -> Section {
    let settings = settings.iter().map(|&(setting, text)| (setting, text.into())).collect();
    let (game, view) =
        (maximin_core::read(DILEMMA).unwrap(), View { topics: vec![id.into()], settings, ..View::default() });
    working(&Analyses::of(&game, Default::default()), &view).into_iter().find(|section| section.id == id).unwrap()
}

fn assert_says(section: Section, sentences: &[&str]) {
    let working = text::render(&[section], 1000);
    for sentence in sentences {
        assert!(working.contains(sentence), "{sentence}\n{working}");
    }
}

#[test]
fn tit_for_tat_is_tried_against_both_replies_of_a_textbook() {
    let sentences = [
        "a Nash equilibrium for δ ≥ 2/3, and subgame perfect for no δ.",
        "(Defect, Cooperate), then (Defect, Defect) for ever.",
        "2δ - 1 ≥ 0",
        "3δ - 2 ≥ 0",
    ];
    assert_says(topic("machines", &[]), &sentences);
}

#[test]
fn your_own_machine_starts_from_the_last_named_one() {
    let own = (Setting::RowMachine, "own-grim");
    assert_says(topic("machines", &[own]), &["if I play Defect go to angry", "subgame perfect for δ ≥ 1/2."]);
    assert_says(
        topic("machines", &[own, (Setting::RowStates, "\na: C, go to b")]),
        &["Line 2: No state is called “b”."],
    );
}

#[test]
fn equal_scores_share_a_place() {
    let settings = [(Setting::Noise, "0"), (Setting::Entrants, "Tit-for-Tat; win-stay, lose-shift")];
    assert_says(topic("tournament", &settings), &["Tit for tat and Win-stay lose-shift tie", "1. Win-stay"]);
}

#[test]
fn entrants_go_by_their_usual_short_names() {
    let settings = [(Setting::Noise, "0"), (Setting::Entrants, "TFT, Pavlov, grim trigger")];
    assert_says(topic("tournament", &settings), &["Tit for tat, Win-stay lose-shift and Grim tie"]);
}

#[test]
fn no_labels_of_a_diagram_collide() {
    let sizes = [(300.0, 260.0), (330.0, 320.0), (520.0, 360.0), (700.0, 440.0)];
    for (named, length) in
        iproduct!(Named::ALL, ["2", "10"]).filter(|(named, length)| named.has_length() || *length == "2")
    {
        let section = topic("machines", &[(Setting::RowMachine, named.key()), (Setting::PunishFor, length)]);
        for (width, height) in sizes {
            let scene = section.figure().unwrap().still(width, height);
            assert_eq!(misplaced_label(&scene, &Rect::sized(width, height)), None, "{named:?} at {width}");
        }
    }
}

#[test]
fn any_form_of_a_right_answer_passes() {
    let game = maximin_core::read(DILEMMA).unwrap();
    let analyses = Analyses::of(&game, Default::default());
    let examiner = family(&analyses).examiner();
    for (key, typed, grade) in [
        ("machine-payoff", "5δ/((1 - δ)(1 + δ))", Grade::Right),
        ("machine-payoff", "5d/(1 + d)", Grade::Wrong),
        ("machine-nash", "δ ≥ 4/6", Grade::Right),
        ("machine-nash", "1/2", Grade::Wrong),
        ("machine-nash", "0.9", Grade::Wrong),
        ("machine-perfect", "(sqrt(5) - 1)/2", Grade::Right),
        ("machine-perfect", "0.618", Grade::Right),
        ("machine-perfect", "none", Grade::Wrong),
        ("match-score", "18", Grade::Right),
    ] {
        let (question, _) = &Paper::of_link(&*examiner, key).questions[0];
        let marking = mark(&*examiner, question, &Attempt::of_formulas(vec![typed.into()]), Default::default());
        assert_eq!(marking.unwrap().grade, grade, "{key}: {typed}");
    }
}
