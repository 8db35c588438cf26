//! The page for impartial games.

mod boards;
mod form;
mod play;

use leptos::prelude::*;
use maximin_notation::Family;
use maximin_notation::formula_form::FormulaForm;

use self::boards::Boards;
use self::play::{Play, Turn};
use crate::canvas::StillFigure;
use crate::editor::Toolbar;
use crate::family::{FamilyPage, Shelf, examples};
use crate::formula;
use crate::state::store;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Impartial,
    shelves: SHELVES,
    placeholder: "Name a board, such as\nboard: nim 3 4 5",
    with_about: |text, old, about| Some(FormulaForm::with_about_in_place_of(text, &old.about()?.title, &about)),
    editor: || ImpartialEditor().into_any(),
    display: |_| display(),
    solved: display,
    tools: || ().into_any(),
    figure: |figure| view! { <StillFigure figure /> }.into_any(),
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Nim and its kin",
    teaches: "Impartial games, nim values, misère play and the Sprague-Grundy theorem.",
    blank: "board: nim 1 2 3",
    examples: examples![
        "twenty-one",
        "nim",
        "marienbad",
        "token",
        "kayles",
        "wythoff",
        "chomp",
        "notakto",
        "three-boards"
    ],
}];

fn display() -> AnyView {
    view! { <Boards play=Play::new(store()) is_live=false /> {formula::rules()} }.into_any()
}

#[component]
fn ImpartialEditor() -> impl IntoView {
    let play = Play::new(store());
    view! {
        <Boards play is_live=true />
        <Turn play />
        <form::Form />
        <Toolbar><play::Opponent play /></Toolbar>
    }
}
