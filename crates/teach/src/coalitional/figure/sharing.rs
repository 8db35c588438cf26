//! Any of the family's figures.

use maximin_document::GamePart;
use maximin_document::scene::{Rect, Scene};
use serde::{Deserialize, Serialize};

use super::bars::Bars;
use super::imputations::Imputations;
use super::towns::Towns;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sharing {
    Imputations(Imputations),
    Bars(Bars),
    Towns(Towns),
}

impl Sharing {
    pub fn scene(&self, width: f64, height: f64, lit: &[GamePart]) -> Scene {
        let whole = Rect::sized(width, height);
        match self {
            Self::Imputations(figure) => figure.scene(&whole, lit),
            Self::Bars(figure) => figure.scene(&whole, lit),
            Self::Towns(figure) => figure.scene(&whole, lit),
        }
    }

    pub fn description(&self) -> String {
        match self {
            Self::Imputations(figure) => figure.description(),
            Self::Bars(figure) => figure.description(),
            Self::Towns(figure) => figure.description(),
        }
    }
}
