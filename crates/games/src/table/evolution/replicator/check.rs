//! Rest points against the replicator equation itself, written out as polynomials.

use maximin_exact::algebra::{Polynomial, determinant};
use maximin_exact::{Budget, Budgeted, Rational, fraction};

use super::stability::Stability;
use crate::mix::{MixedStrategy, is_distribution};
use crate::table::Table;
use crate::table::bimatrix::check::entry;

/// The rate of change of each share but the last of each population. Those shares are the variables, in order.
pub fn equations(table: &Table, populations: usize) -> Vec<Polynomial> {
    let shares = |player: usize| {
        let first = player * (table.count(0) - 1);
        let mut shares = Vec::from_iter((first..first + table.count(player) - 1).map(Polynomial::variable));
        shares.push(Polynomial::one() - shares.iter().cloned().sum::<Polynomial>());
        shares
    };
    let mut equations = Vec::new();
    for player in 0..populations {
        let (own, met) = (shares(player), shares(populations - 1 - player));
        let earns = |i: usize| (0..met.len()).map(|j| met[j].scaled(&entry(table, player, i, j))).sum::<Polynomial>();
        let average: Polynomial = (0..own.len()).map(|i| &own[i] * earns(i)).sum();
        equations.extend((0..own.len() - 1).map(|i| &own[i] * (earns(i) - &average)));
    }
    equations
}

fn coordinates(state: &[MixedStrategy]) -> Vec<Rational> {
    state.iter().flat_map(|shares| shares[..shares.len() - 1].to_vec()).collect()
}

pub fn is_at_rest(equations: &[Polynomial], state: &[MixedStrategy]) -> bool {
    let point = coordinates(state);
    state.iter().all(|shares| is_distribution(shares)) && equations.iter().all(|rate| rate.value_at(&point).is_zero())
}

/// Whether the eigenvalues of the whole system at a rest point allow this stability. Those within a millionth of the
/// imaginary axis allow any.
pub fn allows(
    equations: &[Polynomial],
    state: &[MixedStrategy],
    claim: Stability,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let point = coordinates(state);
    Ok(if are_left_of(&Rational::ZERO, equations, &point, budget)? {
        claim == Stability::AsymptoticallyStable
    } else {
        claim == Stability::Unstable || are_left_of(&fraction(1, 1_000_000), equations, &point, budget)?
    })
}

/// Whether every eigenvalue has a real part below `bound`: all of Hurwitz's determinants must be positive.
fn are_left_of(bound: &Rational, equations: &[Polynomial], point: &[Rational], budget: &mut Budget) -> Budgeted<bool> {
    let square = |size: usize, entry: &dyn Fn(usize, usize) -> Polynomial| {
        Vec::from_iter((0..size).map(|i| Vec::from_iter((0..size).map(|j| entry(i, j)))))
    };
    let shifted = |i: usize, j: usize| {
        let slope = Polynomial::constant(equations[i].derivative(j).value_at(point));
        if i == j { Polynomial::variable(0) + Polynomial::constant(bound.clone()) - slope } else { -slope }
    };
    let mut coefficients = determinant(square(point.len(), &shifted), budget)?.coefficients(0);
    coefficients.reverse();
    let hurwitz = |i: usize, j: usize| {
        (2 * j + 1).checked_sub(i).and_then(|at| coefficients.get(at).cloned()).unwrap_or_default()
    };
    for size in 1..=point.len() {
        if !determinant(square(size, &hurwitz), budget)?.value_at(&[]).is_positive() {
            return Ok(false);
        }
    }
    Ok(true)
}
