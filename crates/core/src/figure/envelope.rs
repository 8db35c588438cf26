//! The picture of the graphical method.

use serde::{Deserialize, Serialize};

use crate::Rational;
use crate::zero_sum::envelope::{Line, Piece};

/// Heights are always the row player's gains: the row player's envelope is the lower one and has a peak,
/// and the column player's is the upper one and has a trough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnvelopeFigure {
    /// Who has the two strategies: 0 or 1.
    pub player: usize,
    pub players: [String; 2],
    /// The strategies at the left and right end, by number in the original game and label.
    /// The axis is the probability of the right one.
    pub ends: [(usize, String); 2],
    /// The opponent's strategy behind each line, likewise.
    pub replies: Vec<(usize, String)>,
    pub lines: Vec<Line>,
    pub envelope: Vec<Piece>,
    /// The optimal stretch of the axis: one point when the two are equal.
    pub optimum: [Rational; 2],
    pub value: Rational,
}
