//! The boards that are made of squares.

use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, Label, Pen, Rect, point};
use maximin_games::impartial::{Position, Rules};
use maximin_games::positional::{Board, Shape};

use super::layout::Layout;

const SMALLEST_SQUARE: f64 = 18.0;
const TALLEST: f64 = 480.0;

struct Grid {
    top: f64,
    side: f64,
}

impl Grid {
    /// Takes its room in the layout, unless its squares would be too small.
    fn place(layout: &mut Layout, columns: usize, rows: usize, largest: f64) -> Option<Self> {
        let side = ((layout.width - 8.0) / columns as f64).min(TALLEST / rows as f64).min(largest);
        let grid = (side >= SMALLEST_SQUARE).then_some(Self { top: layout.height, side })?;
        layout.height += side * rows as f64;
        Some(grid)
    }

    fn square(&self, column: usize, row: usize) -> Rect {
        let centre = point(4.0 + self.side * (column as f64 + 0.5), self.top + self.side * (row as f64 + 0.5));
        Rect::around(centre, self.side - 2.0, self.side - 2.0)
    }
}

fn cross(layout: &mut Layout, square: &Rect, ink: Ink) {
    let (centre, reach) = (square.centre(), square.width() / 4.0);
    for down in [reach, -reach] {
        layout.scene.line(centre.moved(-reach, -down), centre.moved(reach, down), Pen::new(ink, 3.0));
    }
}

/// Wythoff's game as a queen that moves left, down, or both.
pub fn queen(layout: &mut Layout, position: &Position) -> Option<()> {
    let [across, up] = position.clamped().try_into().ok()?;
    let grid = Grid::place(layout, across.saturating_add(2), up.saturating_add(2), 30.0)?;
    let square = |a: usize, b: usize| grid.square(a + 1, up - b);
    let ticks =
        (0..=across).map(|a| (a, grid.square(a + 1, up + 1))).chain((0..=up).map(|b| (b, grid.square(0, up - b))));
    for (count, bounds) in ticks {
        layout
            .scene
            .label(Label { size: 11.0, ..Label::new(bounds.centre(), count.to_string(), Anchor::Middle, Ink::Muted) });
    }
    for (a, b) in itertools::iproduct!(0..=across, 0..=up) {
        layout.scene.fill(square(a, b).corners(), Ink::Muted, 0.1);
    }
    for to in Rules::Wythoff.options(&[across, up], 0) {
        layout.scene.fill(square(to[0], to[1]).corners(), Ink::Muted, 0.25);
        layout.offer(square(to[0], to[1]), Position::of(to));
    }
    layout.scene.disc(square(across, up).centre(), grid.side * 0.36, Ink::Text);
    Some(())
}

pub fn bar(layout: &mut Layout, position: &Position) -> Option<()> {
    let rows = position.clamped();
    let grid = Grid::place(layout, rows[0], rows.len(), 44.0)?;
    for (row, column) in rows.iter().enumerate().flat_map(|(row, &length)| (0..length).map(move |column| (row, column)))
    {
        let square = grid.square(column, row);
        layout.scene.fill(square.rounded(4.0), Ink::Muted, 0.35);
        let left = rows.iter().enumerate().map(|(at, &length)| if at < row { length } else { length.min(column) });
        match (row, column) {
            (0, 0) => cross(layout, &square, Ink::Text),
            _ => layout.offer(square, Position::of(left.filter(|&length| length > 0))),
        }
    }
    Some(())
}

pub fn crosses(layout: &mut Layout, rules: &Rules, board: &Board, position: &Position) -> Option<()> {
    let (count, marked) = (board.names.len(), position.clamped());
    let columns = if let Shape::Grid { columns, .. } = board.shape { columns } else { count.isqrt().max(count.min(5)) };
    let grid = Grid::place(layout, columns, count.div_ceil(columns), 60.0)?;
    let square = |element: usize| grid.square(element % columns, element / columns);
    let is_full = |set: &&Vec<usize>| set.iter().all(|element| marked.contains(element));
    let full = board.goal.listed().iter().find(is_full);
    for (element, name) in board.names.iter().enumerate() {
        layout.scene.fill(square(element).rounded(4.0), Ink::Muted, 0.12);
        if marked.contains(&element) {
            cross(
                layout,
                &square(element),
                if full.is_some_and(|set| set.contains(&element)) { Ink::Accent } else { Ink::Text },
            );
        } else {
            layout.scene.label(Label::new(
                square(element).centre(),
                clipped(name, grid.side - 6.0),
                Anchor::Middle,
                Ink::Muted,
            ));
        }
    }
    for left in rules.options(&marked, 0) {
        layout.offer(square(left[marked.len()]), Position::of(left));
    }
    Some(())
}
