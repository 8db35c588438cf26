//! Multiply the payoffs and add a constant, and see what becomes of the solution.

use leptos::prelude::*;
use maximin_core::Rational;
use maximin_core::internal::job::{TOOL, Task};

use crate::solver::Results;
use crate::state::store;
use crate::widgets::{Entry, Fault};
use crate::work::{Parts, Progress};

#[component]
pub fn Rescale() -> impl IntoView {
    let store = store();
    let (factor, shift) = (RwSignal::new("2".to_owned()), RwSignal::new("3".to_owned()));
    let change = Memo::new(move |_| {
        let number = |name: &str, text: RwSignal<String>| {
            text.read().parse::<Rational>().map_err(|fault| format!("{name}: {fault}"))
        };
        Ok::<_, String>((number("The factor", factor)?, number("The constant", shift)?))
    });
    let results = Results::of(store, move || change.get().ok().map(|(factor, shift)| Task::Rescale { factor, shift }));
    let apply = move |_| {
        if let Ok((by, plus)) = change.get_untracked()
            && let Some(game) = untrack(|| store.with_game(Clone::clone))
        {
            store.edit_draft(None, |draft| draft.rescale(&game, &by, &plus));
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
        <Fault message=Signal::derive(move || change.get().err()) />
        <div hidden=move || change.read().is_err()><Parts results id=TOOL /></div>
        <Progress results />
    }
}
