//! Sets of choices in words: a curve, the stretch between two curves, and a region.

use std::ops::Bound;

use maximin_document::{Math, Prose, Span, algebra, listed, math, over, say};
use maximin_exact::algebra::{Interval, Polynomial, Relation};
use maximin_exact::cells::{Curve, End, Extent, Region};
use maximin_exact::{Rational, Real, fraction};
use maximin_games::continuous::{Domain, Reaction};

use super::names::Names;

impl Names<'_> {
    pub fn curve(&self, curve: &Curve) -> Math {
        match curve {
            Curve::Number(number) => number.into(),
            Curve::Formula(function) => self.function(function),
            Curve::Root { polynomial, variable, index } => {
                self.quadratic_root(polynomial, *variable, *index).unwrap_or_else(|| {
                    let whole = self.polynomial(polynomial);
                    match ["least", "second least", "third least"].get(*index) {
                        Some(rank) => math!("{words}{whole}", words = format!("the {rank} root of ")),
                        None => math!("{words}{whole}", words = format!("root number {} of ", index + 1)),
                    }
                })
            }
        }
    }

    /// The quadratic formula, if the square has a number for its coefficient.
    fn quadratic_root(&self, polynomial: &Polynomial, variable: usize, index: usize) -> Option<Math> {
        let whole = polynomial.primitive().1;
        let [c, b, a] = &whole.coefficients(variable)[..] else { return None };
        let twice = a.as_constant()? * fraction(2, 1);
        let (centre, radicand) =
            (if twice.is_negative() { b.clone() } else { -b }, b * b - a * c * Polynomial::from(4));
        let is_whole = |part: &Polynomial| part.terms().iter().all(|(_, coefficient)| coefficient.is_integer());
        let cancelled = |by: i64| {
            let share = fraction(1, by);
            let (centre, radicand) = (centre.scaled(&share), radicand.scaled(&(&share * &share)));
            let below = twice.abs() * share;
            (below.is_integer() && is_whole(&centre) && is_whole(&radicand)).then_some((centre, radicand, below))
        };
        let (centre, radicand, below) = (1..=100).rev().find_map(cancelled)?;
        let root = match radicand.as_constant() {
            Some(number) => Span::Root(number).into(),
            None => math!("{sign}({inside})", sign = Span::Variable('√'), inside = self.polynomial(&radicand)),
        };
        let above = match (index, &centre) {
            (0, none) if none.is_zero() => math!("-{root}"),
            (0, centre) => math!("{centre} - {root}", centre = self.polynomial(centre)),
            (_, none) if none.is_zero() => root,
            (_, centre) if centre.terms().iter().all(|(_, coefficient)| coefficient.is_negative()) => {
                math!("{root} - {size}", size = algebra::function_factor(&(-centre).into(), &self.all))
            }
            (_, centre) => math!("{centre} + {root}", centre = self.polynomial(centre)),
        };
        Some(if below == Rational::ONE { above } else { over(above, below) })
    }

    /// `x = 3`, `y < x ≤ 1` or `x ≥ 0`
    pub fn extent(&self, player: usize, extent: &Extent) -> Math {
        let x = self.choice(player);
        let below = |end: &End| if end.closed { Relation::AtMost } else { Relation::Less };
        match extent {
            Extent::At(curve) => math!("{x} = {value}", value = self.curve(curve)),
            Extent::Between(None, None) => math!("\"any \" {x}"),
            Extent::Between(Some(low), None) => algebra::comparison(x, below(low).reversed(), self.curve(&low.curve)),
            Extent::Between(low, Some(high)) => {
                let start = low.iter().fold(x, |x, low| algebra::comparison(self.curve(&low.curve), below(low), x));
                algebra::comparison(start, below(high), self.curve(&high.curve))
            }
        }
    }

    /// `x = 0 or x = 1`
    pub fn extents(&self, player: usize, extents: &[Extent]) -> Math {
        Prose::join(extents.iter().map(|extent| self.extent(player, extent)), " or ")
    }

    pub fn intervals(&self, player: usize, intervals: &[Interval]) -> Math {
        Prose::join(intervals.iter().map(|one| algebra::interval(one, &self.game.choices[player].variable)), " or ")
    }

    /// `0 ≤ x ≤ 1 and y = 1 − x`
    pub fn region(&self, region: &Region) -> Prose {
        listed(region.extents.iter().map(|(player, extent)| Span::Math(self.extent(*player, extent))), "and")
    }

    /// The same without what the players' sets say already. It is empty for the whole of them.
    pub fn restrictions(&self, region: &Region) -> Prose {
        let is_whole = |(player, extent): &(usize, Extent)| match &self.game.choices[*player].domain {
            Domain::Interval(range) => interval(extent) == Some(range.into()),
            Domain::Finite(_) => false,
        };
        self.region(&Region { extents: region.extents.iter().filter(|one| !is_whole(one)).cloned().collect() })
    }

    /// A line for each case of a best response, with the case as its remark.
    pub fn reactions(&self, player: usize, reactions: &[Reaction]) -> Vec<(Math, Prose)> {
        let line = |Reaction { when, responses }: &Reaction| {
            let response = if responses.is_empty() { "none".into() } else { self.extents(player, responses) };
            let case = self.restrictions(when);
            let remark = match &when.extents[..] {
                _ if !case.is_empty() => say!("if {case}"),
                [] => case,
                all => say!("for every {others}", others = self.choices(all.iter().map(|(other, _)| *other))),
            };
            (response, remark)
        };
        reactions.iter().map(line).collect()
    }
}

/// The number that a curve is, if it depends on nothing.
pub fn number(curve: &Curve) -> Option<Real> {
    match curve {
        Curve::Number(number) => Some(number.clone()),
        Curve::Formula(function) => function.as_constant().map(Real::from),
        Curve::Root { .. } => None,
    }
}

/// The same for a stretch.
pub fn interval(extent: &Extent) -> Option<Interval> {
    let bound = |end: &Option<End>| match end {
        Some(End { curve, closed: true }) => number(curve).map(Bound::Included),
        Some(End { curve, closed: false }) => number(curve).map(Bound::Excluded),
        None => Some(Bound::Unbounded),
    };
    match extent {
        Extent::At(curve) => number(curve).map(Interval::point),
        Extent::Between(low, high) => Some(Interval { lower: bound(low)?, upper: bound(high)? }),
    }
}

/// The interval of the first variable of a region.
pub fn first_interval(region: &Region) -> Option<Interval> {
    interval(&region.extents.first()?.1)
}
