//! The page for games with states.

mod display;
mod draft;
mod form;
mod panels;
mod rings;
mod shared;

use leptos::prelude::*;
use maximin_exact::Budget;
use maximin_games::bayesian::{Bayesian, expanded};
use maximin_games::game::{About, Form};
use maximin_notation::{Draft, Family};
use maximin_worker::Inspection;

pub use self::form::StatesForm;
use self::rings::Rings;
use crate::editor::{OpenAs, Toolbar};
use crate::family::{FamilyPage, Shelf, examples};
use crate::parameters::Sliders;
use crate::state::store;
use crate::table;

/// The most cells of a table that is opened, and the most leaves of a tree.
const MOST_OPENED: usize = 10_000;
/// Opening a table keeps the page waiting, so the work is bounded.
const WORK_FOR_OPENING: u64 = 500_000_000;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Bayesian,
    shelves: SHELVES,
    placeholder: "Type or paste a table for each state, under a line such as\nstate: 1/2, Bo is keen",
    with_about: |_, inspection, about| with_about(inspection, about),
    editor: || StatesEditor().into_any(),
    display: |picking| display::display(picking, false),
    solved: || view! { {display::display(None, true)}<Rings /> }.into_any(),
    tools: || ().into_any(),
    figure: table::PAGE.figure,
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Bayesian games",
    teaches: "Incomplete information, types and Bayes’ rule.",
    blank: "players: Ann, Bo\n\nstate: 1/2, Bo is low\n(0, 0) (0, 0)\n(0, 0) (0, 0)\n\nstate: 1/2, Bo is high\n(0, 0) (0, 0)\n(0, 0) (0, 0)",
    examples: examples!["uncertain-meeting", "unknown-cost", "lemons", "jury"],
}];

/// The text of the form with another title and story.
pub fn with_about(inspection: &Inspection, about: About) -> Option<String> {
    inspection.text_with_states(|draft| {
        draft.change_tables(&|table| table.about = about.clone());
        Some(())
    })
}

/// States that other lines of the text make, with the tools that stand next to them.
pub fn read_only() -> AnyView {
    view! { <div class="made">{(PAGE.solved)()}</div><div class="toolbar"><OtherForms /></div> }.into_any()
}

#[component]
fn StatesEditor() -> impl IntoView {
    let store = store();
    let players = Memo::new(move |_| store.inspection().states.as_ref().map_or(0, |it| it.draft.players().len()));
    let change = move |change: fn(&mut Draft<'static>)| {
        store.edit_states(None, move |draft| {
            draft.change_tables(&change);
            Some(())
        });
    };
    view! {
        <Show when=move || { players.get() > 0 }><StatesForm /></Show>
        <Sliders />
        <Rings />
        <Toolbar>
            <button type="button" class="quiet" hidden=move || players.get() == 0 on:click=move |_| change(Draft::add_player)>"Add a player"</button>
            <button type="button" class="quiet" hidden=move || { players.get() <= 2 } on:click=move |_| change(Draft::remove_player)>
                "Remove the last player"
            </button>
            <OtherForms />
        </Toolbar>
    }
}

fn with_states<T>(form: &Form, look: impl FnOnce(&Bayesian) -> Option<T>) -> Option<T> {
    if let Form::Bayesian(game) = form { look(game) } else { None }
}

#[component]
fn OtherForms() -> impl IntoView {
    view! {
        <OpenAs
            label="Harsanyi’s tree"
            is_possible=|form| with_states(form, leaf_count).is_some_and(|leaves| leaves <= MOST_OPENED)
            convert=|form| with_states(form, Bayesian::tree).map(Form::Tree)
        />
        <OpenAs
            label="Expanded table"
            is_possible=|form| with_states(form, expanded::cell_count).is_some_and(|cells| cells <= MOST_OPENED)
            convert=|form| with_states(form, expanded_table)
        />
    }
}

fn leaf_count(game: &Bayesian) -> Option<usize> {
    game.states.len().checked_mul(game.states[0].table.profile_count())
}

fn expanded_table(game: &Bayesian) -> Option<Form> {
    expanded::table_with_formulas(game, &mut Budget::of(WORK_FOR_OPENING)).ok().map(Form::Table)
}
