//! A game with states whose numbers are functions of the parameter that varies.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use crate::bayesian::model::Bayesian;
use crate::table::cases::check::{Check, check_by};
use crate::table::cases::{Equilibrium, Piece};

/// Each player with each of their types, in the order of an [`Equilibrium`]'s mixtures.
pub fn agents(game: &Bayesian) -> Vec<(usize, usize)> {
    game.types.iter().enumerate().flat_map(|(player, types)| (0..types.len()).map(move |own| (player, own))).collect()
}

/// What each player expects before the types are drawn.
pub fn player_payoffs(game: &Bayesian, one: &Equilibrium, budget: &mut Budget) -> Budgeted<Vec<RationalFunction>> {
    let mut totals = vec![RationalFunction::default(); game.players.len()];
    for ((player, _), payoff) in agents(game).into_iter().zip(&one.payoffs) {
        totals[player] = totals[player].plus(payoff, budget)?;
    }
    Ok(totals)
}

pub struct Parametric<'a> {
    pub game: &'a Bayesian,
    pub agents: Vec<(usize, usize)>,
    /// For each state its probability, and then the payoffs of each cell.
    piece: &'a Piece,
}

impl<'a> Parametric<'a> {
    pub fn new(game: &'a Bayesian, piece: &'a Piece) -> Self {
        Self { game, agents: agents(game), piece }
    }

    pub fn probability(&self, state: usize) -> &'a RationalFunction {
        &self.piece[state][0]
    }

    pub fn payoff(&self, state: usize, cell: usize, player: usize) -> &'a RationalFunction {
        &self.piece[state][1 + cell * self.game.players.len() + player]
    }

    /// How far apart the cells of a player's neighbouring actions are.
    pub fn stride(&self, player: usize) -> usize {
        self.game.states[0].table.stride(player)
    }

    pub fn action_count(&self, agent: usize) -> usize {
        self.game.actions[self.agents[agent].0].len()
    }

    /// The states of an agent, each with the agents of the other players in it.
    pub fn meetings(&self, agent: usize) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let (player, own_type) = self.agents[agent];
        self.game.states_of(player, own_type).map(move |(at, state)| {
            let others = state.types.iter().copied().enumerate().filter(|&(other, _)| other != player);
            (at, others.map(|other| self.agents.partition_point(|&earlier| earlier < other)).collect())
        })
    }

    /// The agents that an agent may meet, in order.
    pub fn rivals(&self, agent: usize) -> Vec<usize> {
        self.meetings(agent).flat_map(|(_, others)| others).sorted().dedup().collect()
    }

    /// Turns a weighted payoff into what the type expects. A type that never occurs expects 0.
    pub fn given_type(
        &self,
        agent: usize,
        weighted: &RationalFunction,
        budget: &mut Budget,
    ) -> Budgeted<RationalFunction> {
        Ok(weighted.over(&self.type_probability(agent, budget)?, budget)?.unwrap_or_default())
    }

    pub fn type_probability(&self, agent: usize, budget: &mut Budget) -> Budgeted<RationalFunction> {
        let mut states = self.meetings(agent);
        states.try_fold(RationalFunction::default(), |sum, (state, _)| sum.plus(self.probability(state), budget))
    }

    /// Where a `claim` is an equilibrium, straight from the definition. No solver shares this.
    pub fn check(&self, claim: &Equilibrium, within: &Interval, budget: &mut Budget) -> Budgeted<Check> {
        let earnings = |agent, action, budget: &mut Budget| self.earnings(claim, agent, action, budget);
        check_by(claim, &|agent| self.action_count(agent), &earnings, within, budget)
    }

    /// The weighted payoff of an agent's `action` against the others' mixtures.
    pub fn earnings(
        &self,
        claim: &Equilibrium,
        agent: usize,
        action: usize,
        budget: &mut Budget,
    ) -> Budgeted<RationalFunction> {
        let (player, mut sum) = (self.agents[agent].0, RationalFunction::default());
        for (state, others) in self.meetings(agent) {
            for places in others.iter().map(|&other| 0..claim.supports[other].len()).multi_cartesian_product() {
                let (mut cell, mut weight) = (action * self.stride(player), self.probability(state).clone());
                for (&other, at) in others.iter().zip(places) {
                    cell += claim.supports[other][at] * self.stride(self.agents[other].0);
                    weight = weight.times(&claim.probabilities[other][at], budget)?;
                }
                sum = sum.plus(&weight.times(self.payoff(state, cell, player), budget)?, budget)?;
            }
        }
        Ok(sum)
    }
}
