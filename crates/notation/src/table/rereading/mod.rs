//! Other games that the cells of a table may mean. Each is named in a note, and offered in one click.

mod accounts;
mod fractions;
mod margins;
mod offer;
mod outcomes;
mod pairs;

pub use offer::{MOST_CELLS_FOR_OFFERS, Rereading};

use super::layout::Layout;
use crate::text::Comma;

/// Larger tables come from programs, and a second copy of one would be costly.
const MOST_CELLS: usize = 250_000;

pub fn of(layout: &Layout, chosen: Option<Comma>) -> Vec<Rereading> {
    let mut others = Vec::new();
    if layout.draft.symmetric {
        others.extend((layout.draft.cells.len() <= MOST_CELLS).then(|| accounts::negatives(layout)).flatten());
    } else if layout.draft.players.len() == 2 && layout.draft.cells.len() <= MOST_CELLS {
        let rereaders =
            [outcomes::a_line_each, pairs::in_one_cell, pairs::in_two_cells, margins::unnamed, accounts::negatives];
        others.extend(rereaders.into_iter().filter_map(|reread| reread(layout)));
        others.extend(chosen.is_none().then(|| pairs::among_numbers(layout)).flatten());
    }
    others.extend(fractions::rounded(layout));
    others
}
