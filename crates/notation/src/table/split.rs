//! Stage 2: choosing the separator and splitting the rows into cells.

use maximin_exact::ReadError;
use maximin_games::limits;

use super::body::Body;
use super::commas::{Evidence, Verdict};
use super::formula_cell::is_formula;
use super::grid::{Cell, Grid, Row};
use super::markup;
use crate::text::{
    Comma, Heading, Line, Separator, check_digits, columns, has_content, is_spreadsheet_error, looks_numeric, pieces,
    too_many_payoffs, unquote_csv,
};

/// Room for the payoffs and for as many labels again, which a single row or column needs.
const MOST_CELLS: usize = 2 * limits::PAYOFFS + 2;

pub fn grid<'a>(body: &Body<'a>, heading: &Heading, comma: Option<Comma>) -> Result<Grid<'a>, ReadError> {
    let separator = separator(body, heading);
    let lines = body.rows().filter(|line| !is_comment(line.text, separator) && !is_rule(line.text));
    if body.lines.rest.len() > limits::PAYOFFS {
        check_count(lines.clone(), separator, comma)?;
        check_digits(lines.clone().flat_map(|line| pieces(line.text, separator)))?;
    }
    let has_rule = body.rows().any(|line| is_rule(line.text));
    let (mut grid, mut after_gap) = (Grid { has_rule, ..Grid::new(separator) }, false);
    for line in lines {
        // Labels above a ruled table often have no bars between them.
        let is_loose = separator == Separator::BAR && line.text.starts_with("  ") && !line.text.contains('|');
        after_gap = match is_printed_name(line.text) {
            true => true,
            false if is_loose => {
                !grid.push(line, after_gap, columns(line.text).map(Cell::new).chain([Cell::default()]))
            }
            false => !grid.push(
                line,
                after_gap,
                pieces(line.text, separator).map(|piece| markup::cell(piece, separator, has_rule)),
            ),
        };
    }
    restore_corner(&mut grid);
    Ok(grid)
}

pub fn separator(body: &Body, heading: &Heading) -> Separator {
    let names = &heading.parameters.names();
    let plain = body.rows().map(|line| line.text).filter(|text| has_content(text));
    heading.separator.unwrap_or_else(|| match plain.clone().next() {
        Some(_) => choose_separator(plain, names),
        None => choose_separator(body.rows().map(|line| line.text), names),
    })
}

/// Adds the empty corner of a header such as `| L | R`, which stands above rows such as `U | 1 | 2`.
fn restore_corner(grid: &mut Grid) {
    let opens = |row: &Row| row.line.text.trim_start().starts_with('|');
    let [first, second, ..] = &grid.rows[..] else { return };
    if grid.separator == Separator::BAR && opens(first) && !opens(second) && first.cells.len() < second.cells.len() {
        grid.cells.insert(0, Cell::default());
        grid.rows.iter_mut().for_each(|row| row.cells = row.cells.start + 1..row.cells.end + 1);
        grid.rows[0].cells.start = 0;
    }
}

/// What MATLAB and Julia print above a matrix: `A =` and `2×3 Matrix{Int64}:`.
pub fn is_printed_name(line: &str) -> bool {
    let name = line.trim_end().strip_suffix('=').map_or("", str::trim);
    let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name || (line.ends_with("}:") && line.contains(" Matrix{"))
}

/// The first mark that stands between payoffs. One that only occurs in a label, as in `R&D`, does not count.
fn choose_separator<'a>(lines: impl Iterator<Item = &'a str> + Clone, names: &[String]) -> Separator {
    let is_payoff = &|piece: &str| is_number(piece) || is_formula(&unquote_csv(piece), names);
    let is_ruled = |(at, line): (usize, &str)| line.starts_with('|') && (at < 2 || line.matches('|').count() > 2);
    if lines.clone().take(20).map(str::trim_start).enumerate().any(is_ruled) {
        return Separator::BAR;
    }
    let having = |mark: u8| lines.clone().filter(move |line| line.contains(char::from(mark)));
    let marks = *b"&|\t;,";
    let in_label = |mark: u8| {
        let mut others = lines.clone().filter(|line| !line.contains(char::from(mark)));
        !b"\t,".contains(&mark) && others.any(|line| has_several_payoffs(line, is_payoff))
    };
    let parts = |mark: u8| having(mark).any(|line| parts_payoffs(line, Separator::Mark(mark), is_payoff));
    match marks.into_iter().find(|&mark| parts(mark) && !in_label(mark)) {
        Some(b',') if lines.clone().any(|line| commas_leave_two_numbers(line, is_payoff)) => Separator::Spaces,
        Some(mark) => Separator::Mark(mark),
        None if lines.clone().any(|line| pieces(line, Separator::Spaces).any(is_payoff)) => Separator::Spaces,
        None => {
            marks.into_iter().find(|&mark| having(mark).next().is_some()).map_or(Separator::Spaces, Separator::Mark)
        }
    }
}

