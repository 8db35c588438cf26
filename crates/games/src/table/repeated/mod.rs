//! A table that is played again and again.

pub mod check;
pub mod finite;
pub mod folk;
pub mod grim;
mod letters;
pub mod machines;
pub(crate) mod report;
pub mod stage;
