//! The board to look at or to mark, in a lecture, an exercise or a locked embed.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::scene::Ink;
use maximin_games::positional::Element;
use maximin_teach::exercise::Input;
use maximin_teach::positional::figure::Display;
use maximin_worker::Marks;

use super::canvas::{BoardCanvas, elements};
use super::play::{Play, Situation};
use crate::family::Picking;
use crate::state::store;

/// The position with the `marks` of a stage on it, and what the reader points at.
pub fn marked(situation: &Situation, marks: &Marks, pointed: &[GamePart]) -> Display {
    let mut owners = situation.state.owners.clone();
    for &(part, side) in &marks.claims {
        if let GamePart::Element(at) = part
            && at < owners.len()
        {
            owners[at] = Some(side);
        }
    }
    let lit = [elements(&marks.lit), elements(pointed)].concat();
    let sign = |(part, note): &(GamePart, String)| Some((*elements(&[*part]).first()?, note.clone(), Ink::Text));
    let values = marks.notes.iter().filter_map(sign).collect();
    Display {
        owners,
        selected: elements(&marks.circled),
        lit,
        values,
        ..Display::of(&situation.game, &situation.state)
    }
    .with_proof(marks.overlay.clone().unwrap_or_default())
}

/// What a screen reader calls each element of a marked board.
pub fn marked_names(situation: &Situation, display: &Display) -> Vec<String> {
    let name = |(at, (name, owner)): (usize, (&String, &Option<usize>))| {
        let owner = owner.map_or("empty", |side| situation.game.rules.roles()[side]);
        format!("{name}, {owner}{}", if display.selected.contains(&at) { ", marked" } else { "" })
    };
    situation.game.board.names.iter().zip(&display.owners).enumerate().map(name).collect()
}

pub fn display(picking: Option<Picking>) -> AnyView {
    let store = store();
    let play = Play::new(store);
    let display = Memo::new(move |_| play.with(|situation| marked(situation, &store.marks.read(), &store.lit.read())));
    let names = move |situation: &Situation| marked_names(situation, &display.read());
    let can_click = move |element: Element| {
        let is_asked = picking.is_some_and(|picking| matches!(*picking.input.read(), Some(Input::Elements(_))));
        is_asked && display.read().owners.get(element) == Some(&None)
    };
    let click = move |element: Element| {
        if let Some(picking) = picking.filter(|_| untrack(|| can_click(element))) {
            picking.pick.run(GamePart::Element(element));
        }
    };
    view! { <BoardCanvas play display labels=Memo::new(move |_| play.with(names)) can_click click /> }.into_any()
}
