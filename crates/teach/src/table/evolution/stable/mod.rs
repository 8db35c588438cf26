//! Evolutionarily stable strategies.

mod candidates;
mod cases;
mod exercises;
pub(crate) mod generator;
mod population;
mod proof;
mod topic;
mod trial;

pub use exercises::Questions;
pub use topic::{TOPIC, offer};
