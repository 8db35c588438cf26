//! The formulas that a table's payoffs were computed from.

use maximin_exact::{Formula, Rational};
use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::parameters::Parameters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formulas {
    /// Empty when a rule has none.
    pub parameters: Parameters,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// What was written in each cell of a matrix: the payoff of `owner`, which the other player loses.
    Matrix { entries: Vec<Entry>, owner: usize },
    /// What was written for each profile and player, the player changing fastest.
    Tuples { entries: Vec<Entry>, players: usize },
    /// Each player picks from a finite set.
    Rule(Vec<Choice>),
}

/// A number needs no syntax tree, and most entries of a large table are numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Number(Rational),
    Formula(Formula),
}

impl Entry {
    pub fn to_formula(&self) -> Formula {
        match self {
            Self::Number(value) => Formula::number(value.clone()),
            Self::Formula(formula) => formula.clone(),
        }
    }
}

impl Formulas {
    /// A payoff as a formula in the parameters alone.
    pub fn payoff(&self, profile: usize, player: usize) -> Formula {
        match &self.source {
            Source::Matrix { entries, owner } if player == *owner => entries[profile].to_formula(),
            Source::Matrix { entries, .. } => entries[profile].to_formula().negated(),
            Source::Tuples { entries, players } => entries[profile * players + player].to_formula(),
            Source::Rule(choices) => {
                let picks = picks(choices, profile);
                let pick = |variable: usize| Some(picks[variable.checked_sub(self.parameters.len())?].clone());
                choices[player].payoff.substituted_by(&pick)
            }
        }
    }

    /// The formulas that the user wrote in a cell: one for a matrix, and otherwise one for each player.
    pub fn written_at(&self, profile: usize) -> Vec<Formula> {
        let players = match &self.source {
            Source::Matrix { owner, .. } => *owner..owner + 1,
            Source::Tuples { players, .. } => 0..*players,
            Source::Rule(choices) => 0..choices.len(),
        };
        players.map(|player| self.payoff(profile, player)).collect()
    }

    pub fn rule(&self) -> Option<&[Choice]> {
        if let Source::Rule(choices) = &self.source { Some(choices) } else { None }
    }
}

/// The number that each player picks in a profile.
fn picks(choices: &[Choice], mut profile: usize) -> Vec<Rational> {
    let mut picks = vec![Rational::ZERO; choices.len()];
    for (pick, values) in picks.iter_mut().zip(choices.iter().map(Choice::listed)).rev() {
        (*pick, profile) = (values[profile % values.len()].clone(), profile / values.len());
    }
    picks
}
