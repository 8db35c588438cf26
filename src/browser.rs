//! Small wrappers round the browser's interfaces.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, AddEventListenerOptions, Element, Event, EventTarget, HtmlElement};

/// A page out of sight has no frames, so it does not wait longer than this for one.
const FRAME_WAIT_MS: i32 = 60;

pub fn now() -> f64 {
    js_sys::Date::now()
}

thread_local! {
    /// Aborted when another family's page takes over.
    static LIFETIME: OnceCell<AbortSignal> = const { OnceCell::new() };
}

pub fn live_until(end: AbortSignal) {
    LIFETIME.with(|lifetime| drop(lifetime.set(end)));
}

fn lifetime() -> Option<AbortSignal> {
    LIFETIME.with(|lifetime| lifetime.get().cloned())
}

pub fn after(milliseconds: i32, action: impl FnOnce() + 'static) {
    fn schedule(milliseconds: i32, action: Box<dyn FnOnce()>) {
        let callback = Closure::once_into_js(move || {
            if !lifetime().is_some_and(|lifetime| lifetime.aborted()) {
                action();
            }
        });
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds);
    }
    schedule(milliseconds, Box::new(action));
}

/// Runs `action` that long after the next frame is painted.
pub fn after_frame(milliseconds: i32, action: impl FnOnce() + 'static) {
    fn schedule(milliseconds: i32, action: Box<dyn FnOnce()>) {
        let action = Rc::new(Cell::new(Some(action)));
        let once = move || action.take().into_iter().for_each(|action| action());
        after(FRAME_WAIT_MS + milliseconds, once.clone());
        request_animation_frame(move || after(milliseconds, once));
    }
    schedule(milliseconds, Box::new(action));
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, name: &str, handler: impl Fn(Event) + 'static) {
    add_listener(target, name, false, Box::new(handler));
}

fn add_listener(target: &EventTarget, name: &str, once: bool, handler: Box<dyn Fn(Event)>) {
    let (handler, options) = (Closure::wrap(handler).into_js_value(), AddEventListenerOptions::new());
    options.set_once(once);
    lifetime().inspect(|lifetime| options.set_signal(lifetime));
    let _ =
        target.add_event_listener_with_callback_and_add_event_listener_options(name, handler.unchecked_ref(), &options);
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

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|root| root.request_fullscreen())),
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
    fn watch(set_ratio: WriteSignal<f64>) {
        let query = format!("(resolution: {}dppx)", js_sys::Number::from(window().device_pixel_ratio()));
        if let Ok(Some(list)) = window().match_media(&query) {
            let changed = move |_| {
                set_ratio.set(window().device_pixel_ratio());
                watch(set_ratio);
            };
            add_listener(&list, "change", true, Box::new(changed));
        }
    }
    let (ratio, set_ratio) = signal(window().device_pixel_ratio());
    watch(set_ratio);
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
