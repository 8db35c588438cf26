//! The tree of cases.

use std::rc::Rc;

use maximin_exact::Rational;

use super::chain::Fork;
use super::position::Choice;
use crate::positional::isomorphism::Renaming;
use crate::positional::proofs::{Pairing, Potential};
use crate::positional::{Element, Ending};

/// What the holder of a strategy does from some position on.
#[derive(Debug)]
pub struct Node {
    pub next: Next,
    pub size: Size,
}

#[derive(Debug)]
pub enum Next {
    Choose(Choice, Rc<Node>),
    /// The opponent is to choose.
    Await(Cases),
    Closed(Reason),
    /// The search shows that the aim is kept, but the cases are not worked out.
    Open,
}

/// A reply is answered by the case that lists it, or that lists its image under one of the symmetries. Any other reply
/// loses at once, by completing a set or by leaving one of the threats, or else falls to the default case.
#[derive(Debug)]
pub struct Cases {
    pub listed: Vec<Case>,
    /// Whether the last case is a default.
    pub has_default: bool,
    pub symmetries: Vec<Renaming>,
    /// Claims with which the holder would complete a set.
    pub threats: Vec<Choice>,
}

#[derive(Debug)]
pub struct Case {
    /// The answer was found for the first of them.
    pub replies: Vec<Choice>,
    pub answer: Rc<Node>,
}

/// Why a case needs no more moves.
#[derive(Debug)]
pub enum Reason {
    /// The game has ended with a set, and so met the aim.
    Over,
    /// The aim is met whatever either side does.
    Settled,
    /// The holder is to move, and completes a set with these claims.
    Completes(Choice),
    Pairing(Pairing),
    Potential(Box<Potential>),
    /// In Client-Waiter, Client lacks only this element of a set, and Waiter must offer it in the end.
    Inevitable(Element),
    /// In Waiter-Client, Client would own so many sets on average by picking at random, which is less than one.
    Average(Rational),
    /// In Hex, these bridges and templates join the holder's stones from edge to edge.
    Chain(Vec<Fork>),
}

/// The size of a tree as it would be written out. A lesser size is a better tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// Whether some leaf is [open](Next::Open).
    pub is_open: bool,
    pub leaves: usize,
    /// The holder's choices, and the pairs, bridges and templates to remember.
    pub details: usize,
}

impl Next {
    pub fn into_node(self) -> Rc<Node> {
        let leaf = |details: usize| Size { is_open: false, leaves: 1, details };
        let size = match &self {
            Self::Choose(_, rest) => Size { details: rest.size.details.saturating_add(1), ..rest.size },
            Self::Await(cases) => cases.listed.iter().map(|case| case.answer.size).reduce(Size::and).unwrap_or(leaf(0)),
            Self::Closed(Reason::Pairing(pairing)) => leaf(pairing.pairs.len()),
            // A potential is harder to play by than the pairs that might stand in for it.
            Self::Closed(Reason::Potential(potential)) => {
                leaf(potential.terms.iter().map(|term| term.sets).sum::<usize>() + 1)
            }
            Self::Closed(Reason::Chain(forks)) => leaf(forks.iter().map(|fork| fork.cells().len() / 2).sum()),
            Self::Closed(_) => leaf(0),
            Self::Open => Size { is_open: true, ..leaf(0) },
        };
        Rc::new(Node { next: self, size })
    }
}

impl Reason {
    /// For a game that has ended, and met the aim.
    pub(super) fn ended(ending: &Ending) -> Self {
        if ending.discrepancy.is_none() && !ending.set.is_empty() { Self::Over } else { Self::Settled }
    }
}

impl Size {
    fn and(self, other: Self) -> Self {
        Self {
            is_open: self.is_open || other.is_open,
            leaves: self.leaves.saturating_add(other.leaves),
            details: self.details.saturating_add(other.details),
        }
    }
}

impl Cases {
    pub fn default_case(&self) -> Option<&Case> {
        self.listed.last().filter(|_| self.has_default)
    }

    /// The case that lists `reply`, or else its image under the symmetry that comes with the case.
    pub fn listing(&self, reply: &Choice) -> Option<(&Case, Option<&Renaming>)> {
        let case_of = |reply: &Choice| self.listed.iter().find(|case| case.replies.contains(reply));
        let mirrored = |symmetry| Some((case_of(&image(reply, symmetry))?, Some(symmetry)));
        case_of(reply).map(|case| (case, None)).or_else(|| self.symmetries.iter().find_map(mirrored))
    }
}

pub(super) fn image(choice: &Choice, renaming: &Renaming) -> Choice {
    let mut image: Choice = choice.iter().map(|&element| renaming[element]).collect();
    image.sort_unstable();
    image
}
