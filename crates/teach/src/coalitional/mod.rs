//! Coalitional games: the core, the Shapley value, the nucleolus, voting power and the sharing of costs.

pub(crate) mod answer;
mod bankruptcy;
mod bird;
mod cases;
mod core;
mod exercises;
mod family;
pub mod figure;
pub(crate) mod generator;
mod least_core;
mod nucleolus;
mod objections;
mod pictures;
mod properties;
mod shapley;
mod shares;
pub(crate) mod statement;
mod voting;
pub(crate) mod words;
mod working;

pub use working::METHODS;
