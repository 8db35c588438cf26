//! Strategic games of any number of players.

pub mod bimatrix;
pub mod elimination;
pub mod kind;
pub mod pareto;
pub mod regret;
pub mod replies;

pub use replies::best_responses;
