//! The game's side of the page: its words, its grid and its text.

mod field;
mod grid;
mod messages;
mod viewport;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use self::field::{Field, Lines};
use crate::state::store;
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
                    <grid::Grid />
                </Show>
                <Toolbar />
                <messages::Messages />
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
    view! {
        <div class="toolbar">
            <Switch label="Entries are losses" on=losses set=move |on| store.edit_draft(None, |draft| draft.losses = on) />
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
