//! Figures: exact data from the solvers, laid out as plain geometry.

pub mod axis;
pub mod envelope;
pub mod labels;
pub mod rounds;
pub mod scene;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Envelope(envelope::EnvelopeFigure),
}

impl Figure {
    /// What the figure shows, for a reader who cannot see it.
    pub fn description(&self) -> String {
        match self {
            Self::Envelope(figure) => figure.description(),
        }
    }
}
