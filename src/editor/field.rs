//! Text boxes that show a part of the game. Reading the game back may tidy what was typed, so a box
//! keeps its own text for as long as the edits come from it.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use web_sys::HtmlTextAreaElement;

use crate::browser;
use crate::erased::effect;
use crate::state::store;

const LONGEST_SHOWN: usize = 20_000;

/// Calls `show` with the value whenever the box named `id` should take it. Returns what to do on leaving the box.
fn bind(id: String, value: Signal<String>, show: impl Fn(&str) + 'static) -> impl Fn() {
    let store = store();
    let is_typing = Memo::new(move |_| store.typing_in.read().as_ref() == Some(&id));
    effect(move || {
        if !is_typing.get() {
            show(&value.read());
        }
    });
    move || {
        if is_typing.try_get_untracked() == Some(true) {
            store.typing_in.set(None);
        }
    }
}

#[component]
pub fn Field(
    /// The name under which `set` makes its edits.
    #[prop(into)]
    id: String,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    let leave = bind(id, value, move |text| {
        if let Some(input) = node.get().filter(|input| input.value() != text) {
            input.set_value(text);
        }
    });
    view! {
        <input
            node_ref=node
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label=label
            placeholder=placeholder
            on:input=move |event| set.run(event_target_value(&event))
            on:blur=move |_| leave()
        />
    }
}

#[component]
pub fn Lines(
    id: &'static str,
    label: &'static str,
    placeholder: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
) -> impl IntoView {
    let node = NodeRef::<Textarea>::new();
    let show = move |area: HtmlTextAreaElement, text: &str| {
        if area.text_length() as usize > text.len() || area.value() != text {
            // Laying out a huge text takes the browser a second, so that waits until the reader wants it.
            let _ = area.class_list().toggle_with_force("veiled", text.len() > LONGEST_SHOWN);
            area.set_value(text);
        }
    };
    let waiting = StoredValue::new(None::<String>);
    let catch_up = move || {
        if let (Some(text), Some(Some(area))) =
            (waiting.try_update_value(Option::take).flatten(), node.try_get_untracked())
        {
            show(area, &text);
        }
    };
    let leave = bind(id.into(), value, move |text| {
        let (area, is_long) = (node.get(), text.len() > LONGEST_SHOWN);
        waiting.set_value(is_long.then(|| text.into()));
        match area {
            // Even handing it over is slow, and must not lengthen the task that has read it.
            Some(_) if is_long => browser::after(0, catch_up),
            Some(area) => show(area, text),
            None => {}
        }
    });
    let unveil = move || {
        catch_up();
        node.get_untracked().into_iter().for_each(|area| drop(area.class_list().remove_1("veiled")));
    };
    view! {
        <textarea
            node_ref=node
            class=id
            class:long=move || { value.read().len() > 2000 }
            // Or the browser copies the text into the history at each change of address.
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label=label
            placeholder=placeholder
            on:input=move |event| {
                waiting.set_value(None);
                set.run(event_target_value(&event));
            }
            on:blur=move |_| leave()
            on:focus=move |_| unveil()
            on:pointerdown=move |_| unveil()
            on:keydown=move |_| unveil()
        ></textarea>
    }
}
