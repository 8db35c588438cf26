//! Keeps the address and the store in step, so that reload and Back lose nothing.

use std::sync::Arc;

use js_sys::Array;
use leptos::prelude::*;
use maximin_core::internal::link::{self, Link};
use maximin_core::internal::notation::Family;
use wasm_bindgen::{JsCast, JsValue};

use super::options::Options;
use super::undo::UndoStack;
use super::{Store, unsaved};
use crate::erased::effect;
use crate::{browser, gallery};

/// A longer fragment is not put in the address.
const LONGEST_FRAGMENT: usize = 100_000;
/// A longer text is not worth compressing to find out.
const LONGEST_TEXT: usize = 2_000_000;
/// A long address keeps the browser busy, so a text longer than this is saved only once the solver has had a start.
const LONG_TEXT: usize = 2_000;
const BYTES_A_MS: usize = 20;
const LONGEST_WAIT_MS: usize = 1_000;
/// Stands in the address for a game that only this tab's history entry holds.
const TOO_LONG: &str = "unlinked";
/// Safari allows 100 changes of address in 10 seconds.
const INTERVAL_MS: i32 = 150;

/// The fragment for a game, or `None` when it is too long for a link.
pub fn fragment(text: &str, options: &Options) -> Option<String> {
    let (family, mut options) = (Family::of(text), options.to_pairs());
    // The hint lets the loader fetch the right page at once.
    if family != Family::Table {
        options.insert(0, ("family".into(), family.key().into()));
    }
    let encode = || link::encode(&Link { text: text.into(), options });
    (text.len() <= LONGEST_TEXT && link::may_fit(text, LONGEST_FRAGMENT))
        .then(encode)
        .filter(|fragment| fragment.len() <= LONGEST_FRAGMENT)
}

/// The options as the fragment of a link without a game.
fn encode_alone(options: &Options) -> String {
    link::encode(&Link { text: String::new(), options: options.to_pairs() })
}

fn decode_alone(fragment: &str) -> Options {
    Options::from_pairs(&link::decode(fragment).options)
}

/// The page's own address, up to the fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// The game's text and the options.
type State = (Arc<str>, Options);

#[derive(Clone, Copy)]
pub struct Address {
    store: Store,
    /// The game does not fit in the address.
    pub overflows: RwSignal<bool>,
    /// The text and options that the address stands for.
    shown: StoredValue<State>,
    resting: StoredValue<bool>,
}

impl Address {
    pub fn connect(store: Store, parcel: JsValue) -> Self {
        let (shown, resting) = (StoredValue::default(), StoredValue::new(false));
        let address = Self { store, overflows: RwSignal::new(false), shown, resting };
        address.unpack(&parcel);
        browser::listen(&window(), "popstate", move |_| address.load());
        browser::listen(&window(), "hashchange", move |event| {
            // An edit may have rewritten the address since this event was queued.
            let target = js_sys::Reflect::get(&event, &"newURL".into()).ok().and_then(|url| url.as_string());
            if target == window().location().href().ok() && !address.is_behind() {
                address.load();
            }
        });
        // The reader may be about to copy the address.
        browser::listen(&window(), "blur", move |_| address.save());
        browser::listen(&window(), "beforeunload", move |_| address.leave());
        effect(move || {
            store.text.track();
            store.options.track();
            address.save_soon();
        });
        address
    }

    /// All that the page of another family needs to go on from here, as lists of strings.
    pub fn pack(self) -> JsValue {
        let list = |texts: &[&str]| texts.iter().copied().map(JsValue::from).collect::<Array>();
        let ((text, options), damage) = (self.current(), self.store.damage.get_untracked());
        let options = encode_alone(&options);
        let [earlier, later] = self.store.undo.read_untracked().pack().map(|texts| list(&texts));
        Array::of3(&list(&[&text, &options, &damage.unwrap_or_default()]), &earlier, &later).into()
    }

    /// Starts from what the last page packed, or else from the address.
    fn unpack(self, parcel: &JsValue) {
        let list = |at: u32| {
            let texts = parcel.dyn_ref::<Array>().map(|parcel| Array::from(&parcel.get(at))).unwrap_or_default();
            texts.iter().filter_map(|text| text.as_string()).collect::<Vec<_>>()
        };
        match &list(0)[..] {
            [text, options, damage] => {
                self.store.open(text, decode_alone(options), Some(damage.clone()).filter(|damage| !damage.is_empty()));
            }
            _ => {
                self.load();
                self.recover();
            }
        }
        self.store.undo.set(UndoStack::unpack([list(1), list(2)]));
    }

