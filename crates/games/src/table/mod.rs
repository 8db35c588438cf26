//! Games in which the players choose at the same time, given as a table of payoffs.

mod analyses;
pub mod bargaining;
pub mod bimatrix;
pub mod build;
pub mod cases;
pub mod classification;
pub mod coalitions;
pub mod correlated;
pub mod dominance;
pub mod elimination;
pub mod evolution;
pub mod feasible;
pub mod formulas;
pub mod learning;
pub mod many_players;
pub mod minmax;
mod model;
pub mod nature;
pub mod pareto;
pub mod rationalizable;
pub mod regret;
pub mod repeated;
pub(crate) mod report;
pub mod responses;
pub mod weights;
pub mod witness;
pub mod zero_sum;

pub use analyses::Analyses;
pub use formulas::Formulas;
pub use model::{Alive, Payoffs, Table, default_label, default_player};
