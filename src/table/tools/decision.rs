//! A matrix as a decision against nature.

use leptos::prelude::*;
use maximin_worker::Task;

use crate::results::Results;
use crate::state::address::Address;
use crate::state::options::Options;
use crate::state::store;
use crate::widgets::{Alert, Entry, Fold};
use crate::work::ToolOutput;

/// A signal that follows an option of the link, and sets it.
fn tied<T: Clone + PartialEq + Send + Sync + 'static>(get: fn(&Options) -> T, set: fn(&mut Options, T)) -> RwSignal<T> {
    let store = store();
    let option = store.option(get);
    let signal = RwSignal::new(option.get_untracked());
    Effect::new(move || signal.set(option.get()));
    Effect::new(move || {
        if signal.get() != option.get_untracked() {
            store.options.update(|options| set(options, signal.get_untracked()));
        }
    });
    signal
}

#[component]
pub fn Decision() -> impl IntoView {
    let (store, open) = (store(), tied(|options| options.decide, |options, on| options.decide = on));
    view! { <Show when=move || store.is_matrix()><Fold title="Decide against nature" open><Criteria /></Fold></Show> }
}

#[component]
fn Criteria() -> impl IntoView {
    let address = expect_context::<Address>();
    let store = store();
    let optimism =
        tied(|options| options.optimism.clone().unwrap_or("1/2".into()), |options, text| options.optimism = Some(text));
    let prior = tied(
        |options| options.prior.clone().unwrap_or_default(),
        |options, text| options.prior = Some(text).filter(|text| !text.is_empty()),
    );
    let outlook = store.option(Options::outlook);
    let fault = Memo::new(move |_| outlook.get()?.criteria(store.table().count(1)).err());
    let results = Results::of(store, move || {
        outlook.get().filter(|_| fault.read().is_none()).map(|outlook| Task::Decide { outlook, stepwise: false })
    });
    view! {
        <div class="controls decision">
            <Entry label="Optimism, from 0 to 1" value=optimism />
            <Entry label="Prior, one probability a column" value=prior />
            <button type="button" disabled=move || fault.read().is_some() on:click=move |_| address.present()>"Present the decision"</button>
        </div>
        <Alert message=fault />
        <ToolOutput results hidden=move || fault.read().is_some() />
    }
}
