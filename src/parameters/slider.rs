//! The slider itself. The browser's own gives it touch and a screen reader's gestures; its values are made exact here.

use gloo_timers::callback::Timeout;
use itertools::Itertools;
use leptos::ev::{Event, KeyboardEvent, PointerEvent};
use leptos::html::{Div, Input};
use leptos::prelude::*;
use maximin_document::scene::text_width;
use maximin_exact::Rational;
use maximin_games::parameters::Parameter;
use maximin_notation::spelled;
use maximin_worker::Threshold;

use super::track::{SliderTrack, span};
use crate::browser;
use crate::canvas::Hold;
use crate::state::{DRAG, Store, store};

/// How near, in pixels, the pointer must come to a threshold to land on it.
const REACH: f64 = 5.0;
/// How long a drag rests on a threshold that the pointer has passed.
const REST_MS: u32 = 120;
/// The field of the edits that keys make.
const KEYS: &str = "slider";

/// The ends of a parameter's slider. They stay while the slider itself moves the value between them.
pub fn span_of(store: Store, parameter: Memo<Parameter>) -> Memo<[Rational; 2]> {
    Memo::new(move |last: Option<&[Rational; 2]>| {
        let Parameter { value, range, .. } = &*parameter.read();
        let is_moved = untrack(|| store.is_typing_in(DRAG) || store.is_typing_in(KEYS));
        last.filter(|[low, high]| is_moved && low <= value && value <= high)
            .cloned()
            .unwrap_or_else(|| span(range, value))
    })
}

struct Drag {
    /// The value under the pointer, once it has moved the slider.
    goal: Option<Rational>,
    rest: Option<Timeout>,
    _hold: Hold,
}

#[derive(Clone, Copy)]
struct Thumb {
    store: Store,
    parameter: Memo<Parameter>,
    track: Memo<SliderTrack>,
    drag: StoredValue<Option<Drag>, LocalStorage>,
}

impl Thumb {
    fn value(self) -> Rational {
        self.parameter.read_untracked().value.clone()
    }

    fn set(self, value: Rational, field: &str) {
        let parameter = self.parameter.get_untracked();
        self.store.vary(&parameter.name);
        if value != parameter.value {
            self.store.slide(&[Parameter { value, ..parameter }], field);
        }
    }

    fn press(self, event: &PointerEvent) {
        self.store.type_in(None);
        self.store.vary(&self.parameter.get_untracked().name);
        self.drag.set_value(Some(Drag { goal: None, rest: None, _hold: Hold::new(&event_target(event)) }));
    }

    /// The browser has moved its slider to `wanted`, on a track that is `width` pixels long.
    fn follow(self, wanted: f64, width: f64) {
        let (track, present) = (self.track.get_untracked(), self.value());
        if self.drag.read_value().is_none() {
            // A screen reader's step may be too short to reach the next round value.
            let (gap, nearest) = (wanted - present.to_f64(), track.nearest(wanted, track.length() * 1e-6));
            let stepped = || (gap.abs() > track.length() * 1e-6).then(|| track.stepped(&present, gap.signum() as i64));
            let value = nearest.filter(|value| *value != present).or_else(stepped);
            return self.set(value.unwrap_or(present), KEYS);
        }
        let Some(goal) = track.nearest(wanted, REACH / width * track.length()) else { return };
        let earlier = self.drag.write_value().as_mut().and_then(|drag| drag.goal.replace(goal.clone()));
        // A press on the track goes straight to its place.
        if earlier.is_none() { self.set(goal, DRAG) } else { self.advance() }
    }

    /// Goes towards the pointer, as far as the next threshold.
    fn advance(self) {
        let Some(goal) = self.drag.read_value().as_ref().and_then(|drag| drag.goal.clone()) else { return };
        let next = self.track.read_untracked().towards(&self.value(), &goal);
        if let Some(drag) = &mut *self.drag.write_value() {
            drag.rest = (next != goal).then(|| Timeout::new(REST_MS, move || self.advance()));
        }
        self.set(next, DRAG);
    }

