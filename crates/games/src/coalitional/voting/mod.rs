//! Weighted voting. Its results are found from the weights, so that a thousand voters need no list of coalitions.

mod model;
pub(super) mod swings;
pub(super) mod traits;
pub(super) mod winning;

pub use model::Voting;
pub(super) use model::WholeVote;
