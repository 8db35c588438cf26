//! Strategies of a repeated table as machines: a pair of them, and a tournament.

mod arrows;
mod choices;
mod deviations;
pub mod diagram;
pub mod exercises;
mod gains;
pub mod generator;
mod opening;
pub mod pair;
pub mod tournament;
mod wording;
