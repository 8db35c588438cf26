//! Guessing which letters of a faulty table are parameters that lack their lines, so that the error can name them.

use itertools::Itertools;
use maximin_exact::formula::names::{is_name, letters_in};

use super::formula_cell::is_formula;
use super::layout::Layout;
use crate::text::{content_lines, is_heading};

/// The sets of names to try: every letter of the text, and then those outside its first row and column.
pub fn guesses(text: &str) -> Vec<Vec<String>> {
    let rows = content_lines(text).filter(|line| !is_heading(line.text)).map(|line| line.text).collect_vec();
    let inner = rows.iter().skip(1).map(|row| {
        let row = row.trim_start_matches([' ', '|']);
        &row[row.find([' ', '\t', '|', '&', ',']).unwrap_or(0)..]
    });
    let letters = |rows: &mut dyn Iterator<Item = &str>| rows.flat_map(letters_in).unique().take(100).collect_vec();
    let guesses = [letters(&mut rows.iter().copied()), letters(&mut inner.into_iter())];
    guesses.into_iter().filter(|names| !names.is_empty()).dedup().collect()
}

/// Whether a cell is made of numbers and single letters, and is more than one letter.
pub fn is_compound(cell: &str) -> bool {
    !is_name(cell) && is_in_letters(cell)
}

pub fn is_in_letters(cell: &str) -> bool {
    is_formula(cell, &letters_in(cell))
}

/// Whether the layout has used all the letters sensibly: none is left out, and no label looks like a payoff.
pub fn is_plausible(layout: &Layout) -> bool {
    let left_out = layout.corner.iter().chain(&layout.prose).map(|(_, text)| text.as_str());
    layout.fault.is_none()
        && layout.draft.cells.len() > 1
        && !left_out.chain([layout.draft.about.title.as_str()]).any(is_in_letters)
        && !layout.draft.strategies.iter().flatten().any(|label| is_compound(label))
}
