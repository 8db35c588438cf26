//! Where a box is in a stack of grids.

use maximin_notation::Draft;

use crate::browser;

/// Rows and columns count from 1, and 0 is the headings.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub state: Option<usize>,
    pub layer: usize,
    pub row: usize,
    pub column: usize,
}

impl Place {
    /// The value of the box's `data-place` attribute, and the name of its field.
    pub fn token(self) -> String {
        let state = self.state.map(|state| format!(",{state}")).unwrap_or_default();
        format!("{},{},{}{state}", self.layer, self.row, self.column)
    }

    /// Does nothing unless the box is built.
    pub fn focus(self) {
        browser::focus(&format!("[data-place='{}'] input", self.token()));
    }

    /// The box in which an event happened.
    pub fn of(event: &web_sys::Event) -> Option<Self> {
        let (_, token) = browser::marked_ancestor(event, "data-place")?;
        let mut numbers = token.split(',').map(|number| number.parse().ok());
        Some(Self {
            layer: numbers.next()??,
            row: numbers.next()??,
            column: numbers.next()??,
            state: numbers.next().flatten(),
        })
    }

    /// `None` for a heading, and for a place outside the table.
    pub fn profile(self, draft: &Draft) -> Option<usize> {
        let [rows, columns, layers] = draft.shape();
        let is_cell = (1..=rows).contains(&self.row) && (1..=columns).contains(&self.column) && self.layer < layers;
        is_cell.then(|| ((self.row - 1) * columns + self.column - 1) * layers + self.layer)
    }
}
