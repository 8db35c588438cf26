//! A sum of boards, and the play so far.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::position::{Position, Size};
use super::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub board: usize,
    pub leaves: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Impartial {
    pub players: [String; 2],
    /// A turn is a move on any one of these.
    pub boards: Vec<Rules>,
    /// Whoever cannot move wins.
    pub is_misere: bool,
    pub played: Vec<Move>,
    /// Each board after the moves that were played.
    pub position: Vec<Position>,
    /// The lines that give the boards and the rules.
    pub written: String,
}

impl Impartial {
    pub fn mover(&self) -> usize {
        self.played.len() % 2
    }

    pub fn allows(&self, step: &Move) -> bool {
        let board = self.boards.get(step.board).zip(self.position.get(step.board));
        board.is_some_and(|(rules, from)| rules.move_to(from, step.leaves.clone()).is_some())
    }

    pub fn play(&mut self, step: Move) {
        self.position[step.board] = step.leaves.clone();
        self.played.push(step);
    }

    pub fn after(&self, step: &Move) -> Vec<Position> {
        let mut position = self.position.clone();
        position[step.board] = step.leaves.clone();
        position
    }

    /// The moves from any `position` of this game. There may be too many to collect.
    pub fn moves_from<'a>(&'a self, position: &'a [Position]) -> impl Iterator<Item = Move> + 'a {
        self.boards.iter().zip(position).enumerate().flat_map(|(board, (rules, from))| {
            rules.options(&from.0, usize::MAX).map(move |leaves| Move { board, leaves: Position(leaves) })
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves_from(&self.position)
    }

    /// The same for two moves that differ only in the order of the heaps.
    pub fn essence(&self, step: &Move) -> (usize, Vec<Size>) {
        let has_sizes = self.boards[step.board].has_sizes();
        (step.board, if has_sizes { step.leaves.heaps().into_iter().cloned().collect() } else { step.leaves.0.clone() })
    }

    pub fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// The rules, unless the game is a sum of several boards.
    pub fn lone_board(&self) -> Option<&Rules> {
        self.boards.iter().exactly_one().ok()
    }
}
