//! The states of a game from formulas as the boxes of a form, valid or not. An edit rewrites only the lines concerned.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::Formula;
use maximin_exact::formula::names;
use maximin_games::limits;

use crate::bayesian::types::find;
use crate::formula::{Parts, after, player_line};
use crate::parameters::declared;
use crate::text::wrapper::offset;
use crate::text::{Line, content_lines, unquoted};

/// The form has rows for this many states. Any more are edited in the text.
pub const MOST_STATES: usize = 36;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatesForm {
    pub players: Vec<String>,
    /// Those that a state gives a value to, and then those that only a payoff has.
    pub letters: Vec<String>,
    /// Each with the bytes of its line.
    states: Vec<(Parts, Range<usize>)>,
}

/// A box of one state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StateBlank {
    Probability,
    /// That of a player.
    Type(usize),
    /// That of a letter.
    Value(String),
}

impl StatesForm {
    pub fn of(text: &str) -> Self {
        let lines = content_lines(text).filter_map(|line| player_line(after("player", line.text)?));
        let lines = lines.take(limits::PLAYERS).collect_vec();
        let players = lines.iter().map(|[name, ..]| unquoted(name)).collect_vec();
        let state = |line: Line| {
            Some((Parts::of(line.text, &players)?, offset(text, line.text)..offset(text, line.text) + line.text.len()))
        };
        let states = content_lines(text).filter_map(state).collect_vec();
        let given = states
            .iter()
            .take(MOST_STATES)
            .flat_map(|(parts, _)| &parts.values)
            .map(|(letter, _)| names::unescaped(letter));
        let mut letters = given.unique_by(|letter| names::canonical(letter)).collect_vec();
        for [.., payoff] in &lines {
            let known = [taken_names(text), letters.clone()].concat();
            // What stands before an equals sign may be the payoff's own name.
            let is_named = |(left, _): &(&str, &str)| !left.contains(['<', '>', '!']) && !left.contains("if");
            let formula = payoff.split_once('=').filter(is_named).map_or(*payoff, |(_, formula)| formula);
            letters.extend(
                Formula::read(formula, &known)
                    .err()
                    .iter()
                    .flat_map(|fault| names::without_products(fault.undeclared())),
            );
        }
        letters.truncate(limits::PARAMETERS);
        Self { players, letters, states }
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// The boxes of each state, in order.
    pub fn blanks(&self) -> Vec<StateBlank> {
        let types = (0..self.players.len()).map(StateBlank::Type);
        [StateBlank::Probability]
            .into_iter()
            .chain(types)
            .chain(self.letters.iter().cloned().map(StateBlank::Value))
            .collect()
    }

    pub fn text(&self, state: usize, blank: &StateBlank) -> &str {
        let Some((parts, _)) = self.states.get(state) else { return "" };
        match blank {
            StateBlank::Probability => &parts.state.probability,
            StateBlank::Type(player) => self.type_in(parts, *player).map_or("", |at| &parts.state.types[at].1),
            StateBlank::Value(letter) => parts.place_of(letter).map_or("", |at| &parts.values[at].1),
        }
    }

    /// Whether a box must be filled in and is not, or holds the `fault` of the game's `text`.
    pub fn is_faulty(&self, state: usize, blank: &StateBlank, text: &str, fault: Option<&Range<usize>>) -> bool {
        let own = self.text(state, blank);
        if let StateBlank::Type(_) = blank {
            return own.is_empty() && (0..self.states.len()).any(|other| !self.text(other, blank).is_empty());
        }
        let fault = fault.filter(|fault| self.states.get(state).is_some_and(|(_, line)| line.contains(&fault.start)));
        own.is_empty()
            || fault
                .and_then(|fault| text.get(fault.clone()))
                .is_some_and(|marked| !marked.is_empty() && own.contains(marked))
    }

    fn type_in(&self, parts: &Parts, player: usize) -> Option<usize> {
        parts.state.types.iter().position(|(name, _)| find(name, &self.players) == Some(player))
    }

    /// An empty box takes its part out of the line. `None` if there is no such state or player.
    pub fn edited(text: &str, state: usize, blank: &StateBlank, typed: &str) -> Option<String> {
        let (form, typed) = (Self::of(text), typed.split_whitespace().join(" "));
        let (mut parts, bytes) = form.states.get(state)?.clone();
        let set = |pairs: &mut Vec<(String, String)>, place: Option<usize>, key: &String| match place {
            Some(at) if typed.is_empty() => drop(pairs.remove(at)),
            Some(at) => pairs[at].1.clone_from(&typed),
            None => pairs.extend((!typed.is_empty()).then(|| (key.clone(), typed.clone()))),
        };
        match blank {
            StateBlank::Probability => parts.state.probability.clone_from(&typed),
            StateBlank::Type(player) => {
                let place = form.type_in(&parts, *player);
                set(&mut parts.state.types, place, form.players.get(*player)?);
            }
            StateBlank::Value(letter) => {
                let place = parts.place_of(letter);
                set(&mut parts.values, place, letter);
            }
        }
        Some(with_line(text.into(), bytes, &parts))
    }

    /// The first two states give the last player a low and a high type. A later one is a copy with probability 0.
    pub fn with_state_added(text: &str) -> String {
        let form = Self::of(text);
        if let Some((last, bytes)) = form.states.last() {
            let mut parts = last.clone();
            parts.state.probability = "0".into();
            return format!("{}\n{}{}", &text[..bytes.end], parts.to_text(), &text[bytes.end..]);
        }
        let taken = taken_names(text);
        let spare =
            ["c", "k", "t", "s"].map(String::from).into_iter().find(|letter| names::position(letter, &taken).is_none());
        let letters = if form.letters.is_empty() { Vec::from_iter(spare) } else { form.letters };
        let line = |(name, value): (&str, &str)| {
            let mut parts = Parts {
                values: letters.iter().map(|letter| (letter.clone(), value.into())).collect(),
                ..Parts::default()
            };
            parts.state.probability = "1/2".into();
            parts.state.types.extend(form.players.last().map(|player| (player.clone(), name.into())));
            parts.to_text()
        };
        let (body, [low, high]) = (text.trim_end_matches(['\r', '\n']), [("low", "1"), ("high", "2")].map(line));
        format!("{body}\n{low}\n{high}{}", &text[body.len()..])
    }

    pub fn without_state(text: &str, state: usize) -> Option<String> {
        let (_, bytes) = Self::of(text).states.into_iter().nth(state)?;
        let (before, rest) = (&text[..bytes.start], &text[bytes.end..]);
        let rest = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest);
        Some([before, rest].concat())
    }

