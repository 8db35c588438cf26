//! LaTeX's arrays, tabulars, matrices and `sgame` games.

use std::borrow::Cow;

use maximin_exact::ReadError;

use super::latex_prose;
use super::text::{Rows, Source, check_count};
use super::unwrapped::Unwrapped;
use crate::table::formula_cell;
use crate::table::grid::{Cell, Grid};
use crate::table::latex_cell::{plain_text, take_bracketed};
use crate::text::{Separator, bail, is_sign, is_word, looks_numeric};

const CELL_ENDS: [&str; 5] = ["\\\\", "\\cr", "\\tabularnewline", "&", "\\>"];
const BOXES: [&str; 2] = ["\\makecell", "\\shortstack"];

/// Whether the text holds a table's environment, or only its rows.
pub fn is_latex(text: &str, first_line: &str) -> bool {
    let is_row = first_line.contains('&') && first_line.contains("\\\\") && !first_line.contains(['\t', '"']);
    is_row
        || environment(text, 0).is_some_and(|(at, _)| {
            text[at..].contains("\\end") || text[at..].contains("\\cr") || first_line.starts_with(['\\', '$'])
        })
}

/// Where the next table starts, and its name: that of its environment, or of a command such as `\bordermatrix`.
fn environment(text: &str, from: usize) -> Option<(usize, &str)> {
    text[from..].match_indices('\\').find_map(|(at, _)| {
        let command = &text[from + at + 1..];
        let rest = command.strip_prefix("begin{").unwrap_or(command);
        let name = &rest[..rest.bytes().take(20).position(|byte| !byte.is_ascii_alphabetic() && byte != b'*')?];
        let is_among = |kinds: &[&str]| kinds.iter().any(|kind| name.to_ascii_lowercase().contains(kind));
        let is_table = match rest.len() < command.len() {
            true => {
                is_among(&["array", "tabu", "matrix", "game", "tblr", "longtable"])
                    && rest[name.len()..].starts_with('}')
            }
            false => name.ends_with("matrix") && rest[name.len()..].trim_start().starts_with('{'),
        };
        is_table.then_some((from + at, name))
    })
}

/// Where the rows of the table at `at` start and end, and where the text after it starts.
fn extent(source: Source, text: &str, at: usize, name: &str) -> Result<[usize; 3], ReadError> {
    let is_environment = text[at..].starts_with("\\begin{");
    let start = at + text[at..].find(if is_environment { '}' } else { '{' }).map_or(0, |brace| brace + 1);
    let (closing, mut depth) = (if is_environment { format!("\\end{{{name}}}") } else { "}".into() }, 1);
    let closes_group = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    let length = if is_environment { text[start..].find(&closing) } else { text[start..].find(closes_group) };
    let Some(end) = length.map(|length| start + length) else {
        bail!(quoting source.line(at) => "{text} is never closed. Add {closing} after its last row.");
    };
    Ok([end - after_arguments(name, &text[start..end]).len(), end, end + closing.len()])
}

pub(super) fn unwrap<'a>(source: Source<'a>, names: &[String]) -> Result<Unwrapped<'a>, ReadError> {
    check_count(source.text.matches('&').count() + source.text.matches("\\\\").count())?;
    let text = &without_comments(source.text);
    let (mut grids, mut outside, mut next) = (vec![], vec![], 0);
    while let Some((at, name)) = environment(text, next) {
        if grids.len() == 2 {
            return Err(source.third_table(at));
        }
        let [start, end, after] = extent(source, text, at, name)?;
        let grid = grid(source, &text[..end], start)?;
        // A matrix has no labels, so its letters are unknowns.
        let is_bare = |corner: &Cell| {
            (name.contains("matrix") && !name.contains("border") && !corner.is_blank()) || is_formula(&corner.text)
        };
        let is_bare = grid.cells.first().is_some_and(is_bare);
        let is_unknown = |cell: &Cell| is_word(&cell.text) && !formula_cell::is_formula(&cell.text, names);
        if let Some(row) = grid.rows.iter().find(|row| is_bare && is_unknown(&grid.cells_of(row)[0])) {
            return Err(source.not_a_number(row.line.text.as_ptr().addr() - source.text.as_ptr().addr()));
        }
        grids.push(grid);
        check_surroundings(source, text, next..at, after)?;
        outside.push(next..at);
        next = after;
    }
    if grids.is_empty() {
        return Ok(Unwrapped { grids: vec![grid(source, text, 0)?], ..Unwrapped::default() });
    }
    outside.push(next..text.len());
    latex_prose::read(source, text, &outside, Unwrapped { grids, ..Unwrapped::default() })
}

/// Comments become spaces, so that every place keeps its offset.
fn without_comments(text: &str) -> String {
    let (mut kept, mut in_comment, mut escaped) = (String::with_capacity(text.len()), false, false);
    for (at, c) in text.char_indices() {
        let ends_number = || {
            kept.ends_with(|c: char| c.is_ascii_digit())
                && text[at + 1..].trim_start_matches(' ').starts_with(['&', '\\'])
        };
        in_comment = (in_comment && c != '\n' && c != '\r') || (c == '%' && !escaped && !ends_number());
        escaped = c == '\\' && !escaped;
        if in_comment { kept.extend(std::iter::repeat_n(' ', c.len_utf8())) } else { kept.push(c) }
    }
    kept
}

