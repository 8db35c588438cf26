//! Exact solvers for game theory.

mod analysis;
mod budget;
mod dominance;
mod explain;
mod figure;
mod game;
mod limits;
mod link;
mod lp;
mod matrix;
mod mix;
mod notation;
mod rational;
mod report;
mod table;
mod zero_sum;

pub use analysis::Analysis;
pub use game::Game;
pub use notation::{Comma, ReadError, ReadOptions, Reading, read, read_with};
pub use rational::Rational;
pub use report::{Bounds, Dominance, Listing, Report, Skipped, Solution};

/// What Maximin's own page and program need. Unstable: anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(analysis, budget, dominance, explain, figure, game, limits, link, lp, matrix, mix, notation, rational, table, zero_sum);
}
