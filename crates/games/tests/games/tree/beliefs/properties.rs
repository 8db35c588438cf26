//! The solvers against the definitions, on random trees.

use itertools::Itertools;
use maximin_exact::{Budget, Rational, dot};
use maximin_games::mix;
use maximin_games::tree::beliefs::{Assessment, Bounds, Objection, Obstacle, Standing, Verdict, check};
use maximin_games::tree::{Behaviour, Mover, Tree};

use super::definitions::*;
use crate::support::trees::analyses;
use crate::tree::brute_force::profiles;

/// `TREES=100` in the environment tries a hundred times as many.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("TREES").map_or(1, |times| times.parse().unwrap())
}

fn trees(count: u64) -> impl Iterator<Item = (u64, Tree)> {
    seeds(count).map(|seed| (seed, murky_tree(seed, 2 + (seed % 3) as usize, seed.is_multiple_of(5))))
}

fn random_distribution(count: usize, random: &mut fastrand::Rng) -> Vec<Rational> {
    let mut weights = (0..count).map(|_| Rational::from([0, 0, 0, 1, 2][random.usize(..5)])).collect_vec();
    weights[random.usize(..count)] += &Rational::ONE;
    mix::normalised(&weights)
}

fn is_within(bounds: &Bounds, belief: &[Rational]) -> bool {
    bounds.iter().zip(belief).all(|([least, most], probability)| (least..=most).contains(&probability))
}

fn assert_holds(tree: &Tree, behaviour: &Behaviour, objection: &Objection) {
    let (_, player, nodes) = decisions(tree).into_iter().find(|one| one.0 == objection.set).unwrap();
    let payoffs = |behaviour: &Behaviour| nodes.iter().map(|&node| payoff(tree, behaviour, node, player)).collect_vec();
    assert_eq!(objection.payoffs, payoffs(behaviour));
    assert!(mix::is_distribution(&objection.better.iter().map(|(weight, _)| weight.clone()).collect_vec()));
    for (_, other) in &objection.better {
        assert!(other.changes.iter().all(|&(set, _)| tree.sets()[set].mover == Mover::Player(player)));
        assert_eq!(other.payoffs, payoffs(&changed(behaviour, &other.changes)));
    }
    for belief in &objection.beliefs {
        assert!(dot(belief, &objection.better_payoffs()) > dot(belief, &objection.payoffs));
    }
}

#[test]
fn pure_profiles_are_classified_as_the_definitions_say() {
    for (seed, tree) in trees(150) {
        let analyses = analyses(&tree);
        let moves = |all: &[Verdict]| all.iter().map(|one| one.moves(&tree).unwrap()).sorted().collect_vec();
        let mut expected = profiles(&tree);
        expected.retain(|moves| is_nash_from(&tree, &behaviour(&tree, moves), 0));
        let verdicts = analyses.refinements().unwrap().unwrap();
        assert_eq!(moves(verdicts), expected, "seed {seed}");
        for verdict in verdicts {
            let mut subgames = analyses.structure().subgames.iter();
            let is_perfect = subgames.all(|&root| is_nash_from(&tree, verdict.behaviour(), root));
            assert_eq!(verdict.is_subgame_perfect(), is_perfect, "seed {seed}");
            assert_eq!(verdict.is_weak_perfect_bayesian(), is_weak_perfect_bayesian(&tree, verdict.behaviour()));
            match &verdict.standing {
                Standing::Nash(objection) | Standing::WeakPerfectBayesian(Obstacle::Forced(objection)) => {
                    assert_holds(&tree, verdict.behaviour(), objection);
                }
                Standing::NotNash(_) | Standing::Undecided => panic!("seed {seed}: {verdict:?}"),
                _ => {}
            }
        }
        expected.retain(|moves| is_weak_perfect_bayesian(&tree, &behaviour(&tree, moves)));
        assert_eq!(moves(analyses.pure_perfect_bayesian().unwrap().unwrap()), expected, "seed {seed}");
    }
}

/// The checker proves each profile that is called sequential. This looks for any that is wrongly denied.
#[test]
fn no_trembles_support_what_is_not_sequential() {
    let (mut random, mut denied) = (fastrand::Rng::with_seed(1), 0);
    for (seed, tree) in trees(400) {
        let analyses = analyses(&tree);
        for verdict in analyses.pure_perfect_bayesian().unwrap().unwrap() {
            let behaviour = verdict.behaviour();
            let ranges = analyses.belief_ranges(verdict, &mut Budget::unlimited()).unwrap();
            let sets = decisions(&tree).into_iter();
            let losses = sets.map(|(set, player, nodes)| (set, losses(&tree, behaviour, player, &nodes))).collect_vec();
            denied += usize::from(!verdict.is_sequential());
            for _ in 0..if verdict.is_sequential() { 5 } else { 60 } {
                let beliefs = consistent_beliefs(&tree, behaviour, &mut random);
                if losses.iter().all(|(set, losses)| supports(losses, &beliefs[*set])) {
                    assert!(verdict.is_sequential(), "seed {seed}: {verdict:?}");
                    for range in &ranges {
                        assert!(range.consistent.iter().all(|bounds| is_within(bounds, &beliefs[range.set])));
                    }
                }
            }
        }
    }
    assert!(denied > 30, "{denied}");
}

