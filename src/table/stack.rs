//! The whole table: one grid for two players, and a grid for each choice of any further players.

use leptos::prelude::*;
use maximin_document::render::html::{self, player_class};
use maximin_games::table::Payoffs;
use maximin_teach::table::strategic::deviation;
use maximin_worker::Target;

use super::draft::Source;
use super::grid::{Grid, PlayerName, select_text};
use crate::editor::field::Field;
use crate::editor::incoming;
use crate::state::store;
use crate::widgets::{IconButton, icon};

/// How many grids are shown at a time.
const PAGE: usize = 8;

/// `selected` follows the profile of the cell that last had the focus.
#[component]
pub fn Stack(source: Source, #[prop(optional)] selected: RwSignal<Option<usize>>) -> impl IntoView {
    let counts = Memo::new(move |_| {
        source.with_draft(|draft| draft.strategies.iter().map(Vec::len).collect::<Vec<_>>()).unwrap_or_default()
    });
    let layers = move || counts.read().iter().skip(2).product::<usize>();
    let page = RwSignal::new(0);
    let shown = Memo::new(move |_| {
        let first = page.get().min((layers() - 1) / PAGE) * PAGE;
        first..layers().min(first + PAGE)
    });
    let heading = move |layer: usize| {
        let counts = counts.get();
        let choice = |player: usize| {
            let strategy = layer / counts[player + 1..].iter().product::<usize>() % counts[player];
            let text = format!("{}: {}", source.player(player), source.label(player, strategy));
            view! { <bdi class=format!("name {}", player_class(player))>{text}</bdi> }
        };
        (counts.len() > 2).then(|| view! { <h2 class="layer">{(2..counts.len()).map(choice).collect_view()}</h2> })
    };
    view! {
        <For each=move || shown.get() key=|layer| *layer let:layer>
            {move || heading(layer)}
            <Grid source selected layer />
        </For>
        <Show when=move || { layers() > PAGE }>
            <div class="controls">
                <button type="button" disabled=move || shown.get().start == 0 on:click=move |_| page.set(shown.get().start / PAGE - 1)>"Earlier tables"</button>
                <button type="button" disabled=move || shown.get().end == layers() on:click=move |_| page.set(shown.get().end / PAGE)>"Later tables"</button>
            </div>
        </Show>
    }
}

/// The players who choose between the grids.
#[component]
pub fn FurtherPlayers(source: Source) -> impl IntoView {
    let count = Memo::new(move |_| source.with_draft(|draft| draft.players.len()).unwrap_or(0));
    view! { <For each=move || 2..count.get() key=|player| *player let:player><FurtherPlayer source player /></For> }
}

/// Who would deviate from the selected profile.
#[component]
pub fn Verdict(selected: RwSignal<Option<usize>>) -> impl IntoView {
    let store = store();
    let verdict = move || {
        store.with_table(|table| {
            let profile = selected.get().filter(|&profile| profile < table.profile_count());
            matches!(table.payoffs, Payoffs::General(_)).then(|| match profile {
                Some(profile) => html::blocks(&deviation(table, profile)),
                None => "<p class=\"aside\">Best responses are underlined. Click a cell to see who would deviate.</p>"
                    .into(),
            })
        })?
    };
    view! { <div class="prose verdict" aria-live="polite" inner_html=move || verdict().unwrap_or_default()></div> }
}

/// The name and strategies of a player who chooses between the tables.
#[component]
fn FurtherPlayer(source: Source, player: usize) -> impl IntoView {
    let strategy = move |strategy: usize| {
        let id = format!("label {player} {strategy}");
        view! {
            <span class="chip" on:focusin=|event| select_text(&event) on:paste=move |event| incoming::paste_in_state(source.store, &event, Target::Label { player, strategy }, source.state)>
                <Field
                    id=id.clone()
                    label=format!("Name of strategy {} of player {}", strategy + 1, player + 1)
                    value=move || source.label(player, strategy)
                    set=move |name: String| source.rename_strategy(&id, player, strategy, name)
                />
                <IconButton
                    outline=icon::CLOSE
                    label=move || format!("Remove {}", source.label(player, strategy))
                    disabled=move || source.count(player) == 1
                    action=move || source.remove_strategy(player, strategy)
                />
            </span>
        }
    };
    view! {
        <div class=format!("further {}", player_class(player))>
            <PlayerName source player />
            <For each=move || 0..source.count(player) key=|strategy| *strategy children=strategy />
            <IconButton
                outline=icon::PLUS
                label=move || format!("Add a strategy for {}", source.player(player))
                action=move || source.add_strategy(player)
            />
        </div>
    }
}
