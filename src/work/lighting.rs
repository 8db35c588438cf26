//! Pointing at a step lights its part of the game, and the other way round. Text names its spots in
//! `data-spots`; the game's own views name theirs in `data-points`, and light themselves.

use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;

use crate::browser;
use crate::state::Store;

/// More lit text than this is no help, and slow.
const MOST_SPOTS: usize = 8;

pub fn connect(store: Store) {
    for name in ["pointerover", "focusin"] {
        browser::listen(&document(), name, move |event| {
            let pointed = ["data-points", "data-spots"].iter().find_map(|name| browser::marked_ancestor(&event, name));
            let spots: Vec<Spot> =
                pointed.iter().flat_map(|(_, tokens)| tokens.split(' ')).filter_map(Spot::from_token).collect();
            store.light(spots);
        });
    }
    Effect::new(move || {
        for element in browser::select_all("[data-spots].lit") {
            let _ = element.class_list().remove_1("lit");
        }
        let lit = store.lit.read();
        for spot in lit.iter().filter(|_| lit.len() <= MOST_SPOTS) {
            for element in browser::select_all(&format!("[data-spots~='{}']", spot.token())) {
                let _ = element.class_list().add_1("lit");
            }
        }
    });
}
