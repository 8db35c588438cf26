//! A table on the clipboard, which programs give as plain text and as HTML together.
//!
//! Neither is enough. Plain text loses merged cells, paragraphs in a cell, and the number behind a format. HTML has
//! pictures for Word's equations, and `###` for a narrow column of Excel's. So `matching` lays the words of the one into
//! the cells of the other, `amounts` undoes the formats, and the result is tab-separated text for the usual reader.

mod amounts;
mod matching;

use itertools::Itertools;
use maximin_exact::ReadErrorKind;

use super::layout::Alternative;
use super::source::html_parts::{self, Cell, Part};
use super::source::text::Source;
use super::stages;
use crate::families::Family;
use crate::text::{collapsed, left_out, looks_numeric};

/// What was copied, as text.
pub struct Copied {
    /// A line for each row and each paragraph, with tabs between cells.
    pub lines: String,
    /// A sentence about each thing that the text does not show.
    pub notes: Vec<String>,
    /// The only cell, if no more was copied.
    pub only_cell: Option<String>,
    /// The reader might split a payoff, as it would a column of cells like `0,5`.
    needs_separator: bool,
}

impl Copied {
    /// `None` if the HTML has no table of payoffs to add to the plain text.
    pub fn read(plain: &str, html: &str) -> Option<Self> {
        let mut parts = html_parts::read(Source { text: html, first_line: 1 }).ok()?;
        // Some sites set out any code as a table of lines.
        if filled_cells(&mut parts).next().is_none() || Family::of(plain) != Family::Table {
            return None;
        }
        let mut notes = Vec::from_iter(matching::take_words(&mut parts, plain));
        notes.extend(amounts::undo_formats(filled_cells(&mut parts).collect(), html));
        let needs_separator = needs_separator(&parts);
        let only_cell = filled_cells(&mut parts).exactly_one().ok().map(|cell| cell.text.clone());
        let only_cell = only_cell.filter(|_| parts.len() == 1);
        let copied = Self { lines: lines(&parts, ""), notes, only_cell, needs_separator };
        // Three or more tables can only be a stack, which needs its captions.
        let is_settled = parts.len() == 1 || tables(&parts).count() > 2 || reads(&copied.text());
        Some(if is_settled { copied } else { copied.without_prose(&parts) })
    }

    /// The text for the reader.
    pub fn text(&self) -> String {
        if self.needs_separator { format!("sep=\t\n{}", self.lines) } else { self.lines.clone() }
    }

    /// Makes comments of the paragraphs, and takes two tables for the two players' matrices.
    fn without_prose(mut self, parts: &[Part]) -> Self {
        self.lines = lines(parts, "# ");
        let comments = self.text();
        let comments = (1..).zip(comments.lines()).filter_map(|(at, line)| Some((at, line.strip_prefix("# ")?)));
        self.notes.extend(left_out(comments));
        if tables(parts).count() == 2
            && let Ok(attempt) = stages::read(&self.text(), None, Some(Alternative::TwoMatrices))
            && let (Ok(reading), layout) = attempt.into_reading()
        {
            self.notes.extend(reading.notes);
            (self.lines, self.needs_separator) = (layout.draft.to_text(), false);
        }
        self
    }
}

fn reads(text: &str) -> bool {
    crate::read(text).err().is_none_or(|error| error.kind() == ReadErrorKind::AmbiguousComma)
}

fn tables(parts: &[Part]) -> impl Iterator<Item = &[html_parts::Row]> {
    parts.iter().filter_map(|part| match part {
        Part::Table { rows, .. } => Some(&rows[..]),
        Part::Prose { .. } => None,
    })
}

fn filled_cells(parts: &mut [Part]) -> impl Iterator<Item = &mut Cell> {
    let rows = parts.iter_mut().flat_map(|part| match part {
        Part::Table { rows, .. } => &mut rows[..],
        Part::Prose { .. } => &mut [],
    });
    rows.flat_map(|row| &mut row.cells).filter(|cell| matching::is_filled(cell))
}

fn needs_separator(parts: &[Part]) -> bool {
    let rows = || tables(parts).flatten();
    let is_column = rows().all(|row| row.cells.iter().filter(|cell| !cell.text.is_empty()).count() < 2);
    let marks = if is_column { &['&', '|', ';', ',', ' '][..] } else { &['&', '|', ';'] };
    rows().flat_map(|row| &row.cells).any(|cell| cell.text.contains(marks) && looks_numeric(&cell.text))
}

/// `before_prose` starts each paragraph.
fn lines(parts: &[Part], before_prose: &str) -> String {
    let cell = |Cell { text, .. }: &Cell| match text.contains('"') {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.clone(),
    };
    let part = |part: &Part| match part {
        Part::Prose { words, .. } => format!("{before_prose}{}\n", collapsed(words)),
        Part::Table { rows, .. } => {
            rows.iter().map(|row| row.cells.iter().map(cell).join("\t") + "\n").collect::<String>() + "\n"
        }
    };
    parts.iter().map(part).collect::<String>().trim_end_matches('\n').into()
}
