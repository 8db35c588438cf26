//! The textbooks' figure of a signalling game.

use maximin_games::tree::Tree;

use super::placed::{Placed, Sizes};

pub fn applies(_tree: &Tree) -> bool {
    false
}

pub fn place(_tree: &Tree, _sizes: &Sizes) -> Option<Placed> {
    None
}
