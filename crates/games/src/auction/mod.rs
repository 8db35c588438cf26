//! Sealed-bid auctions.
//!
//! On a grid of bids, the `sweep` finds the equilibria in bids that survive `dominance`, and two bidders without one get
//! a `mixed` one. `uniform` values have a formula. Only the `reduction` ever writes out a table.

mod analyses;
mod chances;
pub mod check;
mod crowd;
mod dominance;
mod equilibrium;
mod mixed;
mod model;
mod reduction;
pub(crate) mod report;
mod solution;
mod sweep;
pub mod truthful;
pub mod uniform;
pub mod uniform_check;

pub use analyses::Analyses;
pub use crowd::RevenueClass;
pub use equilibrium::{BidOutcome, BidSets, Bidding, Equilibrium, MixedBid};
pub use model::{Auction, Distribution, Rule, Ties, Values};
pub use reduction::MOST_PAYOFFS;
pub use solution::{GridSolution, MOST_LISTED};
