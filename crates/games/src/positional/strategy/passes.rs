//! Finding a strategy in passes: its top, all of it, and then smaller trees for as long as the work lasts.

use std::borrow::Cow;
use std::rc::Rc;

use maximin_exact::{Budget, Budgeted, Stopped};

use super::aim::Aim;
use super::check::Checker;
use super::finder::Finder;
use super::oracle::Oracle;
use super::position::Position;
use super::symmetry::Symmetries;
use super::tree::{Next, Node};
use crate::positional::{Goal, Positional, Rules, Solver, State, sets};

/// Each pass compares the trees of so many of the holder's good choices.
const WIDTHS: [usize; 3] = [1, 3, 12];
/// No wider pass would make a tree with more leaves readable.
const MOST_WORTH_TRIMMING: usize = 300;
/// The sets of a graph board with no more elements are listed, which gives it pairings and symmetries.
const MOST_LISTED: usize = 16;

pub struct Strategy {
    pub aim: Aim,
    /// The checker has replayed it. If the whole tree was too large to build, this is its top.
    pub root: Rc<Node>,
    /// How many leaves the tree has, or had when the work ran out.
    pub leaves: usize,
}

/// A strategy for an aim that can be met from `state`. `None` if it starts with too many choices to look at.
/// The work runs out only if not even the top of the tree is found.
pub fn find(
    game: &Positional,
    state: &State,
    aim: Aim,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Budgeted<Option<Strategy>> {
    let game = &with_listed_sets(game);
    let symmetries = budget.lend(budget.left() / 3, |budget| Symmetries::of(&game.board, budget))?;
    let (checker, symmetries) = (Checker { game, aim }, symmetries.unwrap_or_else(Symmetries::none));
    let mut finder = Finder::new(checker, Oracle { game, aim, solver }, symmetries);
    let start = Position::from(state.clone());
    let mut root = finder.pass(&start, 1, 1, budget)?;
    for width in WIDTHS {
        match finder.pass(&start, usize::MAX, width, budget) {
            Ok(tree) if tree.size < root.size => root = tree,
            Ok(_) => {}
            Err(Stopped::OutOfWork) => break,
            Err(why) => return Err(why),
        }
        if root.size.leaves > MOST_WORTH_TRIMMING {
            break;
        }
    }
    let leaves = if root.size.is_open { root.size.leaves.max(finder.leaves) } else { root.size.leaves };
    Ok((!matches!(root.next, Next::Open)).then_some(Strategy { aim, root, leaves }))
}

fn with_listed_sets(game: &Positional) -> Cow<'_, Positional> {
    let has_bridges = matches!((game.rules, &game.board.goal), (Rules::MakerBreaker, Goal::HexChain(_)));
    if game.board.names.len() > MOST_LISTED || has_bridges && game.bias == [1, 1] {
        return Cow::Borrowed(game);
    }
    let mut listed = game.clone();
    listed.board.goal = Goal::Listed(sets::minimal(game.board.goal.clone()));
    Cow::Owned(listed)
}
