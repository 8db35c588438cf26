//! A positional game, as a handout states it.

use itertools::Itertools;
use maximin_document::{Block, Drawing, say};
use maximin_games::positional::Analyses;

use super::figure::{Display, Geometry};
use super::{rules, words};

/// The rules and whose turn it is.
pub fn statement(analyses: &Analyses) -> Vec<Block> {
    [rules::blocks(analyses), vec![key_and_turn(analyses)]].concat()
}

/// Whose marks are whose, and who moves.
pub fn key_and_turn(analyses: &Analyses) -> Block {
    let (game, [first, second]) = (analyses.game, words::roles(analyses.game.rules));
    let key = say!("{first} has the crosses or solid edges, and {second} the rings or dashed ones.");
    let turn =
        if analyses.is_over() { say!("The game is over.") } else { words::whose_turn(game, analyses.state.mover) };
    words::paragraph([key, turn])
}

pub fn drawing(Analyses { game, state, .. }: &Analyses, display: &Display) -> Drawing {
    let side = (game.board.names.len() as f64).sqrt() * 56.0;
    let width = (side * 1.6).clamp(340.0, Drawing::PAGE_WIDTH);
    let geometry = Geometry::of(&game.board, width, side.clamp(220.0, 480.0));
    let holding = |side: usize| {
        let (owner, owned) = (game.rules.roles()[side], state.held(side).map(|at| &game.board.names[at]).join(", "));
        if owned.is_empty() { format!("{owner} owns nothing.") } else { format!("{owner} owns {owned}.") }
    };
    let [noun, nouns] = words::element_noun(&game.board);
    let size = match state.owners.len() {
        1 => format!("A board of 1 {noun}."),
        count => format!("A board of {count} {nouns}."),
    };
    let description = [size, holding(0), holding(1)].join(" ");
    let scene = geometry.scene(&game.board, display);
    Drawing { width, height: geometry.height.ceil(), scene, description, text: String::new() }
}
