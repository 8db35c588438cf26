//! What the board shows of play and of the solution, on the page and on paper alike.

use maximin_document::Block;
use maximin_document::scene::Ink;
use maximin_games::positional::{Analyses, Element, Move, Positional, Side, State, Value, Winner};

use super::figure::Display;
use super::overlay::Overlay;
use super::{moves, statement, status};
use crate::family::SolvedDrawing;
use crate::look::Look;

pub const VALUES_LEGEND: &str =
    "For the player to move, with best play after it: W wins, D draws, L loses. A number is the discrepancy.";

/// A move's value for the `mover` who would make it: its sign on the board, its ink, and its words.
pub fn verdict(mover: Side, value: &Value) -> (String, Ink, String) {
    let (letter, ink, words) = match value.winner {
        Winner::Side(side) if side == mover => ("W", Ink::Player(2), "wins"),
        Winner::Side(_) => ("L", Ink::Player(3), "loses"),
        Winner::Draw => ("D", Ink::Muted, "draws"),
    };
    match value.discrepancy {
        Some(gap) => (gap.to_string(), ink, format!("{words} with discrepancy {gap}")),
        None => (letter.into(), ink, words.into()),
    }
}

impl Display {
    /// The position after the moves of `game`, which is `state`.
    pub fn of(game: &Positional, state: &State) -> Self {
        let latest = game.played.iter().rfind(|last| **last != Move::EndTurn);
        Self {
            owners: state.owners.clone(),
            latest: latest.map(|last| last.elements().to_vec()).unwrap_or_default(),
            completed: status::ending(game, state).map(|ending| ending.set).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn with_proof(self, Overlay { pairs, groups, parts, .. }: Overlay) -> Self {
        Self { pairs, groups, parts, ..self }
    }

    pub fn with_values(self, mover: Side, values: &[(Element, Value)]) -> Self {
        let sign = |(element, value): &(Element, Value)| {
            let (text, ink, _) = verdict(mover, value);
            (*element, text, ink)
        };
        Self { values: values.iter().map(sign).collect(), ..self }
    }
}

pub(super) fn drawing(analyses: &Analyses, look: &Look) -> SolvedDrawing {
    let (game, state) = (analyses.game, &analyses.state);
    let (mut display, mut caption) = (Display::of(game, state), Vec::new());
    let goes_on = status::ending(game, state).is_none();
    if goes_on
        && !look.hides_proof
        && let Some(overlay) = analyses.proofs().iter().find_map(Overlay::of)
    {
        caption.push(Block::Aside(overlay.legend.as_str().into()));
        display = display.with_proof(overlay);
    }
    if goes_on && look.values {
        display = display.with_values(state.mover, &analyses.move_values().settled);
        caption.extend((!display.values.is_empty()).then(|| Block::Aside(VALUES_LEGEND.into())));
        caption.extend(moves::advice(analyses));
    }
    SolvedDrawing { drawing: statement::drawing(analyses, &display), caption }
}
