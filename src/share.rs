//! Taking a game out of the page: links, embeds and files.

use leptos::prelude::*;
use maximin_core::internal::limits::grouped;
use maximin_core::internal::render::html::escape;
use wasm_bindgen_futures::spawn_local;

use crate::browser;
use crate::kit::Export;
use crate::state::address;
use crate::state::options::Options;
use crate::state::{Store, store};

/// Some mail and chat programs cut links that are longer.
const SAFE_LENGTH: usize = 2000;

/// The link to the present game, unless it is too long for one. The theme is left to each reader.
pub fn link(store: Store, embed: bool) -> Option<String> {
    let options = Options { embed, dark: None, ..store.options.get() };
    address::fragment(&store.text(), &options).map(|fragment| format!("{}#{fragment}", address::base()))
}

fn title(store: Store) -> String {
    store.with_game(|game| game.title().to_owned()).filter(|title| !title.is_empty()).unwrap_or_else(|| "Game".into())
}

/// Course systems strip scripts, so an embed is a bare frame of fixed height with a plain link beside it.
pub fn snippet(title: &str, embedded: &str, full: &str) -> String {
    let [title, embedded, full] = [title, embedded, full].map(escape);
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"500\" loading=\"lazy\" style=\"border: 0\"></iframe>\n\
         <p><a href=\"{full}\">Open “{title}” in Maximin</a></p>"
    )
}

#[component]
pub fn Share() -> impl IntoView {
    let store = store();
    let links = move || match link(store, false).zip(link(store, true)) {
        Some((full, embedded)) => {
            let warning = (full.len() > SAFE_LENGTH).then(|| {
                let length = grouped(full.len());
                view! { <p class="note">"This link has " {length} " characters. Some mail and chat programs cut links above 2,000, so a file may be safer."</p> }
            });
            view! {
                <Copyable label="Link" text=full.clone() />
                {warning}
                <Copyable label="Embed code" text=snippet(&title(store), &embedded, &full) />
                <p class="aside">"The game is inside the link. Nothing is uploaded or stored anywhere."</p>
            }
            .into_any()
        }
        None => view! { <p class="note">"This game is too long for a link (over 100 KB). Send it as a file."</p> }
            .into_any(),
    };
    let export = move |Export { format, write }: &'static Export| {
        let write =
            move |_| untrack(|| store.with_game(|game| save(store, format.extension(), &write(game)))).unwrap_or(());
        view! { <button type="button" on:click=write>"Save as ." {format.extension()}</button> }
    };
    let applies = move |export: &&Export| store.with_game(|game| export.format.applies_to(game)) == Some(true);
    let exports = move || store.kit.exports.iter().filter(applies).map(export).collect_view();
    let losses = move || {
        let of = |game: &_| {
            store.kit.exports.iter().filter(applies).flat_map(|export| export.format.losses(game)).collect::<Vec<_>>()
        };
        store.with_game(of).unwrap_or_default().join(" ")
    };
    view! { <div class="share" data-own-undo>{links} <div class="choices"><SaveButton /> {exports}</div><p class="aside">{losses}</p></div> }
}

#[component]
pub fn Copyable(label: &'static str, text: String) -> impl IntoView {
    let (node, outcome) = (NodeRef::<leptos::html::Textarea>::new(), RwSignal::new(""));
    let copy = move |_| {
        let Some(area) = node.get_untracked() else { return };
        area.select();
        spawn_local(async move {
            outcome.try_set(if browser::copy(&area.value()).await {
                "Copied"
            } else {
                "Selected: press Ctrl+C or ⌘C"
            });
        });
    };
    view! {
        <div class="copyable">
            <h3>{label}</h3>
            <span role="status">{outcome}</span>
            <button type="button" class="primary" on:click=copy>"Copy " {label.to_ascii_lowercase()}</button>
            <textarea node_ref=node readonly aria-label=label prop:value=text></textarea>
        </div>
    }
}

fn save(store: Store, extension: &str, text: &str) {
    let name: String = title(store).chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let _ = browser::download(&format!("{name}.{extension}"), text);
}

/// Saves the text as it stands, valid or not.
#[component]
pub fn SaveButton() -> impl IntoView {
    let store = store();
    view! { <button type="button" on:click=move |_| untrack(|| save(store, "txt", &store.text()))>"Save as a file"</button> }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_title_stays_text_in_the_snippet() {
        let title = "\"><img src=x> & co";
        let holder = document().create_element("template").unwrap();
        holder.set_inner_html(&snippet(title, "about:blank#game=1&embed=1", "about:blank#game=1"));
        let content: web_sys::Element = js_sys::Reflect::get(&holder, &"content".into()).unwrap().into();
        let frame = content.first_element_child().unwrap();
        assert_eq!(frame.get_attribute("title").unwrap(), title);
        assert_eq!(frame.get_attribute("src").unwrap(), "about:blank#game=1&embed=1");
        assert!(!holder.inner_html().contains("<img src=\"x\""));
    }
}
