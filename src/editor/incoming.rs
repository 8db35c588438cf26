//! Games that arrive whole: opened or dropped as a file, or pasted.

use leptos::prelude::*;
use maximin_core::internal::notation::decode;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, HtmlTextAreaElement};

use crate::browser;
use crate::state::Store;
use crate::state::address::Address;

/// A browser tab has less memory than the program, and holds the text several times over.
const LARGEST_FILE_MB: u32 = 16;
/// A paste of more bytes than this takes a few frames to read and show.
pub const LONG_PASTE: usize = 100_000;

pub fn open_file(store: Store, address: Address, file: web_sys::File) {
    if store.is_read_only() {
        return;
    }
    let name = file.name();
    let refuse = move |reason: &str| store.damage.set(Some(format!("“{name}” was not opened. {reason}")));
    if file.size() > f64::from(LARGEST_FILE_MB << 20) {
        return refuse(&format!(
            "It is over the page's limit of {LARGEST_FILE_MB} MB. The command line reads up to 64 MB."
        ));
    }
    spawn_local(async move {
        let Ok(buffer) = JsFuture::from(file.array_buffer()).await else { return refuse("It could not be read.") };
        match decode(&js_sys::Uint8Array::new(&buffer).to_vec()) {
            Ok(text) => address.visit(&text),
            Err(error) => refuse(&error.to_string()),
        }
    });
}

/// What was pasted. An HTML table knows its cells, so it is preferred unless the plain text has tabs to show them.
pub fn clipboard_text(store: Store, event: &ClipboardEvent) -> Option<String> {
    let data = event.clipboard_data()?;
    let (plain, markup) =
        (data.get_data("text/plain").unwrap_or_default(), data.get_data("text/html").unwrap_or_default());
    let has_table = markup.to_ascii_lowercase().contains("<table");
    let table = || has_table && (store.kit.inspect)(&markup, None).draft.is_some_and(|draft| draft.cells.len() > 1);
    let has_tabs = plain.trim().lines().all(|line| line.contains('\t')) && plain.contains('\t');
    Some(if !has_tabs && table() { markup } else { plain }).filter(|text| !text.is_empty())
}

/// A file dropped anywhere opens, and so does a paste outside any box.
pub fn connect(store: Store, address: Address) {
    browser::listen(&document(), "dragover", |event| {
        let types = event.unchecked_ref::<DragEvent>().data_transfer().map(|data| data.types());
        if types.is_some_and(|types| types.includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    browser::listen(&document(), "drop", move |event| {
        if let Some(file) = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open_file(store, address, file);
        }
    });
    browser::listen(&document(), "paste", move |event| {
        let (Some(text), Some(target)) = (clipboard_text(store, event.unchecked_ref()), event.target()) else { return };
        let is = |selector: &str| {
            target.dyn_ref::<web_sys::Element>().is_some_and(|target| target.matches(selector) == Ok(true))
        };
        let replaces_all = |area: &HtmlTextAreaElement| {
            area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(area.text_length()))
        };
        if !is("input, textarea") || (is("textarea.text") && replaces_all(target.unchecked_ref())) {
            event.prevent_default();
            if text.len() > LONG_PASTE {
                take_in_steps(store, text, move |text, _| store.edit(&text, None));
            } else {
                store.edit(&tidied(store, text), None);
            }
        }
    });
}

/// Reads a long paste in a task of its own, and in the next gives it to `take`, with its shape if it has two players.
pub fn take_in_steps(store: Store, text: String, take: impl FnOnce(String, Option<[usize; 2]>) + 'static) {
    *store.arriving.write() += 1;
    browser::after(0, move || {
        let text = tidied(store, text);
        let shape = store.read_ahead(&text);
        browser::after(0, move || {
            take(text, shape);
            // By then the solver has been asked, so the answer stays busy throughout.
            browser::after(0, move || *store.arriving.write() -= 1);
        });
    });
}

/// Nobody wants to edit a clipboard's HTML, so a table that reads from it is kept as plain text.
pub fn tidied(store: Store, text: String) -> String {
    let draft = text.trim_start().starts_with('<').then(|| (store.kit.inspect)(&text, None).draft).flatten();
    draft.map_or(text, |draft| draft.to_text())
}
