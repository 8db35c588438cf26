//! Example games. Each is a text file with its own title and story.

pub mod map;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::erased::dynamic;
use crate::share::link;
use crate::state::address::Address;
use crate::state::options::Options;
use crate::widgets::Fault;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = maximinLoader, js_name = loadGallery, catch)]
    async fn load_gallery() -> Result<JsValue, JsValue>;
}

struct Shelf {
    title: &'static str,
    /// An empty game of this family, to start from.
    blank: &'static str,
    /// The names of their files.
    games: &'static [&'static str],
}

const SHELVES: &[Shelf] = &[
    Shelf {
        title: "Zero-sum games",
        blank: "0 0\n0 0",
        games: &[
            "market-stall",
            "dominance",
            "saddle-point",
            "graphical",
            "pennies",
            "rock-paper-scissors",
            "morra",
            "blotto",
        ],
    },
    Shelf {
        title: "Strategic games",
        blank: "(0, 0) (0, 0)\n(0, 0) (0, 0)",
        games: &[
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
            "second-price",
        ],
    },
    Shelf {
        title: "Game trees",
        blank: "players: Alice, Bob\n\nAlice\n  a -> 0, 0\n  b -> 0, 0",
        games: &["evening-out", "entry", "centipede", "ultimatum", "signalling", "kuhn"],
    },
    Shelf {
        title: "Positional games",
        blank: "sets: a b c / c d e / a e f",
        games: &[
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
            "own-sets",
        ],
    },
];

pub const OPENING_GAME: &str = include_str!("games/market-stall.txt");

/// A header line's value. Reading the game would need the reader of every family.
fn header(text: &str, key: &str) -> String {
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim().into()
}

/// The games are downloaded only when the gallery opens, as one file in which a NUL ends each name and each text.
fn find<'a>(games: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = games.split('\0');
    parts.find(|part| *part == name).and_then(|_| parts.next())
}

/// The example games, once they are downloaded, and the way to open one from a dialog.
#[derive(Clone, Copy)]
struct Examples {
    games: RwSignal<Result<String, ()>>,
    open: RwSignal<bool>,
    address: Address,
}

impl Examples {
    fn load(open: RwSignal<bool>) -> Self {
        let games = RwSignal::new(Ok(String::new()));
        wasm_bindgen_futures::spawn_local(async move {
            games.try_set(load_gallery().await.ok().and_then(|games| games.as_string()).ok_or(()));
        });
        Self { games, open, address: expect_context() }
    }

    fn visit(self, text: &str) {
        self.open.set(false);
        self.address.visit(text);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// A link to a game: a card with its story, or else just its title.
    fn link(self, name: &str, as_card: bool) -> Option<AnyView> {
        let text = find(self.games.read().as_ref().ok()?, name)?.to_owned();
        let (href, title, story) =
            (link(&text, &Options::default())?, header(&text, "title:"), header(&text, "about:"));
        let choose = move |event: MouseEvent| {
            // With a modifier, the browser opens the link in a new tab.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                self.visit(&text);
            }
        };
        let story = as_card.then(|| view! { <span class="story">{story}</span> });
        Some(view! { <a class:card=as_card href=href on:click=choose><strong>{title}</strong> {story}</a> }.into_any())
    }

    fn fault(self) -> Signal<Option<String>> {
        Signal::derive(move || {
            self.games.read().is_err().then(|| "The examples could not be loaded. Check your connection.".into())
        })
    }
}

#[component]
pub fn Gallery(open: RwSignal<bool>) -> impl IntoView {
    let examples = Examples::load(open);
    let card = move |name: &&str| examples.link(name, true);
    let shelf = move |shelf: &'static Shelf| {
        view! {
            <section class="shelf" aria-label=shelf.title>
                <header>
                    <h3>{shelf.title}</h3>
                    <button type="button" on:click=move |_| examples.visit(shelf.blank)>"Start a new one"</button>
                </header>
                <div class="cards">{shelf.games.iter().map(card).collect_view()}</div>
            </section>
        }
    };

    view! { <Fault message=examples.fault() /> {dynamic(move || SHELVES.iter().map(shelf).collect_view())} }
}
