//! A line that announces a kind of game, but lacks the colon after its first word.

use maximin_exact::ReadError;

use crate::text::wrapper::head;
use crate::text::{excerpt, plain_lines};

/// Each first word, and the marks that tell its line from a title or a row of payoffs.
const KEYS: [(&str, &[&str]); 9] = [
    ("parameter", &["="]),
    ("player", &[" chooses "]),
    ("state", &[" is "]),
    ("auction", &["price", "pay"]),
    ("worth", &["="]),
    ("cost", &["="]),
    ("voting", &[";"]),
    ("estate", &[";"]),
    ("network", &["-"]),
];

/// The first such line of a text that could not be read. It is the likely cause, wherever the reader gave up.
pub fn missing(text: &str) -> Option<ReadError> {
    plain_lines(head(text)).filter(|line| !line.text.contains([':', '>'])).find_map(|line| {
        if is_bare_vote(line.text) {
            let vote = excerpt(&format!("voting: {}", line.text.trim()));
            return Some(ReadError::on_line(line.number, format!("a weighted vote needs its key. Write {vote}.")));
        }
        let (word, rest) = line.text.trim().split_once(' ')?;
        let (key, marks) = KEYS.iter().find(|(key, _)| word.eq_ignore_ascii_case(key))?;
        let message = || format!("a colon is missing. Write {}.", excerpt(&format!("{key}: {}", rest.trim())));
        marks.iter().any(|mark| rest.contains(mark)).then(|| ReadError::on_line(line.number, message()))
    })
}

/// `[51; 49, 48, 3]`
fn is_bare_vote(line: &str) -> bool {
    let parts = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.split_once(';'));
    parts.is_some_and(|(quota, weights)| {
        quota.trim().parse::<u64>().is_ok() && weights.matches(',').count() > 1 && !weights.contains(';')
    })
}
