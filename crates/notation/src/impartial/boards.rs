//! One board of a `board:` line, and the amounts of a `take:` line.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::impartial::{Code, Position, Rules, Size};
use maximin_games::limits;

use super::graph;
use super::lines::words;
use crate::positional::words::{is_near, look_up, number};
use crate::text::Part;

/// Each name, what the form calls the rest of its line, and an example of that.
pub const KINDS: [(&str, &str, &str); 6] = [
    ("nim", "Heaps", "3 4 5"),
    ("kayles", "Rows of pins", "7 4"),
    ("wythoff", "Two heaps", "8 13"),
    ("chomp", "Bar’s rows", "4 4 4"),
    ("graph", "Arrows", "a>b a>c b>c"),
    ("octal", "Code and heaps", "0.137 9"),
];

/// The boards of a sum.
pub fn terms(part: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    part.text.split('+').map(move |term| part.with(term))
}

/// The first word, and the rest.
pub fn name_and_rest(term: Part<'_>) -> (Part<'_>, Part<'_>) {
    let (name, rest) = term.text.split_at(term.text.find(|c: char| !c.is_alphabetic()).unwrap_or(term.text.len()));
    (term.with(name), term.with(rest))
}

/// The place of a board's name in [`KINDS`].
pub fn kind(term: Part) -> Option<usize> {
    KINDS.iter().position(|(name, ..)| name.eq_ignore_ascii_case(name_and_rest(term).0.text))
}

pub fn is_graph(term: Part) -> bool {
    kind(term).is_some_and(|at| KINDS[at].0 == "graph")
}

/// Whether it names an impartial board, or misspells one. Sim is a letter away from Nim, but takes no numbers.
pub fn is_meant(term: Part) -> bool {
    let (typed, rest) = name_and_rest(term);
    let typed = typed.text.to_lowercase();
    kind(term).is_some() || typed != "sim" && !rest.text.is_empty() && KINDS.iter().any(|kind| is_near(&typed, kind.0))
}

/// A graph may go on with `more` lines of arrows.
pub fn read(term: Part, more: &[Part]) -> Result<(Rules, Position), ReadError> {
    if term.text.is_empty() {
        return Err(term.with(term.line.text).fault("lacks a board. Name one, as in “nim 3 4 5”."));
    }
    let (typed, rest) = name_and_rest(term);
    let Some((name, _, example)) = kind(term).map(|at| KINDS[at]) else {
        let advice = look_up(typed.text, &KINDS.map(|kind| kind.0)).err().unwrap_or_default();
        return Err(term.fault(&format!("is not an impartial board. {advice}")));
    };
    let misuse = |what: &str| term.fault(&format!("needs {what}, as in “{name} {example}”."));
    let heaps =
        |list: Part| Some(sizes(list)).filter(|_| words(list).next().is_some()).ok_or_else(|| misuse("sizes"))?;
    match name {
        "nim" => Ok((Rules::Nim, heaps(rest)?)),
        "kayles" => Ok((Rules::Octal(Code::kayles()), heaps(rest)?)),
        "wythoff" => {
            Ok((Rules::Wythoff, Some(heaps(rest)?).filter(|it| it.0.len() == 2).ok_or_else(|| misuse("two heaps"))?))
        }
        "chomp" => Ok((Rules::Chomp, bar(rest, heaps)?)),
        "graph" if rest.text.is_empty() && more.is_empty() => Err(misuse("arrows")),
        "graph" => Ok((Rules::Token(graph::read(&[&[rest], more].concat())?), Position::of([0]))),
        _ => {
            let (code, list) =
                rest.text.split_once([' ', '\t', ';']).unwrap_or((rest.text, &rest.text[rest.text.len()..]));
            let code =
                octal(code.trim_end_matches([',', ':'])).ok_or_else(|| misuse("a code of digits from 0 to 7"))?;
            Ok((Rules::Octal(code), heaps(rest.with(list))?))
        }
    }
}

