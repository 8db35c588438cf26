//! A few bars for each player.

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::axis::Axis;
use maximin_document::labels::{clipped, short};
use maximin_document::scene::{Anchor, Ink, LINE_HEIGHT, Label, Pen, Rect, Scene, TEXT_SIZE, point, text_width};
use maximin_exact::{Rational, decimal};
use serde::{Deserialize, Serialize};

/// The ink and the opacity of each series. They differ in darkness, so that colour is not the only sign.
const FILLS: [(Ink, f64); 4] = [(Ink::Muted, 0.4), (Ink::Accent, 1.0), (Ink::Accent, 0.4), (Ink::Text, 0.85)];
const THICKEST: f64 = 20.0;
/// A thinner bar has no room for its number.
const THINNEST_LABELLED: f64 = 11.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bars {
    /// Each row's player, and its label.
    pub players: Vec<(usize, String)>,
    /// Each has a title, and a number for each row.
    pub series: Vec<(String, Vec<Rational>)>,
    pub in_percent: bool,
}

pub fn percent(share: &Rational) -> String {
    format!("{}%", decimal(&(share * Rational::from(100)), 1).0.replace('-', "−"))
}

impl Bars {
    pub fn description(&self) -> String {
        format!("Bars for each player: {}.", self.series.iter().map(|(title, _)| title).join("; "))
    }

    fn text(&self, number: &Rational) -> String {
        if self.in_percent { percent(number) } else { short(number, 7) }
    }

    /// Returns the height that it takes.
    fn draw_legend(&self, scene: &mut Scene, whole: &Rect) -> f64 {
        let mut at = point(2.0, LINE_HEIGHT / 2.0 + 2.0);
        for ((title, _), (ink, opacity)) in self.series.iter().zip(FILLS) {
            let width = 18.0 + text_width(title);
            if at.x + width > whole.right {
                at = point(2.0, at.y + LINE_HEIGHT + 2.0);
            }
            scene.fill(Rect::around(at.moved(6.0, 0.0), 12.0, 12.0).corners(), ink, opacity);
            scene.label(Label::new(at.moved(17.0, 0.0), title, Anchor::Start, Ink::Text));
            at.x += width + 8.0;
        }
        at.y + LINE_HEIGHT
    }

    pub fn scene(&self, whole: &Rect, lit: &[GamePart]) -> Scene {
        let mut scene = Scene::default();
        let (top, numbers) = (self.draw_legend(&mut scene, whole), || self.series.iter().flat_map(|(_, all)| all));
        let names = self.players.iter().map(|(_, name)| text_width(name)).fold(0.0, f64::max).min(whole.width() / 3.0);
        let widest = numbers().map(|number| text_width(&self.text(number))).fold(0.0, f64::max);
        let [low, high] = [numbers().min(), numbers().max()].map(|end| end.cloned().unwrap_or_default());
        let (low, high) = (low.min(Rational::ZERO), high.max(Rational::ZERO));
        let high = if low == high { Rational::ONE } else { high };
        let axis = Axis { low, high, ends: (names + 10.0, whole.right - widest - 8.0) };
        let (zero, series) = (axis.pixel(&Rational::ZERO), self.series.len() as f64);
        let pitch = ((whole.bottom - top) / self.players.len() as f64).min((series + 1.5) * THICKEST);
        let thickness = (pitch / (series + 0.6)).min(THICKEST);
        for (row, (player, name)) in self.players.iter().enumerate() {
            let (middle, part) = (top + pitch * (row as f64 + 0.5), GamePart::Element(*player));
            if lit.contains(&part) {
                scene.fill(
                    Rect::around(point(whole.centre().x, middle), whole.width(), pitch).corners(),
                    Ink::Accent,
                    0.08,
                );
            }
            scene.label(Label::new(
                point(names + 2.0, middle),
                clipped(name, names),
                Anchor::End,
                Ink::Player(*player),
            ));
            for (at, ((_, numbers), (ink, opacity))) in self.series.iter().zip(FILLS).enumerate() {
                let (y, end) = (middle + thickness * (at as f64 + 0.5 - series / 2.0), axis.pixel(&numbers[row]));
                let bar = Rect::around(point(zero.midpoint(end), y), (end - zero).abs(), thickness - 1.0);
                scene.fill(bar.corners(), ink, opacity);
                scene
                    .targets
                    .extend((0..=20).map(|step| (point(bar.left + bar.width() * f64::from(step) / 20.0, y), part)));
                if thickness >= THINNEST_LABELLED || at + 2 == self.series.len().max(2) {
                    let label =
                        Label::new(point(bar.right + 5.0, y), self.text(&numbers[row]), Anchor::Start, Ink::Text);
                    scene.label(Label { size: thickness.clamp(THINNEST_LABELLED, TEXT_SIZE) - 0.5, ..label });
                }
            }
        }
        scene.line(point(zero, top), point(zero, top + pitch * self.players.len() as f64), Pen::new(Ink::Muted, 1.0));
        scene
    }
}
