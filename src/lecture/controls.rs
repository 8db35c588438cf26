//! The buttons and keys of a lecture.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser;
use crate::state::address::Address;
use crate::state::store;
use crate::widgets::{IconButton, icon};

/// Puts the keyboard on the button for the next step.
pub fn focus() {
    browser::focus(".lecture [aria-label='Next step']");
}

/// `last` is `None` until there are slides.
#[component]
pub fn Controls(step: Memo<usize>, last: Memo<Option<usize>>) -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let embed = store.option(|options| options.embed);
    let go_by = move |steps: isize| {
        if let Some(last) = last.get_untracked() {
            let next = step.get_untracked().saturating_add_signed(steps).min(last);
            store.options.update(|options| options.step = Some(next));
        }
    };
    browser::listen(&window(), "keydown", move |event| {
        let is_on_control = browser::is_within(event, "button, summary, a");
        let is_in_box = browser::is_within(event, "input[type=text]");
        let is_on_game = browser::is_within(event, ".shown");
        let event: &KeyboardEvent = event.unchecked_ref();
        // A tree takes Escape to clear its selection, which must not trap the keyboard in the lecture.
        let is_taken = event.default_prevented() && !(is_on_game && event.key() == "Escape");
        if is_taken || is_in_box || event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        // A clicker sends Page Down and Page Up.
        match event.key().as_str() {
            "ArrowRight" | "PageDown" => go_by(1),
            " " if !is_on_control => go_by(1),
            "ArrowLeft" | "PageUp" => go_by(-1),
            "Home" => go_by(isize::MIN),
            "End" => go_by(isize::MAX),
            "Escape" if !embed.get_untracked() => address.return_to_game(),
            _ => return,
        }
        event.prevent_default();
    });
    // A frame that loads as a lecture must not take the keyboard from its host.
    if crate::embed::host().is_none() || document().has_focus() == Ok(true) {
        request_animation_frame(focus);
    }
    on_cleanup(|| {
        browser::leave_full_screen();
        request_animation_frame(|| browser::focus("#present"));
    });
    // `last` is read first: an effect is not told of a memo that changes while it checks another.
    let count = move || last.get().map(|last| format!("{} / {last}", step.get()));
    view! {
        <nav aria-label="Lecture">
            <IconButton outline=icon::PREVIOUS label="Previous step" action=move || go_by(-1) />
            <span class="count">{count}</span>
            <IconButton outline=icon::NEXT label="Next step" action=move || go_by(1) />
            <Show when=move || !embed.get()>
                // An iPhone has no full screen for a page, and a frame has it only by its host's leave.
                <Show when=|| document().fullscreen_enabled()>
                    <IconButton outline=icon::FIT label="Full screen" action=|| { browser::toggle_full_screen(); focus() } />
                </Show>
                <IconButton outline=icon::CLOSE label="End the lecture" action=move || address.return_to_game() />
            </Show>
        </nav>
    }
}
