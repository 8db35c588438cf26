//! A coalitional game as a parameter varies: where its core is empty, and its Shapley value as a formula.

mod core;
mod functions;
mod solve;

pub use self::core::Evidence;
pub use solve::{CoreCondition, InLetters, ParameterCases};
