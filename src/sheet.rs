//! Sheets of generated exercises.

use leptos::prelude::*;
use maximin_teach::sheet::{Kind, MOST_VARIANTS, Part};
use maximin_worker::sheet::Request;
use maximin_worker::{Reply, Task};

use crate::export::{Delivery, DialogProgress, HANDOUTS, Writer};
use crate::reach::ReachNote;
use crate::results::Results;
use crate::state::address::link;
use crate::state::options::Options;
use crate::state::store;
use crate::widgets::{Alert, Choice, Entry};

/// What a sheet holds, as the list says it and as its file's name does.
const PARTS: [(Part, &str, &str); 3] = [
    (Part::Both, "exercises and key", "exercises-and-key"),
    (Part::Exercises, "exercises only", "exercises"),
    (Part::Key, "key only", "key"),
];

#[component]
pub fn SheetMaker() -> impl IntoView {
    let (store, kind, part) = (store(), RwSignal::new(0), RwSignal::new(0));
    let (seed, count) = (RwSignal::new("1".to_owned()), RwSignal::new("4".to_owned()));
    let request = Memo::new(move |_| {
        let seed = seed.read().trim().parse();
        let seed = seed.or(Err("The seed must be a whole number from 0 to the limit of 4294967295."))?;
        let count = count.read().trim().parse().ok().filter(|count| (1..=MOST_VARIANTS).contains(count));
        let count = count.ok_or_else(|| {
            format!("The number of variants must be a whole number from 1 to the limit of {MOST_VARIANTS}.")
        })?;
        Ok::<_, String>(Request { kind: Kind::ALL[kind.get()], seed, count, file: None })
    });
    let (results, writer) =
        (Results::of(store, move || request.get().ok().map(Task::Sheet)), expect_context::<Writer>());
    let button = move |(label, extension, medium)| {
        let write = move |_| {
            if let Ok(request) = request.get_untracked() {
                let (part, _, content) = PARTS[part.get_untracked()];
                let name = format!("{}-seed-{}-{content}", request.kind.key(), request.seed);
                writer.write(Task::Sheet(Request { file: Some((part, medium)), ..request }), name, extension);
            }
        };
        view! { <button type="button" disabled=move || request.read().is_err() on:click=write>{label}</button> }
    };
    let variants = move || {
        let (Some(Reply::Variants(texts)), Ok(request)) = (results.reply.get(), request.get()) else { return None };
        let options = Options { exercise: Some(request.kind.questions().into()), ..Options::default() };
        let variant = |(at, text): (usize, &String)| view! { <a target="_blank" rel="noopener" href=link(text, &options)>"Variant " {at + 1}</a> };
        Some(texts.iter().enumerate().map(variant).collect_view())
    };
    view! {
        <section class="sheet" aria-label="A sheet of variants" data-own-undo>
            <h3>"A sheet of variants"</h3>
            <p class="aside">"New games with small, tidy numbers. The same seed always gives the same sheet."</p>
            <div class="controls">
                <Choice label="Kind" options=Kind::ALL.map(Kind::title).to_vec() chosen=kind choose=move |at| kind.set(at) />
                <Entry label="Seed" value=seed />
                <Entry label="Variants" value=count />
            </div>
            <Alert message=move || request.get().err() />
            <div class="controls"><Choice label="Holds" options=PARTS.map(|(_, label, _)| label).to_vec() chosen=part choose=move |at| part.set(at) /> {HANDOUTS.map(button)}</div>
            <div class="controls variants">"As exercises to do on screen:" {variants}</div>
            <ReachNote />
            <DialogProgress results />
            <Delivery />
        </section>
    }
}
