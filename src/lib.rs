//! The Maximin page. Nothing here is a public interface; it is a library so that browser tests can reach it.

mod app;
pub mod board;
mod browser;
mod canvas;
mod editor;
mod embed;
mod erased;
mod export;
mod gallery;
mod glossary;
mod hand_over;
mod kit;
mod lecture;
mod masthead;
mod practice;
mod share;
mod sheet;
mod solver;
mod state;
pub mod table;
mod tools;
pub mod tree;
mod widgets;
mod work;

use wasm_bindgen::prelude::*;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

pub fn start(kit: &'static kit::Kit) {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let mount = Closure::once_into_js(move |parcel: JsValue, lifetime: web_sys::AbortSignal| {
        browser::live_until(lifetime);
        leptos::mount::mount_to_body(move || app::page(kit, parcel));
    });
    hand_over::take_over(mount.unchecked_ref());
}
