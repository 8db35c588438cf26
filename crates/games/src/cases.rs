//! Cutting the range of a parameter into cases, and merging them again. Tables and trees share this.
//!
//! Every function here mentions at most one variable, the parameter that varies.

use std::cmp::Ordering;
use std::ops::Bound;

use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, Relation};
use maximin_exact::formula::Formula;
use maximin_exact::formula::pieces::{MOST_DEGREE, NotAlgebraic};
use maximin_exact::{Budget, Budgeted, Real};
use serde::Serialize;

use crate::analysis::Unavailable;
use crate::parameters::Parameters;

/// Disjoint points and intervals in increasing order, each with what holds there.
pub type Cases<T> = Vec<(Interval, T)>;

/// What it takes to make, compare or copy an interval.
const WORK_FOR_INTERVAL: usize = 60;

/// A gap in the number line. An interval is all that lies between two of them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cut<'a> {
    First,
    /// Just below the number, or just above it.
    Beside(&'a Real, Ordering),
    Last,
}

fn start(interval: &Interval) -> Cut<'_> {
    match &interval.lower {
        Bound::Unbounded => Cut::First,
        Bound::Included(end) => Cut::Beside(end, Ordering::Less),
        Bound::Excluded(end) => Cut::Beside(end, Ordering::Greater),
    }
}

fn finish(interval: &Interval) -> Cut<'_> {
    match &interval.upper {
        Bound::Unbounded => Cut::Last,
        Bound::Included(end) => Cut::Beside(end, Ordering::Greater),
        Bound::Excluded(end) => Cut::Beside(end, Ordering::Less),
    }
}

/// The values that lie in both.
pub fn meet(a: &Interval, b: &Interval) -> Option<Interval> {
    let later = if start(a) < start(b) { b } else { a };
    let earlier = if finish(a) < finish(b) { a } else { b };
    (start(later) < finish(earlier)).then(|| Interval { lower: later.lower.clone(), upper: earlier.upper.clone() })
}

pub fn encloses(outer: &Interval, inner: &Interval) -> bool {
    start(outer) <= start(inner) && finish(inner) <= finish(outer)
}

/// The values that lie in an interval of each list.
pub fn common(first: &[Interval], second: &[Interval]) -> Vec<Interval> {
    first.iter().flat_map(|a| second.iter().filter_map(|b| meet(a, b))).collect()
}

pub fn ends(interval: &Interval) -> impl Iterator<Item = &Real> {
    interval.low().into_iter().chain(interval.high())
}

/// The case that `value` lies in.
pub fn case_of<'a, T>(cases: &'a Cases<T>, value: &Real) -> Option<&'a (Interval, T)> {
    cases.iter().find(|(interval, _)| interval.contains(value))
}

/// Adds a case at the upper end, as a part of the last one if it follows on and says the same.
pub fn append<T: PartialEq>(cases: &mut Cases<T>, interval: Interval, value: T) {
    match cases.last_mut() {
        Some((last, same)) if *same == value && finish(last) == start(&interval) => last.upper = interval.upper,
        _ => cases.push((interval, value)),
    }
}

/// The same values in as few intervals as can be, in increasing order.
pub fn united(mut intervals: Vec<Interval>) -> Vec<Interval> {
    intervals.sort_by(|a, b| start(a).cmp(&start(b)));
    let mut united: Vec<Interval> = Vec::new();
    for interval in intervals {
        match united.last_mut() {
            Some(last) if finish(&interval) <= finish(last) => {}
            Some(last) if start(&interval) <= finish(last) => last.upper = interval.upper,
            _ => united.push(interval),
        }
    }
    united
}

