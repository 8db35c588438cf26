//! The answer, the picture and the working.

pub mod lighting;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use maximin_core::Analysis;
use maximin_core::internal::explain::document::Role;
use maximin_core::internal::job::Part;

use crate::browser;
use crate::canvas::FigureView;
use crate::solver::{Results, Status};
use crate::state::store;
use crate::widgets::Switch;

const ANSWER: &str = "answer";

/// The content of one section. Parts are kept by position, so a figure outlives a change of game.
#[component]
pub fn Parts(results: Results, #[prop(into)] id: Signal<String>) -> impl IntoView {
    let section = Memo::new(move |_| results.section(&id.read()));
    let kinds = move || {
        let section = section.get();
        section
            .iter()
            .flat_map(|section| &section.parts)
            .map(|part| matches!(part, Part::Figure(_)))
            .enumerate()
            .collect::<Vec<_>>()
    };
    let part = move |(at, is_figure): (usize, bool)| {
        let part = move || section.read().as_ref().and_then(|section| section.parts.get(at).cloned());
        if is_figure {
            let figure = Memo::new(move |_| if let Some(Part::Figure(figure)) = part() { Some(*figure) } else { None });
            view! { <FigureView figure /> }.into_any()
        } else {
            let markup = Memo::new(move |_| if let Some(Part::Html(markup)) = part() { markup } else { String::new() });
            view! { <div class="prose" inner_html=markup></div> }.into_any()
        }
    };
    let resume = move |event: MouseEvent| {
        if let Some((_, key)) = browser::marked_ancestor(&event, "data-continue") {
            results.resume(Analysis::from_key(&key));
        }
    };
    view! {
        <div class="parts" class:stale=move || !results.is_current(&id.read()) on:click=resume>
            <For each=kinds key=|kind| *kind children=part />
        </div>
    }
}

#[component]
pub fn Answer(results: Results) -> impl IntoView {
    let store = store();
    let busy = Memo::new(move |_| results.is_working() && !results.is_current(ANSWER));
    let decimals = store.option(|options| options.decimals);
    let remark = move || match (store.is_valid(), results.section(ANSWER).is_some()) {
        (true, _) => None,
        (false, true) => Some("for the last game that could be read"),
        (false, false) => Some("appears when the game can be read"),
    };
    view! {
        <section class="answer card" aria-label="Answer" aria-busy=move || busy.get().to_string()>
            <header>
                <h2>"Answer"</h2>
                <span class="remark">{remark}</span>
                <Switch label="Decimals" on=decimals set=move |on| store.options.update(|options| options.decimals = on) />
            </header>
            <div aria-live="polite"><Parts results id=ANSWER /></div>
            <Progress results />
        </section>
    }
}

#[component]
pub fn Progress(results: Results) -> impl IntoView {
    let status = Memo::new(move |_| results.status.get());
    let again = move || view! { <button type="button" on:click=move |_| results.resume(None)>"Try again"</button> };
    move || match status.get() {
        Status::Done => ().into_any(),
        Status::Working => view! {
            <p class="working">"Working… " <button type="button" on:click=move |_| results.stop()>"Stop"</button></p>
        }
        .into_any(),
        Status::Stopped => view! { <p class="note">"Stopped before the work was finished. " {again()}</p> }.into_any(),
        Status::Failed(message) => {
            view! { <p class="error" role="alert">{message} " Your game is kept. " {again()}</p> }.into_any()
        }
    }
}

#[component]
pub fn Pictures(results: Results) -> impl IntoView {
    let ids = move || results.outline().into_iter().filter(|(_, role, _)| *role == Role::Picture).map(|(id, ..)| id);
    view! {
        <For each=ids key=String::clone let:id>
            <section class="picture card"><Parts results id /></section>
        </For>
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
    view! { <For each=move || places.get() key=Clone::clone children=section /> }
}

#[component]
fn Methods(results: Results) -> impl IntoView {
    let store = store();
    let methods = Memo::new(move |_| {
        let outline = results.outline().into_iter();
        outline.filter_map(|(id, role, title)| (role == Role::Method).then_some((id, title))).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let (methods, picked) = (methods.read(), store.options.read().method.clone());
        let method = methods.iter().find(|(id, _)| Some(id) == picked.as_ref()).or(methods.first());
        method.map(|(id, _)| id.clone()).unwrap_or_default()
    });
    let pick = move |id: &str| store.options.update(|options| options.method = Some(id.into()));
    let arrow = move |event: KeyboardEvent| {
        let methods = methods.get_untracked();
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => methods.len().saturating_sub(1),
            _ => return,
        };
        if let Some(at) = methods.iter().position(|(id, _)| *id == *chosen.read_untracked()) {
            let (id, _) = &methods[(at + step) % methods.len()];
            pick(id);
            browser::focus(&format!("#method-{id}"));
        }
    };
    let tab = move |(id, title): (String, String)| {
        let is_chosen = Memo::new({
            let id = id.clone();
            move |_| *chosen.read() == id
        });
        view! {
            <button
                type="button"
                role="tab"
                id=format!("method-{id}")
                aria-selected=move || is_chosen.get().to_string()
                tabindex=move || if is_chosen.get() { "0" } else { "-1" }
                on:click=move |_| pick(&id)
            >
                {title}
            </button>
        }
    };
    view! {
        <section class="work">
            <h2>"Solving it"</h2>
            <div role="tablist" aria-label="Method" on:keydown=arrow>
                <For each=move || methods.get() key=Clone::clone children=tab />
            </div>
            <div role="tabpanel" aria-labelledby=move || format!("method-{}", chosen.get())>
                <Parts results id=chosen />
            </div>
        </section>
    }
}
