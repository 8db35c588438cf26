//! Stage 3: the one interpreter of a grid. It moves out each cell that it uses, and names those that are left.

use std::borrow::Cow;

use maximin_exact::ReadError;
use maximin_games::limits;
use maximin_games::table::{default_label, default_player};

use super::commas::shows_pair;
use super::draft::Draft;
use super::grid::{Cell, Grid, Row};
use super::layout::{Alternative, Layout};
use super::prose::all_words;
use super::{doubts, formula_cell, margins, markup, names, prose};
use crate::text::{Heading, Separator, bail, counted, error, excerpt, left_out, payoff, too_many_payoffs};

/// Which cells are labels.
struct LabelPlaces<'a> {
    /// The row of column labels, without its corner.
    header: Option<Row<'a>>,
    row_labels: bool,
    corner: Option<usize>,
}

pub fn lay_out(
    mut heading: Heading,
    mut grid: Grid<'_>,
    alternative: Option<Alternative>,
) -> Result<Layout<'_>, ReadError> {
    let parameters = heading.parameters.names();
    formula_cell::mark_formulas(&mut grid, &parameters);
    check_for_numbers(&grid)?;
    let all_rows = grid.rows.clone();
    let may_be_ours = may_be_ours(&grid);
    let mut notes = Vec::from_iter(prose::set_aside(&mut grid, &mut heading.about.title));
    drop_blank_columns(&mut grid);
    names::take_players(&mut grid);
    drop_blank_columns(&mut grid);
    let has_cell_per_player = !may_be_ours && names::join_headers(&mut grid);
    if !parameters.is_empty() {
        formula_cell::unmark_labels(&mut grid);
    }
    let mut label_notes = Vec::new();
    let mut places = find_labels(&mut grid, &mut label_notes, alternative == Some(Alternative::NumericLabels))?;
    notes.extend(markup::unmark_payoffs(&mut grid, places.row_labels.into(), &parameters));
    let mut alternatives = Vec::new();
    if let Some(note) = doubts::unread_labels_note(&grid, places.header.is_some(), places.row_labels) {
        label_notes.push(note);
        alternatives.push(Alternative::NumericLabels);
    }
    let margins = match alternative {
        Some(Alternative::MarginsAsStrategies) => None,
        _ => margins::take_extremes(&mut grid, places.header.as_mut(), places.row_labels.into(), heading.losses)?,
    };
    let (margins_left_out, margin_labels) = margins.unzip();
    if let Some(labels) = margin_labels {
        notes.push(format!("The numbers labelled {labels} only sum up the payoffs, so they were left out."));
        alternatives.push(Alternative::MarginsAsStrategies);
    }
    let label_columns = usize::from(places.row_labels);
    let column_labels = places.header.as_ref().map_or(0, |row| row.cells.len());
    let columns = grid.rows.iter().map(|row| row.cells.len() - label_columns).fold(column_labels.max(1), usize::max);
    let uneven = doubts::uneven_row(&grid, label_columns, column_labels);
    // Padding a few long rows among many short ones would take far more memory than the text.
    let size = grid.rows.len().saturating_mul(columns);
    if size > limits::PAYOFFS || size > 4 * grid.cells.len() + 1_000_000 {
        return Err(uneven.unwrap_or_else(too_many_payoffs));
    }
    notes.extend(doubts::size_note(&grid).into_iter().chain(doubts::split_number_note(&grid)));
    if places.row_labels && places.header.is_none() {
        label_notes.extend(doubts::lone_row_note(&grid).or_else(|| doubts::swallowed_payoff_note(&grid)));
    }
    label_notes.extend(
        (!may_be_ours && (places.row_labels || places.header.is_some())).then(|| doubts::date_note(&grid)).flatten(),
    );
    let second_table = doubts::second_table(&grid);
    alternatives.extend(second_table.iter().flat_map(|_| [Alternative::TwoMatrices, Alternative::OneTable]));
    let fault = uneven.or(second_table).or_else(|| doubts::split_label(&grid).filter(|_| places.row_labels));
    let mut strategies = take_labels(&mut grid, &places, columns, &mut label_notes);
    label_notes.extend(doubts::margin_note(&strategies));
    places.corner.into_iter().for_each(|at| names::take_corner(&mut grid, at));
    let corner =
        places.corner.zip(places.header.as_ref()).map(|(at, header)| (header.line.number, grid.take(at).into_owned()));
    let corner = corner.filter(|(_, text)| text.contains(char::is_alphanumeric));
    let players = players(heading.players, &grid, &mut notes);
    if let ([name], 2..) = (&players[..], columns) {
        let (name, advice) = (excerpt(name), "Write them as “players: Alice, Bob”.");
        bail!("“players:” gives 1 name, {name}, but a table of {columns} columns has 2 players. {advice}");
    }
    let heading_of_column = strategies.split_off(players.len().min(2)).pop().filter(|_| places.header.is_some());
    notes.extend(
        heading_of_column
            .filter(|labels| labels[0] != "Payoff")
            .map(|labels| format!("{label} was left out.", label = excerpt(&labels[0]))),
    );
    let cells = take_payoffs(&mut grid, label_columns, columns);
    let unused = all_rows.iter().map(|row| (row.line.number, grid.text_of(row)));
    let prose: Vec<_> = unused.filter(|(_, text)| !text.is_empty()).collect();
    notes.extend(left_out(prose.iter().map(|(line, text)| (*line, text))));
    let (separator, lines) = (grid.separator, grid.rows.iter().map(|row| row.line.number).collect());
    let Heading { about, losses, symmetric, .. } = heading;
    let mut draft = Draft { about, parameters: vec![], players, strategies, cells, losses, symmetric };
    draft.share_labels();
    Ok(Layout {
        draft,
        parameters: Default::default(),
        separator,
        lines,
        fault,
        notes,
        label_notes,
        alternatives,
        margins_left_out,
        prose,
        corner,
        may_be_ours,
        has_cell_per_player,
    })
}

