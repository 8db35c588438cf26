//! A tree, as a handout states it.

use maximin_document::scene::Rect;
use maximin_document::{Block, Drawing, listed, say, sentences};
use maximin_games::tree::{Behaviour, Tree};

use super::figure::{self, Camera, Emphasis, Expectations, Layout, Style, shape};
use crate::cases::assumptions;
use crate::look::Look;

/// The longest side of a drawing, in pixels. A larger tree is scaled down, and may lose its labels.
const LONGEST_SIDE: f64 = 6000.0;
const MARGIN: f64 = 24.0;

/// What the drawing leaves unsaid.
pub fn blocks(tree: &Tree) -> Vec<Block> {
    let order = say!("Payoffs are in the order {players}.", players = listed(tree.players.iter().cloned(), "and"));
    vec![Block::Paragraph(sentences([order].into_iter().chain(tree.parameters().map(assumptions))))]
}

/// The tree, with `behaviour` on its moves.
pub fn drawing(tree: &Tree, look: &Look, behaviour: Option<Behaviour>, expectations: Option<Expectations>) -> Drawing {
    let shape = shape(tree, look.across, Drawing::PAGE_WIDTH);
    let layout = Layout::new(tree, Style { collapsed: look.collapsed.clone(), behaviour, expectations, ..shape });
    let whole = layout.bounds(0);
    let zoom = (LONGEST_SIDE / whole.width().max(whole.height())).min(1.0);
    let (width, height) = ((whole.width() * zoom + MARGIN).ceil(), (whole.height() * zoom + MARGIN).ceil());
    let canvas = Rect::sized(width, height);
    let scene = figure::scene(tree, &layout, Camera::fitted(&layout, &canvas), &canvas, &Emphasis::default());
    let description = match tree.nodes().len() {
        1 => "A game tree of 1 node.".into(),
        count => format!("A game tree of {count} nodes."),
    };
    Drawing { width, height, scene, description, text: String::new() }
}
