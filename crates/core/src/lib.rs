//! Exact solvers for game theory.
//!
//! [`read`] turns text into a [`Game`], and [`solve`] gives a [`Report`] whose numbers are exact [`Rational`]s.
//!
//! ```
//! let game = maximin_core::read("2 3 11; 7 5 2")?;
//! let solution = maximin_core::solve(&game).solution.expect("the game is zero-sum");
//! assert_eq!(solution.value.to_string(), "49/11");
//! let [row, _column] = solution.strategies.expect("the game is a table");
//! assert_eq!(row, ["3/11".parse()?, "8/11".parse()?]);
//! # Ok::<(), maximin_core::ReadError>(())
//! ```
//!
//! [`solve_with`] picks the analyses and can be interrupted. A report serialises to the JSON of `maximin solve --json`.

mod analysis;
mod budget;
mod dominance;
mod explain;
mod figure;
mod game;
mod generate;
mod glossary;
mod handout;
mod job;
mod limits;
mod link;
mod lp;
mod matrix;
mod mix;
mod nature;
mod notation;
mod positional;
mod practice;
mod rational;
mod render;
mod report;
mod solve;
mod sorting;
mod strategic;
mod table;
mod tree;
mod zero_sum;

pub use analysis::Analysis;
pub use game::Game;
pub use notation::{Comma, ReadError, ReadOptions, Reading, read, read_with};
pub use rational::Rational;
pub use report::{
    Bounds, Dominance, Equilibrium, Listing, Outcome, Report, Skipped, Solution, SubgamePerfect, TreeStructure,
};
pub use solve::{SolveOptions, solve, solve_with};

/// What Maximin's own page and program need. Unstable: anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module {  pub use crate::$module::*; })* };
    }
    expose!(
        analysis, budget, dominance, explain, figure, game, generate, glossary, handout, job, limits, link, lp, matrix,
        mix, nature, notation, positional, practice, rational, render, solve, strategic, table, tree, zero_sum
    );
}
