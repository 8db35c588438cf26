//! A plot as shapes. A label that finds no free place is left out.

use maximin_document::GamePart;
use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, Label, Pen, Point, Rect, Scene, point, text_width};

use super::arrows;
use super::chase::Chase;
use super::frame::{Frame, ROW, SAMPLE};
use super::model::{Curve, Guide, Layout, Plot, Region, Weight};
use super::outline;
use super::piece::{End, Piece};

/// The width of each curve in turn, and whether it is dashed, so that colour is never the only difference.
const STROKES: [(f64, bool); 6] = [(3.5, false), (2.5, true), (1.75, false), (5.0, true), (1.5, true), (5.5, false)];

impl Plot {
    pub fn scene(&self, width: f64, height: f64, lit: &[GamePart]) -> Scene {
        self.scene_with(width, height, lit, None, 0)
    }

    /// The plot with the start of a `chase`, and its first `steps`.
    pub fn scene_with(&self, width: f64, height: f64, lit: &[GamePart], chase: Option<&Chase>, steps: usize) -> Scene {
        let (mut scene, frame) = (Scene::default(), self.frame(width, height));
        let is_lit = |parts: &[GamePart]| !parts.is_empty() && parts.iter().all(|part| lit.contains(part));
        match (&self.layout, frame.triangle) {
            (Layout::Triangle(corners), Some(triangle)) => triangle.draw(&mut scene, &frame.whole, corners),
            _ => self.draw_axes(&mut scene, &frame),
        }
        self.regions.iter().for_each(|region| self.draw_region(&mut scene, &frame, region, is_lit(&region.parts)));
        self.draw_guides(&mut scene, &frame);
        let pens = self.pens();
        for weight in [Weight::Faint, Weight::Highlighted, Weight::Usual, Weight::Plain] {
            for (curve, &pen) in self.curves.iter().zip(&pens).filter(|(curve, _)| curve.weight == weight) {
                draw_curve(&mut scene, &frame, curve, pen, is_lit(&curve.parts));
            }
        }
        for mark in [End::Open, End::Closed] {
            self.curves.iter().for_each(|curve| draw_ends(&mut scene, &frame, curve, mark));
        }
        for (index, at, text) in &frame.legend {
            scene.line(*at, at.moved(SAMPLE - 6.0, 0.0), pens[*index]);
            scene.label(Label::new(at.moved(SAMPLE, 0.0), text, Anchor::Start, self.curves[*index].ink));
        }
        let dots = Vec::from_iter(self.dots.iter().filter_map(|dot| Some((dot, frame.shown(dot.at)?))));
        for &(dot, at) in &dots {
            let radius = if is_lit(&dot.parts) { 7.5 } else { 5.5 };
            scene.disc(at, radius + 1.5, Ink::Paper);
            scene.ringed(at, radius, dot.ink, if dot.is_hollow { Ink::Paper } else { dot.ink });
            scene.targets.extend(dot.parts.iter().map(|&part| (at, part)));
        }
        let points = Vec::from_iter(dots.iter().map(|(_, at)| *at));
        let room = if frame.triangle.is_some() { frame.whole } else { frame.area };
        for (dot, at) in dots.into_iter().filter(|(dot, _)| !dot.label.is_empty()) {
            scene.annotate(at, &clipped(&dot.label, room.width() - 12.0), dot.ink, &room, &points);
        }
        for region in self.regions.iter().filter(|region| !region.label.is_empty()) {
            self.name_region(&mut scene, &frame, region, &points);
        }
        // The labels are placed first, so that they stand still while the path moves.
        chase.into_iter().for_each(|chase| chase.draw(&mut scene, &frame, steps));
        if let Some(at) = self.handle.as_ref().and_then(|handle| frame.shown(handle.at)) {
            // In a phase portrait a black dot is a rest point.
            let ink = if self.layout == Layout::Axes { Ink::Text } else { Ink::Accent };
            scene.ringed(at, 9.0, ink, Ink::Paper);
            scene.disc(at, 4.5, ink);
        }
        scene
    }

