//! Strategic games of any number of players.

pub mod pareto;
pub mod replies;

pub use replies::best_responses;
