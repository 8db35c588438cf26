//! The choices that change a tree's layout.

use maximin_exact::Rational;
use maximin_games::tree::{Behaviour, NodeId, Tree};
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

impl Expectations {
    /// Zeros that take about the room that beliefs will, so that a canvas need not grow when they come.
    pub fn room(tree: &Tree) -> Option<Self> {
        let mut counts = vec![0_usize; tree.sets().len()];
        tree.nodes().filter_map(|node| tree.set_of(node)).for_each(|set| counts[set] += 1);
        let is_shared = |set: usize| counts[set] > 1 && tree.sets()[set].probabilities.is_empty();
        (0..counts.len()).any(is_shared).then(|| Self {
            beliefs: tree.nodes().map(|node| is_shared(tree.set_of(node)?).then_some(Rational::ZERO)).collect(),
            payoffs: tree
                .sets()
                .iter()
                .map(|set| vec![Rational::ZERO; set.moves.len() - set.probabilities.len()])
                .collect(),
        })
    }
}
