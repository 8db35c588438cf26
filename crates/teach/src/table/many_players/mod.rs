//! The mixed equilibria of three or more players.

mod answer;
pub(crate) mod exercises;
pub(crate) mod generator;
mod indifference;
mod list;
mod listing;
mod phrases;
mod pictures;
mod sections;
mod symmetric;

pub(super) use sections::{lead, working};
