//! All real solutions of polynomial equations that have finitely many.

use super::groebner::Basis;
use super::polynomial::Polynomial;
use super::quotient::{Quotient, Representation};
use super::real::Real;
use super::root::Equation;
use super::whole::power;
use crate::{Budget, Budgeted, Rational};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// Every real solution, in ascending order, with a number for each unknown.
    Finite(Vec<Vec<Real>>),
    /// There are infinitely many complex solutions. The real ones may be none, a few or infinitely many.
    Infinite,
}

/// The points where all `equations` are zero and none of `nonzero` is. Only `unknowns` may be mentioned.
pub fn solve(
    equations: &[Polynomial],
    nonzero: &[Polynomial],
    unknowns: &[usize],
    budget: &mut Budget,
) -> Budgeted<Solutions> {
    let (mut equations, mut nonzero) = (equations.to_vec(), nonzero.to_vec());
    let (mut values, mut left): (Vec<_>, _) =
        (unknowns.iter().copied().map(Polynomial::variable).collect(), unknowns.to_vec());
    // Each linear equation removes an unknown.
    while let Some(at) = equations.iter().position(|equation| equation.total_degree() == 1) {
        let equation = equations.swap_remove(at);
        let unknown = equation.variables()[0];
        let value = Polynomial::variable(unknown) - equation.scaled(&(Rational::ONE / equation.leading()));
        for other in equations.iter_mut().chain(&mut nonzero).chain(&mut values).filter(|other| other.mentions(unknown))
        {
            *other = other.composed(unknown, &value, budget)?;
        }
        left.retain(|&other| other != unknown);
    }
    equations.retain(|equation| !equation.is_zero());
    if equations.iter().any(Polynomial::is_constant) || nonzero.iter().any(Polynomial::is_zero) {
        return Ok(Solutions::Finite(Vec::new()));
    }
    let place = |variable| left.iter().position(|&other| other == variable).expect("only unknowns are mentioned");
    equations.iter_mut().chain(&mut nonzero).chain(&mut values).for_each(|other| *other = other.renamed(&place));
    let points = match (left.len(), equations.is_empty()) {
        (0, _) => Some(vec![Vec::new()]),
        (_, true) => None,
        (1, _) => {
            let common = equations.iter().try_fold(Polynomial::zero(), |common, next| common.gcd(next, budget))?;
            Some(common.roots(budget)?.into_iter().map(|root| vec![root]).collect())
        }
        (count, _) => nonlinear(&equations, &nonzero, count, budget)?,
    };
    let Some(points) = points else { return Ok(Solutions::Infinite) };
    let mut solutions: Vec<Vec<Real>> = Vec::new();
    'points: for point in points {
        for excluded in &nonzero {
            if excluded.sign_at(&point, budget)?.is_eq() {
                continue 'points;
            }
        }
        let solution = values.iter().map(|value| value.real_at(&point, budget)).collect::<Budgeted<_>>()?;
        solutions.insert(solutions.partition_point(|other| *other < solution), solution);
    }
    Ok(Solutions::Finite(solutions))
}

/// The real solutions in the first `count` variables, with perhaps some zeros of `nonzero` and further coordinates.
fn nonlinear(
    equations: &[Polynomial],
    nonzero: &[Polynomial],
    mut count: usize,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Vec<Real>>>> {
    let mut basis = Basis::default();
    basis.add(equations, budget)?;
    let mut nonzero = nonzero.iter().filter(|excluded| !excluded.is_constant());
    loop {
        if basis.heads().any(|head| head.is_one()) {
            return Ok(Some(Vec::new()));
        } else if (0..count).all(|variable| basis.heads().any(|head| head.exponent(variable) == head.degree())) {
            return real_points(basis, count, budget).map(Some);
        }
        // The infinitely many may all be excluded. A new unknown for the reciprocal of a polynomial rules out its zeros.
        let Some(excluded) = nonzero.next() else { return Ok(None) };
        basis.add(&[excluded.square_free(budget)? * Polynomial::variable(count) - Polynomial::one()], budget)?;
        count += 1;
    }
}

/// For a basis with a solution, and finitely many.
fn real_points(mut basis: Basis, count: usize, budget: &mut Budget) -> Budgeted<Vec<Vec<Real>>> {
    let space = Quotient::new(&basis, count, budget)?;
    let (mut distinct, mut separating) = (Vec::new(), None);
    for variable in 0..count {
        let found = space.represented_by(&Polynomial::variable(variable), budget)?;
        distinct.push(found.characteristic.square_free(budget)?.renamed(&|_| variable));
        if distinct[variable].total_degree() == found.characteristic.total_degree() {
            separating.get_or_insert(found);
        }
    }
    let Representation { characteristic, numerators } = match separating {
        Some(found) => found,
        None => {
            // With these equations too, each solution counts once (Seidenberg).
            basis.add(&distinct, budget)?;
            separated(&Quotient::new(&basis, count, budget)?, count, budget)?
        }
    };
    let (generators, slope) = (characteristic.roots(budget)?, characteristic.derivative(0));
    let mut points = vec![Vec::new(); generators.len()];
    for (numerator, distinct) in numerators.iter().zip(&distinct).filter(|_| !generators.is_empty()) {
        let (_, equation) = (&slope * Polynomial::variable(1) - numerator).primitive();
        let (candidates, polynomial) = (distinct.roots(budget)?, equation.renamed(&|variable| 1 - variable));
        for (point, generator) in points.iter_mut().zip(&generators) {
            let value = equation.only_root_among(candidates.clone(), std::slice::from_ref(generator), budget)?;
            let generators = Vec::from_iter(generator.root().cloned());
            point.push(value.solving(Equation { polynomial: polynomial.clone(), generators }));
        }
    }
    Ok(points)
}

/// By the first of the forms `x₀ + k·x₁ + k²·x₂ + …` that takes a different value at each solution. Only finitely many fail.
fn separated(space: &Quotient, count: usize, budget: &mut Budget) -> Budgeted<Representation> {
    let mut base = Rational::ONE;
    loop {
        base += &Rational::ONE;
        let form = (0..count).map(|variable| Polynomial::variable(variable).scaled(&power(&base, variable))).sum();
        let found = space.represented_by(&form, budget)?;
        if found.characteristic.square_free(budget)?.total_degree() == found.characteristic.total_degree() {
            return Ok(found);
        }
    }
}
