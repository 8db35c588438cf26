//! The boxes, switches and sliders of a topic. The worker says which there are, and the store holds what is typed.

use itertools::Itertools;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;
use maximin_document::control::{Control, ON, Widget, items};
use maximin_exact::Range;
use maximin_notation::{spelled, typed_number};
use maximin_teach::Setting;

use crate::browser;
use crate::canvas::Hold;
use crate::parameters::SliderTrack;
use crate::state::{Store, store};
use crate::widgets::{Alert, IconButton, icon};

/// One control, joined to its setting.
#[derive(Clone, Copy)]
struct Bound {
    store: Store,
    setting: Setting,
    control: Memo<Control>,
}

impl Bound {
    /// The worker's copy of what was typed may be a few keys behind, so the store's is shown.
    fn text(self) -> String {
        let typed = self.store.options.read().view.settings.get(&self.setting).cloned();
        typed.unwrap_or_else(|| self.control.read().default.clone())
    }

    fn label(self) -> String {
        self.control.read().label.clone()
    }

    fn invalid(self) -> Option<&'static str> {
        self.control.read().fault.as_ref().map(|_| "true")
    }

    fn set(self, text: String) {
        self.store.set(self.setting, Some(text));
    }

    fn take(self, event: &Event) {
        self.set(event_target_value(event));
    }
}

#[component]
pub fn Controls(controls: Memo<Vec<Control>>) -> impl IntoView {
    let store = store();
    let settings =
        move || controls.read().iter().filter_map(|control| control.key.parse().ok()).collect::<Vec<Setting>>();
    let is_changed = move || settings().iter().any(|setting| store.options.read().view.settings.contains_key(setting));
    let reset = move || settings().into_iter().for_each(|setting| store.set(setting, None));
    let one = move |first: Control| {
        let setting = first.key.parse().ok()?;
        let control = Memo::new(move |last: Option<&Control>| {
            controls.read().iter().find(|control| control.key == first.key).or(last).unwrap_or(&first).clone()
        });
        let widget = Memo::new(move |_| control.read().widget.clone());
        Some(move || show(Bound { store, setting, control }, widget.get()))
    };
    let faults = Memo::new(move |_| {
        let fault = |control: &Control| Some(format!("{}: {}", control.label, control.fault.as_ref()?));
        Some(controls.read().iter().filter_map(fault).join("\n")).filter(|faults| !faults.is_empty())
    });
    view! {
        <div class="topic-controls" data-own-undo>
            <For each=move || controls.get() key=|control| control.key.clone() children=one />
            <IconButton outline=icon::UNDO label="Reset" disabled=move || !is_changed() action=reset />
        </div>
        <Alert message=faults />
    }
}

fn show(bound: Bound, widget: Widget) -> AnyView {
    let label = move || bound.label();
    match widget {
        Widget::Switch => view! {
            <label class="switch">
                <input
                    type="checkbox"
                    prop:checked=move || bound.text() == ON
                    on:change=move |event| bound.store.set(bound.setting, event_target_checked(&event).then(|| ON.into()))
                />
                {label}
            </label>
        }
        .into_any(),
        Widget::Choice(options) => choice(bound, options),
        Widget::Number(range) => view! { <div class="amount">{line(bound)} {slider(bound, range)}</div> }.into_any(),
        Widget::Line => line(bound),
        Widget::Lines { placeholder } => view! {
            <label class="entry lines">
                {label}
                <textarea
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=placeholder
                    rows=move || bound.text().split('\n').count().clamp(3, 14)
                    aria-invalid=move || bound.invalid()
                    prop:value=move || bound.text()
                    on:input=move |event| bound.take(&event)
                ></textarea>
            </label>
        }
        .into_any(),
        Widget::Grid { rows, columns } => grid(bound, rows, columns),
    }
}

