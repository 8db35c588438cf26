//! Games on intervals with states.

use itertools::Itertools;
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Formula, Rational, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::continuous::{Analyses, Continuous};

use super::game;

const DUOPOLY: [&str; 2] = ["x(12 - x - y)", "y(12 - x - y - c)"];

fn only_equilibrium(game: &Continuous) -> Vec<Rational> {
    let analyses = Analyses::of(game, Allowance::default());
    let plays = analyses.equilibria().unwrap();
    assert!(plays.continua.is_empty());
    plays.isolated.iter().exactly_one().unwrap().strategies.iter().map(|it| it.as_rational().unwrap().clone()).collect()
}

#[test]
fn cournot_with_a_private_cost_has_the_textbook_formulas() {
    let heading = "parameter: a = 12, c = 2, c_H = 3, c_L = 1, θ = 1/3\nstate: θ, Py is H, k = c_H\nstate: 1 - θ, Py is L, k = c_L";
    let game = game(heading, &["[0, inf)"], &["x(a - x - y - c)", "y(a - x - y - k)"]);
    let function = |text: &str| -> RationalFunction {
        let formula = Formula::read(text, &game.names()).unwrap();
        formula.pieces(&mut Budget::unlimited()).unwrap().unwrap().single().unwrap().clone()
    };
    let analyses = Analyses::of(&game, Allowance::default());
    let letters = &analyses.letters().unwrap()[0];
    let textbook = [
        "(a - 2c + θ c_H + (1 - θ)c_L)/3",
        "(a - 2c_H + c)/3 + (1 - θ)(c_H - c_L)/6",
        "(a - 2c_L + c)/3 - θ(c_H - c_L)/6",
    ];
    assert_eq!(letters.strategies, textbook.map(function));
    assert!(letters.sufficient);
    assert_eq!(game.names()[5..], ["x", "y_H", "y_L"]);
}

#[test]
fn a_type_of_probability_zero_still_responds() {
    let heading = "parameter: p = 0\nstate: p, Py is low, c = 0\nstate: 1 - p, Py is high, c = 3";
    assert_eq!(only_equilibrium(&game(heading, &["[0, inf)"], &DUOPOLY)), [5.into(), fraction(7, 2), 2.into()]);
    let twice = "state: 0, Py is low, c = 0\nstate: 0, Py is low, c = 2\nstate: 1, Py is high, c = 3";
    assert_eq!(only_equilibrium(&game(twice, &["[0, inf)"], &DUOPOLY)), [5, 3, 2].map(Rational::from));
}

#[test]
fn with_correlated_types_no_deviation_raises_the_prior_payoff() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let states = [[0, 0], [0, 1], [1, 0], [1, 1], [1, 1]];
        let states = states.map(|types| (random.i64(1..5), types, [random.i64(-2..12), random.i64(-2..12)]));
        let total: i64 = states.iter().map(|(weight, ..)| weight).sum();
        let line = |(weight, [s, t], [a, b]): &(i64, [usize; 2], [i64; 2])| {
            format!("state: {weight}/{total}, Px is t{s}, Py is t{t}, a = {a}, b = {b}")
        };
        let choices = only_equilibrium(&game(
            &states.iter().map(line).join("\n"),
            &["[0, 4]"],
            &["x(a - x - y)", "y(b - x - y)"],
        ));
        let payoff = |player: usize, choices: &[Rational]| -> Rational {
            let in_state = |(weight, types, tops): &(i64, [usize; 2], [i64; 2])| {
                let both = [&choices[types[0]], &choices[2 + types[1]]];
                Rational::from(*weight) * both[player] * (Rational::from(tops[player]) - both[0] - both[1])
            };
            states.iter().map(in_state).sum()
        };
        for (agent, step) in (0..4).cartesian_product([-1000, -1, 1, 1000]) {
            let mut changed = choices.clone();
            changed[agent] = (&choices[agent] + fraction(step, 1000)).clamp(0.into(), 4.into());
            assert!(payoff(agent / 2, &changed) <= payoff(agent / 2, &choices), "{seed}");
        }
    }
}
