//! A table that is played again and again.

mod endless;
pub(crate) mod exercises;
mod finite;
mod folk;
pub(crate) mod generator;
pub mod machines;
mod opening;
mod stage;
pub(crate) mod topics;