    /// Gives a player a `new` name in the states, or takes their types out. Their own line stays as it is.
    pub(crate) fn with_player_named(text: &str, player: usize, new: Option<&str>) -> String {
        let form = Self::of(text);
        form.states.iter().rfold(text.into(), |text, (parts, bytes)| {
            let (Some(at), mut parts) = (form.type_in(parts, player), parts.clone()) else { return text };
            match new {
                Some(name) => parts.state.types[at].0 = name.into(),
                None => drop(parts.state.types.remove(at)),
            }
            with_line(text, bytes.clone(), &parts)
        })
    }
}

/// The parameters and the players' variables.
fn taken_names(text: &str) -> Vec<String> {
    let lines = content_lines(text).filter_map(|line| player_line(after("player", line.text)?));
    let variables = lines.map(|[_, variable, ..]| names::unescaped(variable)).filter(|name| !name.is_empty());
    declared(text).into_iter().map(|parameter| parameter.name).chain(variables).collect()
}

/// Writes a state in the place of the line at these `bytes`, and keeps a comment that ends it.
fn with_line(mut text: String, bytes: Range<usize>, parts: &Parts) -> String {
    let old = &text[bytes.clone()];
    let comment = old.find(" #").filter(|&at| Parts::of(&old[..at], &[]) == Parts::of(old, &[]));
    text.replace_range(bytes.start..comment.map_or(bytes.end, |at| bytes.start + at), &parts.to_text());
    text
}
