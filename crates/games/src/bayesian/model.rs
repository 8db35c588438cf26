//! A table for each state, and a common prior over the states.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Formula, Rational};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::mix::{self, MixedStrategy};
use crate::parameters::Parameters;
use crate::table::Table;

/// One player's pure strategy: an action for each of their types.
pub type Plan = Vec<usize>;

/// A plan for each player.
pub type Profile = Vec<Plan>;

/// For each player and each of their types, the probability of each action.
pub type Behaviour = Vec<Vec<MixedStrategy>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Such as “guilty”. Empty if the state has no name.
    pub name: String,
    /// At the parameters' stated values.
    pub probability: Rational,
    /// `None` when the probability is a plain number.
    pub formula: Option<Formula>,
    /// Each player's type. Several states may have the same types.
    pub types: Vec<usize>,
    /// Its players and strategies are the game's players and actions.
    pub table: Table,
}

impl State {
    /// A state with no name, whose probability is a plain number.
    pub fn new(probability: Rational, types: Vec<usize>, table: Table) -> Self {
        Self { name: String::new(), probability, formula: None, types, table }
    }

    /// The probability as a formula, even if it is a plain number.
    pub fn probability_formula(&self) -> Formula {
        self.formula.clone().unwrap_or_else(|| Formula::number(self.probability.clone()))
    }

    /// Likewise a payoff.
    pub fn payoff_formula(&self, cell: usize, player: usize) -> Formula {
        match &self.table.formulas {
            Some(formulas) => formulas.payoff(cell, player),
            None => Formula::number(self.table.payoff(cell, player)),
        }
    }
}

/// The probabilities of the states sum to 1, and every type occurs in some state.
///
/// A type may have probability 0. It then has no beliefs and nothing at stake, so each of its actions is a best response.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bayesian {
    pub players: Vec<String>,
    /// The names of each player's types. A player who is never named has one type, whose name is empty.
    pub types: Vec<Vec<String>>,
    /// The labels of each player's actions, which are the same for every type.
    pub actions: Vec<Vec<String>>,
    pub states: Vec<State>,
    pub parameters: Parameters,
}

impl Bayesian {
    /// A game without parameters. There is at least one state, and each table takes the game's names and labels.
    pub fn new(
        players: Vec<String>,
        types: Vec<Vec<String>>,
        actions: Vec<Vec<String>>,
        mut states: Vec<State>,
    ) -> Self {
        for State { table, .. } in &mut states {
            table.players.clone_from(&players);
            table.strategies.clone_from(&actions);
        }
        Self { players, types, actions, states, parameters: Parameters::default() }
    }

    /// The states in which `player` has this type, each with its number.
    pub fn states_of(&self, player: usize, own_type: usize) -> impl Iterator<Item = (usize, &State)> + Clone {
        self.states.iter().enumerate().filter(move |(_, state)| state.types[player] == own_type)
    }

    pub fn type_probability(&self, player: usize, own_type: usize) -> Rational {
        self.states_of(player, own_type).map(|(_, state)| &state.probability).sum()
    }

    /// By Bayes' rule, the probability of each state that this type cannot rule out. Empty for a type of probability 0.
    pub fn beliefs(&self, player: usize, own_type: usize) -> Vec<(usize, Rational)> {
        let total = self.type_probability(player, own_type);
        let states = self.states_of(player, own_type).filter(|_| !total.is_zero());
        states.map(|(at, state)| (at, &state.probability / &total)).collect()
    }

    /// For each player, the probability of each type.
    pub fn type_probabilities(&self, budget: &mut Budget) -> Budgeted<Vec<Vec<Rational>>> {
        let mut totals: Vec<_> = self.types.iter().map(|types| vec![Rational::ZERO; types.len()]).collect();
        for state in &self.states {
            for (own, &own_type) in totals.iter_mut().zip(&state.types) {
                budget.add(&mut own[own_type], &state.probability)?;
            }
        }
        Ok(totals)
    }

    /// Whether the probability of each combination of types is the product of the types' own.
    pub fn types_are_independent(&self) -> bool {
        let marginals = Budget::without_limit(|budget| self.type_probabilities(budget));
        let mut joint = FxHashMap::<&[usize], Rational>::default();
        for state in &self.states {
            *joint.entry(&state.types).or_insert(Rational::ZERO) += &state.probability;
        }
        // The products sum to 1, so if these agree, none is left for a combination that no state has.
        joint.into_iter().all(|(types, probability)| {
            marginals.iter().zip(types).fold(Rational::ONE, |product, (own, &at)| product * &own[at]) == probability
        })
    }

    /// How many plans `player` has. `None` if that is too many for a `usize`.
    pub fn plan_count(&self, player: usize) -> Option<usize> {
        self.actions[player].len().checked_pow(self.types[player].len().try_into().ok()?)
    }

    /// All of `player`'s plans, the last type's action changing fastest.
    pub fn plans(&self, player: usize) -> impl Iterator<Item = Plan> + use<> {
        std::iter::repeat_n(0..self.actions[player].len(), self.types[player].len()).multi_cartesian_product()
    }

    /// Such as “keen: B, shy: S”, or only the action for a player with one type.
    pub fn plan_label(&self, player: usize, plan: &[usize]) -> String {
        let (types, actions) = (&self.types[player], &self.actions[player]);
        match plan {
            [only] => actions[*only].clone(),
            _ => types.iter().zip(plan).map(|(name, &at)| format!("{name}: {}", actions[at])).join(", "),
        }
    }

    /// Such as “Bo is keen”: the state's name and the named types. A state with neither is called by its number.
    pub fn state_label(&self, state: usize) -> String {
        let State { name, types, .. } = &self.states[state];
        let named = (0..types.len()).map(|player| (&self.players[player], &self.types[player][types[player]]));
        let named = named.filter(|(_, name)| !name.is_empty()).map(|(player, name)| format!("{player} is {name}"));
        let label = Some(name.clone()).filter(|name| !name.is_empty()).into_iter().chain(named).join(", ");
        if label.is_empty() { format!("state {}", state + 1) } else { label }
    }

    /// The behaviour that follows these plans for certain.
    pub fn behaviour(&self, profile: &[Plan]) -> Behaviour {
        let certain =
            |(plan, actions): (&Plan, &Vec<String>)| plan.iter().map(|&at| mix::pure(actions.len(), at)).collect();
        profile.iter().zip(&self.actions).map(certain).collect()
    }
}
