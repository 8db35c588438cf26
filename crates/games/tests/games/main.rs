//! The crate's tests, as one program.

mod auction;
mod bayesian;
mod budgets;
mod coalitional;
mod continuous;
mod impartial;
mod linear_programming;
mod positional;
mod priors;
mod support;
mod table;
mod tree;
