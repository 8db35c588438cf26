//! The bids that are allowed.

use itertools::Itertools;
use maximin_exact::{Rational, ReadError};
use maximin_games::auction::Values;
use maximin_games::limits;

use super::numbers::{Amounts, Numbers};
use crate::text::{Part, bail, brief, excerpt};

/// A grid that the user does not give is refined only up to this many steps.
const USUAL_STEPS: i64 = 20;

pub fn read(
    bids: Option<Part>,
    values: &Values,
    numbers: &mut Numbers,
    notes: &mut Vec<String>,
) -> Result<Vec<Rational>, ReadError> {
    match (values, bids) {
        (Values::Uniform { .. }, bids) => {
            notes.extend(bids.map(|Part { line, .. }| {
                let (text, line) = (excerpt(line.text), line.number);
                format!("{text} on line {line} was left out: with values from an interval, any bid is allowed.")
            }));
            Ok(Vec::new())
        }
        (Values::Finite(_), Some(bids)) => {
            match numbers.set(bids, "bids")? {
                Amounts::Listed(all) => Ok(all.into_iter().sorted().collect()),
                Amounts::Interval(_) => Err(bids
                    .fault("is an interval, but listed values need a grid of bids, such as 0..6 or 0..1 step 1/10.")),
            }
        }
        (Values::Finite(all), None) => through(&all.iter().flat_map(|types| &types.values).collect_vec(), notes),
    }
}

/// Equal steps from 0 that meet every value. Whole values get whole bids.
fn through(values: &[&Rational], notes: &mut Vec<String>) -> Result<Vec<Rational>, ReadError> {
    let top = values.iter().copied().chain([&Rational::ZERO]).max().filter(|top| top.is_positive());
    let top = top.unwrap_or(&Rational::ONE);
    let mut least = 1;
    for share in values.iter().map(|&value| value / top) {
        let fits = |steps: &i64| (&share * Rational::from(*steps)).is_integer();
        let Some(steps) = (least..limits::AUCTION_AMOUNTS as i64).step_by(least as usize).find(fits) else {
            let limit = limits::AUCTION_AMOUNTS;
            bail!(
                "Equal steps through all the values would pass the limit of {limit} bids. Add a line such as “bids: 0..10”."
            );
        };
        least = steps;
    }
    let is_whole = values.iter().all(|value| value.is_integer());
    let suits = |steps: &i64| *steps <= USUAL_STEPS && (!is_whole || (top / Rational::from(*steps)).is_integer());
    let finer = if is_whole && *top <= Rational::from(USUAL_STEPS) {
        (1..=USUAL_STEPS).rev().collect()
    } else {
        vec![10, 5, 4, 2]
    };
    let steps = finer.into_iter().map(|parts| parts * least).find(suits).unwrap_or(least);
    let step = top / Rational::from(steps);
    notes.push(format!("No bids are given, so the line “{}” is assumed.", brief(&line(top, &step))));
    Ok((0..=steps).map(|at| &step * Rational::from(at)).collect())
}

/// The line for equal steps from 0.
pub fn line(top: &Rational, step: &Rational) -> String {
    if *step == Rational::ONE { format!("bids: 0..{top}") } else { format!("bids: 0..{top} step {step}") }
}
