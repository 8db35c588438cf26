//! The Maximin page. Nothing here is a public interface; it is a library so that browser tests can reach it.

mod app;
mod browser;
mod canvas;
mod editor;
mod gallery;
mod share;
mod solver;
mod state;
mod tools;
mod widgets;
mod work;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

pub fn start() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    leptos::mount::mount_to_body(app::App);
    if let Some(note) = leptos::prelude::document().get_element_by_id("loading") {
        note.remove();
    }
}
