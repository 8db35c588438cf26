//! Supports with ties, and symmetric games, against brute force on a grid of fractions.

use itertools::Itertools;
use maximin_exact::{Budget, Matrix, Rational, Real, fraction};
use maximin_games::mix::support;
use maximin_games::table::many_players::ties::indifference::{Deduction, Indifference};
use maximin_games::table::many_players::ties::{settle, strategy_payoffs};
use maximin_games::table::many_players::{ManyPlayerEquilibria, MixedEquilibrium, Supports};
use maximin_games::table::regret::ExpectedPayoffs;
use maximin_games::table::{Analyses, Payoffs, Table};

fn game(shape: &[usize], mut payoff: impl FnMut(&[usize], usize) -> i64) -> Table {
    let profiles = shape.iter().map(|&count| 0..count).multi_cartesian_product().collect_vec();
    let payoffs = Matrix::from_fn(profiles.len(), shape.len(), |at, player| payoff(&profiles[at], player).into());
    Table::unnamed(shape, Payoffs::General(payoffs))
}

fn tied_game(shape: &[usize], seed: u64) -> Table {
    let mut random = fastrand::Rng::with_seed(seed);
    game(shape, |_, _| random.i64(0..=1 + seed as i64 % 2))
}

fn settled(table: &Table) -> ManyPlayerEquilibria {
    let subsets = |labels: &Vec<String>| (0..labels.len()).powerset().skip(1).collect_vec();
    let all: Vec<Supports> = table.strategies.iter().map(subsets).multi_cartesian_product().collect();
    settle(table, &all, &mut Budget::of(500_000_000)).unwrap()
}

fn reals(one: &MixedEquilibrium) -> Vec<Vec<Real>> {
    one.strategies.iter().map(|mix| mix.iter().map(|weight| weight.as_real().unwrap().clone()).collect()).collect()
}

fn fractions(one: &MixedEquilibrium) -> Option<Vec<Vec<Rational>>> {
    one.strategies.iter().map(|mix| mix.iter().map(|weight| weight.as_rational().cloned()).collect()).collect()
}

fn is_equilibrium(table: &Table, mixes: &[Vec<Rational>]) -> bool {
    (0..mixes.len()).all(|player| ExpectedPayoffs::of(table, mixes, player).regret.is_zero())
}

/// The profiles in which each player's first probability is one of their `choices`.
fn grid(choices: Vec<Vec<Rational>>) -> impl Iterator<Item = Vec<Vec<Rational>>> {
    let mix = |first: Rational| vec![first.clone(), Rational::ONE - first];
    choices.into_iter().multi_cartesian_product().map(move |firsts| firsts.into_iter().map(mix).collect())
}

fn assert_sound(table: &Table, found: &ManyPlayerEquilibria) {
    for one in found.isolated.iter().chain(found.continua.iter().map(|continuum| &continuum.member)) {
        for (player, played) in one.supports().iter().enumerate() {
            let pays = strategy_payoffs(table, &reals(one), player, &mut Budget::unlimited()).unwrap();
            assert!(played.iter().all(|&at| Some(&pays[at]) == pays.iter().max()), "{table:?}");
            assert_eq!(one.payoffs[player].as_real(), pays.iter().max());
        }
        assert!(fractions(one).is_none_or(|mixes| is_equilibrium(table, &mixes)), "{table:?}");
    }
    assert!(found.continua.iter().all(|continuum| continuum.member.supports() == continuum.supports));
}

