//! The `state:` lines among `player:` lines, such as `state: p, Bo is low, c = 1`.

use itertools::Itertools;
use maximin_exact::formula::names;
use maximin_exact::{Formula, ReadError};
use maximin_games::continuous::{State, States};
use maximin_games::limits;
use maximin_games::parameters::Parameters;

use crate::bayesian::line::StateLine;
use crate::bayesian::{prior, types};
use crate::text::interval::constant;
use crate::text::parameter::NAME_ADVICE;
use crate::text::{Line, bail, excerpt};

/// The parts of a line, valid or not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    /// All but the values.
    pub state: StateLine,
    /// Each letter with its value, as they were typed.
    pub values: Vec<(String, String)>,
}

impl Parts {
    pub fn of(line: &str, players: &[String]) -> Option<Self> {
        // `a = 1` gives a value, even if a player is called A.
        let players = players.iter().filter(|name| name.chars().count() > 1).cloned().collect_vec();
        let (mut state, mut values) = (StateLine::of(line, &players)?, Vec::new());
        state.others.retain(|part| {
            let value = part.split_once('=').map(|(letter, value)| (letter.trim().into(), value.trim().into()));
            value.map(|value| values.push(value)).is_none()
        });
        Some(Self { state, values })
    }

    /// The line without its end.
    pub fn to_text(&self) -> String {
        let values = self.values.iter().map(|(letter, value)| format!("{letter} = {value}")).collect_vec();
        let plain = [self.state.to_text()].iter().chain(&values).join(", ");
        if Self::of(&plain, &[]).as_ref() == Some(self) {
            return plain;
        }
        StateLine { others: [&self.state.others[..], &values].concat(), ..self.state.clone() }.to_text()
    }

    pub fn place_of(&self, letter: &str) -> Option<usize> {
        let letters = self.values.iter().map(|(letter, _)| names::unescaped(letter)).collect_vec();
        names::position(letter, &letters)
    }
}

/// All but the players' choices, which are left empty. The `variables` are theirs.
pub fn read(
    lines: &[Line],
    players: &[String],
    variables: &[String],
    parameters: &Parameters,
    notes: &mut Vec<String>,
) -> Result<States, ReadError> {
    let parts = lines.iter().filter_map(|&line| Some((line, Parts::of(line.text, players)?))).collect_vec();
    let plain = parts.iter().map(|(line, parts)| (*line, &parts.state)).collect_vec();
    if let Some((line, _)) = plain.iter().find(|(_, state)| state.types.iter().any(|(_, name)| name.contains('='))) {
        bail!(quoting *line => "{text} has a value inside a type. Put a comma between them, as in “Bo is low, c = 1”.");
    }
    let (types, letters) = (types::read(&plain, players)?, letters(&parts, variables, parameters)?);
    let (mut list, mut probabilities) = (Vec::new(), Vec::new());
    for ((line, parts), types) in parts.iter().zip(types.of_states) {
        let (number, formula) = prior::probability(*line, &parts.state.probability, parameters)?;
        let values: Vec<_> = letters.iter().map(|letter| value(*line, parts, letter, parameters)).try_collect()?;
        let probability = formula.unwrap_or_else(|| Formula::number(number.clone()));
        notes.extend(values.iter().chain([&probability]).find_map(Formula::doubt).filter(|_| notes.len() < 3));
        list.push(State { name: parts.state.others.join(", "), probability, types, values });
        probabilities.push((*line, number));
    }
    prior::check_sum(&probabilities)?;
    notes.extend(types::doubt(&plain, players));
    Ok(States { players: players.into(), types: types.names, choices: Vec::new(), letters, list })
}

/// In the order in which they are first given a value.
fn letters(lines: &[(Line, Parts)], variables: &[String], parameters: &Parameters) -> Result<Vec<String>, ReadError> {
    let (mut letters, declared) = (Vec::new(), parameters.names());
    for &(line, ref parts) in lines {
        for (at, (typed, _)) in parts.values.iter().enumerate() {
            let (letter, name) = (names::unescaped(typed), excerpt(typed));
            if !names::is_name(&letter) {
                bail!(quoting line => "{text} gives a value to {name}, which is not a name. {NAME_ADVICE}");
            } else if names::position(&letter, variables).is_some() {
                bail!(quoting line => "{text} gives a value to {name}, which a player chooses. Use another letter.");
            } else if names::position(&letter, &declared).is_some() {
                bail!(quoting line => "{text} gives a value to the parameter {name}. Remove that parameter, or use another letter.");
            } else if parts.place_of(&letter) != Some(at) {
                bail!(quoting line => "{text} gives {name} two values. Remove one.");
            }
            if names::position(&letter, &letters).is_none() {
                letters.push(letter);
            }
            if letters.len() > limits::PARAMETERS {
                return Err(ReadError::over_limit(limits::PARAMETERS, "letters in the states").with_line(line.number));
            }
        }
    }
    Ok(letters)
}

fn value(line: Line, parts: &Parts, letter: &str, parameters: &Parameters) -> Result<Formula, ReadError> {
    let Some(typed) = parts.place_of(letter).map(|at| &parts.values[at].1).filter(|typed| !typed.is_empty()) else {
        bail!(quoting line => "{text} gives no value to {letter}. Every state needs one, as in “{letter} = 1”.");
    };
    // In quotes, or with its spaces tidied, the value may be no slice of its line.
    let found = line.text.rmatches(&**typed).next();
    let (holder, part) = found.map_or((Line { text: typed, ..line }, &**typed), |part| (line, part));
    constant(holder, part, parameters).map(|(formula, _)| formula).map_err(|error| prior::in_state(error, line))
}

/// A line for each state.
pub fn write(states: &States) -> String {
    let line = |State { name, probability, types, values }: &State| {
        let named = states.players.iter().zip(&states.types).zip(types);
        let types = named.map(|((player, names), &at)| (player.clone(), names[at].clone()));
        let state = StateLine {
            probability: probability.to_string(),
            types: types.filter(|(_, name)| !name.is_empty()).collect(),
            others: Vec::from_iter(Some(name.clone()).filter(|name| !name.is_empty())),
        };
        Parts { state, values: states.letters.iter().cloned().zip(values.iter().map(Formula::to_string)).collect() }
    };
    states.list.iter().map(|state| line(state).to_text() + "\n").collect()
}
