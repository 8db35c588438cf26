//! What the page's editor knows about a text, in a form that can cross from a worker.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::Game;
use maximin_games::game::{About, Form};
use maximin_games::parameters::Parameter;
use maximin_notation::formula_form::FormulaForm;
use maximin_notation::parameters::declared;
use maximin_notation::states_form::{StateDraft, StatesDraft};
use maximin_notation::{Comma, Comment, Draft, Family, Offer, inspect, understood};
use serde::{Deserialize, Serialize};

use crate::marks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// The family whose editor shows the text.
    pub family: Family,
    /// The game, or the message that says why there is none.
    game: Result<SentGame, String>,
    /// The title and story of a game that is edited by a form, valid or not.
    heading: Option<About>,
    /// A table's cells as they were typed, whenever rows and columns can be made out.
    pub draft: Option<Draft<'static>>,
    /// A table for each state of a game with states, or for each type of a signalling tree.
    pub states: Option<Box<States>>,
    /// The game, or else the draft, is a table with one number in each cell.
    pub is_matrix: bool,
    /// One sentence on what the text was taken to mean.
    pub summary: String,
    /// A sentence about each guess.
    pub notes: Vec<String>,
    /// The profile of every cell that cannot be read, in increasing order.
    pub faulty_cells: Vec<usize>,
    /// The bytes of the text at which a formula goes wrong.
    pub fault_span: Option<Range<usize>>,
    /// The same for cells of the draft, each with its profile.
    pub cell_spans: Vec<(usize, Range<usize>)>,
    /// The letters that lack a `parameter:` line, with values that would do.
    pub undeclared: Vec<Parameter>,
    /// For each profile of a valid table, a bit for every player who is best-responding.
    /// The states' tables follow one another, and have bits only for a player who knows the state.
    pub best_responses: Vec<u64>,
    /// For each pure Bayesian equilibrium, if they are found at once, the cell that is played in each state.
    pub played: Vec<Vec<usize>>,
    pub comma_choices: Vec<Comma>,
    pub offers: Vec<Offer>,
    pub comments: Vec<Comment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct States {
    pub draft: StatesDraft,
    /// Each state's table as a game of its own.
    tables: Vec<Inspection>,
    /// The state that the error speaks of.
    pub faulty: Option<usize>,
}

impl States {
    fn of(draft: StatesDraft, error: Option<&ReadError>, comma: Option<Comma>) -> Self {
        let table = |state: &StateDraft| {
            let text = state.table.to_text();
            let mut table = Inspection::from(&text, Family::Table.inspect(&text, comma));
            table.best_responses.fill(0);
            table
        };
        Self {
            tables: draft.states.iter().map(table).collect(),
            faulty: error.and_then(|it| draft.state_of(it)),
            draft,
        }
    }
}

impl Inspection {
    /// A text that no notation recognises stays with the family that is being edited, and gets its reader's error.
    pub fn of(text: &str, comma: Option<Comma>, editing: Family) -> Self {
        let mut found = inspect(text, comma);
        let is_mostly_table =
            found.draft.as_ref().is_some_and(|draft| found.faulty_cells.len() * 2 < draft.cells.len());
        let is_unrecognised = found.family == Family::Table && found.result.is_err() && !is_mostly_table;
        if is_unrecognised
            && editing != Family::Table
            && let Err(error) = editing.read(text, comma)
        {
            return Self::failed(editing, error.to_string());
        }
        let draft = StatesDraft::of(text, comma, &mut found);
        let states = draft.map(|draft| Box::new(States::of(draft, found.result.as_ref().err(), comma)));
        Self { states, ..Self::from(text, found) }
    }

