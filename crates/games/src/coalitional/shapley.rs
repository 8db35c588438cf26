//! The Shapley and Banzhaf values, which both average what a player adds to the coalitions of the others.

use maximin_exact::{Budget, Budgeted, Rational};
use num_bigint::BigInt;
use num_integer::{IterBinomial, binomial};

use super::coalition::Coalition;
use super::worths::{Allocation, Worths};

/// For each player and each size from 0, the sum of what the player adds to the others' coalitions of that size.
pub struct Marginals(pub Vec<Vec<Rational>>);

pub(super) fn whole(number: BigInt) -> Rational {
    Rational::big_ratio(number, 1.into())
}

/// How many coalitions of this `size` the others can form.
pub fn coalitions_of_others(players: usize, size: usize) -> Rational {
    whole(binomial(BigInt::from(players - 1), size.into()))
}

/// For each size from 0, the chance that a player finds just one given coalition of that size on arriving.
pub fn arrival_chances(players: usize) -> Vec<Rational> {
    let chance = |count: BigInt| Rational::big_ratio(1.into(), count * players);
    IterBinomial::new(BigInt::from(players - 1)).map(chance).collect()
}

/// The average over the coalitions of the others, of a `total` over all of them.
pub fn per_coalition(total: &Rational, players: usize) -> Rational {
    total / whole(BigInt::from(1) << (players - 1))
}

impl Marginals {
    /// Sums the worths by size and member, so that no difference is taken twice.
    pub fn of(worths: &Worths, budget: &mut Budget) -> Budgeted<Self> {
        let players = worths.players();
        let (mut all, mut with) = (vec![Rational::ZERO; players + 1], vec![vec![Rational::ZERO; players + 1]; players]);
        for coalition in Coalition::all(players).filter(|&coalition| !worths[coalition].is_zero()) {
            budget.spend(4 * players)?;
            budget.add(&mut all[coalition.size()], &worths[coalition])?;
            for member in coalition.members() {
                budget.add(&mut with[member][coalition.size()], &worths[coalition])?;
            }
        }
        let by_size = |with: &Vec<Rational>| {
            budget.collect((0..players).map(|size| &with[size + 1] - (&all[size] - &with[size])))
        };
        with.iter().map(by_size).collect::<Budgeted<_>>().map(Self)
    }

    pub fn shapley(&self, budget: &mut Budget) -> Budgeted<Allocation> {
        let chances = arrival_chances(self.0.len());
        let value = |sums: &Vec<Rational>| budget.sum(sums.iter().zip(&chances).map(|(sum, chance)| sum * chance));
        self.0.iter().map(value).collect()
    }

    pub fn totals(&self, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        self.0.iter().map(|sums| budget.sum(sums.iter().cloned())).collect()
    }
}

/// Harsanyi's dividends: what each coalition is worth beyond the dividends of all its parts.
pub fn dividends(worths: &Worths, budget: &mut Budget) -> Budgeted<Worths> {
    let mut dividends = worths.clone();
    for player in 0..worths.players() {
        for coalition in Coalition::all(worths.players()).filter(|coalition| coalition.has(player)) {
            let part = -&dividends[coalition.without(player)];
            budget.spend(8)?;
            budget.add(&mut dividends.0[coalition.0], &part)?;
        }
    }
    Ok(dividends)
}

/// The Shapley value by another road, which checks the first: the members share each dividend equally.
pub fn by_dividends(dividends: &Worths, budget: &mut Budget) -> Budgeted<Allocation> {
    let players = dividends.players();
    let share = |coalition: Coalition| &dividends[coalition] / Rational::from(coalition.size() as i64);
    let value = |player| budget.sum(Coalition::all(players).filter(|coalition| coalition.has(player)).map(share));
    (0..players).map(value).collect()
}
