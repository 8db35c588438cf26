//! Pick the strategies that each player mixes, and see whether an equilibrium uses them.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_worker::Task;

use crate::results::Results;
use crate::state::store;
use crate::work::ToolOutput;

#[component]
pub fn Supports() -> impl IntoView {
    let store = store();
    let picked = RwSignal::new([vec![0, 1], vec![0, 1]]);
    let supports = Memo::new(move |_| {
        let existing = |player: usize| {
            picked.read()[player].iter().copied().filter(|&at| at < store.table().count(player)).collect::<Vec<_>>()
        };
        Some([0, 1].map(existing)).filter(|supports| !supports.iter().any(Vec::is_empty))
    });
    let results = Results::of(store, move || supports.get().map(Task::Supports));
    let option = move |player: usize, strategy: usize| {
        let toggle = move |event| {
            let support = &mut picked.write()[player];
            support.retain(|&other| other != strategy);
            if event_target_checked(&event) {
                support.insert(support.partition_point(|&other| other < strategy), strategy);
            }
        };
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || picked.read()[player].contains(&strategy) on:change=toggle />
                <bdi>{move || store.table().label(player, strategy)}</bdi>
            </label>
        }
    };
    let side = move |player: usize| {
        view! {
            <fieldset class=format!("support {}", player_class(player))>
                <legend><bdi class="name">{move || store.table().player(player)}</bdi> " plays"</legend>
                <For each=move || 0..store.table().count(player) key=|strategy| *strategy children=move |strategy| option(player, strategy) />
            </fieldset>
        }
    };
    view! {
        <div class="pair">{[0, 1].map(side)}</div>
        <Show when=move || supports.read().is_none()><p class="note">"Pick at least one strategy for each player."</p></Show>
        <ToolOutput results hidden=move || supports.read().is_none() />
    }
}
