//! The working of an auction with values that are uniform on an interval.

pub mod answer;
pub mod check;
pub mod derivation;
pub mod lesson;
pub mod plots;
pub mod revenue;
