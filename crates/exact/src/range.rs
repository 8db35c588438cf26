//! Intervals of the real line with rational ends.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Rational;

/// An interval. Where it has no end, it goes on for ever; the default is the whole line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub lower: Option<End>,
    pub upper: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub value: Rational,
    /// The end belongs to the interval.
    pub is_closed: bool,
}

impl End {
    pub fn closed(value: Rational) -> Self {
        Self { value, is_closed: true }
    }

    pub fn open(value: Rational) -> Self {
        Self { value, is_closed: false }
    }
}

impl Range {
    pub const ALL: Self = Self { lower: None, upper: None };

    pub fn closed(lower: Rational, upper: Rational) -> Self {
        Self { lower: Some(End::closed(lower)), upper: Some(End::closed(upper)) }
    }

    pub fn contains(&self, value: &Rational) -> bool {
        let is_at = |end: &End| end.is_closed && end.value == *value;
        self.lower.as_ref().is_none_or(|end| end.value < *value || is_at(end))
            && self.upper.as_ref().is_none_or(|end| *value < end.value || is_at(end))
    }

    pub fn is_empty(&self) -> bool {
        let (Some(lower), Some(upper)) = (&self.lower, &self.upper) else { return false };
        lower.value >= upper.value && !self.contains(&lower.value)
    }
}

/// As it is typed: `[0, inf)`.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.lower {
            Some(end) => write!(f, "{}{}, ", if end.is_closed { '[' } else { '(' }, end.value)?,
            None => f.write_str("(-inf, ")?,
        }
        match &self.upper {
            Some(end) => write!(f, "{}{}", end.value, if end.is_closed { ']' } else { ')' }),
            None => f.write_str("inf)"),
        }
    }
}
