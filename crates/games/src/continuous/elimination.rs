//! Equations with letters that are not linear in the unknowns, solved near a known solution.

use maximin_exact::algebra::{Polynomial, RationalFunction, Real};
use maximin_exact::{Budget, Budgeted};

use super::calculus::composed;

/// Variables, each with its value.
pub(super) type Values = Vec<(usize, RationalFunction)>;

/// Leaves the function with `Ok(None)` if there is no value.
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return Ok(None),
        }
    };
}

pub(super) use some;

/// The solution that passes through `point`, if it is rational in the letters. Resultants remove one unknown at a time, and
/// of each only the factor that vanishes at the point is kept.
pub(super) fn solve_near(
    equations: &[Polynomial],
    unknowns: &[usize],
    point: &[Real],
    budget: &mut Budget,
) -> Budgeted<Option<Values>> {
    let Some((&unknown, others)) = unknowns.split_last() else { return Ok(equations.is_empty().then(Values::new)) };
    let equations: Vec<_> =
        some!(equations.iter().map(|it| factor_through(it, point, budget)).collect::<Budgeted<_>>()?);
    let (mut own, mut rest): (Vec<_>, Vec<_>) = equations.into_iter().partition(|equation| equation.mentions(unknown));
    own.sort_by_key(|equation| equation.degree(unknown));
    for equation in some!(own.get(1..)) {
        rest.push(own[0].resultant(equation, unknown, budget)?);
    }
    let (mut values, mut common) = (some!(solve_near(&rest, others, point, budget)?), Polynomial::zero());
    for equation in own {
        common = common.gcd(some!(composed(&equation.into(), &values, budget)?).numerator(), budget)?;
    }
    let [constant, slope] = &some!(factor_through(&common, point, budget)?).coefficients(unknown)[..] else {
        return Ok(None);
    };
    values.push((unknown, some!(RationalFunction::new(-constant, slope.clone(), budget)?)));
    Ok(Some(values))
}

fn factor_through(polynomial: &Polynomial, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Polynomial>> {
    for (factor, _) in polynomial.factors(budget)?.1 {
        if factor.sign_at(point, budget)?.is_eq() {
            return Ok(Some(factor));
        }
    }
    Ok(None)
}
