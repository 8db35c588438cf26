//! Example games. Each is a text file with its own title and story, which its family's page lists.

mod example;
pub mod map;
mod openings;

use leptos::prelude::*;

use self::example::{Example, visit};
use crate::family::{Shelf, families};
use crate::state::address::Address;

#[component]
pub fn Gallery(open: RwSignal<bool>) -> impl IntoView {
    let address = expect_context::<Address>();
    let shelf = move |shelf: &'static Shelf| {
        view! {
            <section class="shelf" aria-label=shelf.title>
                <header>
                    <h3>{shelf.title}</h3>
                    <button type="button" on:click=move |_| visit(address, open, shelf.blank)>"Start a new one"</button>
                </header>
                <div class="cards">{shelf.examples.iter().map(|&text| view! { <Example text open as_card=true /> }).collect_view()}</div>
            </section>
        }
    };
    families().all.iter().flat_map(|family| family.shelves).map(shelf).collect_view()
}
