//! Figures: exact data from the solvers, laid out as plain geometry.

pub mod envelope;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Envelope(envelope::EnvelopeFigure),
}
