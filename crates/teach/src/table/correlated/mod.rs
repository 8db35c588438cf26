//! Correlated equilibria: the range of their payoffs, the obedience inequalities, and the reader's own distribution.

mod exercises;
mod figure;
pub mod generator;
mod inequalities;
mod optima;
mod topic;
mod trial;
mod words;

pub use exercises::Mediation;
pub use figure::{known_equilibria, mark_equilibria};
pub use topic::{TOPIC, offer};
