//! Example games. Each is a text file with its own title and story.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::state::address::{self, Address};
use crate::state::options::Options;

macro_rules! games {
    ($($name:literal),* $(,)?) => { &[$(include_str!(concat!("games/", $name, ".txt"))),*] };
}

struct Shelf {
    title: &'static str,
    /// An empty game of this family, to start from.
    blank: &'static str,
    games: &'static [&'static str],
}

const SHELVES: &[Shelf] = &[
    Shelf {
        title: "Zero-sum games",
        blank: "0 0\n0 0",
        games: games![
            "market-stall",
            "dominance",
            "saddle-point",
            "graphical",
            "pennies",
            "rock-paper-scissors",
            "morra",
            "blotto"
        ],
    },
    Shelf {
        title: "Strategic games",
        blank: "(0, 0) (0, 0)\n(0, 0) (0, 0)",
        games: games![
            "prisoners-dilemma",
            "bach-or-stravinsky",
            "coordination",
            "stag-hunt",
            "chicken",
            "pennies-pairs",
            "chores",
            "three-rounds",
            "weak-order",
            "evening-table",
            "three-players",
            "first-price",
            "second-price"
        ],
    },
    Shelf {
        title: "Game trees",
        blank: "players: Alice, Bob\n\nAlice\n  a -> 0, 0\n  b -> 0, 0",
        games: games!["evening-out", "entry", "centipede", "ultimatum", "signalling", "kuhn"],
    },
    Shelf {
        title: "Positional games",
        blank: "sets: a b c / c d e / a e f",
        games: games![
            "ttt-maker-maker",
            "ttt-maker-breaker",
            "ttt-avoider-enforcer",
            "ttt-monotone",
            "ttt-avoider-avoider",
            "ttt-discrepancy",
            "ttt-waiter-client",
            "ttt-client-waiter",
            "cube",
            "hex",
            "hex-11",
            "sim",
            "shannon",
            "bridg-it",
            "boxes",
            "clique",
            "connectivity",
            "hamilton",
            "progression",
            "own-sets"
        ],
    },
];

pub const OPENING_GAME: &str = SHELVES[0].games[0];

/// A header line's value. Reading the game would need the reader of every family.
fn header(text: &'static str, key: &str) -> &'static str {
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim()
}

#[component]
pub fn Gallery(open: RwSignal<bool>) -> impl IntoView {
    let address = expect_context::<Address>();
    let visit = move |text: &str| {
        open.set(false);
        address.visit(text);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let card = move |text: &'static str| {
        let choose = move |event: MouseEvent| {
            // With a modifier, the browser opens the link in a new tab.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                visit(text);
            }
        };
        Some(view! {
            <a class="card" href=format!("#{}", address::fragment(text, &Options::default())?) on:click=choose>
                <strong>{header(text, "title:")}</strong>
                <span class="story">{header(text, "about:")}</span>
            </a>
        })
    };
    let shelf = move |shelf: &'static Shelf| {
        view! {
            <section class="shelf" aria-label=shelf.title>
                <header>
                    <h3>{shelf.title}</h3>
                    <button type="button" on:click=move |_| visit(shelf.blank)>"Start a new one"</button>
                </header>
                <div class="cards">{shelf.games.iter().copied().map(card).collect_view()}</div>
            </section>
        }
    };
    SHELVES.iter().map(shelf).collect_view()
}

#[cfg(test)]
mod tests {
    use maximin_core::internal::game::about;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn every_game_reads_and_has_a_title_and_two_sentences() {
        for shelf in SHELVES {
            maximin_core::read(shelf.blank).unwrap();
            for text in shelf.games {
                let game = maximin_core::read(text).unwrap();
                assert!(!game.title().is_empty(), "{text}");
                assert_eq!([header(text, "title:"), header(text, "about:")], [game.title(), &about(&game).story]);
                assert_eq!(about(&game).story.split_inclusive(['.', '?']).count(), 2, "{text}");
            }
        }
    }
}
