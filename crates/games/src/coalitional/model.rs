//! A coalitional game, in the form in which it was given.

use std::borrow::Cow;

use maximin_exact::{Budget, Budgeted, Formula, Rational};
use serde::{Deserialize, Serialize};

use super::bankruptcy::Estate;
use super::network::Network;
use super::voting::Voting;
use super::worths::{Allocation, Worths};
use crate::limits;
use crate::parameters::Parameters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coalitional {
    pub players: Vec<String>,
    pub sense: Sense,
    /// Its numbers are those at the parameters' stated values.
    pub rule: Rule,
    pub parameters: Parameters,
    /// The numbers of the rule that mention a parameter, each with its place, in increasing order. A listed worth has
    /// the place of its coalition. A quota or an estate comes after the players' numbers.
    pub formulas: Vec<(usize, Formula)>,
    /// The lines of the text that give the players and the rule.
    pub written: String,
}

/// Whether the players share a worth or a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sense {
    Worth,
    Cost,
}

impl Sense {
    /// Turns an amount into a gain, and a gain back into an amount.
    pub fn signed(self, amount: &Rational) -> Rational {
        if self == Self::Cost { -amount } else { amount.clone() }
    }

    pub fn all_signed(self, amounts: &[Rational]) -> Allocation {
        amounts.iter().map(|amount| self.signed(amount)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Listed(Worths),
    /// The formula's variables are the parameters, then the players, and then the size of the coalition.
    Formula(Formula, Worths),
    Voting(Voting),
    Estate(Estate),
    /// The cost of the runway that each player needs.
    Airport(Vec<Rational>),
    Network(Network),
}

impl Coalitional {
    /// Whether the coalitions are few enough to list. Only a vote can have more.
    pub fn is_listable(&self) -> bool {
        self.players.len() <= limits::LISTED_PLAYERS
    }

    pub fn voting(&self) -> Option<&Voting> {
        if let Rule::Voting(voting) = &self.rule { Some(voting) } else { None }
    }

    /// The worth or the cost of each coalition, for a game that is listable.
    pub fn worths(&self, budget: &mut Budget) -> Budgeted<Cow<'_, Worths>> {
        let players = self.players.len();
        Ok(Cow::Owned(match &self.rule {
            Rule::Listed(worths) | Rule::Formula(_, worths) => return Ok(Cow::Borrowed(worths)),
            Rule::Voting(Voting { quota, weights }) => {
                let totals = Worths::additive(weights, budget)?;
                Worths::from_fn(players, budget, |coalition| i64::from(totals[coalition] >= *quota).into())?
            }
            Rule::Estate(estate) => {
                let (totals, shortfall) = (Worths::additive(&estate.claims, budget)?, estate.shortfall());
                Worths::from_fn(players, budget, |coalition| (&totals[coalition] - &shortfall).max(Rational::ZERO))?
            }
            Rule::Airport(costs) => Worths::from_fn(players, budget, |coalition| {
                coalition.members().map(|member| &costs[member]).max().cloned().unwrap_or_default()
            })?,
            Rule::Network(network) => {
                let order = network.cheapest_first();
                budget.spend((order.len() + 4 * players) << players)?;
                Worths::from_fn(players, budget, |coalition| network.cost(&network.tree(&order, coalition)))?
            }
        }))
    }
}
