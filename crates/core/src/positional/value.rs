//! What best play leads to.

use serde::{Deserialize, Serialize};

use super::Winner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Value {
    pub winner: Winner,
    /// Only in discrepancy games.
    pub discrepancy: Option<usize>,
}
