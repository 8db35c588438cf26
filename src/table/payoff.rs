//! One cell of the grid.

use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::render::html::{escape, player_class};

use super::grid::{Place, Sheet};
use crate::editor::field::Field;
use crate::state::store;

/// A cell's payoffs as they were spelled, in the players' colours, with best responses underlined.
/// Empty unless the cell plainly has a part for each player.
fn tuple_markup(text: &str, players: usize, best: u64) -> String {
    let inside = text.trim_matches(['(', ')', '[', ']', ' ']);
    let parts: Vec<&str> = inside.split(if inside.contains(';') { ';' } else { ',' }).collect();
    let part = |(player, part): (usize, &&str)| {
        let tag = if best >> player & 1 == 1 { "u" } else { "span" };
        format!("<{tag} class=\"{}\">{}</{tag}>", player_class(player), escape(&part.trim().replace('-', "−")))
    };
    if parts.len() == players {
        parts.iter().enumerate().map(part).collect::<Vec<_>>().join(", ")
    } else {
        String::new()
    }
}

#[component]
pub fn Payoff(sheet: Sheet, layer: usize, row: usize, column: usize) -> impl IntoView {
    let (store, place) = (store(), Place { layer, row: row + 1, column: column + 1 });
    let profile = move || (row * sheet.shape.get()[1] + column) * sheet.layers.get() + layer;
    let spots = Memo::new(move |_| {
        let (mut spots, mut rest) = (vec![Spot::Cell(profile())], profile());
        for player in (0..sheet.players.get()).rev() {
            spots.push(Spot::Strategy { player, strategy: rest % store.count(player) });
            rest /= store.count(player);
        }
        spots
    });
    let among = move |marked: &[Spot]| spots.read().iter().any(|spot| marked.contains(spot));
    let value = Memo::new(move |_| {
        store.with_draft(|draft| draft.cells.get(profile()).map(ToString::to_string)).flatten().unwrap_or_default()
    });
    let best = Memo::new(move |_| sheet.best.read().get(profile()).copied());
    let is_equilibrium = move || best.get().is_some_and(|best| best.count_ones() as usize == sheet.players.get());
    let is_faulty = Memo::new(move |_| store.inspection.read().faulty_cells.binary_search(&profile()).is_ok());
    let tuple = Memo::new(move |_| match best.get() {
        Some(best) if !store.is_matrix() => tuple_markup(&value.read(), sheet.players.get(), best),
        _ => String::new(),
    });
    let label = Memo::new(move |_| {
        let label = |spot: &Spot| {
            if let Spot::Strategy { player, strategy } = *spot { Some(store.label(player, strategy)) } else { None }
        };
        spots.read().iter().rev().filter_map(label).collect::<Vec<_>>().join(", ")
    });
    let tokens = move || spots.read().iter().map(|spot| spot.token()).collect::<Vec<_>>().join(" ");
    let id = place.token();
    view! {
        <div
            role="gridcell"
            aria-colindex=column + 2
            class:lit=move || among(&store.lit.read()) || among(&store.marks.read().lit)
            class:struck=move || among(&store.marks.read().struck)
            class:circled=is_equilibrium
            data-place=place.token()
            data-points=tokens
            on:focusin=move |_| sheet.selected.set(Some(untrack(profile)))
        >
            <span class="tuple" aria-hidden="true" inner_html=tuple></span>
            <Field
                id=id.clone()
                label
                value
                set=move |text: String| store.edit_draft(Some(&id), |draft| draft.cells[untrack(profile)] = text.into())
                attr:aria-invalid=move || is_faulty.get().then_some("true")
            />
        </div>
    }
}
