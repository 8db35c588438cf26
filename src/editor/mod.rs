//! The game's side of the page: its words, its grid and its text.

pub mod field;
pub mod incoming;
mod messages;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use maximin_core::internal::game::{About, about};
use wasm_bindgen::JsCast;

use self::field::{Field, Lines};
use crate::browser;
use crate::erased::When;
use crate::state::store;
use crate::widgets::{IconButton, icon};

#[component]
pub fn Editor() -> impl IntoView {
    let store = store();
    let words = Memo::new(move |_| {
        store.with_draft(|draft| draft.about.clone()).or_else(|| store.with_game(|game| about(game).clone()))
    });
    view! {
        <section class="editor" aria-label="Game">
            <Words words />
            <div class="board">
                {(store.kit.board)()}
                <Toolbar />
                <messages::Messages />
                {(store.kit.beside)()}
                <label class="text-view" class:alone=move || words.read().is_none()>
                    <span>"Game text"</span>
                    <Lines
                        id="text"
                        label="Game text"
                        placeholder=store.kit.placeholder
                        value=Signal::derive(move || store.text().to_string())
                        set=move |text: String| store.edit(&text, Some("text"))
                    />
                </label>
            </div>
        </section>
    }
}

/// The title and story where they cannot be edited, with any fault in the game.
#[component]
pub fn Heading() -> impl IntoView {
    let store = store();
    view! {
        <div class="about fixed">
            <h1 dir="auto">{move || store.title()}</h1>
            <p class="story" dir="auto">{move || store.with_game(|game| about(game).story.clone())}</p>
            <When is=move || !store.is_valid() || store.foreign.get().is_some() || store.damage.read().is_some()><messages::Messages /></When>
        </div>
    }
}

/// The title and story, which can be edited whenever there are `words`.
#[component]
fn Words(words: Memo<Option<About>>) -> impl IntoView {
    let store = store();
    let current = move || words.get().unwrap_or_default();
    let (title, story) = (Signal::derive(move || current().title), Signal::derive(move || current().story));
    view! {
        <fieldset class="about" disabled=move || words.read().is_none()>
            <h1>
                <Field
                    id="title"
                    label="Title"
                    placeholder="Untitled game"
                    value=title
                    set=move |title: String| (store.kit.set_about)(store, "title", About { title, ..untrack(current) })
                />
            </h1>
            <Lines
                id="story"
                label="Story"
                placeholder="Add a story"
                value=story
                set=move |story: String| (store.kit.set_about)(store, "story", About { story, ..untrack(current) })
            />
        </fieldset>
    }
}

#[component]
fn Toolbar() -> impl IntoView {
    let store = store();
    view! {
        <div class="toolbar">
            {(store.kit.toolbar)()}
            <span class="gap"></span>
            <IconButton outline=icon::UNDO label="Undo" disabled=Signal::derive(move || !store.can_undo()) action=move || store.undo() />
            <IconButton outline=icon::REDO label="Redo" disabled=Signal::derive(move || !store.can_redo()) action=move || store.redo() />
        </div>
    }
}

/// Undo and redo act on the whole game, except in boxes that are not part of it.
pub fn listen_for_undo() {
    let store = store();
    browser::listen(&window(), "keydown", move |event| {
        let event: KeyboardEvent = event.unchecked_into();
        if !(event.ctrl_key() || event.meta_key()) || browser::marked_ancestor(&event, "data-own-undo").is_some() {
            return;
        }
        match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
            ("z", false) => store.undo(),
            ("z", true) | ("y", false) => store.redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
