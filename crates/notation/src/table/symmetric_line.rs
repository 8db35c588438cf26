//! A line such as `symmetric: yes` above a matrix. It reads as a title or as labels, and stored texts must keep their
//! meaning. So a note or the error names the heading line that was meant, and an offer puts it in.

use maximin_exact::ReadError;

use super::stages;
use crate::reading::{Offer, Reading};
use crate::text::heading::SYMMETRIC;
use crate::text::wrapper::offset;
use crate::text::{Line, content_lines, excerpt, is_heading};

/// The words that such a line may have beside one like “symmetric”.
const COMPANY: [&str; 11] = ["", "yes", "y", "true", "on", "1", "game", "type", "kind", "payoffs", "matrix"];

/// The line, and the text with the heading line in its place, if that is a game.
fn mended(text: &str) -> Option<(Line<'_>, String)> {
    let line = content_lines(text).find(|line| !is_heading(line.text)).filter(|line| line.text.len() < 40)?;
    let lower = line.text.to_lowercase();
    let (own, others): (Vec<_>, Vec<_>) = lower.split([' ', '\t', ':', '=']).partition(|it| it.starts_with("symmetr"));
    if own.len() != 1 || !others.iter().all(|word| COMPANY.contains(word)) {
        return None;
    }
    let start = offset(text, line.text);
    let mended = [&text[..start], SYMMETRIC, &text[start + line.text.len()..]].concat();
    let is_game = stages::read(&mended, None, None).is_ok_and(|attempt| attempt.into_reading().0.is_ok());
    is_game.then_some((line, mended))
}

pub fn advised(text: &str, result: Result<Reading, ReadError>) -> Result<Reading, ReadError> {
    let Some((line, _)) = mended(text) else { return result };
    let (number, words) = (line.number, excerpt(line.text.trim()));
    let advice = format!("For a symmetric game with these as the row player’s payoffs, write “{SYMMETRIC}” instead.");
    let error = || ReadError::on_line(number, format!("{words} is not a line of the heading. {advice}"));
    let note = format!("Line {number}, {words}, is not a line of the heading, so it mirrors no payoffs. {advice}");
    result.map(|reading| reading.with_notes([note])).map_err(|_| error())
}

pub fn offer(text: &str) -> Option<Offer> {
    mended(text).map(|(_, text)| Offer { label: "Read as a symmetric game".into(), text })
}