    fn release(self) {
        let Some(drag) = self.drag.write_value().take() else { return };
        if let Some(goal) = drag.goal {
            self.set(goal, DRAG);
        }
        // The arrows go back to turning the slides.
        if self.store.options.read_untracked().step.is_some() {
            browser::focus(".lecture [aria-label='Next step']");
        }
    }

    fn take_key(self, event: &KeyboardEvent) {
        let (track, present) = (self.track.get_untracked(), self.value());
        let end = |side: usize| track.nearest(track.span[side].to_f64(), 0.0).unwrap_or_else(|| present.clone());
        // A clicker sends Page Down and Page Up.
        let is_lecture = self.store.options.read_untracked().step.is_some();
        let value = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowRight" | "ArrowUp" => track.stepped(&present, 1),
            "ArrowLeft" | "ArrowDown" => track.stepped(&present, -1),
            "PageUp" if !is_lecture => track.stepped(&present, 10),
            "PageDown" if !is_lecture => track.stepped(&present, -10),
            "Home" => end(0),
            "End" => end(1),
            _ => return,
        };
        event.prevent_default();
        self.set(value, KEYS);
    }
}

#[component]
pub fn Slider(parameter: Memo<Parameter>, span: Memo<[Rational; 2]>) -> impl IntoView {
    let (store, input, rail) = (store(), NodeRef::<Input>::new(), NodeRef::<Div>::new());
    let (name, size) = (StoredValue::new(parameter.get_untracked().name), browser::size_of(rail));
    let thresholds = Memo::new(move |_| store.thresholds_of(&name.read_value()));
    let track =
        Memo::new(move |_| SliderTrack::new(span.get(), parameter.get().range, store.stops_of(&name.read_value())));
    let thumb = Thumb { store, parameter, track, drag: StoredValue::new_local(None) };
    for end in ["pointerup", "pointercancel"] {
        browser::listen(&window(), end, move |_| thumb.release());
    }
    // The ends are set first, as the browser keeps the value between them.
    let show = move || {
        let (Some(input), [low, high]) = (input.get(), span.get()) else { return };
        input.set_min(&low.to_f64().to_string());
        input.set_max(&high.to_f64().to_string());
        input.set_value(&parameter.read().value.to_f64().to_string());
    };
    Effect::new(show);
    let slide = move |event: Event| {
        thumb.follow(event_target_value(&event).parse().unwrap_or(0.0), size.get_untracked().0);
        untrack(show);
    };
    let spoken = move || {
        let value = parameter.get().value;
        let is_threshold = thresholds.read().iter().any(|threshold| threshold.exact.as_ref() == Some(&value));
        if is_threshold { format!("{}, a threshold", spelled(&value)) } else { spelled(&value) }
    };
    let description = move || {
        let labels = thresholds.read().iter().map(|threshold| &threshold.label).join(", ");
        (!labels.is_empty()).then(|| format!("Thresholds: {labels}"))
    };
    view! {
        <div class="track">
            <div class="rail" aria-hidden="true" node_ref=rail>{move || marks(&thresholds.read(), &track.read(), size.get().0)}</div>
            <input
                type="range"
                step="any"
                node_ref=input
                aria-label=name.get_value()
                aria-valuetext=spoken
                title=description
                on:pointerdown=move |event| thumb.press(&event)
                on:input=slide
                on:keydown=move |event| thumb.take_key(&event)
            />
        </div>
    }
}

/// A mark for each threshold on a track of this `width`, with its value where there is room.
fn marks(thresholds: &[Threshold], track: &SliderTrack, width: f64) -> AnyView {
    let mut free_from = f64::NEG_INFINITY;
    let mark = |threshold: &Threshold| {
        let at = (threshold.approximation - track.span[0].to_f64()) / track.length() * width;
        (0.0..=width).contains(&at).then(|| {
            let half = text_width(&threshold.label) * 0.42 + 2.0;
            let label = (at - half >= free_from).then(|| {
                free_from = at + half;
                threshold.label.clone()
            });
            view! { <span class="threshold" class:irrational=threshold.exact.is_none() style:left=browser::pixels(at)>{label}</span> }
        })
    };
    thresholds.iter().filter_map(mark).collect_view().into_any()
}
