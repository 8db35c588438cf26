//! The choices that change a tree's layout.

use maximin_exact::Rational;
use maximin_games::tree::{Behaviour, NodeId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// The tree grows from left to right, and not downwards.
    pub across: bool,
    /// A signalling game is drawn as textbooks draw it, unless a subtree is hidden. Its labels are set as `across`.
    pub crosswise: bool,
    /// The nodes whose subtrees are hidden, in order.
    pub collapsed: Vec<NodeId>,
    /// The probabilities to show on the players' moves.
    pub behaviour: Option<Behaviour>,
    pub expectations: Option<Expectations>,
    /// The width to leave for a note inside every node.
    pub note_width: f64,
}

/// What the players believe, and what they expect of their moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expectations {
    /// For each node that shares its information set, the mover's belief in it.
    pub beliefs: Vec<Option<Rational>>,
    /// For each set, what each move is expected to pay the mover. Empty where nothing is shown.
    pub payoffs: Vec<Vec<Rational>>,
}
