//! The lesson on a game with states.

use itertools::Itertools;
use maximin_core::read;
use maximin_document::render::text::{self, plain};
use maximin_document::{Drawing, GamePart};
use maximin_exact::{Budget, Rational};
use maximin_games::bayesian::correspondence::Correspondence;
use maximin_games::bayesian::indifference::Indifference;
use maximin_games::game::Form;
use maximin_games::table::bimatrix::supports::Affine;
use maximin_games::{Analyses, Game, bayesian, mix};
use maximin_teach::exercise::{Attempt, Grade, Paper, Topic, mark};
use maximin_teach::{ALL_METHODS, View, family, lecture, working};

use crate::support::misplaced_label;

const MEETING: &str = include_str!("../../../../src/gallery/games/uncertain-meeting.txt");
const JURY: &str = include_str!("../../../../src/gallery/games/jury.txt");
const LEMONS: &str = include_str!("../../../../src/gallery/games/lemons.txt");

fn everything() -> View {
    View { method: Some(ALL_METHODS.into()), ..View::default() }
}

fn assert_says(game: &str, phrases: &[&str]) {
    let game = read(game).unwrap();
    let said = text::render(&working(&Analyses::of(&game, Default::default()), &everything()), 10_000);
    let said = said.split_whitespace().join(" ");
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase} is not in {said}");
    }
}

#[test]
fn the_uncertain_meeting_is_worked_type_by_type() {
    assert_says(
        MEETING,
        &[
            "3 Bayesian equilibria: 1 pure and 2 mixed",
            "Ann plays Bach; Bo plays Bach if keen and Stravinsky if shy.",
            "Bo expects 1 if keen and 2 if shy, so 3/2 on average",
            "1/2·2 + 1/2·0 = 1 from Bach",
            "p = 2 - 2p Bo (keen): Bach ties with Stravinsky p = 2/3",
        ],
    );
}

#[test]
fn correlated_beliefs_are_worked_by_bayes_rule() {
    assert_says(
        JURY,
        &[
            "correlated",
            "P(state 3 | mild) = 1/8 ÷ 5/12 = 3/10",
            "3/10 + 1/10 = 2/5 that the state is “guilty”",
            "p = 3/23",
        ],
    );
}

#[test]
fn dominance_settles_the_market_for_lemons() {
    assert_says(LEMONS, &["It pays 0 > -5 against Offer 3.", "just one equilibrium, pure or mixed", "weakly dominant"]);
}

#[test]
fn what_is_missing_is_said() {
    assert_says(
        "state: 1/2, Row is low\n1 0\n0 1\nstate: 1/2, Row is high\n1 0\n0 1",
        &["infinitely many", "value of the game to Row is 1/2"],
    );
    assert_says(
        "state: 1, Row is low\n3 0\n0 1\nstate: 0, Row is high\n1 0\n0 1",
        &["Row (high) has probability 0", "no pure equilibrium"],
    );
}

