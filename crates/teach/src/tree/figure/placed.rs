//! A layout in which every node has a place of its own, and no levels.

use maximin_document::scene::{Point, Rect};

/// Moves are straight lines. A leaf's payoffs stand on its left if the leaf is left of its parent, and else on its right.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// The centre of each node.
    pub nodes: Vec<Point>,
    /// For each node, the centre of the label of the move into it.
    pub labels: Vec<Point>,
    /// The rectangle round all that is drawn.
    pub bounds: Rect,
}

/// The widths and heights of all that is drawn, by node.
pub struct Sizes {
    /// Of a leaf: its payoffs, from its centre outwards.
    pub nodes: Vec<(f64, f64)>,
    /// Of the label of the move into each node.
    pub labels: Vec<(f64, f64)>,
}
