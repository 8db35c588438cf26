//! Marks the faulty characters in a text box, which cannot style a part of its own text.

use std::ops::Range;

use leptos::html::Span;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser;

/// A text, and the bytes at fault in it. They are none where something is missing.
pub type Fault = (String, Range<usize>);

/// Comes straight after its box, and lies over it with an unseen copy of the text.
#[component]
pub fn FaultMark(#[prop(into)] fault: Signal<Option<Fault>>) -> impl IntoView {
    move || fault.get().map(marked)
}

fn marked((known, at): Fault) -> impl IntoView {
    let (node, text, scroll) = (NodeRef::<Span>::new(), RwSignal::new(String::new()), RwSignal::new((0, 0)));
    // A box may hold what was typed in place of the game's tidier text, so the box itself is asked.
    let copy = move || {
        let layer = node.try_get_untracked().flatten()?;
        // A text area has all that is used here.
        let field: HtmlInputElement = layer.previous_element_sibling()?.unchecked_into();
        text.set(field.value());
        scroll.set((field.scroll_left(), field.scroll_top()));
        Some(())
    };
    let copy_soon = move || request_animation_frame(move || _ = copy());
    copy_soon();
    Effect::new(move || {
        let Some(field) = node.get().and_then(|layer| layer.previous_element_sibling()) else { return };
        for change in ["input", "scroll", "focus", "blur"] {
            browser::listen(&field, change, move |_| copy_soon());
        }
    });
    let copied = move || {
        let text = text.read();
        let start = text.find(&known)?;
        let (before, faulty, after) =
            (text.get(..start + at.start)?, known.get(at.clone())?, text.get(start + at.end..)?);
        // Something that is missing at the end is marked by a space.
        let faulty = if at.is_empty() { " " } else { faulty };
        let rest = after.lines().next().unwrap_or_default();
        Some(view! { {before.to_owned()}<mark class:missing=at.is_empty()>{faulty.to_owned()}</mark>{rest.to_owned()} })
    };
    let shift = move || format!("{}px {}px", -scroll.get().0, -scroll.get().1);
    view! { <span class="fault" aria-hidden="true" node_ref=node><span style:translate=shift>{copied}</span></span> }
}
