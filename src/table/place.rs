//! Where a box is in a stack of grids.

use maximin_core::internal::notation::Draft;

use crate::browser;

/// Rows and columns count from 1, and 0 is the headings.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub layer: usize,
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub fn token(self) -> String {
        format!("{},{},{}", self.layer, self.row, self.column)
    }

    /// Whether this is the first cell, or a heading of it.
    pub fn is_first(self) -> bool {
        self.row <= 1 && self.column <= 1
    }

    /// The player and the strategy, if this is a heading.
    pub fn heading(self) -> Option<(usize, usize)> {
        match (self.row, self.column) {
            (0, column) => Some((1, column - 1)),
            (row, 0) => Some((0, row - 1)),
            _ => None,
        }
    }

    pub fn profile(self, draft: &Draft) -> usize {
        let [_, columns, layers] = draft.shape();
        ((self.row - 1) * columns + self.column - 1) * layers + self.layer
    }

    pub fn of(event: &web_sys::Event) -> Option<Self> {
        Self::from_token(&browser::marked_ancestor(event, "data-place")?.1)
    }

    pub fn from_token(token: &str) -> Option<Self> {
        let mut numbers = token.split(',').map(|number| number.parse().ok());
        Some(Self { layer: numbers.next()??, row: numbers.next()??, column: numbers.next()?? })
    }
}
