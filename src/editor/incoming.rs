//! Games that arrive whole: opened or dropped as a file, or pasted.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use maximin_exact::input::excerpt;
use maximin_notation::decode_by;
use maximin_workbook::{Sheet, is_archive};
use maximin_worker::{Paste, Target};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlTextAreaElement, TextDecoder, TextDecoderOptions};

use crate::browser;
use crate::state::Store;
use crate::state::address::Address;

/// A browser tab has less memory than the program, and holds the text several times over.
const LARGEST_FILE_MB: u32 = 16;

#[wasm_bindgen]
extern "C" {
    /// Defined in `web/loader.js`.
    #[wasm_bindgen(js_name = readMaximinWorkbook)]
    async fn read_workbook(bytes: &Uint8Array) -> JsValue;
}

pub fn open_file(store: Store, address: Address, file: web_sys::File) {
    if store.is_read_only() {
        return;
    }
    let name = excerpt(&file.name());
    let waiting = vec![format!("Opening {name}…")];
    store.import_error.set(None);
    store.import_notes.set(waiting.clone());
    spawn_local(async move {
        let content = read_file(&file).await;
        // An edit or another file has come in meanwhile.
        if *store.import_notes.read_untracked() != waiting {
            return;
        }
        store.import_notes.set(Vec::new());
        match content {
            Ok(Sheet { text, notes }) => {
                store.announcing(|| address.visit(&text));
                store.import_notes.set(notes);
            }
            Err(reason) => store.import_error.set(Some(format!("{name} was not opened. {reason}"))),
        }
    });
}

async fn read_file(file: &web_sys::File) -> Result<Sheet, String> {
    check_size(file.size())?;
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(|_| "It could not be read.")?);
    if !is_archive(&bytes.subarray(0, 4).to_vec()) {
        let text = decode_by(&bytes.to_vec(), decode_in_browser).map_err(|error| error.to_string())?.into();
        return Ok(Sheet { text, notes: Vec::new() });
    }
    let reply = read_workbook(&bytes).await;
    if let Some(reason) = reply.as_string() {
        return Err(reason);
    }
    let mut texts = reply.unchecked_into::<Array>().into_iter().filter_map(|text| text.as_string());
    let text = texts.next().unwrap_or_default();
    check_size(text.len() as f64)?;
    Ok(Sheet { text, notes: texts.collect() })
}

fn check_size(bytes: f64) -> Result<(), String> {
    if bytes <= f64::from(LARGEST_FILE_MB << 20) {
        return Ok(());
    }
    Err(format!("It is over the page's limit of {LARGEST_FILE_MB} MB. The command line reads up to 64 MB."))
}

fn decode_in_browser(label: &str, bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}

/// Gives a paste to the store. The box that it was made in gets it only if the store declines.
pub fn paste(store: Store, event: &ClipboardEvent, target: Target) {
    paste_in_state(store, event, target, None);
}

/// As [`paste`], for a target that may be in the table of a state.
pub fn paste_in_state(store: Store, event: &ClipboardEvent, target: Target, state: Option<usize>) {
    if clipboard(event, target).is_some_and(|paste| store.paste(Paste { state, ..paste })) {
        event.prevent_default();
    }
}

fn clipboard(event: &ClipboardEvent, target: Target) -> Option<Paste> {
    let data = event.clipboard_data()?;
    let content = |kind| data.get_data(kind).unwrap_or_default();
    Paste::new(content("text/plain"), || content("text/html"), target)
}

/// Within the game's text, a copied table goes in as rows. The browser would put in only the plain text.
fn paste_in_text(store: Store, event: &ClipboardEvent) -> Option<()> {
    let area: HtmlTextAreaElement = event_target(event);
    let copied = clipboard(event, Target::Text)?.copied().filter(|_| !store.is_read_only())?;
    event.prevent_default();
    let caret = area.selection_start().ok()?? + copied.lines.encode_utf16().count() as u32;
    area.set_range_text(&copied.lines).ok()?;
    area.set_selection_range(caret, caret).ok()?;
    area.dispatch_event(&Event::new("input").ok()?).ok()?;
    store.import_notes.set(copied.notes);
    Some(())
}

/// A file dropped anywhere opens, and so does a paste outside any box or over all of the game's text.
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
        if !browser::is_within(event, "input, textarea") {
            paste(store, event.unchecked_ref(), Target::Page);
        } else if browser::is_within(event, "textarea.text") {
            match browser::is_all_selected(&event_target(event)) {
                true => paste(store, event.unchecked_ref(), Target::Text),
                false => paste_in_text(store, event.unchecked_ref()).unwrap_or_default(),
            }
        }
    });
}
