//! The form in which an impartial game is entered: a box for each board and each list of amounts.

use itertools::Itertools;

use super::boards::{KINDS, kind, name_and_rest, terms};
use super::lines::{Key, body, keyed, words};
use super::read::{names_crosses, says_misere};
use crate::boxed::Boxed;
use crate::text::{Line, Part};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImpartialForm {
    /// Each with its label.
    pub boxes: Vec<(&'static str, Boxed)>,
    pub is_misere: bool,
}

/// The text without the lines of these keys.
fn without(text: &str, keys: &[Key]) -> String {
    let is_kept = |text: &&str| keyed(Line { number: 0, text }).0.is_none_or(|key| !keys.contains(&key));
    text.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}

fn rules(text: &str) -> impl Iterator<Item = Part<'_>> {
    body(text).filter(|(key, _)| *key == Some(Key::Rules)).flat_map(|(_, part)| words(part))
}

impl ImpartialForm {
    pub fn of(text: &str) -> Self {
        let of_board = |term| kind(term).map_or(("Board", term), |at| (KINDS[at].1, name_and_rest(term).1));
        let parts = body(text).flat_map(|(key, part)| match key {
            Some(Key::Board) => terms(part).map(of_board).collect_vec(),
            Some(Key::Take) => vec![("A move takes", part)],
            _ => Vec::new(),
        });
        let boxes = parts.map(|(label, part)| (label, Boxed::of(text, part.text))).collect();
        Self { boxes, is_misere: rules(text).any(says_misere) }
    }

    /// The game before any move was played.
    pub fn restarted(text: &str) -> String {
        without(text, &[Key::Played])
    }

    /// Play starts again, since the old moves may not fit.
    pub fn with_box(text: &str, at: usize, typed: &str) -> Option<String> {
        let bytes = Self::of(text).boxes.get(at)?.1.bytes.clone();
        Some(Self::restarted(&format!("{} {}{}", text[..bytes.start].trim_end(), typed.trim(), &text[bytes.end..])))
    }

    pub fn with_misere(text: &str, is_misere: bool) -> String {
        let named = [(rules(text).any(names_crosses), "all-x"), (is_misere, "misere")];
        let named = named.iter().filter(|(holds, _)| *holds).map(|(_, name)| name).join(", ");
        let line = if named.is_empty() { named } else { format!("rules: {named}\n") };
        without(text, &[Key::Rules]) + &line
    }

    /// With the lines of another board added to the sum.
    pub fn with_summand(text: &str, lines: &str) -> String {
        Self::restarted(text) + lines + "\n"
    }
}
