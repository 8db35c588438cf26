//! The worked solution of a game tree.

pub mod names;
mod nash;
mod normal_form;
mod plans;
mod value;

pub use nash::nash_equilibrium;
pub use value::optimal_play;

use super::document::Block;
use super::{Author, View};
use crate::Analysis;
use crate::tree::structure::Structure;
use crate::tree::{Behaviour, Tree};
use names::Names;

/// One of a game's equilibria, for the reader to page through or play against.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// How many there are to pick from, in decimal.
    pub count: String,
    pub behaviour: Behaviour,
    /// One or two short sentences.
    pub blocks: Vec<Block>,
}

pub(super) fn explain(tree: &Tree, _view: &View, author: &mut Author) {
    let structure = Structure::of(tree);
    let names = &Names::new(tree, &structure);
    let solved = value::answer(names, author);
    if let Some(solved) = solved {
        value::working(names, solved, author);
    }
    normal_form::write(names, author);
}

/// With hidden moves and opposed interests, the value says more than the pure equilibria do.
fn answered_by_value(Names { tree, structure, .. }: &Names, author: &Author) -> bool {
    let applies = structure.perfect_recall && !structure.perfect_information && tree.constant_sum().is_some();
    applies && author.wants(Analysis::Solution)
}
