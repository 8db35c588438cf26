//! Answers by cases for games with states, against the plain solvers at values of the parameter.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_core::read;
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::bayesian::cases::{Parametric, agents};
use maximin_games::bayesian::{Analyses, Bayesian};
use maximin_games::cases::{case_of, encloses, meet};
use maximin_games::game::Form;
use maximin_games::mix::support;
use maximin_games::table::cases::{Equilibrium, Solution};
use serde_json::{Value, json};

const ENTRY: &str = "players: Firm, Entrant\nparameter: p = 1/2\n\
    state: p, Firm is weak\n(0, -2) (2, 0)\n(3, 1) (4, 0)\n\
    state: 1 - p, Firm is strong\n(2, -2) (6, 0)\n(3, 1) (4, 0)";

fn game(text: &str) -> Bayesian {
    match read(text).unwrap_or_else(|fault| panic!("{fault} in {text}")).form {
        Form::Bayesian(game) => game,
        _ => panic!("no states in {text}"),
    }
}

fn thresholds(text: &str) -> Value {
    serde_json::to_value(maximin_core::solve(&read(text).unwrap()).thresholds).unwrap()
}

#[test]
fn the_cases_of_entry_cover_just_the_values_with_a_prior() {
    let found = thresholds(ENTRY);
    assert_eq!((&found["pure"], &found["mixed"]), (&json!(["2/3"]), &json!(["2/3"])));
    let cases = found["cases"].as_array().unwrap();
    assert_eq!((&cases[0]["from"], &cases[cases.len() - 1]["to"]), (&json!("0"), &json!("1")));
    let low = cases.iter().find(|case| case["from"] == "0" && case["to"] == "2/3").unwrap();
    let mixed = json!([["0", "1"], ["1/(3*(1 - p))", "(3*p - 2)/(3*(p - 1))"], ["2/3", "1/3"]]);
    assert_eq!(low["equilibria"].as_array().unwrap().last().map(|one| &one["strategies"]), Some(&mixed));
}

#[test]
fn two_free_probabilities_leave_one_value() {
    let found = thresholds(&ENTRY.replace("1 - p", "q").replace("p = 1/2", "p = 1/2, q = 1/2"));
    assert_eq!((&found["pure"], found["cases"].as_array().unwrap().len()), (&json!([]), 1));
}

#[test]
fn constant_sum_states_have_a_value() {
    let found =
        thresholds("parameter: p = 1/2 in (0, 1)\nstate: p, Row is a\n1 0\n0 0\nstate: 1 - p, Row is b\n0 0\n0 1");
    let values = found["cases"].as_array().unwrap().iter().map(|case| case["value"].as_str().unwrap());
    assert_eq!(values.collect_vec(), ["p", "1/2", "1 - p"]);
}

/// Small payoffs, so that ties are common, and a prior or payoffs in `p`.
fn seeded(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let (players, actions) = [(2, [2, 2]), (2, [2, 2]), (2, [3, 2]), (3, [2, 2])][seed as usize % 4];
    let priors: [&[&str]; 4] = [
        &["p, B is l", "1 - p, B is h"],
        &["p/2, A is l, B is l", "(1 - p)/2, A is l, B is h", "(1 - p)/2, A is h, B is l", "p/2, A is h, B is h"],
        &["p^2, A is l", "2p(1 - p), A is m", "(1 - p)^2, A is h"],
        &["1/3, B is l", "p/3, B is l", "(2 - p)/3, B is h"],
    ];
    let names = ["A", "B", "C"][..players].iter().zip(["x", "y", "z"]).zip(actions.into_iter().chain([2]));
    let letters = |player: usize| (0..4).map(move |at| format!("k{player}_{at}"));
    let lines = names.enumerate().map(|(player, ((name, own), count))| {
        let other = ["y", "x", if seed % 8 == 3 { "x" } else { "y" }][player];
        let [a, b, c, d] = letters(player).collect_array().unwrap();
        let payoff = format!("{own}*({a} + {b}*{other}) + {c}*({own} = 2)*({other} - 1) + {d}*({own} = {other})");
        format!("player: {name} chooses {own} in 0..{} and gets {payoff}\n", count - 1)
    });
    let mut text = format!("parameter: p = 1/2\n{}", lines.format(""));
    for state in priors[seed as usize / 4 % 4] {
        let values = (0..players).flat_map(letters).map(|letter| match random.u8(..12) {
            0 => format!("{letter} = 3p - 1"),
            _ => format!("{letter} = {}", random.i8(-2..3)),
        });
        text += &format!("state: {state}, {}\n", values.format(", "));
    }
    text
}

