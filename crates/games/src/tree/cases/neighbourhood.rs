//! Covering a range with cases, when a problem can be solved at any one value.
//!
//! A solver looks at the parameter only through a [`Neighbourhood`], which narrows with each question. What is left of
//! it gives the same answers, so the solution holds all through it.

use std::cmp::Ordering;
use std::ops::Bound;

use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Real};

use crate::cases::{Cases, case_of, compare, meet, value_at};

/// The values round `sample` at which every question so far has the same answer.
pub struct Neighbourhood {
    sample: Real,
    interval: Interval,
}

impl Neighbourhood {
    /// What holds here, of `cases` that cover the sample.
    pub fn among<'a, T>(&mut self, cases: &'a Cases<T>) -> &'a T {
        let (interval, value) = case_of(cases, &self.sample).expect("the cases cover the sample");
        self.interval = meet(&self.interval, interval).expect("both hold the sample");
        value
    }

    /// Neither function may have a pole here.
    pub fn compare(&mut self, f: &RationalFunction, g: &RationalFunction, budget: &mut Budget) -> Budgeted<Ordering> {
        budget.spend(10)?;
        match (f.as_constant(), g.as_constant()) {
            (Some(f), Some(g)) => Ok(f.cmp(&g)),
            _ => Ok(*self.among(&compare(f, g, &self.interval, budget)?)),
        }
    }

    /// The value at the sample. This narrows nothing, so it may only guide the choice of comparisons.
    pub fn peek(&self, function: &RationalFunction, budget: &mut Budget) -> Budgeted<Real> {
        Ok(value_at(function, &self.sample, budget)?.expect("the function has no pole here"))
    }
}

/// The bound of the interval that meets this one from the other side.
fn beyond(bound: &Bound<Real>) -> Option<Bound<Real>> {
    match bound {
        Bound::Included(end) => Some(Bound::Excluded(end.clone())),
        Bound::Excluded(end) => Some(Bound::Included(end.clone())),
        Bound::Unbounded => None,
    }
}

/// Solves at a value of `range`, and then in what its neighbourhood leaves over on either side.
pub fn cover<T>(range: Interval, mut solve: impl FnMut(&mut Neighbourhood) -> Budgeted<T>) -> Budgeted<Cases<T>> {
    let (mut waiting, mut solved) = (vec![range], Vec::new());
    while let Some(whole) = waiting.pop() {
        let mut here = Neighbourhood { sample: whole.sample(), interval: whole.clone() };
        let solution = solve(&mut here)?;
        let below = beyond(&here.interval.lower).map(|upper| Interval { lower: Bound::Unbounded, upper });
        let above = beyond(&here.interval.upper).map(|lower| Interval { lower, upper: Bound::Unbounded });
        waiting.extend([below, above].iter().flatten().filter_map(|side| meet(side, &whole)));
        solved.push((here, solution));
    }
    solved.sort_by(|a, b| a.0.sample.cmp(&b.0.sample));
    Ok(solved.into_iter().map(|(here, solution)| (here.interval, solution)).collect())
}
