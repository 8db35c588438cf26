//! A table that is played a fixed number of times. The payoffs of subgame-perfect equilibria are found round by round from
//! the end, and no tree is built.
//!
//! A profile can be played first just when some continuation leaves each player, after discounting, at least their gain
//! from deviating more than the continuation that is worst for them. That is exact for pure strategies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maximin_exact::{Budget, Budgeted, Rational, grouped};

use super::check;
use super::stage::{Outcome, Profile, appeal};
use crate::analysis::Unavailable;
use crate::table::{Analyses, Table};

pub const MOST_CELLS: usize = 2500;
/// The most continuations of all rounds together. With discounting their number can multiply in each round.
pub const MOST_CONTINUATIONS: usize = 50_000;
/// How many pairs of an outcome and a continuation are tried, in all, before rounds that the answer does not need are left out.
const SPARE_PAIRS: usize = 20_000;

/// The path of a subgame-perfect equilibrium of the remaining rounds.
pub struct Continuation {
    /// Discounted sums.
    pub payoffs: Vec<Rational>,
    /// The place of its first round among the outcomes.
    first: usize,
    /// The place of the rest among the continuations that are one round shorter.
    rest: usize,
}

/// What is possible with some number of rounds to go.
pub struct Level {
    /// One for each list of payoffs.
    pub continuations: Vec<Continuation>,
    /// For each player, the place of a continuation that pays them least.
    pub worst: Vec<usize>,
}

impl Level {
    fn of(continuations: Vec<Continuation>, players: usize) -> Self {
        let worst = |player: usize| (0..continuations.len()).min_by_key(|&at| &continuations[at].payoffs[player]);
        Self { worst: (0..players).filter_map(worst).collect(), continuations }
    }

    pub fn worst_payoff(&self, player: usize) -> &Rational {
        &self.continuations[self.worst[player]].payoffs[player]
    }
}

/// The shortest game that can start with an outcome. Any longer one can too, by adding a stage equilibrium at the end.
#[derive(Clone, Copy)]
pub struct Opening {
    pub rounds: usize,
    /// The place of the continuation that follows if nobody deviates.
    pub reward: usize,
}

pub struct Horizon {
    pub discount: Rational,
    /// Every cell in order, and then the mixed stage equilibria that may be played.
    pub outcomes: Vec<Outcome>,
    /// By outcome and player, what the best deviation gains in that round.
    pub gains: Vec<Vec<Rational>>,
    /// By the number of rounds to go, from 0.
    pub levels: Vec<Level>,
    /// For each outcome. `None` if it needs more rounds than are [searched](Self::searched).
    pub openings: Vec<Option<Opening>>,
}

impl Horizon {
    pub fn searched(&self) -> usize {
        self.levels.len() - 1
    }

    /// Whether the stage equilibria all pay alike, or there are none. No number of rounds then allows anything else.
    pub fn unravels(&self) -> bool {
        self.levels[1].continuations.len() <= 1
    }

    /// Whether `outcome` can be played first in a game of this many `rounds`. `None` if the search stopped too soon to tell.
    pub fn can_open(&self, outcome: usize, rounds: usize) -> Option<bool> {
        match self.openings[outcome] {
            Some(opening) => Some(opening.rounds <= rounds),
            None => (self.unravels() || rounds <= self.searched()).then_some(false),
        }
    }

    /// What is played in each round of a continuation.
    pub fn path(&self, rounds: usize, mut continuation: usize) -> Vec<&Profile> {
        let step = |level: &Level| {
            let Continuation { first, rest, .. } = level.continuations[continuation];
            continuation = rest;
            &self.outcomes[first].profile
        };
        self.levels[1..=rounds].iter().rev().map(step).collect()
    }

    /// Whether the checker accepts the equilibrium that starts with `outcome`, which must have an opening.
    pub fn is_checked(&self, table: &Table, outcome: usize, budget: &mut Budget) -> Budgeted<bool> {
        let Some(Opening { rounds, reward }) = self.openings[outcome] else { return Ok(false) };
        let path = [vec![&self.outcomes[outcome].profile], self.path(rounds - 1, reward)].concat();
        budget.hold(rounds * rounds * table.players.len() * size_of::<usize>())?;
        let threats_with = |left: usize| self.levels[left].worst.iter().map(|&worst| self.path(left, worst)).collect();
        let threats = Vec::from_iter((1..rounds).map(threats_with));
        check::is_subgame_perfect(table, &self.discount, &path, &threats, budget)
    }