/// Whether a 2×2×2 game has another equilibrium a tiny step from `mixes`. Two players step along a grid, and the
/// third does too, or goes where one of them is indifferent.
fn has_neighbour(table: &Table, mixes: &[Vec<Rational>]) -> bool {
    let (step, reach) = (fraction(1, 100_000), fraction(1, 100));
    let near =
        |player: usize| [0, 1, -1, 2, -2].map(|count| &mixes[player][0] + &step * Rational::from(count)).to_vec();
    let counts = |other: &Vec<Vec<Rational>>| {
        let is_near = other.iter().zip(mixes).all(|(a, b)| (&a[0] - &b[0]).abs() < reach);
        is_near && other != mixes && !other.iter().flatten().any(Rational::is_negative) && is_equilibrium(table, other)
    };
    let balanced = |mut other: Vec<Vec<Rational>>, (mover, judge): (usize, usize)| {
        let [low, high] = [0, 1].map(|first| {
            other[mover] = vec![first.into(), (1 - first).into()];
            let pays = ExpectedPayoffs::of(table, &other, judge).pure;
            &pays[0] - &pays[1]
        });
        if low != high {
            let first = &low / (&low - high);
            other[mover] = vec![first.clone(), Rational::ONE - first];
        }
        other
    };
    let mut nearby = grid((0..3).map(near).collect());
    nearby.any(|other| {
        let moves = (0..3).cartesian_product(0..3).filter(|(mover, judge)| mover != judge);
        let twice = |first: (usize, usize)| balanced(balanced(other.clone(), first), (first.1, first.0));
        counts(&other) || moves.flat_map(|one| [balanced(other.clone(), one), twice(one)]).any(|moved| counts(&moved))
    })
}

#[test]
fn every_game_of_three_players_with_two_strategies_is_settled() {
    let (mut continua, mut limits) = (0, 0);
    for table in (0..200).map(|seed| tied_game(&[2; 3], seed)) {
        let found = settled(&table);
        assert!(found.undecided.is_empty(), "{table:?}");
        assert_sound(&table, &found);
        let isolated = found.isolated.iter().filter_map(fractions).collect_vec();
        assert!(!isolated.iter().any(|mixes| has_neighbour(&table, mixes)), "{table:?}");
        let sixths = (0..=6).map(|count| fraction(count, 6)).collect_vec();
        for mixes in grid(vec![sixths; 3]).filter(|mixes| is_equilibrium(&table, mixes) && !isolated.contains(mixes)) {
            let supports = mixes.iter().map(|mix| support(mix)).collect_vec();
            assert!(has_neighbour(&table, &mixes), "{mixes:?} is isolated in {table:?}");
            let is_listed = |exactly: bool| {
                found.continua.iter().any(|continuum| match exactly {
                    true => continuum.supports == supports,
                    false => continuum.supports.iter().zip(&supports).all(|(more, own)| more == own || more.len() == 2),
                })
            };
            assert!(is_listed(false), "{mixes:?} is missing in {table:?}");
            limits += usize::from(!is_listed(true));
        }
        continua += found.continua.len();
    }
    assert!(continua > 100 && limits > 100);
}

#[test]
fn the_pencil_finds_the_points_that_algebra_does() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let table = game(&[2; 3], |_, _| random.i64(0..=1 + seed as i64 % 9));
        let budget = &mut Budget::unlimited();
        let equations = Indifference::of(&table, budget).unwrap().unwrap();
        for derivation in (1..=3).flat_map(|count| equations.derivations(&table, count, budget).unwrap()) {
            if derivation.deductions.iter().any(|step| matches!(step, Deduction::Free { .. })) {
                continue;
            }
            let points = derivation.deductions.iter().filter_map(|step| {
                let Deduction::Point { point, advantages } = step else { return None };
                let mut gains = advantages.iter().map(|(player, advantage)| match derivation.support[*player][0] {
                    0 => -advantage.leading(),
                    _ => advantage.leading(),
                });
                (!gains.any(|gain| gain.is_positive())).then(|| point.clone())
            });
            let firsts = |profile: &Vec<Vec<Real>>| profile.iter().map(|mix| mix[0].clone()).collect_vec();
            let expected = derivation.settled.isolated.iter().map(firsts).sorted().collect_vec();
            assert_eq!(points.sorted().dedup().collect_vec(), expected, "{table:?}");
            assert!(derivation.settled.member.is_none());
        }
    }
}

