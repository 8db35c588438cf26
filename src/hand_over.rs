//! Passing the game to another family's page, through the loader.

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::erased::effect;
use crate::state::address::Address;
use crate::state::store;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = maximinLoader, js_name = loadPage, catch)]
    async fn load_page(family: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = maximinLoader, js_name = handOver, catch)]
    async fn hand_over(family: &str, pack: &JsValue) -> Result<JsValue, JsValue>;

    /// Ends the page that ran before, and calls `mount` with its state and the new page's lifetime.
    #[wasm_bindgen(js_namespace = maximinLoader, js_name = takeOver)]
    pub fn take_over(mount: &Function);
}

/// Hands over whenever the text is another family's, and says how that is going.
#[component]
pub fn HandOver() -> impl IntoView {
    let (store, address) = (store(), expect_context::<Address>());
    let (failed, leaving) = (RwSignal::new(false), StoredValue::new(false));
    let attempt = move || {
        failed.set(false);
        let Some(family) = store.foreign.get() else { return };
        spawn_local(async move {
            let mut outcome = load_page(family.key()).await;
            if store.foreign.get_untracked() != Some(family) || leaving.get_value() {
                return;
            }
            if outcome.is_ok() {
                leaving.set_value(true);
                outcome = hand_over(family.key(), &Closure::once_into_js(move || address.pack())).await;
                leaving.set_value(outcome.is_ok());
            }
            failed.set(outcome.is_err());
        });
    };
    effect(attempt);
    move || {
        match (store.foreign.get(), failed.get()) {
        (None, _) => ().into_any(),
        (Some(family), false) => view! { <p class="working">"Loading the editor for " {family.key()} "s…"</p> }.into_any(),
        (Some(family), true) => view! {
            <p class="error" role="alert">
                "The editor for " {family.key()} "s could not be loaded. Your text is kept. Check your connection, or reload the page. "
                <button type="button" on:click=move |_| untrack(attempt)>"Try again"</button>
            </p>
        }
        .into_any(),
    }
    }
}
