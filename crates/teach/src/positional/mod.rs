//! Who wins a positional game, and why.

mod answer;
mod census;
mod disguise;
mod exercises;
mod family;
pub mod figure;
pub mod game_tree;
pub(crate) mod generator;
mod lecture;
pub mod marks;
mod move_exercises;
pub mod moves;
mod overlay;
pub mod proofs;
pub mod rule_table;
mod rules;
mod shortcut;
mod statement;
pub mod status;
pub mod strategy;
mod words;
mod working;

pub use overlay::Overlay;
pub(crate) use working::METHODS;
pub use working::{SEARCHED, STRATEGY_ID};
