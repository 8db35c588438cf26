//! Where each pure profile is a Bayesian equilibrium, for any number of players.

use std::rc::Rc;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational};
use rustc_hash::FxHashMap;

use super::parametric::Parametric;
use crate::cases::{common, united};
use crate::table::cases::{Equilibrium, best_responses};

/// What it takes to look up one agent's best responses.
const WORK_FOR_LOOKING: usize = 200;

/// Each pure equilibrium with an interval on which it is one. A profile may come with several.
pub fn equilibria(game: &Parametric, within: &Interval, budget: &mut Budget) -> Budgeted<Vec<(Interval, Equilibrium)>> {
    let count = game.agents.len();
    // The last player's types never meet, so they only have to respond to the rest.
    let first_responder = game.agents.partition_point(|&(player, _)| player + 1 < game.game.players.len());
    let leading = (0..first_responder).map(|agent| 0..game.action_count(agent));
    budget.spend(leading.clone().map(|actions| actions.len()).fold(count * WORK_FOR_LOOKING, usize::saturating_mul))?;
    let rivals = (0..count).map(|agent| game.rivals(agent)).collect();
    let (mut responses, mut found) = (Responses { game, within, rivals, known: FxHashMap::default() }, Vec::new());
    for start in leading.multi_cartesian_product() {
        let mut replies = Vec::new();
        for agent in first_responder..count {
            let all = responses.to(agent, &start, budget)?;
            replies.push(all.iter().positions(|action| !action.is_best.is_empty()).collect_vec());
        }
        for reply in replies.into_iter().multi_cartesian_product() {
            found.extend(responses.spans(&[&start[..], &reply].concat(), budget)?);
        }
    }
    Ok(found)
}

/// One action of an agent, against some actions of its rivals.
struct Action {
    payoff: RationalFunction,
    is_best: Vec<Interval>,
}

struct Responses<'a> {
    game: &'a Parametric<'a>,
    within: &'a Interval,
    rivals: Vec<Vec<usize>>,
    /// By the agent and its rivals' actions.
    known: FxHashMap<(usize, Vec<usize>), Rc<[Action]>>,
}

impl Responses<'_> {
    fn spans(&mut self, actions: &[usize], budget: &mut Budget) -> Budgeted<Vec<(Interval, Equilibrium)>> {
        let (mut stable, mut payoffs) = (vec![self.within.clone()], Vec::new());
        for (agent, &action) in actions.iter().enumerate() {
            let Action { payoff, is_best } = &self.to(agent, actions, budget)?[action];
            stable = common(&stable, is_best);
            if stable.is_empty() {
                return Ok(Vec::new());
            }
            payoffs.push(payoff.clone());
        }
        budget.hold(stable.len() * actions.len() * 500)?;
        let supports = actions.iter().map(|&action| vec![action]).collect();
        let one = Equilibrium { supports, probabilities: vec![vec![Rational::ONE.into()]; actions.len()], payoffs };
        Ok(stable.into_iter().map(|interval| (interval, one.clone())).collect())
    }

    /// Only the `actions` of the agent's rivals are read.
    fn to(&mut self, agent: usize, actions: &[usize], budget: &mut Budget) -> Budgeted<Rc<[Action]>> {
        budget.spend(WORK_FOR_LOOKING + self.rivals[agent].len())?;
        let key = (agent, self.rivals[agent].iter().map(|&rival| actions[rival]).collect_vec());
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let (game, player) = (self.game, self.game.agents[agent].0);
        let mut payoffs = vec![RationalFunction::default(); game.action_count(agent)];
        for (state, others) in game.meetings(agent) {
            let first: usize = others.iter().map(|&other| actions[other] * game.stride(game.agents[other].0)).sum();
            for (action, sum) in payoffs.iter_mut().enumerate() {
                let payoff = game.payoff(state, first + action * game.stride(player), player);
                *sum = sum.plus(&payoff.times(game.probability(state), budget)?, budget)?;
            }
        }
        let mut is_best = vec![Vec::new(); payoffs.len()];
        for (interval, best) in best_responses(&payoffs.iter().collect_vec(), self.within, budget)? {
            best.into_iter().for_each(|action| is_best[action].push(interval.clone()));
        }
        budget.hold(payoffs.len() * 300)?;
        let all = payoffs.into_iter().zip(is_best).map(|(payoff, parts)| Action { payoff, is_best: united(parts) });
        Ok(self.known.entry(key).or_insert(all.collect()).clone())
    }
}
