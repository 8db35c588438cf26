//! The answer, the working and the questions for three or more players.

use itertools::Itertools;
use maximin_document::render::text::{plain, render};
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Game};
use maximin_teach::exercise::{Attempt, Grade, Topic, mark};
use maximin_teach::{View, family, working};

const VOLUNTEERS: &str = include_str!("../../../../../src/gallery/games/volunteers.txt");
const STALLS: &str = include_str!("../../../../../src/gallery/games/three-stalls.txt");

/// Each of `count` players picks one of `choices`, and gets what `payoff` makes of their own letter and the others'.
fn by_formula(count: usize, choices: &str, payoff: fn(char, Vec<char>) -> String) -> String {
    let letters = ('a'..='z').take(count);
    let line = |own: char| {
        let others = letters.clone().filter(|&other| other != own).collect();
        format!("player: P{own} chooses {own} in {choices} and gets {}", payoff(own, others))
    };
    letters.clone().map(line).join("\n")
}

fn game(text: &str) -> Game {
    maximin_core::read(text).unwrap()
}

fn assert_says(text: &str, id: &str, phrases: &[&str]) {
    let game = game(text);
    let mut sections = working(&Analyses::of(&game, Allowance::default()), &View::default());
    sections.retain(|section| section.id == id);
    let said = render(&sections, 10_000);
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase} is missing from {said}");
    }
}

#[test]
fn rock_paper_scissors_for_three_has_its_equilibrium() {
    let text = by_formula(3, "0..2", |own, others| {
        others.iter().map(|other| format!("({own} - {other})(3 - ({own} - {other})^2)/2")).join(" + ")
    });
    assert_says(&text, "answer", &["one equilibrium", "Everybody plays 0, 1 and 2 with probability 1/3 each"]);
}

#[test]
fn the_volunteers_are_listed_by_kind_and_worked_by_one_equation() {
    assert_says(
        VOLUNTEERS,
        "answer",
        &["7 equilibria", "Exchanging the players gives 2 more", "Call with probability 1/2"],
    );
    assert_says(VOLUNTEERS, "symmetric", &["Playing Wait pays 4 - 4(1 - p)", "p = 1/2, where each gets 3"]);
}

#[test]
fn past_the_limit_the_symmetric_equilibrium_is_still_given() {
    let text = by_formula(13, "{1, 0}", |own, others| format!("2max({own}, {}) - {own}", others.iter().join(", ")));
    assert_says(&text, "answer", &["13 pure equilibria", "0.0561256", "may be incomplete", "limit of 4,096"]);
}

#[test]
fn three_who_mix_are_worked_down_to_a_quadratic() {
    assert_says(STALLS, "three-equations", &["no such tie", "6p + 1 = 0", "That is equilibrium 1"]);
}

#[test]
fn a_continuum_is_given_with_its_ends() {
    let text = "player: Ann chooses a in {1, 0} and gets 0\nplayer: Bo chooses b in {1, 0} and gets b\n\
                player: Cy chooses c in {1, 0} and gets c(3a - 1)";
    assert_says(text, "answer", &["infinitely many", "1/3 ≤ p ≤ 1"]);
}

#[test]
fn any_mixed_equilibrium_is_right_and_a_wrong_one_is_explained() {
    use Grade::{Right, Unusable, Wrong};
    let costly = VOLUNTEERS.replace("c = 1", "c = 2");
    let attempts = [
        (VOLUNTEERS, Topic::Mixed, "1/2 0.5 50%", Right, "best response"),
        (VOLUNTEERS, Topic::Mixed, "3/4 0 3/4", Right, "best response"),
        (VOLUNTEERS, Topic::Mixed, "1 0 0", Wrong, "pure"),
        (VOLUNTEERS, Topic::Mixed, "1/4 1/4 1/4", Wrong, "Ann would not play Wait"),
        (VOLUNTEERS, Topic::Mixed, "2 0 0", Unusable, "more than 1"),
        (VOLUNTEERS, Topic::Mixed, "1/2", Unusable, "missing"),
        (&costly, Topic::SymmetricMixture, "1-sqrt(2)/2", Right, "best response"),
        (&costly, Topic::SymmetricMixture, "0.293", Right, "best response"),
        (&costly, Topic::SymmetricMixture, "sqrt(2)/2", Wrong, "would not play Call"),
    ];
    for (text, topic, typed, grade, reason) in attempts {
        let game = game(text);
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
        let attempt = Attempt::of_formulas(typed.split(' ').map(String::from).collect());
        let marking = mark(&*examiner, &question, &attempt, Allowance::default()).unwrap();
        assert!(marking.grade == grade && plain(&marking.reason).contains(reason), "{typed}: {marking:?}");
    }
}
