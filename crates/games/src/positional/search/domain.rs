//! What the proof-number search needs to know of a game.

use std::hash::Hash;

use maximin_exact::{Budget, Budgeted};

use super::bits::Bits;
use super::node::Win;
use crate::positional::{Side, State};

/// The positions and moves of one game. Side 0 must complete its goal, and side 1 wins otherwise.
pub trait Domain<const N: usize> {
    type Position: Copy + Eq + Hash;

    /// The search looks at the best claim, and one in this many of the rest.
    const FOCUS: usize;
    /// How many quarters harder a claim is taken to be for each that is ranked above it.
    const HANDICAP: u32;

    /// The position from which a search starts.
    fn root(&mut self, state: &State, subject: Side, budget: &mut Budget) -> Budgeted<Self::Position>;

    fn mover(position: &Self::Position) -> Side;

    fn evaluate(&mut self, position: &Self::Position, budget: &mut Budget) -> Budgeted<Evaluation<N>>;

    fn after(
        &self,
        position: &Self::Position,
        claim: usize,
        budget: &mut Budget,
    ) -> Budgeted<Successor<Self::Position, N>>;

    /// Takes note of a win that the search has proved. `claim` is the one that wins, if the mover does.
    fn learn(&mut self, _position: &Self::Position, _win: Win<N>, _claim: Option<usize>) {}

    /// A win that follows from what has been learned.
    fn recall(&self, _position: &Self::Position, _budget: &mut Budget) -> Budgeted<Option<Win<N>>> {
        Ok(None)
    }
}

pub enum Evaluation<const N: usize> {
    Settled(Win<N>),
    Open(Candidates<N>),
}

/// The mover wins if one of the claims does.
#[derive(Clone)]
pub struct Candidates<const N: usize> {
    /// The most promising first.
    pub claims: Box<[u8]>,
    /// The claims that are not yet known to lose.
    pub must_play: Bits<N>,
    /// The zone that refutes the others.
    pub zone: Bits<N>,
    /// Claims that were left out, each with the element that this relies on.
    pub dominated: Box<[[u8; 2]]>,
}

/// The position after a claim and whatever follows from it.
pub struct Successor<P, const N: usize> {
    pub position: P,
    /// What that adds to each side's zone.
    pub added: [Bits<N>; 2],
    /// The claims that are no better than this one, itself among them.
    pub covered: Bits<N>,
}
