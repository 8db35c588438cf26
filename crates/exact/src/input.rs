//! Faults in what a user typed.

use std::fmt;
use std::ops::Range;

use crate::counting::grouped;

/// A fault in the input. The message names its place, quotes the text and says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<usize>,
    cell: Option<(usize, usize)>,
    formula: Option<Box<InFormula>>,
    /// The message without its place.
    message: String,
}

/// What is known about a fault in a formula.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct InFormula {
    text: String,
    characters: Range<usize>,
    undeclared: Vec<String>,
}

/// The sort of fault that a [`ReadError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The bytes are not text: a workbook, say, or a damaged file.
    NotText,
    /// A payoff or a probability is missing, or cannot be read as a number.
    BadNumber,
    /// The commas in a table's cells have several possible meanings. Choose one in the options, and read again.
    AmbiguousComma,
    /// The text, the game or one of its numbers passes a size limit.
    OverLimit,
    /// Any other fault, such as rows of unequal length or an illegal move.
    Malformed,
}

impl ReadError {
    /// The sort of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// What is wrong, without the place.
    #[doc(hidden)]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line at fault, counted from 1, if the fault has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The row and the column of the cell at fault, if the fault has one. They count strategies from 0.
    /// With more than two players, [`line`](Self::line) tells which table holds the cell.
    pub fn cell(&self) -> Option<(usize, usize)> {
        self.cell
    }

    /// A formula, or a line with one, and the characters at fault in it, counted from 0.
    /// The range is empty where something is missing at the end.
    pub fn mark(&self) -> Option<(&str, Range<usize>)> {
        self.formula.as_deref().map(|formula| (formula.text.as_str(), formula.characters.clone()))
    }

    #[doc(hidden)]
    pub fn with_mark(mut self, text: &str, characters: Range<usize>) -> Self {
        let formula = self.formula.get_or_insert_default();
        // What lies far past the fault is of no use in showing it.
        (formula.text, formula.characters) = (text.chars().take(characters.end + 200).collect(), characters);
        self
    }

    /// The names that lack a `parameter:` line, if that is the fault.
    #[doc(hidden)]
    pub fn undeclared(&self) -> &[String] {
        self.formula.as_deref().map_or(&[], |formula| &formula.undeclared)
    }

    #[doc(hidden)]
    pub fn with_undeclared(mut self, names: Vec<String>) -> Self {
        self.formula.get_or_insert_default().undeclared = names;
        self
    }

    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self { kind: ReadErrorKind::Malformed, line: None, cell: None, formula: None, message: message.into() }
    }

    #[doc(hidden)]
    pub fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self::new(message).with_line(line)
    }

    #[doc(hidden)]
    pub fn over_limit(limit: usize, unit: &str) -> Self {
        let message =
            format!("The game is over the limit of {limit} {unit}. Try a smaller one.", limit = grouped(limit));
        Self::new(message).with_kind(ReadErrorKind::OverLimit)
    }

    #[doc(hidden)]
    pub fn with_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    #[doc(hidden)]
    pub fn with_advice(self, advice: Option<String>) -> Self {
        Self { message: advice.iter().fold(self.message, |message, advice| format!("{message} {advice}")), ..self }
    }

    #[doc(hidden)]
    pub fn with_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    #[doc(hidden)]
    pub fn with_cell(self, row: usize, column: usize) -> Self {
        Self { cell: Some((row, column)), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match (self.line, self.cell) {
            (None, _) => f.write_str(message),
            (Some(line), None) => write!(f, "Line {line}: {message}"),
            (Some(line), Some((row, column))) => {
                write!(f, "Line {line} (row {row}, column {column}): {message}", row = row + 1, column = column + 1)
            }
        }
    }
}

impl std::error::Error for ReadError {}

/// Whether a character could move the cursor, change a terminal, or break or reorder a line. No output holds one of
/// the user's as it is. The marks that only give a direction are printable: Arabic and Hebrew need them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of the user's text in quotation marks, safe to print on a terminal.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut characters = text.trim().chars().map(|c| if is_unprintable(c) { ' ' } else { c });
    let shown: String = characters.by_ref().take(SHOWN).collect();
    if characters.next().is_some() { format!("“{shown}…”") } else { format!("“{shown}”") }
}
