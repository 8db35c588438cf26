//! Keeps the address and the store in step, so that reload and Back lose nothing.

use std::sync::Arc;
use std::time::Duration;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::*;
use maximin_notation::link::{self, Link};
use wasm_bindgen::{JsCast, JsValue};
use web_time::Instant;

use super::options::Options;
use super::reader::SHORT_TEXT;
use super::store::Store;
use super::unsaved;
use crate::{browser, embed};

/// A longer fragment is not put in the address.
const LONGEST_FRAGMENT: usize = 100_000;
/// A longer text is not worth compressing to find out whether it fits.
const LONGEST_TEXT: usize = 2_000_000;
/// The option that stands in the address for a game that only this tab's history entry holds.
const TOO_LONG: &str = "unlinked";
/// The time between two changes of address. Safari allows 100 in 10 seconds.
const INTERVAL_MS: u32 = 150;
/// The same for a long text, which takes a while to compress.
const LONG_INTERVAL_MS: u32 = 1_000;
/// A reload may have chosen its address this long before the page hears of it.
const RELOAD_DELAY: Duration = Duration::from_secs(2);

/// The fragment for a game, or `None` when it is too long for a link.
fn fragment(text: &str, options: &Options) -> Option<String> {
    let may_fit = text.len() <= LONGEST_TEXT && link::may_fit(text, LONGEST_FRAGMENT);
    may_fit.then(|| encode(text, options)).filter(|fragment| fragment.len() <= LONGEST_FRAGMENT)
}

fn encode(text: &str, options: &Options) -> String {
    link::encode(&Link { text: text.into(), options: options.to_pairs() })
}

fn present() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, up to the fragment.
pub fn base() -> String {
    present().split('#').next().unwrap_or_default().into()
}

/// The link to a game, or `None` when it is too long for one.
pub fn link(text: &str, options: &Options) -> Option<String> {
    fragment(text, options).map(|fragment| format!("{}#{fragment}", base()))
}

/// What stands before the present history entry.
#[derive(Clone, Copy, PartialEq)]
enum Before {
    Anything,
    /// The page of the same game, from which this lecture or exercise was entered.
    Game,
    /// The same, and the browser is on its way back there.
    Returning,
}

/// An entry keeps the text as it was typed, which a link may shorten or be unable to hold. It stands in an array if
/// the game's page is the entry before.
fn to_state(text: &str, before: Before) -> JsValue {
    if before == Before::Anything { text.into() } else { Array::of1(&text.into()).into() }
}

fn from_state(state: JsValue) -> (Option<String>, Before) {
    match state.dyn_ref::<Array>() {
        Some(array) => (array.get(0).as_string(), Before::Game),
        None => (state.as_string(), Before::Anything),
    }
}

