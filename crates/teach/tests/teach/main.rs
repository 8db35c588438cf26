//! The crate's tests, as one program.

mod budgets;
mod exercises;
mod lecture;
mod papers;
mod positional;
mod support;
mod table;
mod tree;
