//! Sheets of generated exercises.

use leptos::prelude::*;

#[component]
pub fn SheetMaker(open: RwSignal<bool>) -> impl IntoView {
    let _ = open;
}
