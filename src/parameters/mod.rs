//! The sliders of a game's parameters, for every family.

mod boxes;
mod slider;
mod track;

use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::render::html;
use maximin_document::{Span, algebra};
use maximin_exact::{Range, Rational};
use maximin_games::parameters::Parameter;
use maximin_notation::parameters::{with_parameter, without_parameter};

use self::boxes::{EndBox, ValueBox};
use self::slider::Slider;
pub use self::track::SliderTrack;
use crate::state::{Store, store};
use crate::widgets::{Alert, IconButton, icon};

#[component]
pub fn Sliders() -> impl IntoView {
    let (store, refusal) = (store(), RwSignal::new(None::<String>));
    let all = Memo::new(move |_| store.parameters());
    let names = move || all.read().iter().map(|parameter| parameter.name.clone()).unique().collect_vec();
    let undeclared =
        Memo::new(move |_| store.inspection().undeclared.iter().map(|letter| letter.name.clone()).collect_vec());
    Effect::watch(move || all.track(), move |_, _, _| refusal.set(None), false);
    view! {
        <AddSliders names=undeclared />
        <div class="sliders" role="group" aria-label="Parameters" hidden=move || all.read().is_empty()>
            <For each=names key=Clone::clone children=move |name| row(store, all, name, refusal) />
        </div>
        <Alert message=refusal />
    }
}

fn row(store: Store, all: Memo<Vec<Parameter>>, name: String, refusal: RwSignal<Option<String>>) -> impl IntoView {
    let name = StoredValue::new(name);
    // A row may be updated once more after its parameter has gone.
    let parameter = Memo::new(move |last: Option<&Parameter>| {
        let listed = all.read().iter().find(|parameter| parameter.name == *name.read_value()).cloned();
        listed.or_else(|| last.cloned()).unwrap_or_else(|| fresh(name.get_value()))
    });
    let span = slider::span_of(store, parameter);
    let is_varied = Memo::new(move |_| {
        let (all, options) = (all.read(), store.options.read());
        let varied = all.iter().find(|parameter| Some(&parameter.name) == options.varied.as_ref()).or(all.first());
        varied.is_some_and(|varied| varied.name == *name.read_value())
    });
    let is_fixed = Memo::new(move |_| {
        store.options.track();
        store.is_read_only()
    });
    let remove = move || store.rewrite(None, move |_| Some(without_parameter(&store.text(), &name.read_value())));
    view! {
        <div class="parameter" class:varied=is_varied>
            <button
                type="button"
                class="quiet letter"
                aria-label=format!("Vary {}", name.read_value())
                title="An answer by cases follows the parameter that is varied"
                aria-pressed=move || is_varied.get().to_string()
                on:click=move |_| store.vary(&name.read_value())
                inner_html=html::prose(&Span::Math(algebra::name(&name.read_value())).into())
            ></button>
            <span aria-hidden="true">"="</span>
            <ValueBox parameter refusal />
            <EndBox parameter span side=0 is_fixed refusal />
            <Slider parameter span />
            <EndBox parameter span side=1 is_fixed refusal />
            <span><Show when=move || !is_fixed.get()>
                <IconButton outline=icon::CLOSE label=format!("Remove the slider of {}", name.read_value()) action=remove />
            </Show></span>
        </div>
    }
}

fn fresh(name: String) -> Parameter {
    Parameter { name, value: Rational::ONE, range: Range::ALL }
}

/// A button for each letter that could be a parameter, and one for all of them.
#[component]
pub fn AddSliders(#[prop(into)] names: Signal<Vec<String>>) -> impl IntoView {
    let store = store();
    let button = move |label: String, names: Vec<String>| {
        let spoken = format!("Add a slider for {}", names.join(", "));
        let add = move |_| {
            let names = names.clone();
            store.rewrite(None, move |inspection| {
                let offered = |name: &String| inspection.undeclared.iter().find(|letter| letter.name == *name).cloned();
                let added = names.into_iter().map(|name| offered(&name).unwrap_or_else(|| fresh(name)));
                Some(added.fold(store.text().to_string(), |text, new| with_parameter(&text, &new)))
            });
        };
        view! { <button type="button" class="primary" aria-label=spoken on:click=add>{label}</button> }
    };
    let offer = move || {
        let names = Some(names.get()).filter(|names| !names.is_empty() && !store.is_read_only())?;
        let each = names.iter().map(|name| button(name.clone(), vec![name.clone()])).collect_view();
        let all = (names.len() > 1).then(|| button("all".into(), names).attr("aria-label", "Add all the sliders"));
        Some(view! { <div class="choices add-sliders">"Add a slider:" {each} {all}</div> })
    };
    view! { <div aria-live="polite">{offer}</div> }
}