/// Cuts `range` at the ends of the `parts`, and tells which of them cover each point and each open interval.
pub fn overlay(range: &Interval, parts: &[&Interval], budget: &mut Budget) -> Budgeted<Cases<Vec<usize>>> {
    budget.spend(parts.len() * 10 * WORK_FOR_INTERVAL)?;
    let cuts = parts.iter().flat_map(|part| ends(part)).cloned().collect();
    let mut cases: Cases<Vec<usize>> = range.cut_at(cuts).into_iter().map(|cell| (cell, Vec::new())).collect();
    for (at, part) in parts.iter().enumerate() {
        let first = cases.partition_point(|(cell, _)| start(cell) < start(part));
        let after = cases.partition_point(|(cell, _)| start(cell) < finish(part));
        budget.hold((after - first) * size_of::<usize>())?;
        cases[first..after].iter_mut().for_each(|(_, covering)| covering.push(at));
    }
    Ok(cases)
}

/// Joins the neighbours that say the same. A point also joins an interval, the lower one if it can, where
/// `reaches(interval's, point's, point)`: the interval's formulas give the point's answer.
pub fn merged<T: PartialEq>(
    cases: Cases<T>,
    reaches: &mut dyn FnMut(&T, &T, &Real) -> Budgeted<bool>,
) -> Budgeted<Cases<T>> {
    let mut merged: Cases<T> = Vec::new();
    for (interval, value) in cases {
        if let Some((last, earlier)) = merged.last_mut().filter(|(_, earlier)| *earlier != value) {
            match (last.as_point(), interval.as_point()) {
                (None, Some(point)) if reaches(earlier, &value, point)? => {
                    last.upper = interval.upper;
                    continue;
                }
                (Some(point), None) if reaches(&value, earlier, point)? => {
                    (last.upper, *earlier) = (interval.upper, value);
                    continue;
                }
                _ => {}
            }
        }
        append(&mut merged, interval, value);
    }
    Ok(merged)
}

/// The values strictly inside the range round which what `essence` makes of the cases is not constant.
pub fn thresholds<'a, T, E: PartialEq>(cases: &'a Cases<T>, essence: impl Fn(&'a T) -> E) -> Vec<Real> {
    let ends_of_range = [cases.first().and_then(|case| case.0.low()), cases.last().and_then(|case| case.0.high())];
    let changes = cases.windows(2).filter(|pair| essence(&pair[0].1) != essence(&pair[1].1));
    let mut found: Vec<Real> = changes.filter_map(|pair| pair[0].0.high().cloned()).collect();
    found.dedup();
    found.retain(|value| !ends_of_range.contains(&Some(value)));
    found
}

/// `value` in the place of whichever variable a function has.
fn point_for(variables: Vec<usize>, value: &Real) -> Vec<Real> {
    vec![value.clone(); variables.into_iter().max().map_or(0, |last| last + 1)]
}

/// `None` at a pole.
pub fn value_at(function: &RationalFunction, value: &Real, budget: &mut Budget) -> Budgeted<Option<Real>> {
    function.real_at(&point_for(function.variables(), value), budget)
}

/// Whether both are defined at `point`, and equal there.
pub fn agree_at(f: &RationalFunction, g: &RationalFunction, point: &Real, budget: &mut Budget) -> Budgeted<bool> {
    let difference = f.minus(g, budget)?;
    let mut sign = |function: &RationalFunction| function.sign_at(&point_for(function.variables(), point), budget);
    Ok(sign(f)?.is_some() && sign(&difference)? == Some(Ordering::Equal))
}

/// [`merged`] for one function, which may be undefined in places.
pub fn merged_function(
    cases: Cases<Option<RationalFunction>>,
    budget: &mut Budget,
) -> Budgeted<Cases<Option<RationalFunction>>> {
    merged(cases, &mut |f, g, point| match (f, g) {
        (Some(f), Some(g)) => agree_at(f, g, point, budget),
        _ => Ok(false),
    })
}

