//! What goes into reading a text, and what comes of it.

use maximin_exact::Rational;
use maximin_games::Game;
use serde::{Deserialize, Serialize};

use crate::text::Comma;

/// Choices about how to read a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// What a comma inside a cell means. By default the cells must settle it.
    pub comma: Option<Comma>,
    /// Values for parameters, by name, in place of those that the text states. Each must lie in its range.
    pub set: Vec<(String, Rational)>,
    /// The parameter that answers by cases follow. By default it is the first.
    pub vary: Option<String>,
}

/// A game, with the guesses that were made in reading it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The game that was read.
    pub game: Game,
    /// A sentence for the user about each guess.
    pub notes: Vec<String>,
    pub(crate) margins_left_out: Option<Margins>,
    /// The text has only the row player's payoffs of a symmetric game.
    pub(crate) is_mirrored: bool,
}

impl Reading {
    pub(crate) fn new(game: Game, notes: Vec<String>) -> Self {
        Self { game, notes, margins_left_out: None, is_mirrored: false }
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }
}

/// The minima and maxima that a book writes beside and below a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margins {
    Min,
    Max,
    Both,
}

/// Another way to read a text, which the user may take with one click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The text of a button.
    pub label: String,
    /// The whole new text of the game.
    pub text: String,
}
