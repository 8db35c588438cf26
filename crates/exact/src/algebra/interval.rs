//! Intervals with algebraic ends, and how polynomials cut them.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use serde::{Deserialize, Serialize};

use super::polynomial::Polynomial;
use super::real::{Real, Repr};
use crate::lp::Int;
use crate::{Budget, Budgeted, End, Range, Rational};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interval {
    pub lower: Bound<Real>,
    pub upper: Bound<Real>,
}

fn end(bound: &Bound<Real>) -> Option<&Real> {
    match bound {
        Included(end) | Excluded(end) => Some(end),
        Unbounded => None,
    }
}

impl Interval {
    pub fn all() -> Self {
        Self { lower: Unbounded, upper: Unbounded }
    }

    pub fn point(value: Real) -> Self {
        Self { lower: Included(value.clone()), upper: Included(value) }
    }

    pub fn low(&self) -> Option<&Real> {
        end(&self.lower)
    }

    pub fn high(&self) -> Option<&Real> {
        end(&self.upper)
    }

    pub fn as_point(&self) -> Option<&Real> {
        match (&self.lower, &self.upper) {
            (Included(low), Included(high)) if low == high => Some(low),
            _ => None,
        }
    }

    pub fn contains(&self, value: &Real) -> bool {
        (self.lower.as_ref(), self.upper.as_ref()).contains(value)
    }

    pub fn is_empty(&self) -> bool {
        self.low().zip(self.high()).is_some_and(|(low, high)| low >= high) && self.as_point().is_none()
    }

    /// The only point, or else a simple fraction strictly inside.
    pub fn sample(&self) -> Real {
        self.as_point().cloned().unwrap_or_else(|| Real::between(self.low(), self.high()).into())
    }

    /// From the start of this one to the end of the `next`.
    pub fn joined(&self, next: &Self) -> Self {
        Self { lower: self.lower.clone(), upper: next.upper.clone() }
    }

    /// The points and open intervals into which `cuts` divide this, ascending. An end that belongs to it is a point too.
    pub fn cut_at(&self, mut cuts: Vec<Real>) -> Vec<Self> {
        cuts.extend(self.low().into_iter().chain(self.high()).cloned());
        cuts.retain(|cut| self.contains(cut));
        cuts.sort();
        cuts.dedup();
        let open = |end: Option<&Real>| end.cloned().map_or(Unbounded, Excluded);
        let (mut parts, mut lower) = (Vec::new(), open(self.low()));
        for cut in cuts {
            let before = Self { lower: std::mem::replace(&mut lower, open(Some(&cut))), upper: open(Some(&cut)) };
            parts.extend([before, Self::point(cut)]);
        }
        parts.push(Self { lower, upper: open(self.high()) });
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// The parts on which each of these polynomials in one variable keeps its sign.
    pub fn cut(&self, polynomials: &[Polynomial], budget: &mut Budget) -> Budgeted<Vec<Self>> {
        let (mut seen, mut cuts) = (rustc_hash::FxHashSet::default(), Vec::new());
        for polynomial in polynomials {
            if seen.insert(polynomial.primitive().1) {
                cuts.extend(polynomial.roots(budget)?);
            }
        }
        let parts = self.cut_at(cuts);
        budget.spend(100 * parts.len()).map(|()| parts)
    }
}

impl Real {
    /// The fraction with the least denominator, and nearest to 0, strictly between `low` and a greater `high`.
    /// A missing end is infinite.
    #[doc(hidden)]
    pub fn between(low: Option<&Self>, high: Option<&Self>) -> Rational {
        assert!(low.zip(high).is_none_or(|(low, high)| low < high), "nothing lies between {low:?} and {high:?}");
        if high.is_some_and(|high| high.sign().is_le()) {
            return -Self::between(high.map(|high| -high).as_ref(), low.map(|low| -low).as_ref());
        }
        let Some(low) = low.filter(|low| low.sign().is_ge()) else { return Rational::ZERO };
        // The simplest fraction of a slightly wider interval is the answer once it falls inside this one.
        let mut highs = high.map(|high| high.bounds(1));
        let mut tries = low.bounds(0).map(|below| simplest(below, highs.as_mut().and_then(Iterator::next)));
        let is_inside =
            |found: &Rational| low.compare(found).is_lt() && high.is_none_or(|end| end.compare(found).is_gt());
        tries.find(is_inside).expect("bounds never end")
    }

    /// Ever closer fractions below (`side` 0) or above (1). A fraction is its own bound.
    fn bounds(&self, side: usize) -> Box<dyn Iterator<Item = Rational> + '_> {
        match &self.0 {
            Repr::Rational(value) => Box::new(std::iter::repeat(value.clone())),
            Repr::Irrational(root, _) => Box::new(root.brackets().map(move |bracket| bracket.ends()[side].clone())),
        }
    }
}

/// The simplest fraction strictly between two that are not negative, by their continued fractions.
fn simplest(mut low: Rational, mut high: Option<Rational>) -> Rational {
    let mut wholes = Vec::new();
    loop {
        let (numerator, denominator) = Int::parts_of(&low);
        let whole = numerator.divided(&denominator).0.rational();
        let next = &whole + Rational::ONE;
        let Some(end) = high.filter(|high| *high <= next) else {
            return wholes.iter().rfold(next, |tail, whole| whole + Rational::ONE / tail);
        };
        (low, high) = (Rational::ONE / (end - &whole), (low != whole).then(|| Rational::ONE / (&low - &whole)));
        wholes.push(whole);
    }
}

impl From<&Range> for Interval {
    fn from(range: &Range) -> Self {
        let bound = |end: &Option<End>| match end.clone() {
            Some(End { value, is_closed: true }) => Included(value.into()),
            Some(End { value, is_closed: false }) => Excluded(value.into()),
            None => Unbounded,
        };
        Self { lower: bound(&range.lower), upper: bound(&range.upper) }
    }
}
