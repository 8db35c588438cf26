//! The further topics. Each is worked while it is open, and the link says which are.

use leptos::prelude::*;
use maximin_document::Role;

use super::parts::Parts;
use crate::browser;
use crate::results::Results;
use crate::state::store;
use crate::widgets::Fold;

/// With fewer topics than this, their folds are a short enough list themselves.
const FEWEST_LISTED: usize = 4;

/// A line that leads to each topic.
#[component]
pub fn Contents(results: Results) -> impl IntoView {
    let (store, topics) = (store(), Memo::new(move |_| results.titles(Role::Further)));
    let entry = move |(id, title): (String, String)| {
        let go = move |_| {
            store.show_topic(&id, true);
            let summary = format!("#topic-{id} > summary");
            // An open topic makes the page long enough for its title to reach the top.
            request_animation_frame(move || browser::go_to(&summary));
        };
        view! { <button type="button" on:click=go>{title}</button> }
    };
    view! {
        <nav class="contents" aria-label="Further topics" hidden=move || topics.read().len() < FEWEST_LISTED>
            <span>"Further topics"</span>
            <For each=move || topics.get() key=Clone::clone children=entry />
        </nav>
    }
}

/// The topics that the game's link opened are `leading`, and stand under the answer. The others follow the working.
#[component]
pub fn Topics(results: Results, leading: bool) -> impl IntoView {
    let store = store();
    let topics = Memo::new(move |_| {
        let mut topics = results.titles(Role::Further);
        topics.retain(|(id, _)| store.leading_topics.read().contains(id) == leading);
        topics
    });
    view! { <For each=move || topics.get() key=Clone::clone children=move |(id, title)| view! { <Topic results id title /> } /> }
}

#[component]
fn Topic(results: Results, id: String, title: String) -> impl IntoView {
    let (store, anchor, id) = (store(), format!("topic-{id}"), StoredValue::new(id));
    let is_listed = Memo::new(move |_| store.options.read().view.topics.contains(&id.read_value()));
    let open = RwSignal::new(is_listed.get_untracked());
    Effect::new(move || open.set(is_listed.get()));
    Effect::new(move || store.show_topic(&id.read_value(), open.get()));
    view! { <Fold title open attr:id=anchor class:topic=true><Parts results id=id.get_value() /></Fold> }
}
