//! A table whose columns are set by eye: labels of several words, names beside them, a rule here and there.

use super::body::Body;
use super::formula_cell::is_formula;
use super::grid::{Cell, Grid};
use super::split::{Test, is_printed_name, is_rule};
use crate::text::{Line, Separator, columns, is_word, pieces, unquote_csv};

/// A line's cells. The first `lead` of them are a name and a label.
struct Spaced<'a> {
    line: Line<'a>,
    cells: Vec<&'a str>,
    lead: usize,
    after_gap: bool,
}

impl Spaced<'_> {
    fn has_payoffs(&self) -> bool {
        self.cells.len() >= self.lead + 2
    }

    fn indentation(&self) -> usize {
        self.line.text.len() - self.line.text.trim_start().len()
    }
}

/// `None` if the lines do not fit together in this way.
pub fn grid<'a>(body: &Body<'a>, names: &[String]) -> Option<Grid<'a>> {
    let is_word = &|text: &str| is_word(text) && !is_formula(text, names);
    let mut rows = rows(body, is_word)?;
    let mut grid = Grid::new(Separator::Spaces);
    let (first, mut last) = (rows.iter().position(Spaced::has_payoffs)?, rows.iter().rposition(Spaced::has_payoffs)?);
    // The row player's name may have a line of its own, between two rows.
    let is_name =
        |row: &Spaced| matches!(row.cells[..], [name] if is_word(name)) && row.indentation() < rows[last].indentation();
    if let Some(at) = (first..last).find(|&at| is_name(&rows[at]) && rows[last].lead > 0) {
        grid.players[0] = rows.remove(at).cells[0].into();
        last -= 1;
    }
    let table = &rows[first..=last];
    let lead = table.iter().map(|row| row.lead).max().filter(|&lead| lead <= 2)?;
    let width = table.iter().map(|row| lead - row.lead + row.cells.len()).max()?;
    let margin = table.iter().map(Spaced::indentation).min()?;
    // Only a header of numbers, set in from the labels, may lack one.
    let is_header = |row: &Spaced| row.indentation() > margin || row.line.text.contains('|');
    if lead > 0 && table.iter().skip(is_header(&table[0]).into()).any(|row| row.lead == 0) {
        return None;
    }
    for (at, row) in rows.into_iter().enumerate() {
        let (is_indented, mut cells) = (row.indentation() > margin, row.cells);
        let words: Vec<_> = pieces(row.line.text, Separator::Spaces).collect();
        let fits_columns = (lead..=lead.max(1)).contains(&width.saturating_sub(words.len()));
        // A line that looks like a faulty row must not pass for a title or a caption.
        let is_row_like = words.len() > 2 && words.iter().any(|word| !is_word(word));
        if at > last || (at + 1 == first && cells.len() == 1 && (fits_columns || is_row_like)) {
            cells = words;
        }
        let (is_header, has_bar) = (at + 1 == first && cells.len() > 1, row.line.text.contains('|'));
        if (is_header && !cells.iter().all(|cell| is_word(cell))) || (at > last && has_bar) {
            return None;
        }
        let is_name = at + 2 == first && cells.len() == 1 && (is_indented || cells[0].starts_with("Player "));
        let is_over_payoffs = (is_header && lead > 0) || (is_indented && (is_header || (at == first && lead == 0)));
        let blanks = match () {
            () if is_name || is_over_payoffs => width.saturating_sub(cells.len()),
            () if (first..=last).contains(&at) => lead - row.lead,
            () => 0,
        };
        let cells = cells.into_iter().map(|cell| Cell::new(unquote_csv(cell)));
        grid.push(row.line, row.after_gap, (0..blanks).map(|_| Cell::default()).chain(cells));
    }
    Some(grid)
}

/// `None` for a table that has tabs or bars between all of its cells, where an empty cell counts.
fn rows<'a>(body: &Body<'a>, is_word: Test) -> Option<Vec<Spaced<'a>>> {
    let (mut rows, mut after_gap) = (Vec::new(), false);
    for line in body.rows().filter(|line| !is_rule(line.text) && !line.text.trim_start().starts_with("# ")) {
        if line.text.trim().is_empty() || is_printed_name(line.text) {
            after_gap = true;
        } else if let Some(row) = Some(spaced(line, is_word)).filter(|row| !row.cells.is_empty()) {
            rows.push(Spaced { after_gap: std::mem::take(&mut after_gap), ..row });
        }
    }
    let texts = || rows.iter().map(|row| row.line.text.trim());
    let is_ruled = texts().all(|text| text.starts_with('|') && text.matches('|').count() > 2);
    (!is_ruled && !texts().any(|text| text.contains('\t'))).then_some(rows)
}

fn spaced<'a>(line: Line<'a>, is_word: Test) -> Spaced<'a> {
    // Sage prints each row in brackets.
    let text = line.text.trim();
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|row| !row.contains([',', '[']));
    let text = inner.unwrap_or(text);
    let parts = text.split('|').flat_map(columns).filter(|part| !is_rule(part));
    let is_one_part = parts.clone().count() == 1;
    let cells: Vec<_> = parts.flat_map(|part| cells(part, is_one_part, is_word)).collect();
    let lead = match text.split_once('|') {
        Some((before, _)) if !is_rule(text) => columns(before).count(),
        _ => cells.iter().rposition(|cell| is_word(cell)).map_or(0, |last| last + 1),
    };
    Spaced { line, cells, lead, after_gap: false }
}

/// Single spaces part payoffs, but not the words of a label.
fn cells<'a>(part: &'a str, is_whole_line: bool, is_word: Test) -> Vec<&'a str> {
    let words: Vec<_> = pieces(part, Separator::Spaces).collect();
    let payoffs = words.iter().rev().take_while(|word| !is_word(word)).count();
    if payoffs == words.len() {
        return words;
    }
    if !is_whole_line || payoffs < 2 {
        return vec![part];
    }
    let payoffs = &words[words.len() - payoffs..];
    let lead = part[..payoffs[0].as_ptr().addr() - part.as_ptr().addr()].trim_end();
    let name_length = lead.match_indices(' ').nth(1).map(|(at, _)| at).filter(|_| lead.starts_with("Player "));
    let (name, label) = lead.split_at(name_length.unwrap_or(0));
    [name, label.trim_start()].into_iter().filter(|text| !text.is_empty()).chain(payoffs.iter().copied()).collect()
}
