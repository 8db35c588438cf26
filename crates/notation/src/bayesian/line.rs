//! One `state:` line, such as `state: 1/3, Ann is low, Bo is high`, valid or not.

use itertools::Itertools;
use maximin_exact::formula::names::greek_letter;
use maximin_games::limits;

use crate::text::wrapper::offset;
use crate::text::{Separator, pieces, quote, quoted_length, typed_number, unquote, unquoted};

/// The words that may stand before the probability.
const ANNOUNCEMENTS: [&str; 5] = ["with probability", "probability", "with prob", "prob", "prior"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StateLine {
    /// As it was typed. Empty if there is none.
    pub probability: String,
    /// The name of each player who is named, with that of their type.
    pub types: Vec<(String, String)>,
    /// The other parts, such as a name for the state.
    pub others: Vec<String>,
}

impl StateLine {
    /// `None` unless the line starts with `state:`, `State 2 (1/3):` or `state guilty:`. The names of the `players`,
    /// where they are known, tell the type in `Bo = keen` from the other part `c = 1`.
    pub fn of(line: &str, players: &[String]) -> Option<Self> {
        // A spreadsheet pads the line with empty cells, and may quote it.
        let line = line.trim_start().trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        if line.starts_with('"') && line.contains(':') {
            return unquote(line).filter(|inner| !inner.starts_with('"')).and_then(|inner| Self::of(&inner, players));
        }
        let (key, rest) =
            line.get(..5).filter(|key| key.eq_ignore_ascii_case("state")).and(line.get(5..))?.split_once(':')?;
        if let Some((name, probability)) = key.trim_end().strip_suffix(')').and_then(|key| key.split_once('(')) {
            return Self::of(&format!("state{name}: {probability}, {rest}"), players);
        }
        let is_number = key.trim().bytes().all(|byte| byte.is_ascii_digit());
        let is_name = key.starts_with(' ') && key.trim().chars().all(char::is_alphanumeric);
        if !is_number && !is_name {
            return None;
        }
        let rest = split_outside_quotes(rest, "#").map_or(rest, |(before, _)| before);
        let (mut state, mut plain) = (Self::default(), Vec::new());
        for part in unbracketed(rest.trim().trim_end_matches([':', '.'])).into_iter().flat_map(parts) {
            let Some((mut named, name)) = typed(part, players) else {
                plain.push(part);
                continue;
            };
            // The comma after the probability may be missing.
            let is_first = plain.is_empty() && state.types.is_empty() && !players.contains(&unquoted(named[0]));
            if let Some((number, player)) = named[0].split_once(' ')
                && is_first
                && typed_number(number).is_ok()
            {
                plain.push(number);
                named[0] = player;
            }
            state.types.extend(named.into_iter().map(|player| (name_in(player), name_in(name))));
        }
        let is_amount = |part: &&str| !is_words(without_announcement(part)) && !part.contains('=');
        let place = plain.iter().position(is_amount).filter(|_| is_words(plain[0])).unwrap_or(0);
        if !plain.is_empty() {
            state.probability = unquoted(without_announcement(plain.remove(place)));
        }
        let others = (!is_number).then_some(key).into_iter().chain(plain);
        state.others = others.filter(|part| !part.is_empty()).map(name_in).collect();
        Some(state)
    }

    /// The line without its end. Its parts are in quotes only if they would not read back without.
    pub fn to_text(&self) -> String {
        let spelled = |spell: &dyn Fn(&str) -> String, probability: &str| {
            let types = self.types.iter().map(|(player, name)| format!("{} is {}", spell(player), spell(name)));
            let parts = [probability.into()].into_iter().chain(self.others.iter().map(|part| spell(part))).chain(types);
            format!("state: {}", parts.format(", ")).trim_end().to_owned()
        };
        let unless_plain = |text: &str| {
            let is_plain = text.chars().all(|c| c.is_alphanumeric() || " -+/'_=".contains(c)) && name_in(text) == text;
            if is_plain { text.into() } else { quote(text) }
        };
        let players: Vec<String> = self.types.iter().map(|(player, _)| player.clone()).collect();
        let reads_back = |text: &String| {
            !text.contains(maximin_exact::is_unprintable) && Self::of(text, &players).as_ref() == Some(self)
        };
        let plainer = [spelled(&unless_plain, &self.probability), spelled(&quote, &self.probability)];
        plainer.into_iter().find(reads_back).unwrap_or_else(|| spelled(&quote, &quote(&self.probability)))
    }
}

/// Whether the text is a name or a phrase rather than a number or a formula.
pub fn is_words(text: &str) -> bool {
    let is_long = |word: &str| word.chars().count() > 2 && greek_letter(word).is_none();
    text.starts_with('"') || (text.chars().all(|c| c.is_alphabetic() || c == ' ') && text.split(' ').any(is_long))
}

fn name_in(part: &str) -> String {
    unquote(part.trim()).unwrap_or_else(|| part.split_whitespace().join(" "))
}

fn without_announcement(part: &str) -> &str {
    let after = |words: &&str| {
        let rest =
            part.get(..words.len()).filter(|start| start.eq_ignore_ascii_case(words)).and(part.get(words.len()..))?;
        let amount = rest.trim_start_matches([' ', ':', '=', '.']);
        Some(amount).filter(|amount| amount.len() < rest.len() && amount.starts_with(char::is_alphanumeric))
    };
    ANNOUNCEMENTS.iter().find_map(after).unwrap_or(part)
}

/// The two halves of `1/2 (Bo is keen)`, or else the whole text.
fn unbracketed(text: &str) -> Vec<&str> {
    let halves = text.strip_suffix(')').filter(|_| !text.contains('"')).and_then(|start| start.rsplit_once('('));
    let halves = halves.filter(|(_, inside)| has_type(inside));
    halves.map_or_else(|| vec![text], |(before, inside)| vec![before, inside])
}

/// What commas, semicolons and “and” part. The comma of `0,5` parts nothing.
fn parts(text: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = Vec::new();
    let between_marks = pieces(text, Separator::SEMICOLON).flat_map(|part| pieces(part, Separator::COMMA));
    for mut part in between_marks {
        if parts.len() > 2 * limits::PLAYERS {
            parts.push(&text[offset(text, part)..]);
            break;
        } else if let Some(last) = parts.last_mut().filter(|last| **last == "0" && part.starts_with(char::is_numeric))
            && offset(text, part) == offset(text, last) + 2
        {
            *last = &text[offset(text, last)..offset(text, part) + part.len()];
            continue;
        }
        part = part.strip_prefix("and ").unwrap_or(part);
        while let Some((first, rest)) = split_outside_quotes(part, "and").filter(|(a, b)| has_type(a) && has_type(b)) {
            parts.push(first);
            part = rest;
        }
        parts.push(part);
    }
    parts
}

fn has_type(text: &str) -> bool {
    ["is", "has"].iter().any(|verb| split_outside_quotes(text, verb).is_some())
}

/// The players and the type in `Bo is keen`, `Bo's type is keen`, `Bo: keen`, `Bo = keen`, `Bo has low cost` or
/// `Ann and Bo are keen`.
fn typed<'a>(part: &'a str, players: &[String]) -> Option<(Vec<&'a str>, &'a str)> {
    let is_player = |(name, _): &(&str, &str)| players.iter().any(|player| player.eq_ignore_ascii_case(name.trim()));
    let with_sign = || part.split_once([':', '=']).filter(is_player);
    let with_has = || split_outside_quotes(part, "has");
    if let Some((player, name)) = split_outside_quotes(part, "is").or_else(with_sign).or_else(with_has) {
        let player = player.strip_suffix("'s type").or_else(|| player.strip_suffix("’s type")).unwrap_or(player);
        return (!player.is_empty()).then(|| (vec![player], name));
    }
    let (both, name) = split_outside_quotes(part, "are")?;
    split_outside_quotes(both, "and").map(|(first, second)| (vec![first, second], name))
}

/// Splits at the first `word` that stands between spaces and outside quotes, in any letter case. Both sides are trimmed.
fn split_outside_quotes<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let length = quoted_length(rest).or_else(|| rest.find(char::is_whitespace)).unwrap_or(rest.len());
        if rest[..length].eq_ignore_ascii_case(word) {
            return Some((text[..offset(text, rest)].trim(), rest[length..].trim()));
        }
        rest = rest[length..].trim_start();
    }
    None
}
