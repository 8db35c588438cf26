//! A matrix for each of two players, joined into one table of pairs.

use maximin_exact::ReadError;

use super::grid::{Grid, Row};
use super::labels;
use super::layout::{Alternative, Layout};
use crate::text::{Heading, bail, left_out, payoff, too_many_payoffs};

/// Lays out one table, or two as the payoffs of the row player and of the column player.
pub fn lay_out<'a>(
    heading: Heading,
    grids: Vec<Grid<'a>>,
    alternative: Option<Alternative>,
) -> Result<Layout<'a>, ReadError> {
    let mut grids = grids.into_iter();
    let first = grids.next().ok_or_else(labels::empty_table)?;
    // With a title of its own, the second table reports a line above it as left out.
    let mut own = Heading { parameters: heading.parameters.clone(), ..Heading::default() };
    own.about.title = "Second matrix".into();
    let mut layout = labels::lay_out(heading, first, alternative)?;
    let Some(second) = grids.next() else { return Ok(layout) };
    let other = labels::lay_out(own, second, None)?;
    if let Some(fault) = layout.fault.take().or(other.fault) {
        return Err(fault);
    }
    let ([rows, columns, _], [height, width, _]) = (layout.draft.shape(), other.draft.shape());
    let differs = |player| {
        !other.draft.has_default_labels(player) && other.draft.strategies[player] != layout.draft.strategies[player]
    };
    if [rows, columns] != [height, width] || differs(0) || differs(1) {
        let advice = "Give both players' matrices the same rows and columns, or remove one.";
        bail!(on other.lines[0] =>
            "this {height}×{width} matrix does not match the {rows}×{columns} one before it. {advice}");
    }
    if 2 * rows * columns > maximin_games::limits::PAYOFFS {
        return Err(too_many_payoffs());
    }
    for (at, (cell, second)) in layout.draft.cells.iter_mut().zip(&other.draft.cells).enumerate() {
        if payoff(second, None).is_err() {
            layout.lines[at / columns] = other.lines[at / columns];
        }
        *cell = format!("({cell}, {second})").into();
    }
    layout.alternatives.clear();
    layout.prose.extend(other.prose);
    layout.notes.extend(
        other
            .notes
            .into_iter()
            .chain(left_out(other.corner.filter(|corner| Some(&corner.1) != layout.corner.as_ref().map(|own| &own.1)))),
    );
    layout.label_notes.clear();
    layout
        .notes
        .push("The first matrix was read as the row player's payoffs, and the second as the column player's.".into());
    Ok(layout)
}

/// Cuts a plain table in two if it is an lrsnash file, or if that reading was asked for.
pub fn cut(mut grid: Grid<'_>, alternative: Option<Alternative>) -> Vec<Grid<'_>> {
    let is_lrs = is_lrs(&grid);
    if is_lrs {
        grid.rows.remove(0);
    }
    if alternative == Some(Alternative::OneTable) {
        grid.rows.iter_mut().for_each(|row| row.after_gap = false);
    }
    let has_two = is_lrs || alternative == Some(Alternative::TwoMatrices);
    let Some(gap @ 1..) = grid.rows.iter().rposition(|row| has_two && row.after_gap) else { return vec![grid] };
    let mut rows = grid.rows.split_off(gap);
    let start = rows[0].cells.start;
    rows.iter_mut().for_each(|row| row.cells = row.cells.start - start..row.cells.end - start);
    let second = Grid { rows, cells: grid.cells.split_off(start), ..Grid::new(grid.separator) };
    vec![grid, second]
}

/// The numbers of rows and columns, then two matrices of that size with an empty line between them.
fn is_lrs(grid: &Grid) -> bool {
    let Some((first, below)) = grid.rows.split_first() else { return false };
    let [rows, columns] = grid.cells_of(first) else { return false };
    let (Ok(rows), Ok(columns)) = (rows.text.parse::<usize>(), columns.text.parse::<usize>()) else { return false };
    let fits = |(at, row): (usize, &Row)| row.cells.len() == columns && (at == 0 || row.after_gap == (at == rows));
    rows > 0 && rows.checked_mul(2) == Some(below.len()) && below.iter().enumerate().all(fits)
}
