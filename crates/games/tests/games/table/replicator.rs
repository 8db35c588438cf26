//! Rest points against the equation itself, their stability against simulations, and fixation against the Markov chain.

use itertools::Itertools;
use maximin_exact::{Budget, Matrix, Rational, fraction};
use maximin_games::mix;
use maximin_games::table::evolution::moran::{self, Moran};
use maximin_games::table::evolution::replicator::{
    Reason, Replicator, RestPoints, Roots, Simulation, Spectrum, Stability, State, check,
};
use maximin_games::table::{Analyses, Payoffs, Table};
use serde_json::json;

fn symmetric(own: &Matrix) -> Table {
    let count = own.rows();
    let payoff = |at: usize, player: usize| own[[(at / count, at % count), (at % count, at / count)][player]].clone();
    Table::unnamed(&[count; 2], Payoffs::General(Matrix::from_fn(count * count, 2, payoff)))
}

fn matrix(text: &str) -> Matrix {
    let entries = text.split([' ', ';']).filter(|entry| !entry.is_empty()).map(|entry| entry.parse().unwrap());
    Matrix::from_rows(text.split(';').count(), entries.collect())
}

/// A table with many ties, and its number of populations.
fn random_game(seed: u64) -> (Table, usize) {
    let mut random = fastrand::Rng::with_seed(seed);
    let (count, shape) = (random.usize(2..=4), [2, random.usize(2..=3)]);
    let mut numbers = |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.i64(-2..=2).into());
    match seed % 3 {
        0 => (Table::unnamed(&shape, Payoffs::General(numbers(shape[0] * shape[1], 2))), 2),
        _ => (symmetric(&numbers(count, count)), 1),
    }
}

fn rest_points(table: &Table, populations: usize) -> RestPoints {
    Analyses::of(table, Default::default()).rest_points(populations).unwrap().clone()
}

fn centre(states: &[State]) -> State {
    let mean = |at: usize, it: usize| {
        states.iter().map(|state| &state[at][it]).sum::<Rational>() * fraction(1, states.len() as i64)
    };
    (0..states[0].len()).map(|at| (0..states[0][at].len()).map(|it| mean(at, it)).collect()).collect()
}

/// The isolated rest points, and the centre of each part of a continuum.
fn verdicts(found: &RestPoints) -> Vec<(State, Stability)> {
    let parts = found.continua.iter().flat_map(|set| &set.parts).map(|part| (centre(&part.states()), part.stability));
    found.isolated.iter().map(|point| (point.shares.clone(), point.stability)).chain(parts).collect()
}

#[test]
fn the_json_has_every_rest_point_of_hawk_and_dove() {
    let game = maximin_core::read("(-1, -1) (2, 0); (0, 2) (1, 1)").unwrap();
    let isolated = json!([
        {"shares": [["1", "0"]], "stability": "unstable"},
        {"shares": [["0", "1"]], "stability": "unstable"},
        {"shares": [["1/2", "1/2"]], "stability": "asymptotically_stable"},
    ]);
    let found = serde_json::to_value(maximin_core::solve(&game).rest_points).unwrap();
    assert_eq!(found, json!({"populations": 1, "isolated": isolated, "continua": []}));
}

#[test]
fn the_rest_points_are_just_those_of_the_equation_on_a_grid() {
    for (table, populations) in (0..150).map(random_game) {
        let (found, equations) = (rest_points(&table, populations), check::equations(&table, populations));
        let dynamics = Replicator::of(&table, populations);
        for (state, stability) in verdicts(&found) {
            assert!(check::is_at_rest(&equations, &state), "{table:?}");
            assert!(check::allows(&equations, &state, stability, &mut Budget::unlimited()).unwrap(), "{table:?}");
        }
        let sixths = |count: usize| {
            let picks = (0..count).combinations_with_replacement(6);
            picks
                .map(|picks| {
                    (0..count).map(|at| fraction(picks.iter().filter(|&&it| it == at).count() as i64, 6)).collect_vec()
                })
                .collect_vec()
        };
        for state in dynamics.counts().into_iter().map(sixths).multi_cartesian_product() {
            // A set holds the state if it uses all that the state uses, and is still at rest halfway to it.
            let middles =
                found.continua.iter().map(|set| centre(&set.parts.iter().flat_map(|part| part.states()).collect_vec()));
            let holds = |middle: State| {
                let halfway = centre(&[middle.clone(), state.clone()]);
                Replicator::supports(&halfway) == Replicator::supports(&middle)
                    && check::is_at_rest(&equations, &halfway)
            };
            let is_in_a_set = middles.into_iter().any(holds);
            let listings =
                found.isolated.iter().filter(|point| point.shares == state).count() + usize::from(is_in_a_set);
            assert_eq!(listings, usize::from(check::is_at_rest(&equations, &state)), "{state:?} in {table:?}");
        }
    }
}

#[test]
fn simulated_paths_stay_near_the_stable_rest_points_and_leave_the_others() {
    for (table, populations) in (0..150).map(random_game) {
        let simulation = Simulation::of(&Replicator::of(&table, populations));
        for (state, stability) in verdicts(&rest_points(&table, populations)) {
            let point = state.concat().iter().map(Rational::to_f64).collect_vec();
            // Towards a pure state, or halfway between two, so that one mutant or a pair may invade.
            let pure = |shares: &Vec<Rational>| (0..shares.len()).map(|at| mix::pure(shares.len(), at)).collect_vec();
            let corners = state.iter().map(pure).multi_cartesian_product();
            let leaves = |targets: Vec<State>| {
                let target = centre(&targets).concat();
                let start = point.iter().zip(target).map(|(from, to)| from + 0.01 * (to.to_f64() - from)).collect_vec();
                let mut path =
                    simulation.path(&start, 1.0).take(if stability == Stability::Unstable { 20_000 } else { 300 });
                path.any(|moment| moment.shares.iter().zip(&point).any(|(now, then)| (now - then).abs() > 0.06))
            };
            if stability != Stability::Undecided {
                let has_left = corners.combinations_with_replacement(2).any(leaves);
                assert_eq!(has_left, stability == Stability::Unstable, "{state:?} in {table:?}");
            }
        }
    }
}

