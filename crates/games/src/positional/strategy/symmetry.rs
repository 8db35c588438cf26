//! The symmetries of a board, and the choices that are essentially different under them.

use maximin_exact::{Budget, Budgeted};

use super::position::{Choice, Position};
use super::tree::image;
use crate::positional::isomorphism::{Hypergraph, MOST_SYMMETRIES, Renaming};
use crate::positional::{Board, Goal};

/// Some of the symmetries. Any part of them is sound.
pub struct Symmetries(Vec<Renaming>);

impl Symmetries {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn of(board: &Board, budget: &mut Budget) -> Budgeted<Self> {
        Ok(Self(match (&board.goal, Hypergraph::of(board, budget)?) {
            (Goal::HexChain(_), _) => vec![(0..board.names.len()).rev().collect()],
            (_, Some(sets)) => sets.renamings(&sets, &|_, _| true, MOST_SYMMETRIES, budget)?,
            (_, None) => Vec::new(),
        }))
    }

    /// Those that leave `position` as it is.
    pub fn keeping(&self, position: &Position, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(10 * self.0.len())?;
        let owners = &position.state.owners;
        let keeps = |renaming: &&Renaming| {
            renaming.iter().zip(owners).all(|(&to, owner)| owners[to] == *owner)
                && image(&position.offer, renaming) == position.offer
        };
        Ok(Self(self.0.iter().filter(keeps).cloned().collect()))
    }

    /// The first symmetry that turns `choice` into one of the `earlier` choices.
    pub fn leading_to(&self, earlier: &[Choice], choice: &Choice, budget: &mut Budget) -> Budgeted<Option<&Renaming>> {
        budget.spend(self.0.len() * (50 + 5 * earlier.len()))?;
        Ok(self.0.iter().find(|renaming| earlier.contains(&image(choice, renaming))))
    }
}
