//! The choice of showing the game's story.

use leptos::prelude::*;

use crate::state::{Store, store};
use crate::widgets::Switch;

/// The story where it cannot be edited, unless the link leaves it out.
pub fn shown_story(store: Store) -> Option<String> {
    let is_shown = !store.options.read().view.look.hides_story;
    store.inspection().about().filter(|_| is_shown).map(|about| about.story.clone())
}

/// Whether exercises, lectures, locked embeds and handouts show the game's story, if it has one.
#[component]
pub fn StorySwitch() -> impl IntoView {
    let store = store();
    let (on, set) = (store.option(|options| !options.view.look.hides_story), move |on: bool| {
        store.options.update(|options| options.view.look.hides_story = !on)
    });
    let has_story = move || store.with_game(|game| !game.about.story.trim().is_empty()) == Some(true);
    view! { <Show when=has_story><Switch label="With the story" on set /></Show> }
}
