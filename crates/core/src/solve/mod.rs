//! Running the analyses that apply to a game.

pub mod positional;
mod table;
mod tree;

use std::fmt;

use crate::analysis::Allowance;
use crate::budget::{Budgeted, Stopped};
use crate::game::Form;
use crate::{Analysis, Bounds, Dominance, Equilibrium, Game, Listing, Rational, Report, Skipped, Solution};
use crate::{Outcome, SubgamePerfect, TreeStructure};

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
    Structure(TreeStructure),
    SubgamePerfect(SubgamePerfect),
    Outcome(Outcome),
    Moves(Vec<(String, Outcome)>),
    /// No budget would be enough, for this reason.
    PastLimit(String),
}

/// Takes each result as soon as it is known.
pub type Emit<'a> = &'a mut dyn FnMut(Analysis, Budgeted<Finding>);

/// Those of `wanted` that apply to `game`, cheapest first.
pub fn applicable(game: &Game, wanted: &[Analysis]) -> Vec<Analysis> {
    let possible = match &game.form {
        Form::Table(table) => table::applicable(table),
        Form::Tree(tree) => tree::applicable(tree, &crate::tree::structure::Structure::of(tree)),
        Form::Positional(game) => positional::applicable(game),
    };
    Analysis::ALL.iter().copied().filter(|analysis| wanted.contains(analysis) && possible.contains(analysis)).collect()
}

/// Runs those of `wanted` that apply, cheapest first.
pub fn analyse(game: &Game, wanted: &[Analysis], allowance: Allowance, emit: Emit) {
    match &game.form {
        Form::Table(table) => table::analyse(table, wanted, allowance, emit),
        Form::Tree(tree) => tree::analyse(tree, wanted, allowance, emit),
        Form::Positional(game) => positional::analyse(game, wanted, allowance, emit),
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
        Ok(Finding::Structure(structure)) => report.structure = Some(structure),
        Ok(Finding::SubgamePerfect(perfect)) => report.subgame_perfect = Some(perfect),
        Ok(Finding::Outcome(outcome)) => report.outcome = Some(outcome),
        Ok(Finding::Moves(moves)) => report.moves = Some(moves),
        Ok(Finding::PastLimit(reason)) => report.skipped.push(Skipped { analysis, reason }),
        Err(Stopped::OutOfWork) => report.skipped.push(Skipped { analysis, reason: too_large(analysis) }),
        Err(Stopped::Interrupted) => report.unfinished.push(analysis),
    }
}

/// Why an analysis was skipped, and how to ask for it.
pub fn too_large(analysis: Analysis) -> String {
    format!("{analysis} takes more than its default budget of work on this game. Ask for it with --only {analysis}.")
}
