//! The tables in a text of HTML, and the prose between them.

use html5gum::{Span, StartTag, State, Token};
use maximin_exact::ReadError;

use super::text::{Source, check_count};
use crate::text::{bail, collapsed, html, push_apart};

const WIDEST_SPAN: usize = 1_000;

/// Each `at` is an offset in the source.
pub enum Part {
    Prose { at: usize, words: String },
    Table { at: usize, rows: Vec<Row> },
}

#[derive(Default)]
pub struct Row {
    pub at: usize,
    /// Empty cells stand in for those that a merged one covers.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// The number that a spreadsheet holds in the cell, whatever it shows.
    pub value: Option<Box<str>>,
    /// Some of the text is raised, lowered or struck out, which plain text cannot show.
    pub is_typeset: bool,
    /// The cell has a comment or other text that is not shown.
    pub has_hidden_text: bool,
    /// The cell has an equation of Word's, which is a picture here.
    pub has_equation: bool,
}

pub fn occurrences(text: &str, word: &str) -> impl Iterator {
    text.as_bytes().windows(word.len()).filter(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}

#[derive(Default)]
struct OpenTable {
    at: usize,
    rows: Vec<Row>,
    row: Row,
    /// The open cell, and the columns it spans.
    cell: Option<(Cell, usize)>,
    /// For each column, the first row that no cell from above covers.
    free_from: Vec<usize>,
}

impl OpenTable {
    /// Returns how many empty cells it takes to stand in for merged ones.
    fn open_cell(&mut self, tag: &StartTag<usize>) -> usize {
        self.close_cell();
        let (row, before) = (self.rows.len(), self.row.cells.len());
        while self.free_from.get(self.row.cells.len()).is_some_and(|&free| free > row) {
            self.row.cells.push(Cell::default());
        }
        let (columns, start) = (span(tag, "colspan"), self.row.cells.len());
        self.free_from.resize(self.free_from.len().max(start + columns), 0);
        self.free_from[start..start + columns].fill(row + span(tag, "rowspan"));
        self.cell = Some((Cell { value: value(tag), ..Cell::default() }, columns));
        start - before + columns - 1
    }

    fn close_cell(&mut self) {
        if let Some((cell, columns)) = self.cell.take() {
            let end = self.row.cells.len() + columns;
            self.row.cells.push(Cell { text: collapsed(&cell.text), ..cell });
            self.row.cells.resize(end, Cell::default());
        }
    }

    fn close_row(&mut self, next: usize) {
        self.close_cell();
        let row = std::mem::replace(&mut self.row, Row { at: next, cells: vec![] });
        // There is no row before the first `<tr>`.
        self.rows.extend((!self.rows.is_empty() || !row.cells.is_empty()).then_some(row));
    }
}

impl Cell {
    /// Takes a tag or a comment, which has no name. Marks keep figures that are set apart from running together.
    fn mark(&mut self, name: &str, markup: &str, follows_figure: bool) {
        let (mark, flag) = match name {
            "sup" => ("^", &mut self.is_typeset),
            "sub" if follows_figure => ("_", &mut self.is_typeset),
            "s" | "del" | "strike" | "mfrac" | "msup" | "msqrt" => ("~", &mut self.is_typeset),
            "br" | "p" | "div" | "/p" | "/div" | "li" | "annotation" => return push_apart(&mut self.text, " "),
            "span" if markup.contains("frac") => (" ", &mut self.is_typeset),
            "comment" => ("", &mut self.has_hidden_text),
            "" if markup.starts_with("<!--[if gte msEquation") => ("", &mut self.has_equation),
            _ if markup.contains("display:none") || markup.contains("display: none") => {
                ("~", &mut self.has_hidden_text)
            }
            _ => return,
        };
        *flag = true;
        self.text.push_str(mark);
    }
}

pub fn read(source: Source) -> Result<Vec<Part>, ReadError> {
    let text = source.text;
    check_count(occurrences(text, "<td").count())?;
    let (mut parts, mut open, mut tokens) = (vec![], None::<OpenTable>, html::tokens(text));
    let (mut in_code, mut after_text, mut in_prose, mut spanned) = (false, false, false, 0);
    while let Some(Ok(token)) = tokens.next() {
        let (name, Span { start: at, end }) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), tag.span),
            Token::EndTag(tag) => (format!("/{}", String::from_utf8_lossy(&tag.name)).into(), tag.span),
            Token::String(string) if !in_code => {
                let more = String::from_utf8_lossy(string);
                match (open.as_mut().and_then(|table| table.cell.as_mut()), parts.last_mut()) {
                    (Some((cell, _)), _) => push_apart(&mut cell.text, &more),
                    (None, Some(Part::Prose { words, .. })) if in_prose => words.extend([" ", &more]),
                    // A clipboard from Windows starts with its version.
                    _ if more.trim().is_empty() || more.starts_with("Version:") => {}
                    _ => {
                        let at = string.span.start + more.len() - more.trim_start().len();
                        parts.push(Part::Prose { at, words: more.into() });
                        in_prose = true;
                    }
                }
                after_text = true;
                continue;
            }
            Token::String(hidden) | Token::Comment(hidden) => ("".into(), hidden.span),
            _ => continue,
        };
        let follows_figure = std::mem::take(&mut after_text) && text[..at].ends_with(|c: char| !c.is_alphabetic());
        in_prose &= !["table", "/table", "td", "th", "p", "/p"].contains(&&*name);
        in_code = name == "style" || name == "script";
        if in_code {
            tokens.set_state(State::RawText);
        }
        let Some(table) = &mut open else {
            open = (name == "table").then(|| OpenTable { at, ..OpenTable::default() });
            continue;
        };
        match (&*name, &token) {
            ("table", _) => bail!(quoting source.line(at) =>
                "{text} is a table inside a table. Copy only the one with the payoffs."),
            ("/table", _) => {
                table.close_row(at);
                parts.extend(open.take().map(|OpenTable { at, rows, .. }| Part::Table { at, rows }));
            }
            ("tr", _) => table.close_row(at),
            ("td" | "th", Token::StartTag(tag)) => {
                spanned += table.open_cell(tag);
                source.check_spans(at, spanned)?;
            }
            ("/td" | "/th", _) => table.close_cell(),
            _ => table.cell.iter_mut().for_each(|(cell, _)| cell.mark(&name, &text[at..end], follows_figure)),
        }
    }
    match open {
        Some(table) => bail!(quoting source.line(table.row.at) =>
            "{text} is in a table that has no </table>. Copy the whole table."),
        None => Ok(parts),
    }
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

/// The number that a `colspan` or `rowspan` attribute starts with.
fn span(tag: &StartTag<usize>, name: &str) -> usize {
    let figures = attribute(tag, name).and_then(|value| value.split(|c: char| !c.is_ascii_digit()).next());
    figures.and_then(|figures| figures.parse().ok()).unwrap_or(1).clamp(1, WIDEST_SPAN)
}

/// LibreOffice writes `sdval`, older Excel `x:num`, and older Google Sheets a record in which type 3 is a number.
fn value(tag: &StartTag<usize>) -> Option<Box<str>> {
    let in_record = || attribute(tag, "data-sheets-value")?.strip_prefix(r#"{"1":3,"3":"#)?.strip_suffix('}');
    attribute(tag, "sdval").or_else(|| attribute(tag, "x:num")).or_else(in_record).map(Box::from)
}
