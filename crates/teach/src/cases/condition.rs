//! A condition on the parameter that varies, as a student types it.

use std::ops::Bound;

use itertools::Itertools;
use maximin_document::say;
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::cases::{overlay, range, united};

use super::varied::Varied;
use crate::exercise::Marking;

/// `c >= 1 and c < 2`, for `values` whose ends are fractions.
pub fn text(varied: &Varied, values: &[Interval]) -> String {
    let name = &varied.varied().name;
    let side = |end: &Bound<Real>, sign: &str| match end {
        Bound::Included(end) => Some(format!("{name} {sign}= {end}")),
        Bound::Excluded(end) => Some(format!("{name} {sign} {end}")),
        Bound::Unbounded => None,
    };
    let part = |part: &Interval| side(&part.lower, ">").into_iter().chain(side(&part.upper, "<")).join(" and ");
    match values.iter().map(part).join(" or ") {
        text if text.is_empty() => (if values.is_empty() { "never" } else { "always" }).into(),
        text => text,
    }
}

/// The values in the range that meet a typed condition.
pub fn read(varied: &Varied, text: &str, budget: &mut Budget) -> Budgeted<Result<Vec<Interval>, Marking>> {
    let condition = match text.to_lowercase().as_str() {
        "" => return Ok(Err(Marking::unusable(say!("The condition is missing.")))),
        "always" | "all" => "1",
        "never" | "none" => "0",
        _ if !text.contains(['<', '>', '=', '≤', '≥', '≠']) => {
            return Ok(Err(Marking::unusable(say!(
                "Write a comparison, such as {name} >= 100.",
                name = varied.name()
            ))));
        }
        _ => text,
    };
    Ok(match varied.typed(condition, budget)? {
        Ok(cases) => {
            let holding = cases.into_iter().filter(|(_, truth)| truth.as_ref().is_some_and(|truth| !truth.is_zero()));
            Ok(united(holding.map(|(interval, _)| interval).collect()))
        }
        Err(fault) => Err(Marking::unusable(say!("The condition: {fault}"))),
    })
}

/// Some values that lie in just one of the two lists: an open interval if there is one, and otherwise a point.
pub fn difference(
    varied: &Varied,
    claimed: &[Interval],
    right: &[Interval],
    budget: &mut Budget,
) -> Budgeted<Option<Interval>> {
    let cells = overlay(&range(varied.parameters), &claimed.iter().chain(right).collect_vec(), budget)?;
    let differing = cells.into_iter().filter(|(_, covering)| covering.len() == 1).map(|(interval, _)| interval);
    Ok(differing.min_by_key(|interval| interval.as_point().is_some()))
}
