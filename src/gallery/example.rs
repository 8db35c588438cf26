//! Opening an example game from a dialog.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::openings::options_of;
use crate::state::address::{Address, link};

/// The value of a header line such as `title:`.
pub fn header(text: &'static str, key: &str) -> &'static str {
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim()
}

/// Closes the dialog, which is `open`, and shows the game.
pub fn visit(address: Address, open: RwSignal<bool>, text: &str) {
    open.set(false);
    address.visit_as(text, options_of(text));
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// A link to a game: a card with its story, or else just its title.
#[component]
pub fn Example(text: &'static str, open: RwSignal<bool>, #[prop(optional)] as_card: bool) -> impl IntoView {
    let address = expect_context::<Address>();
    let choose = move |event: MouseEvent| {
        // With a modifier, the browser opens the link in a new tab.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            visit(address, open, text);
        }
    };
    let story = as_card.then(|| view! { <span class="story">{header(text, "about:")}</span> });
    view! { <a class:card=as_card href=link(text, &options_of(text)) on:click=choose><strong>{header(text, "title:")}</strong> {story}</a> }
}
