//! The results of an impartial game, as the library gives them.

use serde::Serialize;

use super::{Analyses, Impartial, Move, Position, Rules};
use crate::analysis::Found;
use crate::positional::report::Outcome;

/// The position that a move leaves in an impartial game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reached {
    /// The heaps or rows in decimal digits, largest first, without zeros.
    Sizes(Vec<String>),
    /// The node that the token moves to, or the element that is marked.
    Name(String),
    /// In a sum of boards, the one that was moved on.
    OnBoard {
        /// Its place among the boards, from 0.
        board: usize,
        /// What is left on it.
        leaves: Box<Reached>,
    },
}

impl Analyses<'_> {
    pub(crate) fn report_outcome(&self) -> Found<Outcome> {
        Ok(Outcome { winner: ["first", "second"][self.winner()?].into(), value: None })
    }

    pub(crate) fn report_grundy(&self) -> Found<String> {
        Ok(self.grundy()?.to_string())
    }

    pub(crate) fn report_winning_moves(&self) -> Found<Vec<Reached>> {
        Ok(self.winning_moves()?.iter().map(|step| reached(self.game, step)).collect())
    }
}

fn reached(game: &Impartial, Move { board, leaves }: &Move) -> Reached {
    let on_board = on_board(&game.boards[*board], leaves);
    if game.boards.len() == 1 { on_board } else { Reached::OnBoard { board: *board, leaves: Box::new(on_board) } }
}

fn on_board(rules: &Rules, position: &Position) -> Reached {
    match rules.names().zip(position.clamped().pop()) {
        Some((names, last)) => Reached::Name(names[last].clone()),
        None => Reached::Sizes(position.heaps().iter().map(ToString::to_string).collect()),
    }
}
