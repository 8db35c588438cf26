//! What typing, clicking and pasting in a grid do.

use leptos::ev::{ClipboardEvent, FocusEvent, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::grid::Sheet;
use super::place::Place;
use crate::browser;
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
    let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
    let (Some(Place { layer, row, column }), Some(text), Some(mut draft)) =
        (Place::of(event), text, untrack(|| store.with_draft(Clone::clone)))
    else {
        return;
    };
    // One line pasted into a heading is a name.
    let is_name = (row == 0 || column == 0) && !text.trim().contains(['\n', '\t']);
    if !is_name && draft.paste(layer, row.saturating_sub(1), column.saturating_sub(1), &text) {
        event.prevent_default();
        store.edit(&draft.to_text(), None);
    } else if text.trim().contains('\n') {
        // A cell would run the lines together, so the text view takes them and says what is wrong.
        event.prevent_default();
        store.edit(&text, None);
    }
}
