//! The outcomes of a two-player game as points, with the hull that joint lotteries reach.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_document::GamePart;
use maximin_document::axis::Axis;
use maximin_document::labels::{clipped, short};
use maximin_document::phrase::SHORT_TAIL;
use maximin_document::scene::{Anchor, Ink, LINE_HEIGHT, Label, Pen, Point, Rect, Scene, Shape, point, text_width};
use maximin_exact::{Budget, Polygon, Rational};
use maximin_games::table::Table;
use serde::{Deserialize, Serialize};

use crate::table::names::Names;

pub type Pair = [Rational; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Outcome {
    payoffs: Pair,
    profiles: Vec<usize>,
    /// Of its profiles, as far as a label has room.
    name: String,
    pareto_optimal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PayoffPlane {
    players: [String; 2],
    outcomes: Vec<Outcome>,
    hull: Vec<Pair>,
    /// The payoffs of the extreme equilibria, if they are all known.
    equilibria: Option<BTreeSet<Pair>>,
}

/// With more outcomes than this, only those pointed at are named.
const NAMED: usize = 12;
/// If all the names would cover more of the plot than this, only the Pareto-optimal outcomes are named.
const MOST_COVERED: f64 = 0.2;

impl PayoffPlane {
    pub fn of(table: &Table, equilibria: Option<Vec<Pair>>) -> Self {
        let pair = |profile: usize| table.pair(profile);
        let mut profiles: Vec<usize> = (0..table.profile_count()).collect();
        profiles.sort_by_cached_key(|&profile| std::cmp::Reverse(pair(profile)));
        // From the right, an outcome is Pareto optimal when it is higher than all before it.
        let (mut highest, names): (Option<Rational>, _) = (None, Names(table));
        let outcome = |profiles: &[usize]| {
            let (payoffs, columns) = (pair(profiles[0]), table.count(1));
            let pareto_optimal = highest.as_ref().is_none_or(|highest| payoffs[1] > *highest);
            highest = highest.take().max(Some(payoffs[1].clone()));
            let named = |profile: &usize| {
                format!("{}, {}", names.label(0, profile / columns), names.label(1, profile % columns))
            };
            let name = match profiles.len() - 1 {
                ..=SHORT_TAIL => profiles.iter().map(named).join("; "),
                more => format!("{} and {more} more", named(&profiles[0])),
            };
            Outcome { payoffs, profiles: profiles.to_vec(), name, pareto_optimal }
        };
        let outcomes: Vec<Outcome> = profiles.chunk_by(|&a, &b| pair(a) == pair(b)).map(outcome).collect();
        let points = outcomes.iter().map(|outcome| outcome.payoffs.clone()).collect();
        let mut hull = Budget::without_limit(|budget| Polygon::hull(points, budget)).corners().to_vec();
        // The description goes round from the right.
        let rightmost = hull.iter().position_max().unwrap_or_default();
        hull.rotate_left(rightmost);
        let equilibria = equilibria.map(BTreeSet::from_iter);
        Self { players: names.player_labels(), outcomes, hull, equilibria }
    }

    pub fn hull(&self) -> &[Pair] {
        &self.hull
    }

    pub fn description(&self) -> String {
        let list = |pairs: &mut dyn Iterator<Item = &Pair>| {
            let shown: Vec<String> = pairs.take(NAMED + SHORT_TAIL + 1).map(|[x, y]| format!("({x}, {y})")).collect();
            if shown.len() > NAMED + SHORT_TAIL {
                format!("{} and more", shown[..NAMED].join(", "))
            } else {
                shown.join(", ")
            }
        };
        let optimal =
            list(&mut self.outcomes.iter().filter(|outcome| outcome.pareto_optimal).map(|outcome| &outcome.payoffs));
        let ([row, column], hull) = (&self.players, list(&mut self.hull.iter()));
        let mut text = format!(
            "The payoff plane of {row} and {column}. Joint lotteries reach the hull of {hull}. The Pareto-optimal profiles pay {optimal}."
        );
        if let Some(payoffs) = &self.equilibria {
            text += &format!(" The extreme equilibria pay {}.", list(&mut payoffs.iter()));
        }
        text
    }

    pub fn scene(&self, width: f64, height: f64, lit: &[GamePart]) -> Scene {
        let mut scene = Scene::default();
        let top = self.draw_key(&mut scene, width) + 36.0;
        let values = |player: usize| self.hull.iter().map(move |corner| &corner[player]);
        let y = Axis::covering(values(1), (height - 44.0, top));
        let left = y.ticks(32.0).iter().map(|(_, text)| text_width(text)).fold(0.0, f64::max) + 12.0;
        let plot = Rect { left, top, right: width - 14.0, bottom: height - 44.0 };
        let x = Axis::covering(values(0), (plot.left, plot.right));
        let at = |[a, b]: &Pair| point(x.pixel(a), y.pixel(b));
        self.draw_axes(&mut scene, &plot, [&x, &y]);
        let outline: Vec<Point> = self.hull.iter().chain(self.hull.first()).map(at).collect();
        scene.fill(outline.clone(), Ink::Muted, 0.12);
        scene.path(outline, Pen::new(Ink::Muted, 1.0).faded(0.7));
        for payoffs in self.equilibria.iter().flatten() {
            equilibrium_mark(&mut scene, at(payoffs));
        }
        for outcome in &self.outcomes {
            outcome_mark(&mut scene, at(&outcome.payoffs), outcome.pareto_optimal);
            scene
                .targets
                .extend(outcome.profiles.iter().map(|&profile| (at(&outcome.payoffs), GamePart::Cell(profile))));
        }
        let is_lit =
            |outcome: &&Outcome| outcome.profiles.iter().any(|&profile| lit.contains(&GamePart::Cell(profile)));
        let marked = self.outcomes.iter().map(|outcome| &outcome.payoffs).chain(self.equilibria.iter().flatten());
        let points: Vec<Point> = marked.map(at).collect();
        // Labels may use the margin at the right, where a narrow plot has points close to its edge.
        let room = Rect { right: width - 2.0, ..plot };
        let fitted = |text: &str| clipped(text, room.width() * 0.75);
        let mut labels = self.standing_labels(&plot);
        // The most crowded points choose their places first.
        labels.sort_by_cached_key(|(pair, ..)| {
            let own = at(pair);
            points.iter().filter(|&&other| other != own).map(|other| other.distance(own) as u32).min()
        });
        labels.retain(|(pair, text, ink)| scene.annotate_if_clear(at(pair), &fitted(text), *ink, &room, &points));
        for outcome in self.outcomes.iter().filter(is_lit) {
            let centre = at(&outcome.payoffs);
            scene.shapes.push(Shape::Disc { centre, radius: 14.0, ink: Ink::Accent, opacity: 0.25 });
            if labels.iter().all(|(pair, ..)| **pair != outcome.payoffs) {
                scene.annotate(centre, &fitted(&outcome.name), Ink::Text, &room, &points);
            }
        }
        scene
    }

    /// What is written without being pointed at: names of outcomes, and the payoffs of other equilibria.
    fn standing_labels(&self, plot: &Rect) -> Vec<(&Pair, String, Ink)> {
        let few = if self.outcomes.len() <= NAMED { &self.outcomes[..] } else { &[] };
        let covered: f64 = few.iter().map(|outcome| text_width(&outcome.name) * LINE_HEIGHT).sum();
        let is_crowded = covered > MOST_COVERED * plot.width() * plot.height();
        let named = few.iter().filter(|outcome| outcome.pareto_optimal || !is_crowded);
        let is_new = |pair: &&Pair| self.outcomes.iter().all(|outcome| outcome.payoffs != **pair);
        let mixed = self.equilibria.iter().flatten().filter(is_new).take(NAMED / 2);
        let coordinates = |pair: &Pair| format!("({})", pair.iter().map(|payoff| short(payoff, 7)).join(", "));
        let names = named.map(|outcome| (&outcome.payoffs, outcome.name.clone(), Ink::Text));
        names.chain(mixed.map(|pair| (pair, coordinates(pair), Ink::Accent))).collect()
    }

    /// Returns the height of its last line.
    fn draw_key(&self, scene: &mut Scene, width: f64) -> f64 {
        type Mark = fn(&mut Scene, Point);
        let entries: [(&str, Mark); 4] = [
            ("Pareto optimal", |scene, at| outcome_mark(scene, at, true)),
            ("other profile", |scene, at| outcome_mark(scene, at, false)),
            ("joint lotteries", |scene, at| scene.fill(Rect::around(at, 14.0, 12.0).corners(), Ink::Muted, 0.25)),
            ("equilibrium", equilibrium_mark),
        ];
        let mut at = point(12.0, 11.0);
        for (text, mark) in &entries[..if self.equilibria.is_some() { 4 } else { 3 }] {
            if at.x + text_width(text) + 14.0 > width {
                at = point(12.0, at.y + 20.0);
            }
            mark(scene, at);
            scene.label(Label::new(at.moved(14.0, 0.0), *text, Anchor::Start, Ink::Muted));
            at.x += text_width(text) + 34.0;
        }
        at.y
    }

    fn draw_axes(&self, scene: &mut Scene, plot: &Rect, [x, y]: [&Axis; 2]) {
        let pen = |value: &Rational| {
            if value.is_zero() { Pen::new(Ink::Rule, 1.5) } else { Pen::new(Ink::Rule, 1.0).faded(0.6) }
        };
        for (value, text) in y.ticks(32.0) {
            let start = point(plot.left, y.pixel(&value));
            scene.line(start, point(plot.right, start.y), pen(&value));
            scene.label(Label::new(start.moved(-8.0, 0.0), text, Anchor::End, Ink::Muted));
        }
        for (value, text) in x.ticks(84.0) {
            let foot = point(x.pixel(&value), plot.bottom);
            scene.line(foot, point(foot.x, plot.top), pen(&value));
            let half = text_width(&text) / 2.0;
            if (half..plot.right + 14.0 - half).contains(&foot.x) {
                scene.label(Label::new(foot.moved(0.0, 15.0), text, Anchor::Middle, Ink::Muted));
            }
        }
        let title = |player: usize| clipped(&format!("Payoff to {}", self.players[player]), plot.width());
        scene.label(Label::new(point(plot.centre().x, plot.bottom + 34.0), title(0), Anchor::Middle, Ink::Player(0)));
        scene.label(Label::new(point(4.0, plot.top - 15.0), title(1), Anchor::Start, Ink::Player(1)));
    }
}

fn outcome_mark(scene: &mut Scene, at: Point, pareto_optimal: bool) {
    if pareto_optimal { scene.disc(at, 5.0, Ink::Text) } else { scene.ringed(at, 4.5, Ink::Muted, Ink::Paper) }
}

fn equilibrium_mark(scene: &mut Scene, at: Point) {
    let diamond = [(0.0, -11.0), (11.0, 0.0), (0.0, 11.0), (-11.0, 0.0)].map(|(x, y)| at.moved(x, y));
    scene.fill(diamond.into(), Ink::Accent, 0.8);
}
