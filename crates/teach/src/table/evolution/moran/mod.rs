//! The Moran process: the chance that mutants take over a population of fixed size.

pub mod exercises;
mod section;
mod working;

pub use section::{TOPIC, offer};
