//! The words for one node or one move, which the indented notation and Mermaid share.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_exact::{Formula, ReadError, ReadErrorKind};
use maximin_games::tree::{Mover, NodeId, Tree};
use rustc_hash::FxHashMap;

use super::spacing::{between_commas, between_spaces};
use crate::text::{
    Counted, Fault, bail, error, excerpt, looks_numeric, payoff, quote, quoted_length, trimmed, unquote,
};

const ARROWS: [&str; 3] = ["-->", "->", "→"];
/// What may stand between a chance move's label and its probability.
const BEFORE_PROBABILITY: [char; 5] = [':', '=', ',', '(', '['];

/// The first place outside quotes where the rest of the text passes the test.
pub fn find_unquoted(text: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
    let (mut at, mut may_quote) = (0, true);
    while let Some(c) = text[at..].chars().next() {
        if test(&text[at..]) {
            return Some(at);
        }
        at += may_quote.then(|| quoted_length(&text[at..])).flatten().unwrap_or(c.len_utf8());
        may_quote = !c.is_alphanumeric();
    }
    None
}

/// The first place of an ASCII mark outside quotes.
fn find_mark(text: &str, mark: u8) -> Option<usize> {
    let first = text.bytes().position(|byte| byte == mark || byte == b'"')?;
    if text.as_bytes()[first] == mark { Some(first) } else { find_unquoted(text, |rest| rest.as_bytes()[0] == mark) }
}

/// What stands before the first arrow, and what after it.
pub fn split_at_arrow(text: &str) -> Option<(&str, &str)> {
    let past_arrow = |rest| ARROWS.iter().find_map(|arrow| str::strip_prefix(rest, arrow));
    // Mostly the first dash begins the arrow, and no quote comes before it.
    let skipped = text.bytes().position(|byte| byte == b'-' || byte == b'"' || !byte.is_ascii())?;
    if let [b'-', b'>', ..] = text.as_bytes()[skipped..] {
        return Some((trimmed(&text[..skipped]), trimmed(&text[skipped + 2..])));
    }
    let at = find_unquoted(text, |rest| ARROWS.iter().any(|arrow| rest.starts_with(arrow)))?;
    Some((text[..at].trim(), past_arrow(&text[at..])?.trim()))
}

pub fn word(text: &str) -> Cow<'_, str> {
    let text = trimmed(text);
    unquote(text).map_or(text.into(), Cow::Owned)
}

/// The text before a last part in brackets, and what is in them.
pub fn split_suffix(text: &str, [open, close]: [u8; 2]) -> (&str, Option<&str>) {
    let split = |body| Some((body, find_mark(body, open).filter(|&at| at > 0)?));
    match (text.as_bytes().last() == Some(&close)).then(|| &text[..text.len() - 1]).and_then(split) {
        Some((body, at)) => (body[..at].trim_end(), Some(trimmed(&body[at + 1..]))),
        None => (text, None),
    }
}

/// An information set's label, and the tag that tells it from others with that label.
pub fn set_name(text: &str) -> (Cow<'_, str>, &str) {
    let at = find_mark(text, b'#').unwrap_or(text.len());
    (word(&text[..at]), &text[at..])
}

pub fn is_chance(name: &str) -> bool {
    name.eq_ignore_ascii_case("chance") || name.eq_ignore_ascii_case("nature")
}

/// Whether the words are about a mover who cannot tell nodes apart.
pub fn speaks_of_set(text: &str) -> bool {
    const SIGNS: [&str; 9] = [
        "informationset",
        "infoset",
        "imperfectinfo",
        "sameinfo",
        "simultaneous",
        "notknow",
        "ntknow",
        "notsee",
        "notobserve",
    ];
    // No sign is as short as most nodes' words.
    text.len() > 5 && {
        let letters: String = text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
        SIGNS.iter().any(|sign| letters.contains(sign))
    }
}

/// Whether the text is several numbers, and so no player's name.
pub fn is_tuple(text: &str) -> bool {
    looks_numeric(text) && text.contains([',', ' '])
}

