//! Sentences and formulas as a line of characters.

use maximin_exact::is_unprintable;
use unicode_width::UnicodeWidthStr;

use crate::decimals;
use crate::prose::{Prose, Span};

/// Stands for a space at which a line must not break. No harmless text contains it.
const GLUE: char = '\u{1}';
/// A longer formula may be broken across lines.
const LONGEST_GLUED: usize = 48;

/// `text` without anything that could move the cursor, change the terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let replace = |character: char| match character {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        other => other,
    };
    text.chars().map(replace).collect()
}

/// Prose on one line.
pub fn plain(prose: &Prose) -> String {
    unbreakable(prose).replace(GLUE, " ")
}

/// Prose on one line, with short formulas held together for [`wrap`].
pub fn unbreakable(prose: &Prose) -> String {
    let written = |(one, has_brackets)| if has_brackets { format!("({})", span(one)) } else { span(one) };
    prose.spans_with_brackets().map(written).collect()
}

/// Minus signs are hyphens, so that a number can be pasted into any program.
fn span(span: &Span) -> String {
    match span {
        Span::Text(text) => harmless(text).replace('−', "-"),
        Span::Name { text, .. } => harmless(text),
        Span::Strong(prose) => unbreakable(prose),
        Span::Best(prose) => format!("{}*", unbreakable(prose)),
        Span::Number(number) => number.to_string(),
        Span::WithDecimal(number) => {
            let (relation, digits) = decimals::beside(number);
            format!("{number}{GLUE}({relation}{GLUE}{digits})")
        }
        Span::Surd { formula, is_beside: false, .. } => plain(formula).replace(' ', &GLUE.to_string()),
        Span::Surd { formula, decimal, .. } => {
            format!("{} (≈ {decimal})", plain(formula)).replace(' ', &GLUE.to_string())
        }
        Span::Root(radicand) => format!("√{radicand}"),
        Span::Digits { digits, .. } => format!("{digits}…"),
        Span::Variable(letter) => letter.to_string(),
        Span::Operator('·') => "·".into(),
        Span::Operator('−') => " - ".into(),
        Span::Operator(sign) => format!(" {sign} "),
        Span::Subscript(prose) => subscript(&plain(prose)),
        Span::Superscript(prose) => format!("^{}", grouped(prose, 1)),
        Span::Power(exponent) => raised(*exponent),
        Span::Fraction(above, below) => format!("{}/{}", grouped(above, usize::MAX), grouped(below, 1)),
        Span::Math(math) => match plain(math) {
            short if short.width() <= LONGEST_GLUED => short.replace(' ', &GLUE.to_string()),
            long => long,
        },
    }
}

/// In brackets, unless it is a product of at most this many `factors`.
fn grouped(prose: &Prose, factors: usize) -> String {
    let text = plain(prose);
    if prose.factor_count().is_some_and(|count| count <= factors) { text } else { format!("({text})") }
}

/// An exponent in raised digits, which stay an exponent when they are copied or read aloud.
pub fn raised(exponent: i64) -> String {
    let digit = |character: char| character.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    exponent.to_string().chars().map(|character| digit(character).unwrap_or('⁻')).collect()
}

/// Figures are lowered. So is the 2 of `2,H`, since the comma of `q_2,H` would seem to end the name.
fn subscript(text: &str) -> String {
    let lowered = |character: char| char::from_u32(u32::from('₀') + character.to_digit(10)?);
    let figures = |text: &str| text.chars().map(lowered).collect::<Option<String>>();
    let with_word = || text.split_once(',').and_then(|(number, word)| Some(format!("{}_{word}", figures(number)?)));
    figures(text).or_else(with_word).unwrap_or_else(|| format!("_{text}"))
}

/// Breaks `text` at spaces into lines of at most `width` columns. A longer word gets a line of its own.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()).map(|word| word.replace(GLUE, " ")) {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines
}

/// `text`, with spaces after it up to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