    /// Puts one more round in front, unless that makes more continuations than there is `room` for.
    fn lengthen(&mut self, room: usize, budget: &mut Budget) -> Budgeted<bool> {
        let (rounds, later, players) = (self.levels.len(), &self.levels[self.searched()], self.gains[0].len());
        let mut margins = Vec::new();
        for Continuation { payoffs, .. } in &later.continuations {
            let margin = |player: usize| (&payoffs[player] - later.worst_payoff(player)) * &self.discount;
            margins.push(budget.collect((0..players).map(margin))?);
        }
        let (mut found, mut openings) = (BTreeMap::new(), self.openings.clone());
        // Outcomes that need fewer rounds come first, so that the paths that are kept lean on few threats.
        let mut order = Vec::from_iter(0..self.outcomes.len());
        order.sort_by_key(|&outcome| openings[outcome].map_or(rounds, |opening| opening.rounds));
        for first in order {
            budget.spend(4 * players * margins.len())?;
            let deters =
                |&rest: &usize| margins[rest].iter().zip(&self.gains[first]).all(|(margin, gain)| margin >= gain);
            let rewards = Vec::from_iter((0..margins.len()).filter(deters));
            for &rest in &rewards {
                budget.spend(100 * players)?;
                let parts = self.outcomes[first].payoffs.iter().zip(&later.continuations[rest].payoffs);
                let payoffs = Vec::from_iter(parts.map(|(now, then)| now + then * &self.discount));
                found.entry(payoffs).or_insert((first, rest));
            }
            if found.len() > room {
                return Ok(false);
            }
            openings[first] = openings[first].or_else(|| {
                let best = rewards.into_iter().min_by_key(|&rest| Reverse(appeal(&later.continuations[rest].payoffs)));
                best.map(|reward| Opening { rounds, reward })
            });
        }
        budget.hold(found.len() * (size_of::<Continuation>() + players * size_of::<Rational>()))?;
        let continuations = found.into_iter().map(|(payoffs, (first, rest))| Continuation { payoffs, first, rest });
        self.levels.push(Level::of(continuations.collect(), players));
        self.openings = openings;
        Ok(true)
    }
}

impl Analyses<'_> {
    /// Works back until every cell is settled for a game of this many `rounds`, and further while that is cheap.
    /// With `mixed`, any round may also be an extreme mixed equilibrium of the stage game. The `discount` is above 0.
    pub fn horizon(
        &self,
        rounds: usize,
        discount: &Rational,
        mixed: bool,
        budget: &mut Budget,
    ) -> Result<Horizon, Unavailable> {
        let (table, players) = (self.table, self.table.players.len());
        if table.profile_count() > MOST_CELLS {
            let limit = grouped(MOST_CELLS);
            return Err(Unavailable::PastLimit(format!(
                "The table is over the limit of {limit} cells for this topic."
            )));
        }
        let (cells, best, nothing) = (0..table.profile_count(), self.best_payoffs()?, vec![Rational::ZERO; players]);
        let mut outcomes = Vec::from_iter(cells.clone().map(|cell| Outcome::of_cell(table, cell)));
        let mut gains =
            budget.collect(cells.map(|cell| (0..players).map(|at| best.gain(table, cell, at)).collect()))?;
        if mixed {
            outcomes.extend(self.mixed_stage_equilibria()?.into_iter().flatten().cloned());
            gains.resize(outcomes.len(), nothing.clone());
        }
        let end = Level::of(vec![Continuation { payoffs: nothing, first: 0, rest: 0 }], players);
        let openings = vec![None; outcomes.len()];
        let mut horizon = Horizon { discount: discount.clone(), outcomes, gains, levels: vec![end], openings };
        horizon.lengthen(usize::MAX, budget)?;
        let mut held = 0;
        while !horizon.unravels() {
            held += horizon.levels[horizon.searched()].continuations.len();
            let (is_short, has_gaps) = (horizon.searched() < rounds, horizon.openings.iter().any(Option::is_none));
            let is_cheap = held * horizon.outcomes.len() <= SPARE_PAIRS;
            let goes_on = if is_cheap { is_short || has_gaps } else { is_short && has_gaps };
            if !(goes_on && horizon.lengthen(MOST_CONTINUATIONS.saturating_sub(held), budget)?) {
                break;
            }
        }
        Ok(horizon)
    }
}
