//! Laying the words of a clipboard's plain text into the cells of its HTML.

use itertools::Itertools;

use crate::table::source::html_parts::{Cell, Part, Row};
use crate::text::{Lines, Separator, looks_numeric, pieces, unquote_csv};

pub fn is_filled(cell: &Cell) -> bool {
    !cell.text.is_empty() || cell.has_equation
}

/// Where the two disagree, plain text that is a whole rectangle wins, with a note if it has more cells.
pub fn take_words(parts: &mut Vec<Part>, plain: &str) -> Option<String> {
    let cells = |line| pieces(line, Separator::TAB).map(|piece| unquote_csv(piece).into_owned()).collect_vec();
    let rows = Lines { rest: plain, number: 1 }.map(|line| cells(line.text)).collect_vec();
    let words = || rows.iter().flatten().filter(|text| !text.is_empty());
    let mut copied = cells_and_paragraphs(parts);
    if let Some(texts) = matched(&copied, words()) {
        for ((text, cell), words) in copied.iter_mut().zip(texts) {
            // In plain text, 10³ would be 103.
            let is_flattened = cell.is_typeset && !cell.has_equation && looks_numeric(text);
            let is_still_quoted = words.starts_with('"') && !text.starts_with('"');
            if !is_flattened && !is_still_quoted {
                **text = words;
            }
        }
        return None;
    }
    if !rows.iter().map(Vec::len).all_equal_value().is_ok_and(|width| width > 1) {
        copied.iter_mut().filter(|(_, cell)| cell.has_equation).for_each(|(text, _)| text.push_str("[equation]"));
        return None;
    }
    let has_more = words().count() > copied.len();
    let row = |texts: Vec<String>| texts.into_iter().map(|text| Cell { text, ..Cell::default() }).collect();
    let rows = rows.into_iter().map(|texts| Row { at: 0, cells: row(texts) }).collect();
    *parts = vec![Part::Table { at: 0, rows }];
    has_more.then(|| "Hidden rows or columns were copied too, so every cell was read as it would be shown. Delete them to leave them out.".into())
}

/// The text of each paragraph and filled cell, in order, beside what else is known of it.
fn cells_and_paragraphs(parts: &mut [Part]) -> Vec<(&mut String, Cell)> {
    let mut all = Vec::new();
    for part in parts {
        match part {
            Part::Prose { words, .. } => all.push((words, Cell::default())),
            Part::Table { rows, .. } => {
                for cell in rows.iter_mut().flat_map(|row| &mut row.cells).filter(|cell| is_filled(cell)) {
                    let known = cell.clone();
                    all.push((&mut cell.text, known));
                }
            }
        }
    }
    all
}

/// The plain text of each cell, which takes several `words` if it has several paragraphs. `None` unless all are used.
fn matched<'a>(copied: &[(&mut String, Cell)], mut words: impl Iterator<Item = &'a String>) -> Option<Vec<String>> {
    let mut plain_text = |(text, cell): &(&mut String, Cell)| {
        if cell.has_equation || cell.has_hidden_text || text.bytes().all(|byte| byte == b'#') {
            return words.next().cloned();
        }
        let (wanted, mut taken) = (characters(text), vec![]);
        let mut rest = &wanted[..];
        while taken.is_empty() || !rest.is_empty() {
            let next = words.next()?;
            rest = rest.strip_prefix(&characters(next))?;
            taken.push(next);
        }
        Some(taken.iter().join(" "))
    };
    let texts = copied.iter().map(&mut plain_text).collect();
    words.next().map_or(texts, |_| None)
}

/// The text without the spaces and marks that only one side may have.
fn characters(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || "^_~\"".contains(c), "")
}
