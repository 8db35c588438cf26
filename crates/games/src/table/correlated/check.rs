//! The definitions, applied to a distribution and to a proof. Nothing here reads the inequalities of the solver.

use maximin_exact::lp::{Int, over_common_denominator};
use maximin_exact::{Budget, Budgeted, Rational};

use super::obedience::Concept;
use super::optimum::Optimum;
use crate::table::feasible::Lottery;
use crate::table::{Alive, Table};

/// What a player expects after some advice, while the others obey.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub player: usize,
    /// `None` before any advice is heard.
    pub advice: Option<usize>,
    /// The cells of the lottery that are still possible, with their probabilities before the advice.
    pub cells: Lottery,
    /// The probability of the advice.
    pub chance: Rational,
    pub obeying: Rational,
    /// From each of the player's strategies.
    pub payoffs: Vec<Rational>,
}

impl Outlook {
    /// For each player, one for each advice that is ever given.
    pub fn all(table: &Table, concept: Concept, lottery: &Lottery, budget: &mut Budget) -> Budgeted<Vec<Self>> {
        // Whole weights spare the sums a gcd at every step.
        let (weights, scale) = over_common_denominator(lottery.iter().map(|(_, chance)| chance), budget)?;
        let weights = budget.collect(weights.iter().map(|weight| weight.over(&Int::ONE)))?;
        let mut all = Vec::new();
        for player in 0..table.players.len() {
            let own = 0..table.count(player);
            let advices = if concept == Concept::Coarse { vec![None] } else { own.clone().map(Some).collect() };
            for advice in advices {
                budget.spend(4 * lottery.len())?;
                let fits = |&at: &usize| advice.is_none_or(|advice| table.choice(lottery[at].0, player) == advice);
                let possible: Vec<usize> = (0..lottery.len()).filter(fits).collect();
                if possible.is_empty() {
                    continue;
                }
                let total = budget.sum(possible.iter().map(|&at| weights[at].clone()))?;
                let mut expected = |instead: Option<usize>| {
                    let reached = |cell: usize| instead.map_or(cell, |own| table.switched(cell, player, own));
                    let term = |&at: &usize| &weights[at] * table.payoff(reached(lottery[at].0), player);
                    budget.spend(20 * possible.len())?;
                    Ok(budget.sum(possible.iter().map(term))? / &total)
                };
                let payoffs = own.clone().map(|own| expected(Some(own))).collect::<Budgeted<_>>()?;
                let (obeying, cells) = (expected(None)?, possible.iter().map(|&at| lottery[at].clone()).collect());
                all.push(Self { player, advice, cells, chance: total / scale.over(&Int::ONE), obeying, payoffs });
            }
        }
        Ok(all)
    }

    /// The first of the best strategies, if it pays more than obeying.
    pub fn temptation(&self) -> Option<usize> {
        let best = self.payoffs.iter().max().filter(|best| **best > self.obeying)?;
        self.payoffs.iter().position(|payoff| payoff == best)
    }

    /// The probability of each choice of the others, given the advice. A choice is its cell with the player at
    /// strategy 0.
    pub fn belief(&self, table: &Table) -> Lottery {
        let mut belief = Lottery::new();
        for (cell, chance) in &self.cells {
            let (others, share) = (table.switched(*cell, self.player, 0), chance / &self.chance);
            match belief.binary_search_by_key(&others, |(cell, _)| *cell) {
                Ok(at) => belief[at].1 += &share,
                Err(at) => belief.insert(at, (others, share)),
            }
        }
        belief
    }
}

/// Each player's expected payoff when all obey.
pub fn payoffs(table: &Table, lottery: &Lottery, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let expected = |player| budget.sum(lottery.iter().map(|(cell, chance)| chance * table.payoff(*cell, player)));
    (0..table.players.len()).map(expected).collect()
}

/// The goal's quantity in a `cell`, with the multiples of the losses there.
pub fn adjusted(table: &Table, optimum: &Optimum, cell: usize, budget: &mut Budget) -> Budgeted<Rational> {
    budget.spend(20 + 8 * optimum.multipliers.len())?;
    let mut losses = Rational::ZERO;
    for (deviation, weight) in &optimum.multipliers {
        let player = deviation.player;
        if deviation.advice.is_none_or(|advice| advice == table.choice(cell, player)) {
            let instead = table.payoff(table.switched(cell, player, deviation.instead), player);
            budget.add(&mut losses, &(weight * (table.payoff(cell, player) - instead)))?;
        }
    }
    Ok(optimum.goal.at(table, cell) + losses * optimum.goal.sign())
}

/// Whether the lottery is an equilibrium of the whole game with the stated value, which none within `alive` passes.
pub fn is_proved(
    table: &Table,
    alive: &Alive,
    concept: Concept,
    optimum: &Optimum,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let Optimum { goal, value, lottery, multipliers } = optimum;
    let mut holds = lottery.iter().all(|(_, chance)| chance.is_positive())
        && budget.sum(lottery.iter().map(|(_, chance)| chance.clone()))? == Rational::ONE
        && budget.sum(lottery.iter().map(|(cell, chance)| chance * goal.at(table, *cell)))? == *value
        && Outlook::all(table, concept, lottery, budget)?.iter().all(|outlook| outlook.temptation().is_none())
        && multipliers.iter().all(|(deviation, weight)| {
            weight.is_positive() && (concept == Concept::Correlated || deviation.advice.is_none())
        });
    for cell in table.cells(alive) {
        holds &= adjusted(table, optimum, cell, budget)? * goal.sign() <= value * goal.sign();
    }
    Ok(holds)
}
