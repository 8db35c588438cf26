//! Which lines of a text give the players and the rule.

use maximin_games::coalitional::Sense;

use crate::formula::after;
use crate::text::wrapper::is_fence;
use crate::text::{Line, Part, content_lines, is_heading};

/// What a line's key announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Listed(Sense),
    Voting,
    Estate,
    Airport,
    Network,
}

const KEYS: [(Kind, &[&str]); 6] = [
    (Kind::Listed(Sense::Worth), &["worth", "worths"]),
    (Kind::Listed(Sense::Cost), &["cost", "costs"]),
    (Kind::Voting, &["voting"]),
    (Kind::Estate, &["estate"]),
    (Kind::Airport, &["airport"]),
    (Kind::Network, &["network"]),
];

impl Kind {
    pub fn key(self) -> &'static str {
        KEYS.iter().find(|(kind, _)| *kind == self).map_or("", |(_, keys)| keys[0])
    }

    pub fn sense(self) -> Sense {
        match self {
            Self::Listed(sense) => sense,
            Self::Voting | Self::Estate => Sense::Worth,
            Self::Airport | Self::Network => Sense::Cost,
        }
    }
}

/// What stands in the brackets of `v({A, B})` or `c(12)`, and which of the two it is.
pub fn argument(text: &str) -> Option<(Sense, &str)> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "$&".contains(c));
    let worth = || text.strip_prefix(['v', 'V', 'ν', 'w']).or(text.strip_prefix("\\nu")).map(|it| (Sense::Worth, it));
    let (sense, rest) = text.strip_prefix(['c', 'C']).map(|rest| (Sense::Cost, rest)).or_else(worth)?;
    let rest = rest.trim_start();
    let is_bracketed = ["(", "{", "\\{"].iter().any(|open| rest.starts_with(open)) && rest.ends_with([')', '}']);
    is_bracketed.then(|| (sense, rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(rest)))
}

/// The kind of a line and what follows its key. A line in a textbook's `v(…) =` has no key to take off.
pub fn keyed(line: &str) -> Option<(Kind, &str)> {
    let by_key = |&(kind, keys): &(Kind, &[&str])| Some((kind, keys.iter().find_map(|key| after(key, line))?));
    KEYS.iter().find_map(by_key).or_else(|| Some((Kind::Listed(argument(line.split_once('=')?.0)?.0), line.trim())))
}

/// The names on a line `players: A, B` or `N = {A, B}`.
pub fn player_names(line: &str) -> Option<&str> {
    let set = || line.trim().strip_prefix('N')?.trim_start().strip_prefix('=').map(str::trim);
    after("players", line).or_else(|| set().filter(|set| set.starts_with(['{', '\\'])))
}

/// A line without the empty cells that a spreadsheet pads it with, or the quotes that it puts round a lone cell.
fn padless(line: &str) -> &str {
    let cell = if line.starts_with("sep=") { line } else { line.trim_end_matches([' ', '\t', ',', ';']) };
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| inner.contains([':', '=']) && !inner.contains('"')).unwrap_or(cell)
}

fn padless_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = content_lines(text).filter(|line| !is_fence(line.text));
    lines.map(|line| Line { text: padless(line.text), ..line }).filter(|line| !line.text.is_empty())
}

/// The lines that give neither the heading nor the players.
pub fn body_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_other = |line: &str| player_names(line).is_some() || is_heading(line);
    padless_lines(text).filter(move |line| keyed(line.text).is_some() || !is_other(line.text))
}

/// The lines of a text by their jobs, valid or not.
#[derive(Default)]
pub struct Lines<'a> {
    pub heading: Vec<Line<'a>>,
    pub players: Vec<Part<'a>>,
    /// What stands before the first key.
    pub preamble: Vec<Line<'a>>,
    /// From the first key on, each line without its key, and its kind if it has a key.
    pub rule: Vec<(Option<Kind>, Part<'a>)>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lines = Self::default();
        for line in padless_lines(text) {
            if let Some((kind, text)) = keyed(line.text) {
                lines.rule.push((Some(kind), Part { line, text }));
            } else if let Some(text) = player_names(line.text) {
                lines.players.push(Part { line, text });
            } else if is_heading(line.text) {
                lines.heading.push(line);
            } else if lines.rule.is_empty() {
                lines.preamble.push(line);
            } else {
                lines.rule.push((None, Part { line, text: line.text.trim() }));
            }
        }
        lines
    }

    pub fn kind(&self) -> Option<Kind> {
        self.rule.first()?.0
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.rule.iter().map(|&(_, part)| part)
    }
}
