//! Games in which some player picks a number from an interval.

use serde::{Deserialize, Serialize};

use super::states::States;
pub use crate::choice::{Choice, Domain};
use crate::parameters::Parameters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Continuous {
    pub players: Vec<String>,
    pub parameters: Parameters,
    /// One for each player.
    pub choices: Vec<Choice>,
    /// The players move as listed, each seeing the earlier choices.
    pub in_turn: bool,
    /// The game with states whose agent form this is. Each of the `players` here is then one type.
    pub states: Option<Box<States>>,
}

impl Continuous {
    /// The number of a player's variable in the formulas.
    pub fn variable(&self, player: usize) -> usize {
        self.parameters.len() + player
    }

    /// The name of every variable of the formulas.
    pub fn names(&self) -> Vec<String> {
        self.parameters.names().into_iter().chain(self.choices.iter().map(|choice| choice.variable.clone())).collect()
    }
}
