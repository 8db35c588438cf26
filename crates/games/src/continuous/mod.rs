//! Games in which some player picks a number from an interval.

mod analyses;
mod model;

pub use analyses::Analyses;
pub use model::{Choice, Continuous, Domain};