/// The payoffs of a leaf, each still as text.
pub fn payoff_texts(text: &str) -> Result<impl Iterator<Item = &str> + Clone, ReadError> {
    let list = trimmed(match text.as_bytes() {
        [b'(', .., b')'] | [b'[', .., b']'] | [b'{', .., b'}'] => &text[1..text.len() - 1],
        _ => text,
    });
    if !list.bytes().any(|byte| byte.is_ascii_digit()) {
        let advice = "Add its moves, or write payoffs such as “3, 1”.";
        match text {
            "" => bail!("a node with no text has no moves below it. {advice}"),
            _ => bail!("{node} has no moves below it. {advice}", node = excerpt(text)),
        }
    }
    let (mut has_marks, mut has_gaps, mut has_leading_zero, mut is_tight) = (false, false, false, false);
    for at in 0..list.len() {
        if let [mark @ (b',' | b';'), after @ ..] = &list.as_bytes()[at..] {
            has_marks = true;
            has_gaps |= *mark == b';' || after.first() == Some(&b' ');
            has_leading_zero |= *mark == b',' && matches!(after, [b'0', b'0'..=b'9', ..]);
            is_tight |= *mark == b',' && matches!(after, [b'0'..=b'9', ..]);
        }
    }
    if has_leading_zero || (has_gaps && is_tight) {
        return Err(Fault::SplitNumber.error(text));
    }
    let [one, other] = if has_marks { *b",;" } else { *b" \t" };
    let mut rest = Some(list);
    let parts = std::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == one || byte == other).unwrap_or(text.len());
        rest = text.get(end + 1..);
        Some(&text[..end])
    });
    Ok(parts.filter(move |part| has_marks || !part.is_empty()))
}

pub fn number(text: &str) -> Result<Counted, ReadError> {
    // Trimming lets a whole number take the fast path of `payoff`.
    payoff(text.trim_ascii_start(), None).map_err(|fault| match fault {
        Fault::Empty => ReadError::new("a payoff is missing beside a comma. Write one for each player.")
            .with_kind(ReadErrorKind::BadNumber),
        _ => fault.error(text),
    })
}

/// A chance move's label and its probability, which stands last or else first.
pub fn split_chance_move(text: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || BEFORE_PROBABILITY.contains(&c);
    let unclosed = |[open, close]: [char; 2]| text.strip_suffix(close).filter(|rest| rest.contains(open));
    let bare = unclosed(['(', ')']).or(unclosed(['[', ']'])).unwrap_or(text);
    let last = bare.rsplit_once(is_gap).unwrap_or(("", bare));
    let first = text.split_once(is_gap).map(|(probability, label)| (label, probability));
    let (label, probability) = [Some(last), first].into_iter().flatten().find(|(_, text)| looks_numeric(text))?;
    // The bracket of `heads (p = 1/2)` goes with the probability, and so does its letter.
    let label = label.trim_end_matches(is_gap);
    let announced = label.strip_suffix("(p").filter(|_| bare.len() < text.len());
    Some((announced.unwrap_or(label), probability))
}

pub fn chance_move(text: &str) -> Result<(Cow<'_, str>, Counted), ReadError> {
    let Some((label, probability)) = split_chance_move(text) else {
        let error =
            error!("chance's move {text} has no probability. Write it as in “heads 1/2”.", text = excerpt(text));
        return Err(error.with_kind(ReadErrorKind::BadNumber));
    };
    Ok((word(label), number(probability)?))
}

pub fn quoted_if(text: &str, is_special: bool) -> Cow<'_, str> {
    let is_plain = text.trim() == text
        && !text.starts_with(['#', '@'])
        && !text.contains(|c: char| maximin_exact::is_unprintable(c) || "\"[]{}".contains(c))
        && !ARROWS.iter().any(|arrow| text.contains(arrow));
    if is_plain && !is_special { text.into() } else { quote(text).into() }
}

