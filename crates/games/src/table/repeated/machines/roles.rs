//! What it means to cooperate and to punish in any table.

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted, Rational};

use super::machine::{Profile, payoff};
use crate::table::Analyses;
use crate::table::zero_sum::bounds::WorstCases;

/// Each player's two actions. To defect is to do anything but cooperate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles {
    pub cooperate: Profile,
    pub punish: Profile,
}

impl Roles {
    /// What is played when `action` goes wrong.
    pub fn slip(&self, player: usize, action: usize) -> usize {
        if action == self.cooperate[player] { self.punish[player] } else { self.cooperate[player] }
    }
}

impl Analyses<'_> {
    /// Cooperation is the cell whose smaller gain over the pure minmax values is greatest. The punishment is the worst
    /// pure equilibrium in which both do otherwise and both lose, or else what holds the other player lowest.
    pub fn usual_roles(&self, budget: &mut Budget) -> Budgeted<Roles> {
        let (table, columns) = (self.table, self.table.count(1));
        budget.spend(50 * table.profile_count())?;
        let worst = [0, 1].map(|player| WorstCases::of(&table.seen_by(player, &table.everything())));
        let profile = |cell: usize| [cell / columns, cell % columns];
        let merit = |profile: Profile| -> (Rational, Rational) {
            let [first, second] = [0, 1].map(|player| payoff(table, profile, player) - &worst[player].upper);
            let sum = &first + &second;
            (first.min(second), sum)
        };
        let merits = budget.collect((0..table.profile_count()).map(|cell| merit(profile(cell))))?;
        let cooperate = profile((0..merits.len()).min_by_key(|&cell| Reverse(&merits[cell])).unwrap_or(0));
        let hurts = |cell: usize, player: usize| {
            profile(cell)[player] != cooperate[player] && table.payoff(cell, player) < payoff(table, cooperate, player)
        };
        let threats = self.pure_equilibria()?.iter().copied().filter(|&cell| hurts(cell, 0) && hurts(cell, 1));
        let harshest = |player: usize| {
            let others = (0..table.count(player)).filter(|&action| action != cooperate[player]);
            others.min_by_key(|&action| &worst[1 - player].column_maxima[action]).unwrap_or(cooperate[player])
        };
        let punish = threats.min_by_key(|&cell| &merits[cell].1).map_or_else(|| [0, 1].map(harshest), profile);
        Ok(Roles { cooperate, punish })
    }
}
