//! Experiments on the present table.

mod decision;
mod elimination;
mod mixture;
mod play;
mod regrets;
mod rescale;
mod supports;

use leptos::prelude::*;
use maximin_games::table::Payoffs;

use crate::state::store;
use crate::widgets::Fold;

/// What decides which tools apply.
#[derive(Clone, Copy, PartialEq)]
struct Traits {
    players: usize,
    is_matrix: bool,
    is_constant_sum: bool,
    /// The payoffs are written in cells, and not made by a rule.
    has_cells: bool,
}

/// While the text is invalid the tools stay as they were.
fn traits() -> Memo<Option<Traits>> {
    let store = store();
    Memo::new(move |was: Option<&Option<Traits>>| {
        let traits = store.with_table(|table| Traits {
            players: table.players.len(),
            is_matrix: matches!(table.payoffs, Payoffs::ZeroSum { .. }),
            is_constant_sum: table.constant_sum().is_some(),
            has_cells: store.table().with_draft(|_| ()).is_some(),
        });
        if store.is_valid() { traits } else { was.copied().flatten() }
    })
}

/// The tools under the working.
#[component]
pub fn Tools() -> impl IntoView {
    let traits = traits();
    let has = move |test: fn(Traits) -> bool| move || traits.get().is_some_and(test);
    let players = Memo::new(move |_| traits.get().map_or(0, |traits| traits.players));
    view! {
        <div data-own-undo>
            <Show when=has(|traits| !traits.is_matrix && traits.players == 2)>
                <Fold title="Try a pair of supports"><supports::Supports /></Fold>
            </Show>
            <Show when=has(|traits| !traits.is_matrix)>
                <Fold title="Try a mixed profile">{move || view! { <regrets::Regrets players=players.get() /> }}</Fold>
            </Show>
            <Show when=has(|traits| traits.is_constant_sum)>
                <decision::Decision />
                <Fold title="Play it out"><play::PlayItOut /></Fold>
            </Show>
            <Show when=has(|traits| traits.is_constant_sum && traits.has_cells)>
                <Fold title="Shift and scale the payoffs"><rescale::Rescale /></Fold>
            </Show>
        </div>
    }
}

/// The tools that act on the table, and so stand next to it.
#[component]
pub fn TableTools() -> impl IntoView {
    let traits = traits();
    view! {
        <Show when=move || traits.get().is_some_and(|traits| !traits.is_matrix)>
            <Fold title="Eliminate step by step"><elimination::Elimination /></Fold>
        </Show>
    }
}