/// Whether the table looks as the editor writes one: bare numbers, or bars with an empty corner and every label.
fn may_be_ours(grid: &Grid) -> bool {
    let top = grid.cells_of(&grid.rows[0]);
    match grid.separator {
        Separator::Spaces => !top[0].is_word(),
        Separator::BAR => {
            let has_labels =
                !top[1..].iter().any(Cell::is_blank) && grid.rows[1..].iter().all(|row| grid.blanks(row) == 0);
            !grid.has_rule && top[0].is_blank() && has_labels
        }
        _ => false,
    }
}

/// The names in the heading, or else those beside the table.
fn players(declared: Option<Vec<String>>, grid: &Grid, notes: &mut Vec<String>) -> Vec<String> {
    let name = |at: usize| if grid.players[at].is_empty() { default_player(at, 2) } else { grid.players[at].clone() };
    let players = declared.unwrap_or_else(|| vec![name(0), name(1)]);
    let unused = grid.players.iter().filter(|name| !name.is_empty() && !players.contains(name));
    notes.extend(
        unused.map(|name| format!("{name} was left out, as “players:” gives the names.", name = excerpt(name))),
    );
    players
}

const ADVICE: &str = "Write a row of numbers on each line, such as “3 1” and “2 0”.";

pub fn empty_table() -> ReadError {
    error!("The table of payoffs is empty. {ADVICE}")
}

fn check_for_numbers(grid: &Grid) -> Result<(), ReadError> {
    let first = grid.rows.first().ok_or_else(empty_table)?;
    let is_table = grid.rows.len() > 1 && (grid.separator != Separator::Spaces);
    if is_table || grid.cells.iter().any(|cell| !cell.is_word()) {
        return Ok(());
    }
    bail!(quoting first.line => "{text} holds no payoffs. {ADVICE}")
}

/// A block copied from the middle of a sheet may have empty columns on its left.
fn drop_blank_columns(grid: &mut Grid) {
    let count = grid.rows.iter().map(|row| grid.blanks(row)).min().unwrap_or(0);
    grid.rows.iter_mut().for_each(|row| row.cells.start += count);
}

