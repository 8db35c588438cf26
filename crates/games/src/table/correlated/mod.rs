//! Correlated equilibria: distributions on cells under which nobody gains by disobeying a mediator's private advice.

mod analyses;
pub mod check;
mod obedience;
mod optimum;
mod program;
mod report;

pub use obedience::{Concept, Deviation};
pub use optimum::{Extremes, Goal, Optimum};
pub use report::{Correlated, CorrelatedDistributions};
