//! The jobs on positional games.

use serde::{Deserialize, Serialize};

pub use crate::positional::Value;
pub use crate::positional::proofs::Overlay;
use crate::positional::{Move, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerMove {
    /// The rest of the mover's turn, or Client's pick as one round.
    pub moves: Vec<Move>,
    /// Waiter's offer, when that was asked for.
    pub offer: Vec<Position>,
    pub html: String,
}
