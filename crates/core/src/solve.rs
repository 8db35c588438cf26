//! Running the analyses that apply to a game.

use std::fmt;

use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted, Stopped};
use crate::game::Form;
use crate::matrix::Matrix;
use crate::strategic::{bimatrix, pareto, replies};
use crate::table::Table;
use crate::zero_sum::bounds::WorstCases;
use crate::zero_sum::optimal_set::OptimalSet;
use crate::zero_sum::simplex::{self, OptimalPair};
use crate::{Analysis, Bounds, Dominance, Equilibrium, Game, Listing, Rational, Report, Skipped, Solution, dominance};

/// Which analyses [`solve_with`] runs, and when it stops.
///
/// ```
/// use maximin_core::{Analysis, SolveOptions, read, solve_with};
/// use std::time::{Duration, Instant};
///
/// let game = read("1 1; 1 0")?;
/// let start = Instant::now();
/// let late = || start.elapsed() > Duration::from_secs(60);
/// let report = solve_with(&game, &SolveOptions::default().only([Analysis::Bounds]).interrupt(&late));
/// assert_eq!(report.bounds.unwrap().saddle_points, [[0, 0], [0, 1]]);
/// assert!(report.solution.is_none());
/// # Ok::<(), maximin_core::ReadError>(())
/// ```
#[derive(Clone, Default)]
pub struct SolveOptions<'a> {
    only: Option<Vec<Analysis>>,
    interrupt: Option<&'a dyn Fn() -> bool>,
}

impl<'a> SolveOptions<'a> {
    /// Runs just these analyses, with no limit on their work.
    #[must_use]
    pub fn only(self, analyses: impl IntoIterator<Item = Analysis>) -> Self {
        Self { only: Some(analyses.into_iter().collect()), ..self }
    }

    /// Asks `stop` often. Once it returns true, what is not done is listed in [`Report::unfinished`].
    #[must_use]
    pub fn interrupt(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { interrupt: Some(stop), ..self }
    }
}

impl fmt::Debug for SolveOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolveOptions").field("only", &self.only).finish_non_exhaustive()
    }
}

/// Runs every analysis that applies to `game`. One that exceeds its budget of work is listed in [`Report::skipped`].
pub fn solve(game: &Game) -> Report {
    solve_with(game, &SolveOptions::default())
}

/// Like [`solve`], with a choice of analyses and a way to stop.
pub fn solve_with(game: &Game, options: &SolveOptions) -> Report {
    let only = options.only.as_deref();
    let allowance =
        Allowance { unlimited: only.unwrap_or_default(), interrupt: options.interrupt.unwrap_or(&|| false) };
    let mut report = Report::default();
    analyse(game, only.unwrap_or(Analysis::ALL), allowance, &mut |analysis, found| {
        record(&mut report, analysis, found)
    });
    report
}

/// The result of one analysis.
pub enum Finding {
    Game(Listing),
    Bounds(Bounds),
    Solution(Solution),
    OptimalStrategies([Vec<Vec<Rational>>; 2]),
    Dominance(Dominance),
    PureEquilibria(Vec<Vec<usize>>),
    ParetoOptimal(Vec<Vec<usize>>),
    Equilibria(Vec<Equilibrium>),
}

/// Those of `wanted` that apply to `game`, cheapest first.
pub fn applicable(game: &Game, wanted: &[Analysis]) -> Vec<Analysis> {
    let Form::Table(table) = &game.form else { return Vec::new() };
    let constant_sum = table.constant_sum().is_some();
    let applies = |analysis: &Analysis| match analysis {
        Analysis::Bounds | Analysis::Solution | Analysis::OptimalStrategies => constant_sum,
        Analysis::Equilibria => table.players.len() == 2,
        _ => true,
    };
    Analysis::ALL.iter().copied().filter(|analysis| wanted.contains(analysis)).filter(applies).collect()
}

