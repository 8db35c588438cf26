//! The page for matrices and strategic games.

mod boxes;
mod display;
mod gestures;
mod grid;
mod look;
mod pace;
mod place;
mod stack;
mod viewport;

use leptos::prelude::*;
use maximin_core::Game;
use maximin_core::internal::game::{Form, form};
use maximin_core::internal::job::{PackedMatrix, Source};
use maximin_core::internal::notation::{Draft, Family, inspect_table};
use maximin_core::internal::table::{Payoffs, Table};

use crate::canvas::{EnvelopeView, FigureView};
use crate::erased::When;
use crate::kit::Kit;
use crate::state::store;
use crate::tools::{TableTools, Tools, ZeroSumTools};
use crate::widgets::Switch;

pub const KIT: Kit = Kit {
    family: Family::Table,
    outgrown: |_| false,
    inspect: inspect_table,
    worker,

    placeholder: "Type or paste a payoff matrix, such as\n2 3 11\n7 5 2",
    set_about: |store, field, about| store.edit_draft(Some(field), |draft| draft.about = about),
    board: || with_grid(|| stack::Stack().into_any()),
    display: display::display,
    toolbar: || (matrix_buttons(), player_buttons()).into_any(),
    beside: || with_grid(|| TableTools().into_any()),
    tools: || Tools().into_any(),
    figure: |figure| view! { <FigureView figure /> }.into_any(),
};

/// The page of a first visit, which leaves out all that only strategic games need.
pub const MATRIX_KIT: Kit = Kit {
    outgrown: |inspection| inspection.result.as_ref().is_ok_and(|reading| is_strategic(&reading.game)),
    board: || with_grid(|| stack::Single().into_any()),
    toolbar: matrix_buttons,
    beside: || ().into_any(),
    tools: || ZeroSumTools().into_any(),
    figure: |figure| view! { <EnvelopeView figure /> }.into_any(),
    ..KIT
};

fn worker(game: &Game) -> (&'static str, Option<Source>) {
    let packed = if let Form::Table(table) = form(game) { PackedMatrix::of(table) } else { None };
    (if packed.is_some() { "matrix" } else { "tables" }, packed.map(Source::Matrix))
}

fn is_strategic(game: &Game) -> bool {
    matches!(form(game), Form::Table(Table { payoffs: Payoffs::General(_), .. }))
}

/// Shows `content` whenever rows and columns can be made out.
fn with_grid(content: fn() -> AnyView) -> AnyView {
    let store = store();
    view! { <When is=move || store.with_draft(|_| ()).is_some()>{content()}</When> }.into_any()
}

fn matrix_buttons() -> AnyView {
    let store = store();
    let losses = Signal::derive(move || store.with_draft(|draft| draft.losses) == Some(true));
    let to_pairs = move |_| {
        if let Some(game) = untrack(|| store.with_game(Clone::clone)) {
            store.edit_draft(None, |draft| draft.to_pairs(&game));
        }
    };
    view! {
        <When is=move || store.is_matrix()>
            <Switch label="Entries are losses" on=losses set=move |on| store.edit_draft(None, |draft| draft.losses = on) />
            <button type="button" class="quiet" disabled=move || !store.is_valid() on:click=to_pairs>"Open as a strategic game"</button>
        </When>
    }
    .into_any()
}

fn player_buttons() -> AnyView {
    let store = store();
    let players = move || store.with_draft(|draft| draft.players.len()).unwrap_or(0);
    view! {
        <When is=move || { players() > 0 && !store.is_matrix() }>
            <button type="button" class="quiet" on:click=move |_| store.edit_draft(None, Draft::add_player)>"Add a player"</button>
            <button type="button" class="quiet" hidden=move || { players() <= 2 } on:click=move |_| store.edit_draft(None, Draft::remove_player)>
                "Remove the last player"
            </button>
        </When>
    }
    .into_any()
}