fn choice(bound: Bound, options: Vec<(String, String)>) -> AnyView {
    let keys = StoredValue::new(options.iter().map(|(key, _)| key.clone()).collect_vec());
    // A choice that this game lacks gives way to the default, as it does in the working.
    let chosen = Memo::new(move |_| {
        Some(bound.text())
            .filter(|text| keys.read_value().contains(text))
            .unwrap_or_else(|| bound.control.get().default)
    });
    let option = move |(key, name): (String, String)| {
        view! { <option value=key.clone() prop:selected=move || *chosen.read() == key>{name}</option> }
    };
    view! {
        <label class="entry">
            {move || bound.label()}
            <select aria-label=move || bound.label() on:change=move |event| bound.take(&event)>{options.into_iter().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

fn line(bound: Bound) -> AnyView {
    let input =
        text_box(bound, Signal::derive(move || bound.label()), Signal::derive(move || bound.text()), move |text| {
            bound.set(text)
        });
    view! { <label class="entry">{move || bound.label()} {input}</label> }.into_any()
}

fn text_box(bound: Bound, label: Signal<String>, text: Signal<String>, set: impl Fn(String) + 'static) -> AnyView {
    view! {
        <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label=label
            aria-invalid=move || bound.invalid()
            prop:value=text
            on:input=move |event| set(event_target_value(&event))
        />
    }
    .into_any()
}

fn slider(bound: Bound, range: Range) -> Option<AnyView> {
    let span = [range.lower.clone()?.value, range.upper.clone()?.value];
    let [low, high] = span.each_ref().map(|end| end.to_f64());
    let track = StoredValue::new(SliderTrack::new(span, range, Vec::new()));
    let value = move || {
        typed_number(&bound.text()).or_else(|_| typed_number(&bound.control.read().default)).unwrap_or_default()
    };
    let slide = move |event: Event| {
        let nearest = track.read_value().nearest(event_target_value(&event).parse().unwrap_or(low), 0.0);
        nearest.iter().map(spelled).for_each(|text| bound.set(text));
    };
    let step = move |event: KeyboardEvent| {
        let steps = match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => 1,
            "ArrowLeft" | "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        bound.set(spelled(&track.read_value().stepped(&value(), steps)));
    };
    let hold = StoredValue::new_local(None);
    for end in ["pointerup", "pointercancel"] {
        browser::listen(&window(), end, move |_| hold.set_value(None));
    }
    let input = view! {
        <input
            type="range"
            step="any"
            min=low
            max=high
            aria-label=move || bound.label()
            aria-valuetext=move || spelled(&value())
            prop:value=move || value().to_f64()
            on:pointerdown=move |event| hold.set_value(Some(Hold::new(&event_target(&event))))
            on:input=slide
            on:keydown=step
        />
    };
    Some(view! { <div class="track"><div class="rail" aria-hidden="true"></div>{input}</div> }.into_any())
}

fn grid(bound: Bound, rows: Vec<String>, columns: Vec<String>) -> AnyView {
    let count = rows.len() * columns.len();
    let texts = Memo::new(move |_| {
        items(&bound.text()).into_iter().map(String::from).pad_using(count, |_| String::new()).take(count).collect_vec()
    });
    let cell = |at: usize, name: String| {
        let set = move |text: String| {
            let mut all = texts.get_untracked();
            // A comma would start the next cell, and in one number it can only be a decimal point.
            all[at] = text.replace([',', ';'], ".");
            bound.set(all.join(", "));
        };
        view! { <td>{text_box(bound, name.into(), Signal::derive(move || texts.read()[at].clone()), set)}</td> }
    };
    let row = |(at, row): (usize, &String)| {
        let cells = columns
            .iter()
            .enumerate()
            .map(|(place, column)| cell(at * columns.len() + place, format!("{row}, {column}")));
        view! { <tr><th scope="row"><bdi>{row.clone()}</bdi></th>{cells.collect_view()}</tr> }
    };
    let head = columns.iter().map(|column| view! { <th scope="col"><bdi>{column.clone()}</bdi></th> }).collect_view();
    let body = rows.iter().enumerate().map(row).collect_view();
    view! {
        <div class="boxes">
            <table>
                <caption>{move || bound.label()}</caption>
                <thead><tr><td></td>{head}</tr></thead>
                <tbody>{body}</tbody>
            </table>
        </div>
    }
    .into_any()
}
