//! A box of a form, which stands for a part of a line of the game's text.

use std::ops::Range;

use leptos::prelude::*;

use super::fault_mark::FaultMark;
use super::field::Field;
use super::typing::Typing;
use crate::state::store;

#[component]
pub fn FormBox(
    typing: Typing,
    /// It tells the box from all others.
    #[prop(into)]
    label: String,
    class: &'static str,
    placeholder: &'static str,
    #[prop(into)] value: Signal<String>,
    /// The bytes of the value that a fault at these bytes of the game's text covers.
    #[prop(into)]
    covered: Callback<(Range<usize>,), Option<Range<usize>>>,
    /// The game's text with what was typed.
    #[prop(into)]
    edited: Callback<(String, String), Option<String>>,
) -> impl IntoView {
    let (store, id) = (store(), label.clone());
    let fault = Memo::new(move |_| Some((value.get(), covered.run((store.inspection().fault_span.clone()?,))?)));
    let set = move |typed| typing.edit(store, &id, move |before| edited.try_run((before.into(), typed))?);
    view! {
        <span class=format!("boxed {class}")>
            <Field id=label.clone() label placeholder is_invalid=move || fault.read().is_some() value set />
            <FaultMark fault />
        </span>
    }
}
