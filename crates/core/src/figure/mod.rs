//! Figures: exact data from the solvers, laid out as plain geometry.

pub mod axis;
pub mod best_response;
pub mod board;
pub mod envelope;
pub mod labels;
pub mod payoff_plane;
pub mod rounds;
pub mod scene;
pub mod tree;

use serde::{Deserialize, Serialize};

use crate::explain::document::Spot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Envelope(envelope::EnvelopeFigure),
    BestResponse(best_response::BestResponseFigure),
    PayoffPlane(payoff_plane::PayoffPlane),
}

impl Figure {
    /// More layers than any figure has.
    pub const ALL_LAYERS: usize = 1 << 20;

    /// What the figure shows, for a reader who cannot see it.
    pub fn description(&self) -> String {
        match self {
            Self::Envelope(figure) => figure.description(),
            Self::BestResponse(figure) => figure.description(),
            Self::PayoffPlane(figure) => figure.description(),
        }
    }

    /// The first `layers` of a figure that has layers, and otherwise all of it.
    pub fn partial_scene(&self, width: f64, height: f64, layers: usize) -> scene::Scene {
        let Self::Envelope(figure) = self else { return self.scene(width, height, &[]) };
        figure
            .scene(&figure.frame(width, height), &envelope::Attention { revealed: Some(layers), ..Default::default() })
    }

    pub fn scene(&self, width: f64, height: f64, lit: &[Spot]) -> scene::Scene {
        match self {
            Self::Envelope(figure) => figure.scene(&figure.frame(width, height), &envelope::Attention::default()),
            Self::BestResponse(figure) => figure.scene(width, height),
            Self::PayoffPlane(figure) => figure.scene(width, height, lit),
        }
    }
}
