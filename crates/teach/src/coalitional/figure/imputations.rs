//! The imputations of three or four players, with the core and the solutions.

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::labels::{clipped, short};
use maximin_document::scene::{Anchor, Ink, Label, Pen, Point, Rect, Scene, point, text_width};
use maximin_exact::Rational;
use maximin_games::coalitional::{Allocation, Coalition, Sense};
use serde::{Deserialize, Serialize};

use super::simplex::{Simplex, in_turn};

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
    pub marks: Vec<(String, Allocation)>,
    /// The reader's own allocation.
    pub tried: Option<Allocation>,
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
        let marks = self.marks.iter().map(|(name, shares)| format!(" {name}: {}.", numbers(shares))).join("");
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
        let mut names = self.draw_limits(&mut scene, &simplex, lit);
        vertices
            .iter()
            .for_each(|&vertex| scene.disc(vertex, if vertices.len() == 1 { 8.0 } else { 2.5 }, Ink::Accent));
        names.splice(..0, self.draw_marks(&mut scene, &simplex, whole));
        let tried =
            self.tried.as_ref().map(|shares| self.pixel(&simplex, shares)).filter(|&at| whole.nearest(at) == at);
        let points = names.iter().map(|(at, ..)| *at).collect_vec();
        for (at, name, ink) in names {
            scene.annotate(at, &clipped(&name, whole.width() / 2.0), ink, whole, &points);
        }
        let legend = if self.core.is_empty() { "The core is empty" } else { "Core" };
        if !self.core.is_empty() {
            scene.fill(Rect::around(point(8.0, 10.0), 12.0, 12.0).corners(), Ink::Accent, 0.3);
        }
        scene.label(Label::new(
            point(if self.core.is_empty() { 2.0 } else { 19.0 }, 10.0),
            legend,
            Anchor::Start,
            Ink::Accent,
        ));
        // The ring comes last, so that the labels stand still while it moves.
        tried.into_iter().for_each(|at| scene.path(ring(at), Pen::new(Ink::Text, 2.5)));
        scene
    }

    fn name_corners(&self, scene: &mut Scene, simplex: &Simplex, whole: &Rect, lit: &[GamePart]) {
        for (player, corner) in simplex.corners.iter().enumerate() {
            let mut shares = self.singles.clone();
            shares[player] += &self.surplus;
            let (room, name) = (whole.width() / 2.0 - 8.0, &self.players[player]);
            let with_shares = Some(format!("{name} {}", numbers(&shares))).filter(|text| text_width(text) <= room);
            let (text, gap) = match self.players.len() {
                3 => (with_shares.unwrap_or_else(|| clipped(name, room)), 35.0),
                _ => (clipped(name, room / 2.0), 15.0),
            };
            // The names of a triangle's feet stand clear of each other, and inside the figure.
            let half = text_width(&text) / 2.0 + 2.0;
            let (middle, is_foot) = (whole.centre().x, player > 0 && self.players.len() == 3);
            let x = if is_foot {
                middle + (corner.x - middle).abs().max(half + 2.0).copysign(corner.x - middle)
            } else {
                corner.x
            };
            let at = point(x.min(whole.right - half).max(half), corner.y + if player == 0 { -gap } else { gap });
            let part = GamePart::Element(player);
            scene.label(Label::new(at, text, Anchor::Middle, Ink::Player(player)).bold(lit.contains(&part)));
            scene.targets.push((at, part));
        }
    }

    /// Draws each pair's line, with barbs on the side that the pair accepts. Returns the labels to place.
    fn draw_limits(&self, scene: &mut Scene, simplex: &Simplex, lit: &[GamePart]) -> Vec<(Point, String, Ink)> {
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
            let members = pair.members().map(|member| clipped(&self.players[member], 44.0)).join(" + ");
            let sign = if self.sense == Sense::Worth { '≥' } else { '≤' };
            names.push((grip, format!("{members} {sign} {}", short(amount, 6)), Ink::Text));
        }
        names
    }

    /// Solutions that coincide share a mark. Returns the labels to place.
    fn draw_marks(&self, scene: &mut Scene, simplex: &Simplex, whole: &Rect) -> Vec<(Point, String, Ink)> {
        let mut names = Vec::new();
        for (number, same) in self.marks.chunk_by(|a, b| a.1 == b.1).enumerate() {
            let at = self.pixel(simplex, &same[0].1);
            if whole.nearest(at) == at {
                scene.disc(at, 6.0, Ink::Paper);
                scene.ringed(at, 5.0, Ink::Accent, if number == 0 { Ink::Accent } else { Ink::Paper });
                names.push((at, same.iter().map(|(name, _)| name).join(", "), Ink::Accent));
            }
        }
        names
    }
}

fn ring(centre: Point) -> Vec<Point> {
    let outline = Rect::around(centre, 21.0, 21.0).rounded(10.5);
    [&outline[..], &outline[..1]].concat()
}