/// Two or three players with few payoffs, so that ties are common. Some combinations of types have probability 0.
fn random_game(seed: u64) -> Game {
    let mut state = seed;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let players = if seed % 6 == 5 { 3 } else { 2 };
    let (types, counts) = ([1 + below(2), 2], [2, 1 + below(3)]);
    let weights = (0..types[0] * types[1] + below(2)).map(|at| below(4) + usize::from(at == 0)).collect_vec();
    let mut text = format!("players: {}\n", ["A", "B", "C"][..players].join(", "));
    for (at, weight) in weights.iter().enumerate() {
        let total: usize = weights.iter().sum();
        text += &format!("\nstate: {weight}/{total}, A is t{}, B is t{}\n", at / 2 % types[0], at % 2);
        for layer in 1..players {
            text += &if players == 3 { format!("\nC: C{layer}\n") } else { String::new() };
            for _ in 0..counts[0] {
                let mut cell = |_| format!("({})", (0..players).map(|_| below(5)).join(", "));
                text += &format!("{}\n", (0..counts[1]).map(&mut cell).join(" "));
            }
        }
    }
    read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn every_game_is_taught_and_its_keys_are_right() {
    for seed in 0..60 {
        let game = random_game(seed);
        let analyses = Analyses::of(&game, Default::default());
        assert!(lecture(&analyses, &everything()).stages.len() > 5);
        let examiner = family(&analyses).examiner();
        let paper = Paper::of_all(&*examiner);
        assert!(paper.notes.is_empty());
        for (question, key) in &paper.questions {
            let marking = mark(&*examiner, question, &key.attempt, Default::default()).unwrap();
            assert_eq!(marking.grade, Grade::Right, "{seed}, {}: {}", question.id(), plain(&marking.reason));
        }
    }
}

/// The working finds equilibria by hand methods of its own, which must agree with the search.
#[test]
fn the_cases_and_the_equations_agree_with_the_search() {
    let (budget, mut with_cases) = (&mut Budget::unlimited(), 0);
    for seed in (0..200).filter(|seed| seed % 6 != 5) {
        let Form::Bayesian(game) = &random_game(seed).form else { panic!() };
        let analyses = bayesian::Analyses::of(game, Default::default());
        for one in analyses.extreme_equilibria().unwrap() {
            let supports =
                one.strategies.iter().map(|own| own.iter().map(|it| mix::support(it)).collect()).collect_vec();
            for player in 0..2 {
                let side = Indifference::of(game, &supports, player, budget).unwrap();
                let point = side.unknowns.iter().map(|&(at, action)| &one.strategies[player][at][action]).collect_vec();
                let value =
                    |it: &Affine| &it.constant + it.slopes.iter().zip(&point).map(|(a, &b)| a * b).sum::<Rational>();
                assert!(side.equations.iter().all(|equation| value(&equation.margin()).is_zero()), "{seed}");
                assert!(side.bounds.iter().all(|bound| !value(&bound.margin()).is_negative()), "{seed}");
                assert!(side.values.iter().zip(&point).all(|(solved, &exact)| value(solved) == *exact), "{seed}");
            }
        }
        let Some(found) = Correspondence::of(game, &analyses.elimination().unwrap().remaining, budget).unwrap() else {
            continue;
        };
        let (player, own_type) = found.mixer;
        for case in &found.cases {
            let middle = (&case.ends[0] + &case.ends[1]) / Rational::from(2);
            let is_met = analyses.convex_sets().unwrap().iter().any(|set| {
                let weights = set.corners[player].iter().map(|corner| &corner[own_type][found.actions[0]]);
                weights.clone().min() <= Some(&middle) && Some(&middle) <= weights.max()
            });
            assert_eq!(case.has_equilibrium(), is_met, "{seed}: {case:?}");
        }
        with_cases += 1;
    }
    assert!(with_cases > 40, "{with_cases}");
}

#[test]
fn any_right_answer_passes_and_a_wrong_one_is_explained() {
    use Grade::{Right, Unusable, Wrong};
    let typed = |texts: &[&str]| Attempt::of_formulas(texts.iter().map(|&text| text.into()).collect());
    let picked = |moves: &[usize]| Attempt::picking(moves.iter().copied().map(GamePart::Move));
    for (game, topic, attempt, grade, reason) in [
        (JURY, Topic::Posterior, typed(&["(3/8)/(7/12)"]), Right, ""),
        (JURY, Topic::Posterior, typed(&["3/8"]), Wrong, "That is the prior"),
        (JURY, Topic::Posterior, typed(&["0.64"]), Wrong, "close"),
        (JURY, Topic::Expectation, typed(&["-5/16", "-1"]), Wrong, "by the prior"),
        (MEETING, Topic::Expectation, typed(&["1", "0.5"]), Right, ""),
        (MEETING, Topic::Expectation, typed(&["1", "1"]), Wrong, "0 in state 1 and 1 in state 2"),
        (MEETING, Topic::Responses, picked(&[2, 4]), Wrong, "Bo (shy) expects 0 from Bach"),
        (MEETING, Topic::Equilibria, picked(&[1, 3, 4]), Wrong, "Ann would deviate"),
        (MEETING, Topic::Equilibria, picked(&[0, 2]), Unusable, "Bo (shy) has no action yet"),
        (JURY, Topic::Equilibria, picked(&[1, 3, 5, 7]), Right, ""),
        (JURY, Topic::Equilibria, picked(&[0, 3, 4, 7]), Wrong, "Ann (mild) would deviate"),
        (MEETING, Topic::Mixed, typed(&["1/3", "0", "2/3"]), Right, ""),
        (MEETING, Topic::Mixed, typed(&["1", "1", "0"]), Wrong, "nobody mixes"),
        (MEETING, Topic::Mixed, typed(&["0.67", "0.67", "0"]), Wrong, "rounded"),
        (MEETING, Topic::Mixed, typed(&["2", "1", "0"]), Unusable, "more than 1"),
    ] {
        let game = read(game).unwrap();
        let analyses = Analyses::of(&game, Default::default());
        let examiner = family(&analyses).examiner();
        let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
        let marking = mark(&*examiner, &question, &attempt, Default::default()).unwrap();
        assert!(
            marking.grade == grade && plain(&marking.reason).contains(reason),
            "{attempt:?}: {}",
            plain(&marking.reason)
        );
    }
}

#[test]
fn the_labels_of_the_pictures_and_of_the_tree_have_room() {
    let game = read(MEETING).unwrap();
    let sections = working(&Analyses::of(&game, Default::default()), &everything());
    let drawings = sections.iter().filter_map(|section| section.figure()).map(Drawing::of).collect_vec();
    assert_eq!(drawings.len(), 3);
    for Drawing { scene, width, height, .. } in &drawings {
        assert!(scene.labels().count() > 8);
        assert_eq!(misplaced_label(scene, &maximin_document::scene::Rect::sized(*width, *height)), None);
    }
}
