//! The working and the exercises of formula games with types, and of a prior that is a parameter.

use itertools::Itertools;
use maximin_core::read;
use maximin_document::render::text;
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::exercise::{Attempt, Grade, Topic, mark};
use maximin_teach::{ALL_METHODS, View, family, working};

const ENTRY: &str = "players: Firm, Entrant\nparameter: p = 1/2\n\
    state: p, Firm is weak\n | Enter | Out\nBuild | 0, -2 | 2, 0\nWait | 3, 1 | 4, 0\n\
    state: 1 - p, Firm is strong\n | Enter | Out\nBuild | 2, -2 | 6, 0\nWait | 3, 1 | 4, 0";

fn duopoly(states: &str) -> String {
    format!(
        "parameter: p = 1/3\nplayer: Ann chooses x in [0, inf) and gets x(12 - x - y)\n\
        player: Bo chooses y in [0, inf) and gets y(12 - x - y - c)\n{states}"
    )
}

fn private_cost() -> String {
    duopoly("state: p, Bo is low, c = 1\nstate: 1 - p, Bo is high, c = 3")
}

#[track_caller]
fn assert_tells(game: &str, passages: &[&str]) {
    let view = View { method: Some(ALL_METHODS.into()), ..View::default() };
    let sections = working(&Analyses::of(&read(game).unwrap(), Allowance::default()), &view);
    let whole = text::render(&sections, 1000).split_whitespace().join(" ");
    assert_eq!(passages.iter().find(|passage| !whole.contains(**passage)), None, "{whole}");
}

fn grades<const N: usize>(game: &str, topic: Topic, answers: [&str; N]) -> [Grade; N] {
    let game = read(game).unwrap();
    let analyses = Analyses::of(&game, Allowance::default());
    let examiner = family(&analyses).examiner();
    let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
    let attempts = answers.map(|answer| Attempt::of_formulas(vec![answer.into()]));
    attempts.map(|attempt| mark(&*examiner, &question, &attempt, Allowance::default()).unwrap().grade)
}

#[test]
fn a_private_cost_is_answered_type_by_type_and_in_letters() {
    let answer = ["x = (15 - 2p)/3 for Ann", "y_low = (p + 9)/3 for Bo (low)", "u₂_low = ", "whenever p ≥ 0 and p ≤ 1"];
    assert_tells(&private_cost(), &answer);
    assert_tells(&private_cost().replace("1/3", "0"), &["Bo (low) has probability 0"]);
}

#[test]
fn correlated_types_get_their_beliefs_by_bayes_rule() {
    let states = "state: p/2, Ann is a, Bo is low, c = 1\nstate: (1 - p)/2, Ann is a, Bo is high, c = 3\n\
        state: 1/2, Ann is b, Bo is high, c = 3";
    assert_tells(&duopoly(states), &["Ann (a) knows that the state is 1 or 2", "= p for state 1"]);
}

#[test]
fn any_spelling_of_a_first_order_condition_passes() {
    let answers = ["(12 - p y_low - (1 - p)y_high)/2", "6 - y_low/6 - y_high/3", "6 - y_low/2", "6 - y/2"];
    assert_eq!(
        grades(&private_cost(), Topic::Reaction, answers),
        [Grade::Right, Grade::Right, Grade::Wrong, Grade::Unusable]
    );
}

#[test]
fn a_threshold_of_the_prior_comes_with_its_condition() {
    assert_tells(
        ENTRY,
        &[
            "The prior is a distribution only for 0 ≤ p ≤ 1",
            "one threshold, p = 2/3",
            "Firm plays Wait if weak and Build if strong",
            "= 3p - 2 from Enter",
            "So Out is at least as good just when p ≤ 2/3",
            "no type gains by switching",
            "against p. A dashed line marks the threshold 2/3. The curves assume that Firm plays",
        ],
    );
}

#[test]
fn a_threshold_and_a_condition_are_marked_where_every_type_can_occur() {
    assert_eq!(grades(ENTRY, Topic::Thresholds, ["2/3", "1/3", "0, 2/3"]), [Grade::Right, Grade::Wrong, Grade::Wrong]);
    let answers = ["p <= 2/3", "0 < 3p <= 2", "p < 2/3", "always"];
    assert_eq!(grades(ENTRY, Topic::Condition, answers), [Grade::Right, Grade::Right, Grade::Wrong, Grade::Wrong]);
}

#[test]
fn the_csv_of_the_cases_names_each_type() {
    let states = "state: p, Bo is low\n(1, 1) (0, 0)\nstate: 1 - p, Bo is high\n(0, 0) (2, 1)";
    let game = read(&format!("players: Ann, Bo\nparameter: p = 1/2 in (0, 1)\n{states}")).unwrap();
    let rows = maximin_teach::csv::results(&game, &maximin_core::solve(&game));
    for row in ["equilibrium 1,1,Bo,\"low: B1\",1", "equilibrium 1,1,Bo,\"high: B1\",0", "payoff,1,Bo,,1"] {
        assert!(rows.contains(row), "{row} in\n{rows}");
    }
}
