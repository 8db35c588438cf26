//! A table whose labels are known, and whose cells are still text.

use maximin_exact::ReadError;
use maximin_games::game::{Form, Game};
use maximin_games::parameters::Parameters;
use maximin_games::table::{Formulas, Payoffs, Table, default_label, default_player};

use super::doubts::repeated_label_notes;
use super::draft::Draft;
use crate::Reading;
use crate::reading::Margins;
use crate::text::{Separator, left_out};

/// A rectangle of cells that are not yet read as numbers.
pub struct Layout<'a> {
    pub draft: Draft<'a>,
    /// Those that the text declares.
    pub parameters: Parameters,
    pub separator: Separator,
    /// The line of each row of payoffs, the layer changing fastest.
    pub lines: Vec<usize>,
    /// A fault of the table's shape, which is reported before any fault of a cell.
    pub fault: Option<ReadError>,
    pub notes: Vec<String>,
    /// Guesses about the labels, which hold for this draft only.
    pub label_notes: Vec<String>,
    /// Guesses that could have gone the other way.
    pub alternatives: Vec<Alternative>,
    pub margins_left_out: Option<Margins>,
    /// The words around the table that no part of the game was read from, each with its line.
    pub prose: Vec<(usize, String)>,
    /// The words in the top left cell, if nothing has used them, and their line.
    pub corner: Option<(usize, String)>,
    /// The table looks as the editor writes it. Such a table may be half typed, so it is never taken for another game.
    pub may_be_ours: bool,
    /// A second header names the players in turn, so two cells make one outcome.
    pub has_cell_per_player: bool,
}

impl Layout<'_> {
    pub fn reading(
        &self,
        payoffs: Result<Payoffs, ReadError>,
        formulas: Option<Box<Formulas>>,
    ) -> Result<Reading, ReadError> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let table = Table { formulas, ..named_table(&self.draft.players, &self.draft.strategies, payoffs?) };
        let game = Game { about: self.draft.about.clone(), form: Form::Table(table) };
        let notes = self.notes.iter().chain(&self.label_notes).cloned().chain(left_out(self.corner.clone()));
        let notes = notes.chain(repeated_label_notes(game.table()));
        let notes = notes.collect();
        Ok(Reading {
            margins_left_out: self.margins_left_out,
            is_mirrored: self.draft.symmetric,
            ..Reading::new(game, notes)
        })
    }
}

/// A table in which blank names and labels get their defaults.
pub fn named_table(players: &[String], strategies: &[Vec<String>], payoffs: Payoffs) -> Table {
    let named = |names: &[String], default: &dyn Fn(usize) -> String| -> Vec<String> {
        let name = |(at, name): (usize, &String)| if name.trim().is_empty() { default(at) } else { name.clone() };
        names.iter().enumerate().map(name).collect()
    };
    let labels = |player: usize| named(&strategies[player], &|at| default_label(player, at));
    Table {
        payoffs,
        formulas: None,
        players: named(players, &|at| default_player(at, players.len())),
        strategies: (0..players.len()).map(labels).collect(),
    }
}

/// A reading that is offered to the user, but never taken unasked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alternative {
    /// The numbers in the first row and column are labels.
    NumericLabels,
    /// Two blocks of rows are a matrix for each player.
    TwoMatrices,
    /// Two blocks of rows are one table.
    OneTable,
    /// A row or column labelled min or max is a strategy.
    MarginsAsStrategies,
}

impl Alternative {
    pub fn label(self) -> &'static str {
        match self {
            Self::NumericLabels => "Read the first row and column as labels",
            Self::TwoMatrices => "Read as two players' matrices",
            Self::OneTable => "Read as one table",
            Self::MarginsAsStrategies => "Keep the margins as strategies",
        }
    }
}
