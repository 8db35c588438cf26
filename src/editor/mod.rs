//! The game's side of the page: its words, its grid and its text.

mod field;
mod grid;
mod messages;
mod payoff;
mod stack;
mod viewport;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use maximin_core::internal::notation::Draft;

use self::field::{Field, Lines};
use crate::state::store;
use crate::tools::TableTools;
use crate::widgets::{IconButton, Switch, icon};

#[component]
pub fn Editor() -> impl IntoView {
    let store = store();
    let has_grid = Memo::new(move |_| store.with_draft(|_| ()).is_some());
    view! {
        <section class="editor" aria-label="Game">
            <About />
            <div class="board">
                <Show when=move || has_grid.get()>
                    <stack::Stack />
                </Show>
                <Toolbar />
                <messages::Messages />
                <Show when=move || has_grid.get()><TableTools /></Show>
                <label class="text-view" class:alone=move || !has_grid.get()>
                    <span>"Game text"</span>
                    <Lines
                        id="text"
                        label="Game text"
                        placeholder="Type or paste a payoff matrix, such as\n2 3 11\n7 5 2"
                        value=Signal::derive(move || store.text().to_string())
                        set=move |text: String| store.edit(&text, Some("text"))
                    />
                </label>
            </div>
        </section>
    }
}

#[component]
fn About() -> impl IntoView {
    let store = store();
    let title = Signal::derive(move || store.with_draft(|draft| draft.about.title.clone()).unwrap_or_default());
    let story = Signal::derive(move || store.with_draft(|draft| draft.about.story.clone()).unwrap_or_default());
    Effect::new(move || match title.get().as_str() {
        "" => document().set_title("Maximin: a game theory playground"),
        title => document().set_title(&format!("{title} · Maximin")),
    });
    view! {
        <fieldset class="about" disabled=move || store.with_draft(|_| ()).is_none()>
            <h1>
                <Field
                    id="title"
                    label="Title"
                    placeholder="Untitled game"
                    value=title
                    set=move |title: String| store.edit_draft(Some("title"), |draft| draft.about.title = title)
                />
            </h1>
            <Lines
                id="story"
                label="Story"
                placeholder="Add a story"
                value=story
                set=move |story: String| store.edit_draft(Some("story"), |draft| draft.about.story = story)
            />
        </fieldset>
    }
}

#[component]
fn Toolbar() -> impl IntoView {
    let store = store();
    let losses = Signal::derive(move || store.with_draft(|draft| draft.losses) == Some(true));
    let players = move || store.with_draft(|draft| draft.players.len()).unwrap_or(0);
    let to_pairs = move |_| {
        if let Some(game) = untrack(|| store.with_game(Clone::clone)) {
            store.edit_draft(None, |draft| draft.to_pairs(&game));
        }
    };
    view! {
        <div class="toolbar">
            <Show when=move || store.is_matrix()>
                <Switch label="Entries are losses" on=losses set=move |on| store.edit_draft(None, |draft| draft.losses = on) />
                <button type="button" class="quiet" disabled=move || !store.is_valid() on:click=to_pairs>"Open as a strategic game"</button>
            </Show>
            <Show when=move || { players() > 0 && !store.is_matrix() }>
                <button type="button" class="quiet" on:click=move |_| store.edit_draft(None, Draft::add_player)>"Add a player"</button>
                <button type="button" class="quiet" hidden=move || { players() <= 2 } on:click=move |_| store.edit_draft(None, Draft::remove_player)>
                    "Remove the last player"
                </button>
            </Show>
            <span class="gap"></span>
            <IconButton outline=icon::UNDO label="Undo" disabled=Signal::derive(move || !store.can_undo()) action=move || store.undo() />
            <IconButton outline=icon::REDO label="Redo" disabled=Signal::derive(move || !store.can_redo()) action=move || store.redo() />
        </div>
    }
}

/// Undo and redo act on the whole game, except in boxes that are not part of it.
pub fn listen_for_undo() {
    let store = store();
    window_event_listener(leptos::ev::keydown, move |event: KeyboardEvent| {
        if !(event.ctrl_key() || event.meta_key()) || crate::browser::marked_ancestor(&event, "data-own-undo").is_some()
        {
            return;
        }
        match (event.key().to_lowercase().as_str(), event.shift_key()) {
            ("z", false) => store.undo(),
            ("z", true) | ("y", false) => store.redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
