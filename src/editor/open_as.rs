//! A button that opens the game in another form, with a way back.

use leptos::prelude::*;
use maximin_games::Game;
use maximin_games::game::Form;
use maximin_notation::Format;

use crate::state::address::Address;
use crate::state::store;

/// `is_possible` is quick, and says whether `convert` is worth calling.
#[component]
pub fn OpenAs(
    #[prop(into)] label: Signal<&'static str>,
    is_possible: fn(&Form) -> bool,
    convert: fn(&Form) -> Option<Form>,
) -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let possible = Memo::new(move |_| store.with_game(|game| is_possible(&game.form)));
    let open = move |_| {
        let converted = |game: &Game| Some(Game { about: game.about.clone(), form: convert(&game.form)? });
        match untrack(|| store.with_game(converted)).flatten() {
            Some(game) => store.announcing(|| address.visit(&Format::Text.write(&game))),
            None => store.import_error.set(Some("The game is too large to be opened in that form.".into())),
        }
    };
    let reason = move || (possible.get() == Some(false)).then_some("The game is too large for this.");
    view! { <button type="button" class="quiet" title=reason disabled=move || possible.get() != Some(true) on:click=open>{label}</button> }
}
