//! Running the analyses that apply to a game.

use std::fmt;

use maximin_games::analysis::Allowance;
use maximin_games::report::Report;
use maximin_games::{Analyses, Analysis, Game};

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
    Analyses::of(game, allowance).report(only.unwrap_or(Analysis::ALL))
}
