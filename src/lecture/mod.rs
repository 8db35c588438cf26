//! Presenting a solution one step at a time.

mod controls;
mod fit;
mod plot;

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use maximin_games::Analysis;
use maximin_teach::walk::Stage;
use maximin_worker::{Marks, RenderedStage, Reply, TOOL, Task};

use self::controls::Controls;
use self::plot::Plot;
use crate::browser;
use crate::editor::Heading;
use crate::family::family_view;
use crate::parameters::Sliders;
use crate::results::Results;
use crate::share::OpenInFull;
use crate::state::{Store, store};
use crate::story::shown_story;
use crate::work::ToolOutput;

/// No lecture has this many steps.
const PAST_THE_END: usize = 9999;

/// The slides for the store's game. They stay while the same game is worked again, as after Continue.
fn slides(store: Store, results: Results) -> Memo<Arc<[RenderedStage]>> {
    let of_text = Memo::new(move |last: Option<&(Arc<str>, Arc<[RenderedStage]>)>| match results.reply.get() {
        Some(Reply::Walk(walk)) => (untrack(|| store.text()), walk.stages.into()),
        _ => last
            .filter(|(text, _)| *text == store.text() && results.section(TOOL).is_none())
            .cloned()
            .unwrap_or_default(),
    });
    Memo::new(move |_| of_text.get().1)
}

#[component]
pub fn Lecture() -> impl IntoView {
    let store = store();
    let (view, outlook) = (store.option(|options| options.view.clone()), store.option(|options| options.outlook()));
    let results = Results::of(store, move || match outlook.get() {
        Some(outlook) if store.is_matrix() => Some(Task::Decide { outlook, stepwise: true }),
        _ => Some(Task::Lecture(view.get())),
    });
    let slides = slides(store, results);
    let last = Memo::new(move |_| slides.read().len().checked_sub(1));
    let step = Memo::new(move |_| store.options.read().step.unwrap_or(0).min(last.get().unwrap_or(0)));
    let slide = Memo::new(move |_| slides.read().get(step.get()).cloned());
    store.show_marks(move || slide.get().map(|slide| slide.marks).unwrap_or_default());

    let resume = move |event: MouseEvent| {
        if let Some((_, key)) = browser::marked_ancestor(&event, "data-continue") {
            // The working grows, and a step past its end is still the answer.
            if Some(step.get_untracked()) == last.get_untracked() {
                store.options.update(|options| options.step = Some(PAST_THE_END));
            }
            results.resume(Analysis::from_key(&key));
            controls::focus();
        }
    };
    let frame = NodeRef::new();
    fit::keep_fitted(frame, move || {
        slide.track();
        results.status.track();
        store.options.track();
    });
    let words = move |pick: fn(RenderedStage) -> String| move || slide.get().map(pick).unwrap_or_default();
    let is_marked = move || *store.marks.read() != Marks { is_shown: true, ..Marks::default() };
    let story = move || shown_story(store).filter(|_| step.get() == 0);
    let own_figure = Memo::new(move |_| Some((slide.get()?.figure?, Stage::ALL_LAYERS)));
    view! {
        <main class="lecture">
            <Heading />
            <Controls step last />
            <div class="slide" class:marked-game=is_marked node_ref=frame>
                <section class="shown" aria-label="Game">
                    {family_view(|family| (family.display)(None))}
                    <Plot plot=Memo::new(move |_| slide.get()?.plot) />
                </section>
                <section class="said" aria-label="Step" tabindex="0" aria-live="polite" aria-busy=move || results.is_working().to_string()>
                    <h2 hidden=move || slide.read().is_none()>{words(|slide| slide.title)}</h2>
                    <p class="prose tale" dir="auto">{story}</p>
                    <div class="prose" inner_html=words(|slide| slide.html) on:click=resume></div>
                    <Plot plot=own_figure />
                    <ToolOutput results />
                </section>
            </div>
            <div class="bare-sliders"><Sliders /></div>
            <OpenInFull />
        </main>
    }
}
