//! The sections of an explanation, each in its place on the page.

use leptos::prelude::*;
use maximin_document::Role;
use maximin_worker::TOOL;

use super::parts::Parts;
use super::topics::{Contents, Topics};
use crate::browser;
use crate::results::{Results, Status};
use crate::state::store;
use crate::widgets::{Switch, Tabs};

const ANSWER: &str = "answer";

#[component]
pub fn Answer(results: Results) -> impl IntoView {
    let store = store();
    let busy = Memo::new(move |_| {
        let is_final =
            results.is_current(ANSWER) && results.section(ANSWER).is_some_and(|answer| answer.role == Role::Answer);
        (results.is_working() && !is_final) || store.is_reading()
    });
    let decimals = store.option(|options| options.view.look.decimals);
    let remark = move || match (store.is_valid() || store.is_reading(), results.section(ANSWER).is_some()) {
        (true, _) => None,
        (false, true) => Some("for the last game that could be read"),
        (false, false) => Some("appears when the game can be read"),
    };
    // While a slider moves, the answer only grows, so that the picture under it keeps still.
    let words = NodeRef::new();
    let size = browser::size_of(words);
    let height = Memo::new(
        move |last: Option<&f64>| {
            if store.is_sliding.get() { size.get().1.max(last.copied().unwrap_or(0.0)) } else { 0.0 }
        },
    );
    view! {
        <section class="answer card" aria-label="Answer" aria-busy=move || busy.get().to_string() style:--words=move || browser::pixels(size.get().1)>
            <header>
                <h2>"Answer"</h2>
                <span class="remark">{remark}</span>
                <Switch label="Decimals" on=decimals set=move |on| store.options.update(|options| options.view.look.decimals = on) />
            </header>
            <div aria-live="polite" class:superseded=move || !results.is_current(ANSWER) style:min-height=move || browser::pixels(height.get())>
                <div class="words" node_ref=words><Parts results id=ANSWER /></div>
            </div>
            <Progress results />
        </section>
    }
}

#[component]
pub fn Progress(results: Results) -> impl IntoView {
    let status = Memo::new(move |_| results.status.get());
    let again = move || view! { <button type="button" on:click=move |_| results.resume(None)>"Try again"</button> };
    move || match status.get() {
        Status::Done | Status::Working => ().into_any(),
        Status::Overdue => view! {
            <p class="working">"Working… " <button type="button" on:click=move |_| results.stop()>"Stop"</button></p>
        }
        .into_any(),
        Status::Stopped => view! { <p class="note">"Stopped before the work was finished. " {again()}</p> }.into_any(),
        Status::Failed(message) => {
            view! { <p class="error" role="alert">{message} " Your game is kept. " {again()}</p> }.into_any()
        }
    }
}

/// The one section that a tool's task gives, and how the task is going.
#[component]
pub fn ToolOutput(results: Results, #[prop(into, optional)] hidden: Signal<bool>) -> impl IntoView {
    view! {
        <div hidden=hidden><Parts results id=TOOL /></div>
        <Progress results />
    }
}

/// The sections of one role, and the one to show: the reader's pick if it is among them, or else the first.
fn alternatives(
    results: Results,
    wanted: Role,
    picked: Memo<Option<String>>,
) -> (Memo<Vec<(String, String)>>, Memo<String>) {
    let tabs = Memo::new(move |_| results.titles(wanted));
    let chosen = Memo::new(move |_| {
        let (tabs, picked) = (tabs.read(), picked.get());
        let chosen = tabs.iter().find(|(id, _)| Some(id) == picked.as_ref()).or(tabs.first());
        chosen.map(|(id, _)| id.clone()).unwrap_or_default()
    });
    (tabs, chosen)
}

#[component]
pub fn Pictures(results: Results) -> impl IntoView {
    let store = store();
    let (tabs, chosen) =
        alternatives(results, Role::Picture, store.option(|options| options.view.look.picture.clone()));
    let pick = move |id| store.options.update(|options| options.view.look.picture = Some(id));
    view! {
        <Show when=move || !tabs.read().is_empty()>
            <section class="picture card"><Tabs label="Picture" tabs chosen pick><Parts results id=chosen /></Tabs></section>
        </Show>
    }
}

/// The worked sections in order, with all the methods in one place.
#[component]
pub fn Working(results: Results) -> impl IntoView {
    let places = Memo::new(move |_| {
        let mut places: Vec<Option<(String, String)>> = Vec::new();
        for (id, role, title) in results.outline() {
            match role {
                Role::Work => places.push(Some((id, title))),
                Role::Method if !places.contains(&None) => places.push(None),
                _ => {}
            }
        }
        places
    });
    let section = move |place: Option<(String, String)>| match place {
        Some((id, title)) => view! { <section class="work"><h2>{title}</h2><Parts results id /></section> }.into_any(),
        None => view! { <Methods results /> }.into_any(),
    };
    view! {
        <Contents results />
        <For each=move || places.get() key=Clone::clone children=section />
        <Topics results leading=false />
    }
}

#[component]
fn Methods(results: Results) -> impl IntoView {
    let store = store();
    let (tabs, chosen) = alternatives(results, Role::Method, store.option(|options| options.view.method.clone()));
    let pick = move |id| store.options.update(|options| options.view.method = Some(id));
    view! {
        <section class="work">
            <h2>"Solving it"</h2>
            <Tabs label="Method" tabs chosen pick always=true><Parts results id=chosen /></Tabs>
        </section>
    }
}
