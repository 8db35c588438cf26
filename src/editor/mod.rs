//! The game's side of the page: its title and story, its family's editor, and its text.

mod cut_text;
mod fault_mark;
pub mod field;
mod form_box;
pub mod incoming;
mod messages;
mod open_as;
mod replaced;
pub mod typing;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use maximin_games::game::About;
use wasm_bindgen::JsCast;

pub use self::cut_text::CutText;
pub use self::fault_mark::{Fault, FaultMark};
use self::field::{Field, GAME_TEXT, Lines};
pub use self::form_box::FormBox;
use self::messages::Messages;
pub use self::open_as::OpenAs;
pub use self::replaced::ReplacedNotice;
use crate::browser;
use crate::family::{families, family_view};
use crate::state::{SHORT_TEXT, Store, store};
use crate::story::shown_story;
use crate::widgets::{IconButton, icon};

#[component]
pub fn Editor() -> impl IntoView {
    let (store, families) = (store(), families());
    let about = Memo::new(move |_| store.inspection().about().cloned());
    let fault = Signal::derive(move || {
        let (at, text) = (store.inspection().fault_span.clone()?, store.text());
        (text.len() <= SHORT_TEXT).then(|| (text.to_string(), at))
    });
    view! {
        <section class="editor" aria-label="Game">
            <TitleAndStory about />
            <div class="board">
                {family_view(|family| (family.editor)())}
                <label class="text-view" class:alone=move || about.read().is_none()>
                    <span>"Game text"</span>
                    <span class="boxed">
                        <Lines
                            id=GAME_TEXT
                            label="Game text"
                            placeholder=move || families.present().placeholder
                            value=move || store.text().to_string()
                            set=move |text: String| store.edit(&text, Some(GAME_TEXT))
                        />
                        <FaultMark fault />
                    </span>
                </label>
            </div>
        </section>
    }
}

/// The title and story where they cannot be edited, with any error in the game.
#[component]
pub fn Heading() -> impl IntoView {
    let store = store();
    view! {
        <div class="about fixed">
            <h1 dir="auto">{move || store.title()}</h1>
            <p class="story" dir="auto">{move || shown_story(store)}</p>
            <Show when=move || !store.is_valid() || store.import_error.read().is_some() || !store.import_notes.read().is_empty()><Messages /></Show>
        </div>
    }
}

#[component]
fn TitleAndStory(about: Memo<Option<About>>) -> impl IntoView {
    let (store, families) = (store(), families());
    let set = move |field: &'static str, part: fn(&mut About) -> &mut String| {
        move |text: String| {
            store.rewrite(Some(field), move |inspection| {
                let mut about = inspection.about()?.clone();
                *part(&mut about) = text;
                (families.present().with_about)(&store.text(), inspection, about)
            });
        }
    };
    let shown = move || about.get().unwrap_or_default();
    let letters = move || shown().title.chars().count().max(1).to_string();
    view! {
        <fieldset class="about" disabled=move || about.read().is_none()>
            <h1 style:--letters=letters><Field id="title" label="Title" placeholder="Untitled game" value=move || shown().title set=set("title", |about| &mut about.title) /></h1>
            <Lines id="story" label="Story" placeholder="Add a story" value=move || shown().story set=set("story", |about| &mut about.story) />
        </fieldset>
    }
}

/// A family's own buttons beside Undo and Redo, over the messages about the text.
#[component]
pub fn Toolbar(children: Children) -> impl IntoView {
    let store = store();
    view! {
        <div class="toolbar">
            {children()}
            <span class="history">
                <IconButton outline=icon::UNDO label="Undo" disabled=move || !store.can_undo() action=move || store.undo() />
                <IconButton outline=icon::REDO label="Redo" disabled=move || !store.can_redo() action=move || store.redo() />
            </span>
        </div>
        <Messages />
    }
}

/// Undo and redo act on the whole game, except in boxes that are not part of it.
pub fn listen_for_undo(store: Store) {
    browser::listen(&window(), "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if !(event.ctrl_key() || event.meta_key()) || browser::is_within(event, "[data-own-undo]") {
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