#[test]
fn a_range_holds_just_the_supporting_beliefs() {
    let mut random = fastrand::Rng::with_seed(2);
    for (seed, tree) in trees(200) {
        let (analyses, all) = (analyses(&tree), profiles(&tree));
        let behaviour = behaviour(&tree, &all[random.usize(..all.len())]);
        for (set, player, nodes) in decisions(&tree) {
            let losses = losses(&tree, &behaviour, player, &nodes);
            let range = analyses.belief_range(&behaviour, set, &mut Budget::unlimited()).unwrap();
            assert!(range.iter().all(|range| supports(&losses, &range.simplest)), "seed {seed}");
            for belief in (0..10).map(|_| random_distribution(nodes.len(), &mut random)) {
                let passes = range.as_ref().filter(|range| {
                    range.alternatives.iter().all(|other| dot(&belief, &other.payoffs) <= dot(&belief, &range.payoffs))
                });
                assert_eq!(passes.is_some(), supports(&losses, &belief), "seed {seed}");
                assert!(passes.iter().all(|range| is_within(&range.bounds, &belief)), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_review_finds_just_what_breaks() {
    let (mut random, budget) = (fastrand::Rng::with_seed(3), &mut Budget::unlimited());
    for (seed, tree) in trees(300) {
        let (analyses, sets) = (analyses(&tree), decisions(&tree));
        let mut behaviour = behaviour(&tree, &vec![0; tree.sets().len()]);
        for (set, ..) in sets.iter().filter(|_| random.bool()).collect_vec() {
            behaviour[*set] = random_distribution(behaviour[*set].len(), &mut random);
        }
        let verdict = analyses.verdict(&behaviour, budget).unwrap();
        assert_eq!(verdict.is_nash(), is_nash_from(&tree, &behaviour, 0), "seed {seed}");
        assert_eq!(verdict.is_weak_perfect_bayesian(), is_weak_perfect_bayesian(&tree, &behaviour), "seed {seed}");

        let mut given = Assessment { beliefs: consistent_beliefs(&tree, &behaviour, &mut random), behaviour };
        let review = analyses.review(&given, budget).unwrap();
        let trembles = review.consistency.unwrap_or_else(|why| panic!("seed {seed}: {why:?}"));
        assert_eq!(review.against_bayes, []);
        review.objections.iter().for_each(|objection| assert_holds(&tree, &given.behaviour, objection));
        for (set, player, nodes) in &sets {
            let is_best = supports(&losses(&tree, &given.behaviour, *player, nodes), &given.beliefs[*set]);
            assert_eq!(review.objections.iter().all(|objection| objection.set != *set), is_best, "seed {seed}");
        }

        let Some((set, _, nodes)) = sets.last() else { continue };
        let right = std::mem::replace(&mut given.beliefs[*set], random_distribution(nodes.len(), &mut random));
        let is_same = right == given.beliefs[*set];
        assert_eq!(check::is_limit(&tree, &given, &trembles, budget).unwrap(), is_same, "seed {seed}");
        let breaches = analyses.review(&given, budget).unwrap().against_bayes;
        assert_eq!(breaches, Vec::from_iter((verdict.on_path[*set] && !is_same).then_some((*set, right))));
    }
}

#[test]
fn two_players_always_get_a_sequential_equilibrium() {
    for seed in seeds(200) {
        let tree = murky_tree(seed, 2, false);
        let analyses = analyses(&tree);
        let found = analyses.one_sequential().unwrap().unwrap_or_else(|| panic!("seed {seed}"));
        assert!(is_weak_perfect_bayesian(&tree, found.behaviour()), "seed {seed}");
        let Some(list) = analyses.behaviour_equilibria().unwrap() else { continue };
        assert!(list.iter().any(|one| one.verdict.is_sequential()), "seed {seed}");
        let extreme = analyses.extreme_equilibria().unwrap().unwrap();
        for one in list {
            assert!(is_nash_from(&tree, one.verdict.behaviour(), 0), "seed {seed}");
            assert!(one.extreme.is_none_or(|place| one.verdict.payoffs == extreme[place].payoffs), "seed {seed}");
        }
    }
}
