//! The notations of games in strategic form.
//!
//! Every syntax is first turned into one `grid` of cells: plain text by `split`, or failing that as `aligned` columns,
//! and LaTeX, HTML and scripts as a `source`. A single interpreter, `labels`, then moves each cell out of the grid as a
//! title, a name, a label, a margin or a payoff, and names in a note whatever is left. So no cell is dropped in silence.
//! Last, `payoffs` reads the numbers and formulas, and `rereading` looks for other games that the same cells may mean.
//!
//! `stages` runs all this. A `stack` has a grid for each of its tables. Gambit's `nfg` files and large `bare` matrices
//! have their own readers.

mod aligned;
mod bare;
mod body;
mod caption;
mod clipboard;
pub mod commas;
pub mod comments;
mod console;
mod doubts;
mod draft;
mod formula_cell;
mod formula_reader;
mod grid;
mod labels;
mod latex_cell;
mod layout;
mod letters;
mod margins;
mod markup;
mod mirroring;
mod names;
pub mod nfg;
mod payoffs;
mod prose;
mod rereading;
mod respell;
mod source;
mod spelling;
mod split;
mod stack;
pub mod stages;
mod symmetric;
pub(crate) mod symmetric_line;
mod two_matrices;
mod write;

pub use clipboard::Copied;
pub use draft::Draft;
pub(crate) use draft::are_default;
pub(crate) use formula_cell::is_formula;
pub(crate) use letters::{is_compound, is_in_letters};

use itertools::Itertools;
use maximin_exact::{ReadError, grouped};
use maximin_games::game::About;
use maximin_games::table::formulas::{Formulas, Source};
use maximin_games::table::{Payoffs, Table};

use crate::notation::Notation;
use crate::text::{Comma, counted, spelled};
use crate::{Format, Reading, formula};

impl Notation for Table {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text, Format::Nfg]
    }

    fn recognises(_text: &str) -> bool {
        true
    }

    fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
        if nfg::is_nfg(text) {
            return nfg::read(text);
        }
        if let Some(reading) = bare::read(text).filter(|_| comma.is_none()) {
            return Ok(reading);
        }
        symmetric_line::advised(text, stages::read(text, comma, None).and_then(|attempt| attempt.into_reading().0))
    }

    fn write(&self, about: &About, format: Format) -> String {
        match (format, self.formulas.as_deref()) {
            (Format::Nfg, _) => nfg::write(about, self),
            (_, Some(Formulas { parameters, source: Source::Rule(choices) })) => {
                formula::write(about, &self.players, parameters, choices, false)
            }
            _ => Draft::spelling(about, self, spelled).to_text() + "\n",
        }
    }

    fn losses(&self, about: &About, format: Format) -> Vec<String> {
        let entries = match self.payoffs {
            Payoffs::General(_) => None,
            _ if self.written_as_losses() => Some(
                "An .nfg file cannot say that the entries are losses, so each entry a becomes the two payoffs −a and a.",
            ),
            _ => Some("An .nfg file has no zero-sum matrices, so each entry a becomes the two payoffs a and −a."),
        };
        let formulas = self.formulas.as_ref().map(|formulas| match formulas.parameters.is_empty() {
            true => "An .nfg file has no formulas, so it holds only their values.",
            false => "An .nfg file has no formulas or parameters, so it holds only the payoffs at the stated values.",
        });
        let losses = formulas.into_iter().chain(entries).map(String::from).chain(nfg::changes(about, self));
        losses.filter(|_| format == Format::Nfg).collect()
    }

    fn summary(&self) -> String {
        let (shape, rows) = (self.strategies.iter().map(Vec::len).join("×"), self.count(0));
        let shape = if starts_with_vowel_sound(rows) { format!("an {shape}") } else { format!("a {shape}") };
        let kind = match (&self.payoffs, self.players.len()) {
            (Payoffs::ZeroSum { written_as_losses: true, .. }, _) => format!("{shape} zero-sum game of losses"),
            (Payoffs::ZeroSum { .. }, _) => format!("{shape} zero-sum game"),
            (_, 1) if rows == 1 => "a one-player choice among 1 option".into(),
            (_, 1) => format!("a one-player choice among {options} options", options = grouped(rows)),
            (_, 2) => format!("{shape} game of payoff pairs"),
            (_, players) => format!("{shape} game of {players} players"),
        };
        let is_unlabelled = self.strategies.iter().enumerate().all(|(player, labels)| are_default(player, labels));
        match self.parameters().map(|parameters| counted(parameters.len(), "parameter")) {
            _ if self.formulas.as_ref().is_some_and(|formulas| formulas.rule().is_some()) => {
                format!("{kind}, from formulas")
            }
            Some(parameters) if is_unlabelled => format!("{kind} with {parameters}"),
            Some(parameters) => format!("{kind} with labels and {parameters}"),
            None if is_unlabelled => kind,
            None => format!("{kind} with labels"),
        }
    }
}

/// Whether the number, read aloud, starts with eight, eleven or eighteen.
fn starts_with_vowel_sound(number: usize) -> bool {
    let figures = grouped(number);
    figures.starts_with('8') || matches!(figures.split(',').next(), Some("11" | "18"))
}
