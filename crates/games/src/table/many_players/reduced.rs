//! The part of a table that strict dominance leaves, with whole payoffs, and the supports worth trying in it.

use std::cmp::Ordering;

use maximin_exact::lp::{Int, over_common_denominator};
use maximin_exact::{Budget, Budgeted};

use super::equilibrium::Supports;
use crate::table::{Alive, Table};

/// Strategies are numbered among those that are left.
pub struct Reduced<'a> {
    pub table: &'a Table,
    pub alive: &'a Alive,
    strides: Vec<usize>,
    /// For each player, the payoff at each profile times their `denominator`.
    payoffs: Vec<Vec<Int>>,
    pub denominators: Vec<Int>,
}

/// How a strategy fares against the player's others, while the rest keep to their supports.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Undominated,
    WeaklyDominated,
    StrictlyDominated,
}

impl Standing {
    /// From how it compares with a rival at each profile of the others.
    fn of(orders: impl Iterator<Item = Ordering>, work: &mut usize) -> Self {
        let (mut is_ever_worse, mut is_ever_equal) = (false, false);
        for order in orders {
            *work += 6;
            match order {
                Ordering::Greater => return Self::Undominated,
                Ordering::Equal => is_ever_equal = true,
                Ordering::Less => is_ever_worse = true,
            }
        }
        match (is_ever_worse, is_ever_equal) {
            (false, _) => Self::Undominated,
            (true, true) => Self::WeaklyDominated,
            (true, false) => Self::StrictlyDominated,
        }
    }
}

/// The numbers of the profiles in which all but `absent` use their supports, and `absent` has strategy 0.
fn profiles(supports: &Supports, strides: &[usize], absent: Option<usize>) -> Vec<usize> {
    let mut profiles = vec![0];
    for player in (0..supports.len()).filter(|&player| Some(player) != absent) {
        let mut longer = Vec::with_capacity(profiles.len() * supports[player].len());
        for base in profiles {
            longer.extend(supports[player].iter().map(|at| base + at * strides[player]));
        }
        profiles = longer;
    }
    profiles
}

impl<'a> Reduced<'a> {
    pub fn of(table: &'a Table, alive: &'a Alive, budget: &mut Budget) -> Budgeted<Self> {
        let players = 0..alive.len();
        let cells = profiles(alive, &Vec::from_iter(players.clone().map(|player| table.stride(player))), None);
        let (mut payoffs, mut denominators) = (Vec::new(), Vec::new());
        for player in players.clone() {
            let own = budget.collect(cells.iter().map(|&cell| table.payoff(cell, player)))?;
            let (numerators, denominator) = over_common_denominator(own.iter(), budget)?;
            payoffs.push(numerators);
            denominators.push(denominator);
        }
        let strides = players.map(|player| alive[player + 1..].iter().map(Vec::len).product()).collect();
        Ok(Self { table, alive, strides, payoffs, denominators })
    }

    /// The same strategies as the table numbers them.
    pub fn in_table(&self, supports: &Supports) -> Supports {
        supports.iter().zip(self.alive).map(|(support, alive)| support.iter().map(|&at| alive[at]).collect()).collect()
    }

    /// The profiles that the others can make on their supports.
    pub fn opposing(&self, player: usize, supports: &Supports) -> Vec<usize> {
        profiles(supports, &self.strides, Some(player))
    }

    pub fn payoff(&self, player: usize, strategy: usize, opposing: usize) -> &Int {
        &self.payoffs[player][opposing + strategy * self.strides[player]]
    }

    /// How `strategy` fares against the player's other strategies, alone and evenly mixed with an earlier one of the
    /// `support`. Such a mixture is tried only against the two strategies just between, which beat it where payoffs are
    /// concave, as in Cournot's game. That rules out smaller supports too if the earlier one is `kept` in them.
    fn standing(
        &self,
        player: usize,
        strategy: usize,
        support: &[usize],
        kept: usize,
        opposing: &[usize],
        work: &mut usize,
    ) -> Standing {
        let pays = |strategy, others| self.payoff(player, strategy, others);
        let mut worst = Standing::Undominated;
        for rival in (0..self.alive[player].len()).filter(|&rival| rival != strategy) {
            worst = worst.max(Standing::of(
                opposing.iter().map(|&others| pays(strategy, others).cmp(pays(rival, others))),
                work,
            ));
        }
        for &earlier in support.iter().filter(|&&earlier| earlier + 1 < strategy) {
            let sum = |[a, b]: [usize; 2], others| pays(a, others).plus_product(pays(b, others), &Int::ONE);
            let order =
                |&others: &usize| sum([earlier, strategy], others).cmp(&sum([earlier + 1, strategy - 1], others));
            let most = if earlier < kept { Standing::StrictlyDominated } else { Standing::WeaklyDominated };
            worst = worst.max(Standing::of(opposing.iter().map(order), work).min(most));
        }
        worst
    }

    /// Drops what is strictly dominated, and gives the worst standing of the rest. If a strategy before `first_free`
    /// would have to go, or a player's last, that is `StrictlyDominated`.
    fn prune(&self, supports: &mut Supports, first_free: (usize, usize), budget: &mut Budget) -> Budgeted<Standing> {
        'again: loop {
            let mut worst = Standing::Undominated;
            for player in 0..supports.len() {
                let opposing = self.opposing(player, supports);
                let (before, mut work) = (supports[player].len(), 30 * supports.len() + opposing.len());
                // The player's strategies below this one stay in all the smaller supports.
                let kept = match player.cmp(&first_free.0) {
                    Ordering::Less => usize::MAX,
                    Ordering::Equal => first_free.1,
                    Ordering::Greater => 0,
                };
                for at in (0..before).rev() {
                    let strategy = supports[player][at];
                    match self.standing(player, strategy, &supports[player], kept, &opposing, &mut work) {
                        Standing::StrictlyDominated if strategy >= kept && supports[player].len() > 1 => {
                            supports[player].remove(at);
                        }
                        standing => worst = worst.max(standing),
                    }
                    budget.spend(std::mem::take(&mut work))?;
                    if worst == Standing::StrictlyDominated {
                        return Ok(worst);
                    }
                }
                if supports[player].len() < before {
                    continue 'again;
                }
            }
            return Ok(worst);
        }
    }

    /// Visits each support in which no strategy is dominated, even weakly, while the others keep to theirs. Each of
    /// their profiles has a positive probability, so such a strategy would be no best response.
    ///
    /// Strategies are dropped from the whole game in a fixed order, so that each support is reached once. Strict dominance
    /// holds in all the smaller supports too, and cuts them off together.
    pub fn visit_supports(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Supports, &mut Budget) -> Budgeted<()>,
    ) -> Budgeted<()> {
        let everything: Supports = self.alive.iter().map(|alive| (0..alive.len()).collect()).collect();
        let mut pending = vec![(everything, (0, 0))];
        while let Some((mut supports, first_free)) = pending.pop() {
            match self.prune(&mut supports, first_free, budget)? {
                Standing::StrictlyDominated => continue,
                Standing::WeaklyDominated => {}
                Standing::Undominated => visit(&supports, budget)?,
            }
            for (player, support) in supports.iter().enumerate().filter(|(_, support)| support.len() > 1) {
                for (at, &strategy) in support.iter().enumerate().filter(|&(_, &it)| (player, it) >= first_free) {
                    budget.spend(supports.iter().map(|support| 40 + support.len()).sum())?;
                    let mut smaller = supports.clone();
                    smaller[player].remove(at);
                    pending.push((smaller, (player, strategy)));
                }
            }
        }
        Ok(())
    }
}
