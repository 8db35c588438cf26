//! A table that is played again and again.

pub mod machines;
mod endless;
pub(crate) mod exercises;
mod finite;
mod folk;
pub(crate) mod generator;
mod opening;
mod stage;
pub(crate) mod topics;