pub type Test<'a> = &'a dyn Fn(&str) -> bool;

fn is_number(piece: &str) -> bool {
    looks_numeric(&unquote_csv(piece))
}

fn parts_payoffs(line: &str, separator: Separator, is_payoff: Test) -> bool {
    // Tabs at the ends of a line may be mere indentation.
    let is_tab = separator == Separator::TAB;
    let mut cells = pieces(if is_tab { line.trim() } else { line }, separator);
    let starts_with_payoff = cells.next().is_some_and(is_payoff);
    let mut rest = cells.peekable();
    let only_payoff = starts_with_payoff && rest.peek().is_some() && (is_tab || rest.clone().all(str::is_empty));
    only_payoff || rest.any(|piece| is_payoff(piece) && !piece.contains('\t'))
}

fn has_several_payoffs(line: &str, is_payoff: Test) -> bool {
    let has_two = |separator| pieces(line, separator).filter(|piece| is_payoff(piece)).nth(1).is_some();
    has_two(Separator::COMMA) || has_two(Separator::Spaces)
}

fn commas_leave_two_numbers(line: &str, is_payoff: Test) -> bool {
    if line.is_ascii() && !line.contains(' ') && !line.contains('\t') {
        return false;
    }
    pieces(line, Separator::COMMA).filter(|piece| piece.contains(char::is_whitespace)).any(|piece| {
        pieces(piece, Separator::Spaces).fold(0, |run, word| if is_payoff(word) { run + 1 } else { 0 }) >= 2
    })
}

/// A line that starts with `#` is kept if it may be a row: `#DIV/0!`, or payoffs labelled `#1` or `# of units`.
pub fn is_comment(line: &str, separator: Separator) -> bool {
    let Some(remark) = line.trim_start().strip_prefix('#') else { return false };
    let mut cells = pieces(line, separator);
    let first = cells.next().unwrap_or_default();
    let spaced = remark.starts_with(char::is_whitespace);
    let is_row = match separator {
        _ if is_spreadsheet_error(first) => true,
        Separator::Spaces => !spaced && cells.clone().next().is_some() && cells.all(is_number),
        _ if first == "#" => cells.next().is_some(),
        _ => !(spaced && is_number(first.trim_start_matches('#').trim())) && cells.any(is_number),
    };
    !is_row
}

/// A line drawn across the table, such as Markdown's `|---|---|`. Lone dashes may stand for missing payoffs.
pub fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+:| \t".contains(&byte))
        && ["--", "==", "|-", ":-", "-:"].iter().any(|s| line.contains(s))
}

/// Counts without storing anything, so that too large a table is refused before it takes memory.
fn check_count<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    separator: Separator,
    chosen: Option<Comma>,
) -> Result<(), ReadError> {
    let (mut cells, mut payoffs, mut labelled, mut evidence) = (0, 0, None, Evidence::default());
    for line in lines {
        let mut length = 0;
        let is_first = labelled.is_none();
        for (at, piece) in pieces(line.text, separator).enumerate().filter(|(_, piece)| !piece.is_empty()) {
            length = at + 1;
            let is_label = *labelled.get_or_insert(at > 0) && (is_first || at == 0);
            if !is_label && is_number(piece) {
                payoffs += 1;
                evidence.add(0, &unquote_csv(piece));
            }
            if payoffs << usize::from(evidence.pair) > limits::PAYOFFS || cells + length > MOST_CELLS {
                return Err(too_many_payoffs());
            }
        }
        cells += length;
    }
    let has_pairs = match (evidence.verdict(separator.suggests_pairs()), chosen) {
        (Verdict::NoCommas, _) => false,
        (Verdict::Guessed(comma), None) | (_, Some(comma)) => comma == Comma::Pair,
        _ => false,
    };
    if has_pairs && 2 * payoffs > limits::PAYOFFS { Err(too_many_payoffs()) } else { Ok(()) }
}
