//! The crate's tests, as one program.

mod auction;
mod bayesian;
mod budgets;
mod coalitional;
mod continuous;
mod exercises;
mod impartial;
mod lecture;
mod papers;
mod plot;
mod positional;
mod priors;
mod support;
mod table;
mod tree;
