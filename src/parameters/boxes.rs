//! The boxes in which a parameter's value and range are typed.

use leptos::prelude::*;
use maximin_exact::{End, Range, Rational};
use maximin_games::parameters::Parameter;
use maximin_notation::{spelled, typed_number};

use super::track::{SliderTrack, span};
use crate::editor::field::Field;
use crate::state::store;

/// The parameter after a box has been given this text, and whether the typing is finished.
type Reading = Callback<(String, bool), Result<Parameter, String>>;

fn shown(number: &Rational) -> String {
    spelled(number).replace('-', "−")
}

#[component]
pub fn ValueBox(parameter: Memo<Parameter>, refusal: RwSignal<Option<String>>) -> impl IntoView {
    let read = Callback::new(move |(text, _): (String, bool)| {
        let (value, Parameter { name, range, .. }) = (typed_number(&text)?, parameter.get_untracked());
        match range.contains(&value) {
            true => Ok(Parameter { name, value, range }),
            false => Err(format!("{name} cannot be {value}, as its range is {range}.", value = spelled(&value))),
        }
    });
    let label = format!("Value of {}", parameter.read_untracked().name);
    number_box(label, Signal::derive(move || shown(&parameter.read().value)), read, refusal).attr("class", "value")
}

/// The lower end is on `side` 0. An empty box is no end, and shows where the slider ends all the same.
#[component]
pub fn EndBox(
    parameter: Memo<Parameter>,
    span: Memo<[Rational; 2]>,
    side: usize,
    is_fixed: Memo<bool>,
    refusal: RwSignal<Option<String>>,
) -> impl IntoView {
    let end = move || {
        let range = parameter.get().range;
        if side == 0 { range.lower } else { range.upper }
    };
    let read = Callback::new(move |(text, is_finished): (String, bool)| {
        let is_closed = untrack(end).is_none_or(|end| end.is_closed);
        let is_none = matches!(text.trim().trim_start_matches(['-', '−', '+']), "" | "inf" | "∞");
        let end = if is_none { None } else { Some(End { value: typed_number(&text)?, is_closed }) };
        with_end(parameter.get_untracked(), side, end, is_finished)
    });
    let name = parameter.get_untracked().name;
    let label = if side == 0 { format!("Least value of {name}") } else { format!("Greatest value of {name}") };
    number_box(label, Signal::derive(move || end().map(|end| shown(&end.value)).unwrap_or_default()), read, refusal)
        .attr("class", "end")
        .attr("placeholder", move || shown(&span.read()[side]))
        .attr("disabled", is_fixed)
}

/// A range that leaves the value out takes it along, but only once it is typed in full: 1 may be on its way to 10.
fn with_end(mut parameter: Parameter, side: usize, end: Option<End>, is_finished: bool) -> Result<Parameter, String> {
    let Parameter { name, value, range } = &mut parameter;
    *(if side == 0 { &mut range.lower } else { &mut range.upper }) = end;
    if !range.contains(value) {
        let inside = nearest_in(range, side).filter(|_| is_finished);
        *value = inside.ok_or_else(|| format!("The range {range} would leave {name} no value."))?;
    }
    Ok(parameter)
}

fn nearest_in(range: &Range, side: usize) -> Option<Rational> {
    let end = &[&range.lower, &range.upper][side].as_ref()?.value;
    let inwards = || SliderTrack::new(span(range, end), range.clone(), Vec::new()).stepped(end, [1, -1][side]);
    Some(if range.contains(end) { end.clone() } else { inwards() }).filter(|value| range.contains(value))
}

/// Each key that gives a valid number takes effect. What is wrong with any other text is said when it is finished.
fn number_box(label: String, value: Signal<String>, read: Reading, refusal: RwSignal<Option<String>>) -> impl IntoView {
    let (store, id) = (store(), StoredValue::new(label.clone()));
    let enter = move |text: String, is_finished: bool| {
        store.type_in(Some(&id.read_value()));
        let parameter = read.run((text, is_finished));
        if let Ok(parameter) = &parameter {
            store.vary(&parameter.name);
            store.slide(std::slice::from_ref(parameter), &id.read_value());
        }
        refusal.set(parameter.err().filter(|_| is_finished));
    };
    let select = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <Field
            id=label.clone()
            label
            value
            set=move |text| enter(text, false)
            on:change=move |event| enter(event_target_value(&event), true)
            on:focus=select
        />
    }
}
