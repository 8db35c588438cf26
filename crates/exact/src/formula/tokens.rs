//! The words and signs of a formula, as they are typed, typeset, or written in LaTeX.

use std::ops::Range;

use super::fault::{FormulaFault, Problem};
use super::names;
use crate::Rational;
use crate::rational::parse::{is_sign, parse};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Rational),
    Variable(usize),
    /// A word that is no known name, with the names that would make it one.
    Unknown(Vec<String>),
    /// An operator, a bracket or a keyword, in its plainest spelling.
    Sign(&'static str),
    /// A character that no formula has.
    Stray,
    End,
}

/// A token and its characters.
pub type Placed = (Token, Range<usize>);

/// Each sign, and then its other spellings.
const SIGNS: &[&str] = &[
    "<= ≤ ⩽ =< \\le \\leq \\leqslant",
    ">= ≥ ⩾ \\ge \\geq \\geqslant",
    "!= ≠ <> \\ne \\neq",
    "= ==",
    "< \\lt",
    "> \\gt",
    "^ **",
    "* × · ⋅ ∙ ∗ \\cdot \\times",
    "/ ÷ ⁄ ∕ \\div",
    "and ∧ && \\land \\wedge",
    "or ∨ \\lor \\vee",
    "not ¬ \\neg \\lnot",
    "| \\vert \\lvert \\rvert",
    "frac \\frac \\dfrac \\tfrac \\nicefrac",
    "{ \\{",
    "} \\}",
    "(",
    ")",
    "[",
    "]",
    ", ;",
];

