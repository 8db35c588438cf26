//! The form of a signalling game: a table of messages and replies for each type of the sender.

use leptos::prelude::*;

use crate::bayesian::StatesForm;
use crate::state::store;
use crate::widgets::Fold;

/// Once a game has had the form, its fold stays, so that an edit on the tree does not move the tree.
#[component]
pub fn SignallingForm() -> impl IntoView {
    let (store, open) = (store(), RwSignal::new(false));
    let has_form = Memo::new(move |_| store.inspection().states.is_some());
    let game_with_form = Memo::new(move |last: Option<&Option<usize>>| {
        let had_form = store.inspection().states.is_some() || last == Some(&Some(store.game_number()));
        had_form.then(|| store.game_number())
    });
    // A game whose payoffs are all zero is waiting to be filled in.
    Effect::new(move || {
        let inspection = game_with_form.get().map(|_| untrack(|| store.inspection()));
        let states = inspection.as_ref().and_then(|inspection| inspection.states.as_ref());
        if states.is_some_and(|states| states.draft.states.iter().all(|state| state.table.is_blank())) {
            open.set(true);
        }
    });
    let no_form = || view! { <p class="note">"The form needs a tree in which every type has the same messages, and every message the same replies."</p> };
    view! {
        <Show when=move || game_with_form.get().is_some()>
            <Fold title="Types, messages and replies" open>
                <Show when=move || has_form.get() fallback=no_form>
                    <p class="understood">"Each type of the sender has a table. A row is a message, and a column is a reply."</p>
                    <StatesForm />
                </Show>
            </Fold>
        </Show>
    }
}
