//! The words that people write beside a leaf's payoffs: `Payoff: (2, 3)`, `Peace (2, 3)` or `Ann: 2, Bo: 3`.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_exact::ReadError;

use super::checks::typed_digits;
use super::order::figure;
use super::words::payoff_texts;
use crate::text::{bail, excerpt, looks_numeric};

const KEYWORDS: [&str; 7] = ["payoff", "payoffs", "pay-off", "pay-offs", "utility", "utilities", "u"];
const COLONS: [char; 2] = [':', '='];

#[derive(Default)]
pub struct Leaf<'a> {
    pub payoffs: Cow<'a, str>,
    /// Words that describe the outcome.
    pub caption: &'a str,
    /// The name before each payoff, if they have names.
    pub names: Vec<&'a str>,
}

impl<'a> Leaf<'a> {
    pub fn of(text: &'a str) -> Self {
        let has_words = text.bytes().any(|byte| byte > b'9') && !looks_numeric(text);
        let captioned = || {
            let (caption, payoffs) = bracketed(text).or_else(|| captioned(text))?;
            // In `Ann: 1,500 Bo: 2` the first number is a payoff too.
            let has_payoff = caption.split_once(COLONS).is_some_and(|(_, rest)| rest.contains(char::is_numeric));
            (!has_payoff).then(|| Self { payoffs: payoffs.into(), caption, names: Vec::new() })
        };
        let worded = has_words.then(|| named(text).or_else(captioned)).flatten();
        worded.unwrap_or(Self { payoffs: text.into(), ..Self::default() })
    }

    /// How many payoffs there are, if any.
    pub fn count(&self) -> Option<usize> {
        payoff_texts(&self.payoffs).ok().map(Iterator::count)
    }

    pub fn digits(&self) -> usize {
        payoff_texts(&self.payoffs).map_or(0, |texts| texts.map(typed_digits).sum())
    }

    /// For each player, which of the named payoffs is theirs. `u2` and `P2` will do for the second.
    pub fn order(&self, players: &[String]) -> Result<Vec<usize>, ReadError> {
        let is_numbered = players.iter().all(|player| figure(player).is_some());
        let is_of = |name: &str, at: usize| match players.iter().position(|player| player.eq_ignore_ascii_case(name)) {
            Some(player) => player == at,
            None if !name.ends_with(char::is_numeric) => false,
            None => figure(name) == if is_numbered { figure(&players[at]) } else { Some(at + 1) },
        };
        let place = |at: usize| match self.names.iter().position(|name| is_of(name, at)) {
            Some(place) => Ok(place),
            None => bail!(
                "the payoffs have the names {names}, so none is for {player}. Check the spelling, or list everyone in \
                 “players:”.",
                names = excerpt(&self.names.join(", ")),
                player = excerpt(&players[at])
            ),
        };
        let order: Vec<_> = (0..players.len()).map(place).try_collect()?;
        if !order.iter().all_unique() {
            bail!("the names {names} fit several players. Use their own.", names = excerpt(&self.names.join(", ")));
        }
        Ok(order)
    }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || COLONS.contains(&c)
}

/// The words before payoffs, less a last one that only announces them.
pub fn caption(words: &str) -> &str {
    let words = words.trim_end_matches(is_gap);
    let (rest, last) = words.rsplit_once(' ').unwrap_or(("", words));
    if is_keyword(last) { rest.trim_end_matches(is_gap) } else { words }
}

/// `Peace (2, 3)`, `(2, 3) peace` or `2, 3 (peace)`, as a caption and payoffs.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.rsplit_once('(')?;
    let (inside, after) = rest.split_once(')')?;
    if !looks_numeric(inside) {
        return (after.is_empty() && before.ends_with(' ') && looks_numeric(before))
            .then(|| (inside, before.trim_end()));
    }
    let is_apart = before.is_empty() || before.ends_with(is_gap) || is_keyword(before);
    match (caption(before), after.trim_start_matches(is_gap)) {
        ("", words) | (words, "") if is_apart => Some((words, inside)),
        _ => None,
    }
}

/// `Peace: 2, 3`, `Peace 2, 3` or `Payoff 2`, but not `Player 2`.
fn captioned(text: &str) -> Option<(&str, &str)> {
    if let Some((words, payoffs)) = text.rsplit_once(COLONS) {
        return looks_numeric(payoffs).then(|| (caption(words), payoffs.trim()));
    }
    let payoffs = text.rsplit(char::is_alphabetic).next()?;
    let words = &text[..text.len() - payoffs.len()];
    let is_plain = payoffs.starts_with(' ') && (payoffs.contains(',') || is_keyword(words));
    (is_plain && looks_numeric(payoffs)).then(|| (caption(words), payoffs.trim()))
}

/// `Ann: 2, Bo: 3`.
fn named(text: &str) -> Option<Leaf<'_>> {
    let text = text.split_once(is_gap).filter(|(first, _)| is_keyword(first)).map_or(text, |(_, rest)| rest);
    let text = text.trim_start_matches(is_gap);
    let text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let is_between = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let mut pieces = text.split(COLONS).map(str::trim);
    let (mut names, last, mut payoffs) = (vec![pieces.next()?], pieces.next_back()?, Vec::new());
    for piece in pieces {
        let (payoff, name) = piece.split_once(is_between)?;
        payoffs.push(payoff);
        names.push(name.trim_start_matches(is_between));
    }
    payoffs.push(last);
    let is_one_number = |text: &&str| looks_numeric(text) && !text.contains(is_between);
    // In `Ann: 1,500 Bo: 2` the rest of a number would start the next name.
    let is_name = |name: &&str| !name.starts_with(char::is_numeric) || !name.contains(is_between);
    (names.len() > 1 && payoffs.iter().all(is_one_number) && names.iter().all(is_name)).then(|| Leaf {
        payoffs: payoffs.join(", ").into(),
        caption: "",
        names,
    })
}
