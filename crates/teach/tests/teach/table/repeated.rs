//! The topics of repeated play, for ever and for a fixed number of rounds.

use maximin_document::GamePart;
use maximin_document::render::text;
use maximin_games::Analyses;
use maximin_teach::exercise::{Attempt, Grade, Paper, mark};
use maximin_teach::{Setting, View, family, working};

const DILEMMA: &str = "(3, 3) (0, 5); (5, 0) (1, 1)";
const TWO_EQUILIBRIA: &str = "(1, 1) (5, 0) (0, 0); (0, 5) (4, 4) (0, 0); (0, 0) (0, 0) (3, 3)";
const CARTEL: &str = include_str!("../../../../../src/gallery/games/cartel.txt");

#[test]
fn the_working_has_the_steps_of_a_textbook() {
    let chicken = "(6, 6) (2, 7); (7, 2) (0, 0)";
    for (game, id, setting, sentence) in [
        (DILEMMA, "repeated", None, "δ ≥ (5 - 3)/(5 - 1) = 1/2"),
        (DILEMMA, "repeated", Some((Setting::Discount, "1/3")), "At δ = 1/3 the agreement breaks."),
        (DILEMMA, "repeated", Some((Setting::Agreement, "A1,B2")), "There is no discount factor"),
        (DILEMMA, "repeated", Some((Setting::Agreement, "1, 2")), "grim trigger sustains (A1, B2)."),
        (DILEMMA, "machines", Some((Setting::Cooperate, "(A2, B1)")), "cooperates by playing their part of (A2, B1)"),
        (DILEMMA, "machines", Some((Setting::Cooperate, "2,1")), "cooperates by playing their part of (A2, B1)"),
        ("(0, 0) (-1, 1); (1, -1) (-10, -10)", "machines", None, "0 ≥ 1/(1 + δ)"),
        (DILEMMA, "repeated", Some((Setting::Payoff, "2, 3")), "a cycle of 5 rounds with 3 of (A1, B2)"),
        (DILEMMA, "repeated", Some((Setting::Payoff, "4, 3")), "every cell has 3x + 2y ≤ 15"),
        (DILEMMA, "repeated", Some((Setting::Payoff, "1, 3")), "the folk theorems leave open"),
        (DILEMMA, "finite", Some((Setting::Repetitions, "100")), "So the game unravels"),
        (TWO_EQUILIBRIA, "finite", None, "That gives 5 + 1 = 6, and keeping to the plan gives 4 + 3 = 7."),
        (chicken, "finite", None, "no one reward is enough for all of them"),
        (chicken, "finite", Some((Setting::MixedStages, "1")), "can start with any profile"),
        (CARTEL, "repeated", None, "9(a - c)²/64 by the best response x = 3(a - c)/8"),
        (CARTEL, "repeated", Some((Setting::Agreement, "25")), "x must lie in"),
    ] {
        let settings = setting.into_iter().map(|(setting, text)| (setting, text.into())).collect();
        let (game, view) =
            (maximin_core::read(game).unwrap(), View { topics: vec![id.into()], settings, ..View::default() });
        let mut sections = working(&Analyses::of(&game, Default::default()), &view);
        sections.retain(|section| section.id == id);
        let working = text::render(&sections, 1000);
        assert!(working.contains(sentence), "{sentence}\n{working}");
    }
}

#[test]
fn any_right_answer_passes() {
    let typed = |texts: &[&str]| Attempt::of_formulas(texts.iter().map(|&text| text.into()).collect());
    let cells = |cells: &[usize]| Attempt::picking(cells.iter().copied().map(GamePart::Cell));
    for (game, key, attempt, grade) in [
        (DILEMMA, "grim-trigger", typed(&["δ >= 0.5"]), Grade::Right),
        (DILEMMA, "grim-trigger", typed(&["2/3"]), Grade::Wrong),
        (CARTEL, "grim-trigger", typed(&["9/17"]), Grade::Right),
        (CARTEL, "grim-trigger", typed(&["0.53"]), Grade::Wrong),
        (DILEMMA, "folk-payoff", typed(&["5/2", "2.5"]), Grade::Right),
        (DILEMMA, "folk-payoff", typed(&["1", "3"]), Grade::Wrong),
        (DILEMMA, "folk-payoff", typed(&["4", "3"]), Grade::Wrong),
        (DILEMMA, "folk-payoff", typed(&["4", ""]), Grade::Unusable),
        (TWO_EQUILIBRIA, "first-round", cells(&[0, 1, 3, 4, 8]), Grade::Right),
        (TWO_EQUILIBRIA, "first-round", cells(&[0, 4, 8]), Grade::Wrong),
        (DILEMMA, "first-round", cells(&[0, 3]), Grade::Wrong),
    ] {
        let game = maximin_core::read(game).unwrap();
        let analyses = Analyses::of(&game, Default::default());
        let examiner = family(&analyses).examiner();
        let (question, _) = &Paper::of_link(&*examiner, key).questions[0];
        assert_eq!(
            mark(&*examiner, question, &attempt, Default::default()).unwrap().grade,
            grade,
            "{key}: {attempt:?}"
        );
    }
}
