//! The size of a grid's boxes, and which rows or columns of a large grid are worth building.

use std::ops::Range;

use maximin_core::internal::figure::scene::text_width;
use maximin_core::internal::notation::Draft;
use web_sys::HtmlElement;

use crate::browser::pixels;

/// The style sheet takes the height of a row from here.
const ROW_HEIGHT: f64 = 42.0;
/// The width of the player's name, the borders and the button beside the cells.
const SURROUND: f64 = 57.0;
/// Cells shrink to this share of their width before the grid starts to scroll.
const SMALLEST: f64 = 0.68;
/// Widths are judged from this many cells.
const SAMPLE: usize = 2000;
/// A grid this small along an axis is built whole.
const BUILT_WHOLE: usize = 16;
/// Built beyond each edge, so that the keyboard always has a neighbour to move to.
const MARGIN: usize = 3;
/// A larger grid gains about this many boxes at a time, so that no frame takes long to lay out.
const BOXES_AT_ONCE: usize = 64;

fn width_for<'a>(texts: impl Iterator<Item = &'a str>) -> f64 {
    (texts.take(SAMPLE).map(text_width).fold(0.0, f64::max) * 1.12 + 22.0).clamp(54.0, 170.0).round()
}

/// The widths of the row headings and of the cells, when there is room.
fn natural_widths(draft: &Draft) -> [f64; 2] {
    let [rows, columns] = [0, 1].map(|player| width_for(draft.strategies[player].iter().map(String::as_str)));
    [rows + 8.0, columns.max(width_for(draft.cells.iter().map(AsRef::as_ref)))]
}

pub struct Geometry {
    is_tight: bool,
    /// The lengths that the style sheet needs, as custom properties.
    lengths: [(&'static str, f64); 7],
    /// The rows and columns that are built.
    pub window: [Range<usize>; 2],
    /// More rows are to follow.
    pub is_partial: bool,
}

impl Geometry {
    /// `built` is the rows that the grid has now.
    pub fn new(
        draft: &Draft,
        room: f64,
        (width, height): (f64, f64),
        (left, top): (f64, f64),
        built: &Range<usize>,
    ) -> Self {
        let ([heading, cell], [all_rows, all_columns, _]) = (natural_widths(draft), draft.shape());
        let room = room - SURROUND;
        let fit = if room > 0.0 { (room / (heading + cell * all_columns as f64)).clamp(SMALLEST, 1.0) } else { 1.0 };
        let (heading, cell) = ((heading * fit).floor(), (cell * fit).floor());
        let (wanted, columns) = (visible(all_rows, ROW_HEIGHT, top, height), visible(all_columns, cell, left, width));
        let rows = if all_rows <= BUILT_WHOLE { wanted.clone() } else { next_rows(&wanted, built, columns.len()) };
        let lengths = [
            ("--row-height", ROW_HEIGHT),
            ("--heading-width", heading),
            ("--cell-width", cell),
            ("--above", rows.start as f64 * ROW_HEIGHT),
            ("--below", (all_rows - rows.end) as f64 * ROW_HEIGHT),
            ("--left", columns.start as f64 * cell),
            ("--right", (all_columns - columns.end) as f64 * cell),
        ];
        Self { is_tight: fit < 0.9, lengths, is_partial: rows != wanted, window: [rows, columns] }
    }

    /// Setting a property to the value that it has costs nothing.
    pub fn apply(&self, grid: &HtmlElement) {
        let _ = grid.class_list().toggle_with_force("tight", self.is_tight);
        for (name, length) in self.lengths {
            let _ = grid.style().set_property(name, &pixels(length));
        }
    }
}

/// Of `count` lines, each `size` pixels, those near the `extent` pixels that are visible after scrolling by `offset`.
fn visible(count: usize, size: f64, offset: f64, extent: f64) -> Range<usize> {
    if count <= BUILT_WHOLE {
        return 0..count;
    }
    let end = (((offset + extent) / size) as usize + MARGIN).min(count);
    ((offset / size) as usize).saturating_sub(MARGIN).min(end.saturating_sub(1))..end
}

/// The start of `wanted`, with all of it that is `built` and a few rows more.
fn next_rows(wanted: &Range<usize>, built: &Range<usize>, columns: usize) -> Range<usize> {
    let done = if built.start < wanted.end { built.end.max(wanted.start) } else { wanted.start };
    wanted.start..wanted.end.min(done + MARGIN.max(BOXES_AT_ONCE / (columns + 1)))
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn only_a_window_of_a_large_grid_is_built() {
        assert_eq!(visible(10, 40.0, 0.0, 100.0), 0..10);
        assert_eq!(visible(500, 40.0, 4000.0, 400.0), 97..113);
        assert_eq!(visible(20, 40.0, 4000.0, 400.0), 19..20);
    }

    #[wasm_bindgen_test]
    fn a_window_is_filled_a_few_rows_at_a_time() {
        assert_eq!(next_rows(&(0..15), &(0..2), 15), 0..6);
        assert_eq!(next_rows(&(0..15), &(0..14), 15), 0..15);
        assert_eq!(next_rows(&(90..105), &(0..15), 15), 90..94);
        assert_eq!(next_rows(&(0..15), &(90..105), 15), 0..4);
        assert_eq!(next_rows(&(89..104), &(90..105), 15), 89..104);
    }
}