/// LaTeX that only changes how a formula looks.
const LOOKS: &str =
    "\\left \\right \\big \\bigl \\bigr \\Big \\Bigl \\Bigr \\displaystyle \\quad \\, \\; \\: \\! \\( \\)";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FRACTIONS: [(char, i64, i64); 5] = [('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4)];

/// The tokens of a text, of which the last is `End`.
pub fn read(text: &str, names: &[String]) -> Result<Vec<Placed>, FormulaFault> {
    let (mut placed, mut rest, mut start) = (Vec::<Placed>::new(), text, 0);
    while !rest.is_empty() {
        // `\frac12` has two arguments.
        let is_argument = matches!(
            &placed[..],
            [.., (Token::Sign("frac"), _)] | [.., (Token::Sign("frac"), _), (Token::Number(_), _)]
        );
        let (length, tokens) = next(rest, names, is_argument);
        let at = start..start + rest[..length].chars().count();
        let tokens = tokens.map_err(|problem| FormulaFault { at: at.clone(), problem })?;
        placed.extend(tokens.into_iter().map(|token| (token, at.clone())));
        (rest, start) = (&rest[length..], at.end);
    }
    let end = text.trim_end().chars().count();
    placed.push((Token::End, end..end));
    Ok(placed)
}

/// The length in bytes of the first piece of `text`, and its tokens.
fn next(text: &str, names: &[String], is_argument: bool) -> (usize, Result<Vec<Token>, Problem>) {
    let first = text.chars().next().unwrap_or(' ');
    let one = |token| (first.len_utf8(), Ok(vec![token]));
    if first.is_whitespace() || matches!(first, '$' | '~' | '\u{200b}' | '\u{2061}'..='\u{2062}') {
        return (first.len_utf8(), Ok(Vec::new()));
    }
    if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        let length = if is_argument { 1 } else { number_length(text, names) };
        return (length, number(&text[..length]).map(|token| vec![token]));
    }
    if first.is_alphabetic() {
        let length = word_length(text);
        return (length, word(&text[..length], names));
    }
    if first == '⁻' || SUPERSCRIPTS.contains(first) {
        let length = text.find(|c| c != '⁻' && !SUPERSCRIPTS.contains(c)).unwrap_or(text.len());
        let plain = |c| SUPERSCRIPTS.chars().position(|digit| digit == c).map_or('-', |at| char::from(b'0' + at as u8));
        let exponent = number(&text[..length].chars().map(plain).collect::<String>());
        return (length, exponent.map(|exponent| vec![Token::Sign("^"), exponent]));
    }
    if let Some(&(_, numer, denom)) = FRACTIONS.iter().find(|(sign, ..)| *sign == first) {
        return one(Token::Number(crate::fraction(numer, denom)));
    }
    match first {
        '\\' => command(text, names),
        '√' => (first.len_utf8(), Err(Problem::OtherFunction)),
        _ if is_sign(first) => one(Token::Sign(if first == '+' { "+" } else { "-" })),
        _ => {
            let two = text.char_indices().nth(2).map_or(text.len(), |(at, _)| at);
            let found = |length: usize| sign(&text[..length]).map(|token| (length, Ok(vec![token])));
            found(two).or_else(|| found(first.len_utf8())).unwrap_or_else(|| one(Token::Stray))
        }
    }
}

fn sign(spelling: &str) -> Option<Token> {
    let spellings = SIGNS.iter().find(|spellings| spellings.split(' ').any(|known| known == spelling))?;
    spellings.split(' ').next().map(Token::Sign)
}

fn number(text: &str) -> Result<Token, Problem> {
    parse(text).map(|(value, _)| Token::Number(value)).map_err(Problem::Number)
}

/// `2e-1` is a fifth, unless a variable is called `e`.
fn number_length(text: &str, names: &[String]) -> usize {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(0);
    let length =
        if text[whole..].starts_with('.') && digits(whole + 1) > whole + 1 { digits(whole + 1) } else { whole };
    let rest = &text[length..];
    let Some(exponent) = rest.strip_prefix(['e', 'E']) else { return length };
    let start = text.len() - exponent.strip_prefix(['+', '-']).unwrap_or(exponent).len();
    let has_exponent = digits(start) > start && names::factors(&rest[..word_length(rest)], names).is_none();
    if has_exponent { digits(start) } else { length }
}

/// A word may have a subscript in braces.
fn word_length(text: &str) -> usize {
    let run = |from: usize| text[from..].find(|c| !names::continues_name(c)).map_or(text.len(), |at| from + at);
    let length = run(0);
    let is_braced = text[..length].ends_with('_') && text[length..].starts_with('{');
    if is_braced && text[run(length + 1)..].starts_with('}') { run(length + 1) + 1 } else { length }
}

fn word(text: &str, names: &[String]) -> Result<Vec<Token>, Problem> {
    let text = text.replace(['{', '}'], "");
    if let Some(keyword) = names::keyword(&text) {
        return Ok(vec![Token::Sign(keyword)]);
    }
    if let Some(variable) = names::position(&text, names) {
        return Ok(vec![Token::Variable(variable)]);
    }
    if names::is_other_function(&text) {
        return Err(Problem::OtherFunction);
    }
    let product = |text| names::factors(text, names).map(|all| Vec::from_iter(all.into_iter().map(Token::Variable)));
    // As in `xmin(x, y)`.
    let with_function = || {
        let (before, function) = text.split_at_checked(text.len().checked_sub(3)?)?;
        let function = names::keyword(function).filter(|word| matches!(*word, "min" | "max" | "abs"))?;
        Some([product(before)?, vec![Token::Sign(function)]].concat())
    };
    let unknown =
        || vec![if names::is_name(&text) { Token::Unknown(names::missing(&text, names)) } else { Token::Stray }];
    Ok(product(&text).or_else(with_function).unwrap_or_else(unknown))
}

fn command(text: &str, names: &[String]) -> (usize, Result<Vec<Token>, Problem>) {
    let letters = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let length = 1 + if letters > 0 { letters } else { text[1..].chars().next().map_or(0, char::len_utf8) };
    let (command, name) = (&text[..length], &text[1..length]);
    if let Some(letter) = names::greek_letter(name) {
        let subscript = if text[length..].starts_with('_') { word_length(&text[length..]) } else { 0 };
        return (length + subscript, word(&format!("{letter}{}", &text[length..length + subscript]), names));
    }
    let tokens = match sign(command) {
        Some(token) => Ok(vec![token]),
        None if name.trim().is_empty() || LOOKS.split(' ').any(|look| look == command) => Ok(Vec::new()),
        None if names::keyword(name).is_some() || names::is_other_function(name) => word(name, &[]),
        None => Ok(vec![Token::Stray]),
    };
    (length, tokens)
}
