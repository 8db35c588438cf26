//! Where a formula ends, in a line that holds other things too.

use maximin_exact::rational::parse::is_sign;

use crate::text::quoted_length;

/// A formula goes on after these signs and words, and before those that need a left side.
const OPERATORS: &str = "*/^<>=!×·⋅÷≤≥≠";
const INFIXES: [&str; 4] = ["then", "else", "and", "or"];
const PREFIXES: [&str; 2] = ["if", "not"];

/// The characters outside brackets and quotes, with their places. The outermost brackets count as outside.
pub fn outermost(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut depth, mut quoted_until) = (0_usize, 0);
    text.char_indices().filter(move |&(at, c)| {
        if at < quoted_until {
            return false;
        }
        match c {
            '"' => quoted_until = at + quoted_length(&text[at..]).unwrap_or(0),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == usize::from(matches!(c, '(' | '[' | '{'))
    })
}

/// What is inside the brackets, if one pair encloses the whole text.
pub fn enclosed(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '[', '{'])?.strip_suffix([')', ']', '}'])?;
    outermost(text).nth(1).is_some_and(|(at, _)| at + 1 == text.len()).then(|| inside.trim())
}

fn split<'a>(text: &'a str, is_mark: &dyn Fn(char) -> bool) -> Vec<(usize, &'a str)> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, mark) in outermost(text).filter(|&(_, c)| is_mark(c)) {
        parts.push((start, &text[start..at]));
        start = at + mark.len_utf8();
    }
    parts.push((start, &text[start..]));
    parts
}

pub fn between_commas(text: &str) -> Vec<&str> {
    split(text, &|c| matches!(c, ',' | ';')).into_iter().map(|(_, part)| part.trim()).collect()
}

/// The parts between spaces, but for the spaces round an operator: `a - b` is one part, and `a -b` is two.
pub fn between_spaces(text: &str) -> Vec<&str> {
    let is_one_of = |word: &str, words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let (mut parts, mut goes_on): (Vec<std::ops::Range<usize>>, _) = (Vec::new(), false);
    for (at, word) in split(text, &char::is_whitespace).into_iter().filter(|(_, word)| !word.is_empty()) {
        let needs_left = word.starts_with(|c| OPERATORS.contains(c)) || word.chars().all(is_sign);
        match parts.last_mut().filter(|_| goes_on || needs_left || is_one_of(word, &INFIXES)) {
            Some(last) => last.end = at + word.len(),
            None => parts.push(at..at + word.len()),
        }
        goes_on = word.ends_with(|c| OPERATORS.contains(c) || is_sign(c))
            || is_one_of(word, &INFIXES)
            || is_one_of(word, &PREFIXES);
    }
    parts.into_iter().map(|part| &text[part]).collect()
}
