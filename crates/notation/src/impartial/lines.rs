//! The keyed lines of an impartial game.

use crate::positional::without_comment;
use crate::text::wrapper::is_fence;
use crate::text::{Line, Part, content_lines, is_heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Board,
    Take,
    Rules,
    Played,
    /// The `sets:` or `positions:` of a board of one's own.
    Own,
}

const KEYS: [(&str, Key); 6] = [
    ("board", Key::Board),
    ("take", Key::Take),
    ("rules", Key::Rules),
    ("played", Key::Played),
    ("sets", Key::Own),
    ("positions", Key::Own),
];

/// The key of a line and what follows it; or all of a line that has no key of ours.
pub fn keyed(line: Line<'_>) -> (Option<Key>, Part<'_>) {
    let known = line.text.split_once(':').and_then(|(typed, rest)| {
        KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim())).map(|&(_, key)| (Some(key), rest))
    });
    let (key, rest) = known.unwrap_or((None, line.text));
    (key, Part { line, text: without_comment(rest.trim()) })
}

/// The lines that are no part of the heading.
pub fn body(text: &str) -> impl Iterator<Item = (Option<Key>, Part<'_>)> {
    content_lines(text).filter(|line| !is_heading(line.text) && !is_fence(line.text)).map(keyed)
}

/// The pieces between spaces, commas, semicolons and brackets.
pub fn words(part: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    let pieces = part.text.split(|c: char| c.is_whitespace() || ",;(){}[]".contains(c));
    pieces.filter(|word| !word.is_empty()).map(move |word| part.with(word))
}