    fn from(text: &str, found: maximin_notation::Inspection) -> Self {
        let played = found.result.as_ref().map(|reading| marks::played(&reading.game)).unwrap_or_default();
        let summary = found.result.as_ref().map(understood).unwrap_or_default();
        let best_responses =
            found.result.as_ref().map(|reading| marks::best_responses(&reading.game)).unwrap_or_default();
        let (game, notes) = match found.result {
            Ok(reading) => (Ok(SentGame(reading.game)), reading.notes),
            Err(error) => (Err(error.to_string()), Vec::new()),
        };
        let mut offers = found.offers;
        let mut undeclared = if found.undeclared.is_empty() { Vec::new() } else { declared(&offers.remove(0).text) };
        undeclared.retain(|parameter| found.undeclared.contains(&parameter.name));
        Self {
            family: found.family,
            game,
            heading: matches!(
                found.family,
                Family::Formula | Family::Auction | Family::Coalitional | Family::Impartial
            )
            .then(|| FormulaForm::of(text).about),
            draft: found.draft,
            states: None,
            played,
            is_matrix: found.is_matrix,
            summary,
            notes,
            faulty_cells: found.faulty_cells,
            fault_span: found.fault_span,
            cell_spans: found.cell_spans,
            undeclared,
            best_responses,
            comma_choices: found.comma_choices,
            offers,
            comments: found.comments,
        }
    }

    pub fn failed(family: Family, message: String) -> Self {
        let (heading, draft, is_matrix, summary, notes, best_responses, comma_choices, offers, comments) =
            Default::default();
        let (faulty_cells, fault_span, cell_spans, undeclared) = Default::default();
        Self {
            family,
            game: Err(message),
            heading,
            draft,
            states: None,
            played: Vec::new(),
            is_matrix,
            summary,
            notes,
            faulty_cells,
            fault_span,
            cell_spans,
            undeclared,
            best_responses,
            comma_choices,
            offers,
            comments,
        }
    }

    /// The inspection of a state's table, or else this one.
    pub fn table(&self, state: Option<usize>) -> Option<&Self> {
        state.map_or(Some(self), |state| self.states.as_ref()?.tables.get(state))
    }

    /// The game's text with an edited table in the place of [`Self::table`].
    pub fn text_with(&self, state: Option<usize>, table: Draft<'static>) -> Option<String> {
        let Some(state) = state else { return Some(table.to_text()) };
        self.text_with_states(|draft| draft.set_table(state, table))
    }

    /// The game's text after a `change` of its states, unless that gives `None`.
    pub fn text_with_states(&self, change: impl FnOnce(&mut StatesDraft) -> Option<()>) -> Option<String> {
        let mut draft = self.states.as_ref()?.draft.clone();
        change(&mut draft).map(|()| draft.to_text())
    }

    /// Whether the draft has the row player's payoffs of a symmetric game, and so is no zero-sum matrix.
    pub fn is_symmetric(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.symmetric)
    }

    /// The draft, spelled so that new cells cannot change what the others mean.
    pub fn draft_for_new_cells(&self) -> Option<Draft<'static>> {
        let mut draft = self.draft.clone()?;
        if !self.is_matrix {
            draft.settle_pairs();
        }
        Some(draft)
    }

    /// Whether `next` is this table of pairs with a slip in one cell, as in `2.3` for `2,3`, that made it a matrix.
    pub fn slips_into_matrix(&self, next: &Self) -> bool {
        let (Some(before), Some(after)) = (&self.draft, &next.draft) else { return false };
        if self.is_matrix || !next.is_matrix || before.shape() != after.shape() || before.cells.len() == 1 {
            return false;
        }
        let changed = before.cells.iter().zip(&after.cells).filter(|(old, new)| old != new).exactly_one();
        changed.is_ok_and(|(old, _)| !old.is_empty()) && after.cells.iter().any(|cell| cell.contains(','))
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().ok().map(|SentGame(game)| game)
    }

    pub fn error(&self) -> Option<&str> {
        self.game.as_ref().err().map(String::as_str)
    }

    /// The title and story, which a table has even while some of its cells are wrong.
    pub fn about(&self) -> Option<&About> {
        let draft = self.draft.as_ref().or_else(|| Some(&self.states.as_ref()?.draft.states[0].table));
        draft.map(|draft| &draft.about).or(self.heading.as_ref()).or_else(|| Some(&self.game()?.about))
    }
}

/// The public `Game` cannot be deserialised, since that would skip the checks of reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SentGame(#[serde(with = "GameFields")] Game);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Game")]
struct GameFields {
    about: About,
    form: Form,
}
