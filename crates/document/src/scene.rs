//! A drawing as a list of shapes, in CSS pixels from the top left.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::GamePart;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f64, down: f64) -> Self {
        point(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let along = (self.x - a.x) * (b.x - a.x) + (self.y - a.y) * (b.y - a.y);
        self.distance(a.towards(b, (along / a.distance(b).powi(2).max(1e-9)).clamp(0.0, 1.0)))
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn sized(width: f64, height: f64) -> Self {
        Self { left: 0.0, top: 0.0, right: width, bottom: height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        let (left, top) = (centre.x - width / 2.0, centre.y - height / 2.0);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(&self) -> Point {
        point(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn corners(&self) -> Vec<Point> {
        let Self { left, top, right, bottom } = *self;
        vec![point(left, top), point(right, top), point(right, bottom), point(left, bottom)]
    }

    /// The point of the rectangle that is nearest to `at`.
    pub fn nearest(&self, at: Point) -> Point {
        point(at.x.min(self.right).max(self.left), at.y.min(self.bottom).max(self.top))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn encloses(&self, other: &Self) -> bool {
        self.left <= other.left && other.right <= self.right && self.top <= other.top && other.bottom <= self.bottom
    }

    /// Whether the segment from `a` to `b` passes through.
    pub fn is_crossed_by(&self, a: Point, b: Point) -> bool {
        let span = Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) };
        let side = |corner: &Point| (b.x - a.x) * (corner.y - a.y) > (b.y - a.y) * (corner.x - a.x);
        self.overlaps(&span) && !matches!(self.corners().iter().filter(|corner| side(corner)).count(), 0 | 4)
    }

    /// The part of the segment from `a` to `b` that lies inside.
    pub fn clip(&self, a: Point, b: Point) -> Option<[Point; 2]> {
        let (mut from, mut to) = (0.0_f64, 1.0_f64);
        let axes = [(a.x, b.x - a.x, self.left, self.right), (a.y, b.y - a.y, self.top, self.bottom)];
        for (start, change, low, high) in axes {
            if change == 0.0 {
                (low..=high).contains(&start).then_some(())?;
            } else {
                let (first, second) = ((low - start) / change, (high - start) / change);
                (from, to) = (from.max(first.min(second)), to.min(first.max(second)));
            }
        }
        (from <= to).then(|| [a.towards(b, from), a.towards(b, to)])
    }

    /// The outline with its corners rounded.
    pub fn rounded(&self, radius: f64) -> Vec<Point> {
        // A quarter circle, as cosines in steps of 15 degrees.
        const ARC: [f64; 7] = [1.0, 0.966, 0.866, 0.707, 0.5, 0.259, 0.0];
        let radius = radius.min(self.width() / 2.0).min(self.height() / 2.0);
        let inner = Rect::around(self.centre(), self.width() - 2.0 * radius, self.height() - 2.0 * radius);
        let quarter = |(turn, centre): (usize, Point)| {
            (0..ARC.len()).map(move |at| {
                let (cosine, sine) = (ARC[at] * radius, ARC[ARC.len() - 1 - at] * radius);
                let (right, down) = [(-cosine, -sine), (sine, -cosine), (cosine, sine), (-sine, cosine)][turn];
                centre.moved(right, down)
            })
        };
        inner.corners().into_iter().enumerate().flat_map(quarter).collect()
    }
}

/// A colour by its purpose; the theme decides what it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    Text,
    Muted,
    Rule,
    Paper,
    Accent,
    Player(usize),
}

impl Ink {
    /// The colour on white paper, as `RRGGBB`.
    pub fn printed(self) -> &'static str {
        match self {
            Self::Text => "1D222B",
            Self::Muted => "5D6673",
            Self::Rule => "DCDCD6",
            Self::Paper => "FFFFFF",
            Self::Accent => "6B3FC4",
            Self::Player(player) => ["0B62B8", "B34A00", "00745A", "A8327F", "6D6400", "3D6670"][player % 6],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f64,
    pub opacity: f64,
    pub dashed: bool,
}

impl Pen {
    pub fn new(ink: Ink, width: f64) -> Self {
        Self { ink, width, opacity: 1.0, dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

/// Which part of a label stands at its point. It is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Point,
    pub text: String,
    pub anchor: Anchor,
    pub ink: Ink,
    pub size: f64,
    pub bold: bool,
}

pub const TEXT_SIZE: f64 = 13.0;
pub const LINE_HEIGHT: f64 = 16.0;

impl Label {
    pub fn new(at: Point, text: impl Into<String>, anchor: Anchor, ink: Ink) -> Self {
        Self { at, text: text.into(), anchor, ink, size: TEXT_SIZE, bold: false }
    }

    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    pub fn bounds(&self) -> Rect {
        let width = text_width(&self.text) * self.size / TEXT_SIZE;
        let offset = match self.anchor {
            Anchor::Start => width / 2.0,
            Anchor::Middle => 0.0,
            Anchor::End => -width / 2.0,
        };
        Rect::around(self.at.moved(offset, 0.0), width, self.size)
    }
}

/// A generous estimate at `TEXT_SIZE`, so that layout needs no font.
pub fn text_width(text: &str) -> f64 {
    let ems = |character: char| match character {
        ' ' | '.' | ',' | ':' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.34,
        '(' | ')' | '/' | 'f' | 'r' | 't' | '-' => 0.46,
        'm' | 'w' | 'M' | 'W' | '…' | '%' => 1.0,
        '=' | '−' | '≈' | '≤' | '+' => 0.76,
        capital if capital.is_uppercase() => 0.76,
        other => [0.0, 0.64, 1.05][other.width().unwrap_or(0).min(2)],
    };
    text.chars().map(ems).sum::<f64>() * TEXT_SIZE
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path(Vec<Point>, Pen),
    Fill { corners: Vec<Point>, ink: Ink, opacity: f64 },
    Disc { centre: Point, radius: f64, ink: Ink, opacity: f64 },
    Label(Label),
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
    /// The marks that stand for parts of the game.
    pub targets: Vec<(Point, GamePart)>,
}

impl Scene {
    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.path(vec![from, to], pen);
    }

    pub fn path(&mut self, points: Vec<Point>, pen: Pen) {
        self.shapes.push(Shape::Path(points, pen));
    }

    pub fn fill(&mut self, corners: Vec<Point>, ink: Ink, opacity: f64) {
        self.shapes.push(Shape::Fill { corners, ink, opacity });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push(Shape::Disc { centre, radius, ink, opacity: 1.0 });
    }

    /// A disc of `inside` with a rim of `rim`.
    pub fn ringed(&mut self, centre: Point, radius: f64, rim: Ink, inside: Ink) {
        self.disc(centre, radius, rim);
        self.disc(centre, radius - 1.75, inside);
    }

    pub fn label(&mut self, label: Label) {
        self.shapes.push(Shape::Label(label));
    }

    /// The same drawing, `zoom` times as large.
    pub fn scaled(mut self, zoom: f64) -> Self {
        let scale = |at: &mut Point| *at = point(at.x * zoom, at.y * zoom);
        for shape in &mut self.shapes {
            let (points, size) = match shape {
                Shape::Path(points, pen) => (&mut points[..], &mut pen.width),
                Shape::Fill { corners, .. } => (&mut corners[..], &mut 0.0),
                Shape::Disc { centre, radius, .. } => (std::slice::from_mut(centre), radius),
                Shape::Label(label) => (std::slice::from_mut(&mut label.at), &mut label.size),
            };
            points.iter_mut().for_each(scale);
            *size *= zoom;
        }
        self.targets.iter_mut().for_each(|(at, _)| scale(at));
        self
    }

    /// What the mark closest to `at` stands for, if it is within `reach`.
    pub fn parts_near(&self, at: Point, reach: f64) -> Vec<GamePart> {
        let least = self.targets.iter().map(|(mark, _)| mark.distance(at)).fold(reach, f64::min);
        self.targets.iter().filter(|(mark, _)| mark.distance(at) <= least).map(|(_, part)| *part).collect()
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.shapes.iter().filter_map(|shape| if let Shape::Label(label) = shape { Some(label) } else { None })
    }
}
