//! Expected payoffs as polynomials in the probabilities.

use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational, Real, positions};

use crate::table::Table;

/// What each strategy of `player` pays, when every strategy of the others has one of these `probabilities`.
pub fn expected_payoffs(
    table: &Table,
    probabilities: &[Vec<Polynomial>],
    player: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<Polynomial>> {
    let played = Vec::from_iter(probabilities.iter().map(|mix| positions(mix, |weight| !weight.is_zero())));
    let (profiles, stride) = (table.opposing_profiles(player, &played), table.stride(player));
    let mut payoffs = Vec::new();
    for own in 0..table.count(player) {
        budget.spend(60 * profiles.len())?;
        let payoff = |at: &usize| Polynomial::constant(table.payoff(at + own * stride, player));
        let mut values = Vec::from_iter(profiles.iter().map(payoff));
        // The last player's strategy changes fastest, so neighbours are averaged first.
        for other in (0..played.len()).rev().filter(|&other| other != player) {
            let average = |neighbours: &[Polynomial]| {
                neighbours.iter().zip(&played[other]).try_fold(Polynomial::zero(), |sum, (value, &at)| {
                    Ok(sum + value.times(&probabilities[other][at], budget)?)
                })
            };
            values = values.chunks(played[other].len()).map(average).collect::<Budgeted<_>>()?;
        }
        payoffs.extend(values);
    }
    Ok(payoffs)
}

/// The same against exact mixtures: polynomials in their irrational probabilities, and the values of those.
pub fn expected_at(
    table: &Table,
    profile: &[Vec<Real>],
    player: usize,
    budget: &mut Budget,
) -> Budgeted<(Vec<Polynomial>, Vec<Real>)> {
    let mut point = Vec::new();
    let mut lettered = |weight: &Real| match weight.as_rational() {
        Some(weight) => Polynomial::constant(weight.clone()),
        None => {
            point.push(weight.clone());
            Polynomial::variable(point.len() - 1)
        }
    };
    let probabilities = Vec::from_iter(profile.iter().map(|mix| Vec::from_iter(mix.iter().map(&mut lettered))));
    Ok((expected_payoffs(table, &probabilities, player, budget)?, point))
}

/// What each strategy of `player` pays against the others' mixtures in `profile`.
pub fn strategy_payoffs(
    table: &Table,
    profile: &[Vec<Real>],
    player: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<Real>> {
    let (payoffs, point) = expected_at(table, profile, player, budget)?;
    payoffs.iter().map(|payoff| payoff.real_at(&point, budget)).collect()
}

/// Whether `polynomial` is positive (`true`) or negative wherever no probability is 0, if its values at the pure
/// profiles show that. Each variable is a probability of its player in `owners`.
pub fn steady_sign(polynomial: &Polynomial, owners: &[usize], budget: &mut Budget) -> Budgeted<Option<bool>> {
    let (mut open, mut sign) = (vec![polynomial.clone()], None);
    while let Some(rest) = open.pop() {
        budget.spend(50 * rest.terms().len())?;
        let mut variables = rest.variables();
        let Some(owner) = variables.first().map(|&first| owners[first]) else {
            let is_positive = rest.leading().is_positive();
            if !rest.is_zero() && *sign.get_or_insert(is_positive) != is_positive {
                return Ok(None);
            }
            continue;
        };
        variables.retain(|&variable| owners[variable] == owner);
        let slopes = Vec::from_iter(variables.iter().map(|&variable| rest.derivative(variable)));
        // Only what is linear in a player's probabilities is an average of its values at that player's strategies.
        if slopes.iter().any(|slope| variables.iter().any(|&variable| slope.mentions(variable))) {
            return Ok(None);
        }
        let rest = variables.iter().fold(rest, |rest, &variable| rest.substituted(variable, &Rational::ZERO));
        open.extend(slopes.iter().map(|slope| slope + &rest));
        open.push(rest);
    }
    Ok(sign)
}