    /// Opens another game as a new history entry. In a frame the host's history is left alone.
    pub fn visit(self, text: &str) {
        let options = self.store.options.read_untracked().for_another_game();
        self.visit_with(text, options);
    }

    pub fn visit_with(self, text: &str, options: Options) {
        self.save();
        if let (false, Ok(history)) = (options.embed || crate::embed::host().is_some(), window().history()) {
            let _ = history.push_state(&JsValue::NULL, "");
            self.shown.set_value(Default::default());
        }
        self.store.open(text, options, None);
        self.save();
    }

    fn current(self) -> State {
        (self.store.text.get_untracked(), self.store.options.get_untracked())
    }

    fn is_behind(self) -> bool {
        self.shown.with_value(|shown| *shown != self.current())
    }

    fn load(self) {
        let decoded = link::decode(&window().location().hash().unwrap_or_default());
        let unlinked = decoded.options.iter().any(|(key, _)| key == TOO_LONG);
        let kept = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        let (text, damage) = match (kept, decoded.text, decoded.damage) {
            (Some(kept), _, _) => (kept, None),
            (None, Some(text), damage) => (text, damage),
            (None, None, Some(damage)) => (String::new(), Some(damage)),
            (None, None, None) if unlinked => {
                (String::new(), Some("This game was too long for a link. Ask its author for the file.".into()))
            }
            (None, None, None) => (gallery::OPENING_GAME.into(), None),
        };
        self.store.open(&text, Options::from_pairs(&decoded.options), damage);
        self.overflows.set(unlinked && !text.is_empty());
        self.shown.set_value(self.current());
    }

    /// Saves for a reload, and for coming Back. What is kept is a line of options, and then the text.
    fn leave(self) {
        let (text, options) = self.current();
        unsaved::keep(self.is_behind().then(|| format!("{}\n{text}", encode_alone(&options))).as_deref());
        self.save();
    }

    fn recover(self) {
        if let Some((options, text)) = unsaved::take().as_ref().and_then(|kept| kept.split_once('\n')) {
            self.store.open(text, decode_alone(options), None);
        }
    }

    /// Saves a short text at once, unless it has just done so: then it saves when the interval is over.
    fn save_soon(self) {
        if self.resting.get_value() || !self.is_behind() {
            return;
        }
        if self.store.text.read_untracked().len() > LONG_TEXT {
            return self.save_later();
        }
        self.resting.set_value(true);
        self.save();
        browser::after(INTERVAL_MS, move || {
            self.resting.set_value(false);
            self.save_soon();
        });
    }

    /// Compressing the text and handing it to the browser each get a task, unless an edit comes first.
    fn save_later(self) {
        let state = self.current();
        let wait = ((state.0.len() / BYTES_A_MS).min(LONGEST_WAIT_MS) as i32).max(INTERVAL_MS);
        let is_due = move |state: &State| *state == self.current() && self.is_behind();
        browser::after(wait, move || {
            if is_due(&state) {
                let fitting = fragment(&state.0, &state.1);
                browser::after(0, move || {
                    if is_due(&state) {
                        self.write(state, fitting);
                    }
                });
            }
        });
    }

    fn save(self) {
        if self.is_behind() {
            let state = self.current();
            let fitting = fragment(&state.0, &state.1);
            self.write(state, fitting);
        }
    }

    fn write(self, (text, options): State, fitting: Option<String>) {
        self.overflows.set(fitting.is_none());
        let fragment = fitting.unwrap_or_else(|| encode_alone(&options).replacen("game=", &format!("{TOO_LONG}=1"), 1));
        // The entry keeps the text as it was typed, which a link may shorten or be unable to hold.
        if let Ok(history) = window().history() {
            let url = format!("{}#{fragment}", base());
            if history.replace_state_with_url(&JsValue::from_str(&text), "", Some(&url)).is_err() {
                let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url));
            }
        }
        self.shown.set_value((text, options));
    }
}