fn is_formula(text: &str) -> bool {
    let mut names = "sqrt pi alpha beta gamma delta lambda mu epsilon varepsilon".split(' ');
    text.strip_prefix('\\').is_some_and(|rest| names.any(|name| rest.starts_with(name)))
}

/// A factor or sign before a matrix, or a power or sum after it, would change its numbers.
fn check_surroundings(source: Source, text: &str, before: std::ops::Range<usize>, end: usize) -> Result<(), ReadError> {
    let is_opening = |c: char| c.is_whitespace() || c == '(';
    let lead = text[before].trim_end().trim_end_matches("\\left[").trim_end_matches(is_opening);
    let lead = lead.trim_end_matches("\\left").trim_end();
    let lead = lead.rsplit(['=', '$', '\n', '\r']).next().unwrap_or_default();
    let lead = lead.rsplit("\\[").next().unwrap_or_default();
    let factor = plain_text(lead).0;
    let is_operation = |text: &str| text.starts_with("\\cdot") || text.starts_with("\\times");
    let is_symbol = (factor.len() == 1 && is_word(&factor) && factor != ",") || is_formula(&factor);
    let is_product =
        is_symbol || factor.rfind('\\').is_some_and(|at| is_operation(&factor[at..]) && factor.len() - at < 7);
    if (looks_numeric(&factor) && !factor.ends_with(['.', ')', ':'])) || factor.ends_with(is_sign) || is_product {
        return Err(source.unevaluated(lead.as_ptr().addr() - text.as_ptr().addr()));
    }
    let rest = text[end..].trim_start().trim_start_matches("\\right").trim_start_matches([')', ']', ' ']);
    if rest.starts_with(['^', '\'', '/', '*', '+', '-']) || is_operation(rest) {
        return Err(source.unevaluated(text.len() - rest.len()));
    }
    Ok(())
}

fn after_arguments<'a>(name: &str, mut rest: &'a str) -> &'a str {
    let is_game = name.starts_with("game");
    let count = match name {
        "tabularx" | "tabular*" | "NiceTabularX" | "NiceTabular*" => 2,
        _ if is_game => 2,
        _ => usize::from(!name.to_ascii_lowercase().contains("matrix")),
    };
    if count > 0 || name.ends_with('*') || name.contains("Nice") {
        take_bracketed(&mut rest, '[', ']');
    }
    for _ in 0..count {
        take_bracketed(&mut rest, '{', '}');
    }
    if name.contains("Nice") {
        take_bracketed(&mut rest, '[', ']');
    }
    rest
}

/// The rows from `start` to the end of `text`.
fn grid<'a>(source: Source<'a>, text: &str, mut start: usize) -> Result<Grid<'a>, ReadError> {
    // `1{,}5` is one number, so its comma must not be taken for a pair's.
    let mut rows = Rows::new(source, if text[start..].contains("{,}") { Separator::TAB } else { Separator::AMPERSAND });
    let is_game = text[..start].rsplit("\\begin{").next().is_some_and(|opening| opening.starts_with("game"));
    if is_game {
        let mut rest = &text[start..];
        let names: Vec<_> = std::iter::from_fn(|| take_bracketed(&mut rest, '[', ']')).take(3).collect();
        if let [row, column, ..] = names[..] {
            rows.grid.players = [plain_text(row).0, plain_text(column).0];
        }
        if let [caption] | [_, _, caption] = names[..] {
            rows.push(start, &mut vec![plain_text(caption).0.into()])?;
        }
        start = text.len() - rest.len();
    }
    let (mut row, mut row_at, mut at, mut spanned) = (Vec::<Cow<str>>::new(), start, start, 0);
    while at <= text.len() {
        let rest = &text.as_bytes()[at..];
        let is_longer_name = |mark: &str| mark == "\\cr" && rest.get(3).is_some_and(u8::is_ascii_lowercase);
        let mark = CELL_ENDS.into_iter().find(|mark| rest.starts_with(mark.as_bytes()) && !is_longer_name(mark));
        if mark.is_none() && !rest.is_empty() {
            // A line break inside a cell's own box does not end the row.
            let boxed = BOXES.iter().find(|name| rest.starts_with(name.as_bytes())).and_then(|name| {
                let mut after = &text[at + name.len()..];
                take_bracketed(&mut after, '[', ']');
                take_bracketed(&mut after, '{', '}').map(|_| rest.len() - after.len())
            });
            at += boxed.unwrap_or(if rest[0] == b'\\' && rest.len() > 1 { 2 } else { 1 });
            continue;
        }
        if row.is_empty() {
            row_at = at - text[start..at].trim_start().trim_start_matches("\\hline").trim_start().len();
        }
        let (cell, columns) = plain_text(&text[start..at]);
        spanned += columns - 1;
        rows.check_spans(start, spanned)?;
        row.push(cell.into());
        row.resize(row.len() + columns - 1, "".into());
        let mut after = &text[at + mark.map_or(0, str::len)..];
        if !matches!(mark, Some("&" | "\\>")) {
            rows.push(row_at, &mut row)?;
            let mut ahead = after.trim_start_matches('*');
            if take_bracketed(&mut ahead, '[', ']').is_some_and(|gap| gap.ends_with(char::is_alphabetic)) {
                after = ahead;
            }
        }
        start = text.len() - after.len();
        at = start + usize::from(mark.is_none());
    }
    Ok(rows.grid)
}
