//! Taking a game out of the page as a link or an embed.

use leptos::prelude::*;
use maximin_document::render::html::escape;
use maximin_exact::grouped;
use wasm_bindgen_futures::spawn_local;

use crate::browser;
use crate::export::SaveButton;
use crate::reach::ReachNote;
use crate::state::address::{self, link};
use crate::state::options::{Options, PANELS};
use crate::state::store;
use crate::story::StorySwitch;
use crate::widgets::{Choice, Icon, Switch, icon};

/// Some mail and chat programs cut links that are longer.
const SAFE_LENGTH: usize = 2000;

/// The options of the whole page. The theme is left to each reader.
fn in_full(options: Options) -> Options {
    Options { embed: false, dark: None, panels: None, locked: false, ..options }
}

/// Course systems strip scripts, so an embed is a bare frame of fixed height with a plain link beside it.
/// `data-external` keeps pandoc, and so Quarto and R Markdown, from copying the page without its solver into theirs.
fn snippet(title: &str, embedded: &str, full: &str) -> String {
    let [title, embedded, full] = [title, embedded, full].map(escape);
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"500\" loading=\"lazy\" style=\"border: 0\" data-external=\"1\"></iframe>\n\
         <p><a href=\"{full}\">Open “{title}” in Maximin</a></p>"
    )
}

/// In an embed, the way out of the frame.
#[component]
pub fn OpenInFull() -> impl IntoView {
    let store = store();
    view! {
        <Show when=move || store.options.read().embed>
            <a class="open-full" target="_blank" rel="noopener" href=move || link(&store.text(), &in_full(store.options.get()))>
                <Icon outline=icon::MARK /> "Open in Maximin"
            </a>
        </Show>
    }
}

/// The link and the embed code of the present game, viewed with `options`.
#[component]
pub fn Links(options: Signal<Options>) -> impl IntoView {
    let store = store();
    let links = Memo::new(move |_| {
        link(&store.text(), &in_full(options.get())).zip(link(&store.text(), &Options { embed: true, ..options.get() }))
    });
    move || {
        let Some((full, embedded)) = links.get() else {
            return view! { <p class="note">"This game is too long for a link (over 100 KB). Send it as a file."</p> }
                .into_any();
        };
        let warning = (full.len() > SAFE_LENGTH).then(|| {
            let length = grouped(full.len());
            view! { <p class="note">{format!("This link has {length} characters. Some mail and chat programs cut links above 2,000, so a file may be safer.")}</p> }
        });

        view! {
            <ReachNote />
            <div class="links">
                <Copyable label="Link" button="Copy link" text=full.clone() />
                <Copyable label="Embed code" button="Copy embed code" text=snippet(&store.title(), &embedded, &full) />
            </div>
            {warning}
        }
        .into_any()
    }
}

#[component]
pub fn Share() -> impl IntoView {
    let (store, theme, opening) = (store(), RwSignal::new(0), RwSignal::new(0));
    let (shown, editable) = (RwSignal::new([true; PANELS.len()]), RwSignal::new(true));
    let options = Signal::derive(move || {
        let panels: Vec<&str> =
            PANELS.iter().zip(shown.get()).filter_map(|((key, _), is_shown)| is_shown.then_some(*key)).collect();
        Options {
            dark: [None, Some(false), Some(true)][theme.get()],
            panels: (panels.len() < PANELS.len()).then(|| panels.join(",")),
            locked: !editable.get(),
            step: (opening.get() == 1).then_some(0),
            ..store.options.get()
        }
    });
    // Each address gets a new frame, since a change in an old one would add to the history. Browsers refuse to frame
    // a page in itself, so the query differs.
    let preview = move || {
        let joint = if address::base().contains('?') { "&preview#" } else { "?preview#" };
        link(&store.text(), &Options { embed: true, ..options.get() }).map(|link| link.replacen('#', joint, 1))
    };
    let panel = move |at: usize| {
        // An embed with no panel would show nothing, so the game stands in for the last to go.
        let set = move |on: bool| {
            shown.update(|shown| {
                shown[at] = on;
                shown[0] |= !shown.contains(&true);
            });
        };
        view! { <Switch label=PANELS[at].1 on=move || shown.get()[at] set /> }
    };
    view! {
        <div class="share" data-own-undo>
            <div class="controls">
                <Choice label="Opens as" options=vec!["the solved game", "a lecture"] chosen=opening choose=move |at| opening.set(at) />
                <Choice label="Theme of the embed" options=vec!["the reader’s", "light", "dark"] chosen=theme choose=move |at| theme.set(at) />
                <StorySwitch />
            </div>
            <div class="controls" role="group" aria-label="The embed shows" hidden=move || opening.get() == 1>
                "The embed shows" {(0..PANELS.len()).map(panel).collect_view()}
                <span class="gap"></span>
                <Switch label="Can be edited" on=editable set=move |on| editable.set(on) />
            </div>
            <Links options />
            <For each=preview key=Clone::clone let:src><iframe class="preview" title="Preview of the embed" src=src></iframe></For>
            <p class="aside">"The game is inside the link. Nothing is uploaded or stored anywhere. " <SaveButton /></p>
        </div>
    }
}

#[component]
fn Copyable(label: &'static str, button: &'static str, text: String) -> impl IntoView {
    let (node, outcome) = (NodeRef::<leptos::html::Textarea>::new(), RwSignal::new(""));
    let copy = move |_| {
        let Some(area) = node.get_untracked() else { return };
        area.select();
        spawn_local(async move {
            let is_copied = browser::copy(&area.value()).await;
            outcome.try_set(if is_copied { "Copied" } else { "Selected: press Ctrl+C or ⌘C" });
        });
    };
    view! {
        <div class="copyable">
            <h3>{label}</h3>
            <span role="status">{outcome}</span>
            <button type="button" class="primary" on:click=copy>{button}</button>
            <textarea node_ref=node readonly autocomplete="off" aria-label=label prop:value=text></textarea>
        </div>
    }
}
