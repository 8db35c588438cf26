//! The states' tables to look at, in a lecture, an exercise or a locked embed.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html::player_class;
use maximin_games::bayesian::Bayesian;
use maximin_games::game::Form;
use maximin_worker::Inspection;

use super::panels::{MOST_AT_ONCE, Panels};
use crate::family::Picking;
use crate::state::store;
use crate::table::{Manner, ems, layers, marking};

/// Past this, only the first states have tabs.
const MOST_TABS: usize = 100;

fn game_of(inspection: &Inspection) -> Option<&Bayesian> {
    if let Form::Bayesian(game) = &inspection.game()?.form { Some(game) } else { None }
}

fn title(game: &Bayesian, state: usize) -> String {
    format!("{} · {}", game.states[state].probability_formula(), game.state_label(state))
}

/// If it `is_solved`, the tables have the marks that the grids have.
pub fn display(picking: Option<Picking>, is_solved: bool) -> AnyView {
    let store = store();
    // The last game keeps its place while the text is invalid.
    let latest = move |last: Option<&Option<Arc<Inspection>>>| {
        Some(store.inspection()).filter(|inspection| game_of(inspection).is_some()).or_else(|| last?.clone())
    };
    let shown = Memo::new_with_compare(latest, |_, _| true);
    let measure =
        move |of: fn(&Bayesian) -> usize| Memo::new(move |_| shown.read().as_deref().and_then(game_of).map_or(0, of));
    let count = measure(|game| game.states.len());
    let grids = measure(|game| game.states.len() * game.actions.iter().skip(2).map(Vec::len).product::<usize>());
    let width = measure(|game| game.states.iter().take(MOST_TABS).map(|state| ems(&state.table)).max().unwrap_or(1));
    let titles: Memo<Vec<String>> = Memo::new(move |_| {
        let of_game = |game: &Bayesian| (0..game.states.len().min(MOST_TABS)).map(|at| title(game, at)).collect();
        shown.read().as_deref().and_then(game_of).map(of_game).unwrap_or_default()
    });
    // The open panel has its title, and the working calls a state by its number.
    let numbers = Memo::new(move |_| (1..=titles.with(Vec::len)).map(|number| number.to_string()).collect());
    let panel = move |state: usize| {
        let tables = move || {
            let inspection = shown.get()?;
            let table = &game_of(&inspection)?.states.get(state)?.table;
            let best_responses = if is_solved { &inspection.best_responses[..] } else { &[] };
            let ring = is_solved.then(|| store.played().get(state).copied()).flatten();
            Some(layers(table, Manner { picking, best_responses, state: Some((state, ring)) }))
        };
        let (part, title) = (GamePart::Node(state), move || titles.read().get(state).cloned());
        view! {
            <div class="state" role="group" aria-label=format!("State {}", state + 1)>
                <p class=move || ["title", marking(store, &[part])].concat() data-points=part.token()><bdi>{title}</bdi></p>
                <div class="tables">{tables}</div>
            </div>
        }
        .into_any()
    };
    let role = move |(player, role): (usize, &'static str)| {
        let name = move || Some(format!("{} picks the {role}. ", game_of(&*shown.get()?)?.players.get(player)?));
        view! { <bdi class=format!("name {}", player_class(player))>{name}</bdi> }
    };
    let more = move || (count.get() > MOST_TABS).then(|| format!("Only the first {MOST_TABS} states are shown."));
    view! {
        <div class="display" style:--ems=move || width.get().to_string()>
            <Panels titles=numbers has_tabs=move || { grids.get() > MOST_AT_ONCE } cells=measure(|game| game.states[0].table.profile_count()) chosen=RwSignal::new(0) panel=Callback::new(panel) />
            <p class="roles">{[(0, "row"), (1, "column")].map(role)}{more}</p>
        </div>
    }
    .into_any()
}
