//! A table for each state, as they are being edited, valid or not.

use itertools::Itertools;
use maximin_exact::{Formula, Rational, fraction};
use maximin_games::parameters::Parameters;
use serde::{Deserialize, Serialize};

use crate::table::Draft;
use crate::text::{parameter, payoff, spelled};

/// A game with more states is edited as text.
pub const MOST_STATES: usize = 100;

/// There is at least one state. Each table has the same title, players and parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatesDraft {
    pub states: Vec<StateDraft>,
    /// Present if the text is a signalling tree. A state is then a type of the sender, a row a message and a column a reply.
    pub(crate) tree: Option<TreeWords>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateDraft {
    /// Such as “guilty”. It is often empty.
    pub name: String,
    pub probability: String,
    /// For each player. It is empty for one whom the state does not name.
    pub types: Vec<String>,
    pub table: Draft<'static>,
    /// The line on which the state starts.
    pub(crate) line: usize,
    pub(crate) unshown: Unshown,
}

/// Words of a tree's node that the form has no box for. They are written back as they were.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unshown {
    pub words: String,
    /// The label of each move from the node, and the node that it leads to.
    pub below: Vec<(String, Unshown)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TreeWords {
    pub root: String,
    /// Each message, and the name of the information set that it leads to.
    pub sets: Vec<(String, String)>,
}

