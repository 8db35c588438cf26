//! A game from formulas in which chance picks a state, and each player sees only their own type.

use itertools::Itertools;
use maximin_exact::Formula;
use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::parameters::Parameters;

/// The game as it was stated. Its payoffs number the parameters first, then the players' variables, then the letters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct States {
    pub players: Vec<String>,
    /// The names of each player's types. A player who is never named has one, without a name.
    pub types: Vec<Vec<String>>,
    pub choices: Vec<Choice>,
    /// The names to which each state gives a value.
    pub letters: Vec<String>,
    pub list: Vec<State>,
}

/// Its formulas are in the parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Such as “boom”. Empty if the state has no name.
    pub name: String,
    pub probability: Formula,
    /// One for each player.
    pub types: Vec<usize>,
    /// One for each letter.
    pub values: Vec<Formula>,
}

/// One type of one player, which chooses for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agent {
    pub player: usize,
    pub own_type: usize,
}

impl States {
    /// The name of every variable of the payoffs.
    pub fn names(&self, parameters: &Parameters) -> Vec<String> {
        let variables = self.choices.iter().map(|choice| choice.variable.clone());
        parameters.names().into_iter().chain(variables).chain(self.letters.iter().cloned()).collect()
    }

    /// Player by player, and type by type.
    pub fn agents(&self) -> impl Iterator<Item = Agent> {
        let types = self.types.iter().enumerate();
        types.flat_map(|(player, types)| (0..types.len()).map(move |own_type| Agent { player, own_type }))
    }

    /// The number of the agent who chooses for `player` in a state.
    pub fn agent_in(&self, state: &State, player: usize) -> usize {
        self.types[..player].iter().map(Vec::len).sum::<usize>() + state.types[player]
    }

    /// The states in which an agent chooses, with their numbers.
    pub fn of_agent(&self, Agent { player, own_type }: Agent) -> impl Iterator<Item = (usize, &State)> {
        self.list.iter().enumerate().filter(move |(_, state)| state.types[player] == own_type)
    }

    /// The numbers of the other players' agents that an agent may meet.
    pub fn rivals(&self, agent: Agent) -> Vec<usize> {
        let others = (0..self.players.len()).filter(|&other| other != agent.player);
        let met = self.of_agent(agent).cartesian_product(others);
        met.map(|((_, state), other)| self.agent_in(state, other)).sorted().dedup().collect()
    }
}
