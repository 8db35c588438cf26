//! Two players who take turns to play a best response, read off the curves of a plot.

use maximin_document::scene::{Ink, Pen, Point, Scene};

use super::arrows;
use super::frame::Frame;
use super::model::{Plot, Responses};
use super::outline::Pair;

const MOST_MOVES: usize = 200;
/// Two points are the same if they are closer than this share of the axes.
const SAME: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    /// The start, and the point after each move.
    pub path: Vec<Pair>,
    /// A sentence on where the path leads.
    pub summary: String,
}

enum Ending {
    Rest,
    Cycle,
    Outside,
    Stuck(usize),
    Moving,
}

impl Plot {
    /// A place to start from that is far from every marked point.
    pub fn start(&self) -> Pair {
        let spans = [self.x.span(), self.y.span()];
        let place = |shares: Pair| [0, 1].map(|axis| spans[axis][0] + shares[axis] * (spans[axis][1] - spans[axis][0]));
        let room = |at: &Pair| self.dots.iter().map(|dot| self.apart(dot.at, *at)).fold(0.4, f64::min);
        let places =
            [[1.0, 1.0], [4.0, 1.0], [1.0, 4.0], [4.0, 4.0]].map(|sixths| place(sixths.map(|count| count / 6.0)));
        self.nudged(places.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default(), [0, 0])
    }

    /// The round point that lies some steps to the right of `start`, and some up.
    pub fn nudged(&self, start: Pair, steps: [i32; 2]) -> Pair {
        [0, 1].map(|axis| {
            let scale = [&self.x, &self.y][axis];
            let ([low, high], step) = (scale.span(), scale.step().to_f64());
            (((start[axis] / step).round() + f64::from(steps[axis])) * step).min(high).max(low)
        })
    }

    pub fn chase(&self, start: Pair) -> Chase {
        let mut path = vec![start];
        let Some(Responses { players }) = &self.responses else { return Chase { path, summary: String::new() } };
        let ending = self.follow(&mut path);
        let written = |[x, y]: Pair| format!("({}, {})", self.x.rounded(x), self.y.rounded(y));
        let (from, last) = (written(start), path[path.len() - 1]);
        let summary = match ending {
            Ending::Rest => match self.dots.iter().find(|dot| !dot.is_hollow && self.apart(dot.at, last) < 0.005) {
                Some(dot) => format!("From {from}, best responses in turn lead to the equilibrium {}.", dot.label),
                None => format!("From {from}, best responses in turn settle near {}.", written(last)),
            },
            Ending::Cycle => format!("From {from}, best responses in turn go round in a cycle."),
            Ending::Outside => format!("From {from}, best responses in turn leave the picture."),
            Ending::Stuck(player) => format!("At {}, {} has no best response.", written(last), players[player]),
            Ending::Moving => format!("From {from}, best responses in turn have not settled after {MOST_MOVES} moves."),
        };
        path.dedup();
        Chase { path, summary }
    }

    /// Extends the path. Of several best responses a player takes the nearest.
    fn follow(&self, path: &mut Vec<Pair>) -> Ending {
        let spans = [self.x.span(), self.y.span()];
        for player in (0..MOST_MOVES).map(|turn| turn % 2) {
            let here = path[path.len() - 1];
            let responses = self.curves[player].pieces.iter().flat_map(|piece| piece.crossings(1 - player, here));
            let stays = self.regions.iter().any(|region| region.ink == Ink::Player(player) && region.contains(here));
            let nearest = responses
                .chain(stays.then_some(here))
                .min_by(|a, b| self.apart(*a, here).total_cmp(&self.apart(*b, here)));
            let Some(mut next) = nearest else { return Ending::Stuck(player) };
            let ([low, high], wanted) = (spans[player], next);
            next[player] = next[player].min(high).max(low);
            let is_still = path.len() > 1 && self.apart(next, here) < SAME;
            let mut after_own_moves = path[1..].iter().rev().skip(1).step_by(2);
            let is_back = after_own_moves.any(|earlier| self.apart(*earlier, next) < SAME * self.apart(here, next));
            path.push(next);
            if self.apart(next, wanted) > SAME {
                return Ending::Outside;
            } else if is_still {
                return Ending::Rest;
            } else if is_back {
                return Ending::Cycle;
            }
        }
        Ending::Moving
    }

    /// The distance between two points, in shares of the axes.
    fn apart(&self, a: Pair, b: Pair) -> f64 {
        let ([left, right], [bottom, top]) = (self.x.span(), self.y.span());
        ((a[0] - b[0]) / (right - left)).hypot((a[1] - b[1]) / (top - bottom))
    }
}

impl Chase {
    /// Draws the first `steps` as arrows, and a handle at the start.
    pub(super) fn draw(&self, scene: &mut Scene, frame: &Frame, steps: usize) {
        let points = self.path.iter().take(steps.saturating_add(1)).map(|&at| frame.pixel(at));
        let points: Vec<Point> = points.filter(|at| (at.x + at.y).is_finite()).collect();
        scene.path(points.clone(), Pen::new(Ink::Text, 1.5));
        for ends in points.windows(2).filter(|ends| ends[0].distance(ends[1]) > 18.0) {
            arrows::head(scene, ends[0].towards(ends[1], 0.5), [ends[0], ends[1]], 5.0, Ink::Text);
        }
        if let Some(&start) = points.first() {
            scene.ringed(start, 9.0, Ink::Text, Ink::Paper);
            scene.disc(start, 4.5, Ink::Text);
        }
    }
}
