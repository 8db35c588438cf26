//! Why some questions, or all, are not asked.

use leptos::prelude::*;
use maximin_worker::practice::Outline;

#[component]
pub fn Notes(outline: Memo<Option<Outline>>) -> impl IntoView {
    move || {
        let Outline { questions, notes, .. } = outline.get()?;
        let lead = questions.is_empty().then_some("No question can be asked. ");
        (!notes.is_empty()).then(|| view! { <p class="note">{lead}<span inner_html=notes.join(" ")></span></p> })
    }
}
