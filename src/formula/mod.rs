//! The page for games from formulas. On finite sets they are tables, trees or states, and look and work as those do.

mod form;
mod states;

use leptos::prelude::*;
use maximin_document::render::html;
use maximin_games::analysis::Allowance;
use maximin_games::game::Form;
use maximin_games::{Analyses, Game};
use maximin_notation::Family;
use maximin_notation::formula_form::FormulaForm;

use self::form::{FormTools, Players};
use self::states::{AddState, States};
use crate::editor::Toolbar;
use crate::family::{FamilyPage, Picking, Shelf, examples};
use crate::parameters::Sliders;
use crate::state::store;
use crate::{bayesian, table, tree};

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Formula,
    shelves: SHELVES,
    placeholder: "Type or paste a line for each player, such as\nplayer: Ann chooses x in [0, 12] and gets x*(12 - x - y)",
    with_about: |text, _, about| Some(FormulaForm::with_about(text, &about)),
    editor: || FormulaEditor().into_any(),
    display,
    solved: || by_form(table::PAGE.solved, tree::PAGE.solved, bayesian::PAGE.solved, rules),
    tools: || by_form(table::PAGE.tools, nothing, nothing, nothing),
    figure: table::PAGE.figure,
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Games from formulas",
    teaches: "Oligopoly, reaction curves, location and contests.",
    blank: "player: Ann chooses x in [0, 10] and gets 0\nplayer: Bo chooses y in [0, 10] and gets 0",
    examples: examples![
        "cournot",
        "cournot-private",
        "cartel",
        "stackelberg",
        "bertrand",
        "hotelling-line",
        "pasture",
        "contest",
        "hotelling-ten",
        "bertrand-whole",
        "travellers-dilemma",
        "sealed-bids"
    ],
}];

#[component]
fn FormulaEditor() -> impl IntoView {
    view! {
        <Players />
        <States />
        <Sliders />
        <Toolbar><FormTools /><AddState /></Toolbar>
        {by_form(table::read_only, tree::read_only, bayesian::read_only, nothing)}
    }
}

fn display(picking: Option<Picking>) -> AnyView {
    let of = |page: &FamilyPage| {
        let display = page.display;
        move || display(picking)
    };
    by_form(of(&table::PAGE), of(&tree::PAGE), of(&bayesian::PAGE), rules)
}

fn nothing() -> AnyView {
    ().into_any()
}

/// One of four views, by what the formulas make. While the text is invalid the last one stays.
fn by_form(
    table: impl Fn() -> AnyView + Clone + Send + 'static,
    tree: impl Fn() -> AnyView + Clone + Send + 'static,
    states: impl Fn() -> AnyView + Clone + Send + 'static,
    continuous: fn() -> AnyView,
) -> AnyView {
    let store = store();
    let of_game = |game: &Game| match game.form {
        Form::Table(_) => Family::Table,
        Form::Tree(_) => Family::Tree,
        Form::Bayesian(_) => Family::Bayesian,
        _ => Family::Formula,
    };
    let made = Memo::new(move |last: Option<&Option<Family>>| store.with_game(of_game).or(last.copied().flatten()));
    let view = move |made| match made {
        Family::Table => untrack(&table),
        Family::Tree => untrack(&tree),
        Family::Bayesian => untrack(&states),
        _ => untrack(continuous),
    };
    view! { <For each=move || made.get() key=|made| made.key() children=view /> }.into_any()
}

/// The players' sets and payoffs, typeset.
pub fn rules() -> AnyView {
    let store = store();
    let statement =
        |game: &Game| html::blocks(&maximin_teach::family(&Analyses::of(game, Allowance::default())).statement());
    let markup =
        Memo::new(move |last: Option<&String>| store.with_game(statement).or(last.cloned()).unwrap_or_default());
    view! { <div class="display rules"><div class="prose" inner_html=markup></div></div> }.into_any()
}
