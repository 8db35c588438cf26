//! What typing, clicking and pasting in a grid do.

use leptos::ev::{ClipboardEvent, FocusEvent, KeyboardEvent};
use leptos::prelude::*;
use maximin_core::internal::notation::Offer;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::grid::Sheet;
use super::place::Place;
use crate::browser;
use crate::editor::incoming::{LONG_PASTE, clipboard_text, take_in_steps, tidied};
use crate::state::Store;

pub fn enter(store: Store, sheet: Sheet, event: &FocusEvent) {
    input_of(event).iter().for_each(HtmlInputElement::select);
    if let Some(place) = Place::of(event).filter(|place| place.heading().is_none()) {
        sheet.selected.set(untrack(|| store.with_draft(|draft| place.profile(draft))));
    }
}

/// A box keeps what was typed into it until it is left.
pub fn leave(store: Store, event: &FocusEvent) {
    if Place::of(event).map(Place::token) == store.typing_in.get_untracked() {
        store.typing_in.set(None);
    }
}

pub fn type_in(store: Store, event: &web_sys::Event) {
    let Some(place) = Place::of(event) else { return };
    let text = event_target_value(event);
    store.edit_draft(Some(&place.token()), |draft| match place.heading() {
        Some((player, strategy)) => draft.strategies[player][strategy] = text,
        None => {
            let profile = place.profile(draft);
            draft.cells[profile] = text.into();
        }
    });
}

pub fn remove(store: Store, event: &web_sys::Event) {
    let heading = browser::marked_ancestor(event, "data-remove").and_then(|_| Place::of(event)?.heading());
    if let Some((player, strategy)) = heading {
        store.edit_draft(None, |draft| draft.remove_strategy(player, strategy));
    }
}

fn input_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

/// Arrows move between cells, except while there is text to move through.
pub fn navigate(event: KeyboardEvent) {
    let (Some(Place { layer, row, column }), Some(input)) = (Place::of(&event), input_of(&event)) else { return };
    let starts_at_edge = input.selection_start() == Ok(Some(0));
    let ends_at_edge = input.selection_end() == Ok(Some(input.value().encode_utf16().count() as u32));
    let (down, right) = match (event.key().as_str(), event.shift_key()) {
        ("ArrowUp", false) | ("Enter", true) => (-1, 0),
        ("ArrowDown" | "Enter", false) => (1, 0),
        ("ArrowLeft", false) if starts_at_edge => (0, -1),
        ("ArrowRight", false) if ends_at_edge => (0, 1),
        _ => return,
    };
    if !event.is_composing() {
        event.prevent_default();
        let (row, column) = (row.saturating_add_signed(down), column.saturating_add_signed(right));
        browser::focus(&format!("[data-place='{}'] input", Place { layer, row, column }.token()));
    }
}

pub fn paste(store: Store, event: &ClipboardEvent) {
    let (Some(place), Some(text)) = (Place::of(event), clipboard_text(store, event)) else { return };
    if text.len() > LONG_PASTE && place.is_first() && text.trim().contains('\n') {
        take_in_steps(store, text, move |text, shape| {
            if shape.is_some_and(|shape| outgrows_grid(store, shape)) {
                store.edit(&text, None);
            } else {
                put(store, place, text);
            }
        });
    } else if !put(store, place, text) {
        return;
    }
    event.prevent_default();
}

/// Whether a table is larger than the present one and covers it, so that no cells would be left around it.
fn outgrows_grid(store: Store, [rows, columns]: [usize; 2]) -> bool {
    let present = untrack(|| store.with_draft(|draft| (draft.players.len(), draft.shape())));
    matches!(present, Some((2, [down, across, _])) if rows >= down && columns >= across && rows * columns > down * across)
}

/// A block goes where it is pasted. At the first cell, a table of another size replaces the game, since cells left
/// over from the old one would be a silent misread; the other choice is then one click away.
/// Returns false if the text is for the box itself.
fn put(store: Store, place: Place, text: String) -> bool {
    let (Place { layer, row, column }, Some(mut draft)) = (place, untrack(|| store.with_draft(Clone::clone))) else {
        return false;
    };
    // One line pasted into a heading is a name.
    let is_name = (row == 0 || column == 0) && !text.trim().contains(['\n', '\t']);
    let block = if is_name { None } else { draft.paste(layer, row.saturating_sub(1), column.saturating_sub(1), &text) };
    let leaves_cells = |[rows, columns]: [usize; 2]| rows > 1 && columns > 1 && [rows, columns, 1] != draft.shape();
    if place.is_first() && draft.players.len() == 2 && block.is_some_and(leaves_cells) {
        store.edit(&tidied(store, text), None);
        store
            .other_reading
            .set(Some(Offer { label: "Keep the cells around the pasted block".into(), text: draft.to_text() }));
    } else if block.is_some() {
        store.edit(&draft.to_text(), None);
    } else if text.trim().contains('\n') {
        // A cell would run the lines together, so the text view takes them and says what is wrong.
        store.edit(&text, None);
    } else {
        return false;
    }
    true
}
