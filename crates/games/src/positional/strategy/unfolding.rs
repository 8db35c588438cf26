//! Following a strategy against replies that the reader makes.

use std::rc::Rc;

use super::position::{Choice, Position};
use super::tree::{Next, Node, Reason, image};
use crate::positional::Positional;
use crate::positional::isomorphism::Renaming;

/// A place in a strategy's tree. After a reply that the tree covers by symmetry, the board shows a mirror image of it.
#[derive(Clone)]
pub struct Unfolding {
    pub node: Rc<Node>,
    /// The position on the board.
    pub position: Position,
    /// Where each element that the tree names stands on the board.
    pub view: Renaming,
}

impl Unfolding {
    pub fn new(root: &Rc<Node>, position: Position) -> Self {
        Self { node: Rc::clone(root), view: (0..position.state.owners.len()).collect(), position }
    }

    /// A choice of the tree's, as it stands on the board.
    pub fn shown(&self, choice: &Choice) -> Choice {
        image(choice, &self.view)
    }

    /// The place of `node`, which follows a `choice` of the tree's.
    pub fn after(&self, game: &Positional, choice: &Choice, node: &Rc<Node>) -> Self {
        let position = self.position.after(game, &self.shown(choice));
        Self { node: Rc::clone(node), position, view: self.view.clone() }
    }

    /// The place after a `reply` on the board. `None` if it is illegal, or the tree awaits none.
    pub fn answer(&self, game: &Positional, reply: &Choice) -> Option<Self> {
        let (Next::Await(cases), true) = (&self.node.next, self.position.allows(game, reply)) else { return None };
        let (mut view, position) = (self.view.clone(), self.position.after(game, reply));
        let named: Choice = (0..view.len()).filter(|&element| reply.contains(&view[element])).collect();
        let is_free = |threat: &&Choice| threat.iter().all(|&at| position.state.owners[view[at]].is_none());
        let node = match (game.ending(&position.state), cases.listing(&named), cases.threats.iter().find(is_free)) {
            (Some(ending), ..) => Next::Closed(Reason::ended(&ending)).into_node(),
            (_, Some((case, symmetry)), _) => {
                symmetry.into_iter().flatten().zip(&self.view).for_each(|(&to, &shown)| view[to] = shown);
                Rc::clone(&case.answer)
            }
            (.., Some(threat)) => Next::Closed(Reason::Completes(threat.clone())).into_node(),
            _ => Rc::clone(&cases.default_case()?.answer),
        };
        Some(Self { node, position, view })
    }
}
