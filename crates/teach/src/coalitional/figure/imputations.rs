//! The imputations of three or four players, with the core and the solutions.

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::labels::{clipped, short};
use maximin_document::scene::{Anchor, Ink, Label, Pen, Point, Rect, Scene, point, text_width};
use maximin_exact::Rational;
use maximin_games::coalitional::{Allocation, Coalition, Sense};
use serde::{Deserialize, Serialize};

use super::simplex::{Simplex, in_turn};
use super::symbol::Symbol;

/// How far a pair's line runs past the triangle, in pixels.
const OVERHANG: f64 = 22.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imputations {
    pub players: Vec<String>,
    pub sense: Sense,
    pub singles: Allocation,
    /// What the grand coalition adds to the `singles`. It is not 0, and at each corner one player has it all.
    pub surplus: Rational,
    /// In a triangle, for each player, the inequality of the other two.
    pub limits: Vec<Limit>,
    pub core: Vec<Allocation>,
    /// The vertices of each face of the core.
    pub faces: Vec<Vec<usize>>,
    pub shapley: Allocation,
    pub nucleolus: Option<Allocation>,
    /// The reader's own allocation.
    pub tried: Option<Allocation>,
    /// The first few coalitions that object to it, with their excesses.
    pub objections: Vec<(Coalition, Rational)>,
    /// The angle of a tetrahedron, in degrees.
    pub turn: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    pub pair: Coalition,
    pub amount: Rational,
    /// The amount is a listed number, which a drag may change.
    pub is_free: bool,
}

fn numbers(shares: &[Rational]) -> String {
    format!("({})", shares.iter().map(|share| short(share, 6)).join(", "))
}

impl Imputations {
    pub fn description(&self) -> String {
        let shape = if self.players.len() == 3 { "triangle" } else { "tetrahedron" };
        let core = if self.core.is_empty() { "The core is empty." } else { "The core is shaded." };
        let marks =
            self.symbols().rev().map(|(symbol, shares)| format!(" {}: {}.", symbol.name(), numbers(shares))).join("");
        format!("The {shape} of imputations. {core}{marks}")
    }

    pub(super) fn simplex(&self, whole: &Rect) -> Simplex {
        if self.players.len() == 3 { Simplex::triangle(whole) } else { Simplex::tetrahedron(whole, self.turn) }
    }

    pub(super) fn pixel(&self, simplex: &Simplex, shares: &[Rational]) -> Point {
        simplex.pixel(
            &shares
                .iter()
                .zip(&self.singles)
                .map(|(share, own)| ((share - own) / &self.surplus).to_f64())
                .collect_vec(),
        )
    }

    /// The ends of the line of the pair without this player, if it meets the triangle. Its grip is at the first.
    pub(super) fn line(&self, simplex: &Simplex, outsider: usize) -> Option<[Point; 2]> {
        let Limit { pair, amount, .. } = &self.limits[outsider];
        let theirs = ((amount - pair.total(&self.singles)) / &self.surplus).to_f64();
        let past = OVERHANG / simplex.corners[0].distance(simplex.corners[1]);
        let end = |next: f64| {
            let mut weights = [1.0 - theirs, next, theirs - next];
            weights.rotate_right(outsider);
            simplex.pixel(&weights)
        };
        (0.0..=1.0).contains(&theirs).then(|| [end(-past), end(theirs + past / 2.0)])
    }

    pub fn scene(&self, whole: &Rect, lit: &[GamePart]) -> Scene {
        let (mut scene, simplex) = (Scene::default(), self.simplex(whole));
        for ([from, to], is_hidden) in simplex.edges() {
            scene.line(from, to, Pen { dashed: is_hidden, ..Pen::new(Ink::Muted, 1.25) });
        }
        self.name_corners(&mut scene, &simplex, whole, lit);
        let vertices = self.core.iter().map(|vertex| self.pixel(&simplex, vertex)).collect_vec();
        for face in self.faces.iter().filter(|face| face.len() > 1) {
            let corners = in_turn(face.iter().map(|&vertex| vertices[vertex]).collect());
            scene.fill(corners.clone(), Ink::Accent, if self.players.len() == 3 { 0.2 } else { 0.11 });
            scene.path(
                [&corners[..], &corners[..1]].concat(),
                Pen::new(Ink::Accent, if vertices.len() == 2 { 5.0 } else { 1.5 }),
            );
        }
        let names = self.draw_limits(&mut scene, &simplex, lit);
        vertices
            .iter()
            .for_each(|&vertex| scene.disc(vertex, if vertices.len() == 1 { 10.0 } else { 2.5 }, Ink::Accent));
        self.draw_legend(&mut scene, whole);
        let grips = names.iter().map(|(grip, _)| *grip).collect_vec();
        for (grip, name) in names {
            scene.annotate(grip, &clipped(&name, whole.width() / 2.0), Ink::Text, whole, &grips);
        }
        for (symbol, shares) in self.symbols() {
            Some(self.pixel(&simplex, shares))
                .filter(|&at| whole.nearest(at) == at)
                .into_iter()
                .for_each(|at| symbol.draw(&mut scene, at));
        }
        scene
    }

