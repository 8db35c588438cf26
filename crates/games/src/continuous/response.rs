//! The best response to given choices, by comparing every place where the payoff could peak.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, Real};
use maximin_exact::formula::pieces::Piecewise;
use maximin_exact::{Budget, Budgeted};

/// A point of a player's range, or an open stretch on which the payoff only rises, only falls or is flat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub interval: Interval,
    pub piece: usize,
    /// `Equal` at a point, and where the payoff is flat.
    pub slope: Ordering,
    /// The payoff, or on a slope its limit at the high end. `None` if that is infinite.
    pub height: Option<Real>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// All the choices that give the greatest payoff, in ascending order.
    Best {
        choices: Vec<Interval>,
        payoff: Real,
    },
    /// No choice gives the `supremum`. Those `near` a number come close to it, or if there is none, those far out.
    Approached {
        supremum: Real,
        near: Option<Real>,
    },
    Unbounded,
    /// Every choice divides by zero.
    Undefined,
}

/// The points and open stretches of `domain` on which `payoff` is one function, each with its piece and that function.
pub(super) fn parts<'p>(
    payoff: &'p Piecewise,
    variable: usize,
    domain: &[Interval],
    profile: &[Real],
    budget: &mut Budget,
) -> Budgeted<Vec<(Interval, usize, &'p RationalFunction)>> {
    let (mut point, mut borders, mut parts) = (profile.to_vec(), Vec::new(), Vec::new());
    let conditions = payoff.pieces.iter().flat_map(|piece| &piece.conditions).map(|condition| &condition.polynomial);
    for border in conditions.filter(|border| border.mentions(variable)).unique() {
        borders.extend(border.roots_at(variable, profile, budget)?.unwrap_or_default());
    }
    for part in domain.iter().flat_map(|interval| interval.cut_at(borders.clone())) {
        budget.spend(200)?;
        point[variable] = part.sample();
        let holding = payoff.at(&point, budget)?;
        let piece = payoff.pieces.iter().position(|piece| std::ptr::eq(piece, holding));
        parts.extend(piece.zip(holding.value.as_ref()).map(|(piece, value)| (part, piece, value)));
    }
    Ok(parts)
}

/// The places of `domain` where `payoff` is defined, in ascending order, with the other variables as in `profile`.
pub fn places(
    payoff: &Piecewise,
    variable: usize,
    domain: &[Interval],
    profile: &[Real],
    budget: &mut Budget,
) -> Budgeted<Vec<Place>> {
    let (mut point, mut places) = (profile.to_vec(), Vec::new());
    for (part, piece, value) in parts(payoff, variable, domain, profile, budget)? {
        let [above, below] = [value.numerator(), value.denominator()];
        let rise =
            above.derivative(variable).times(below, budget)? - below.derivative(variable).times(above, budget)?;
        let turns = if part.as_point().is_some() { None } else { rise.roots_at(variable, profile, budget)? };
        for interval in part.cut_at(turns.unwrap_or_default()) {
            point[variable] = interval.sample();
            let slope = if interval.as_point().is_some() { Ordering::Equal } else { rise.sign_at(&point, budget)? };
            let height = if slope.is_eq() { value.real_at(&point, budget)? } else { None };
            places.push(Place { interval, piece, slope, height });
        }
    }
    for at in 0..places.len() {
        let (place, value) = (&places[at], &payoff.pieces[places[at].piece].value);
        let (Some(value), false) = (value, place.slope.is_eq()) else { continue };
        let neighbour = places.get(if place.slope.is_gt() { at + 1 } else { at.wrapping_sub(1) });
        let is_the_end = |next: &&Place| {
            next.piece == place.piece && next.interval.as_point().is_some_and(|at| Some(at) == place.high_end())
        };
        places[at].height = match neighbour.filter(is_the_end) {
            Some(end) => end.height.clone(),
            None => limit(value, variable, place.high_end(), &mut point, budget)?,
        };
    }
    Ok(places)
}

impl Place {
    /// The end that a slope rises to, unless it is infinite.
    fn high_end(&self) -> Option<&Real> {
        if self.slope.is_gt() { self.interval.high() } else { self.interval.low() }
    }
}

/// The limit of `value` as `variable` tends to an `end`, or to infinity. `None` if it is infinite.
fn limit(
    value: &RationalFunction,
    variable: usize,
    end: Option<&Real>,
    point: &mut [Real],
    budget: &mut Budget,
) -> Budgeted<Option<Real>> {
    let [mut above, mut below] = [value.numerator(), value.denominator()].map(Polynomial::clone);
    if end.is_none() {
        // With the variable's reciprocal in its place, infinity is at 0.
        let terms = 1 + above.degree(variable).max(below.degree(variable));
        for part in [&mut above, &mut below] {
            let mut coefficients = part.coefficients(variable);
            coefficients.resize(terms, Polynomial::zero());
            coefficients.reverse();
            *part = Polynomial::in_powers_of(variable, &coefficients);
        }
    }
    point[variable] = end.cloned().unwrap_or_default();
    // L'Hôpital's rule.
    while below.sign_at(point, budget)?.is_eq() {
        if below.is_zero() || above.sign_at(point, budget)?.is_ne() {
            return Ok(None);
        }
        (above, below) = (above.derivative(variable), below.derivative(variable));
    }
    RationalFunction::new(above, below, budget)?.map_or(Ok(None), |quotient| quotient.real_at(point, budget))
}

impl Response {
    /// The least upper bound of the payoff, if there is one.
    pub fn bound(&self) -> Option<&Real> {
        match self {
            Self::Best { payoff: bound, .. } | Self::Approached { supremum: bound, .. } => Some(bound),
            Self::Unbounded | Self::Undefined => None,
        }
    }

    pub fn among(places: &[Place]) -> Self {
        // Of the places with the greatest height, one that attains it is taken.
        let top = places.iter().rev().max_by_key(|place| (place.height.is_none(), &place.height, place.slope.is_eq()));
        let Some(top) = top else { return Self::Undefined };
        let Some(payoff) = top.height.clone() else { return Self::Unbounded };
        if top.slope.is_ne() {
            return Self::Approached { supremum: payoff, near: top.high_end().cloned() };
        }
        let mut choices: Vec<Interval> = Vec::new();
        for Place { interval, .. } in places.iter().filter(|place| place.slope.is_eq() && place.height == top.height) {
            match choices.last_mut() {
                Some(last) if last.high() == interval.low() && last.upper != interval.lower => {
                    *last = last.joined(interval)
                }
                _ => choices.push(interval.clone()),
            }
        }
        Self::Best { choices, payoff }
    }
}
