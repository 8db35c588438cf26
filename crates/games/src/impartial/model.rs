//! A sum of boards, and the play so far.

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use super::rules::Rules;

pub type Size = BigUint;

/// What is on one board: the heaps, the rows of a bar, the token's node, or the marked elements in order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<u32>>", into = "Vec<Vec<u32>>")]
pub struct Position(pub Vec<Size>);

impl From<Vec<Vec<u32>>> for Position {
    fn from(digits: Vec<Vec<u32>>) -> Self {
        Self(digits.into_iter().map(Size::new).collect())
    }
}

impl From<Position> for Vec<Vec<u32>> {
    fn from(position: Position) -> Self {
        position.0.iter().map(Size::to_u32_digits).collect()
    }
}

impl Position {
    pub fn of(sizes: impl IntoIterator<Item = usize>) -> Self {
        Self(sizes.into_iter().map(Size::from).collect())
    }

    /// The numbers, with any that is too large for a machine word as the largest that is not.
    pub fn clamped(&self) -> Vec<usize> {
        self.0.iter().map(|size| size.to_usize().unwrap_or(usize::MAX)).collect()
    }

    /// The sizes other than 0, largest first.
    pub fn heaps(&self) -> Vec<&Size> {
        self.0.iter().filter(|size| !size.is_zero()).sorted().rev().collect()
    }

    /// If the heaps of `other` are these, in any order, but for one that has shrunk or been split.
    pub fn change_to<'a>(&'a self, other: &'a Self) -> Option<Change<'a>> {
        let (mut gone, mut pieces) = (Vec::new(), Vec::new());
        for heap in self.heaps().into_iter().merge_join_by(other.heaps(), |a, b| b.cmp(a)) {
            match heap {
                EitherOrBoth::Left(heap) => gone.push(heap),
                EitherOrBoth::Right(heap) => pieces.push(heap),
                EitherOrBoth::Both(..) => {}
            }
        }
        let [heap] = gone[..] else { return None };
        Some(Change { heap, taken: heap.checked_sub(&pieces.iter().copied().sum())?, pieces })
    }
}

/// What a move does to one heap.
pub struct Change<'a> {
    pub heap: &'a Size,
    pub taken: Size,
    pub pieces: Vec<&'a Size>,
}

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
