//! What a drag on the imputations does: it moves the reader's point or a pair's line, or turns a tetrahedron.

use itertools::Itertools;
use maximin_document::axis::Axis;
use maximin_document::labels::{magnitude, power_of_ten};
use maximin_document::scene::{Point, Rect};
use maximin_exact::{Rational, fraction};
use maximin_games::coalitional::{Allocation, Coalition};
use maximin_notation::spelled;

use super::imputations::{Imputations, Limit};
use super::simplex::Simplex;
use crate::settings::Setting;

/// How near, in pixels, a press must come to a grip, and to a line.
const REACH: [f64; 2] = [18.0, 5.0];
/// How near the point must come to a solution or a vertex to land on it.
const SNAP: f64 = 6.0;
const DEGREES_PER_PIXEL: f64 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Set(Setting, String),
    /// A coalition has this new worth or cost.
    Amount(Coalition, String),
}

impl Imputations {
    /// The outsiders of the pairs whose lines can be dragged, with those lines.
    fn free_lines(&self, simplex: &Simplex, can_edit: bool) -> Vec<(usize, [Point; 2])> {
        let free = self.limits.iter().positions(|limit| can_edit && limit.is_free);
        free.filter_map(|outsider| Some((outsider, self.line(simplex, outsider)?))).collect()
    }

    fn ring(&self, simplex: &Simplex) -> Option<Point> {
        self.tried.as_ref().filter(|_| self.players.len() == 3).map(|shares| self.pixel(simplex, shares))
    }

    /// Where a finger drags without scrolling the page.
    pub fn grips(&self, whole: &Rect, can_edit: bool) -> Vec<Point> {
        let simplex = self.simplex(whole);
        let grips = self.free_lines(&simplex, can_edit).into_iter().map(|(_, [grip, _])| grip);
        grips.chain(self.ring(&simplex)).filter(|&at| whole.nearest(at) == at).collect()
    }

    pub fn hint(&self, can_edit: bool) -> &'static str {
        match self.limits.iter().any(|limit| can_edit && limit.is_free) {
            _ if self.limits.is_empty() => "Drag sideways to turn it.",
            true => "Drag the ring to try an allocation, or a line to change the game.",
            false => "Drag the ring to try an allocation.",
        }
    }

    /// For a drag that began at `from` on this figure, and has come to `to`.
    pub fn dragged(&self, whole: &Rect, [from, to]: [Point; 2], can_edit: bool) -> Option<Gesture> {
        if self.limits.is_empty() {
            let degrees = (self.turn + (to.x - from.x) * DEGREES_PER_PIXEL + 180.0).rem_euclid(360.0) - 180.0;
            return (from != to).then(|| Gesture::Set(Setting::Turn, (degrees.round() as i64).to_string()));
        }
        let simplex = self.simplex(whole);
        let is_on_ring = self.ring(&simplex).is_some_and(|ring| ring.distance(from) <= REACH[0]);
        let lines = self.free_lines(&simplex, can_edit && !is_on_ring);
        let by_grip = lines.iter().find(|(_, [grip, _])| grip.distance(from) <= REACH[0]);
        let [start, now] = [from, to].map(|at| simplex.weights(at));
        match by_grip.or_else(|| lines.iter().find(|(_, [a, b])| from.distance_to_segment(*a, *b) <= REACH[1])) {
            Some(&(outsider, _)) => (from != to).then(|| self.moved_line(outsider, start[outsider] - now[outsider])),
            None if start.iter().any(|&weight| weight < -0.1) && !is_on_ring => None,
            None => {
                Some(Gesture::Set(Setting::Allocation, self.allocation_at(&simplex, to).iter().map(spelled).join(", ")))
            }
        }
    }

    /// The round number that lies this `share` of the surplus beyond `base`, or the nearer end of that range.
    fn rounded(&self, base: &Rational, share: f64) -> Rational {
        let (far, least) = (base + &self.surplus, self.surplus.abs() * fraction(1, 150));
        let steps = [1, 5, 10].map(|digit| power_of_ten(magnitude(&least)) * Rational::from(digit));
        let step = steps.into_iter().find(|step| *step >= least).unwrap_or(least);
        let ends = if far > *base { (0.0, 1.0) } else { (1.0, 0.0) };
        match share {
            ..=0.0 => base.clone(),
            1.0.. => far,
            _ => Axis { low: base.min(&far).clone(), high: base.max(&far).clone(), ends }.value(share, &step),
        }
    }

    fn moved_line(&self, outsider: usize, shift: f64) -> Gesture {
        let Limit { pair, amount, .. } = &self.limits[outsider];
        let base = pair.total(&self.singles);
        Gesture::Amount(*pair, spelled(&self.rounded(&base, ((amount - &base) / &self.surplus).to_f64() + shift)))
    }

    /// The imputation at a pixel, or on the rim near it. The player with the most takes up the rounding.
    fn allocation_at(&self, simplex: &Simplex, at: Point) -> Allocation {
        let mut known = self.nucleolus.iter().chain([&self.shapley]).chain(&self.core);
        if let Some(shares) = known.find(|shares| self.pixel(simplex, shares).distance(at) <= SNAP) {
            return shares.clone();
        }
        let weights = simplex.weights(at).map(|weight| weight.max(0.0));
        let (total, most) =
            (weights.iter().sum::<f64>(), weights.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(0));
        let mut shares =
            self.singles.iter().zip(weights).map(|(own, weight)| self.rounded(own, weight / total)).collect_vec();
        let left = self.singles.iter().sum::<Rational>() + &self.surplus - shares.iter().sum::<Rational>();
        shares[most] += &left;
        shares
    }
}
