//! Working out from the cells of a table what their commas mean.

use std::borrow::Cow;

use super::formula_cell::Tuple;
pub use super::formula_cell::inside_brackets;
use crate::text::{Comma, has_groups, has_leading_zero, is_sign, looks_numeric, without_sign_and_units};

/// What the cells of a table say about their commas.
#[derive(Default)]
pub struct Evidence {
    /// The first cell that has a comma.
    pub example: Option<usize>,
    /// Some cell can only be a pair.
    pub pair: bool,
    /// Some cell can only have thousands.
    thousands: bool,
    some_without_comma: bool,
    leading_zero: bool,
    not_all_thousands: bool,
}

/// How far the evidence settles the meaning of the commas.
#[derive(PartialEq)]
pub enum Verdict {
    NoCommas,
    Settled(Comma),
    Guessed(Comma),
    Ambiguous,
}

impl Evidence {
    pub fn of(cells: &[Cow<str>]) -> Self {
        let mut evidence = Self::default();
        for (at, cell) in cells.iter().enumerate() {
            evidence.add(at, cell);
        }
        evidence
    }

    pub fn add(&mut self, at: usize, cell: &str) {
        if !cell.bytes().any(|byte| matches!(byte, b',' | b';')) {
            self.some_without_comma = self.some_without_comma || looks_numeric(cell);
        } else if looks_numeric(cell) {
            self.weigh(at, cell.trim());
        } else if Tuple::has_several(cell.trim()) {
            // Formulas have no thousands, but `0,5c` may be an attempt at a decimal comma.
            let is_between_digits =
                |(at, _)| cell[..at].ends_with(char::is_numeric) && cell[at + 1..].starts_with(char::is_numeric);
            self.pair |= shows_pair(cell.trim()) || !cell.match_indices(',').all(is_between_digits);
            self.example.get_or_insert(at);
            self.not_all_thousands = true;
        }
    }

    fn weigh(&mut self, at: usize, cell: &str) {
        self.pair |= shows_pair(cell);
        if !cell.contains(',') {
            return;
        }
        let bare = without_sign_and_units(cell).1;
        let grouped = has_groups(bare, &[',']);
        self.example.get_or_insert(at);
        self.not_all_thousands |= !grouped;
        self.thousands |= grouped && (bare.contains('.') || bare.matches(',').count() > 1);
        self.leading_zero |= bare.split(',').any(has_leading_zero);
    }

    /// `pairs_are_usual` holds for the notations in which books write `3,1` for a pair.
    pub fn verdict(&self, pairs_are_usual: bool) -> Verdict {
        match self {
            Self { pair: true, .. } => Verdict::Settled(Comma::Pair),
            Self { example: None, .. } => Verdict::NoCommas,
            Self { thousands: true, .. } => Verdict::Settled(Comma::Thousands),
            Self { not_all_thousands: false, .. } => Verdict::Ambiguous,
            Self { some_without_comma: true, .. } | Self { leading_zero: true, .. } => Verdict::Settled(Comma::Decimal),
            _ if pairs_are_usual => Verdict::Guessed(Comma::Pair),
            _ => Verdict::Ambiguous,
        }
    }

    /// Whether the commas are decimal commas only because some cells have none.
    pub fn may_be_unfinished_pairs(&self) -> bool {
        matches!(self.verdict(true), Verdict::Settled(Comma::Decimal)) && !self.leading_zero
    }

    /// The meanings that the cells leave open.
    pub fn possible(&self) -> Vec<Comma> {
        let is_possible = |comma: &Comma| match comma {
            Comma::Pair => !self.some_without_comma && !self.leading_zero,
            Comma::Decimal => !self.pair && !self.thousands,
            Comma::Thousands => !self.not_all_thousands,
        };
        Comma::ALL.into_iter().filter(|comma| self.example.is_some() && is_possible(comma)).collect()
    }
}

/// Whether the cell can only be a pair: it has brackets, or a space or sign after a comma.
pub fn shows_pair(cell: &str) -> bool {
    match inside_brackets(cell) {
        Some(inner) => inner.contains([',', ';']),
        None => cell.split(',').skip(1).any(|after| after.starts_with(|c: char| c.is_whitespace() || is_sign(c))),
    }
}
