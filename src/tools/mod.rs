//! Experiments on the present game.

mod mixture;
mod play;
mod rescale;

use leptos::prelude::*;

use crate::state::store;
use crate::widgets::Fold;

#[component]
pub fn Tools() -> impl IntoView {
    let store = store();
    // While the text is invalid the tools stay as they were.
    let is_constant_sum = Memo::new(move |was: Option<&bool>| {
        store.with_table(|table| table.constant_sum().is_some()).or(was.copied()).unwrap_or(false)
    });
    view! {
        <div data-own-undo>
            <Show when=move || is_constant_sum.get()>
                <Fold title="Play it out"><play::PlayItOut /></Fold>
                <Fold title="Shift and scale the payoffs"><rescale::Rescale /></Fold>
            </Show>
        </div>
    }
}
