//! Multiply the payoffs and add a constant, and see what becomes of the solution.

use leptos::prelude::*;
use maximin_exact::Rational;
use maximin_worker::Task;

use crate::results::Results;
use crate::state::store;
use crate::widgets::{Alert, Entry};
use crate::work::ToolOutput;

#[component]
pub fn Rescale() -> impl IntoView {
    let store = store();
    let (factor, shift) = (RwSignal::new("2".to_owned()), RwSignal::new("3".to_owned()));
    let change = Memo::new(move |_| {
        let factor =
            factor.read().parse::<Rational>().map_err(|error| format!("The factor cannot be read. {error}"))?;
        let shift =
            shift.read().parse::<Rational>().map_err(|error| format!("The constant cannot be read. {error}"))?;
        Ok::<_, String>((factor, shift))
    });
    let results = Results::of(store, move || change.get().ok().map(|(factor, shift)| Task::Rescale { factor, shift }));
    let apply = move |_| {
        if let (Ok((by, plus)), true) = (change.get_untracked(), store.is_valid()) {
            store.table().edit_valid_draft(move |draft, game| draft.rescale(game, &by, &plus));
            factor.set("1".into());
            shift.set("0".into());
        }
    };
    view! {
        <div class="controls">
            <Entry label="Multiply by" value=factor />
            <Entry label="then add" value=shift />
            <button type="button" disabled=move || change.read().is_err() on:click=apply>"Apply to the game"</button>
        </div>
        <Alert message=move || change.get().err() />
        <ToolOutput results hidden=move || change.read().is_err() />
    }
}
