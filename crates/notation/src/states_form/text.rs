//! The two kinds of text that a draft of states stands for.

use maximin_exact::ReadError;

use super::draft::StatesDraft;
use super::lines;
use crate::tree::signalling_form;
use crate::{Comma, Family, Inspection};

impl StatesDraft {
    /// `found` is the inspection of `text`. It gains as comments any words that the draft has no place for.
    pub fn of(text: &str, comma: Option<Comma>, found: &mut Inspection) -> Option<Self> {
        match found.family {
            Family::Bayesian => lines::read(text, comma, &mut found.comments),
            Family::Tree => signalling_form::read(text, found.result.as_ref().ok().map(|reading| &reading.game)),
            _ => None,
        }
    }

    pub fn to_text(&self) -> String {
        match &self.tree {
            Some(words) => signalling_form::write(self, words),
            None => lines::write(self),
        }
    }

    /// The state that has the line of the error.
    pub fn state_of(&self, error: &ReadError) -> Option<usize> {
        let line = error.line()?;
        self.states.iter().rposition(|state| state.line <= line)
    }

    /// In a signalling tree, the number of the sender's node for a type, or of the leaf for one of its cells.
    pub fn node(&self, state: usize, cell: Option<usize>) -> Option<usize> {
        let [messages, replies, _] = self.states[0].table.shape();
        let below = cell.map_or(0, |cell| 2 + cell + cell / replies);
        self.is_signalling().then(|| 1 + state * (1 + messages * (1 + replies)) + below)
    }
}
