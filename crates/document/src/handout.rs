//! A document to print or to paste into notes.

use crate::block::Block;
use crate::figure::Drawing;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handout {
    pub title: String,
    pub pieces: Vec<Piece>,
    /// Each fraction is followed by its decimal.
    pub decimals: bool,
}

impl Handout {
    pub fn new(title: impl Into<String>, pieces: Vec<Piece>) -> Self {
        Self { title: title.into(), pieces, decimals: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Heading(String),
    /// Never a figure, a button or a skipped analysis, which only the page can show.
    Block(Block),
    Drawing(Drawing),
    /// A new page with a title of its own.
    Part(String),
}

/// What can stand on paper of these blocks.
pub fn on_paper(blocks: &[Block]) -> Vec<Piece> {
    let piece = |block: &Block| match block {
        Block::Figure(figure) => Some(Piece::Drawing(Drawing::of(figure))),
        Block::Open { .. } | Block::Labels { .. } => None,
        Block::Skipped { reason, .. } => Some(Piece::Block(Block::Aside(reason.as_str().into()))),
        other => Some(Piece::Block(other.clone())),
    };
    blocks.iter().filter_map(piece).collect()
}
