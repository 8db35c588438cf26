//! The page for positional games.

mod canvas;
mod display;
mod edits;
mod examples;
mod hints;
mod own_sets;
mod picture;
mod play;
mod settings;
mod strategy;
mod turn;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use maximin_notation::Family;
use maximin_notation::positional::edit::{Edit, apply};
use maximin_worker::Task;

use self::examples::EXAMPLES;
use self::hints::{HintPanel, Hints};
use self::own_sets::{SetList, SetTools};
use self::picture::BoardPicture;
use self::play::Play;
use self::settings::{Opponent, Settings};
use self::strategy::UnfoldPanel;
use self::turn::{MoveList, Status, Turn};
use crate::browser;
use crate::canvas::StillFigure;
use crate::editor::Toolbar;
use crate::family::{FamilyPage, Shelf};
use crate::results::Results;
use crate::state::store;
use crate::widgets::Fold;
use crate::work::ToolOutput;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Positional,
    shelves: SHELVES,
    placeholder: "Name a board, such as\nboard: hex 4",
    with_about: |text, _, about| Some(apply(text, &Edit::About(about), &[]).ok()?.text),
    editor: || BoardEditor().into_any(),
    display: display::display,
    solved: || SolvedBoard().into_any(),
    tools,
    figure: |figure| view! { <StillFigure figure /> }.into_any(),
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Positional games",
    teaches: "Maker and Breaker, pairings, potentials and strategy stealing.",
    blank: "positions: a b c\nsets:",
    examples: EXAMPLES,
}];

#[component]
fn SolvedBoard() -> impl IntoView {
    let play = Play::new(store());
    let hints = Hints::new(play);
    view! {
        <BoardPicture play hints />
        <UnfoldPanel unfolder=hints.unfolder />
        <div class="turn" hidden=move || hints.unfolder.shown.read().is_some()><Status play /></div>
        <HintPanel hints />
    }
}

#[component]
fn BoardEditor() -> impl IntoView {
    let play = Play::new(store());
    let hints = Hints::new(play);
    let has_no_board = move || play.situation.read().is_none();
    // A finger never leaves what it has tapped, so that would stay lit and look picked.
    let has_no_hover = browser::media("(hover: none)");
    let unlight = move |event: MouseEvent| {
        if has_no_hover.get_untracked() && !browser::is_within(&event, ".legend") {
            play.store.light(Vec::new());
        }
    };
    view! {
        <div hidden=has_no_board on:click=unlight>
            <SetTools play />
            <BoardPicture play hints />
            <UnfoldPanel unfolder=hints.unfolder />
            <div hidden=move || hints.unfolder.shown.read().is_some()><Turn play /></div>
            <SetList play />
        </div>
        <Toolbar><Opponent play /></Toolbar>
        <div hidden=has_no_board>
            <MoveList play />
            <HintPanel hints />
            <Settings play />
        </div>
    }
}

fn tools() -> AnyView {
    view! {
        <Fold title="This board under every rule and bias"><Report task=Task::RuleTable /></Fold>
        <Fold title="The game tree from here"><Report task=Task::GameTree /></Fold>
    }
    .into_any()
}

#[component]
fn Report(task: Task) -> impl IntoView {
    let results = Results::of(store(), move || Some(task.clone()));
    view! { <ToolOutput results /> }
}
