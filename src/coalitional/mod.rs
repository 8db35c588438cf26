//! The page for coalitional games.

mod boxes;
mod figure;
mod form;
mod network;

use leptos::prelude::*;
use maximin_exact::Budget;
use maximin_games::coalitional::Rule;
use maximin_games::game::Form;
use maximin_notation::Family;
use maximin_notation::coalitional::listed;
use maximin_notation::formula_form::FormulaForm;

use crate::editor::{OpenAs, Toolbar};
use crate::family::{FamilyPage, Shelf, examples};
use crate::formula;
use crate::parameters::Sliders;
use crate::state::store;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Coalitional,
    shelves: SHELVES,
    placeholder: "Type or paste a coalitional game, such as\nworth: A B = 90\nor\nvoting: 51; 49, 48, 3",
    with_about: |text, old, about| Some(FormulaForm::with_about_in_place_of(text, &old.about()?.title, &about)),
    editor: || CoalitionEditor().into_any(),
    display: |_| formula::rules(),
    solved: formula::rules,
    tools: || ().into_any(),
    figure: |figure| view! { <figure::SharingFigure figure /> }.into_any(),
};

const SHELVES: &[Shelf] = &[Shelf {
    title: "Coalitional games",
    teaches: "The core, the Shapley value, the nucleolus, voting power and sharing costs.",
    blank: "players: A, B, C\nworth: A B C = 1",
    examples: examples![
        "trio",
        "gloves",
        "majority",
        "pairs-and-trio",
        "european-council",
        "security-council",
        "talmud",
        "runway",
        "three-towns"
    ],
}];

#[component]
fn CoalitionEditor() -> impl IntoView {
    let is_listed = |form: &Form| matches!(form, Form::Coalitional(game) if matches!(game.rule, Rule::Listed(_)));
    let store = store();
    let has_rule = Memo::new(move |last: Option<&bool>| {
        store.with_game(|game| !is_listed(&game.form)).or(last.copied()).unwrap_or(false)
    });
    view! {
        <form::Form />
        <Sliders />
        <Toolbar>
            <Show when=move || has_rule.get()>
                <OpenAs
                    label="Open as a list of coalitions"
                    is_possible=|form| matches!(form, Form::Coalitional(game) if game.players.len() <= form::MOST_IN_GRID)
                    convert=as_list
                />
            </Show>
        </Toolbar>
    }
}

fn as_list(form: &Form) -> Option<Form> {
    let Form::Coalitional(game) = form else { return None };
    let worths = game.worths(&mut Budget::unlimited()).ok()?.into_owned();
    Some(Form::Coalitional(listed(&game.players, game.sense, worths)))
}
