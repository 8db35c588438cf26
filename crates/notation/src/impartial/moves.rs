//! A move in words: the sizes that it leaves, or the node or element that it picks. In a sum, the board comes first.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::impartial::{Impartial, Move, Position, Rules};

use super::boards::sizes;
use crate::positional::words::number;
use crate::text::{Line, Part};

/// The sizes, or the names of the token's node or of the marked elements.
pub fn spelled_position(rules: &Rules, position: &Position) -> String {
    match rules.names() {
        Some(names) => position.clamped().iter().map(|&at| &names[at]).join(" "),
        None if position.0.is_empty() => "0".into(),
        None => position.0.iter().join(" "),
    }
}

pub fn spelled_move(game: &Impartial, Move { board, leaves }: &Move) -> String {
    let rules = &game.boards[*board];
    let last = Position(leaves.0.last().cloned().into_iter().collect());
    let text = spelled_position(rules, if rules.has_sizes() { leaves } else { &last });
    if game.boards.len() == 1 { text } else { format!("{}: {text}", board + 1) }
}

/// A move that a reader has typed.
pub fn read_move(game: &Impartial, text: &str) -> Result<Move, ReadError> {
    read(game, Part { line: Line { number: 1, text }, text: text.trim() })
}

pub fn read(game: &Impartial, whole: Part) -> Result<Move, ReadError> {
    let (board, part) = match game.boards.len() {
        1 => (0, whole),
        count => (whole.text.split_once(':'))
            .and_then(|(board, rest)| Some((number(board.trim())?.checked_sub(1)?, whole.with(rest))))
            .filter(|(board, _)| *board < count)
            .ok_or_else(|| whole.fault(&format!("needs the number of its board, from 1 to {count}, as in “1: …”.")))?,
    };
    let (rules, from) = (&game.boards[board], &game.position[board]);
    let typed = match rules.names() {
        None => sizes(part)?,
        Some(names) => {
            let exact = names.iter().position(|name| name == part.text);
            let at =
                exact.or_else(|| names.iter().positions(|it| it.eq_ignore_ascii_case(part.text)).exactly_one().ok());
            let at = at.ok_or_else(|| part.fault("is not on the board."))?;
            let kept = if matches!(rules, Rules::Crosses(_)) { from.clamped() } else { Vec::new() };
            Position::of(kept.into_iter().chain([at]))
        }
    };
    let refusal = match rules.has_sizes() {
        true => "cannot be left by one move. Write all the sizes as they stand after it.",
        false => "is not a move that can be made here.",
    };
    rules.move_to(from, typed).map(|leaves| Move { board, leaves }).ok_or_else(|| part.fault(refusal))
}
