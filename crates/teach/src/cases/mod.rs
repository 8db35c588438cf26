//! What the lessons on parameters share, whatever the family.

pub mod condition;
pub mod graph;
mod varied;

pub use varied::{Varied, assumptions, held, values};
