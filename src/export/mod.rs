//! Saving the game, its solution and its figures as files.

mod files;
mod writer;

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::Markup;
use maximin_notation::Format;
use maximin_worker::export::{File, Medium, Request, Working};
use maximin_worker::{Reply, Task};
use wasm_bindgen_futures::spawn_local;

use crate::results::Results;
use crate::state::store;
use crate::story::StorySwitch;
use crate::widgets::{Alert, Switch};
pub use writer::{Delivery, DialogProgress, Writer};

/// The label of a button, the end of its file's name, and what it writes. The printout has no file.
pub const HANDOUTS: [(&str, &str, Medium); 5] = [
    ("Print", "", Medium::Print),
    ("LaTeX", "tex", Medium::File(Markup::Latex)),
    ("Markdown", "md", Medium::File(Markup::Markdown)),
    ("Zip for GitHub", "zip", Medium::Archive),
    ("HTML", "html", Medium::File(Markup::Html)),
];

/// Saves the text as it stands, valid or not.
#[component]
pub fn SaveButton() -> impl IntoView {
    let store = store();
    view! { <button type="button" on:click=move |_| untrack(|| drop(files::save(&files::name(&store.title(), ""), "txt", &store.text())))>"Save as a file"</button> }
}

#[component]
pub fn Exports() -> impl IntoView {
    let (store, with_solution) = (store(), RwSignal::new(true));
    let writer = expect_context::<Writer>();
    let write = move |request: Request, content: &str, extension: &'static str| {
        writer.write(Task::Export(request), files::name(&untrack(|| store.title()), content), extension);
    };
    let button = move |label: String, content: &'static str, extension: &'static str, request: Request| {
        view! { <button type="button" on:click=move |_| write(request.clone(), content, extension)>{label}</button> }
    };
    let handout = move |(label, extension, medium)| {
        let write = move |_| {
            let working = untrack(|| Working { outlook: store.options.read().outlook(), view: store.view_on_screen() });
            let is_solved = with_solution.get_untracked();
            let content = if is_solved { "solution" } else { "handout" };
            write(Request::Handout { medium, working, is_solved }, content, extension);
        };
        view! { <button type="button" on:click=write>{label}</button> }
    };
    let formats = move || {
        let applies =
            |format: &Format| *format != Format::Text && store.with_game(|game| format.applies_to(game)) == Some(true);
        Format::ALL.iter().copied().filter(applies).collect_vec()
    };
    let notation = move |format: Format| {
        button(
            format!("Save as .{}", format.extension()),
            "",
            format.extension(),
            Request::Notation(format.key().into()),
        )
    };
    let losses = move || {
        formats().into_iter().filter_map(|format| store.with_game(|game| format.losses(game))).flatten().join(" ")
    };
    view! {
        <div class="exports" data-own-undo>
            <Show when=move || store.is_valid() fallback=|| view! { <p class="note">"The game cannot be read, so only its text can be saved."</p><SaveButton /> }>
                <section aria-label="Handout">
                    <h3>"Handout"</h3>
                    <div class="choices">{HANDOUTS.map(handout)} <Switch label="With the worked solution" on=with_solution set=move |on| with_solution.set(on) /> <StorySwitch /></div>
                </section>
                <Figures />
                <section aria-label="Results">
                    <h3>"Results"</h3>
                    <div class="choices">{button("JSON".into(), "results", "json", Request::ResultsJson)} {button("CSV".into(), "results", "csv", Request::ResultsCsv)}</div>
                </section>
                <section aria-label="The game alone">
                    <h3>"The game alone"</h3>
                    <div class="choices">
                        <SaveButton /> {button("Save as .csv".into(), "", "csv", Request::GameCsv)}
                        {move || formats().into_iter().map(notation).collect_view()}
                    </div>
                    <p class="aside">{losses}</p>
                </section>
                <Delivery />
            </Show>
        </div>
    }
}

#[component]
fn Figures() -> impl IntoView {
    let (store, fault) = (store(), RwSignal::new(None));
    let view = Memo::new(move |_| store.view_on_screen());
    let results = Results::of(store, move || Some(Task::Export(Request::Figures(view.get()))));
    let figure = move |File { title, content }: File| {
        let file = StoredValue::new((files::name(&store.title(), &title), content));
        let as_png = move |_| {
            let (name, svg) = file.get_value();
            spawn_local(async move {
                let has_failed = files::save_png(&name, &svg).await.is_err();
                fault.try_set(has_failed.then(|| "The browser could not make the PNG file. Try SVG.".to_owned()));
            });
        };
        view! {
            <div class="choices" role="group" aria-label=title.clone()>
                <button type="button" on:click=move |_| file.with_value(|(name, svg)| drop(files::save(name, "svg", svg)))>"SVG"</button>
                <button type="button" on:click=as_png>"PNG"</button>
                <span>{title.clone()}</span>
            </div>
        }
    };
    let figures = move || match results.reply.get() {
        Some(Reply::Files(files)) if files.is_empty() => {
            view! { <p class="aside">"This game has no figure."</p> }.into_any()
        }
        Some(Reply::Files(files)) => files.into_iter().map(figure).collect_view().into_any(),
        _ => ().into_any(),
    };
    view! { <section class="figures" aria-label="Figures"><h3>"Figures"</h3>{figures}<DialogProgress results /><Alert message=fault /></section> }
}
