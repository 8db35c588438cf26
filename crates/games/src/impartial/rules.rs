//! The moves on each kind of board.

use std::iter::successors;

use itertools::Itertools;
use num_traits::{CheckedSub, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use super::code::{Code, Count};
use super::graph::Graph;
use super::position::{Change, Position, Size};
use crate::positional::Board;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rules {
    Nim,
    /// Subtraction games and Kayles are among these.
    Octal(Code),
    Wythoff,
    Chomp,
    Token(Graph),
    /// Both players mark X, until a set is complete.
    Crosses(Box<Board>),
}

/// From one less than `size` down to 0.
fn below<N: Count>(size: &N) -> impl Iterator<Item = N> + use<N> {
    successors(Some(size.clone()), |size| (!size.is_zero()).then(|| size.clone() - N::one())).skip(1)
}

fn with_heap_replaced<N: Count>(heaps: &[N], at: usize, [larger, smaller]: [N; 2]) -> Vec<N> {
    let pieces = if smaller.is_zero() { vec![larger] } else { vec![smaller, larger] };
    [&heaps[..at], &pieces, &heaps[at + 1..]].concat()
}

impl Rules {
    /// Whether each number of a position is a game of its own.
    pub fn has_heaps(&self) -> bool {
        matches!(self, Self::Nim | Self::Octal(_))
    }

    pub fn has_sizes(&self) -> bool {
        self.names().is_none()
    }

    /// On a board whose moves go by name: the nodes or the elements.
    pub fn names(&self) -> Option<&[String]> {
        match self {
            Self::Token(graph) => Some(&graph.names),
            Self::Crosses(board) => Some(&board.names),
            _ => None,
        }
    }

    /// The positions that one move can leave. Of a heap that is split, the smaller piece is at most `widest`.
    pub fn options<'a, N: Count>(&'a self, from: &'a [N], widest: usize) -> Box<dyn Iterator<Item = Vec<N>> + 'a> {
        let places = 0..from.len();
        let from_one_heap = places
            .clone()
            .flat_map(move |at| below(&from[at]).map(move |left| with_heap_replaced(from, at, [left, N::zero()])));
        let indices = || from.iter().filter_map(N::to_usize).collect_vec();
        match self {
            Self::Nim => Box::new(from_one_heap),
            Self::Octal(code) => Box::new(places.flat_map(move |at| {
                code.options(from[at].clone(), widest).map(move |pieces| with_heap_replaced(from, at, pieces))
            })),
            Self::Wythoff => {
                Box::new(from_one_heap.chain(below(&from[0]).zip(below(&from[1])).map(|(a, b)| vec![a, b])))
            }
            Self::Chomp => {
                let bites = places.flat_map(move |row| below(&from[row]).map(move |column| (row, column)));
                Box::new(bites.filter(|(row, column)| *row > 0 || !column.is_zero()).map(move |(row, column)| {
                    let bitten = from[row..].iter().map(|length| length.min(&column));
                    from[..row].iter().chain(bitten).filter(|length| !length.is_zero()).cloned().collect()
                }))
            }
            Self::Token(graph) => Box::new(graph.successors[indices()[0]].iter().map(|&next| vec![N::of(next)])),
            Self::Crosses(board) => {
                let marked = indices();
                let is_over = board.goal.listed().iter().any(|set| set.iter().all(|it| marked.contains(it)));
                let free = (0..board.names.len()).filter(move |element| !is_over && !marked.contains(element));
                Box::new(free.map(move |element| [from, &[N::of(element)]].concat()))
            }
        }
    }

    /// The position that a reader means by these sizes, if one move can leave it. Empty heaps may be left out.
    pub fn move_to(&self, from: &Position, typed: Position) -> Option<Position> {
        match self {
            Self::Nim | Self::Octal(_) => self.allows_heaps(from, &typed).then_some(typed),
            Self::Wythoff => {
                let (a, b) = typed.0.into_iter().pad_using(2, |_| Size::ZERO).collect_tuple()?;
                let is_legal = |to: &[Size; 2]| match [0, 1].map(|at| from.0[at].checked_sub(&to[at])) {
                    [Some(a), Some(b)] => a.is_zero() != b.is_zero() || a == b && !a.is_zero(),
                    _ => false,
                };
                [[a.clone(), b.clone()], [b, a]].into_iter().find(is_legal).map(|to| Position(to.into()))
            }
            _ => {
                let is_kept = |size: &Size| *self != Self::Chomp || !size.is_zero();
                let wanted = typed.0.into_iter().filter(is_kept).collect_vec();
                self.options(&from.0, 0).find(|option| *option == wanted).map(Position)
            }
        }
    }

    fn allows_heaps(&self, from: &Position, to: &Position) -> bool {
        from.change_to(to).is_some_and(|Change { taken, pieces, .. }| match self {
            Self::Octal(code) => taken.to_usize().is_some_and(|taken| code.allows(taken, pieces.len())),
            _ => pieces.len() <= 1,
        })
    }
}
