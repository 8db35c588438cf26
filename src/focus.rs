//! Keeps the keyboard's place when the control that has the focus is removed, hidden or disabled.
//!
//! A browser then drops the focus on the body, from where the next Tab may start again at the top of the page.

use itertools::Itertools;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};

use crate::browser;

/// Marks an element that can take the focus only while it stands in for a control.
const STAND_IN: &str = "data-stand-in";

/// The element that last had the focus, and then its ancestors, which it forgets when it is removed.
type Trail = StoredValue<Vec<HtmlElement>, LocalStorage>;

pub fn keep() {
    let trail: Trail = StoredValue::new_local(Vec::new());
    let check_soon = move || request_animation_frame(move || restore(trail));
    // An element that is removed or hidden loses its size. One that is disabled follows a click or a key.
    let callback = Closure::<dyn Fn()>::new(check_soon).into_js_value();
    let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) else { return };
    for action in ["click", "keyup"] {
        browser::listen(&document(), action, move |_| check_soon());
    }
    browser::listen(&document(), "focusin", move |event| {
        let focused = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        observer.disconnect();
        focused.iter().for_each(|focused| observer.observe(focused));
        trail.set_value(
            std::iter::successors(focused, |inner| inner.parent_element()).flat_map(JsCast::dyn_into).collect(),
        );
        for earlier in browser::select_all(&format!("[{STAND_IN}]:not(:focus)")) {
            let _ = (earlier.remove_attribute("tabindex"), earlier.remove_attribute(STAND_IN));
        }
    });
    // Whoever clicks beside the focused control has left it on purpose.
    browser::listen(&document(), "pointerdown", move |event| {
        if !browser::is_within(event, ":focus") {
            trail.set_value(Vec::new());
        }
    });
}

fn is_usable(element: &HtmlElement) -> bool {
    element.offset_height() > 0 && element.matches(":disabled") == Ok(false)
}

/// Moves the focus to the lost control's successor, or else to the nearest part of the page around it that is left.
/// A neighbouring button would not do, as one more Enter would then press Redo in place of Undo.
fn restore(trail: Trail) {
    let trail = trail.get_value();
    let Some((lost, ancestors)) = trail.split_first() else { return };
    let is_elsewhere =
        document().active_element().is_some_and(|active| active != **lost && active.tag_name() != "BODY");
    // A frame must not take the focus from the page around it.
    if is_elsewhere || document().has_focus() != Ok(true) || is_usable(lost) {
        return;
    }
    let Some(around) = ancestors.iter().find(|ancestor| is_usable(ancestor)) else { return };
    let main = || inside(around, "main").next();
    let heir = successor(lost, around).or_else(main).unwrap_or_else(|| around.clone());
    if heir.tab_index() < 0 && !heir.has_attribute("tabindex") {
        let _ = (heir.set_attribute("tabindex", "-1"), heir.set_attribute(STAND_IN, ""));
    }
    let scroll = (window().scroll_x(), window().scroll_y());
    let _ = heir.focus();
    if let (Ok(x), Ok(y)) = scroll {
        window().scroll_to_with_x_and_y(x, y);
    }
}

/// The one button that has the name of a button that was removed, as when a view is built again.
fn successor(lost: &HtmlElement, around: &HtmlElement) -> Option<HtmlElement> {
    let name = |button: &HtmlElement| (button.tag_name(), button.get_attribute("aria-label"), button.text_content());
    inside(around, "button").filter(|button| name(button) == name(lost) && is_usable(button)).exactly_one().ok()
}

fn inside(around: &HtmlElement, selector: &str) -> impl Iterator<Item = HtmlElement> {
    browser::select_all(selector).filter(|element| around.contains(Some(element))).map(JsCast::unchecked_into)
}
