//! The equilibria of a table at every value of its parameters.

mod analyses;
mod by_cases;
pub mod check;
pub mod conditions;
mod equilibrium;
mod mixed;
pub(crate) mod pieces;
mod pruning;
mod pure;
pub(crate) mod report;
mod solution;
mod vertices;

pub(crate) use analyses::{STABLE_CASES, STAYS_SYMMETRIC};
pub use by_cases::ByCases;
pub use equilibrium::Equilibrium;
pub use pieces::Piece;
pub use pure::best_responses;
pub use solution::Solution;
pub(crate) use vertices::cleared;
