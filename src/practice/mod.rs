//! A game as an exercise.

use leptos::prelude::*;

#[component]
pub fn Exercise() -> impl IntoView {}

#[component]
pub fn SetExercise(open: RwSignal<bool>) -> impl IntoView {
    let _ = open;
}