fn is_same_name(name: &str, other: &str) -> bool {
    name.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Whether the name at `at` tells its bearer from the others.
fn is_distinct(names: &[String], at: usize) -> bool {
    !names[at].trim().is_empty() && names.iter().filter(|other| is_same_name(other, &names[at])).count() == 1
}

impl StatesDraft {
    /// Two equally likely copies of a table, which its last player can tell apart.
    pub fn doubling(table: Draft<'static>) -> Self {
        let table = table.unmirrored();
        let mut types = vec![String::new(); table.players.len() - 1];
        types.push("type 1".into());
        let (name, line, unshown) = Default::default();
        let state = StateDraft { name, probability: "1".into(), types, table, line, unshown };
        let mut draft = Self { states: vec![state], tree: None };
        draft.duplicate(0);
        draft
    }

    pub fn is_signalling(&self) -> bool {
        self.tree.is_some()
    }

    pub fn players(&self) -> &[String] {
        &self.states[0].table.players
    }

    /// A player's types, in the order in which the states name them.
    pub fn types(&self, player: usize) -> Vec<String> {
        let named = self.states.iter().filter_map(|state| state.types.get(player));
        named.filter(|name| !name.is_empty()).unique().cloned().collect()
    }

    /// Each state's probability at the parameters' values. `None` for one that cannot be read.
    pub fn probabilities(&self) -> Vec<Option<Rational>> {
        let list = parameter::declared(&self.states[0].table.parameters.join("\n"));
        let parameters = Parameters { list, ..Parameters::default() };
        let (names, values) = (parameters.names(), parameters.values());
        let value = |text: &str| match payoff(text, None) {
            Ok((number, _)) if !text.contains(char::is_alphabetic) => Some(number),
            _ => Formula::read(text, &names).ok()?.value_at(&values).ok(),
        };
        self.states.iter().map(|state| value(&state.probability)).collect()
    }

    pub fn sum(&self) -> Option<Rational> {
        self.probabilities().into_iter().sum()
    }

    /// The probabilities, if all are plain numbers.
    fn numbers(&self) -> Option<Vec<Rational>> {
        let is_plain = self.states.iter().all(|state| !state.probability.contains(char::is_alphabetic));
        self.probabilities().into_iter().collect::<Option<_>>().filter(|_| is_plain)
    }

    /// The probabilities in the same proportions with a sum of 1, if they are numbers that have another sum.
    pub fn scaled_prior(&self) -> Option<Vec<String>> {
        let (numbers, sum) = (self.numbers()?, self.sum()?);
        let is_scalable =
            sum != Rational::ONE && sum > Rational::ZERO && numbers.iter().all(|it| *it >= Rational::ZERO);
        is_scalable.then(|| numbers.iter().map(|number| (number / &sum).to_string()).collect())
    }

    pub fn set_prior(&mut self, prior: Vec<String>) {
        self.states.iter_mut().zip(prior).for_each(|(state, probability)| state.probability = probability);
    }

    fn is_uniform(&self) -> bool {
        self.numbers().is_some_and(|numbers| numbers.iter().all(|it| *it == fraction(1, numbers.len() as i64)))
    }

    fn make_uniform(&mut self) {
        self.set_prior(vec![fraction(1, self.states.len() as i64).to_string(); self.states.len()]);
    }

    /// Puts a copy after a state, with a new type for the last player who has types. Equally likely states stay so.
    /// Otherwise the two share the state's probability.
    pub fn duplicate(&mut self, at: usize) -> Option<()> {
        let was_uniform = self.is_uniform();
        let state = self.states.get(at).filter(|_| self.states.len() < MOST_STATES)?;
        let mut copy = StateDraft { probability: half_of(&state.probability), ..state.clone() };
        let informed = (0..copy.types.len()).rfind(|&player| !self.types(player).is_empty());
        if let Some(player) = informed.or(self.is_signalling().then_some(0)) {
            let taken = self.types(player);
            copy.types[player] = (taken.len() + 1..).map(|at| format!("type {at}")).find(|new| !taken.contains(new))?;
        }
        // The name of the sender's node would join the two in one information set.
        copy.unshown.words.clear();
        self.states[at].probability.clone_from(&copy.probability);
        self.states.insert(at + 1, copy);
        if was_uniform {
            self.make_uniform();
        }
        Some(())
    }

    /// Adds a last state with payoffs of zero.
    pub fn add(&mut self) -> Option<()> {
        self.duplicate(self.states.len() - 1)?;
        let StateDraft { name, table, .. } = self.states.last_mut()?;
        name.clear();
        table.cells = vec![table.zero(); table.cells.len()];
        Some(())
    }

    /// Equally likely states stay so, and a state that is left alone is certain. Other probabilities do not change.
    pub fn remove(&mut self, at: usize) -> Option<()> {
        let was_uniform = self.is_uniform();
        (at < self.states.len() && self.states.len() > 1).then(|| self.states.remove(at))?;
        if was_uniform || self.states.len() == 1 {
            self.make_uniform();
        }
        Some(())
    }

    /// Renames a player's type in every state. `None` for a name that would lose the type or merge it with another.
    pub fn rename_type(&mut self, player: usize, at: usize, name: &str) -> Option<()> {
        let mut names = self.types(player);
        let old = std::mem::replace(names.get_mut(at)?, name.into());
        let named = self.states.iter_mut().map(|state| &mut state.types[player]).filter(|own| **own == old);
        is_distinct(&names, at).then(|| named.for_each(|own| *own = name.trim().into()))
    }

    /// Changes every table alike, as when a player is added.
    pub fn change_tables(&mut self, change: &dyn Fn(&mut Draft<'static>)) {
        for state in &mut self.states {
            change(&mut state.table);
            state.types.resize(state.table.players.len(), String::new());
        }
    }

    /// Removes an action from every table, but for those that have fewer actions than the table of state `at`.
    pub fn remove_action(&mut self, at: usize, player: usize, action: usize) -> Option<()> {
        let count = self.states.get(at)?.table.strategies.get(player)?.len();
        self.change_tables(&|table| {
            if table.strategies[player].len() >= count {
                table.remove_strategy(player, action);
            }
        });
        Some(())
    }

    /// Gives a state an edited table. The other states get its new actions, names and parameters.
    /// `None` for a player's name by which the text could not tell who is meant.
    pub fn set_table(&mut self, at: usize, table: Draft<'static>) -> Option<()> {
        let old = std::mem::replace(&mut self.states.get_mut(at)?.table, table.clone());
        if (0..old.players.len()).any(|at| old.players[at] != table.players[at] && !is_distinct(&table.players, at)) {
            return None;
        }
        for StateDraft { table: other, .. } in &mut self.states {
            (other.players, other.parameters) = (table.players.clone(), table.parameters.clone());
            for (player, labels) in table.strategies.iter().enumerate() {
                let is_new = |&action: &usize| old.strategies[player].get(action) != Some(&labels[action]);
                for action in (0..labels.len()).filter(is_new) {
                    other.name_strategies(player, action, &labels[action..=action])?;
                }
            }
        }
        Some(())
    }
}

fn half_of(probability: &str) -> String {
    match payoff(probability, None) {
        Ok((number, _)) if probability.contains('/') => (number / Rational::from(2)).to_string(),
        Ok((number, _)) => spelled(&(number / Rational::from(2))),
        Err(_) if probability.chars().all(char::is_alphanumeric) => format!("{probability}/2"),
        Err(_) => format!("({probability})/2"),
    }
}
