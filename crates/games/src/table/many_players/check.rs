//! Checks an equilibrium against the table alone.

use maximin_exact::{Budget, Budgeted, Rational};

use super::equilibrium::MixedEquilibrium;
use super::number::ProvedNumber;
use crate::table::Table;

/// The least and the most that a number can be.
type Bounds = [Rational; 2];

fn bounds(number: &ProvedNumber) -> Bounds {
    match (number, number.as_rational()) {
        (_, Some(fraction)) => [fraction.clone(), fraction.clone()],
        (ProvedNumber::Between(ends), _) => ends.clone(),
        (ProvedNumber::Exact(real), _) => {
            let [near, unit] = [&real.decimal(24), "1e-24"].map(|text| text.parse::<Rational>().unwrap_or_default());
            [&near - &unit, near + unit]
        }
    }
}

fn overlap(a: &Bounds, b: &Bounds) -> bool {
    a[0] <= b[1] && b[0] <= a[1]
}

/// Whether each strategy that is used pays what `equilibrium` says, and no other pays more. With fractions that is
/// exact. Otherwise it holds as closely as the numbers' intervals can tell.
pub fn is_equilibrium(table: &Table, equilibrium: &MixedEquilibrium, budget: &mut Budget) -> Budgeted<bool> {
    let mixes: Vec<Vec<Bounds>> = equilibrium.strategies.iter().map(|mix| mix.iter().map(bounds).collect()).collect();
    for (player, mix) in mixes.iter().enumerate() {
        let total = [0, 1].map(|side| mix.iter().map(|weight| &weight[side]).sum());
        if mix.iter().any(|weight| weight[0].is_negative()) || !overlap(&total, &[Rational::ONE; 2]) {
            return Ok(false);
        }
        let mut pays = vec![Bounds::default(); mix.len()];
        for profile in 0..table.profile_count() {
            let (choices, payoff) = (table.choices(profile), table.payoff(profile, player));
            for (side, sum) in pays[choices[player]].iter_mut().enumerate() {
                let end = side ^ usize::from(payoff.is_negative());
                let others = (0..mixes.len()).filter(|&other| other != player);
                let term = others.fold(payoff.clone(), |term, other| term * &mixes[other][choices[other]][end]);
                budget.add(sum, &term)?;
            }
        }
        let stated = bounds(&equilibrium.payoffs[player]);
        let fits = |(pays, weight): (&Bounds, &Bounds)| {
            if weight[1].is_zero() { pays[0] <= stated[1] } else { overlap(pays, &stated) }
        };
        if !pays.iter().zip(mix).all(fits) {
            return Ok(false);
        }
    }
    Ok(true)
}
