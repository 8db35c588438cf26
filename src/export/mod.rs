//! Saving the game, its solution and its figures as files.

use leptos::prelude::*;

#[component]
pub fn Exports(open: RwSignal<bool>) -> impl IntoView {
    let _ = open;
}
