//! A table's payoffs as functions of the parameter that varies.

use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Formula, Real};

use crate::analysis::Unavailable;
use crate::cases::{Cases, agree_at, function_of, merged, overlay, range};
use crate::parameters::Parameters;
use crate::table::{Formulas, Table};

/// What it takes to get at the formula of one payoff, or to copy it.
const WORK_FOR_PAYOFF: usize = 400;

/// The payoffs where each is one rational function without a pole: a list for each profile.
pub type Piece = Vec<Vec<RationalFunction>>;

/// `None` where some payoff divides by zero.
pub fn pieces(table: &Table, formulas: &Formulas, budget: &mut Budget) -> Result<Cases<Option<Piece>>, Unavailable> {
    let shape = [table.profile_count(), table.players.len()];
    of_formulas(shape, &|profile, player| formulas.payoff(profile, player), &formulas.parameters, budget)
}

/// The same for any rows and columns of formulas, which have a value at the parameters' stated values.
pub fn of_formulas(
    [rows, columns]: [usize; 2],
    formula: &dyn Fn(usize, usize) -> Formula,
    parameters: &Parameters,
    budget: &mut Budget,
) -> Result<Cases<Option<Piece>>, Unavailable> {
    budget.spend((rows * columns).saturating_mul(WORK_FOR_PAYOFF))?;
    let (mut parts, values) = (Vec::new(), parameters.values());
    for row in 0..rows {
        for column in 0..columns {
            let formula = formula(row, column);
            match formula.mentions(parameters.varied) {
                true => parts.extend(function_of(&formula, parameters, budget)?),
                false => parts.push((range(parameters), formula.value_at(&values).ok().map(Into::into))),
            }
            budget.hold(WORK_FOR_PAYOFF)?;
        }
    }
    // One part of each payoff covers a case, and they come in the order of the payoffs.
    let intervals: Vec<&Interval> = parts.iter().map(|(interval, _)| interval).collect();
    let mut pieces = Vec::new();
    for (interval, covering) in overlay(&range(parameters), &intervals, budget)? {
        budget.spend(covering.len() * WORK_FOR_PAYOFF)?;
        let cell = |payoffs: &[usize]| payoffs.iter().map(|&part| parts[part].1.clone()).collect::<Option<Vec<_>>>();
        pieces.push((interval, covering.chunks(columns).map(cell).collect()));
    }
    Ok(merged(pieces, &mut |first, second, point| match (first, second) {
        (Some(first), Some(second)) => agree(first, second, point, budget),
        _ => Ok(false),
    })?)
}

fn agree(first: &Piece, second: &Piece, point: &Real, budget: &mut Budget) -> Budgeted<bool> {
    for (f, g) in first.iter().flatten().zip(second.iter().flatten()) {
        if f != g && !agree_at(f, g, point, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether two players share the same total in every cell. The total may depend on the parameter.
pub fn is_constant_sum(piece: &Piece, budget: &mut Budget) -> Budgeted<bool> {
    let mut total = None;
    for cell in piece {
        let [first, second] = &cell[..] else { return Ok(false) };
        let sum = first.plus(second, budget)?;
        if *total.get_or_insert_with(|| sum.clone()) != sum {
            return Ok(false);
        }
    }
    Ok(true)
}
