//! What the marks on the states' tables mean, and which equilibrium has the rings.

use leptos::prelude::*;

use crate::state::store;
use crate::widgets::{IconButton, icon};

#[component]
pub fn Rings() -> impl IntoView {
    let store = store();
    let (count, rank) = (Memo::new(move |_| store.inspection().played.len()), Memo::new(move |_| store.played_rank()));
    let go_to = move |rank: usize| store.options.update(|options| options.view.look.rank = rank as u128);
    let rings = move || match count.get() {
        0 => String::new(),
        1 => "Rings mark the only pure equilibrium. ".into(),
        count => format!("Rings mark pure equilibrium {} of {count}. ", rank.get() + 1),
    };
    let underlines = move || {
        let inspection = store.inspection();
        let is_matrix = inspection.table(Some(0)).is_some_and(|table| table.is_matrix);
        let has_any = !is_matrix && inspection.best_responses.iter().any(|&best| best != 0);
        has_any.then_some("A player who knows the state has best responses underlined.")
    };
    view! {
        <div class="rings">
            <p aria-live="polite">{rings}<span>{underlines}</span></p>
            <span hidden=move || { count.get() <= 1 }>
                <IconButton outline=icon::PREVIOUS label="Previous equilibrium" disabled=move || rank.get() == 0 action=move || go_to(rank.get_untracked() - 1) />
                <IconButton outline=icon::NEXT label="Next equilibrium" disabled=Signal::derive(move || rank.get() + 1 >= count.get()) action=move || go_to(rank.get_untracked() + 1) />
            </span>
        </div>
    }
}
