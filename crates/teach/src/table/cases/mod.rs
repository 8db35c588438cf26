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
mod summary;
mod thresholds;

pub use sections::{ALL, CONDITIONS, WORKING, explain, prepare};
