//! The text of a table in another language, errors at places in it, and the rows that it yields.

use std::borrow::Cow;

use maximin_exact::rational::parse::without_sign;
use maximin_exact::{ReadError, ReadErrorKind};
use maximin_games::limits;

use crate::table::grid::{Cell, Grid};
use crate::text::{Line, Separator, bail, error, is_sign, payoff, too_many_payoffs};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl<'a> Source<'a> {
    /// The number of line breaks between two offsets.
    pub fn breaks(self, from: usize, to: usize) -> usize {
        let bytes = self.text.as_bytes();
        (from..to).filter(|&at| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))).count()
    }

    /// Turns offsets, which come in order, into the numbers of their lines.
    pub fn numbered<T>(self, items: impl Iterator<Item = (usize, T)>) -> impl Iterator<Item = (usize, T)> {
        items.scan((0, self.first_line), move |(from, line), (at, item)| {
            *line += self.breaks(std::mem::replace(from, at), at);
            Some((*line, item))
        })
    }

    /// Enough of the line, from `at` on, to quote.
    pub fn sample(self, at: usize) -> &'a str {
        first_line(&self.text[at..], 80)
    }

    /// The rest of the line from an offset on, for an error to quote.
    pub fn line(self, at: usize) -> Line<'a> {
        Line { number: self.first_line + self.breaks(0, at), text: self.sample(at) }
    }

    pub fn unevaluated(self, at: usize) -> ReadError {
        error!(quoting self.line(at) =>
            "{text} may change the payoffs, and is not worked out here. Remove it, or paste the numbers it gives.")
    }

    pub fn not_a_number(self, at: usize) -> ReadError {
        let advice = "Write an integer, a decimal or a fraction in its place.";
        let error = error!(quoting self.line(at) => "{text} does not start with a number. {advice}");
        error.with_kind(ReadErrorKind::BadNumber)
    }

    /// Merged cells must not make a table far larger than its source.
    pub fn check_spans(self, at: usize, cells: usize) -> Result<(), ReadError> {
        if cells > self.text.len() + 1_000 {
            bail!(quoting self.line(at) => "{text} spans too many cells. Give each payoff a cell of its own.");
        }
        Ok(())
    }

    pub fn third_table(self, at: usize) -> ReadError {
        error!(quoting self.line(at) =>
            "{text} is a third table. Keep one table, or one matrix for each of two players.")
    }
}

/// The start of the text's first line, at most `most` characters of it.
pub fn first_line(text: &str, most: usize) -> &str {
    let end = text.char_indices().enumerate().find(|&(count, (_, c))| count == most || c == '\n' || c == '\r');
    end.map_or(text, |(_, (at, _))| &text[..at])
}

/// Refuses a source by a count of its marks, before any cell is stored.
pub fn check_count(cells: usize) -> Result<(), ReadError> {
    if cells > limits::PAYOFFS + limits::PAYOFFS / 100 { Err(too_many_payoffs()) } else { Ok(()) }
}

/// A grid in the making. Rows come in the order of the source.
pub struct Rows<'a> {
    source: Source<'a>,
    pub grid: Grid<'a>,
    at: usize,
    line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(source: Source<'a>, separator: Separator) -> Self {
        Self { source, grid: Grid::new(separator), at: 0, line: source.first_line }
    }

    /// Takes the cells out of `row`, which starts at `at` in the source.
    pub fn push(&mut self, at: usize, row: &mut Vec<Cow<'a, str>>) -> Result<(), ReadError> {
        self.line += self.source.breaks(self.at, at);
        self.at = self.at.max(at);
        let line = Line { number: self.line, text: self.source.sample(at) };
        self.grid.push(line, false, row.drain(..).map(Cell::new));
        self.check_spans(at, 0)
    }

    /// `pending` counts the cells that merged ones cover in the row to come.
    pub fn check_spans(&self, at: usize, pending: usize) -> Result<(), ReadError> {
        self.source.check_spans(at, self.grid.cells.len() + pending)
    }
}

/// The text of a number or a formula with its sign changed.
pub fn negated(number: &str) -> String {
    match without_sign(number) {
        (_, rest) if rest.contains(|c| is_sign(c) || " <=>≤≥≠".contains(c)) && payoff(number, None).is_err() => {
            format!("-({number})")
        }
        (true, rest) => rest.into(),
        (false, rest) => format!("-{rest}"),
    }
}