pub fn signs(polynomial: &Polynomial, within: &Interval, budget: &mut Budget) -> Budgeted<Cases<Ordering>> {
    budget.spend(WORK_FOR_INTERVAL)?;
    let roots = if within.as_point().is_some() { Vec::new() } else { polynomial.roots(budget)? };
    let roots: Vec<Real> = roots.into_iter().filter(|root| within.contains(root)).collect();
    let mut cases = Vec::new();
    for cell in if roots.is_empty() { vec![within.clone()] } else { within.cut_at(roots.clone()) } {
        let sign = match polynomial.as_constant() {
            Some(constant) => constant.cmp(&0.into()),
            None if cell.as_point().is_some_and(|point| roots.contains(point)) => Ordering::Equal,
            None => polynomial.sign_at(&point_for(polynomial.variables(), &cell.sample()), budget)?,
        };
        append(&mut cases, cell, sign);
    }
    Ok(cases)
}

/// How `f` compares with `g`. Where their difference has a pole there is no case.
pub fn compare(
    f: &RationalFunction,
    g: &RationalFunction,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Cases<Ordering>> {
    let (difference, mut cases) = (f.minus(g, budget)?, Vec::new());
    for (part, below) in signs(difference.denominator(), within, budget)? {
        if below.is_ne() {
            let above = signs(difference.numerator(), &part, budget)?.into_iter();
            cases.extend(above.map(|(cell, sign)| (cell, if below.is_lt() { sign.reverse() } else { sign })));
        }
    }
    Ok(cases)
}

/// The values at which a sign stands in this `relation` to 0.
pub fn solutions(signs: Cases<Ordering>, relation: Relation) -> Vec<Interval> {
    united(signs.into_iter().filter(|(_, sign)| relation.holds(*sign)).map(|(interval, _)| interval).collect())
}

/// The range of the parameter that varies.
pub fn range(parameters: &Parameters) -> Interval {
    Interval::from(&parameters.list[parameters.varied].range)
}

/// `formula` in the parameter that varies, with the others at their values. `None` where it divides by zero.
pub fn function_of(
    formula: &Formula,
    parameters: &Parameters,
    budget: &mut Budget,
) -> Result<Cases<Option<RationalFunction>>, Unavailable> {
    let others = parameters.list.iter().enumerate().filter(|(at, _)| *at != parameters.varied && formula.mentions(*at));
    let formula = others.fold(formula.clone(), |formula, (at, other)| formula.substituted(at, &other.value));
    let name = &parameters.list[parameters.varied].name;
    let piecewise = formula.pieces(budget)?.map_err(|why| {
        Unavailable::PastLimit(match why {
            NotAlgebraic::VariableExponent => {
                format!("A power with {name} in its exponent is beyond the method of cases.")
            }
            NotAlgebraic::DegreeTooHigh => {
                format!("A power of {name} is over the limit of degree {MOST_DEGREE} for an answer by cases.")
            }
        })
    })?;
    let mut cases = Vec::new();
    for piece in piecewise.pieces {
        let mut holds = vec![range(parameters)];
        for condition in &piece.conditions {
            let signs = signs(&condition.polynomial, &range(parameters), budget)?;
            holds = common(&holds, &solutions(signs, condition.relation));
        }
        cases.extend(holds.into_iter().map(|interval| (interval, piece.value.clone())));
    }
    cases.sort_by(|a, b| start(&a.0).cmp(&start(&b.0)));
    Ok(merged_function(cases, budget)?)
}

/// The values of a parameter that a case covers: an interval, or a point if its ends are the same.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Extent {
    /// The lower end, if there is one.
    pub from: Option<Real>,
    /// The upper end, if there is one.
    pub to: Option<Real>,
    /// Whether each end belongs to the case.
    pub closed: [bool; 2],
}

impl Extent {
    pub(crate) fn of(interval: &Interval) -> Self {
        let closed = [&interval.lower, &interval.upper].map(|end| matches!(end, Bound::Included(_)));
        Self { from: interval.low().cloned(), to: interval.high().cloned(), closed }
    }
}