#[derive(Clone, Copy)]
pub struct Address {
    store: Store,
    /// What an address without a game shows.
    opening_game: &'static str,
    /// The game does not fit in the address.
    pub overflows: RwSignal<bool>,
    /// The text and options that the address stands for.
    saved: StoredValue<(Arc<str>, Options)>,
    before: StoredValue<Before>,
    /// The address that the last save replaced, and when.
    previous: StoredValue<Option<(String, Instant)>>,
    /// Runs until the address may be changed again.
    interval: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Address {
    /// Opens the game of the address, and from then on keeps the two in step.
    pub fn connect(store: Store, opening_game: &'static str) -> Self {
        let (saved, interval) = (StoredValue::default(), StoredValue::new_local(None));
        let (overflows, previous) = (RwSignal::new(false), StoredValue::new(None));
        let before = StoredValue::new(Before::Anything);
        let address = Self { store, opening_game, overflows, saved, before, previous, interval };
        address.load();
        address.recover();
        store.forget_history();
        browser::listen(&window(), "popstate", move |_| address.load());
        browser::listen(&window(), "hashchange", move |event| {
            // An edit may have rewritten the address since this event was queued.
            let target = js_sys::Reflect::get(event, &"newURL".into()).ok().and_then(|url| url.as_string());
            if target == Some(present()) && !address.is_behind() {
                address.load();
            }
        });
        // The reader may be about to copy the address.
        browser::listen(&window(), "blur", move |_| address.save());
        // A phone may discard a hidden tab without any further event.
        browser::listen(&document(), "visibilitychange", move |_| address.save());
        browser::listen(&window(), "beforeunload", move |_| address.leave());
        Effect::new(move || {
            store.track();
            address.save_soon();
        });
        address
    }

    /// Opens another game as a new history entry. In a frame the host's history is left alone.
    pub fn visit(self, text: &str) {
        self.visit_as(text, Options::default());
    }

    /// The same, with the game's options from `others`. The reader's own stay.
    pub fn visit_as(self, text: &str, others: Options) {
        let options = self.store.options.read_untracked().for_game_with(others);
        self.visit_with(text, options);
    }

    pub fn visit_with(self, text: &str, options: Options) {
        self.save();
        if let (false, Ok(history)) = (options.embed || embed::host().is_some(), window().history()) {
            let _ = history.push_state(&JsValue::NULL, "");
            self.saved.set_value(Default::default());
            let is_same_game = *self.current().0 == *text;
            let enters = is_same_game && (options.step.is_some() || options.exercise.is_some());
            self.before.set_value(if enters { Before::Game } else { Before::Anything });
        }
        let open = || self.store.open(text, options, None);
        if self.store.is_edited() {
            self.store.announcing(open)
        } else {
            open()
        }
        self.save();
    }

    /// Starts a lecture as a new history entry, so that Back returns to the game.
    pub fn present(self) {
        let (text, options) = self.current();
        self.visit_with(&text, Options { step: Some(0), ..options });
    }

    /// Ends a lecture or an exercise. One that was entered from the game ends as Back would end it.
    pub fn return_to_game(self) {
        match (self.before.get_value(), window().history()) {
            (Before::Returning, _) => {}
            (Before::Game, Ok(history)) => {
                self.save();
                self.before.set_value(Before::Returning);
                let _ = history.back();
            }
            _ => self.store.options.update(|options| (options.step, options.exercise) = (None, None)),
        }
    }

    fn current(self) -> (Arc<str>, Options) {
        untrack(|| (self.store.text(), self.store.options.get()))
    }

    fn is_behind(self) -> bool {
        *self.saved.read_value() != self.current()
    }

    fn load(self) {
        let decoded = link::decode(&window().location().hash().unwrap_or_default());
        let unlinked = decoded.options.iter().any(|(key, _)| key == TOO_LONG);
        let (kept, before) = from_state(window().history().and_then(|history| history.state()).unwrap_or_default());
        self.before.set_value(before);
        let (text, error) = match (kept, decoded.text, decoded.damage) {
            (Some(kept), _, _) => (kept, None),
            (None, Some(text), error) => (text, error),
            (None, None, Some(error)) => (String::new(), Some(error)),
            (None, None, None) if unlinked => {
                (String::new(), Some("This game was too long for a link. Ask its author for the file.".into()))
            }
            (None, None, None) => (self.opening_game.into(), None),
        };
        self.store.open(&text, Options::from_pairs(&decoded.options), error);
        self.overflows.set(unlinked && !text.is_empty());
        self.saved.set_value(self.current());
    }

    /// Saves for a reload, and for coming Back. What is kept is a line of options, and then the text.
    fn leave(self) {
        let (text, options) = self.current();
        let kept = format!("{}\n{text}", encode("", &options));
        unsaved::keep(&present(), self.is_behind().then_some(&kept));
        if let Some((previous, _)) = self.previous.get_value().filter(|(_, time)| time.elapsed() < RELOAD_DELAY) {
            unsaved::keep(&previous, Some(&kept));
        }
        self.save();
    }

    fn recover(self) {
        if let Some((options, text)) = unsaved::take(&present()).as_ref().and_then(|kept| kept.split_once('\n')) {
            self.store.open(text, Options::from_pairs(&link::decode(options).options), None);
        }
    }

    /// Saves a short text at once. A long one, and any edit that follows closely, is saved when the interval is over.
    fn save_soon(self) {
        if self.interval.read_value().is_some() || !self.is_behind() {
            return;
        }
        let is_short = self.current().0.len() <= SHORT_TEXT;
        if is_short {
            self.save();
        }
        let timer = Timeout::new(if is_short { INTERVAL_MS } else { LONG_INTERVAL_MS }, move || {
            self.interval.set_value(None);
            if is_short { self.save_soon() } else { self.save() }
        });
        self.interval.set_value(Some(timer));
    }

    fn save(self) {
        if !self.is_behind() {
            return;
        }
        let (text, options) = self.current();
        let fragment = fragment(&text, &options);
        self.overflows.set(fragment.is_none());
        let fragment = fragment.unwrap_or_else(|| encode("", &options).replacen("game=", &format!("{TOO_LONG}=1"), 1));
        self.previous.set_value(Some((present(), Instant::now())));
        if let Ok(history) = window().history() {
            let url = format!("{}#{fragment}", base());
            if history.replace_state_with_url(&to_state(&text, self.before.get_value()), "", Some(&url)).is_err() {
                let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url));
            }
        }
        self.saved.set_value((text, options));
    }
}
