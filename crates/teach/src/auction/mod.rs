//! Sealed-bid auctions, on a `grid` of bids or with `uniform` values.

mod drawing;
mod exercises;
mod family;
pub(crate) mod generator;
mod grid;
mod statement;
mod truthful;
mod uniform;
mod words;
mod working;

pub use working::METHODS;
