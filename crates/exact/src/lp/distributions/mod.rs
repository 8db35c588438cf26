//! Probability distributions under linear conditions: the best for an objective, and their shadow on a plane.

mod program;
mod shadow;
mod sweep;

pub use program::Distributions;
pub use shadow::Shadow;
