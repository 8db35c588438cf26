//! Links to the manual, which the site has and the one-file playground lacks.

use leptos::prelude::*;

use crate::browser;

/// A link to a `page` of the manual, in a new tab so that the game stays. It is left out where there is no manual.
#[component]
pub fn ManualLink(#[prop(into)] page: String, #[prop(into)] label: String, children: Children) -> impl IntoView {
    let folder = browser::select_all("link[rel=help]").next().and_then(|link| link.get_attribute("href"));
    folder.map(
        |folder| view! { <a class="manual-link" href=folder + &page target="_blank" aria-label=label>{children()}</a> },
    )
}
