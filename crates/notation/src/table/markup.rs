//! What stands round the text of a cell: quotes, Markdown, and the marks of best responses.

use std::borrow::Cow;

use maximin_games::table::default_label;

use super::grid::{Cell, Grid};
use super::{formula_cell, latex_cell};
use crate::text::{Separator, excerpt, html, looks_numeric, unquote, unquote_csv};

const BEST_RESPONSE_MARKS: [char; 9] = ['*', '∗', '＊', '★', '⋆', '†', '✓', '_', '`'];
const UNDERLINE: char = '\u{332}';
const STYLE_TAGS: [&str; 7] = ["u", "b", "i", "ins", "em", "strong", "mark"];

/// The editor's own tables have no rule, and may have labels such as `_a_`.
pub fn cell(piece: &str, separator: Separator, has_rule: bool) -> Cell<'_> {
    let index = || printed_index(piece).filter(|_| separator == Separator::Spaces);
    match typeset_number(piece, has_rule).or_else(index) {
        Some(text) => Cell::new(text),
        None if separator != Separator::BAR => Cell::new(without_guard(unquote_csv(piece))),
        None => match unquote(piece) {
            Some(text) => Cell { literal: true, ..Cell::new(text) },
            None => Cell::new(without_markdown(piece, has_rule)),
        },
    }
}

/// Markdown may hold numbers in LaTeX, such as `$\frac{1}{2}$`.
fn typeset_number(piece: &str, has_rule: bool) -> Option<String> {
    let is_partly_typeset =
        has_rule && piece.contains(['\\', ',']) && (piece.matches('$').count() > 1 || piece.contains("\\("));
    let is_typeset = is_partly_typeset || (piece.starts_with('$') && piece.ends_with('$'));
    (is_typeset && !piece.contains('%')).then(|| latex_cell::plain_text(piece).0).filter(|text| looks_numeric(text))
}

/// R prints `[2,]` beside a row and `[,2]` above a column.
fn printed_index(piece: &str) -> Option<String> {
    let (row, column) = piece.strip_prefix('[')?.strip_suffix(']')?.split_once(',')?;
    let (player, number) = if row.is_empty() { (1, column) } else { (0, column.is_empty().then_some(row)?) };
    Some(default_label(player, usize::from(number.parse::<u16>().ok()?).checked_sub(1)?))
}

/// An apostrophe keeps a spreadsheet from running a label such as `+1` as a formula.
fn without_guard(text: Cow<str>) -> Cow<str> {
    let is_formula = |rest: &&str| rest.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@']);
    match text.strip_prefix('\'').filter(is_formula) {
        Some(rest) => rest.to_owned().into(),
        None => text,
    }
}

fn without_markdown(mut text: &str, has_rule: bool) -> Cow<'_, str> {
    let wrappers = [("**", "**"), ("*", "*"), ("__", "__"), ("_", "_"), ("`", "`")];
    let inside = |text: &'_ str, (open, close): (&str, &str)| -> Option<usize> {
        let inner = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inner.is_empty() && !inner.contains(close)).then_some(open.len())
    };
    for wrapper in wrappers.into_iter().filter(|(open, _)| has_rule || open.starts_with('*')) {
        text = inside(text, wrapper).map_or(text, |length| &text[length..text.len() - length]);
    }
    if inside(text, ("$", "$")).is_some() || (has_rule && inside(text, ("\\(", "\\)")).is_some()) {
        let text = latex_cell::plain_text(text).0;
        return text.strip_prefix('\\').and_then(html::named_character).map_or(text, String::from).into();
    }
    if has_rule && text.contains('<') {
        without_tags(text, if looks_numeric(&without_tags(text, "")) { "*" } else { "" }).into()
    } else {
        text.into()
    }
}

fn without_tags(text: &str, mark: &str) -> String {
    let untagged = |text: String, tag| text.replace(&format!("<{tag}>"), mark).replace(&format!("</{tag}>"), mark);
    STYLE_TAGS.into_iter().fold(text.replace("<br>", " "), untagged)
}

/// Takes stars, underlines and boxes off the payoffs, with a note if there were any.
pub fn unmark_payoffs(grid: &mut Grid, label_columns: usize, names: &[String]) -> Option<String> {
    let mut example = None;
    for row in &grid.rows {
        for cell in grid.cells[row.cells.clone()].iter_mut().skip(label_columns).filter(|cell| !cell.literal) {
            if let Some(plain) = unmarked(&cell.text).filter(|_| !formula_cell::is_valid(&cell.text, names)) {
                example.get_or_insert(std::mem::replace(&mut cell.text, plain.into()));
            }
        }
    }
    Some(format!("Marks such as those in {cell} were left out.", cell = excerpt(&example?)))
}

pub fn unmarked(cell: &str) -> Option<String> {
    if cell.bytes().all(|byte| matches!(byte, b' ' | b'(' | b')' | b'+'..=b';')) {
        return None;
    }
    let text = without_tags(cell, "*").replace(UNDERLINE, "").replace("^*", "*");
    let is_boxed = |part: &&str| !part.contains([',', ';', ' ']);
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(is_boxed).unwrap_or(&text);
    let parts = text.split(BEST_RESPONSE_MARKS).filter(|part| !part.is_empty());
    // `2*3` is not 23.
    let is_figure = |c: char| c.is_ascii_digit() || c == '.';
    let joins_figures =
        parts.clone().zip(parts.clone().skip(1)).any(|(a, b)| a.ends_with(is_figure) && b.starts_with(is_figure));
    Some(parts.collect::<String>()).filter(|plain| plain != cell && !joins_figures && looks_numeric(plain))
}
