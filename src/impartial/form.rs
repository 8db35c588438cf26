//! The form in which the boards and the rules are entered.

use std::ops::Range;

use leptos::prelude::*;
use maximin_notation::impartial::form::ImpartialForm;

use crate::editor::FormBox;
use crate::editor::typing::Typing;
use crate::state::address::Address;
use crate::state::store;
use crate::table::select_text;
use crate::widgets::{Choice, Switch};

const STARTERS: [(&str, &str); 8] = [
    ("Nim", "board: nim 3 4 5"),
    ("a subtraction game", "board: nim 12\ntake: 1 3 4"),
    ("Kayles", "board: kayles 7"),
    ("an octal game", "board: octal 0.137 9"),
    ("Wythoff’s game", "board: wythoff 5 7"),
    ("Chomp", "board: chomp 4 4 4"),
    ("a token on a graph", "board: graph a>b a>c b>c"),
    ("tic-tac-toe, all X", "board: tic-tac-toe\nrules: all-x"),
];

#[component]
pub fn Form() -> impl IntoView {
    let (store, address, typing) = (store(), expect_context::<Address>(), Typing::new());
    let form = Memo::new(move |_| ImpartialForm::of(&store.text()));
    let labels = move || form.read().boxes.iter().map(|(label, _)| *label).enumerate().collect::<Vec<_>>();
    let entry = move |(at, label): (usize, &'static str)| {
        let boxed = move || form.read().boxes.get(at).map(|(_, boxed)| boxed.clone()).unwrap_or_default();
        let covered = move |fault: Range<usize>| boxed().covered_by(&fault);
        view! {
            <div class="entry">
                <span>{label}</span>
                <FormBox
                    typing
                    label=format!("{label}, box {}", at + 1)
                    class="sizes"
                    placeholder=""
                    value=move || boxed().text
                    covered
                    edited=move |text: String, typed: String| ImpartialForm::with_box(&text, at, &typed)
                />
            </div>
        }
    };
    let options = || ["…"].into_iter().chain(STARTERS.map(|(name, _)| name)).collect::<Vec<_>>();
    // Each menu goes back to its first entry.
    let picked = RwSignal::new(0);
    let starter = move |at: usize| {
        picked.notify();
        Some(STARTERS.get(at.checked_sub(1)?)?.1)
    };
    let start = move |at: usize| starter(at).into_iter().for_each(|text| store.announcing(|| address.visit(text)));
    let add = move |at: usize| {
        let lines = starter(at);
        store.rewrite(None, move |_| Some(ImpartialForm::with_summand(&store.text(), lines?)));
    };
    let set_misere =
        move |is_on: bool| store.rewrite(None, move |_| Some(ImpartialForm::with_misere(&store.text(), is_on)));
    view! {
        <div class="player-form impartial-form" role="group" aria-label="Impartial game" on:focusin=|event| select_text(&event)>
            <For each=labels key=|label| *label children=entry />
            <div class="kind">
                <Switch label="Misère: the last move loses" on=move || form.read().is_misere set=set_misere />
                <Choice label="Add a board" options=options() chosen=picked choose=add />
                <Choice label="Change to" options=options() chosen=picked choose=start />
            </div>
        </div>
    }
}
