//! Errors and pieces of messages that several readers share.

use maximin_exact::{ReadError, grouped};
use maximin_games::limits;

pub use maximin_exact::input::excerpt;

/// A [`ReadError`] whose message is written as for `format!`. `on number =>` before it gives the error a line.
/// `quoting line =>` does so too, and fills the hole `{text}` with an excerpt of that line.
macro_rules! error {
    (quoting $line:expr => $($message:tt)+) => {{
        let line: $crate::text::Line = $line;
        $crate::text::error!(on line.number => $($message)+, text = $crate::text::excerpt(line.text))
    }};
    (on $number:expr => $($message:tt)+) => { $crate::ReadError::on_line($number, format!($($message)+)) };
    ($($message:tt)+) => { $crate::ReadError::new(format!($($message)+)) };
}

/// Returns an [`error!`].
macro_rules! bail {
    ($($error:tt)+) => { return Err($crate::text::error!($($error)+)) };
}

pub(crate) use {bail, error};

pub fn too_many_digits() -> ReadError {
    ReadError::over_limit(limits::DIGITS_IN_ALL, "digits in all, once written out in full")
}

/// A number or a list for a message, cut short if it is long.
pub fn brief(value: &dyn std::fmt::Display) -> String {
    let text = value.to_string();
    text.char_indices().nth(80).map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}

/// A count with its noun, for a sentence that has several counts.
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s", count = grouped(count)) }
}

/// Notes that name the texts, each with its line, that no part of the game was read from.
pub fn left_out(texts: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> Vec<String> {
    const MOST_QUOTED: usize = 3;
    let mut texts = texts.into_iter();
    let note = |(line, text): (usize, &str)| format!("{text} on line {line} was left out.", text = excerpt(text));
    let mut notes: Vec<_> = texts.by_ref().take(MOST_QUOTED).map(|(line, text)| note((line, text.as_ref()))).collect();
    notes.extend(texts.next().map(|(first, text)| match texts.last() {
        None => note((first, text.as_ref())),
        Some((last, _)) => format!("More text was left out between line {first} and line {last}."),
    }));
    notes
}

pub fn too_many_payoffs() -> ReadError {
    ReadError::over_limit(limits::PAYOFFS, "payoffs")
}

pub fn too_many_players() -> ReadError {
    ReadError::over_limit(limits::PLAYERS, "players")
}
