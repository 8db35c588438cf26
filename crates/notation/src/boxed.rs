//! A box of a form, which shows a slice of the game's text.

use std::ops::Range;

use crate::formula_form::covered;
use crate::text::wrapper::offset;

/// What a box shows, and its bytes in the game's text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Boxed {
    pub text: String,
    pub bytes: Range<usize>,
}

impl Boxed {
    pub fn of(text: &str, slice: &str) -> Self {
        let start = offset(text, slice);
        Self { text: slice.into(), bytes: start..start + slice.len() }
    }

    /// The bytes of the box that a `fault` in the game's text covers, if it does.
    pub fn covered_by(&self, fault: &Range<usize>) -> Option<Range<usize>> {
        covered(&self.text, &self.bytes, fault).filter(|_| self.bytes.end > 0)
    }
}

/// A box that has no place in the text.
impl From<&str> for Boxed {
    fn from(text: &str) -> Self {
        Self { text: text.into(), bytes: 0..0 }
    }
}
