//! The reader's choices that leave the sections of the working as they are.

use maximin_games::tree::NodeId;
use serde::{Deserialize, Serialize};

/// How the game and its solution are drawn, and how numbers are written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// A decimal stands beside every fraction.
    pub decimals: bool,
    /// The id of the picture to show.
    pub picture: Option<String>,
    /// Whether a tree grows from left to right; `None` leaves that to its shape.
    pub across: Option<bool>,
    /// The nodes whose subtrees are hidden, in order.
    pub collapsed: Vec<NodeId>,
    /// The kind of equilibrium that is drawn on a tree; `None` is the most telling kind that it has.
    pub concept: Option<Concept>,
    /// Which equilibrium of that kind, from 0.
    pub rank: u128,
    /// A board shows what each move leads to.
    pub values: bool,
    /// A board is drawn without the marks of its proof.
    pub hides_proof: bool,
    /// The story is left out wherever it cannot be edited, since it may give the answer away.
    pub hides_story: bool,
}

/// A kind of equilibrium to page through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Concept {
    Perfect,
    Nash,
    /// The solution of a constant-sum tree.
    Optimal,
    Sequential,
    #[strum(serialize = "weak")]
    WeakPerfectBayesian,
}
