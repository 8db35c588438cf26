//! Awkward games: a budget counts the length of numbers and the memory, and easy games stay cheap.

use maximin_core::{Analysis, Rational, read, solve};
use maximin_exact::{Budget, Budgeted, Matrix, Stopped, dot};
use maximin_games::analysis::Allowance;
use maximin_games::table::dominance::{Strength, Test, compare};
use maximin_games::table::elimination::dominated;

use maximin_games::table::zero_sum::simplex;
use maximin_games::table::{Analyses, Payoffs, Table, bimatrix, pareto};
use maximin_games::tree::backward_induction::PureProfile;
use maximin_games::tree::structure::Structure;
use maximin_games::tree::subgame_perfect::SubgamePerfectEquilibria;
use maximin_games::tree::{Tree, sequence_form};

use crate::support::long;
use crate::support::trees::tree;

fn work<T>(task: impl FnOnce(&mut Budget) -> Budgeted<T>) -> u64 {
    let mut budget = Budget::unlimited();
    task(&mut budget).unwrap();
    u64::MAX - budget.left()
}

fn runs_out<T>(work: u64, task: impl FnOnce(&mut Budget) -> Budgeted<T>) -> bool {
    task(&mut Budget::of(work)).err() == Some(Stopped::OutOfWork)
}

#[test]
fn the_same_solver_pays_more_for_longer_numbers() {
    let solvers: [fn(usize) -> u64; 4] = [
        |digits| work(|budget| simplex::solve(&long::matrix(2, 20, digits), budget)),
        |digits| work(|budget| bimatrix::equilibria(&long::table(&[5, 5], digits), budget)),
        |digits| work(|budget| pareto::improvements(&long::table(&[2; 5], digits), budget)),
        |digits| work(|budget| PureProfile::of(&tree(&long::lottery(30, digits)), &[0], budget)),
    ];
    for (at, cost) in solvers.iter().enumerate() {
        assert!(cost(200) > 20 * cost(1), "solver {at}");
    }
}

#[test]
fn a_budget_pays_only_for_its_own_arithmetic() {
    let table = Table::zero_sum(long::matrix(3, 3, 100));
    let own = work(|budget| simplex::solve(table.numbers(), budget));
    let earlier: Rational = long::matrix(1, 20, 300).entries().iter().sum();
    assert!(earlier.is_positive());
    assert_eq!(work(|budget| simplex::solve(table.numbers(), budget)), own);
    let analyses = Analyses::of(&table, Allowance::default());
    assert_eq!(work(|budget| analyses.optimal_pair().and_then(|_| budget.spend(1))), 1);
}

#[test]
fn a_narrow_game_of_long_fractions_takes_work_in_proportion_to_its_length() {
    for (length, digits, per_line) in [(2000, 9, 10_000), (300, 1000, 500_000)] {
        let wide = long::matrix(2, length, digits);
        let [solved, swapped] = [&wide, &wide.swapped()]
            .map(|gains| simplex::solve(gains, &mut Budget::of(per_line * length as u64)).unwrap());
        assert_eq!(solved.value, -swapped.value);
        assert_eq!(dot(wide.row(0), &solved.mixes[1]), solved.value);
    }
    for shape in [[2, 5000], [5000, 2]] {
        assert_eq!(bimatrix::equilibria(&long::table(&shape, 9), &mut Budget::of(50_000_000)).unwrap().len() % 2, 1);
    }
}

#[test]
fn among_many_strategies_just_the_dominated_ones_get_a_witness() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let own = Matrix::from_fn(100, 3, |_, _| random.i64(0..5).into());
        let payoffs =
            Matrix::from_fn(300, 2, |at, player| if player == 0 { own.entries()[at].clone() } else { 0.into() });
        let table = Table::unnamed(&[100, 3], Payoffs::General(payoffs));
        for (test, strength) in [(Test::StrictByPure, Strength::Strict), (Test::WeakByPure, Strength::Weak)] {
            let beats =
                |rival, row| [Some(Strength::Strict), Some(strength)].contains(&compare(own.row(rival), own.row(row)));
            let found = dominated(&table, &table.everything(), &[test], &mut Budget::unlimited()).unwrap();
            let expected = (0..100).filter(|&row| (0..100).any(|rival| beats(rival, row)));
            assert!(found.iter().map(|one| one.strategy).eq(expected), "seed {seed}");
            assert!(found.iter().all(|one| beats(one.witness[0].0, one.strategy)), "seed {seed}");
        }
    }
}

#[test]
fn one_long_payoff_is_not_added_to_a_whole_table_unpaid() {
    let least = -long::fractions(1000)();
    let gains = Matrix::from_fn(60, 60, |row, column| if row + column == 0 { least.clone() } else { Rational::ONE });
    assert!(runs_out(1_000_000, |budget| simplex::ColumnProgram::new(&gains, budget)));
}

#[test]
fn growing_expectations_stop_every_walk_of_a_tree() {
    let count = |tree: &Tree, budget: &mut Budget| SubgamePerfectEquilibria::of(tree, &Structure::of(tree), budget);
    let (chain, lottery) = (tree(&long::chance_chain(1000)), tree(&long::lottery(1000, 9)));
    assert!(runs_out(5_000_000, |budget| sequence_form::solve(
        &chain,
        &Structure::of(&chain),
        &Rational::ZERO,
        budget
    )));
    for tree in [chain, lottery] {
        assert!(runs_out(5_000_000, |budget| count(&tree, budget)));
        assert!(runs_out(5_000_000, |budget| PureProfile::of(&tree, &vec![0; tree.sets().len()], budget)));
    }
}

#[test]
fn a_long_row_of_ties_keeps_its_cheap_results_and_skips_the_huge_lists() {
    let report = solve(&read(&"(0,0) ".repeat(5000)).unwrap());
    assert_eq!(report.pure_equilibria.unwrap().len(), 5000);
    let skipped: Vec<Analysis> = report.skipped.iter().map(|skipped| skipped.analysis).collect();
    assert_eq!(skipped, [Analysis::OptimalStrategies, Analysis::Equilibria, Analysis::Correlated]);
}

#[test]
fn printing_is_paid_for_by_length() {
    let [short, long] = [5, 1000].map(|digits| long::matrix(10, 10, digits));
    assert!(!runs_out(100_000, |budget| budget.spend_on_printing(short.entries())));
    assert!(runs_out(100_000, |budget| budget.spend_on_printing(long.entries())));
}
