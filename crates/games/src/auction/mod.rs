//! Sealed-bid auctions.

mod analyses;
mod model;
mod reduction;

pub use analyses::Analyses;
pub use model::{Auction, Distribution, Rule, Ties, Values};
pub use reduction::MOST_PAYOFFS;
