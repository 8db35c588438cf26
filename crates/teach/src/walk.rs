//! A process that the reader steps through on the game itself.

use maximin_document::{Block, GamePart, Picture, Prose};
use maximin_games::tree::Behaviour;

use crate::positional::Overlay;
use crate::tree::figure::Expectations;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    pub stages: Vec<Stage>,
    /// What the reader may pick after the last stage, each with its label.
    pub choices: Vec<(GamePart, Prose)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// The part of a lecture that it belongs to.
    pub title: String,
    /// What stays in view from the stages before, above `blocks`.
    pub kept: Vec<Block>,
    pub blocks: Vec<Block>,
    pub lit: Vec<GamePart>,
    /// All that is gone by this stage.
    pub struck: Vec<GamePart>,
    /// Short texts to write on the game, such as the value of a node.
    pub notes: Vec<(GamePart, String)>,
    /// The cells that matter, such as equilibria.
    pub circled: Vec<GamePart>,
    /// Elements that a player has taken, or cells in which they are best-responding.
    pub claims: Vec<(GamePart, usize)>,
    /// The equilibrium that is drawn on a tree.
    pub behaviour: Option<Behaviour>,
    /// The beliefs that go with it.
    pub expectations: Option<Expectations>,
    /// The proof that is drawn on a board.
    pub overlay: Option<Overlay>,
    /// A figure beside the game, and how many of its layers are revealed.
    pub plot: Option<(Picture, usize)>,
}

impl Stage {
    /// More layers than any figure has.
    pub const ALL_LAYERS: usize = 1 << 20;

    /// The figure among its blocks.
    pub fn figure(&self) -> Option<&Picture> {
        self.blocks.iter().find_map(|block| if let Block::Figure(figure) = block { Some(figure) } else { None })
    }
}
