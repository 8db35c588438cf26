//! Controls that know nothing about games.

use leptos::html::Dialog;
use leptos::prelude::*;

/// The outlines of the icons, on a 24 by 24 grid.
pub mod icon {
    pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
    pub const PLUS: &str = "M12 5v14M5 12h14";
    pub const MINUS: &str = "M5 12h14";
    pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
    pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    pub const TURN: &str = "M5 4v8a4 4 0 004 4h11M16 12l4 4-4 4";
    pub const PREVIOUS: &str = "M14 6l-6 6 6 6";
    pub const NEXT: &str = "M10 6l6 6-6 6";
    pub const UNDO: &str = "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-4";
    pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h4";
    pub const GALLERY: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
    pub const CLOCK: &str = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2";
    pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
    pub const FOLDER: &str = "M3 6h6l2 2h10v11H3z";
    pub const MOON: &str = "M20 14.5A8.5 8.5 0 119.5 4a7 7 0 0010.5 10.5z";
    pub const FLIP: &str = "M8 4L4 8l4 4M4 8h15M16 12l4 4-4 4M20 16H5";
    pub const SCREEN: &str = "M3 5h18v11H3zM12 16v4M8 20h8";
    pub const PENCIL: &str = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
    pub const DOWNLOAD: &str = "M12 4v11M8 11l4 4 4-4M5 20h14";
    pub const QUESTION: &str = "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 17v.1";
    pub const BOOK: &str = "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2z";
    pub const MARK: &str = "M3 19L10 7l5 2 6 10";
}

#[component]
pub fn Icon(outline: &'static str) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=outline /></svg> }
}

/// A button that shows only its icon.
#[component]
pub fn IconButton(
    outline: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] action: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="icon-button" aria-label=label title=label disabled=disabled on:click=move |_| action.run(())>
            <Icon outline />
        </button>
    }
}

#[component]
pub fn Switch(label: &'static str, #[prop(into)] on: Signal<bool>, #[prop(into)] set: Callback<bool>) -> impl IntoView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=on on:change=move |event| set.run(event_target_checked(&event)) />
            {label}
        </label>
    }
}

/// An alert, while there is a `message`.
#[component]
pub fn Alert(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    move || message.get().map(|message| view! { <p class="error" role="alert">{message}</p> })
}

/// A short labelled text box that holds its own value.
#[component]
pub fn Entry(label: &'static str, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="entry">
            {label}
            <input type="text" autocomplete="off" prop:value=value on:input=move |event| value.set(event_target_value(&event)) />
        </label>
    }
}

/// A labelled list of `options`, of which `chosen` is the number.
#[component]
pub fn Choice(
    label: &'static str,
    #[prop(into)] options: Signal<Vec<&'static str>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<usize>,
) -> impl IntoView {
    let option = move |(at, text): (usize, &'static str)| view! { <option value=at prop:selected=move || at == chosen.get()>{text}</option> };
    let change = move |event: leptos::ev::Event| {
        choose.run(event_target_value(&event).parse().unwrap_or(0));
        // The choice may have been refused.
        event_target::<web_sys::HtmlSelectElement>(&event)
            .set_value(&chosen.try_get_untracked().unwrap_or(0).to_string());
    };
    view! {
        <label class="entry">
            {label}
            <select aria-label=label on:change=change>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A modal dialog whose content exists only while it is open.
#[component]
pub fn Modal(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let node = NodeRef::<Dialog>::new();
    Effect::new(move || match (node.get(), open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close_on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == node.get_untracked().map(Into::into) {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=node aria-label=title on:close=move |_| open.set(false) on:mousedown=close_on_backdrop>
            <header>
                <h2>{title}</h2>
                <IconButton outline=icon::CLOSE label="Close" action=move || open.set(false) />
            </header>
            <div class="dialog-body"><Show when=move || open.get()>{children()}</Show></div>
        </dialog>
    }
}

/// A titled panel whose content exists only while it is open.
#[component]
pub fn Fold(
    #[prop(into)] title: String,
    #[prop(optional)] open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <details class="fold" prop:open=open on:toggle=move |event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary><h2>{title}</h2></summary>
            <Show when=move || open.get()>{children()}</Show>
        </details>
    }
}

/// A row of tabs, each an id and a title, over the panel of the `chosen` one. A single tab is hidden unless `always`.
#[component]
pub fn Tabs(
    label: &'static str,
    tabs: Memo<Vec<(String, String)>>,
    chosen: Memo<String>,
    #[prop(into)] pick: Callback<String>,
    #[prop(optional)] always: bool,
    children: Children,
) -> impl IntoView {
    let arrow = move |event: leptos::ev::KeyboardEvent| {
        let tabs = tabs.get_untracked();
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => tabs.len().saturating_sub(1),
            _ => return,
        };
        if let Some(at) = tabs.iter().position(|(id, _)| *id == *chosen.read_untracked()) {
            let (id, _) = &tabs[(at + step) % tabs.len()];
            pick.run(id.clone());
            crate::browser::focus(&format!("#tab-{id}"));
        }
    };
    let tab = move |(id, title): (String, String)| {
        let id = StoredValue::new(id);
        let is_chosen = move || *chosen.read() == *id.read_value();
        view! {
            <button
                type="button"
                role="tab"
                id=format!("tab-{}", id.get_value())
                aria-selected=move || is_chosen().to_string()
                tabindex=move || if is_chosen() { "0" } else { "-1" }
                on:click=move |_| pick.run(id.get_value())
            >
                {title}
            </button>
        }
    };
    let shown = move || always || tabs.read().len() > 1;
    view! {
        <div role="tablist" aria-label=label hidden=move || !shown() on:keydown=arrow>
            <For each=move || tabs.get() key=Clone::clone children=tab />
        </div>
        <div role=move || shown().then_some("tabpanel") aria-labelledby=move || shown().then(|| format!("tab-{}", chosen.get()))>{children()}</div>
    }
}
