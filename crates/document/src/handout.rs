//! A document to print or to paste into notes.

use crate::block::Block;
use crate::control::in_words;
use crate::decimals::add_decimals;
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

    /// The pieces as they are written.
    pub(crate) fn finished_pieces(&self) -> Vec<Piece> {
        let mut pieces = self.pieces.clone();
        if self.decimals {
            pieces.iter_mut().for_each(Piece::add_decimals);
        }
        pieces
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Heading(String),
    /// Never a figure, a control or a skipped analysis, which only the page can show.
    Block(Block),
    Drawing(Drawing),
    /// A new page with a title of its own.
    Part(String),
    /// Pieces that fit one page, and that no page break may part.
    Together(Vec<Piece>),
}

impl Piece {
    fn add_decimals(&mut self) {
        match self {
            Self::Block(block) => add_decimals(block),
            Self::Together(pieces) => pieces.iter_mut().for_each(Self::add_decimals),
            Self::Heading(_) | Self::Drawing(_) | Self::Part(_) => {}
        }
    }
}

/// What can stand on paper of these blocks.
pub fn on_paper(blocks: &[Block]) -> Vec<Piece> {
    let piece = |block: &Block| match block {
        Block::Figure(figure) => Some(Piece::Drawing(Drawing::of(figure))),
        Block::Open { .. } | Block::Labels { .. } => None,
        Block::Controls(controls) => {
            Some(in_words(controls)).filter(|words| !words.is_empty()).map(Block::Aside).map(Piece::Block)
        }
        Block::Skipped { reason, .. } => Some(Piece::Block(Block::Aside(reason.as_str().into()))),
        other => Some(Piece::Block(other.clone())),
    };
    blocks.iter().filter_map(piece).collect()
}
