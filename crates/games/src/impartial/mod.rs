//! Impartial games: both players have the same moves, and play ends when there is none.

mod analyses;
mod chomp;
pub mod code;
mod graph;
mod model;
mod position;
pub mod report;
mod rules;
mod search;
pub mod sequence;
mod solver;
pub mod wythoff;

pub use analyses::Analyses;
pub use chomp::can_steal;
pub use code::Code;
pub use graph::Graph;
pub use model::{Impartial, Move};
pub use position::{Position, Size};
pub use rules::Rules;
pub use solver::Method;
