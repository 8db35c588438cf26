//! Backward induction by cases, against the plain solver at single values.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::analysis::{Allowance, Analysis};
use maximin_games::cases::case_of;
use maximin_games::tree::backward_induction::PureProfile;
use maximin_games::tree::cases::{ByCases, Excluded, MOST_LISTED};
use maximin_games::tree::subgame_perfect::check::deviation;
use maximin_games::tree::{Analyses, Mover, Tree};

use crate::support::trees::{analyses, read_tree};

const PAYOFFS: [&str; 14] = [
    "0",
    "1",
    "1",
    "2",
    "t",
    "t",
    "1 - t",
    "2t - u",
    "t^2",
    "u",
    "min(t, 1)",
    "1/(t + 1)",
    "abs(t)",
    "if t < 1/2 then 2 else 0",
];
const DRAWS: [[&str; 2]; 4] = [["1/3", "2/3"], ["1/2", "1/2"], ["t/2", "1 - t/2"], ["u/4", "1 - u/4"]];

/// A tree of perfect information with many ties.
fn random_tree(seed: u64) -> Tree {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut text = String::from("players: A, B\nparameter: t = 1/4 in [-3, 3]\nparameter: u = 2\n");
    let mut waiting = vec![(0, String::new())];
    while let Some((depth, arrival)) = waiting.pop() {
        let (node, moves) = match random.usize(..9) {
            kind if kind < 3 * depth => ([(); 2].map(|()| PAYOFFS[random.usize(..PAYOFFS.len())]).join(", "), &[][..]),
            8 | 4 => ("chance".into(), &DRAWS[random.usize(..DRAWS.len())][..]),
            kind => (["A", "B"][kind % 2].into(), &["x", "y", "z"][random.usize(..4).min(1)..]),
        };
        text += &format!("{}{arrival}{node}\n", " ".repeat(depth));
        waiting.extend(moves.iter().rev().map(|label| (depth + 1, format!("{label} -> "))));
    }
    read_tree(&text)
}

/// The plain tree at these values, if it is a game.
fn plain(tree: &Tree, values: &[Rational]) -> Option<Tree> {
    tree.at(values).filter(|plain| plain.sets().iter().flat_map(|set| &set.probabilities).all(|it| !it.is_negative()))
}

/// Every pure subgame-perfect equilibrium, by the plain solver. `None` where there is no game.
fn equilibria(tree: &Tree, t: &Rational) -> Option<BTreeSet<(Vec<usize>, Vec<Rational>)>> {
    let plain = plain(tree, &[t.clone(), 2.into()])?;
    let solved = analyses(&plain);
    let nth = |rank: u64| {
        let profile = solved.nth_subgame_perfect(&rank.into(), &mut Budget::unlimited()).unwrap().unwrap();
        let moves =
            plain.sets().iter().zip(&profile.moves).map(|(set, &at)| if set.mover == Mover::Chance { 0 } else { at });
        (moves.collect(), profile.payoffs().to_vec())
    };
    Some((0..solved.subgame_perfect().unwrap().count().try_into().unwrap()).map(nth).collect())
}

fn assert_agrees(tree: &Tree, found: &ByCases, t: &Rational, seed: u64) {
    let (_, case) = case_of(&found.cases, &t.clone().into()).unwrap();
    let expected = equilibria(tree, t);
    assert_eq!(case.is_ok(), expected.is_some(), "seed {seed} at {t}");
    let (Ok(case), Some(expected)) = (case, expected) else { return };
    let values = [t.clone(), 2.into()];
    let listed = case
        .equilibria
        .iter()
        .map(|one| (one.moves.clone(), one.payoffs.iter().map(|it| it.value_at(&values).unwrap()).collect()));
    let listed = BTreeSet::from_iter(listed);
    assert_eq!(case.count, expected.len().into(), "seed {seed} at {t}");
    assert!(listed.is_subset(&expected) && (listed == expected || expected.len() > MOST_LISTED), "seed {seed} at {t}");
    let [listed, expected] =
        [listed, expected].map(|all| BTreeSet::from_iter(all.into_iter().map(|(_, payoffs)| payoffs)));
    assert_eq!(listed, expected, "seed {seed} at {t}");
}

/// Fractions just below and just above.
fn beside(value: &Real) -> [Rational; 2] {
    let near: Rational = value.decimal(9).parse().unwrap();
    [-1, 1].map(|side| &near + fraction(side, 1_000_000))
}

