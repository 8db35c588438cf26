//! The cells of a table as text, before its labels are told from its payoffs.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

use crate::text::{Line, Separator, is_word};

#[derive(Default)]
pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    /// Quoted in a `|` table, so it counts even when it is empty.
    pub literal: bool,
    /// Its letters are parameters, so it is no label.
    pub is_formula: bool,
}

impl<'a> Cell<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), literal: false, is_formula: false }
    }

    /// Whether it can be taken for a label without further evidence.
    pub fn is_word(&self) -> bool {
        !self.is_formula && is_word(&self.text)
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.literal
    }
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// Where its cells are in the grid, without the blank ones at its end.
    pub cells: Range<usize>,
    /// How many blank cells were at its end.
    pub padding: usize,
    /// Whether an empty line stands above it.
    pub after_gap: bool,
}

/// The rows that hold anything.
pub struct Grid<'a> {
    pub separator: Separator,
    pub rows: Vec<Row<'a>>,
    pub cells: Vec<Cell<'a>>,
    /// Names written beside the table, or empty.
    pub players: [String; 2],
    /// Whether a line is drawn across the table.
    pub has_rule: bool,
}

impl<'a> Grid<'a> {
    pub fn new(separator: Separator) -> Self {
        Self { separator, rows: vec![], cells: vec![], players: Default::default(), has_rule: false }
    }

    pub fn cells_of(&self, row: &Row) -> &[Cell<'a>] {
        &self.cells[row.cells.clone()]
    }

    /// Adds a row, unless all of its cells are blank. Returns whether it was added.
    pub fn push(&mut self, line: Line<'a>, after_gap: bool, cells: impl IntoIterator<Item = Cell<'a>>) -> bool {
        let (start, mut padding) = (self.cells.len(), 0_usize);
        for cell in cells {
            if cell.is_blank() {
                padding += 1;
            } else {
                self.cells.extend((0..std::mem::take(&mut padding)).map(|_| Cell::default()));
                self.cells.push(cell);
            }
        }
        // A closing bar leaves no cell after it.
        let padding = padding.saturating_sub(usize::from(self.separator == Separator::BAR));
        let cells = start..self.cells.len();
        let has_cells = !cells.is_empty();
        self.rows.extend(has_cells.then_some(Row { line, cells, padding, after_gap }));
        has_cells
    }

    /// Moves a cell's text out, which is how a cell is used.
    pub fn take(&mut self, at: usize) -> Cow<'a, str> {
        std::mem::take(&mut self.cells[at]).text
    }

    /// Empties cells that have served their purpose.
    pub fn clear(&mut self, cells: Range<usize>) {
        self.cells[cells].fill_with(Cell::default);
    }

    /// What is left in the row's cells.
    pub fn text_of(&self, row: &Row) -> String {
        let between = if self.separator == Separator::COMMA { ", " } else { " " };
        self.cells_of(row).iter().map(|cell| &cell.text).filter(|text| !text.is_empty()).join(between)
    }

    /// How many blank cells the row starts with.
    pub fn blanks(&self, row: &Row) -> usize {
        self.cells_of(row).iter().take_while(|cell| cell.is_blank()).count()
    }
}
