//! Positional games: a board, a family of winning sets, and a rule.

mod analyses;
pub mod best_play;
mod board;
pub mod census;
pub mod colouring;
pub mod computer;
mod construction;
pub mod game_tree;
mod goal;
pub mod isomorphism;
pub mod move_values;
mod network;
pub mod proofs;
pub(crate) mod report;
pub mod rule_table;
mod rules;
mod search;
mod sets;
pub mod shortcut;
mod state;
pub mod strategy;
mod tally;
pub mod threats;
mod value;
pub mod verdict;

pub use analyses::{Analyses, MoveValues};
pub use board::{Board, Shape, column_name};
pub use construction::{BoardError, BoardSize};
pub use goal::{Goal, Graph};
pub use rules::{Rules, Side, Winner};
pub use search::Solver;
pub use state::{Ending, IllegalMove, Move, Positional, State};
pub use value::Value;

/// An element's number on its board.
pub type Element = usize;
