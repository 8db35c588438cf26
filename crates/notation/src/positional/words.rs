//! Words and marks, and forgiving ways to match them.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_games::positional::Rules;

use crate::text::{excerpt, quote, quoted_length, unquote};

/// Any greater bias or tolerance gives the same game, and this one is safe to add and multiply.
pub const GREATEST_COUNT: usize = 1_000_000;
const DASHES: [char; 7] = ['‐', '‑', '‒', '–', '—', '−', '―'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(Cow<'a, str>),
    Slash,
    Comma,
    Arrow,
    Open,
    Close,
    LineEnd,
}

fn ends_name(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || matches!(c, '/' | ';' | '|' | ',' | '>' | '→' | '{' | '[' | '(' | ')' | ']' | '}'))
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = line;
    let next = move || {
        // Most of a long list is letters and digits between spaces, which need no decoding.
        rest = rest.trim_ascii_start();
        let plain = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if plain > 0 && matches!(rest.as_bytes().get(plain), None | Some(b' ' | b',')) {
            let name;
            (name, rest) = rest.split_at(plain);
            return Some(Token::Name(name.into()));
        }
        rest = rest.trim_start();
        rest = rest.strip_prefix('-').filter(|after| after.starts_with('>')).unwrap_or(rest);
        let first = rest.chars().next()?;
        let mut length = first.len_utf8();
        let token = match first {
            '/' | ';' | '|' => Token::Slash,
            ',' => Token::Comma,
            '>' | '→' => Token::Arrow,
            '{' | '[' | '(' => Token::Open,
            '}' | ']' | ')' => Token::Close,
            _ => {
                length = quoted_length(rest).unwrap_or_else(|| bare_length(rest));
                Token::Name(unquote(&rest[..length]).map_or(rest[..length].into(), Cow::Owned))
            }
        };
        rest = &rest[length..];
        Some(token)
    };
    std::iter::from_fn(next).chain([Token::LineEnd])
}

fn bare_length(text: &str) -> usize {
    let end = text.find(ends_name).unwrap_or(text.len());
    end - usize::from(text[..end].ends_with('-') && text[end..].starts_with('>'))
}

/// A name as one token.
pub fn spelled(name: &str) -> Cow<'_, str> {
    let has_marks = name.contains(|c: char| ends_name(c) || c == '"' || maximin_exact::is_unprintable(c));
    let needs_quotes = name.is_empty() || name.starts_with('#') || name.ends_with('-') || has_marks;
    if needs_quotes { quote(name).into() } else { name.into() }
}

pub fn with_hyphens(text: &str) -> String {
    text.replace(DASHES, "-")
}

/// Only the letters and digits, in lower case.
pub fn letters_and_digits(text: &str) -> String {
    lower_case_letters(text).collect()
}

fn lower_case_letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// A whole number. One too large to hold becomes the largest there is, which every limit refuses.
pub fn number(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(usize::MAX))
}

/// Which of `names` was typed, whatever its case, spaces and dashes; otherwise a sentence of advice.
pub fn look_up(typed: &str, names: &[impl AsRef<str>]) -> Result<usize, String> {
    let (typed, names) = (letters_and_digits(typed), names.iter().map(AsRef::as_ref));
    let list = || format!("Write one of: {names}.", names = names.clone().format(", "));
    let found = names.clone().position(|name| lower_case_letters(name).eq(typed.chars()));
    found.ok_or_else(|| suggestion(&typed, names.clone()).unwrap_or_else(list))
}

/// Advice that lists all the names also tells of those of another family.
pub fn with_others(advice: String, others: &str) -> String {
    if advice.ends_with('?') { advice } else { format!("{advice} {others}") }
}

/// “Did you mean …?”, if a name is an edit or two away.
pub fn suggestion<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = letters_and_digits(typed);
    let near = names.filter(|name| is_near(&typed, &letters_and_digits(name)));
    let nearest = near.min_by_key(|name| edit_distance(&typed, &letters_and_digits(name)));
    nearest.map(|name| format!("Did you mean {name}?", name = excerpt(name)))
}

pub fn is_near(typed: &str, name: &str) -> bool {
    let allowed = name.len().min(6) / 3;
    name.len() < 40 && typed.len().abs_diff(name.len()) <= allowed && edit_distance(typed, name) <= allowed
}

/// How many bytes must be added, dropped, changed or swapped.
fn edit_distance(typed: &str, name: &str) -> usize {
    let [typed, name] = [typed, name].map(|text| text.bytes().map(char::from).collect::<String>());
    strsim::osa_distance(&typed, &name)
}

/// The name of the rules in a `rules:` line.
pub fn rule_name(rules: Rules) -> String {
    rules.title().to_lowercase().replace(' ', "-")
}
