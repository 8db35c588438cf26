//! The page for matrices and strategic games.

mod cell;
mod display;
mod draft;
mod envelope;
mod grid;
mod place;
mod stack;
mod tools;
mod viewport;
mod window;

use leptos::prelude::*;
use maximin_notation::states_form::StatesDraft;
use maximin_notation::{Draft, Family};

pub use self::cell::marking;
pub use self::display::{Manner, ems, layers};
pub use self::draft::Source;
use self::envelope::TableFigure;
pub use self::grid::select_text;
use self::stack::Verdict;
pub use self::stack::{FurtherPlayers, Stack};
use self::tools::{TableTools, Tools};
pub use self::viewport::Widths;
use crate::editor::Toolbar;
use crate::family::{FamilyPage, Shelf, examples};
use crate::parameters::Sliders;
use crate::state::store;
use crate::widgets::Switch;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Table,
    shelves: SHELVES,
    placeholder: "Type or paste a payoff matrix, such as\n2 3 11\n7 5 2",
    with_about: |_, inspection, about| Some(Draft { about, ..inspection.draft.clone()? }.to_text()),
    editor: || TableEditor().into_any(),
    display: |picking| display::display(picking, false),
    solved: || display::display(None, true),
    tools: || Tools().into_any(),
    figure: |figure| view! { <TableFigure figure /> }.into_any(),
};

const SHELVES: &[Shelf] = &[
    Shelf {
        title: "Zero-sum games",
        teaches: "Saddle points, dominance, mixed strategies, the minimax theorem and linear programs.",
        blank: "0 0\n0 0",
        examples: examples![
            "market-stall",
            "dominance",
            "saddle-point",
            "graphical",
            "pennies",
            "rock-paper-scissors",
            "morra",
            "blotto",
        ],
    },
    Shelf {
        title: "Strategic games",
        teaches: "Dominance, best responses, and Nash equilibria in pure and mixed strategies.",
        blank: "(0, 0) (0, 0)\n(0, 0) (0, 0)",
        examples: examples![
            "prisoners-dilemma",
            "bach-or-stravinsky",
            "coordination",
            "stag-hunt",
            "chicken",
            "pennies-pairs",
            "chores",
            "three-rounds",
            "weak-order",
            "evening-table",
            "three-players",
            "second-price",
        ],
    },
    Shelf {
        title: "Games with a parameter",
        teaches: "Payoffs in letters, thresholds, and answers by cases.",
        blank: "parameter: c = 1 in [0, 4]\n(c, 0) (0, 0)\n(0, 0) (0, 0)",
        examples: examples!["hawk-dove", "dilemma-fine", "dilemma-letters", "inspection", "matrix-letter"],
    },
    Shelf {
        title: "Beyond Nash",
        teaches: "Correlated equilibria, learning, evolution, repeated games and bargaining.",
        blank: "(3, 3) (0, 0)\n(0, 0) (0, 0)",
        examples: examples![
            "volunteers",
            "three-stalls",
            "traffic-light",
            "hawk-dove-bourgeois",
            "shapley-cycle",
            "repeated-dilemma",
            "pie",
        ],
    },
];

/// A table that other lines of the text make, with the tools that stand next to it.
pub fn read_only() -> AnyView {
    view! { <div class="made">{display::display(None, true)}</div><TableTools /> }.into_any()
}

#[component]
fn TableEditor() -> impl IntoView {
    let store = store();
    let source = store.table();
    let players = Memo::new(move |_| source.with_draft(|draft| draft.players.len()).unwrap_or(0));
    let selected = RwSignal::new(None);
    let has_grid = move || players.get() > 0;
    let losses = move || source.with_draft(|draft| draft.losses) == Some(true);
    let has_single_entries = move || store.inspection().is_matrix;
    let symmetric = move || store.inspection().is_symmetric();
    let is_square = move || source.with_draft(Draft::is_square) == Some(true);
    let add_state = move |_| {
        store.rewrite(None, |inspection| Some(StatesDraft::doubling(inspection.draft_for_new_cells()?).to_text()));
    };
    view! {
        <Show when=has_grid><Stack source selected /><FurtherPlayers source /></Show>
        <Show when=symmetric>
            <p class="note">"Each entry is for the strategy of its row, against that of its column, whichever player uses it."</p>
        </Show>
        <Sliders />
        <Show when=has_grid><Verdict selected /></Show>
        <Toolbar>
            <Show when=move || has_single_entries() || symmetric()>
                <Switch label="Entries are losses" on=losses set=move |on| source.edit_draft(move |draft| draft.losses = on) />
                <Show when=move || is_square() || symmetric()>
                    <Switch label="Symmetric game" on=symmetric set=move |on| source.edit_draft(move |draft| draft.symmetric = on) />
                </Show>
                <button type="button" class="quiet" disabled=move || !store.is_valid() on:click=move |_| source.edit_valid_draft(Draft::to_pairs)>
                    "Open as a strategic game"
                </button>
            </Show>
            <Show when=move || !has_single_entries() && !symmetric() && has_grid()>
                <button type="button" class="quiet" on:click=move |_| source.edit_draft(Draft::add_player)>"Add a player"</button>
                <button type="button" class="quiet" hidden=move || { players.get() <= 2 } on:click=move |_| source.edit_draft(Draft::remove_player)>
                    "Remove the last player"
                </button>
            </Show>
            <Show when=has_grid>
                <button type="button" class="quiet" title="Let the payoffs depend on a type that only one player knows" on:click=add_state>"Add a state"</button>
            </Show>
        </Toolbar>
        <Show when=has_grid><TableTools /></Show>
    }
}
