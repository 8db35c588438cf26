//! All that a learner needs to remember of the rounds so far.

use maximin_exact::{Budget, Budgeted, Rational};

use crate::mix::MixedStrategy;
use crate::table::Table;

/// Each list has an entry for each player.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub rounds: usize,
    /// How often each strategy was played.
    pub counts: Vec<Vec<usize>>,
    /// What each strategy would have earned, had it been played in every round against what the others did.
    pub totals: Vec<Vec<Rational>>,
    pub earned: Vec<Rational>,
}

impl Tally {
    pub(super) fn empty(table: &Table) -> Self {
        Self {
            rounds: 0,
            counts: table.strategies.iter().map(|own| vec![0; own.len()]).collect(),
            totals: table.strategies.iter().map(|own| vec![Rational::ZERO; own.len()]).collect(),
            earned: vec![Rational::ZERO; table.players.len()],
        }
    }

    pub(super) fn record(&mut self, table: &Table, cell: usize, budget: &mut Budget) -> Budgeted<()> {
        self.rounds += 1;
        for (player, totals) in self.totals.iter_mut().enumerate() {
            budget.spend(100 + 60 * totals.len())?;
            self.counts[player][table.choice(cell, player)] += 1;
            budget.add(&mut self.earned[player], &table.payoff(cell, player))?;
            for (total, payoff) in totals.iter_mut().zip(table.alternatives(cell, player)) {
                budget.add(total, &payoff)?;
            }
        }
        Ok(())
    }

    /// A total's share for each round. There must have been one.
    pub fn average(&self, total: &Rational) -> Rational {
        total / Rational::from(self.rounds as i64)
    }

    pub fn frequencies(&self, player: usize) -> MixedStrategy {
        self.counts[player].iter().map(|&count| self.average(&Rational::from(count as i64))).collect()
    }

    /// How much more each strategy would have earned than the player did.
    pub fn regrets(&self, player: usize) -> Vec<Rational> {
        self.totals[player].iter().map(|total| total - &self.earned[player]).collect()
    }

    /// What the best strategy in hindsight would have earned in an average round.
    pub fn best_average(&self, player: usize) -> Rational {
        self.average(&self.totals[player].iter().max().cloned().unwrap_or_default())
    }

    /// The largest regret, for each round.
    pub fn average_regret(&self, player: usize) -> Rational {
        self.best_average(player) - self.average(&self.earned[player])
    }

    /// Brown and Robinson's bounds on the value of a game in which two players share `sum`: what the first player's
    /// frequencies guarantee, and what the second's concede.
    pub fn bounds(&self, sum: &Rational) -> [Rational; 2] {
        [sum - self.best_average(1), self.best_average(0)]
    }
}