pub fn sizes(list: Part) -> Result<Position, ReadError> {
    if words(list).nth(limits::ELEMENTS).is_some() {
        return Err(list.over_limit(limits::ELEMENTS, "heaps"));
    }
    let has_other_separator = list.text.contains([' ', '\t', ';']);
    let is_grouped = |word: &&str| {
        let mut groups = word.trim_end_matches(',').split(',').skip(1).peekable();
        let has_leading_zero = groups.clone().any(|group| group.starts_with('0'));
        groups.peek().is_some() && groups.all(|group| group.len() == 3) && (has_other_separator || has_leading_zero)
    };
    if let Some(word) = list.text.split([' ', '\t', ';']).find(is_grouped) {
        return Err(list.with(word).fault("may be one size or several. Write it without commas, or with spaces."));
    }
    let size = |word: Part| match word.text {
        text if text.len() > limits::HEAP_DIGITS => Err(word.over_limit(limits::HEAP_DIGITS, "digits")),
        text if text.len() == 3 && text.starts_with('0') => {
            Err(word.fault("looks like part of a larger size. Write that without spaces."))
        }
        text => (text.parse::<Size>().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit())))
            .ok_or_else(|| word.fault("is not a size. Write a whole number, 0 or more.")),
    };
    words(list).map(size).try_collect().map(Position)
}

/// Rows, or `3x5` for three rows of five.
fn bar(list: Part, rows: impl Fn(Part) -> Result<Position, ReadError>) -> Result<Position, ReadError> {
    let sides =
        list.text.split_once(['x', 'X', '×']).and_then(|(rows, long)| number(rows.trim()).zip(number(long.trim())));
    let mut lengths = match sides {
        Some((rows, length)) => vec![length; rows.min(limits::ELEMENTS + 1)],
        None => rows(list)?.clamped(),
    };
    if lengths.iter().fold(0usize, |squares, &length| squares.saturating_add(length)) > limits::ELEMENTS {
        return Err(list.over_limit(limits::ELEMENTS, "squares"));
    } else if !lengths.iter().rev().is_sorted() {
        return Err(list.fault("has a row longer than the one before it. Start with the row of the poisoned corner."));
    }
    lengths.retain(|&length| length > 0);
    if lengths.is_empty() { Err(list.fault("has no poisoned square.")) } else { Ok(Position::of(lengths)) }
}

/// Before the point there is 0, or 4 if a heap may be split without taking any.
fn octal(text: &str) -> Option<Code> {
    let (whole, fraction) = text.split_once(['.', '·'])?;
    let first = match whole {
        "" | "0" => 0,
        "4" => 4,
        _ => return None,
    };
    let digits = fraction.chars().map(|digit| digit.to_digit(8).map(|digit| digit as u8));
    let digits: Vec<u8> = [Some(first)].into_iter().chain(digits).take(limits::ELEMENTS + 2).collect::<Option<_>>()?;
    (digits.len() <= limits::ELEMENTS + 1).then(|| Code::octal(&digits))
}

/// Numbers, and ranges such as `1..3` or `1-3`.
pub fn amounts(list: Part) -> Result<Code, ReadError> {
    let mut amounts = BTreeSet::new();
    for word in words(list).filter(|word| !["or", "and"].contains(&word.text)) {
        let ends =
            ["..", "-", "–"].iter().find_map(|mark| word.text.split_once(mark)).unwrap_or((word.text, word.text));
        match (number(ends.0), number(ends.1)) {
            (_, Some(most)) if most > limits::MOST_TAKEN => {
                return Err(word.over_limit(limits::MOST_TAKEN, "stones a move"));
            }
            (Some(least @ 1..), Some(most)) if least <= most => {
                amounts.extend((least..=most).take(limits::ELEMENTS + 1))
            }
            _ => return Err(word.fault("cannot be taken. Write whole numbers from 1 up, or a range such as 1..3.")),
        }
        if amounts.len() > limits::ELEMENTS {
            return Err(list.over_limit(limits::ELEMENTS, "amounts"));
        }
    }
    if amounts.is_empty() {
        return Err(list.with(list.line.text).fault("needs the amounts, as in “take: 1 3 4”."));
    }
    Ok(Code::subtraction(amounts))
}
