//! Signs that a table is not what it seems. Each gives an error or a note in place of a silent misreading.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::table::Table;
use rustc_hash::FxHashSet;

use super::grid::{Grid, Row};
use crate::text::{DATE_ADVICE, Separator, counted, error, excerpt, has_leading_zero, is_date, looks_numeric, payoff};

/// The first row whose length differs from the header's, or else from that of most rows.
pub fn uneven_row(grid: &Grid, label_columns: usize, column_labels: usize) -> Option<ReadError> {
    let length = |row: &Row| row.cells.len() - label_columns;
    let first = length(&grid.rows[0]);
    let mut lengths: Vec<_> = grid.rows.iter().map(length).collect();
    let median = *lengths.select_nth_unstable(grid.rows.len() / 2).1;
    let usual = if grid.rows.len() > 2 { median } else { first };
    let needed = usual.max(column_labels);
    let is_uneven = |row: &&Row| length(row) > needed || length(row) + row.padding < needed;
    // Empty cells at the end of the other rows are faults of those cells.
    let widest = grid.rows.iter().map(length).max()?;
    if grid.rows.iter().all(|row| length(row) + row.padding >= widest.max(column_labels)) {
        return None;
    }
    let (at, row) = grid.rows.iter().enumerate().find(|(_, row)| is_uneven(row))?;
    let (number, payoffs) = (at + 1, counted(length(row), "payoff"));
    let advice = "Give every row the same number of cells.";
    Some(match needed {
        1 => error!(quoting row.line => "row {number}, {text}, has {payoffs}, but 1 is needed. {advice}"),
        _ => error!(quoting row.line => "row {number}, {text}, has {payoffs}, but {needed} are needed. {advice}"),
    })
}

/// Two blocks of rows are more likely a matrix for each player than one tall matrix.
pub fn second_table(grid: &Grid) -> Option<ReadError> {
    let block = grid.rows.chunk_by(|_, row| !row.after_gap).filter(|block| block.len() > 1).nth(1)?;
    let advice = "Remove the empty line if this is one table, or write both payoffs in each cell, as in “(3, 1)”.";
    Some(error!(quoting block[0].line => "a second table seems to start at {text}. {advice}"))
}

/// Between spaces, the labels `Plan 1` and `Plan 2` would otherwise become a column of payoffs.
pub fn split_label(grid: &Grid) -> Option<ReadError> {
    if grid.separator != Separator::Spaces || !grid.cells_of(&grid.rows[0])[0].is_word() {
        return None;
    }
    let mut seen = FxHashSet::default();
    let mut labels = grid.rows.iter().map(|row| (row, &grid.cells_of(row)[0].text));
    let (row, label) = labels.find(|(_, label)| !seen.insert(*label))?;
    let advice = "Put a label of several words in double quotes, or give each row its own label.";
    Some(error!(on row.line.number => "a second row is labelled {label}. {advice}", label = excerpt(label)))
}

/// An answer that names such a strategy does not say which one it means.
pub fn repeated_label_notes(table: &Table) -> impl Iterator<Item = String> {
    table.players.iter().zip(&table.strategies).filter_map(|(player, labels)| {
        let mut seen = FxHashSet::default();
        let label = labels.iter().find(|label| !seen.insert(*label))?;
        let (first, second) = labels.iter().positions(|other| other == label).map(|at| at + 1).next_tuple()?;
        let (player, label) = (excerpt(player), excerpt(label));
        Some(format!(
            "Strategies {first} and {second} of {player} have the same name, {label}. \
             Rename one to tell them apart in the answer."
        ))
    })
}

pub fn margin_note(strategies: &[Vec<String>]) -> Option<String> {
    let is_summary =
        |word: &str| ["min", "max", "minimum", "maximum", "total"].iter().any(|s| word.eq_ignore_ascii_case(s));
    let mut last = strategies.iter().filter_map(|labels| labels.last());
    let label = last.find(|label| label.split(|c: char| !c.is_alphabetic()).any(is_summary))?;
    Some(format!("{label} was read as a strategy. Remove it if it only sums up the others.", label = excerpt(label)))
}

/// Dates such as `2-Jan` are words, so at the edge of a table they pass for labels.
pub fn date_note(grid: &Grid) -> Option<String> {
    let cell = grid.cells.iter().find(|cell| is_date(&cell.text) && cell.is_word())?;
    Some(format!("{date} looks like a date, and was not read as a payoff. {DATE_ADVICE}", date = excerpt(&cell.text)))
}

/// Between commas, `Up: 3, 1` has the label `Up: 3`.
pub fn swallowed_payoff_note(grid: &Grid) -> Option<String> {
    let labels = || grid.rows.iter().map(|row| &grid.cells_of(row)[0].text);
    let ends_in_number = |label: &str| label.rsplit_once([':', '=']).is_some_and(|(_, end)| payoff(end, None).is_ok());
    let label = labels().next().filter(|_| labels().all(|label| ends_in_number(label)))?;
    Some(format!(
        "{label} was read as a label. If its number is a payoff, put a comma before it.",
        label = excerpt(label)
    ))
}

