//! The characteristic function, written out.

use std::ops::Index;

use maximin_exact::{Budget, Budgeted, Rational};
use serde::{Deserialize, Serialize};

use super::coalition::Coalition;

/// A share for each player.
pub type Allocation = Vec<Rational>;

/// A number for each coalition, in the order of [`Coalition::all`]. The empty one has 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worths(pub Vec<Rational>);

impl Worths {
    pub fn from_fn(players: usize, budget: &mut Budget, worth: impl FnMut(Coalition) -> Rational) -> Budgeted<Self> {
        budget.hold(size_of::<Rational>() << players)?;
        budget.collect(Coalition::all(players).map(worth)).map(Self)
    }

    /// The game in which a coalition is worth the sum of its members' `shares`.
    pub fn additive(shares: &[Rational], budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(8 << shares.len())?;
        let mut totals = vec![Rational::ZERO];
        for share in shares {
            let with_player = budget.collect(totals.iter().map(|total| total + share))?;
            totals.extend(with_player);
        }
        Ok(Self(totals))
    }

    pub fn players(&self) -> usize {
        self.0.len().ilog2() as usize
    }

    pub fn grand(&self) -> &Rational {
        &self[Coalition::grand(self.players())]
    }

    /// What each player is worth alone.
    pub fn singles(&self) -> Allocation {
        (0..self.players()).map(|player| self[Coalition::alone(player)].clone()).collect()
    }

    /// What a coalition is worth beyond its members alone.
    pub fn surplus(&self, coalition: Coalition) -> Rational {
        &self[coalition] - coalition.members().map(|member| &self[Coalition::alone(member)]).sum::<Rational>()
    }

    /// What `player` adds to the other members of `coalition`.
    pub fn marginal(&self, coalition: Coalition, player: usize) -> Rational {
        &self[coalition.with(player)] - &self[coalition.without(player)]
    }

    /// What each player adds on arriving in this `order`.
    pub fn marginal_vector(&self, order: &[usize]) -> Allocation {
        let (mut shares, mut arrived) = (vec![Rational::ZERO; order.len()], Coalition::EMPTY);
        for &player in order {
            shares[player] = self.marginal(arrived, player);
            arrived = arrived.with(player);
        }
        shares
    }

    /// What each coalition is worth beyond its members' `shares`.
    pub fn excesses(&self, shares: &[Rational], budget: &mut Budget) -> Budgeted<Self> {
        let totals = Self::additive(shares, budget)?;
        budget.collect(self.0.iter().zip(totals.0).map(|(worth, total)| worth - total)).map(Self)
    }
}

impl Index<Coalition> for Worths {
    type Output = Rational;
    fn index(&self, coalition: Coalition) -> &Rational {
        &self.0[coalition.0]
    }
}
