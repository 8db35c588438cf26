//! Cells that hold formulas: cutting one into its payoffs, and telling it from a label.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_exact::Formula;
use maximin_exact::formula::MOST_CHARACTERS;
use maximin_exact::formula::names::is_name;

use super::grid::{Cell, Grid, Row};
use crate::text::{Pieces, Separator, looks_numeric, pieces};

/// The payoffs of a cell. A comma inside further brackets, as in `min(a, b)`, parts none.
pub struct Tuple<'a> {
    pub parts: Pieces<'a>,
    pub is_bracketed: bool,
    /// As in `(1,5; 2)`.
    pub has_semicolons: bool,
}

impl<'a> Tuple<'a> {
    pub fn of(cell: &'a str) -> Self {
        let typeset = cell.strip_prefix('$').and_then(|rest| rest.strip_suffix('$'));
        let cell = typeset.filter(|inner| !inner.contains('$')).unwrap_or(cell);
        let inner = inside_brackets(cell).filter(|inner| !closes_early(inner));
        let has_semicolons =
            inner.is_some_and(|inner| inner.contains(';') && pieces(inner, Separator::SEMICOLON).nth(1).is_some());
        let separator = if has_semicolons { Separator::SEMICOLON } else { Separator::COMMA };
        Self { parts: pieces(inner.unwrap_or(cell), separator), is_bracketed: inner.is_some(), has_semicolons }
    }

    pub fn has_several(cell: &str) -> bool {
        Tuple::of(cell).parts.nth(1).is_some()
    }
}

pub fn inside_brackets(cell: &str) -> Option<&str> {
    [('(', ')'), ('[', ']')].into_iter().find_map(|(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
}

/// The brackets at the ends of `(a), (b)` are no pair.
fn closes_early(inner: &str) -> bool {
    let step = |depth: usize, byte| match byte {
        b'(' | b'[' => Some(depth + 1),
        b')' | b']' => depth.checked_sub(1),
        _ => Some(depth),
    };
    inner.bytes().try_fold(0, step).is_none()
}

/// Whether a cell with letters is meant as payoffs, valid or not: all of its words are declared.
pub fn is_formula(cell: &str, names: &[String]) -> bool {
    !names.is_empty() && !looks_numeric(cell) && Formula::is_spelled_with(cell, names)
}

/// Whether each payoff of the cell reads as a formula, in a game that has parameters.
pub fn is_valid(cell: &str, names: &[String]) -> bool {
    !names.is_empty() && Tuple::of(cell).parts.all(|part| Formula::read(part, names).is_ok())
}

/// The formula with which an item of a script's list starts. It may have spaces only in a list with commas.
pub fn leading_formula<'a>(text: &'a str, is_after_comma: bool, names: &[String]) -> Option<&'a str> {
    let until = |marks: &str| {
        let mut depth = 0;
        let (end, mark) = text.char_indices().take(MOST_CHARACTERS + 1).find(|&(_, c)| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth < 0 || (depth == 0 && marks.contains(c))
        })?;
        Some((text[..end].trim_end(), mark))
    };
    if names.is_empty() || text.starts_with(['[', '{']) {
        return None;
    }
    let (item, _) =
        until(",;\n\r").filter(|&(_, mark)| is_after_comma || mark == ',').or_else(|| until(",;\n\r\t "))?;
    (is_formula(item, names) && Formula::read(item, names).is_ok()).then_some(item)
}

pub fn mark_formulas(grid: &mut Grid, names: &[String]) {
    for cell in grid.cells.iter_mut().filter(|_| !names.is_empty()) {
        cell.is_formula = is_formula(&cell.text, names);
    }
}

/// Takes formulas in the first row and column for labels after all, where the table shows that it has labels there.
pub fn unmark_labels(grid: &mut Grid) {
    let [top, below @ ..] = &grid.rows[..] else { return };
    let ([corner, rest @ ..], false) = (grid.cells_of(top), below.is_empty()) else { return };
    let first = |row: &Row| &grid.cells_of(row)[0];
    let is_label = |cell: &Cell| cell.is_word() || is_name(&cell.text);
    let has_side = below.iter().all(|row| is_label(first(row)));
    // A header without a corner is one cell short.
    let is_short = has_side && is_label(corner) && below.iter().all(|row| row.cells.len() == top.cells.len() + 1);
    let is_pair = |cell: &Cell| Tuple::has_several(&cell.text);
    let has_pairs = below.iter().all(|row| row.cells.len() > 1 && grid.cells_of(row)[1..].iter().all(is_pair));
    let has_named_corner = corner.is_word()
        && (rest.iter().any(Cell::is_word) || (has_side && below.iter().all(|row| first(row).is_formula)) || has_pairs);
    let is_header = rest.iter().all(is_label) && (is_short || has_named_corner || rest.iter().any(Cell::is_word));
    if !is_header {
        return;
    }
    // Under `Left Right`, a first column of formulas is payoffs. Beside pairs, it cannot be.
    let may_be_payoffs = below.iter().all(|row| first(row).is_formula) && rest.iter().all(Cell::is_word) && !has_pairs;
    let has_side = is_short || (has_named_corner && has_side && !may_be_payoffs);
    let side = below.iter().map(|row| row.cells.start).filter(|_| has_side);
    for at in top.cells.clone().chain(side).collect_vec() {
        grid.cells[at].is_formula = false;
    }
}

/// Advice for a table split by spaces in which a formula seems to have fallen apart.
pub fn advice_on_spaces(cells: &[Cow<str>]) -> Option<String> {
    let is_fragment = |cell: &str| cell.ends_with(['+', '-', '−', '*', '/', '^']) || ["if", "then"].contains(&cell);
    cells
        .iter()
        .any(|cell| is_fragment(cell))
        .then(|| "In a table split by spaces, a formula with spaces needs brackets, as in (1 - c).".into())
}
