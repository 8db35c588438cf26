//! The board of the game being played.

use itertools::Itertools;
use leptos::prelude::*;
use maximin_games::positional::Element;
use maximin_teach::positional::figure::Display;
use maximin_teach::positional::marks::verdict;

use super::canvas::{BoardCanvas, elements};
use super::display::{marked, marked_names};
use super::hints::Hints;
use super::play::{Play, Situation};

fn display(play: Play, hints: Hints, situation @ Situation { game, state, .. }: &Situation) -> Display {
    if let Some(unfolded) = &*hints.unfolder.shown.read() {
        return marked(situation, &unfolded.stage.marks, &play.store.lit.read());
    }
    Display { selected: play.selected.get(), lit: elements(&play.store.lit.read()), ..Display::of(game, state) }
        .with_proof(hints.overlay.get().unwrap_or_default())
        .with_values(state.mover, &hints.values.read())
}

/// What a screen reader calls each element: "b2, empty".
fn names(play: Play, hints: Hints, situation: &Situation) -> Vec<String> {
    if let Some(unfolded) = &*hints.unfolder.shown.read() {
        return marked_names(situation, &marked(situation, &unfolded.stage.marks, &[]));
    }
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
    let unfolder = hints.unfolder;
    let can_click = move |element: Element| match *unfolder.shown.read() {
        Some(_) => unfolder.accepts(element),
        None => !play.store.is_read_only() && play.can_click(element),
    };
    let click = move |element: Element| match unfolder.shown.get_untracked() {
        _ if !untrack(|| can_click(element)) => {}
        Some(_) => unfolder.reply(vec![element]),
        None => play.click(element),
    };
    view! {
        <BoardCanvas
            play
            display=move || play.with(|situation| display(play, hints, situation))
            labels=Memo::new(move |_| play.with(|situation| names(play, hints, situation)))
            can_click
            click
        />
    }
}