#[test]
fn larger_games_with_ties_lose_no_equilibrium_on_a_grid() {
    for table in (0..12).map(|seed| tied_game(&[2; 4], seed)) {
        let found = settled(&table);
        assert_sound(&table, &found);
        let isolated = found.isolated.iter().filter_map(fractions).collect_vec();
        let open =
            found.continua.iter().map(|one| &one.supports).chain(found.undecided.iter().map(|one| &one.supports));
        let choices = [0, 2, 3, 4, 6].map(|count| fraction(count, 6)).to_vec();
        for mixes in grid(vec![choices; 4]).filter(|mixes| is_equilibrium(&table, mixes) && !isolated.contains(mixes)) {
            let holds =
                |all: &Supports| all.iter().zip(&mixes).all(|(more, mix)| more.len() == 2 || *more == support(mix));
            assert!(open.clone().any(holds), "{mixes:?} is missing in {table:?}");
        }
    }
}

#[test]
fn one_support_can_hold_a_continuum_and_an_isolated_point() {
    // The first two players never care, and their mixtures are x and y, from −1 to 1. The third stays with the first
    // strategy if xy = 0 and 3x + 2y ≥ 1 and 2y ≤ 1: at the point (0, 1/2), and on the line y = 0 from x = 1/3.
    let table = game(&[2, 2, 5], |profile, player| {
        let [x, y] = [0, 1].map(|at| 1 - 2 * profile[at] as i64);
        if player == 2 { [0, x * y, -x * y, 1 - 3 * x - 2 * y, 2 * y - 1][profile[2]] } else { 0 }
    });
    let supports = vec![vec![0, 1], vec![0, 1], vec![0]];
    let found = settle(&table, &[supports], &mut Budget::unlimited()).unwrap();
    assert_sound(&table, &found);
    let ([point], [line]) = (&found.isolated[..], &found.continua[..]) else { panic!("{found:?}") };
    let firsts = |one| fractions(one).unwrap().into_iter().map(|mix| mix[0].clone()).collect_vec();
    assert_eq!(firsts(point), [fraction(1, 2), fraction(3, 4), Rational::ONE]);
    assert_eq!(firsts(&line.member)[1], fraction(1, 2));
}

#[test]
fn symmetric_equilibria_are_those_of_brute_force() {
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let players = random.usize(3..=5);
        let pays = [0, 1].map(|_| (0..=players).map(|_| random.i64(0..=2)).collect_vec());
        let table = game(&vec![2; players], |profile, player| pays[profile[player]][profile.iter().sum::<usize>()]);
        let analyses = Analyses::of(&table, Default::default());
        let found = analyses.symmetric_equilibria().unwrap();
        let mut signs = Vec::new();
        for first in (0..=12).map(|count| fraction(count, 12)) {
            let mixes = vec![vec![first.clone(), Rational::ONE - &first]; players];
            let listed = found.equilibria.iter().find(|one| one.strategy[0].as_rational() == Some(&first));
            assert_eq!(is_equilibrium(&table, &mixes), listed.is_some() || found.every_mixture, "seed {seed}");
            let payoffs = ExpectedPayoffs::of(&table, &mixes, 0);
            assert!(listed.is_none_or(|one| one.payoff.as_rational() == Some(&payoffs.expected)));
            signs.push((Real::from(first), payoffs.pure[0].cmp(&payoffs.pure[1])));
        }
        for ((low, _), (high, _)) in signs.iter().tuple_windows().filter(|(a, b)| a.1.is_ne() && a.1 == b.1.reverse()) {
            assert!(found.equilibria.iter().any(|one| *low < one.strategy[0] && one.strategy[0] < *high));
        }
    }
}

#[test]
fn twelve_volunteers_have_one_symmetric_equilibrium_until_one_of_them_differs() {
    let volunteers =
        |profile: &[usize], player: usize| 2 * i64::from(profile.contains(&0)) - 1 + profile[player] as i64;
    let table = game(&[2; 12], volunteers);
    let analyses = Analyses::of(&table, Default::default());
    let [only] = &analyses.symmetric_equilibria().unwrap().equilibria[..] else { panic!() };
    assert!((only.strategy[1].to_f64().powi(11) - 0.5).abs() < 1e-12);
    let table = game(&[2; 12], |profile, player| volunteers(profile, player) + i64::from(player == 7));
    assert!(Analyses::of(&table, Default::default()).symmetric_game().is_none());
}
