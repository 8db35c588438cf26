//! A game as an exercise.

mod inputs;
mod notes;
mod question;
mod record;
mod setting;
mod worksheet;

use leptos::prelude::*;
use maximin_worker::Marks;
pub use setting::SetExercise;

use self::notes::Notes;
use self::question::{Question, leave};
use self::worksheet::Worksheet;
use crate::editor::Heading;
use crate::family::{Picking, family_view};
use crate::share::OpenInFull;
use crate::state::store;
use crate::work::ToolOutput;

#[component]
pub fn Exercise() -> impl IntoView {
    let store = store();
    let exercise = Memo::new(move |_| {
        let options = store.options.read();
        let keys = options.exercise.clone().filter(|_| store.is_valid() && !store.is_reading())?;
        let asked = keys.clone() + options.varied.as_deref().unwrap_or_default();
        Some((record::name(&store.text(), options.comma, &asked), keys))
    });
    view! {
        <main class="exercise">
            <Heading />
            <For each=move || exercise.get() key=Clone::clone children=|(name, keys)| view! { <GameAndQuestion name keys /> } />
            <Show when=move || !store.is_valid() && !store.is_reading()>
                <p class="unset">
                    "The game cannot be read, so there is nothing to practise. "
                    <button type="button" on:click=move |_| leave(store)>"Open the game"</button>
                </p>
            </Show>
            <OpenInFull />
        </main>
    }
}

#[component]
fn GameAndQuestion(name: String, keys: String) -> impl IntoView {
    let store = store();
    let worksheet @ Worksheet { results, outline, asked, .. } = Worksheet::new(store, name, keys);
    store.show_marks(move || Marks { is_shown: true, circled: worksheet.work().attempt.picks, ..Marks::default() });
    let input = Memo::new(move |_| asked.get().map(|asked| asked.input));
    let picking = Picking { input, pick: Callback::new(move |part| worksheet.pick(part)) };
    let has_no_question = move || outline.read().is_some() && asked.read().is_none();
    view! {
        <section class="shown" aria-label="Game">
            {family_view(move |family| (family.display)(Some(picking)))}
            <div class="prose setting" inner_html=move || outline.get().unwrap_or_default().setting></div>
        </section>
        <section class="question card" aria-label="Question" aria-busy=move || results.is_working().to_string() data-own-undo>
            <Show when=move || asked.read().is_some()><Question worksheet input /></Show>
            <Notes outline />
            <ToolOutput results />
            <Show when=has_no_question><button type="button" on:click=move |_| leave(store)>"Open the game"</button></Show>
        </section>
    }
}
