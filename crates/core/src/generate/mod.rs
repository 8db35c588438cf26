//! Seeded exercises with stated properties. Games are drawn at random until the solvers confirm the property.

mod boards;
mod dice;
mod sheet;
mod tables;
mod trees;

pub use sheet::{Part, Sheet};

use serde::{Deserialize, Serialize};

use crate::explain::prose::Prose;
use crate::game::Form;
use dice::Dice;

/// The most variants on a sheet.
pub const MOST_VARIANTS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    NoSaddle,
    Reducible,
    ThreeEquilibria,
    Threat,
    OneMove,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::NoSaddle, Self::Reducible, Self::ThreeEquilibria, Self::Threat, Self::OneMove];

    pub fn key(self) -> &'static str {
        ["no-saddle", "reducible", "three-equilibria", "threat", "one-move"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key() == key)
    }

    pub fn title(self) -> &'static str {
        [
            "A matrix with no saddle point",
            "A matrix that dominance reduces to 2×n",
            "A game with exactly three equilibria",
            "A tree with a threat that is not credible",
            "A position with one winning move",
        ][self as usize]
    }

    fn task(self) -> &'static str {
        [
            "Show that the game has no saddle point. Find its value and an optimal mixture for each player.",
            "Remove strictly dominated strategies until two rows are left. Then find the value and both optimal mixtures.",
            "Find all three equilibria of the game, with their payoffs.",
            "Solve the game by backward induction. Then find an equilibrium with other payoffs, and the threat in it that is not credible.",
            "Find the only move with which the player to move forces a win.",
        ][self as usize]
    }

    /// The `exercise` option of a link to such a game.
    pub fn questions(self) -> &'static str {
        ["saddle,solution", "dominated,solution", "equilibria,mixed", "induction", "move"][self as usize]
    }

    /// One random game, if it happens to have the property.
    fn draw(self, dice: &mut Dice) -> Option<Drawn> {
        match self {
            Self::NoSaddle => tables::no_saddle(dice),
            Self::Reducible => tables::reducible(dice),
            Self::ThreeEquilibria => tables::three_equilibria(dice),
            Self::Threat => trees::threat(dice),
            Self::OneMove => boards::one_move(dice),
        }
    }
}

/// A game with the property, and the sentences that its key adds to the usual answer.
struct Drawn {
    form: Form,
    key: Vec<Prose>,
}
