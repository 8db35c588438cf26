//! What a plot holds.

use maximin_document::GamePart;
use maximin_document::scene::Ink;
use maximin_exact::Rational;
use serde::{Deserialize, Serialize};

use super::outline::{self, Pair};
use super::piece::Piece;
use super::scale::Scale;
use crate::settings::Setting;

/// Whatever lies outside the axes is clipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// What it shows, for a reader who cannot see it.
    pub description: String,
    pub layout: Layout,
    pub x: Scale,
    pub y: Scale,
    pub regions: Vec<Region>,
    pub curves: Vec<Curve>,
    pub dots: Vec<Dot>,
    pub thresholds: Vec<Guide>,
    /// The present value of the quantity on the horizontal axis.
    pub present: Option<Guide>,
    /// Which curves are best responses, if the reader may follow them from a point.
    pub responses: Option<Responses>,
    pub handle: Option<Handle>,
}

impl Plot {
    pub fn new(description: impl Into<String>, x: Scale, y: Scale) -> Self {
        let (regions, curves, dots, thresholds) = Default::default();
        Self {
            description: description.into(),
            layout: Layout::Axes,
            x,
            y,
            regions,
            curves,
            dots,
            thresholds,
            present: None,
            responses: None,
            handle: None,
        }
    }

    /// A triangle with these corners: at the top, on the left and on the right. A point is given as its shares of the
    /// first two, and nothing is clipped to the sides.
    pub fn triangle(description: impl Into<String>, corners: [String; 3]) -> Self {
        let [x, y] = [0, 1].map(|corner| Scale::new(&corners[corner], Rational::ZERO, Rational::ONE));
        Self { layout: Layout::Triangle(corners), ..Self::new(description, x, y) }
    }

    /// Whether floats can tell the ends of each axis apart.
    pub fn is_drawable(&self) -> bool {
        [&self.x, &self.y].map(Scale::span).iter().all(|[low, high]| (high - low).is_normal())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// Two axes with a grid, which fill the figure.
    Axes,
    /// The same, where a handle moves along the horizontal axis only.
    Line,
    /// Two axes of equal length, with no grid.
    Square,
    /// Three shares that sum to 1, with the names of the corners.
    Triangle([String; 3]),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// Its entry in the legend, if it is not empty.
    pub label: String,
    pub ink: Ink,
    pub pieces: Vec<Piece>,
    pub parts: Vec<GamePart>,
    pub(super) is_dashed: bool,
    pub(super) has_arrows: bool,
    pub(super) weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Weight {
    Faint,
    Highlighted,
    Plain,
    Usual,
}

impl Curve {
    pub fn new(label: impl Into<String>, ink: Ink, pieces: Vec<Piece>) -> Self {
        let (label, parts) = (label.into(), Vec::new());
        Self { label, ink, pieces, parts, is_dashed: false, has_arrows: false, weight: Weight::Usual }
    }

    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }

    /// A thin line in the background, which the readout passes over.
    pub fn faint(self) -> Self {
        Self { weight: Weight::Faint, ..self }
    }

    /// A line of middling width, whichever curves come before it.
    pub fn plain(self) -> Self {
        Self { weight: Weight::Plain, ..self }
    }

    /// Arrowheads show the direction of each piece.
    pub fn with_arrows(self) -> Self {
        Self { has_arrows: true, ..self }
    }

    /// A broad band under the other curves.
    pub fn highlighted(self) -> Self {
        Self { weight: Weight::Highlighted, ..self }
    }

    pub fn lighting(self, parts: Vec<GamePart>) -> Self {
        Self { parts, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub label: String,
    pub ink: Ink,
    pub parts: Vec<GamePart>,
    /// Closed loops. Those round holes run the other way.
    pub(super) outline: Vec<Vec<Pair>>,
}

impl Region {
    /// The points over the two axes at which `margin` is at least 0.
    pub fn new(label: impl Into<String>, ink: Ink, x: &Scale, y: &Scale, margin: impl Fn(f64, f64) -> f64) -> Self {
        Self { label: label.into(), ink, parts: Vec::new(), outline: outline::loops([x.span(), y.span()], &margin) }
    }

    /// The inside of a polygon that lies over the two axes.
    pub fn within(label: impl Into<String>, ink: Ink, mut corners: Vec<Pair>) -> Self {
        corners.retain(|corner| corner.iter().all(|value| value.is_finite()));
        corners.extend(corners.first().copied());
        Self { label: label.into(), ink, parts: Vec::new(), outline: vec![outline::straightened(corners)] }
    }

    pub fn lighting(self, parts: Vec<GamePart>) -> Self {
        Self { parts, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.outline.is_empty()
    }

    pub fn contains(&self, [x, y]: Pair) -> bool {
        let passes_above = |ends: &&[Pair]| {
            let ([x0, y0], [x1, y1]) = (ends[0], ends[1]);
            (x0 <= x) != (x1 <= x) && y0 + (x - x0) / (x1 - x0) * (y1 - y0) > y
        };
        self.outline.iter().flat_map(|points| points.windows(2)).filter(passes_above).count() % 2 == 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    pub at: Pair,
    pub label: String,
    pub ink: Ink,
    pub parts: Vec<GamePart>,
    pub(super) is_hollow: bool,
}

impl Dot {
    pub fn new(at: Pair, label: impl Into<String>, ink: Ink) -> Self {
        Self { at, label: label.into(), ink, parts: Vec::new(), is_hollow: false }
    }

    pub fn hollow(self) -> Self {
        Self { is_hollow: true, ..self }
    }

    pub fn lighting(self, parts: Vec<GamePart>) -> Self {
        Self { parts, ..self }
    }
}

/// A point that the reader moves by a click or a drag, and so changes a setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    pub setting: Setting,
    pub at: Pair,
    /// What the page says under the plot.
    pub hint: String,
}

/// A vertical line, labelled at its top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub x: f64,
    pub label: String,
}

impl Guide {
    pub fn new(x: f64, label: impl Into<String>) -> Self {
        Self { x, label: label.into() }
    }
}

/// The first two curves of a plot are the best responses of the players who choose on its two axes. So is a region in
/// a player’s ink.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Responses {
    pub players: [String; 2],
}