/// A formula as it was typed, unless that would not be read back. One that `stands_alone` is ended by a space.
fn formula_text(formula: &Formula, stands_alone: bool) -> Cow<'_, str> {
    let text = formula.text();
    let is_safe = !text.contains(|c: char| maximin_exact::is_unprintable(c) || "[]{}$".contains(c))
        && between_commas(&text).len() == 1
        && (!stands_alone || between_spaces(&text).len() == 1);
    if is_safe { text } else { formula.plain_text().into() }
}

/// A player's name, as a node has it.
pub fn player_word(players: &[String], at: usize) -> String {
    let name = &players[at];
    if name.trim().is_empty() || players.iter().filter(|other| *other == name).count() > 1 {
        return format!("@{}", at + 1);
    }
    let is_special = is_chance(name) || is_tuple(name) || name.contains(['|', '&', ';', ',', ':']);
    let opens_chart = ["graph", "flowchart", "digraph"].iter().any(|word| name.to_lowercase().starts_with(word));
    quoted_if(name, is_special || name.contains("  ") || opens_chart).into_owned()
}

/// Writes the words for the nodes and moves of a tree.
pub struct Wording<'a> {
    tree: &'a Tree,
    players: Vec<String>,
    /// For each set, its name in brackets, or nothing.
    sets: Vec<String>,
}

impl<'a> Wording<'a> {
    /// `has_links` says that the notation draws links within an information set, so a set without a label needs no name.
    pub fn new(tree: &'a Tree, has_links: bool) -> Self {
        let mut uses = FxHashMap::default();
        let sets = tree.sets().iter().zip(tree.members()).map(|(set, members)| {
            if set.label.is_empty() && (has_links || members.len() == 1) {
                return String::new();
            }
            let count = *uses.entry((set.mover, &set.label)).and_modify(|count| *count += 1).or_insert(1_usize);
            match (&*quoted_if(&set.label, set.label.contains('#')), count) {
                ("", _) => format!(" [#{count}]"),
                (label, 1) => format!(" [{label}]"),
                (label, _) => format!(" [{label} #{count}]"),
            }
        });
        Self {
            tree,
            sets: sets.collect(),
            players: (0..tree.players.len()).map(|at| player_word(&tree.players, at)).collect(),
        }
    }

    /// `around` goes on either side of a leaf's payoffs.
    pub fn node(&self, node: NodeId, around: [&str; 2]) -> String {
        let text = match self.tree.set_of(node).map(|set| (self.tree.sets()[set].mover, &self.sets[set])) {
            Some((Mover::Chance, set)) => format!("chance{set}"),
            Some((Mover::Player(player), set)) => format!("{}{set}", self.players[player]),
            None => [around[0], &self.payoffs(node), around[1]].concat(),
        };
        match self.tree.label(node) {
            "" => text,
            label => format!("{text} {{{}}}", quoted_if(label, false)),
        }
    }

    fn payoffs(&self, leaf: NodeId) -> String {
        match self.tree.formulas {
            None => self.tree.payoffs(leaf).into_iter().flatten().join(", "),
            Some(_) => {
                let stands_alone = self.tree.players.len() == 1;
                self.tree.payoffs_as_formulas(leaf).iter().map(|payoff| formula_text(payoff, stands_alone)).join(", ")
            }
        }
    }

    /// The move that leads to the node, with its probability if it has one.
    pub fn move_into(&self, node: NodeId) -> Cow<'a, str> {
        let label = self.tree.move_into(node);
        let probability = self.tree.probability_into(node).map(|(number, formula)| match formula {
            Some(formula) => formula_text(formula, true).into_owned(),
            None => number.to_string(),
        });
        match probability {
            Some(probability) if label.is_empty() => probability.into(),
            Some(probability) => {
                let runs_on =
                    self.tree.formulas.is_some() && between_spaces(&format!("{label} 1")).last() != Some(&"1");
                format!("{} {probability}", quoted_if(label, runs_on || label.ends_with(BEFORE_PROBABILITY))).into()
            }
            None => quoted_if(label, false),
        }
    }
}
