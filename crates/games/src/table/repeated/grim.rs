//! The cells of a table that grim trigger sustains, and from which discount factor on.

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::check;
use super::stage::{Outcome, appeal};
use crate::grim::{Temptation, least_discount};
use crate::table::{Analyses, Table};

/// Cells in increasing order, each with its least discount factor.
pub type Sustained = Vec<(usize, Rational)>;

/// Grim trigger on one cell.
pub struct Trigger {
    /// For each player who has a choice.
    pub temptations: Vec<Temptation>,
    /// For each of those, the strategy that pays most among their others.
    pub deviations: Vec<usize>,
    pub least_discount: Option<Real>,
}

/// The players who can deviate.
pub(super) fn choosers(table: &Table) -> impl Iterator<Item = usize> {
    (0..table.players.len()).filter(|&player| table.count(player) > 1)
}

/// Each other strategy of `player`, with the cell to which it leads from `cell`.
pub(super) fn alternatives(table: &Table, cell: usize, player: usize) -> impl Iterator<Item = (usize, usize)> {
    let own = table.choice(cell, player);
    (0..table.count(player))
        .filter(move |&other| other != own)
        .map(move |other| (other, table.switched(cell, player, other)))
}

impl Analyses<'_> {
    /// `threats` has the equilibrium that follows each player's deviation.
    pub fn trigger(&self, cell: usize, threats: &[&Outcome], budget: &mut Budget) -> Budgeted<Trigger> {
        let (table, mut temptations, mut deviations) = (self.table, Vec::new(), Vec::new());
        for player in choosers(table) {
            budget.spend(8 * table.count(player))?;
            let best = alternatives(table, cell, player).min_by_key(|&(_, to)| Reverse(table.payoff(to, player)));
            let (strategy, to) = best.expect("the player has a choice");
            let payoffs =
                [table.payoff(cell, player), table.payoff(to, player), threats[player].payoffs[player].clone()];
            temptations.push(Temptation::of_fractions(player, payoffs));
            deviations.push(strategy);
        }
        let least_discount = least_discount(&temptations, budget)?;
        let claim = least_discount.as_ref().and_then(Real::as_rational);
        let threats = Vec::from_iter(threats.iter().map(|threat| &threat.profile));
        assert!(check::is_least_discount(table, cell, &threats, claim, budget)?, "the checker refutes {claim:?}");
        Ok(Trigger { temptations, deviations, least_discount })
    }

    /// Every cell that has a least discount factor, when a deviator gets their entry of `punishments` for ever.
    pub fn sustained(&self, punishments: &[Rational], budget: &mut Budget) -> Budgeted<Sustained> {
        let (table, best, mut sustained) = (self.table, self.best_payoffs()?, Sustained::new());
        budget.spend(8 * table.profile_count() * table.players.len())?;
        for cell in 0..table.profile_count() {
            if choosers(table).any(|player| table.payoff(cell, player) < punishments[player]) {
                continue;
            }
            let temptation = |player| {
                let payoffs = [&table.payoff(cell, player), best.at(table, cell, player), &punishments[player]];
                Temptation::of_fractions(player, payoffs.map(Rational::clone))
            };
            let least = least_discount(&Vec::from_iter(choosers(table).map(temptation)), budget)?;
            if let Some(least) = least.as_ref().and_then(Real::as_rational) {
                budget.hold(size_of::<(usize, Rational)>())?;
                sustained.push((cell, least.clone()));
            }
        }
        Ok(sustained)
    }

    /// The cell that a course would ask about: the best for the players together of the `candidates`, or else of all.
    pub fn telling_cell(&self, candidates: &[usize], budget: &mut Budget) -> Budgeted<usize> {
        let table = self.table;
        budget.spend(16 * table.profile_count() * table.players.len())?;
        let rank = |&cell: &usize| Reverse(appeal(&table.payoffs_at(cell)));
        let best = candidates.iter().copied().min_by_key(rank);
        Ok(best.or_else(|| (0..table.profile_count()).min_by_key(rank)).unwrap_or_default())
    }
}

/// The cells that are sustained, and are no equilibria of a single round.
pub fn needing_patience(sustained: &Sustained) -> Vec<usize> {
    sustained.iter().filter(|(_, least)| least.is_positive()).map(|(cell, _)| *cell).collect()
}
