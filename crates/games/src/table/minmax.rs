//! Security levels and minmax values: the most that a player can make sure of, and the least that they can be held to.

use maximin_exact::{Budget, Budgeted, Rational};

use super::Analyses;
use super::dominance::mixture;
use super::weights::{self, Demand, Mixture};
use super::witness::{has_short_numbers, is_pencil_sized};
use super::zero_sum::bounds::WorstCases;
use super::zero_sum::check::averages;
use super::zero_sum::simplex::{self, OptimalPair};
use crate::Analysis;
use crate::mix::{MixedStrategy, spread};

/// What one player can make sure of, and how far the others can punish them. The others may correlate their choices.
pub struct Minmax {
    /// Of the player's payoffs, with a row for each own strategy and a column for each choice of the others.
    /// The lower value is the pure security level, and the upper value the pure minmax value.
    pub pure: WorstCases,
    /// Both the security level and the minmax value.
    pub mixed: Rational,
    /// A mixture of the player's that makes sure of `mixed`.
    pub security: MixedStrategy,
    /// A mixture of the others' choices that holds the player to `mixed`.
    pub punishment: MixedStrategy,
}

/// A mixture for one side of a player's payoffs, and what the player expects at each pure choice of the other side.
pub struct Guarantee {
    pub mixture: Mixture,
    pub payoffs: Vec<Rational>,
}

impl Analyses<'_> {
    pub fn minmax(&self) -> Budgeted<&Vec<Minmax>> {
        let players = 0..self.table.players.len();
        self.results.keep(Analysis::Repeated, |budget| players.map(|player| self.minmax_of(player, budget)).collect())
    }

    /// The others care only about the player's payoffs here, which makes them a zero-sum game.
    fn minmax_of(&self, player: usize, budget: &mut Budget) -> Budgeted<Minmax> {
        let (cells, own) = (self.table.profile_count(), self.table.count(player));
        budget.spend(8 * cells)?;
        budget.hold(2 * (own + cells / own) * size_of::<Rational>())?;
        let payoffs = self.table.seen_by(player, &self.table.everything());
        let OptimalPair { value, mixes: [security, punishment] } = match self.constant_sum() {
            // That zero-sum game is the table itself, which is solved once.
            Some((_, sum)) => match self.optimal_pair()?.clone() {
                pair if player == 0 => pair,
                OptimalPair { value, mixes: [p, q] } => OptimalPair { value: sum - value, mixes: [q, p] },
            },
            None => simplex::solve(&payoffs, budget)?,
        };
        Ok(Minmax { pure: WorstCases::of(&payoffs), mixed: value, security, punishment })
    }

    /// The two halves of the proof of a security level: the player's mixture, and then the others'.
    /// In a pencil-sized game each is the simplest that will do.
    pub fn guarantees(&self, player: usize, budget: &mut Budget) -> Budgeted<[Guarantee; 2]> {
        let (Minmax { mixed, security, punishment, .. }, everything) =
            (&self.minmax()?[player], self.table.everything());
        budget.spend(8 * self.table.profile_count())?;
        let payoffs = self.table.seen_by(player, &everything);
        let mut guarantee = |side: usize, mix: &MixedStrategy| {
            let mut found = mixture(&Vec::from_iter(0..mix.len()), mix);
            if is_pencil_sized(&everything, player) {
                let surplus = payoffs.map(|payoff| payoff - mixed);
                let margins = if side == 0 { surplus } else { surplus.swapped() };
                if has_short_numbers(&margins) {
                    found = weights::simplest(&margins, Demand::NoneNegative, found, budget)?;
                }
            }
            let (played, weights): (Vec<usize>, Vec<Rational>) = found.iter().cloned().unzip();
            let payoffs = averages(&payoffs, side, &spread(mix.len(), &played, &weights), budget)?;
            Ok(Guarantee { mixture: found, payoffs })
        };
        Ok([guarantee(0, security)?, guarantee(1, punishment)?])
    }
}
