//! A tree with parameters: backward induction by cases, and the exercises on it.

mod conditions;
mod exercise;
pub mod generator;
mod sections;
mod steps;
mod subject;
mod summary;

pub use exercise::Choice;
pub use sections::{CONDITIONS, WORKING, explain, prepare, stated_values};
