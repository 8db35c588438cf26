//! The edits that are refused.

use maximin_exact::{Rational, ReadError, grouped};

use crate::limits;

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error("The tree has no such node.")]
    NoSuchNode,
    #[error("The game has no such player.")]
    NoSuchPlayer,
    #[error("Nobody moves at a leaf. Add a move to it first.")]
    NoMoverAtLeaf,
    #[error("No move leads to the root.")]
    NoMoveIntoRoot,
    #[error("Only a leaf has payoffs.")]
    NoPayoffsAtInnerNode,
    /// The nodes to be joined have different movers.
    #[error("The nodes of an information set need the same mover.")]
    MoversDiffer,
    /// The nodes to be joined have these numbers of moves.
    #[error("The nodes of an information set need as many moves, but these have {0} and {1}.")]
    MoveCountsDiffer(usize, usize),
    #[error("The moves of these nodes have different names. Say which is which.")]
    MoveNamesDiffer,
    #[error("Each move needs a partner of its own at the other node.")]
    NotAPairing,
    #[error("Chance decides nothing, so its nodes need no information set.")]
    ChanceJoined,
    #[error("Only chance's moves have probabilities.")]
    NotChanceMove,
    #[error("A probability is from 0 to 1.")]
    ProbabilityOutOfRange,
    /// A formula, which has this value, was given as a probability.
    #[error("A probability is from 0 to 1, but at the present values this one is {0}.")]
    FormulaOutOfRange(Rational),
    /// The only move of a chance node was given a probability other than 1.
    #[error("Chance's only move has probability 1. Add another move first.")]
    OnlyMoveIsCertain,
    #[error("A game needs at least one player.")]
    OnlyPlayer,
    #[error("A player needs a name.")]
    NamelessPlayer,
    /// The player to be removed, who has this name, moves somewhere.
    #[error("{0} still has moves. Give them to another player first.")]
    PlayerHasMoves(String),
    #[error("That would pass the limit of {limit} nodes.", limit = grouped(limits::NODES))]
    TooManyNodes,
    #[error("That would pass the limit of {limit} players.", limit = limits::PLAYERS)]
    TooManyPlayers,
    /// A number or a formula would not be read back once the tree is written.
    #[error(transparent)]
    Unreadable(ReadError),
}
