//! A slice of a line, which knows its place for an error.

use maximin_exact::ReadError;

use super::cells::{Separator, pieces};
use super::error::{error, excerpt};
use super::interval::placed;
use super::lines::Line;
use super::number::payoff;

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl<'a> Part<'a> {
    /// Another slice of the same line.
    pub fn with(self, text: &'a str) -> Self {
        Self { text: text.trim(), ..self }
    }

    /// An error that quotes this part, and goes on with `why`.
    pub fn fault(self, why: &str) -> ReadError {
        placed(error!("{text} {why}", text = excerpt(self.text)), self.line, self.text)
    }

    pub fn over_limit(self, limit: usize, unit: &str) -> ReadError {
        placed(ReadError::over_limit(limit, unit), self.line, self.text)
    }

    /// The items between semicolons, or else commas, or else spaces if all are plain numbers.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let are_plain = || self.text.split_whitespace().all(|word| payoff(word, None).is_ok());
        let separator = match self.text {
            text if text.contains(';') => Separator::SEMICOLON,
            text if !text.contains(',') && are_plain() => Separator::Spaces,
            _ => Separator::COMMA,
        };
        pieces(self.text, separator).map(move |item| self.with(item))
    }
}
