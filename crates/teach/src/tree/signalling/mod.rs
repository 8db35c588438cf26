//! Signalling games: their answer, their working candidate by candidate, and their exercises.

mod argument;
mod beliefs;
mod candidates;
mod examiner;
mod exercises;
pub(crate) mod generator;
mod hints;
mod indifference;
mod intuitive;
mod mixing;
mod ranges;
mod responses;
mod sections;
mod subject;
mod summary;

pub use examiner::WithSignalling;
pub use sections::{answer, cases, explain};