/// Runs those of `wanted` that apply, cheapest first, and hands over each result as soon as it is known.
pub fn analyse(
    game: &Game,
    wanted: &[Analysis],
    allowance: Allowance,
    emit: &mut dyn FnMut(Analysis, Budgeted<Finding>),
) {
    let Form::Table(table) = &game.form else { return };
    let gains = table.constant_sum().map(|(gains, _)| gains);
    let mut solved = None;
    let mut pair = |gains: &Matrix| {
        solved.get_or_insert_with(|| simplex::solve(gains, &mut allowance.budget(Analysis::Solution))).clone()
    };
    for &analysis in Analysis::ALL.iter().filter(|analysis| wanted.contains(analysis)) {
        let budget = &mut allowance.budget(analysis);
        let found = match (analysis, &gains) {
            (Analysis::Game, _) => listing(table, budget).map(Finding::Game),
            (Analysis::Dominance, _) => dominance::survivors(table, budget).map(Finding::Dominance),
            (Analysis::PureEquilibria, _) => pure_equilibria(table, budget).map(Finding::PureEquilibria),
            (Analysis::ParetoOptimal, _) => pareto_optimal(table, budget).map(Finding::ParetoOptimal),
            (Analysis::Equilibria, None) if table.players.len() == 2 => {
                bimatrix::equilibria(table, budget).map(Finding::Equilibria)
            }
            (_, None) => continue,
            (Analysis::Equilibria, Some(gains)) => pair(gains)
                .and_then(|pair| bimatrix::of_constant_sum(table, gains, &pair, budget))
                .map(Finding::Equilibria),
            (Analysis::Bounds, Some(gains)) => bounds(gains, budget).map(Finding::Bounds),
            (Analysis::Solution, Some(gains)) => {
                pair(gains).map(|pair| Finding::Solution(Solution { value: pair.value, strategies: Some(pair.mixes) }))
            }
            (Analysis::OptimalStrategies, Some(gains)) => {
                pair(gains).and_then(|pair| optimal_strategies(gains, &pair, budget)).map(Finding::OptimalStrategies)
            }
        };
        emit(analysis, found);
    }
}

pub fn record(report: &mut Report, analysis: Analysis, found: Budgeted<Finding>) {
    match found {
        Ok(Finding::Game(listing)) => report.game = Some(listing),
        Ok(Finding::Bounds(bounds)) => report.bounds = Some(bounds),
        Ok(Finding::Solution(solution)) => report.solution = Some(solution),
        Ok(Finding::OptimalStrategies(points)) => report.optimal_strategies = Some(points),
        Ok(Finding::Dominance(survivors)) => report.dominance = Some(survivors),
        Ok(Finding::PureEquilibria(profiles)) => report.pure_equilibria = Some(profiles),
        Ok(Finding::ParetoOptimal(profiles)) => report.pareto_optimal = Some(profiles),
        Ok(Finding::Equilibria(equilibria)) => report.equilibria = Some(equilibria),
        Err(Stopped::OutOfWork) => report.skipped.push(Skipped { analysis, reason: too_large(analysis) }),
        Err(Stopped::Interrupted) => report.unfinished.push(analysis),
    }
}

/// Why an analysis was skipped, and how to ask for it.
pub fn too_large(analysis: Analysis) -> String {
    format!("{analysis} takes more than its default budget of work on this game. Ask for it with --only {analysis}.")
}

fn listing(table: &Table, budget: &mut Budget) -> Budgeted<Listing> {
    let payoffs = (0..table.profile_count()).map(|profile| {
        budget.spend(50 * table.players.len())?;
        Ok(table.payoffs_at(profile))
    });
    Ok(Listing { payoffs: payoffs.collect::<Budgeted<_>>()?, strategies: table.strategies.clone() })
}

fn pure_equilibria(table: &Table, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    spelled_out(table, &replies::pure_equilibria(table, &replies::marks(table, budget)?), budget)
}

fn pareto_optimal(table: &Table, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    spelled_out(table, &pareto::optimal(&pareto::improvements(table, budget)?), budget)
}

fn spelled_out(table: &Table, profiles: &[usize], budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    profiles.iter().map(|&profile| budget.spend(40 * table.players.len()).map(|()| table.choices(profile))).collect()
}

fn bounds(gains: &Matrix, budget: &mut Budget) -> Budgeted<Bounds> {
    budget.spend(gains.entries().len())?;
    Ok(WorstCases::of(gains).bounds())
}

fn optimal_strategies(gains: &Matrix, pair: &OptimalPair, budget: &mut Budget) -> Budgeted<[Vec<Vec<Rational>>; 2]> {
    let [rows, columns] = OptimalSet::both(gains, pair, budget)?;
    Ok([rows.extreme_points(budget)?, columns.extreme_points(budget)?])
}
