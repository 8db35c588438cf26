//! The bar at the top of the page, and the dialogs that it opens.

use leptos::prelude::*;

use crate::canvas::Screen;
use crate::editor;
use crate::export::Exports;
use crate::gallery::Gallery;
use crate::gallery::map::Map;
use crate::manual::ManualLink;
use crate::practice::SetExercise;
use crate::recent::Recent;
use crate::share::Share;
use crate::sheet::SheetMaker;
use crate::state::address::Address;
use crate::state::recent::RecentGames;
use crate::state::store;
use crate::widgets::{Icon, IconButton, Modal, icon};

#[component]
pub fn Masthead() -> impl IntoView {
    let (store, address, screen) = (store(), expect_context::<Address>(), expect_context::<Screen>());
    let (browsing, sharing) = (RwSignal::new(false), RwSignal::new(false));
    let (practising, exporting) = (RwSignal::new(false), RwSignal::new(false));
    let (mapping, recalling) = (RwSignal::new(false), RwSignal::new(false));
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
            <button type="button" class="quiet" on:click=move |_| browsing.set(true)><Icon outline=icon::GALLERY /><span>"Gallery"</span></button>
            <Show when=|| RecentGames::open().is_some()>
                <button type="button" class="quiet" on:click=move |_| recalling.set(true)><Icon outline=icon::CLOCK /><span>"Recent"</span></button>
            </Show>
            <button type="button" class="quiet" id="present" on:click=move |_| address.present()><Icon outline=icon::SCREEN /><span>"Present"</span></button>
            <button type="button" class="quiet" on:click=move |_| practising.set(true)><Icon outline=icon::PENCIL /><span>"Practice"</span></button>
            <ManualLink page="index.html" label="Guide"><Icon outline=icon::BOOK /><span>"Guide"</span></ManualLink>
            <span class="gap"></span>
            <input type="file" hidden node_ref=picker on:change=picked />
            <IconButton outline=icon::QUESTION label="Kinds of games" action=move || mapping.set(true) />
            <IconButton outline=icon::FOLDER label="Open a file" action=move || picker.get_untracked().iter().for_each(|input| input.click()) />
            <IconButton outline=icon::DOWNLOAD label="Export" action=move || exporting.set(true) />
            <IconButton outline=icon::MOON label="Switch between light and dark" action=switch_theme />
            <button type="button" class="primary" on:click=move |_| sharing.set(true)><Icon outline=icon::SHARE /><span>"Share"</span></button>
        </header>
        <Modal title="Gallery" open=browsing><Gallery open=browsing /></Modal>
        <Modal title="Recent games" open=recalling><Recent open=recalling /></Modal>
        <Modal title="Practice" open=practising><SetExercise open=practising /><SheetMaker /></Modal>
        <Modal title="Kinds of games" open=mapping><Map open=mapping /></Modal>
        <Modal title="Export" open=exporting><Exports /></Modal>
        <Modal title="Share this game" open=sharing><Share /></Modal>
    }
}
