//! The page as a whole, full size or embedded.

use leptos::prelude::*;
use maximin_core::internal::job::Task;
use wasm_bindgen::JsValue;

use crate::browser;
use crate::canvas::Screen;
use crate::editor::{self, Editor};
use crate::erased::{When, effect};
use crate::gallery::Gallery;
use crate::kit::Kit;
use crate::share::{self, Share};
use crate::solver::Results;
use crate::state::address::Address;
use crate::state::{Store, store};
use crate::widgets::{Fold, Icon, IconButton, Modal, icon};
use crate::work::{Answer, Pictures, Working, lighting};

/// `parcel` is the state of the page that this one replaces, if there was one.
pub fn page(kit: &'static Kit, parcel: JsValue) -> impl IntoView {
    let store = Store::new(kit);
    provide_context(store);
    provide_context(Address::connect(store, parcel));
    provide_context(Screen { dark: apply_theme(store), pixel_ratio: browser::pixel_ratio() });
    editor::listen_for_undo();
    editor::incoming::connect(store, expect_context());
    lighting::connect(store);
    let (view, embed) = (store.option(|options| options.view.clone()), store.option(|options| options.embed));
    let results = Results::of(store, move || Some(Task::Explain(view.get())));
    provide_context(results);
    let details = move || view! { <Working results /> {(kit.tools)()} };
    view! {
        <div class="page" class:embed=embed class:decimals=store.option(|options| options.decimals)>
            <When is=move || !embed.get()><Masthead /></When>
            <main class:outdated=move || !store.is_valid()>
                <Editor />
                <Answer results />
                <div class="pictures"><Pictures results /></div>
                <div class="details">
                    <When is=move || embed.get() otherwise=details>
                        <Fold title="Show the work">{details()}</Fold>
                        <a class="open-full" target="_blank" rel="noopener" href=move || share::link(store, false)>
                            <Icon outline=icon::MARK />
                            "Open in Maximin"
                        </a>
                    </When>
                </div>
            </main>
        </div>
    }
}

/// Whether the theme is dark. The root element is marked first, because canvases read their colours from it.
fn apply_theme(store: Store) -> Memo<bool> {
    let system = browser::media("(prefers-color-scheme: dark)");
    let dark = Memo::new(move |_| {
        let dark = store.options.read().dark.unwrap_or_else(|| system.get());
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", if dark { "dark" } else { "light" });
        }
        dark
    });
    effect(move || _ = dark.get());
    dark
}

#[component]
fn Masthead() -> impl IntoView {
    let (store, address, screen) = (store(), expect_context::<Address>(), expect_context::<Screen>());
    let (browsing, sharing) = (RwSignal::new(false), RwSignal::new(false));
    let picker = NodeRef::<leptos::html::Input>::new();
    let picked = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            editor::incoming::open_file(store, address, file);
        }
        input.set_value("");
    };
    let switch_theme = move || {
        let dark = !screen.dark.get_untracked();
        store.options.update(|options| options.dark = Some(dark));
    };
    view! {
        <header class="masthead">
            <span class="brand"><Icon outline=icon::MARK />"Maximin"</span>
            <button type="button" class="quiet" on:click=move |_| browsing.set(true)><Icon outline=icon::GALLERY />"Gallery"</button>
            <span class="gap"></span>
            <input type="file" hidden node_ref=picker on:change=picked />
            <IconButton outline=icon::FOLDER label="Open a file" action=move || picker.get_untracked().iter().for_each(|input| input.click()) />
            <IconButton outline=icon::MOON label="Switch between light and dark" action=switch_theme />
            <button type="button" class="primary" on:click=move |_| sharing.set(true)><Icon outline=icon::SHARE />"Share"</button>
        </header>
        <Modal title="Gallery" open=browsing><Gallery open=browsing /></Modal>
        <Modal title="Share this game" open=sharing><Share /></Modal>
    }
}
