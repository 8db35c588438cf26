//! Large matrix games: a guess at the basis in floating point, made exact by lifting.

mod factor;
mod guess;

pub(super) use factor::factorise;

use super::revised::{ScaledProgram, Vertices};
use super::{Int, Total, over_common_denominator};
use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::matrix::Matrix;

/// The guess sees no payoff beyond this, where the pure guarantees are 1 and 2.
const FARTHEST: f64 = 1e7;
/// For a payoff in the exact program and in the guess. A strategy takes about six times as much.
const BYTES_PER_ENTRY: usize = 56;

/// The value and an extreme optimal mixture for each player, in a game where pure strategies guarantee `lower`
/// and a greater `upper`. `None` when the guess leads nowhere.
pub fn solve_game(
    gains: &Matrix,
    [lower, upper]: [&Rational; 2],
    budget: &mut Budget,
) -> Budgeted<Option<(Rational, [Vec<Rational>; 2])>> {
    budget.has_room(gains.entries().len() + 6 * (gains.rows() + gains.columns()), BYTES_PER_ENTRY)?;
    // Maximise Σ y subject to (gains + shift) y ≤ gap. The shifted value lies between one gap and two,
    // so the guess sees the same numbers whatever the payoffs' unit and origin.
    let gap = upper - lower;
    let shift = &gap - lower;
    let mut program = ScaledProgram { rows: Vec::new(), bounds: Vec::new(), costs: vec![Int::ONE; gains.columns()] };
    let (mut rough, mut scales) = (Vec::with_capacity(gains.entries().len()), Vec::new());
    for row in 0..gains.rows() {
        let (whole, scale) = over_common_denominator([&shift, &gap].into_iter().chain(gains.row(row)), budget)?;
        budget.spend(10 * whole.len())?;
        let line = budget.collect(whole[2..].iter().map(|gain| gain.plus_product(&whole[0], &Int::ONE)).enumerate())?;
        rough.extend(line.iter().map(|(_, entry)| entry.roughly_over(&whole[1]).clamp(-FARTHEST, FARTHEST)));
        program.rows.push(line);
        program.bounds.push(whole[1].clone());
        scales.push(scale);
    }
    let basic = guess::basis(&rough, gains.columns(), budget)?;
    let Some(Vertices { mut primal, mut dual }) = program.optimum_from(basic, factorise, budget)? else {
        return Ok(None);
    };
    dual.numerators = budget.collect(dual.numerators.iter().zip(&scales).map(|(price, scale)| price.times(scale)))?;
    let total = Total::of(&primal.numerators);
    let value = primal.denominator.over(&total) * gap - shift;
    (dual.denominator, primal.denominator) = (Total::of(&dual.numerators), total);
    Ok(Some((value, [dual.in_lowest_terms(budget)?, primal.in_lowest_terms(budget)?])))
}
