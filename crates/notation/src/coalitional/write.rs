//! Writing players and coalitions so that they read back as themselves.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_games::coalitional::{Coalition, Coalitional, Rule, Sense, Worths};

use super::lines::Kind;
use crate::text::{quote, spelled};

fn is_word(name: &str) -> bool {
    name.chars().all(char::is_alphanumeric) && !["if", "and"].contains(&name)
}

/// A name that could be taken for anything else gets quotes.
pub fn name(name: &str) -> Cow<'_, str> {
    let is_plain = is_word(name) || name.split(' ').all(|word| word.starts_with(char::is_alphabetic) && is_word(word));
    if is_plain { name.into() } else { quote(name).into() }
}

pub fn players_line(players: &[String]) -> String {
    match players {
        // Without quotes, a lone name could be a count, or two names.
        [only] => format!("players: {}\n", quote(only)),
        _ => format!("players: {}\n", players.iter().map(|player| name(player)).join(", ")),
    }
}

pub fn members(coalition: Coalition, players: &[String]) -> String {
    let separator = if players.iter().all(|player| is_word(player)) { " " } else { ", " };
    coalition.members().map(|member| name(&players[member])).join(separator)
}

pub fn statement(sense: Sense, members: &str, amount: &str) -> String {
    format!("{}: {members} = {amount}\n", Kind::Listed(sense).key())
}

/// The game that lists these `worths`. Names that are empty or repeat get their players' numbers.
pub fn listed(names: &[String], sense: Sense, worths: Worths) -> Coalitional {
    let are_distinct = names.iter().all_unique() && !names.contains(&String::new());
    let numbered = |(name, number): (&String, usize)| format!("{name} {number}").trim().to_owned();
    let players = if are_distinct { names.to_vec() } else { names.iter().zip(1..).map(numbered).collect() };
    let line = |coalition| statement(sense, &members(coalition, &players), &spelled(&worths[coalition]));
    let written = players_line(&players) + &Coalition::by_size(players.len()).map(line).join("");
    Coalitional {
        players,
        sense,
        rule: Rule::Listed(worths),
        parameters: Default::default(),
        formulas: Vec::new(),
        written,
    }
}
