//! What the reader has to say about the text: errors, guesses and other readings.

use leptos::prelude::*;
use maximin_core::Comma;
use maximin_core::internal::notation::{Offer, understood};

use crate::erased::When;
use crate::export::SaveButton;
use crate::hand_over::HandOver;
use crate::state::address::Address;
use crate::state::store;
use crate::widgets::Fault;

fn reading_name(comma: Comma) -> &'static str {
    match comma {
        Comma::Pair => "Read 1,5 as a pair",
        Comma::Decimal => "Read 1,5 as a decimal",
        _ => "Read 1,000 as a thousand",
    }
}

#[component]
pub fn Messages() -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let error = Memo::new(move |_| {
        let error = store.inspection.read().result.as_ref().err().map(ToString::to_string);
        // A link with nothing left in it needs no second message about the empty text.
        let error = error.filter(|_| store.damage.read().is_none() || !store.text().is_empty());
        let error = error.filter(|_| store.foreign.get().is_none());
        Some(store.damage.get().into_iter().chain(error).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
    });
    let notes =
        Memo::new(move |_| store.inspection.read().result.as_ref().map(|read| read.notes.clone()).unwrap_or_default());
    let choices = Memo::new(move |_| store.inspection.read().comma_choices.clone());
    let choice = move |comma: Comma| {
        let choose = move |_| store.options.update(|options| options.comma = Some(comma));
        view! { <button type="button" on:click=choose>{reading_name(comma)}</button> }
    };
    let offers = move || {
        let button = |Offer { label, text }| view! { <button type="button" on:click=move |_| store.edit(&text, None)>{label}</button> };
        store.other_reading.get().into_iter().chain(store.inspection.read().offers.clone()).map(button).collect_view()
    };
    let summary = move || store.inspection.read().result.as_ref().map(understood).unwrap_or_default();
    view! {
        <div class="messages">
            <p class="understood">{summary}</p>
            <Fault message=Signal::derive(move || error.get()) />
            <HandOver />
            <div role="status">
                {move || notes.get().into_iter().map(|note| view! { <p class="note">{note}</p> }).collect_view()}
                <When is=move || address.overflows.get()>
                    <p class="note">
                        "This game is too long for the address (over 100 KB), so a link cannot carry it. "
                        <SaveButton />
                    </p>
                </When>
            </div>
            <div class="choices">{move || choices.get().into_iter().map(choice).collect_view()} {offers}</div>
        </div>
    }
}