    fn pens(&self) -> Vec<Pen> {
        let mut strokes = STROKES.into_iter().cycle();
        let pen = |curve: &Curve| {
            let ((width, dashed), opacity) = match curve.weight {
                Weight::Faint => ((1.25, false), 0.6),
                Weight::Highlighted => ((11.0, false), 0.4),
                Weight::Plain => ((2.25, false), 1.0),
                Weight::Usual => (strokes.next().unwrap_or_default(), 1.0),
            };
            Pen { ink: curve.ink, width, opacity, dashed: dashed || curve.is_dashed }
        };
        self.curves.iter().map(pen).collect()
    }

    fn draw_axes(&self, scene: &mut Scene, frame: &Frame) {
        let (Rect { left, top, right, bottom }, width) = (frame.area, frame.whole.width());
        let has_grid = self.layout != Layout::Square;
        let above = point(if has_grid { 0.0 } else { left }, frame.title);
        let names = [(&self.x, point((left + right) / 2.0, bottom + 2.0 * ROW - 2.0)), (&self.y, above)];
        for (scale, at) in names {
            write(scene, frame, Label::new(at, clipped(&scale.name, width - 4.0), Anchor::Middle, scale.ink));
        }
        let rule =
            |text: &str| if text == "0" { Pen::new(Ink::Muted, 1.0).faded(0.6) } else { Pen::new(Ink::Rule, 1.0) };
        scene.path([&frame.area.corners()[..], &[point(left, top)]].concat(), rule(""));
        for (x, text) in frame.ticks(0) {
            scene.line(point(x, if has_grid { top } else { bottom + 5.0 }), point(x, bottom), rule(&text));
            write(scene, frame, Label::new(point(x, bottom + 16.0), text, Anchor::Middle, Ink::Muted));
        }
        for (y, text) in frame.ticks(1) {
            scene.line(point(left, y), point(if has_grid { right } else { left - 5.0 }, y), rule(&text));
            write(scene, frame, Label::new(point(left - 10.0, y), text, Anchor::End, Ink::Muted));
        }
    }

    fn draw_guides(&self, scene: &mut Scene, frame: &Frame) {
        let present = self.present.iter().map(|guide| (guide, Pen::new(Ink::Accent, 2.0)));
        let thresholds = self.thresholds.iter().map(|guide| (guide, Pen::new(Ink::Muted, 1.0).dashed()));
        for (Guide { x, label }, pen) in present.chain(thresholds) {
            let Some(top) = frame.shown([*x, self.y.span()[1]]) else { continue };
            scene.line(top.moved(0.0, -5.0), point(top.x, frame.area.bottom), pen);
            let label = Label::new(top.moved(0.0, -15.0), label, Anchor::Middle, pen.ink);
            write(scene, frame, label.bold(pen.ink == Ink::Accent));
        }
    }

    fn draw_region(&self, scene: &mut Scene, frame: &Frame, region: &Region, is_lit: bool) {
        let Some(&first) = region.outline.iter().flatten().next() else { return };
        // One polygon holds every loop: it goes out to each and back along the same line.
        let corners = region.outline.iter().flat_map(|points| points.iter().copied().chain([first]));
        scene.fill(corners.map(|at| frame.pixel(at)).collect(), region.ink, if is_lit { 0.34 } else { 0.13 });
        let borders = match frame.triangle {
            Some(_) => region.outline.clone(),
            None => outline::off_the_edge(&region.outline, [self.x.span(), self.y.span()]),
        };
        for border in borders {
            let pen = Pen::new(region.ink, if is_lit { 2.5 } else { 1.25 });
            scene.path(border.into_iter().map(|at| frame.pixel(at)).collect(), pen);
        }
    }

