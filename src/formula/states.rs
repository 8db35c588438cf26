//! The part of the form in which the states are entered: a row for each, with its probability, types and values.

use leptos::prelude::*;
use maximin_document::render::html::{self, player_class};
use maximin_document::{Span, algebra};
use maximin_notation::formula_states::{MOST_STATES, StateBlank, StatesForm};

use crate::browser;
use crate::editor::field::Field;
use crate::editor::typing::Typing;
use crate::state::{Store, store};
use crate::widgets::{IconButton, icon};

fn form(store: Store) -> Memo<StatesForm> {
    Memo::new(move |_| StatesForm::of(&store.text()))
}

#[component]
pub fn States() -> impl IntoView {
    let store = store();
    let grid = Grid { store, form: form(store), typing: Typing::new() };
    let (count, blanks) =
        (Memo::new(move |_| grid.form.read().state_count()), Memo::new(move |_| grid.form.read().blanks()));
    let row = move |state: usize| {
        let remove = move || store.rewrite(None, move |_| StatesForm::without_state(&store.text(), state));
        view! {
            <tr>
                <th scope="row">{state + 1}</th>
                <For each=move || blanks.get() key=Clone::clone children=move |blank| grid.cell(state, blank) />
                <td><IconButton outline=icon::CLOSE label=format!("Remove state {}", state + 1) action=remove /></td>
            </tr>
        }
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="player-form states-grid" role="group" aria-label="States">
                <div>
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">"State"</th>
                                <For each=move || blanks.get() key=Clone::clone children=move |blank| grid.heading(blank) />
                                <td></td>
                            </tr>
                        </thead>
                        <tbody><For each=move || 0..count.get().min(MOST_STATES) key=|state| *state children=row /></tbody>
                    </table>
                </div>
                <p>
                    "Players see only their own type. A new letter in a payoff gets a column here."
                    {move || (count.get() > MOST_STATES).then_some(" The further states are in the game’s text.")}
                </p>
            </div>
        </Show>
    }
}

#[component]
pub fn AddState() -> impl IntoView {
    let store = store();
    let form = form(store);
    let add = move |_| {
        store.rewrite(None, move |_| Some(StatesForm::with_state_added(&store.text())));
        request_animation_frame(|| browser::focus(".states-grid tbody tr:last-child input"));
    };
    view! {
        <button type="button" class="quiet" disabled=move || { form.read().state_count() >= MOST_STATES } on:click=add>
            {move || if form.read().state_count() == 0 { "Add types" } else { "Add a state" }}
        </button>
    }
}

#[derive(Clone, Copy)]
struct Grid {
    store: Store,
    form: Memo<StatesForm>,
    typing: Typing,
}

impl Grid {
    fn heading(self, blank: StateBlank) -> AnyView {
        match blank {
            StateBlank::Probability => view! { <th scope="col">"Probability"</th> }.into_any(),
            StateBlank::Type(player) => {
                let name = move || self.form.read().players.get(player).cloned();
                view! { <th scope="col" class=player_class(player)><b>{name}</b>" is"</th> }.into_any()
            }
            StateBlank::Value(letter) => {
                view! { <th scope="col" class="letter" inner_html=html::prose(&Span::Math(algebra::name(&letter)).into())></th> }.into_any()
            }
        }
    }

    fn cell(self, state: usize, blank: StateBlank) -> AnyView {
        let (what, placeholder) = match &blank {
            StateBlank::Probability => ("Probability".into(), ""),
            StateBlank::Type(player) => (format!("Type of player {}", player + 1), "–"),
            StateBlank::Value(letter) => (format!("Value of {letter}"), ""),
        };
        let (label, blank, store) = (format!("{what} in state {}", state + 1), StoredValue::new(blank), self.store);
        let is_invalid = move || {
            self.form.read().is_faulty(
                state,
                &blank.read_value(),
                &store.text(),
                store.inspection().fault_span.as_ref(),
            )
        };
        let field = label.clone();
        let type_in = move |typed: String| {
            let blank = blank.get_value();
            self.typing.edit(store, &field, move |before| StatesForm::edited(before, state, &blank, &typed));
        };
        let value = move || self.form.read().text(state, &blank.read_value()).to_owned();
        view! { <td><span class="boxed"><Field id=label.clone() label placeholder is_invalid value set=type_in /></span></td> }.into_any()
    }
}
