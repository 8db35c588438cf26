//! Sets of points, described one variable after another.

use std::ops::{Bound, Deref};
use std::rc::Rc;

use crate::algebra::{Interval, Polynomial, RationalFunction, Real};
use crate::{Budget, Budgeted};

/// A number that depends on the earlier variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Curve {
    Number(Real),
    Formula(RationalFunction),
    /// One of the distinct real roots in `variable`, counted from 0 for the least.
    Root {
        polynomial: Polynomial,
        variable: usize,
        index: usize,
    },
}

impl Curve {
    /// `None` where the formula divides by zero, or there are too few roots.
    pub fn at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Real>> {
        match self {
            Self::Number(value) => Ok(Some(value.clone())),
            Self::Formula(formula) => formula.real_at(point, budget),
            Self::Root { polynomial, variable, index } => {
                Ok(polynomial.roots_at(*variable, point, budget)?.and_then(|roots| roots.into_iter().nth(*index)))
            }
        }
    }

    /// This as a formula, unless it is an irrational number or a root.
    pub fn formula(&self) -> Option<RationalFunction> {
        match self {
            Self::Number(value) => value.as_rational().cloned().map(Into::into),
            Self::Formula(formula) => Some(formula.clone()),
            Self::Root { .. } => None,
        }
    }
}

impl From<RationalFunction> for Curve {
    fn from(formula: RationalFunction) -> Self {
        formula.as_constant().map_or(Self::Formula(formula), |value| Self::Number(value.into()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct End {
    pub curve: Curve,
    pub closed: bool,
}

/// The values of one variable, given the earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    At(Curve),
    /// The lower and the upper end. A missing one is infinite.
    Between(Option<End>, Option<End>),
}

impl Extent {
    pub fn ends(&self) -> [Option<End>; 2] {
        match self {
            Self::At(curve) => [0, 1].map(|_| Some(End { curve: curve.clone(), closed: true })),
            Self::Between(lower, upper) => [lower.clone(), upper.clone()],
        }
    }

    /// The values when the earlier variables are at `point`. `None` where an end has no value.
    pub fn at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Interval>> {
        let [lower, upper] = self.ends().map(|end| match end {
            None => Ok(Some(Bound::Unbounded)),
            Some(End { curve, closed: true }) => Ok(curve.at(point, budget)?.map(Bound::Included)),
            Some(End { curve, closed: false }) => Ok(curve.at(point, budget)?.map(Bound::Excluded)),
        });
        Ok(lower?.zip(upper?).map(|(lower, upper)| Interval { lower, upper }))
    }
}

impl From<&Interval> for Extent {
    fn from(interval: &Interval) -> Self {
        let end = |bound: &Bound<Real>| match bound {
            Bound::Included(value) => Some(End { curve: Curve::Number(value.clone()), closed: true }),
            Bound::Excluded(value) => Some(End { curve: Curve::Number(value.clone()), closed: false }),
            Bound::Unbounded => None,
        };
        match interval.as_point() {
            Some(value) => Self::At(Curve::Number(value.clone())),
            None => Self::Between(end(&interval.lower), end(&interval.upper)),
        }
    }
}

/// An extent for each of some variables, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub extents: Vec<(usize, Extent)>,
}

impl Region {
    pub fn dimension(&self) -> usize {
        self.extents.iter().filter(|(_, extent)| matches!(extent, Extent::Between(..))).count()
    }

    pub fn contains(&self, point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
        for (variable, extent) in &self.extents {
            if !extent.at(point, budget)?.is_some_and(|interval| interval.contains(&point[*variable])) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Some values of a variable, with the values of the later variables that go with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub variable: usize,
    pub extent: Extent,
    /// Empty after the last variable.
    pub then: Set,
}

/// A tree of disjoint regions. Its branches are of one variable, in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set(Rc<Vec<Branch>>);

impl Set {
    /// The points with `variable` in one of `extents`, and the later variables in `then`.
    pub fn of(variable: usize, extents: &[Extent], then: &Self) -> Self {
        let branch = |extent: &Extent| Branch { variable, extent: extent.clone(), then: then.clone() };
        extents.iter().map(branch).collect::<Vec<_>>().into()
    }

    pub fn dimension(&self) -> usize {
        let of = |branch: &Branch| usize::from(matches!(branch.extent, Extent::Between(..))) + branch.then.dimension();
        self.iter().map(of).max().unwrap_or(0)
    }

    /// Whether some curve depends on `variable`.
    pub(super) fn mentions(&self, variable: usize) -> bool {
        let depends = |curve: &Curve| match curve {
            Curve::Number(_) => false,
            Curve::Formula(formula) => formula.mentions(variable),
            Curve::Root { polynomial, .. } => polynomial.mentions(variable),
        };
        self.iter().any(|Branch { extent, then, .. }| match extent {
            Extent::At(curve) => depends(curve),
            Extent::Between(lower, upper) => lower.iter().chain(upper).any(|end| depends(&end.curve)),
        } || then.mentions(variable))
    }
}

impl From<Vec<Branch>> for Set {
    fn from(branches: Vec<Branch>) -> Self {
        Self(Rc::new(branches))
    }
}

impl From<&Region> for Set {
    fn from(region: &Region) -> Self {
        let extents = region.extents.iter();
        extents
            .rfold(Self::default(), |then, (variable, extent)| Self::of(*variable, std::slice::from_ref(extent), &then))
    }
}

impl Deref for Set {
    type Target = [Branch];

    fn deref(&self) -> &[Branch] {
        &self.0
    }
}
