//! Teaching with a game whose prior or payoffs have parameters.

mod derivation;
mod edge;
pub mod exercises;
mod graphs;
mod listing;
mod responses;
mod sections;
mod subject;

pub use sections::{explain, prepare};
