//! Working out whose types the `state:` lines give.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::table::default_player;
use rustc_hash::FxHashMap;

use super::line::StateLine;
use crate::text::{Line, bail, brief, excerpt};

pub struct Types {
    /// For each player, the types in the order that they are first named. One who is never named has a nameless type.
    pub names: Vec<Vec<String>>,
    /// For each state, each player's type.
    pub of_states: Vec<Vec<usize>>,
}

/// Names that differ only in letter case are the same, unless they are single letters such as `h` and `H`.
pub fn folded(name: &str) -> String {
    if name.chars().count() > 1 { name.to_lowercase() } else { name.into() }
}

/// The place of the player who is called so, by name or else as in `Column`, `player 2` or `B`.
pub fn find(name: &str, players: &[String]) -> Option<usize> {
    let lower = name.to_lowercase();
    let plain = lower.strip_prefix("the ").unwrap_or(&lower);
    let exact = players.iter().position(|player| player == name);
    let by_name = exact
        .or_else(|| players.iter().map(|player| player.to_lowercase()).position(|own| own == lower || own == plain));
    by_name.or_else(|| {
        let place = match plain.strip_suffix(" player").unwrap_or(plain) {
            "row" => 0,
            "column" | "col" => 1,
            other => other
                .trim_start_matches("player")
                .trim_start_matches([' ', 'p'])
                .parse::<usize>()
                .ok()?
                .checked_sub(1)?,
        };
        (place < players.len()).then_some(place)
    })
}

/// The place that a name suggests, as `B`, `II` and `Firm 2` do.
fn suggested_place(name: &str) -> Option<usize> {
    let last = name.rsplit(' ').next()?;
    let figures = &last[last.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let among = |names: [&str; 4]| names.iter().position(|known| *known == last);
    among(["A", "B", "C", "D"])
        .or(among(["I", "II", "III", "IV"]))
        .or_else(|| figures.parse::<usize>().ok()?.checked_sub(1))
}

/// For a text with no `players:` line, gives the names in the `states` to players who have none. Returns a note on it.
pub fn guess_players(states: &[(Line, &StateLine)], players: &mut [String]) -> Option<String> {
    let named =
        states.iter().flat_map(|(_, state)| &state.types).map(|(name, _)| name).unique_by(|name| name.to_lowercase());
    let (known, mut new): (Vec<&String>, Vec<&String>) =
        named.take(2 * players.len()).partition(|name| find(name, players).is_some());
    let is_free = |&at: &usize| {
        players[at] == default_player(at, players.len()) && !known.iter().any(|name| find(name, players) == Some(at))
    };
    let mut free = (0..players.len()).filter(is_free).collect_vec();
    // A name too many is refused later, with its line.
    new.truncate(free.len());
    new.retain(|name| {
        let suggested = free.iter().position(|&at| suggested_place(name) == Some(at));
        suggested.map(|at| players[free.remove(at)].clone_from(name)).is_none()
    });
    // Courses mostly give the private information to the later player.
    free.iter().rev().zip(new.iter().rev()).for_each(|(&at, name)| players[at].clone_from(name));
    let (order, advice) = (brief(&players.iter().join(", ")), "Add a “players:” line to name them otherwise.");
    (!new.is_empty())
        .then(|| format!("The players were taken to be {order}, in that order, so the first picks the row. {advice}"))
}

pub fn read(states: &[(Line, &StateLine)], players: &[String]) -> Result<Types, ReadError> {
    let (mut names, mut numbers) = (vec![Vec::new(); players.len()], FxHashMap::default());
    let mut of_states: Vec<Vec<Option<usize>>> = Vec::new();
    for &(line, state) in states {
        let mut types = vec![None; players.len()];
        for (who, name) in &state.types {
            let (found, who) = (find(who, players), excerpt(who));
            let Some(player) = found else {
                let known = brief(&players.iter().join(", "));
                bail!(quoting line => "{text} names {who}, who is not a player. Choose from {known}, or put a name for the \
                    state in quotes.");
            };
            if name.is_empty() {
                bail!(quoting line => "{text} gives {who} no type. Write one after “is”.");
            }
            let number = *numbers.entry((player, folded(name))).or_insert_with(|| {
                names[player].push(name.clone());
                names[player].len() - 1
            });
            if types[player].replace(number).is_some() {
                bail!(quoting line => "{text} gives {who} two types. A player has one type in each state.");
            }
        }
        of_states.push(types);
    }
    for (player, own) in names.iter_mut().enumerate() {
        let with = |has_type: bool| of_states.iter().position(|types| types[player].is_some() == has_type);
        if let (Some(named), Some(unnamed)) = (with(true), with(false)) {
            let (who, example) = (excerpt(&players[player]), excerpt(&format!("{} is {}", players[player], own[0])));
            let other = states[named].0.number;
            bail!(quoting states[unnamed].0 => "{text} gives no type for {who}, but the state on line {other} does. \
                Add one, as in {example}.");
        }
        own.resize(own.len().max(1), String::new());
    }
    let of_states =
        of_states.into_iter().map(|types| types.into_iter().map(Option::unwrap_or_default).collect()).collect();
    Ok(Types { names, of_states })
}

/// A note on the first name of a state that may have been meant as a type.
pub fn doubt(states: &[(Line, &StateLine)], players: &[String]) -> Option<String> {
    let has_types = states.iter().any(|(_, state)| !state.types.is_empty());
    let has_player = |name: &str| {
        name.split([' ', ':', '=']).take(2).any(|word| players.iter().any(|own| own.eq_ignore_ascii_case(word)))
    };
    let mut names = states.iter().flat_map(|(line, state)| state.others.iter().map(move |name| (line.number, name)));
    let (line, name) = names.find(|(_, name)| !has_types || has_player(name))?;
    let (name, example) = (excerpt(name), excerpt(&format!("{} is keen", players[players.len() - 1])));
    Some(format!(
        "{name} on line {line} was read as the name of its state, which nobody sees. Write a type as in {example}."
    ))
}
