//! What best play leads to.

use serde::{Deserialize, Serialize};

use super::{Ending, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Value {
    pub winner: Winner,
    /// Only in discrepancy games.
    pub discrepancy: Option<usize>,
}

impl From<&Ending> for Value {
    fn from(ending: &Ending) -> Self {
        Self { winner: ending.winner, discrepancy: ending.discrepancy }
    }
}

impl From<Winner> for Value {
    fn from(winner: Winner) -> Self {
        Self { winner, discrepancy: None }
    }
}
