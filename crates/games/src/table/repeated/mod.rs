//! A table that is played again and again.

pub mod machines;
