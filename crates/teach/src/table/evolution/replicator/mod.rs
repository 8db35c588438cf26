//! The replicator dynamics: the equation, its rest points and their stability, and its paths.

mod answer;
mod continua;
mod equation;
pub mod exercises;
mod field;
pub mod generator;
mod paths;
mod portrait;
mod section;
mod stability;
mod subject;

pub use section::{TOPIC, offer};