#[test]
fn with_three_strategies_every_isolated_rest_point_is_decided() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let table = symmetric(&Matrix::from_fn(3, 3, |_, _| random.i64(-2..=2).into()));
        assert!(
            rest_points(&table, 1).isolated.iter().all(|point| point.stability != Stability::Undecided),
            "{table:?}"
        );
    }
}

#[test]
fn theorems_decide_where_the_eigenvalues_do_not() {
    let reason = |payoffs: &str, shares: &str| {
        let shares = shares.split(' ').map(|share| share.parse().unwrap()).collect();
        Replicator { payoffs: vec![matrix(payoffs)] }.reason(&[shares], &mut Budget::unlimited()).unwrap()
    };
    let conserved = Reason::Conserved { weight: Rational::ONE };
    assert_eq!(reason("0 -1 1; 1 0 -1; -1 1 0", "1/3 1/3 1/3"), conserved);
    assert_eq!(reason("0 -1 2; 2 0 -1; -1 2 0", "1/3 1/3 1/3"), Reason::Attracts);
    assert_eq!(reason("0 -2 1; 1 0 -2; -2 1 0", "1/3 1/3 1/3"), Reason::Repels);
    assert_eq!(reason("0 -1 2; 1 0 -2; -1 1 0", "2/5 2/5 1/5"), Reason::Centre);
    assert_eq!(
        reason("0 1 -1 1 -1; -1 0 1 -1 1; 1 -1 0 1 -1; -1 1 -1 0 1; 1 -1 1 -1 0", "1/5 1/5 1/5 1/5 1/5"),
        conserved
    );
    // Each mutant dies out alone, and together they spread.
    assert!(matches!(reason("1 1 1; 1 0 3; 1 3 0", "1 0 0"), Reason::Ties { die_out: false, .. }));
    assert_eq!(reason("1 1 1 1; 1 0 0 0; 1 0 0 0; 1 0 0 0", "1 0 0 0"), Reason::EvolutionarilyStable);
}

#[test]
fn routh_finds_the_side_of_roots_that_are_known() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        // Blocks with the eigenvalues a ± bi, some of them repeated.
        let blocks = (0..random.usize(1..=3)).map(|_| (random.i64(-2..=1), random.i64(0..=2))).collect_vec();
        let size = 2 * blocks.len() - usize::from(random.bool());
        let entry = |i: usize, j: usize| match blocks[i / 2] {
            _ if i / 2 != j / 2 => 0,
            (a, _) if i == j => a,
            (_, b) => b * if i < j { 1 } else { -1 },
        };
        let spectrum = Spectrum::of(&Matrix::from_fn(size, size, |i, j| entry(i, j).into()), &mut Budget::unlimited());
        let greatest = blocks.iter().map(|(a, _)| a.signum()).max().unwrap();
        assert_eq!(
            spectrum.unwrap().roots,
            [Roots::Left, Roots::OnAxis, Roots::Right][(greatest + 1) as usize],
            "{blocks:?}"
        );
    }
}

#[test]
fn a_simulated_orbit_keeps_its_constant_of_motion() {
    let simulation = Simulation::of(&Replicator { payoffs: vec![matrix("0 -1 1; 1 0 -1; -1 1 0")] });
    for moment in simulation.path(&[0.7, 0.2, 0.1], 1.0).take(2_000) {
        assert!((moment.shares.iter().product::<f64>() - 0.014).abs() < 1e-5);
    }
}

#[test]
fn fixation_probabilities_solve_the_markov_chain() {
    let (mut random, budget) = (fastrand::Rng::with_seed(3), &mut Budget::unlimited());
    for _ in 0..200 {
        let payoffs = Matrix::from_fn(2, 2, |_, _| random.i64(-2..=6).into());
        let process = Moran { payoffs, size: random.usize(2..=12), intensity: fraction(random.i64(0..=6), 6) };
        let is_fit = |mutants| process.encounter(mutants).fitnesses.iter().all(Rational::is_positive);
        assert_eq!(process.unfit().is_none(), (1..process.size).all(is_fit));
        if process.unfit().is_none() {
            let fixation = process.fixation(budget).unwrap();
            let all = (0..=process.size).map(|mutants| fixation.probability(mutants, budget).unwrap()).collect_vec();
            assert!(moran::check::holds(&process, &all), "{process:?}");
            assert_eq!(fixation.reversed().probability(1, budget).unwrap(), Rational::ONE - &all[process.size - 1]);
            assert!(fixation.outline().iter().zip(&all).all(|(drawn, exact)| (drawn - exact.to_f64()).abs() < 1e-9));
        }
        let weak = Moran { intensity: fraction(1, 1_000_000), ..process };
        let lead = weak.fixation(budget).unwrap().probability(1, budget).unwrap() - fraction(1, weak.size as i64);
        assert!(!(lead * weak.weak_advantage()).is_negative(), "{weak:?}");
    }
}
