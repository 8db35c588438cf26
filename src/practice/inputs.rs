//! The boxes and buttons in which an answer is given.

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::render::html::player_class;
use maximin_teach::exercise::{Attempt, Decision, Input};

use super::worksheet::Worksheet;
use crate::state::store;

/// Cells, strategies and elements are marked on the game itself, and need no fields.
pub fn fields(worksheet: Worksheet, input: Input) -> AnyView {
    match input {
        Input::Cells => how("Press a cell of the table to mark it, and again to clear it."),
        Input::Strategies => how("Press the name of a strategy to mark it, and again to clear it."),
        Input::Elements(_) => how("Press a free cell or edge of the board to mark it."),
        Input::Options(labels) => {
            let option = |(at, label): (usize, String)| {
                let is_on = Signal::derive(move || worksheet.work().attempt.value == at.to_string());
                radio(0, label, is_on, move || worksheet.change(|attempt| attempt.value = at.to_string()))
            };
            view! { <div class="controls" role="radiogroup" aria-label="Result">{labels.into_iter().enumerate().map(option).collect_view()}</div> }.into_any()
        }
        Input::Moves(sets) => {
            let set = |(group, Decision { player, name, moves }): (usize, Decision)| {
                let option = |(part, label): (GamePart, String)| {
                    let is_on = Signal::derive(move || worksheet.work().attempt.picks.contains(&part));
                    view! { <span data-points=part.token()>{radio(group, label, is_on, move || worksheet.pick(part))}</span> }
                };
                view! { <fieldset class=player_class(player)><legend class="name">{name}</legend>{moves.into_iter().map(option).collect_view()}</fieldset> }
            };
            sets.into_iter().enumerate().map(set).collect_view().into_any()
        }
        Input::Numbers { mixtures, value } => {
            let players = (0..2).filter(|_| mixtures).map(|player| mixture(worksheet, player)).collect_view();
            let value = value.then(|| number(worksheet, "Value".into(), "", |attempt| &mut attempt.value));
            view! { {players} <div class="controls">{value}</div> }.into_any()
        }
        Input::Formulas(labels) => {
            let formula = |(at, label): (usize, String)| {
                number(worksheet, label, "", move |attempt| {
                    attempt.formulas.resize(attempt.formulas.len().max(at + 1), String::new());
                    &mut attempt.formulas[at]
                })
            };
            view! { <div class="controls formula-boxes">{labels.into_iter().enumerate().map(formula).collect_view()}</div> }.into_any()
        }
    }
}

fn how(words: &'static str) -> AnyView {
    view! { <p class="legend">{words}</p> }.into_any()
}

fn radio(group: usize, label: String, is_on: Signal<bool>, choose: impl Fn() + 'static) -> AnyView {
    view! {
        <label class="switch"><input type="radio" name=format!("choice-{group}") prop:checked=is_on on:change=move |_| choose() /><bdi>{label}</bdi></label>
    }
    .into_any()
}

fn mixture(worksheet: Worksheet, player: usize) -> AnyView {
    let (name, labels) = store()
        .with_table(|table| Some((table.players.get(player)?.clone(), table.strategies[player].clone())))
        .flatten()
        .unwrap_or_default();
    let weight = |(at, label): (usize, String)| {
        number(worksheet, label, "0", move |attempt| {
            let weights = &mut attempt.mixtures[player];
            weights.resize(weights.len().max(at + 1), String::new());
            &mut weights[at]
        })
    };
    view! {
        <fieldset class=player_class(player)><legend class="name">{name} "’s probabilities"</legend>{labels.into_iter().enumerate().map(weight).collect_view()}</fieldset>
    }
    .into_any()
}

fn number(
    worksheet: Worksheet,
    label: String,
    placeholder: &'static str,
    place: impl Fn(&mut Attempt) -> &mut String + Copy + Send + Sync + 'static,
) -> AnyView {
    let typed = Memo::new(move |_| place(&mut worksheet.work().attempt).clone());
    let type_in = move |event| worksheet.change(|attempt| *place(attempt) = event_target_value(&event));
    // A phone's keypads for numbers have no slash, and some have no minus, so the box asks for the whole keyboard.
    view! {
        <label class="entry">
            <bdi>{label}</bdi>
            <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=placeholder prop:value=typed on:input=type_in />
        </label>
    }
    .into_any()
}
