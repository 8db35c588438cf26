//! Exercises: the questions that a game can be set as, their hints and answers, and the marking of an attempt.

mod examiner;
mod panel;
mod paper;
mod question;
pub(crate) mod typed;

pub use examiner::{Examiner, Grade, Key, Marking};
pub(crate) use panel::Panel;
pub use paper::{Paper, mark};
pub use question::{Attempt, Decision, Input, Question, Topic};
