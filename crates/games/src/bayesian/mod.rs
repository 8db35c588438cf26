//! Games of incomplete information: chance draws a state, each player learns only their own type, and all choose at once.

mod analyses;
pub mod cases;
pub mod check;
pub mod correspondence;
pub mod dominance;
pub mod expanded;
mod harsanyi;
pub mod indifference;
pub mod mixed;
mod model;
pub mod payoffs;
pub(crate) mod report;
pub mod search;
mod weighted;

pub use analyses::Analyses;
pub use model::{Bayesian, Behaviour, Plan, Profile, State};
pub use weighted::Weighted;
