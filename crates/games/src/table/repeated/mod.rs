//! A table that is played again and again.

pub mod machines;
pub mod check;
pub mod finite;
pub mod folk;
pub mod grim;
mod letters;
pub(crate) mod report;
pub mod stage;
