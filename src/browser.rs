//! Small wrappers round the browser's interfaces.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// Listens for as long as the calling component or effect lives.
pub fn listen(target: &EventTarget, name: &'static str, handler: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, name, options, handler));
}

/// The nearest element around the event's target that has `attribute`, with its value.
pub fn marked_ancestor(event: &Event, attribute: &str) -> Option<(Element, String)> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[{attribute}]")).ok()??;
    let value = element.get_attribute(attribute)?;
    Some((element, value))
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

pub fn is_all_selected(area: &web_sys::HtmlTextAreaElement) -> bool {
    area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(area.text_length()))
}

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|root| root.request_fullscreen())),
    }
}

pub fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

pub fn select_all(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let nodes = document().query_selector_all(selector).ok();
    nodes.into_iter().flat_map(|nodes| (0..nodes.length()).filter_map(move |at| nodes.get(at)?.dyn_into().ok()))
}

pub fn focus(selector: &str) {
    if let Some(element) = select_all(selector).next() {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Brings an element to the top of the window, and gives it the focus.
pub fn go_to(selector: &str) {
    select_all(selector).take(1).for_each(|element| element.scroll_into_view());
    focus(selector);
}

/// Centres an element in the row that it scrolls in, without moving the page.
pub fn scroll_sideways_to(selector: &str) {
    let Some(element) = select_all(selector).next().map(JsCast::unchecked_into::<HtmlElement>) else { return };
    if let Some(row) = element.parent_element() {
        row.set_scroll_left(element.offset_left() - (row.client_width() - element.offset_width()) / 2);
    }
}

pub fn pixels(length: f64) -> String {
    format!("{}px", length.round() as i64)
}

/// Whether a media query holds, kept up to date.
pub fn media(query: &str) -> ReadSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let (holds, set_holds) = signal(list.as_ref().is_some_and(web_sys::MediaQueryList::matches));
    if let Some(list) = list {
        listen(&list.clone(), "change", move |_| set_holds.set(list.matches()));
    }
    holds
}

/// The device pixel ratio, which changes with the zoom and from one screen to another.
pub fn pixel_ratio() -> ReadSignal<f64> {
    let (ratio, set_ratio) = signal(window().device_pixel_ratio());
    Effect::new(move || {
        if let Ok(Some(list)) = window().match_media(&format!("(resolution: {}dppx)", ratio.get())) {
            listen(&list, "change", move |_| set_ratio.set(window().device_pixel_ratio()));
        }
    });
    ratio
}

/// The width and height of an element, kept up to date. Both are 0 until it is laid out.
pub fn size_of(node: NodeRef<leptos::html::Div>) -> Memo<(f64, f64)> {
    let size = RwSignal::new((0.0, 0.0));
    let measure = move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            size.set((f64::from(element.client_width()), f64::from(element.client_height())));
        }
    };
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    let observer = StoredValue::new_local(web_sys::ResizeObserver::new(callback.unchecked_ref()).ok());
    node.on_load(move |element| {
        observer.try_with_value(|observer| observer.iter().for_each(|observer| observer.observe(&element)));
    });
    on_cleanup(move || {
        observer.try_with_value(|observer| observer.iter().for_each(web_sys::ResizeObserver::disconnect));
    });
    Memo::new(move |_| size.get())
}

/// False when the browser does not allow it, as on plain HTTP and in most frames.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
