//! The size of a grid's boxes, and which rows or columns of a large grid are worth building.

use std::ops::Range;

use maximin_document::scene::{TEXT_SIZE, text_width};
use maximin_notation::Draft;
use web_sys::HtmlElement;

use super::place::Place;
use crate::browser::pixels;

/// The style sheet takes the height of a row from here.
const ROW_HEIGHT: f64 = 42.0;
/// Formulas have their values under them.
const FORMULA_ROW_HEIGHT: f64 = 52.0;
/// The width of the player's name, the borders and the button beside the cells.
const SURROUND: f64 = 57.0;
/// Labels shrink to this share of their width before the grid starts to scroll.
const SMALLEST: f64 = 0.68;
/// Widths are judged from this many cells.
const SAMPLE: usize = 2000;
/// A grid this small along an axis is built whole.
const BUILT_WHOLE: usize = 16;
/// Built beyond each edge, so that the keyboard always has a neighbour to move to.
const MARGIN: usize = 3;
/// A longer label takes two lines.
const WIDEST_LABEL: f64 = 170.0;
const WIDEST_CELL: f64 = 260.0;
/// The sizes of type in the cells, as the style sheet has them.
const TYPE_SIZE: f64 = 16.0;
const TIGHT_TYPE_SIZE: f64 = 14.0;
/// Formulas are long, so their type shrinks with the cell, down to this.
const LEAST_FORMULA_TYPE_SIZE: f64 = 11.0;

/// The width of a cell that shows all of its payoffs, and the circle round them.
fn room_for(payoffs: f64, type_size: f64) -> f64 {
    (payoffs * type_size / TEXT_SIZE + 18.0).min(WIDEST_CELL).ceil()
}

/// The widths of a box that has one of these labels: when there is room, and at the least, with the label on two lines.
fn label_widths(labels: &[String]) -> [f64; 2] {
    let roomy = |label: f64| (label * 1.12 + 22.0).clamp(54.0, WIDEST_LABEL).round();
    let on_two_lines = |label: &str| label.split(' ').map(text_width).fold(0.6 * text_width(label), f64::max);
    let widest = |width: &dyn Fn(&str) -> f64| labels.iter().take(SAMPLE).map(|label| width(label)).fold(0.0, f64::max);
    [roomy(widest(&text_width)), SMALLEST * roomy(widest(&on_two_lines))]
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Widths {
    /// Each of these has the width when there is room, and the least width.
    heading: [f64; 2],
    cell: [f64; 2],
    /// A narrower cell needs small type for its payoffs.
    payoffs: f64,
    has_formulas: bool,
}

impl Widths {
    pub fn of(draft: &Draft, has_formulas: bool) -> Self {
        let [rows, [column, least_column]] = [0, 1].map(|player| label_widths(&draft.strategies[player]));
        // The page puts a space after each comma of a tuple.
        let spaced = |cell: &str| text_width(&cell.replace(", ", ",").replace(',', ", "));
        let widest = draft.cells.iter().take(SAMPLE).map(|cell| spaced(cell)).fold(0.0, f64::max);
        let parts = if has_formulas && draft.is_matrix() { 1 } else { draft.players.len() };
        // The values change with a slider, and the cells must not.
        let widest = if has_formulas { widest.max(text_width("−0.00, ") * parts as f64) } else { widest };
        let least_type = if has_formulas { LEAST_FORMULA_TYPE_SIZE } else { TIGHT_TYPE_SIZE };
        let [payoffs, tight] = [TYPE_SIZE, least_type].map(|size| room_for(widest, size));
        Self {
            heading: rows.map(|width| width + 8.0),
            cell: [column.max(payoffs), least_column.max(tight)],
            payoffs,
            has_formulas,
        }
    }

    /// The width below which a grid of so many columns scrolls.
    pub fn least(self, columns: usize) -> f64 {
        SURROUND + self.heading[1] + self.cell[1] * columns as f64
    }
}

#[derive(PartialEq)]
pub struct Geometry {
    is_tight: bool,
    /// The lengths that the style sheet needs, as custom properties. A change restyles every box, so none depends on the scrolling.
    lengths: [(&'static str, f64); 6],
    /// The rows and columns that are built.
    pub window: [Range<usize>; 2],
}

impl Geometry {
    pub fn new(
        [rows, columns, _]: [usize; 3],
        Widths { heading, cell, payoffs, has_formulas }: Widths,
        room: f64,
        (width, height): (f64, f64),
        (left, top): (f64, f64),
    ) -> Self {
        let (room, row) = (room - SURROUND, if has_formulas { FORMULA_ROW_HEIGHT } else { ROW_HEIGHT });
        let across = |at: usize| heading[at] + cell[at] * columns as f64;
        // From 0 at the least widths to 1 at the roomy ones.
        let fit =
            if room > 0.0 { ((room - across(1)) / (across(0) - across(1)).max(1.0)).clamp(0.0, 1.0) } else { 1.0 };
        let [heading, cell] = [heading, cell].map(|[roomy, least]| (least + fit * (roomy - least)).floor());
        let lengths = [
            ("--row-height", row),
            ("--heading-width", heading),
            ("--cell-width", cell),
            ("--rows-height", rows as f64 * row),
            ("--row-width", heading + columns as f64 * cell),
            (
                "--formula-type",
                (TYPE_SIZE * (cell - 12.0) / (payoffs - 12.0)).clamp(LEAST_FORMULA_TYPE_SIZE, TYPE_SIZE),
            ),
        ];
        let window = [visible(rows, row, top, height), visible(columns, cell, left, width)];
        Self { is_tight: fit < 0.8 || cell + 4.0 < payoffs, lengths, window }
    }

    /// Scrolls far enough for the cell at `place` to be built.
    pub fn scroll_to(&self, cells: &HtmlElement, Place { row, column, .. }: Place) {
        let [(_, height), _, (_, width), ..] = self.lengths;
        cells.scroll_to_with_x_and_y((column - 1) as f64 * width, (row - 1) as f64 * height);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_of_a_large_grid_is_built() {
        assert_eq!(visible(10, 40.0, 0.0, 100.0), 0..10);
        assert_eq!(visible(500, 40.0, 4000.0, 400.0), 97..113);
        assert_eq!(visible(20, 40.0, 4000.0, 400.0), 19..20);
    }
}
