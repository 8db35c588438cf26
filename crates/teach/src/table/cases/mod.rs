//! Teaching with a table whose payoffs have parameters.

mod cell_exercise;
mod conditions;
mod derivation;
pub mod exercises;
mod formula_exercise;
pub mod generator;
mod graphs;
mod indifference;
mod listing;
mod mixing;
mod regions;
mod sections;
mod subject;
pub mod summary;
mod thresholds;

pub use sections::{ALL, CASES, CONDITIONS, WORKING, explain, prepare};
