//! Strategies of a repeated table as text: a line for each state, with its action and its rules.
//!
//! ```text
//! calm: play Quiet, if the other plays Confess go to angry
//! angry: play Confess, if the other plays Quiet go to calm
//! ```

mod read;
mod words;
mod write;

pub use read::read;
pub use write::write;
