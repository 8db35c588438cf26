//! The board on a canvas, with a button over each position.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::figure::board::{Display, Geometry};
use maximin_core::internal::figure::scene::{Ink, point};
use maximin_core::internal::job::positional::Value;
use maximin_core::internal::positional::{Move, Position, Winner};

use super::hints::Hints;
use super::play::{Play, Standing};
use crate::browser::{self, pixels};
use crate::canvas::{Canvas, Surface};

/// How near, in pixels, a click must come to an edge.
const REACH: f64 = 10.0;

/// A move's value for the side that would make it: its sign on the board, its ink, and its words.
fn verdict(standing: &Standing, value: &Value) -> (String, Ink, String) {
    let (letter, ink, words) = match value.winner {
        Winner::Side(side) if side == standing.state.mover => ("W", Ink::Player(2), "wins"),
        Winner::Side(_) => ("L", Ink::Player(3), "loses"),
        Winner::Draw => ("D", Ink::Muted, "draws"),
    };
    match value.discrepancy {
        Some(gap) => (gap.to_string(), ink, format!("{words} with discrepancy {gap}")),
        None => (letter.into(), ink, words.into()),
    }
}

fn display(play: Play, hints: Hints, standing: &Standing) -> Display {
    let latest = match standing.game.played.iter().rfind(|last| **last != Move::EndTurn) {
        Some(Move::Claim(position)) => vec![*position],
        Some(Move::Round { offer, .. }) => offer.clone(),
        _ => Vec::new(),
    };
    let position = |spot: &Spot| if let Spot::Position(position) = spot { Some(*position) } else { None };
    let value = |(position, value): &(Position, Value)| {
        let (text, ink, _) = verdict(standing, value);
        (*position, text, ink)
    };
    let overlay = hints.overlay.get().unwrap_or_default();
    Display {
        owners: standing.state.owners.clone(),
        latest,
        completed: standing.ending.as_ref().map(|ending| ending.set.clone()).unwrap_or_default(),
        selected: play.selected.get(),
        lit: play.store.lit.read().iter().filter_map(position).collect(),
        values: hints.values.read().iter().map(value).collect(),
        pairs: overlay.pairs,
        groups: overlay.groups,
        parts: overlay.parts,
    }
}

/// What a screen reader calls each position: "b2, empty".
fn names(play: Play, hints: Hints, standing: &Standing) -> Vec<String> {
    let (roles, selected, values) = (standing.game.rules.roles(), play.selected.get(), hints.values.get());
    let name = |(position, name): (Position, &String)| {
        let mut words = vec![name.clone(), standing.state.owners[position].map_or("empty", |side| roles[side]).into()];
        words.extend(
            selected.contains(&position).then(|| if play.offered.get() { "offered" } else { "selected" }.into()),
        );
        words.extend(values.iter().find(|(at, _)| *at == position).map(|(_, value)| verdict(standing, value).2));
        words.extend(
            standing
                .ending
                .iter()
                .filter(|ending| ending.set.contains(&position))
                .map(|_| "in the deciding set".into()),
        );
        words.join(", ")
    };
    standing.game.board.names.iter().enumerate().map(name).collect()
}

#[component]
pub fn BoardPicture(play: Play, hints: Hints) -> impl IntoView {
    let (surface, focused) = (Surface::new(), RwSignal::new(0));
    let width = Memo::new(move |_| surface.size().map(|(width, _)| width));
    let board = Memo::new(move |_| play.standing.get().map(|standing| standing.game.board.clone()));
    let geometry = Memo::new(move |_| {
        let spare = if play.store.options.read().embed { 190.0 } else { 390.0 };
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(800.0) - spare;
        Some(Geometry::of(board.read().as_ref()?, width.get()?, height.clamp(300.0, 560.0)))
    });
    let scene = Signal::derive(move || {
        let standing = play.standing.get()?;
        Some(geometry.read().as_ref()?.scene(&standing.game.board, &display(play, hints, &standing)))
    });
    let labels = Memo::new(move |_| play.with(|standing| names(play, hints, standing)));
    let count = Memo::new(move |_| geometry.read().as_ref().map_or(0, |geometry| geometry.sites.len()));
    let button = move |position: Position| {
        let site = move || geometry.read().as_ref()?.sites.get(position).map(|site| (site.centre, site.size));
        view! {
            <button
                type="button"
                class="site"
                aria-label=move || labels.read().get(position).cloned()
                aria-disabled=move || (!play.can_click(position)).to_string()
                tabindex=move || if focused.get().min(count.get().saturating_sub(1)) == position { "0" } else { "-1" }
                data-points=Spot::Position(position).token()
                style:left=move || site().map(|(centre, _)| pixels(centre.x))
                style:top=move || site().map(|(centre, _)| pixels(centre.y))
                style:--size=move || site().map(|(_, size)| pixels(size.floor()))
                on:focus=move |_| focused.set(position)
                on:click=move |_| play.click(position)
            ></button>
        }
    };
    let edge_at = move |event: &MouseEvent| {
        let is_beside_buttons = browser::marked_ancestor(event, "data-points").is_none();
        geometry
            .read_untracked()
            .as_ref()
            .filter(|_| is_beside_buttons)
            .map(|geometry| geometry.edge_near(surface.locate(event), REACH))
    };
    let arrow = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowLeft" => point(-1.0, 0.0),
            "ArrowRight" => point(1.0, 0.0),
            "ArrowUp" => point(0.0, -1.0),
            "ArrowDown" => point(0.0, 1.0),
            _ => return,
        };
        event.prevent_default();
        let next = geometry
            .read_untracked()
            .as_ref()
            .and_then(|geometry| geometry.neighbour(focused.get_untracked(), direction));
        next.into_iter()
            .for_each(|next| browser::focus(&format!(".site[data-points='{}']", Spot::Position(next).token())));
    };
    view! {
        <div
            class="positions card"
            role="group"
            aria-label="Board"
            style:--height=move || pixels(geometry.read().as_ref().map_or(300.0, |geometry| geometry.height.max(60.0)))
            on:keydown=arrow
            on:click=move |event| edge_at(&event).flatten().into_iter().for_each(|edge| play.click(edge))
            on:pointermove=move |event| edge_at(&event).into_iter().for_each(|edge| play.store.light(edge.map(Spot::Position).into_iter().collect()))
        >
            <Canvas surface scene description="The board. Each position is a button.">
                <For each=move || 0..count.get() key=|position| *position children=button />
            </Canvas>
        </div>
    }
}
