//! Presenting a solution one step at a time.

use leptos::prelude::*;

#[component]
pub fn Lecture() -> impl IntoView {}