    /// Writes the name inside the region, across as few borders as it can, or else beside it.
    fn name_region(&self, scene: &mut Scene, frame: &Frame, region: &Region, dots: &[Point]) {
        const PLACES: usize = 19;
        let (area, text) = (frame.area, clipped(&region.label, frame.area.width() - 12.0));
        let share = |index: usize| (index as f64 + 0.5) / PLACES as f64;
        let place = |at: usize| {
            point(area.left + area.width() * share(at % PLACES), area.top + area.height() * share(at / PLACES))
        };
        let inside = Vec::from_iter((0..PLACES * PLACES).map(place).filter(|&at| frame.is_in(region, at)));
        let mean = |of: fn(&Point) -> f64| inside.iter().map(of).sum::<f64>() / inside.len() as f64;
        let middle = point(mean(|at| at.x), mean(|at| at.y));
        let taken = Vec::from_iter(
            scene.labels().map(Label::bounds).chain(dots.iter().map(|&at| Rect::around(at, 14.0, 14.0))),
        );
        let cost = |&at: &Point| {
            let bounds = Rect::around(at, text_width(&text) + 4.0, ROW);
            let corners = bounds.corners();
            let held = |other: &Region| corners.iter().filter(|&&corner| frame.is_in(other, corner)).count();
            let is_free = area.encloses(&bounds) && held(region) == 4 && !taken.iter().any(|one| one.overlaps(&bounds));
            is_free.then(|| {
                // A thin region can pass between the corners.
                let crosses = |other: &Region| {
                    let mut sides = other.outline.iter().flat_map(|points| points.windows(2));
                    sides.any(|ends| bounds.clip(frame.pixel(ends[0]), frame.pixel(ends[1])).is_some())
                };
                let penalty = |other: &Region| if crosses(other) { 400.0 } else { 25.0 * held(other) as f64 };
                let others = self.regions.iter().map(penalty);
                (at, at.distance(middle) + others.sum::<f64>())
            })
        };
        if let Some((at, _)) = inside.iter().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)) {
            scene.label(Label::new(at, text, Anchor::Middle, region.ink));
        } else {
            let central = inside.iter().copied().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
            let Some(at) = central.or_else(|| Some(frame.pixel(*region.outline.first()?.first()?))) else { return };
            if scene.annotate_if_clear(at, &text, region.ink, &area, dots) {
                scene.disc(at, 2.5, region.ink);
            }
        }
    }
}

fn draw_curve(scene: &mut Scene, frame: &Frame, curve: &Curve, pen: Pen, is_lit: bool) {
    for line in curve.pieces.iter().flat_map(|piece| &piece.strands).flat_map(|strand| frame.clipped(strand)) {
        if is_lit {
            scene.path(line.clone(), Pen::new(pen.ink, pen.width + 7.0).faded(0.22));
        }
        scene.path(line.clone(), pen);
        if curve.has_arrows {
            arrows::along(scene, &line, 3.5 + 1.25 * pen.width, pen.ink);
        }
    }
}

/// Marks the ends of one kind, except where the curve goes on unbroken in another piece.
fn draw_ends(scene: &mut Scene, frame: &Frame, curve: &Curve, mark: End) {
    let ends = |piece: &Piece| Vec::from_iter(piece.marked_ends().map(|(at, end)| (frame.pixel(at), end)));
    let pieces = Vec::from_iter(curve.pieces.iter().map(ends));
    for &(at, _) in pieces.iter().flatten().filter(|(at, end)| *end == mark && frame.holds(*at)) {
        let is_here = |(other, _): &&(Point, End)| other.distance(at) < 0.5;
        let lines = pieces.iter().filter(|ends| ends.iter().filter(is_here).count() == 1).count();
        if lines < 2 || pieces.iter().flatten().filter(is_here).all(|(_, end)| *end == End::Open) {
            scene.ringed(at, 4.5, curve.ink, if mark == End::Open { Ink::Paper } else { curve.ink });
        }
    }
}

/// Writes a label, slid sideways into the figure, unless another is in its way.
fn write(scene: &mut Scene, frame: &Frame, mut label: Label) {
    let bounds = label.bounds();
    label.at.x += (1.0 - bounds.left).max(0.0) + (frame.whole.right - 1.0 - bounds.right).min(0.0);
    let bounds = label.bounds();
    let padded = Rect::around(bounds.centre(), bounds.width() + 4.0, bounds.height());
    if frame.whole.encloses(&bounds) && !scene.labels().any(|other| other.bounds().overlaps(&padded)) {
        scene.label(label);
    }
}
