//! What stands under the pointer.

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::scene::{Ink, Pen, Point, Scene, point};
use maximin_exact::{Rational, decimal};

use super::frame::Frame;
use super::model::{Curve, Dot, Layout, Plot, Region, Weight};
use super::outline::Pair;
use super::piece::Piece;
use super::scale::Scale;

/// How near, in pixels, the pointer must come to a mark.
const REACH: f64 = 10.0;
/// The most curves whose heights are read out.
const READ: usize = 6;

impl Plot {
    /// The place of the pointer, with the heights of the graphs there, or with the marks and regions under it.
    pub fn readout(&self, frame: &Frame, at: Point) -> String {
        let [x, y] = frame.exact(at).map(|value| decimal(&value, 12).0.replace('-', "−"));
        let (x, y) = (format!("{} = {x}", self.x.name), format!("{} = {y}", self.y.name));
        if self.is_of_graphs() {
            let heights = self.heights_at(frame, at).into_iter().map(|(curve, [_, height])| {
                let name = if curve.label.is_empty() { &self.y.name } else { &curve.label };
                format!("{name} ≈ {}", self.y.rounded(height))
            });
            return [x].into_iter().chain(heights.unique().take(READ)).join("; ");
        }
        let dot = self.dot_at(frame, at).map(|dot| &dot.label);
        let names = dot.into_iter().chain(self.regions_at(frame, at).map(|region| &region.label));
        let place = match (&self.layout, frame.triangle) {
            (Layout::Triangle(corners), Some(triangle)) => {
                let share = |(name, share): (&String, Rational)| format!("{name} {}", decimal(&share, 2).0);
                corners.iter().zip(triangle.shares(at)).map(share).join(", ")
            }
            _ => format!("{x}, {y}"),
        };
        [&place].into_iter().chain(names.filter(|name| !name.is_empty())).join("; ")
    }

    /// The text of the handle's setting when it is moved to a pixel.
    pub fn setting_at(&self, frame: &Frame, at: Point) -> String {
        match frame.triangle {
            Some(triangle) => triangle.shares(at).iter().map(|share| decimal(share, 2).0).join(", "),
            None if self.layout == Layout::Line => frame.exact(at)[0].to_string(),
            None => frame.exact(at).iter().join(", "),
        }
    }

    /// The parts of the game that the mark, the curve or the regions under the pointer stand for.
    pub fn parts_at(&self, frame: &Frame, at: Point) -> Vec<GamePart> {
        let is_near = |[from, to]: [Pair; 2]| at.distance_to_segment(frame.pixel(from), frame.pixel(to)) < REACH;
        let curves = self.curves.iter().filter(|curve| curve.pieces.iter().flat_map(Piece::steps).any(is_near));
        let layers: [Vec<GamePart>; 3] = [
            self.dot_at(frame, at).map(|dot| dot.parts.clone()).unwrap_or_default(),
            curves.flat_map(|curve| curve.parts.clone()).collect(),
            self.regions_at(frame, at).flat_map(|region| region.parts.clone()).collect(),
        ];
        layers.into_iter().find(|parts| !parts.is_empty()).unwrap_or_default()
    }

    /// Adds a hairline at the pointer, and a mark where it meets each graph.
    pub fn draw_pointer(&self, scene: &mut Scene, frame: &Frame, at: Point) {
        let (area, pen) = (frame.area, Pen::new(Ink::Muted, 1.0).faded(0.7));
        let Point { x, y } = frame.pixel(frame.exact(at).map(|value| value.to_f64()));
        if frame.triangle.is_some() {
            return scene.disc(point(x, y), 3.0, Ink::Muted);
        }
        scene.line(point(x, area.top), point(x, area.bottom), pen);
        if !self.is_of_graphs() {
            return scene.line(point(area.left, y), point(area.right, y), pen);
        }
        for (curve, values) in self.heights_at(frame, at) {
            frame.shown(values).into_iter().for_each(|at| scene.ringed(at, 5.5, Ink::Paper, curve.ink));
        }
    }

    /// Whether the vertical axis depends on the horizontal one.
    fn is_of_graphs(&self) -> bool {
        matches!(self.layout, Layout::Axes | Layout::Line)
            && self.responses.is_none()
            && self.regions.is_empty()
            && self.y.parameter.is_none()
            && self.y.ink == Ink::Text
    }

    fn heights_at(&self, frame: &Frame, at: Point) -> Vec<(&Curve, Pair)> {
        let near = frame.exact(at).map(|value| value.to_f64());
        let curves = self.curves.iter().filter(|curve| curve.weight != Weight::Faint);
        let pieces = curves.flat_map(|curve| curve.pieces.iter().map(move |piece| (curve, piece)));
        pieces.filter_map(|(curve, piece)| Some((curve, piece.crossings(0, near).next()?))).collect()
    }

    fn dot_at(&self, frame: &Frame, at: Point) -> Option<&Dot> {
        self.dots.iter().find(|dot| frame.pixel(dot.at).distance(at) < REACH)
    }

    fn regions_at(&self, frame: &Frame, at: Point) -> impl Iterator<Item = &Region> {
        self.regions.iter().filter(move |region| frame.is_in(region, at))
    }
}

impl Scale {
    /// A value with as many decimals as can be read off this scale.
    pub(super) fn rounded(&self, value: f64) -> String {
        let [low, high] = self.span();
        let places = (2.0 - (high - low).log10()).ceil().clamp(0.0, 12.0) as i32;
        let power = 10_f64.powi(places);
        // Adding 0 turns −0 into 0.
        format!("{}", (value * power).round() / power + 0.0).replace('-', "−")
    }
}
