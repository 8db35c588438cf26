//! The parts of the form that concern all states at once.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::labels::short;
use maximin_document::render::html::player_class;
use maximin_exact::Rational;
use maximin_notation::states_form::StatesDraft;

use crate::editor::field::Field;
use crate::state::store;
use crate::table::{Source, select_text};

/// The running sum of the probabilities, with a way to make it 1.
#[component]
pub fn Sum() -> impl IntoView {
    let store = store();
    let sum = Memo::new(move |_| store.with_states(StatesDraft::sum).flatten());
    let words = move || match sum.get() {
        Some(sum) if sum == Rational::ONE => "The probabilities sum to 1.".into(),
        Some(sum) => format!("The probabilities sum to {}, not 1.", short(&sum, 12)),
        None => "A probability cannot be read.".to_owned(),
    };
    let scale = move |_| store.edit_states(None, |draft| draft.scaled_prior().map(|prior| draft.set_prior(prior)));
    view! {
        <span class="gap"></span>
        <span class="sum" class:wrong=move || sum.get() != Some(Rational::ONE) aria-live="polite">{words}</span>
        <button type="button" class="quiet" hidden=move || store.with_states(StatesDraft::scaled_prior).flatten().is_none() on:click=scale>"Scale them"</button>
    }
}

/// A box for each type that several states have, which renames it in all of them.
#[component]
pub fn SharedTypes() -> impl IntoView {
    let store = store();
    let shared = Memo::new(move |_| {
        let of_player = |draft: &StatesDraft, player: usize| {
            let is_shared =
                |name: &String| draft.states.iter().filter(|state| state.types[player] == *name).count() > 1;
            draft.types(player).iter().positions(is_shared).map(|at| (player, at)).collect_vec()
        };
        let all =
            |draft: &StatesDraft| (0..draft.players().len()).flat_map(|player| of_player(draft, player)).collect_vec();
        store.with_states(all).unwrap_or_default()
    });
    let chip = move |(player, at): (usize, usize)| {
        let id = format!("shared type {player} {at}");
        let (field, owner) = (id.clone(), Source { store, state: Some(0) });
        view! {
            <span class=format!("own-type {}", player_class(player))>
                <bdi>{move || owner.player(player)}</bdi>
                <Field
                    id
                    label=move || format!("Name of type {} of {}", at + 1, owner.player(player))
                    value=move || store.with_states(|draft| draft.types(player).get(at).cloned()).flatten().unwrap_or_default()
                    set=move |name: String| store.edit_states(Some(&field), move |draft| draft.rename_type(player, at, &name))
                />
            </span>
        }
    };
    view! {
        <div class="own-types shared" hidden=move || shared.read().is_empty() on:focusin=|event| select_text(&event)>
            "Rename in all states:" <For each=move || shared.get() key=|place| *place children=chip />
        </div>
    }
}
