//! The working of an auction on a grid of bids.

pub mod answer;
pub mod check;
pub mod crowd;
pub mod dominated;
pub mod plots;
pub mod revenue;