/// Takes the header, if there is one, out of the grid's rows.
fn find_labels<'a>(
    grid: &mut Grid<'a>,
    notes: &mut Vec<String>,
    has_labels: bool,
) -> Result<LabelPlaces<'a>, ReadError> {
    let top = grid.cells_of(&grid.rows[0]);
    let has_corner = has_labels
        || top[0].is_blank()
        || has_named_corner(grid)
        || (top[0].text.contains('\\') && !top[0].is_formula && !top[0].text.starts_with(['\\', '-', '$']));
    let is_unfinished_row = top.len() == 1 && grid.rows[0].padding > 0 && starts_with_words(grid);
    if grid.rows.len() == 1 || is_unfinished_row || !(has_corner || all_words(top)) {
        let row_labels = starts_with_words(grid) && grid.rows.iter().any(|row| row.cells.len() > 1);
        return Ok(LabelPlaces { header: None, row_labels, corner: None });
    }
    let mut header = grid.rows.remove(0);
    let column_labels = header.cells.len();
    let width = grid.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_short = !has_corner && column_labels + 1 == width && (header.padding == 0 || starts_with_words(grid));
    if is_short && header.padding > 0 {
        let line = header.line.number;
        notes.push(format!("Line {line} ends in an empty cell, so its labels were moved one column to the right."));
    }
    let row_labels = has_corner || (width > 1 && starts_with_words(grid)) || (is_short && starts_with_count(grid));
    let fits = (column_labels..=column_labels + header.padding).contains(&width) || (row_labels && is_short);
    if !has_corner && !fits {
        let (labels, payoffs) = (counted(column_labels, "label"), counted(width - usize::from(row_labels), "payoff"));
        let advice = "Give each column one label, or start the line with “title:”.";
        bail!(quoting header.line => "{text} has {labels}, but the rows have {payoffs}. {advice}");
    }
    // Our own tables have bars and an empty corner, which leave nothing to guess.
    let is_certain = grid.separator == Separator::BAR && grid.cells_of(&header)[0].is_blank();
    let corner = (row_labels && !is_short).then_some(header.cells.start);
    header.cells.start += usize::from(corner.is_some());
    notes.extend(doubts::label_note(grid, &header, row_labels).filter(|_| !is_certain));
    Ok(LabelPlaces { header: Some(header), row_labels, corner })
}

/// Whether a word in the corner stands beside numbers that can be nothing but labels: they stand above tuples, or the
/// other rows have no words for labels.
fn has_named_corner(grid: &Grid) -> bool {
    let (top, below) = (grid.cells_of(&grid.rows[0]), &grid.rows[1..]);
    let is_number = |cell: &Cell| payoff(&cell.text.replace(',', "."), None).is_ok() && !shows_pair(&cell.text);
    let has_tuples = |row: &Row| grid.cells_of(row)[1..].iter().all(|cell| shows_pair(&cell.text));
    let has_numbers_beside = || below.len() > 1 && below.iter().all(|row| is_number(&grid.cells_of(row)[0]));
    top.len() > 2
        && top[0].is_word()
        && top[1..].iter().all(is_number)
        && below.iter().all(|row| row.cells.len() == top.len())
        && (below.iter().all(has_tuples) || has_numbers_beside())
}

fn starts_with_words(grid: &Grid) -> bool {
    grid.rows.iter().all(|row| grid.cells_of(row)[0].is_word())
}

/// Whether the rows are numbered from 0 or from 1, as data frames print them.
fn starts_with_count(grid: &Grid) -> bool {
    let numbers = || grid.rows.iter().map(|row| grid.cells_of(row)[0].text.parse().ok());
    [0, 1].into_iter().any(|first| numbers().eq((first..first + grid.rows.len()).map(Some)))
}

/// Each player's labels, with a note wherever one had to be made up beside real ones.
fn take_labels(grid: &mut Grid, places: &LabelPlaces, columns: usize, notes: &mut Vec<String>) -> Vec<Vec<String>> {
    let side = grid.rows.iter().map(|row| places.row_labels.then_some(row.cells.start)).collect();
    let top = (0..columns).map(|at| places.header.as_ref()?.cells.clone().nth(at)).collect();
    let labels = |(player, cells): (usize, Vec<Option<usize>>)| {
        let cells: Vec<_> = cells.into_iter().map(|at| at.filter(|&at| !grid.cells[at].is_blank())).collect();
        if let Some(at) = cells.iter().position(Option::is_none).filter(|_| cells.iter().any(Option::is_some)) {
            let (kind, number, label) = (["Row", "Column"][player], at + 1, default_label(player, at));
            notes.push(format!("{kind} {number} has no label, so it was named {label}."));
        }
        let label = |(at, cell): (usize, Option<usize>)| {
            cell.map_or_else(|| default_label(player, at), |cell| grid.take(cell).into())
        };
        cells.into_iter().enumerate().map(label).collect()
    };
    [side, top].into_iter().enumerate().map(labels).collect()
}

fn take_payoffs<'a>(grid: &mut Grid<'a>, label_columns: usize, columns: usize) -> Vec<Cow<'a, str>> {
    let mut cells = Vec::with_capacity(grid.rows.len() * columns);
    for (at, row) in grid.rows.iter().enumerate() {
        let payoffs = &mut grid.cells[row.cells.clone()][label_columns..];
        cells.extend(payoffs.iter_mut().map(|cell| std::mem::take(&mut cell.text)));
        cells.resize((at + 1) * columns, Cow::Borrowed(""));
    }
    cells
}