/// `nim 3 4 5` is more likely the name of a game and its sizes than a strategy and its payoffs.
pub fn lone_row_note(grid: &Grid) -> Option<String> {
    let [row] = &grid.rows[..] else { return None };
    let label = excerpt(&grid.cells_of(row)[0].text);
    // The line of an auction gets advice of its own.
    let lower = grid.cells_of(row)[0].text.to_lowercase();
    if ["values:", "valuations:", "probabilities:"].iter().any(|key| lower.starts_with(key)) {
        return Some(format!("{label} was read as the label of a matrix’s only row."));
    }
    Some(format!(
        "{label} was read as the label of a matrix’s only row, not as the name of a game. \
         A game on a board starts with “board:”, as in “board: nim 3 4 5”."
    ))
}

/// `2 2`, set apart above two rows, may give their size.
pub fn size_note(grid: &Grid) -> Option<String> {
    let [first, second, ..] = &grid.rows[..] else { return None };
    let size = grid.cells_of(first).iter().map(|cell| cell.text.parse().ok());
    let (gives_size, line) = (second.after_gap && size.eq([Some(grid.rows.len() - 1), Some(2)]), first.line.number);
    gives_size.then(|| format!("Line {line} was read as payoffs. Remove it if it gives the table's size."))
}

/// Commas split `1,000` into two cells, which its writer may not expect.
pub fn split_number_note(grid: &Grid) -> Option<String> {
    let mut rows = grid.rows.iter().filter(|_| grid.separator == Separator::COMMA);
    let row = rows.find(|row| grid.cells_of(row)[1..].iter().any(|cell| has_leading_zero(&cell.text)))?;
    let line = excerpt(row.line.text);
    Some(format!("The commas in {line} were read as ends of cells. Put a number that has a comma in double quotes."))
}

/// Numbers that were read as payoffs, but run like labels.
pub fn unread_labels_note(grid: &Grid, has_header: bool, row_labels: bool) -> Option<String> {
    if row_labels {
        return first_row_note(grid).filter(|_| !has_header);
    }
    let (top, below) = (grid.cells_of(&grid.rows[0]), &grid.rows[usize::from(!has_header)..]);
    let has_side = top.len() > 2 && is_series(below.iter().map(|row| &*grid.cells_of(row)[0].text));
    let guess = match has_header {
        true => "The numbers in the first column were read as payoffs.",
        false => "The numbers in the first row and column were read as payoffs.",
    };
    (has_side && (has_header || is_series(top[1..].iter().map(|cell| &*cell.text))))
        .then(|| format!("{guess} If they are labels, leave the top left cell empty."))
}

/// Whether integers rise in equal steps. Two alone must be like `0 1`, `1 2` or `10 20`.
fn is_series<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<i64>> = texts.map(|text| text.parse::<i32>().ok().map(i64::from)).collect();
    match numbers.as_deref() {
        Some(&[a, b]) => (a, b) == (0, 1) || (a > 0 && b == 2 * a && (a == 1 || a % 5 == 0)),
        Some(all @ &[a, b, ..]) => a < b && all.windows(2).all(|pair| pair[1] - pair[0] == b - a),
        _ => false,
    }
}

/// In `Price,10,11` above other labelled rows, numbers that run in order may have been meant as labels.
fn first_row_note(grid: &Grid) -> Option<String> {
    let [first, second, _, ..] = &grid.rows[..] else { return None };
    let (corner, top) = grid.cells_of(first).split_first()?;
    // Labels such as `A1` and `A2` belong together.
    let stem = |text: &str| text.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    if top.len() < 2 || stem(&corner.text) == stem(&grid.cells_of(second)[0].text) {
        return None;
    }
    let numbers: Vec<_> = top.iter().map(|cell| payoff(&cell.text, None).ok().map(|n| n.0)).collect::<Option<_>>()?;
    let (line, label) = (first.line.number, excerpt(&corner.text));
    let advice = "If its numbers label the columns, leave its first cell empty, or write it like “Us\\Them”.";
    (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
        .then(|| format!("Line {line} was read as the payoffs of a strategy {label}. {advice}"))
}

/// Labels that may have been meant as payoffs.
pub fn label_note(grid: &Grid, header: &Row, row_labels: bool) -> Option<String> {
    let (top, line) = (grid.cells_of(header), header.line.number);
    if top.iter().any(|cell| looks_numeric(&cell.text)) {
        Some(format!("The numbers on line {line} were read as labels, and so was the first column."))
    } else if row_labels && grid.rows.iter().all(|row| looks_numeric(&grid.cells_of(row)[0].text)) {
        Some("The numbers in the first column were read as labels.".into())
    } else {
        (!row_labels && top.len() == 1)
            .then(|| format!("{label} was read as the column's label.", label = excerpt(&top[0].text)))
    }
}
