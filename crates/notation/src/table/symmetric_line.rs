//! A line such as `symmetric: yes` above a matrix. It reads as a title or as labels, and stored texts must keep their
//! meaning. So a note or the error names the heading line that was meant, and an offer puts it in.

use maximin_exact::ReadError;

use super::stages;
use crate::reading::{Offer, Reading};
use crate::text::heading::SYMMETRIC;
use crate::text::wrapper::offset;
use crate::text::{Line, content_lines, excerpt, is_heading};

/// The words that such a line may have beside one like “symmetric”.
const COMPANY: [&str; 12] = ["", "yes", "y", "true", "on", "1", "game", "type", "kind", "payoffs", "matrix", "entries"];

fn says_symmetric(line: &str) -> bool {
    let lower = line.to_lowercase();
    let (own, others): (Vec<_>, Vec<_>) = lower.split([' ', '\t', ':', '=']).partition(|it| it.starts_with("symmetr"));
    own.len() == 1 && others.iter().all(|word| COMPANY.contains(word))
}

/// Whether the text reads as a symmetric game by its row player's payoffs.
fn is_mirrored(text: &str) -> bool {
    stages::read(text, None, None).is_ok_and(|attempt| attempt.into_reading().0.is_ok_and(|read| read.is_mirrored))
}

/// The line, and the text with the heading line instead, if only that is a symmetric game. The line may follow a bare
/// title, which ends the heading.
fn mended(text: &str) -> Option<(Line<'_>, String)> {
    let below = content_lines(text).skip_while(|line| is_heading(line.text));
    let first = below.clone().next()?;
    let line = below.take(2).find(|line| line.text.len() < 40 && says_symmetric(line.text))?;
    let (top, start) = (offset(text, first.text), offset(text, line.text));
    let title = text[top..start].trim_end();
    let gap = if title.is_empty() { "" } else { "\n" };
    let mended = [&text[..top], SYMMETRIC, gap, title, &text[start + line.text.len()..]].concat();
    (is_mirrored(&mended) && !is_mirrored(text)).then_some((line, mended))
}

pub fn advised(text: &str, result: Result<Reading, ReadError>) -> Result<Reading, ReadError> {
    let Some((line, _)) = mended(text) else { return result };
    let (number, words) = (line.number, excerpt(line.text.trim()));
    let advice =
        format!("For a symmetric game with these as the row player’s payoffs, write “{SYMMETRIC}” at the top instead.");
    let error = || ReadError::on_line(number, format!("{words} is not a line of the heading. {advice}"));
    let note = format!("Line {number}, {words}, is not a line of the heading, so it mirrors no payoffs. {advice}");
    result.map(|reading| reading.with_notes([note])).map_err(|_| error())
}

pub fn offer(text: &str) -> Option<Offer> {
    mended(text).map(|(_, text)| Offer { label: "Read as a symmetric game".into(), text })
}