#[test]
fn cases_agree_with_the_plain_solver_inside_each_and_round_each_threshold() {
    let (mut irrational, mut excluded) = (0, 0);
    for seed in 0..150 {
        let tree = random_tree(seed);
        let analyses = analyses(&tree);
        let found = analyses.by_cases().unwrap();
        let samples = found.cases.iter().filter_map(|(interval, _)| interval.sample().as_rational().cloned());
        let mut random = fastrand::Rng::with_seed(seed);
        for t in samples.chain((0..6).map(|_| fraction(random.i64(-36..=36), 12))) {
            assert_agrees(&tree, found, &t, seed);
        }
        let ends = found.cases.iter().filter_map(|(interval, _)| interval.high()).dedup();
        for end in ends.filter(|end| end.as_rational().is_none_or(|end| end.abs() != 3.into())) {
            let values = beside(end).into_iter().chain(end.as_rational().cloned()).collect_vec();
            values.iter().for_each(|t| assert_agrees(&tree, found, t, seed));
            let moves = |t| equilibria(&tree, t).map(|all| all.into_iter().map(|(moves, _)| moves).collect_vec());
            // Only a rational value can be tried itself, and it may be the only one that differs.
            if end.as_rational().is_some() || !found.thresholds.contains(end) {
                assert_eq!(
                    values.iter().map(moves).all_equal(),
                    !found.thresholds.contains(end),
                    "seed {seed} at {end}"
                );
            }
            irrational += usize::from(end.as_rational().is_none());
        }
        excluded += found.cases.iter().filter(|(_, case)| case.is_err()).count();
    }
    assert!(irrational > 10 && excluded > 10, "{irrational} and {excluded}");
}

#[test]
fn the_conditions_hold_just_where_the_equilibrium_stays_subgame_perfect() {
    let mut outcomes = Vec::new();
    for seed in 0..100 {
        let (tree, mut random) = (random_tree(seed), fastrand::Rng::with_seed(seed));
        let solved = analyses(&tree);
        let (moves, conditions) =
            (&solved.first_subgame_perfect().unwrap().unwrap().moves, solved.conditions().unwrap().unwrap());
        for _ in 0..20 {
            let values = [fraction(random.i64(-4..=6), 4), fraction(random.i64(0..=8), 2)];
            if conditions.assumed.iter().all(|one| one.holds_at_rationals(&values)) {
                let (plain, budget) = (plain(&tree, &values).unwrap(), &mut Budget::unlimited());
                let profile = PureProfile::of(&plain, moves, budget).unwrap();
                let is_perfect = deviation(&plain, solved.structure(), &profile, budget).unwrap().is_none();
                assert_eq!(
                    conditions.needed.iter().all(|one| one.holds_at_rationals(&values)),
                    is_perfect,
                    "seed {seed}"
                );
                assert!(
                    conditions.payoffs.iter().map(|it| it.value_at(&values).unwrap()).eq(profile.payoffs().to_vec())
                );
                outcomes.push(is_perfect);
            }
        }
    }
    assert!(outcomes.into_iter().counts().values().filter(|&&count| count > 50).count() == 2);
}

#[test]
fn a_tie_at_an_irrational_threshold_has_both_equilibria() {
    let tree = read_tree("parameter: d = 1/2 in (0, 1)\nA\n wait -> d + d^2, 0\n stop -> 1, 1");
    let solved = analyses(&tree);
    let found = solved.by_cases().unwrap();
    assert_eq!(found.thresholds.iter().map(|value| value.decimal(6)).collect_vec(), ["0.618034"]);
    let moves = found
        .cases
        .iter()
        .map(|(_, case)| case.as_ref().unwrap().equilibria.iter().map(|one| one.moves[0]).collect_vec());
    assert_eq!(moves.collect_vec(), [vec![1], vec![0, 1], vec![0]]);
}

#[test]
fn values_that_give_no_game_are_cases_of_their_own() {
    let tree = read_tree("parameter: p = 1/4\nchance\n p -> 1/(2p - 1)\n 1 - p -> 0");
    let solved = analyses(&tree);
    let reasons = solved.by_cases().unwrap().cases.iter().map(|(_, case)| case.as_ref().err().copied()).collect_vec();
    let (outside, pole) = (Some(Excluded::NotProbabilities), Some(Excluded::DivisionByZero));
    assert_eq!(reasons, [outside, None, pole, None, outside]);
    assert_eq!(solved.thresholds_for_slider(), [0, 1].map(|end| Real::from(Rational::from(end))));
}

#[test]
fn only_the_varied_value_may_differ_for_cases_to_be_inherited() {
    let tree = random_tree(1);
    let earlier = analyses(&tree);
    let found = earlier.by_cases().unwrap();
    for (u, is_shared) in [(2, true), (3, false)] {
        let moved = tree.at(&[1.into(), u.into()]).unwrap();
        let later = analyses(&moved);
        later.inherit(&earlier);
        assert_eq!(std::ptr::eq(later.by_cases().unwrap(), found), is_shared);
    }
}

#[test]
fn what_is_too_large_or_beyond_the_method_is_skipped_by_name() {
    let ties = " 1/40 -> A\n  x -> t, 0\n  y -> 1, 1\n".repeat(40);
    for (text, words) in [(format!("chance\n{ties}"), "budget"), ("A\n x -> 2^t\n y -> 3".into(), "exponent")] {
        let game = maximin_core::read(&format!("parameter: t = 0\n{text}")).unwrap();
        let report = maximin_games::Analyses::of(&game, Allowance::default()).report(&[Analysis::InductionCases]);
        assert!(report.induction_cases.is_none() && report.skipped[0].reason.contains(words), "{report:?}");
    }
    let hidden = read_tree("parameter: t = 0\nchance\n 1/2 -> A [s]\n  x -> t\n 1/2 -> A [s]\n  x -> 1");
    assert!(!Analyses::of(&hidden, Allowance::default()).has_cases());
}
