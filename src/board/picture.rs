//! The board of the game being played.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_games::positional::Element;
use maximin_teach::positional::figure::Display;
use maximin_teach::positional::marks::verdict;

use super::canvas::{BoardCanvas, elements};
use super::hints::Hints;
use super::play::{Play, Situation};

fn display(play: Play, hints: Hints, Situation { game, state, .. }: &Situation) -> Display {
    Display { selected: play.selected.get(), lit: elements(&play.store.lit.read()), ..Display::of(game, state) }
        .with_proof(hints.overlay.get().unwrap_or_default())
        .with_values(state.mover, &hints.values.read())
}

/// What a screen reader calls each element: "b2, empty".
fn names(play: Play, hints: Hints, situation: &Situation) -> Vec<String> {
    let (roles, selected, values) = (situation.game.rules.roles(), play.selected.get(), hints.values.get());
    let name = |(element, name): (Element, &String)| {
        let owner = situation.state.owners[element].map_or("empty", |side| roles[side]);
        let chosen = selected.contains(&element).then(|| if play.offered.get() { "offered" } else { "selected" });
        let value =
            values.iter().find(|(at, _)| *at == element).map(|(_, value)| verdict(situation.state.mover, value).2);
        let decides = situation.ending.as_ref().is_some_and(|ending| ending.set.contains(&element));
        let words =
            [Some(name.as_str()), Some(owner), chosen, value.as_deref(), decides.then_some("in the deciding set")];
        words.into_iter().flatten().join(", ")
    };
    situation.game.board.names.iter().enumerate().map(name).collect()
}

#[component]
pub fn BoardPicture(play: Play, hints: Hints) -> impl IntoView {
    view! {
        <BoardCanvas
            play
            display=move || play.with(|situation| display(play, hints, situation))
            labels=Memo::new(move |_| play.with(|situation| names(play, hints, situation)))
            can_click=move |element| !play.store.is_read_only() && play.can_click(element)
            click=move |element| if !play.store.is_read_only() { play.click(element) }
        />
    }
}
