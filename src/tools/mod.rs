//! Experiments on the present game.

mod decision;
mod elimination;
mod mixture;
mod play;
mod regrets;
mod rescale;
mod stepper;
mod supports;

use leptos::prelude::*;
use maximin_core::internal::table::Payoffs;

pub use self::stepper::Stepper;
use crate::erased::When;
use crate::state::store;
use crate::widgets::Fold;

/// What decides which tools apply.
#[derive(Clone, Copy, PartialEq)]
struct Traits {
    players: usize,
    is_matrix: bool,
    is_constant_sum: bool,
}

/// While the text is invalid the tools stay as they were.
fn traits() -> Memo<Option<Traits>> {
    let store = store();
    Memo::new(move |was: Option<&Option<Traits>>| {
        let traits = store.with_table(|table| Traits {
            players: table.players.len(),
            is_matrix: matches!(table.payoffs, Payoffs::ZeroSum { .. }),
            is_constant_sum: table.constant_sum().is_some(),
        });
        if store.is_valid() { traits } else { was.copied().flatten() }
    })
}

/// The tools under the working.
#[component]
pub fn Tools() -> impl IntoView {
    let traits = traits();
    let when = move |test: fn(Traits) -> bool| move || traits.get().is_some_and(test);
    let players = Memo::new(move |_| traits.get().map_or(0, |traits| traits.players));
    view! {
        <div data-own-undo>
            <When is=when(|traits| !traits.is_matrix && traits.players == 2)>
                <Fold title="Try a pair of supports"><supports::Supports /></Fold>
            </When>
            <When is=when(|traits| !traits.is_matrix)>
                <Fold title="Try a mixed profile">{move || view! { <regrets::Regrets players=players.get() /> }}</Fold>
            </When>
            <When is=when(|traits| traits.is_constant_sum)><ZeroSumTools /></When>
        </div>
    }
}

#[component]
pub fn ZeroSumTools() -> impl IntoView {
    view! {
        <div data-own-undo>
            <decision::Decision />
            <Fold title="Play it out"><play::PlayItOut /></Fold>
            <Fold title="Shift and scale the payoffs"><rescale::Rescale /></Fold>
        </div>
    }
}

/// The tools that act on the table, and so stand next to it.
#[component]
pub fn TableTools() -> impl IntoView {
    let traits = traits();
    view! {
        <When is=move || traits.get().is_some_and(|traits| !traits.is_matrix)>
            <Fold title="Eliminate step by step"><elimination::Elimination /></Fold>
        </When>
    }
}
