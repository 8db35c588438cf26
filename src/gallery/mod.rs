//! Example games, in the order of a course. Each is a text file with its own title and story, which its family's page lists.

mod example;
pub mod map;
mod openings;

use leptos::prelude::*;

use self::example::{Example, header, visit};
use crate::family::{Shelf, families};
use crate::manual::ManualLink;
use crate::state::address::Address;
use crate::widgets::Entry;

/// Whether each word of a `query` starts a word of the `texts`, whatever its case.
fn is_found(query: &str, texts: &[&str]) -> bool {
    let words = |text: &str| {
        let plain = text.to_lowercase().replace('è', "e").replace(['’', '\''], "");
        plain.split(|c: char| !c.is_alphanumeric()).map(String::from).collect::<Vec<_>>()
    };
    let known = words(&texts.join(" "));
    words(query).iter().all(|wanted| known.iter().any(|word| word.starts_with(wanted)))
}

/// The games of a shelf that a `query` finds by their own words, or else with those of the shelf.
fn found(shelf: &Shelf, query: &str) -> Vec<&'static str> {
    let with = |more: [&str; 2]| {
        let is_match =
            |text: &&'static str| is_found(query, &[[header(text, "title:"), header(text, "about:")], more].concat());
        shelf.examples.iter().copied().filter(is_match).collect::<Vec<_>>()
    };
    Some(with([shelf.title, ""]))
        .filter(|games| !games.is_empty())
        .unwrap_or_else(|| with([shelf.title, shelf.teaches]))
}

#[component]
pub fn Gallery(open: RwSignal<bool>) -> impl IntoView {
    let (address, query, all) = (expect_context::<Address>(), RwSignal::new(String::new()), families().all);
    let shelves = move || all.iter().flat_map(|family| family.shelves);
    let shelf = move |(shelf, chapter): (&'static Shelf, usize)| {
        let games = Memo::new(move |_| found(shelf, &query.read()));
        view! {
            <section class="shelf" aria-label=shelf.title hidden=move || games.read().is_empty()>
                <header>
                    <h3 data-chapter=chapter>{shelf.title}</h3>
                    <button type="button" on:click=move |_| visit(address, open, shelf.blank)>"Start a new one"</button>
                </header>
                <p class="teaches">
                    {shelf.teaches} " "
                    <ManualLink page=format!("chapter-{chapter}.html") label=format!("Read the guide to chapter {chapter}")>"Read the guide"</ManualLink>
                </p>
                <div class="cards"><For each=move || games.get() key=|text| *text children=move |text| view! { <Example text open as_card=true /> } /></div>
            </section>
        }
    };
    let finds_nothing = move || shelves().all(|shelf| found(shelf, &query.read()).is_empty());
    view! {
        <div class="gallery-search" role="search"><Entry label="Find a game or a topic" value=query /></div>
        <div aria-live="polite"><Show when=finds_nothing><p>"No game or topic has those words."</p></Show></div>
        {shelves().zip(1..).map(shelf).collect_view()}
    }
}