    fn name_corners(&self, scene: &mut Scene, simplex: &Simplex, whole: &Rect, lit: &[GamePart]) {
        for (player, corner) in simplex.corners.iter().enumerate() {
            let mut shares = self.singles.clone();
            shares[player] += &self.surplus;
            let (room, name) = (whole.width() / 2.0 - 8.0, &self.players[player]);
            let with_shares = Some(format!("{name} {}", numbers(&shares))).filter(|text| text_width(text) <= room);
            let (text, mut at) = match self.players.len() {
                3 => (
                    with_shares.unwrap_or_else(|| clipped(name, room)),
                    corner.moved(0.0, if player == 0 { -36.0 } else { 38.0 }),
                ),
                _ => (clipped(name, room / 2.0), corner.moved(0.0, if player == 0 { -15.0 } else { 15.0 })),
            };
            let (half, middle) = (text_width(&text) / 2.0 + 2.0, whole.centre().x);
            // The names of a triangle's feet stand clear of each other, and a tetrahedron's clear of its edges.
            at.x = match (player, self.players.len()) {
                (0, _) => at.x,
                (_, 3) => middle + (at.x - middle).abs().max(half + 2.0).copysign(at.x - middle),
                _ => at.x + half * (4.0 * (at.x - middle) / whole.height()).clamp(-1.0, 1.0),
            }
            .min(whole.right - half)
            .max(half);
            let part = GamePart::Element(player);
            scene.label(Label::new(at, text, Anchor::Middle, Ink::Player(player)).bold(lit.contains(&part)));
            scene.targets.push((at, part));
        }
    }

    /// Draws each pair's line, with barbs on the side that the pair accepts. Returns the labels to place.
    fn draw_limits(&self, scene: &mut Scene, simplex: &Simplex, lit: &[GamePart]) -> Vec<(Point, String)> {
        let mut names = Vec::new();
        for (outsider, Limit { pair, amount, is_free }) in self.limits.iter().enumerate() {
            let (Some([grip, end]), part) = (self.line(simplex, outsider), GamePart::Cell(pair.0)) else { continue };
            let gap = self.tried.as_ref().map(|shares| self.sense.signed(&(amount - pair.total(shares))));
            let is_loud = lit.contains(&part) || gap.is_some_and(|gap| gap.is_positive());
            let pen = Pen::new(if is_loud { Ink::Text } else { Ink::Muted }, if is_loud { 2.75 } else { 1.5 });
            scene.line(grip, end, pen);
            let (corner, centre) = (simplex.corners[outsider], simplex.pixel(&[1.0 / 3.0; 3]));
            let away = 7.0 / corner.distance(centre);
            for step in 0..=(grip.distance(end) / 14.0) as i32 {
                let at = grip.towards(end, 14.0 * f64::from(step) / grip.distance(end));
                scene.line(
                    at,
                    at.moved((centre.x - corner.x) * away, (centre.y - corner.y) * away),
                    Pen::new(pen.ink, 1.0).faded(0.5),
                );
                scene.targets.push((at, part));
            }
            if *is_free {
                scene.fill(Rect::around(grip, 11.0, 11.0).rounded(2.5), pen.ink, 1.0);
            }
            let members = self.members(*pair);
            let sign = if self.sense == Sense::Worth { '≥' } else { '≤' };
            names.push((grip, format!("{members} {sign} {}", short(amount, 6))));
        }
        names
    }

    /// In the order of drawing. Each is smaller than the one before, so all show where they coincide.
    fn symbols(&self) -> impl DoubleEndedIterator<Item = (Symbol, &Allocation)> {
        let all = [(Symbol::Tried, &self.tried), (Symbol::Nucleolus, &self.nucleolus)];
        let known = all.into_iter().filter_map(|(symbol, shares)| Some((symbol, shares.as_ref()?)));
        known.chain([(Symbol::Shapley, &self.shapley)])
    }

    /// The key to the symbols at the left, and at the right who would leave the reader's allocation.
    fn draw_legend(&self, scene: &mut Scene, whole: &Rect) {
        let (row, room) = (|at: usize| 12.0 + 21.0 * at as f64, whole.width() / 2.0 - 30.0);
        let swatch = Rect::around(point(11.0, row(0)), 12.0, 12.0);
        scene.fill(swatch.corners(), Ink::Accent, if self.core.is_empty() { 0.0 } else { 0.3 });
        scene.path([swatch.corners(), vec![point(swatch.left, swatch.top)]].concat(), Pen::new(Ink::Accent, 1.0));
        let core = if self.core.is_empty() { "No core" } else { "Core" };
        scene.label(Label::new(point(26.0, row(0)), core, Anchor::Start, Ink::Text));
        for (at, (symbol, _)) in (1..).zip(self.symbols().rev()) {
            symbol.draw(scene, point(11.0, row(at)));
            scene.label(Label::new(point(26.0, row(at)), symbol.name(), Anchor::Start, Ink::Text));
        }
        let title = if self.objections.is_empty() { "Nobody leaves" } else { "Would leave:" };
        let lines = self.objections.iter().map(|(coalition, excess)| {
            let by = format!(" by {}", short(excess, 6));
            clipped(&self.members(*coalition), room - text_width(&by)) + &by
        });
        for (at, line) in (1..).zip([title.into()].into_iter().chain(lines)).filter(|_| self.tried.is_some()) {
            scene.label(Label::new(point(whole.right - 2.0, row(at)), line, Anchor::End, Ink::Text).bold(at == 1));
        }
    }

    fn members(&self, coalition: Coalition) -> String {
        coalition.members().map(|member| clipped(&self.players[member], 60.0)).join(" + ")
    }
}
