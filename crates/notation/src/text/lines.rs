//! The lines of a text, with their numbers.

use super::cells::trimmed;
use super::quotes::{opens_quote, quoted_length};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines of a text, with any kind of line end. A quoted label may run over several.
/// Cheap to clone, so that no list of them is needed.
#[derive(Clone)]
pub struct Lines<'a> {
    /// The text from the next line on, and that line's number.
    pub rest: &'a str,
    pub number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let number = self.number;
        let mut end = line_end(self.rest, 0);
        self.number += 1;
        // A stray quote in a comment must not swallow the lines below it.
        let is_comment = self.rest[..end].trim_start_matches(' ').starts_with("# ");
        if let Some((longer, breaks)) = past_wrapped_cells(self.rest, end).filter(|_| !is_comment) {
            end = longer;
            self.number += breaks;
        }
        let text = &self.rest[..end];
        self.rest = &self.rest[next_line(self.rest, end)..];
        Some(Line { number, text })
    }
}

/// As [`Lines`], but every line break ends a line, even inside quotes.
pub fn plain_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = text.trim_start_matches('\u{feff}');
    (1..).map_while(move |number| {
        let end = (!rest.is_empty()).then(|| line_end(rest, 0))?;
        let text = &rest[..end];
        rest = &rest[next_line(rest, end)..];
        Some(Line { number, text })
    })
}

fn line_end(text: &str, from: usize) -> usize {
    const BLOCK: usize = 32;
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // Testing whole blocks with no early exit lets the compiler use vector instructions.
    let blocks = text.as_bytes()[from..].as_chunks::<BLOCK>().0.iter();
    let from =
        from + BLOCK * blocks.take_while(|block| !block.iter().fold(false, |any, byte| any | is_end(byte))).count();
    text.as_bytes()[from..].iter().position(is_end).map_or(text.len(), |at| from + at)
}

fn next_line(text: &str, end: usize) -> usize {
    text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// The end of a row whose quoted labels hold line breaks, as a spreadsheet writes them, and the number of those breaks.
fn past_wrapped_cells(text: &str, mut end: usize) -> Option<(usize, usize)> {
    let (mut at, mut breaks) = (0, 0);
    while let Some(offset) = text[at..end].find('"') {
        let start = at + offset;
        let starts_cell = opens_quote(&text[..start]) && !text[..start].ends_with([' ', '|']);
        at = start + quoted_length(&text[start..]).filter(|_| opens_quote(&text[..start])).unwrap_or(1);
        if at > end {
            let ends_cell = text[at..].chars().next().is_none_or(|c| "\t,;\r\n".contains(c));
            // A stray quote must not swallow rows of payoffs.
            let is_among_tabs = text[..start].ends_with('\t') || text[at..].starts_with('\t');
            let separators = if is_among_tabs { &['\t'][..] } else { &['\t', ',', ';'] };
            if !starts_cell || !ends_cell || text[start..at].contains(separators) {
                break;
            }
            breaks += text[start..at].lines().count().max(2) - 1;
            end = line_end(text, at);
        }
    }
    (breaks > 0).then_some((end, breaks))
}

/// The [`plain_lines`] that are neither blank nor comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    plain_lines(text).filter(|line| has_content(line.text))
}

pub fn is_hashed(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Whether the line is not blank, and does not start with `#`.
pub fn has_content(line: &str) -> bool {
    let line = trimmed(line);
    !line.is_empty() && !is_hashed(line)
}
