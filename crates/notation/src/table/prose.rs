//! The words above and below a table: its title, a caption, a question.

use super::grid::{Cell, Grid, Row};
use crate::text::{Separator, excerpt, is_word, payoff};

/// How far down the first row of the table is looked for.
const MOST_LINES_ABOVE: usize = 30;
const CAPTIONS: [&str; 8] = ["table", "figure", "fig", "source", "note", "game", "exercise", "question"];

/// Takes the rows of prose out of the table. The first becomes the title, with a note, unless there is one already.
pub fn set_aside(grid: &mut Grid, title: &mut String) -> Option<String> {
    let below = grid.rows.iter().rposition(|row| !is_wordy(grid, row)).map_or(grid.rows.len(), |last| last + 1);
    if grid.rows.get(below).is_some_and(|row| is_set_apart(grid, row, &grid.rows[below - 1])) {
        grid.rows.truncate(below);
    }
    let is_prose = |row: &&Row| is_wordy(grid, row) && (row.cells.len() == 1 || is_sentence(grid, row));
    let most = grid.rows.iter().take(MOST_LINES_ABOVE).take_while(is_prose).count();
    let last = (0..=most).rfind(|&at| starts_with_title(grid, &grid.rows[at..]))?;
    let first = grid.rows.drain(..=last).next().filter(|_| title.is_empty())?;
    let is_split = first.cells.len() > 1 && matches!(grid.separator, Separator::Spaces | Separator::COMMA);
    let line = first.line.text.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    *title = if is_split { line.into() } else { grid.text_of(&first) };
    grid.clear(first.cells);
    Some(format!("Line {line}, {text}, was read as the title.", line = first.line.number, text = excerpt(title)))
}

pub fn all_words(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.is_blank() || cell.is_word())
}

/// Whether the row is mostly words, and does not end in payoffs.
fn is_wordy(grid: &Grid, row: &Row) -> bool {
    if grid.separator == Separator::BAR {
        return !row.line.text.contains('|') && row.line.text.contains(char::is_alphabetic);
    }
    let payoffs = grid.cells_of(row).iter().rev().take(2).take_while(|cell| !cell.is_word()).count();
    if payoffs > usize::from(grid.separator == Separator::Spaces) {
        return false;
    }
    let text = grid.text_of(row);
    let count = |text: &str| text.split_whitespace().filter(|word| is_word(word)).count();
    let in_formulas = grid.cells_of(row).iter().filter(|cell| cell.is_formula).map(|cell| count(&cell.text)).sum();
    let words = count(&text).saturating_sub(in_formulas);
    2 * words > text.split_whitespace().count() || is_caption(&text)
}

/// Whether the text starts like `Table 3` or `Source:`.
fn is_caption(text: &str) -> bool {
    let text = text.trim_start_matches(['*', '_', '(']);
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let is_numbered =
        rest.trim_start_matches('.').strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_numeric));
    (is_numbered || rest.starts_with(':')) && CAPTIONS.iter().any(|caption| word.eq_ignore_ascii_case(caption))
}

fn is_sentence(grid: &Grid, row: &Row) -> bool {
    let (text, is_spaced) = (grid.text_of(row), grid.separator == Separator::Spaces);
    let small_words = text.split(' ').filter(|word| word.len() > 1 && word.starts_with(char::is_lowercase)).count();
    let is_closed = text.ends_with(['.', '?', '!', ':']) && small_words > usize::from(!is_spaced);
    grid.blanks(row) == 0 && (is_closed || (is_spaced && is_caption(&text)))
}

/// Whether words below the table are something other than a faulty or unfinished row.
fn is_set_apart(grid: &Grid, row: &Row, above: &Row) -> bool {
    let (text, cells) = (grid.text_of(row), grid.cells_of(row));
    let has_payoff = cells.iter().take(2).any(|cell| payoff(&cell.text, None).is_ok());
    let is_long = cells.len() != above.cells.len() && text.split(' ').count() > 3;
    let is_phrase = cells.len() == 1 && row.padding == 0 && text.contains(' ');
    is_caption(&text) || is_sentence(grid, row) || (!has_payoff && (row.after_gap || is_long || is_phrase))
}

fn starts_with_title(grid: &Grid, rows: &[Row]) -> bool {
    let [first, second, below @ ..] = rows else { return false };
    let (cells, next) = (grid.cells_of(first), grid.cells_of(second));
    let over_header = !below.is_empty() && all_words(next) && next.len() > 1;
    match cells {
        _ if is_wordy(grid, first) && is_sentence(grid, first) && cells.len() > 1 => true,
        _ if !cells[cells.len() - 1].is_word() && !over_header => false,
        // A label with empty cells after it, above other labelled rows, is an unfinished row.
        [_] if first.padding > 0 && next[0].is_word() && !over_header => false,
        [only] => only.is_word() && next.len() > 1,
        [start, rest @ ..] if grid.separator == Separator::Spaces && start.is_word() => {
            let is_phrase = rest.iter().any(|cell| cell.text.len() > 1 && cell.text.starts_with(char::is_lowercase));
            let fits = cells.len() == next.len() || (cells.len() + 1 == next.len() && next[0].is_word());
            let is_capitalised = start.text.starts_with(char::is_uppercase);
            let over_short_header = over_header && next.len() + 1 == below[0].cells.len();
            over_short_header || (is_phrase && is_capitalised && (over_header || !fits))
        }
        _ => false,
    }
}
