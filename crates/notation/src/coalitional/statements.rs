//! Cutting `A B = 90` and `v(1) = v(2) = 0, v(12) = 3` into coalitions and their amounts.

use super::lines::argument;
use crate::text::interval::split_at_word;
use crate::text::wrapper::offset;
use crate::text::{Part, Separator, pieces};

const EQUALS: Separator = Separator::Mark(b'=');

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    /// `None` if the amount is a formula for every coalition, or the line lacks its `=`.
    pub members: Option<Part<'a>>,
    pub amount: Part<'a>,
}

/// Whether the text before an `=` names a coalition, and does not start a comparison in a formula.
fn names_coalition(side: &str) -> bool {
    let is_quoted = side.contains('"');
    is_quoted || !(side.ends_with(['<', '>', '!']) || side.contains("if") && split_at_word(side, &["if"]).is_some())
}

/// Adds the statements of a line, which has lost its key.
fn cut<'a>(line: Part<'a>, statements: &mut Vec<Statement<'a>>) {
    let mut start = 0;
    if line.text.matches('=').nth(1).is_some() {
        let separator = if line.text.contains(';') { Separator::SEMICOLON } else { Separator::COMMA };
        let is_next = |left: &str| separator == Separator::SEMICOLON || argument(left).is_some();
        for piece in pieces(line.text, separator).skip(1) {
            if piece.split_once('=').is_some_and(|(left, _)| is_next(left)) {
                let end = offset(line.text, piece);
                chain(line.with(line.text[start..end].trim_end().trim_end_matches([',', ';'])), statements);
                start = end;
            }
        }
    }
    chain(line.with(&line.text[start..]), statements);
}

/// Adds a statement for each coalition before the amount.
fn chain<'a>(part: Part<'a>, statements: &mut Vec<Statement<'a>>) {
    let (first, mut rest, mut is_textbook) = (statements.len(), part.text, false);
    while let Some(side) = pieces(rest, EQUALS).next() {
        let Some(right) = rest[offset(rest, side) + side.len()..].trim_start().strip_prefix('=') else { break };
        let members = match argument(side) {
            Some((_, members)) => members,
            None if statements.len() == first && names_coalition(side) => side,
            None => break,
        };
        statements.push(Statement { members: Some(part.with(members)), amount: part });
        (rest, is_textbook) = (right, members != side);
    }
    // A book ends a displayed line with a stop, and LaTeX with marks of its own.
    let amount = part.with(if is_textbook { rest.trim_end_matches([' ', '.', ',', '$', '\\']) } else { rest });
    if statements.len() == first {
        statements.push(Statement { members: None, amount });
    }
    statements[first..].iter_mut().for_each(|statement| statement.amount = amount);
}

pub fn all<'a>(lines: impl Iterator<Item = Part<'a>>) -> Vec<Statement<'a>> {
    let mut statements = Vec::new();
    lines.for_each(|line| cut(line, &mut statements));
    // A book's `v(S) = 0 otherwise` says what holds anyway.
    let has_others = statements.len() > 1;
    statements.pop_if(|last| {
        let is_rest = last.amount.text.starts_with("0 ") && last.amount.text.contains("other");
        has_others && is_rest && last.members.is_some_and(|members| members.text == "S")
    });
    statements
}

/// The formula, if the statements are one for all coalitions: `min(a, b)`, or `v(S) = |S|^2`.
pub fn formula<'a>(statements: &[Statement<'a>], players: &[String]) -> Option<Part<'a>> {
    let [Statement { members, amount }] = statements else { return None };
    members.is_none_or(|members| members.text == "S" && !players.iter().any(|name| name == "S")).then_some(*amount)
}