/// A mixture for each type.
type Mixtures = Vec<Vec<Rational>>;

fn plainly(text: &str, value: &Rational, is_mixed: bool) -> Vec<Mixtures> {
    let game = game(&text.replace("p = 1/2", &format!("p = {value}")));
    let analyses = Analyses::of(&game, Allowance::default());
    match is_mixed {
        true => analyses.extreme_equilibria().unwrap().iter().map(|one| one.strategies.concat()).sorted().collect(),
        false => analyses.pure_equilibria().unwrap().iter().map(|one| game.behaviour(one).concat()).sorted().collect(),
    }
}

fn by_formulas(game: &Bayesian, solution: &Solution, value: &Rational) -> Vec<Mixtures> {
    let number = |formula: &RationalFunction| formula.value_at(std::slice::from_ref(value)).unwrap();
    let mixtures = |one: &Equilibrium| {
        let agents = agents(game).into_iter().enumerate();
        agents
            .map(|(at, (player, _))| one.mixture(at, game.actions[player].len()).iter().map(number).collect())
            .collect()
    };
    case_of(&solution.cases, &value.clone().into()).unwrap().1.iter().flatten().map(mixtures).sorted().collect()
}

#[test]
fn the_cases_agree_with_the_plain_solvers_and_every_threshold_is_a_change() {
    let (mut threshold_count, step) = (0, fraction(1, 100_000));
    for text in (0..48).map(seeded) {
        let game = game(&text);
        let analyses = Analyses::of(&game, Allowance::default());
        let found = analyses.by_cases().unwrap();
        let mixed = found.mixed.iter().map(|mixed| (mixed.as_ref().unwrap(), true));
        for (solution, is_mixed) in mixed.chain([(&found.pure, false)]) {
            let ends = solution
                .cases
                .iter()
                .flat_map(|(case, _)| [case.low().cloned(), case.high().cloned(), Some(case.sample())]);
            let samples = ends.flatten().filter_map(|value| value.as_rational().cloned());
            for value in samples.chain((1..6).map(|at| fraction(at, 6))).collect::<BTreeSet<_>>() {
                assert_eq!(
                    by_formulas(&game, solution, &value),
                    plainly(&text, &value, is_mixed),
                    "at {value} in {text}"
                );
            }
            for value in solution.thresholds.iter().filter_map(Real::as_rational) {
                let supports = |value| {
                    let all = plainly(&text, &value, is_mixed);
                    BTreeSet::from_iter(all.iter().map(|one| one.iter().map(|mixture| support(mixture)).collect_vec()))
                };
                assert!(
                    ![value - &step, value.clone(), value + &step].map(supports).iter().all_equal(),
                    "{value} in {text}"
                );
                threshold_count += 1;
            }
        }
        for ((case, all), (within, piece)) in found.fullest().cases.iter().cartesian_product(&found.pieces) {
            let (Some(part), Some(piece)) = (meet(case, within), piece) else { continue };
            for one in all.iter().flatten() {
                let check = Parametric::new(&game, piece).check(one, &part, &mut Budget::unlimited()).unwrap();
                assert!(check.holds.iter().any(|holds| encloses(holds, &part)), "{text}");
            }
        }
    }
    assert!(threshold_count > 40, "{threshold_count}");
}

#[test]
fn a_slider_keeps_the_cases_and_another_change_does_not() {
    let first = game(ENTRY);
    let earlier = Analyses::of(&first, Allowance::default());
    let cases = earlier.by_cases().unwrap();
    for (old, new, is_kept) in
        [("p = 1/2", "p = 3/4", true), ("(6, 0)", "(6, 1)", false), ("p = 1/2", "p = 1/2 in (0, 1)", false)]
    {
        let next = game(&ENTRY.replace(old, new));
        let analyses = Analyses::of(&next, Allowance::default());
        analyses.inherit(&earlier);
        assert_eq!(std::ptr::eq(cases, analyses.by_cases().unwrap()), is_kept, "{new}");
    }
}
