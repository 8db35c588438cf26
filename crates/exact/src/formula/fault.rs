//! What can be wrong with the text of a formula.

use std::ops::Range;

use super::value::Undefined;
use crate::counting::grouped;
use crate::input::{ReadError, ReadErrorKind, excerpt};
use crate::rational::parse::{MOST_DIGITS, NumberFault};

pub const MOST_CHARACTERS: usize = 10_000;
/// The limit on brackets, powers and `if`s inside one another. It lets every walk of a syntax tree be recursive.
pub const MOST_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaFault {
    /// The characters at fault, counted from 0. It is empty at the end of a formula that stops too soon.
    pub at: Range<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Says what should stand there.
    Expected(&'static str),
    /// The formula would do, if it had these names. The first of them is marked.
    UnknownNames(Vec<String>),
    /// Such as `sqrt` or `log`.
    OtherFunction,
    Number(NumberFault),
    TooLong,
    TooDeep,
}

impl FormulaFault {
    pub fn is_over_limit(&self) -> bool {
        matches!(self.problem, Problem::TooLong | Problem::TooDeep | Problem::Number(NumberFault::TooLong))
    }

    /// The error for the formula `text`, with the characters marked in it. The caller adds the line.
    pub fn error(&self, text: &str) -> ReadError {
        let kind = if self.is_over_limit() { ReadErrorKind::OverLimit } else { ReadErrorKind::BadNumber };
        ReadError::new(self.explain(text))
            .with_kind(kind)
            .with_mark(text, self.at.clone())
            .with_undeclared(self.undeclared().to_vec())
    }

    pub fn undeclared(&self) -> &[String] {
        if let Problem::UnknownNames(names) = &self.problem { names } else { &[] }
    }

    fn explain(&self, text: &str) -> String {
        let marked: String = text.chars().take(self.at.end).skip(self.at.start).collect();
        let (formula, found, place) = (excerpt(text), excerpt(&marked), self.at.start + 1);
        match &self.problem {
            Problem::Expected(_) if text.trim().is_empty() => "a formula is missing. Write one, such as 2x - 1.".into(),
            Problem::Expected(what) if marked.is_empty() => format!("{formula} stops too soon. Expected {what} next."),
            Problem::Expected(what) => format!("{formula} has {found} at character {place}. Expected {what} there."),
            Problem::UnknownNames(names) => {
                let (name, lines) = (excerpt(&names[0]), lines_to_add(names));
                let fault = match name == formula {
                    true => format!("{name} is not a number or a declared name."),
                    false => format!("{name} in {formula} is not a number or a declared name."),
                };
                match names.len() {
                    1 => format!("{fault} To make it a parameter, add the line {lines}."),
                    _ => format!("{fault} To make the letters parameters, add the lines {lines}."),
                }
            }
            Problem::OtherFunction => format!(
                "{formula} uses {found}, which is beyond exact formulas. They have + - * /, whole powers, min, max, abs \
                 and if … then … else …"
            ),
            Problem::Number(fault) => fault.explain(&marked),
            Problem::TooLong => {
                format!(
                    "{formula} is over the limit of {} characters in a formula. Shorten it.",
                    grouped(MOST_CHARACTERS)
                )
            }
            Problem::TooDeep => {
                format!(
                    "{formula} is over the limit of {MOST_DEPTH} brackets, powers or ifs inside one another. Simplify it."
                )
            }
        }
    }
}

/// The lines that would declare the names, as far as they fit in a message.
pub fn lines_to_add(names: &[String]) -> String {
    let lines: Vec<_> = names.iter().take(8).map(|name| format!("“parameter: {name} = 1”")).collect();
    let fits = |&count: &usize| lines[..count].concat().chars().count() <= 120;
    let shown = (1..=lines.len()).rfind(fits).unwrap_or(0);
    lines[..shown].join(", ") + if shown < names.len() { ", …" } else { "" }
}

impl Undefined {
    /// The error for the formula `text`. `values` are those of its variables, such as `c = 2`, if it has any.
    pub fn error(self, text: &str, values: &str) -> ReadError {
        let (formula, limit) = (excerpt(text), grouped(MOST_DIGITS));
        let at = if values.is_empty() { String::new() } else { format!(" at {values}") };
        let message = match self {
            Self::DivisionByZero => format!("{formula} is a division by zero{at}. Change the formula or the values."),
            Self::FractionalExponent => {
                format!("{formula} has an exponent that is not whole{at}. Only whole powers are exact.")
            }
            Self::TooLong => {
                format!("{formula} is over the limit of {limit} digits{at}. Use smaller numbers or powers.")
            }
        };
        let kind = if self == Self::TooLong { ReadErrorKind::OverLimit } else { ReadErrorKind::BadNumber };
        ReadError::new(message).with_kind(kind)
    }
}
