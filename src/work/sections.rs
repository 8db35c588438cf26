//! The sections of an explanation, each in its place on the page.

use std::sync::Arc;

use itertools::Itertools;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use maximin_document::Role;
use maximin_games::Analysis;
use maximin_teach::Figure;
use maximin_worker::{Part, Rendered, TOOL};

use crate::browser;
use crate::family::family_view;
use crate::plot::PlotFigure;
use crate::results::{Results, Status};
use crate::state::address::Address;
use crate::state::store;
use crate::widgets::{Fold, Switch, Tabs};

const ANSWER: &str = "answer";

fn is_replaced(old: Option<&Option<Arc<Rendered>>>, new: Option<&Option<Arc<Rendered>>>) -> bool {
    let [old, new] = [old, new].map(|section| section.map(|section| section.as_ref().map(Arc::as_ptr)));
    old != new
}

/// Which view shows a part.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Prose,
    Plot,
    /// A figure of the game's own family.
    Figure,
}

impl Kind {
    fn of(part: &Part) -> Self {
        match part {
            Part::Html(_) | Part::Controls(_) => Self::Prose,
            Part::Figure(figure) if matches!(**figure, Figure::Plot(_)) => Self::Plot,
            Part::Figure(_) => Self::Figure,
        }
    }
}

/// The content of one section. Parts are kept by position, so a figure outlives a change of game.
#[component]
fn Parts(results: Results, #[prop(into)] id: Signal<String>) -> impl IntoView {
    let section = Memo::new_with_compare(move |_| results.section(&id.read()), is_replaced);
    let kinds = move || section.get().iter().flat_map(|section| &section.parts).map(Kind::of).enumerate().collect_vec();
    let part = move |(at, kind): (usize, Kind)| {
        let part = move || section.read().as_ref().and_then(|section| section.parts.get(at).cloned());
        if kind != Kind::Prose {
            let figure = Memo::new(move |_| if let Some(Part::Figure(figure)) = part() { Some(*figure) } else { None });
            match kind {
                Kind::Plot => view! { <PlotFigure figure /> }.into_any(),
                _ => family_view(move |family| (family.figure)(figure)).into_any(),
            }
        } else {
            let markup = Memo::new(move |_| if let Some(Part::Html(markup)) = part() { markup } else { String::new() });
            view! { <div class="prose" inner_html=markup></div> }.into_any()
        }
    };
    let (store, address) = (store(), expect_context::<Address>());
    // A label's button is replaced with its section, which would leave the keyboard nowhere.
    let has_picked_label = StoredValue::new(false);
    Effect::new(move || {
        section.track();
        if std::mem::take(&mut *has_picked_label.write_value()) {
            request_animation_frame(|| browser::focus("body:not(:focus-within) [data-label][aria-pressed=true]"));
        }
    });
    let resume = move |event: MouseEvent| {
        if let Some((_, key)) = browser::marked_ancestor(&event, "data-continue") {
            results.resume(Analysis::from_key(&key));
        } else if let Some((_, label)) = browser::marked_ancestor(&event, "data-label") {
            has_picked_label.set_value(true);
            store.options.update(|options| options.view.label = label.parse().ok());
        } else if let Some((_, text)) = browser::marked_ancestor(&event, "data-open") {
            store.announcing(|| address.visit(&text));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <div class="parts" class:stale=move || results.is_overdue() && !results.is_current(&id.read()) on:click=resume>
            <For each=kinds key=|kind| *kind children=part />
        </div>
    }
}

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
        <section class="answer card" aria-label="Answer" aria-busy=move || busy.get().to_string()>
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

/// The id and title of each section of one role.
fn titles(results: Results, wanted: Role) -> Vec<(String, String)> {
    results.outline().into_iter().filter_map(|(id, role, title)| (role == wanted).then_some((id, title))).collect()
}

/// The sections of one role, and the one to show: the reader's pick if it is among them, or else the first.
fn alternatives(
    results: Results,
    wanted: Role,
    picked: Memo<Option<String>>,
) -> (Memo<Vec<(String, String)>>, Memo<String>) {
    let tabs = Memo::new(move |_| titles(results, wanted));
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
    let topics = Memo::new(move |_| titles(results, Role::Further));
    view! {
        <For each=move || places.get() key=Clone::clone children=section />
        <For each=move || topics.get() key=Clone::clone children=move |(id, title)| view! { <Topic results id title /> } />
    }
}

/// A further topic, which is worked while it is open. The link says which are open.
#[component]
fn Topic(results: Results, id: String, title: String) -> impl IntoView {
    let (store, id) = (store(), StoredValue::new(id));
    let is_listed = Memo::new(move |_| store.options.read().view.topics.contains(&id.read_value()));
    let open = RwSignal::new(is_listed.get_untracked());
    Effect::new(move || open.set(is_listed.get()));
    Effect::new(move || match (open.get(), is_listed.get_untracked()) {
        (true, false) => store.options.update(|options| options.view.topics.push(id.get_value())),
        (false, true) => store.options.update(|options| options.view.topics.retain(|topic| *topic != *id.read_value())),
        _ => {}
    });
    view! { <Fold title open><Parts results id=id.get_value() /></Fold> }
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
