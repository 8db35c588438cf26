//! A board on a canvas, with a button over each element.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::scene::point;
use maximin_games::positional::{Board, Element};
use maximin_teach::positional::figure::{Display, Geometry};

use super::play::Play;
use crate::browser::{self, pixels};
use crate::canvas::{Canvas, Surface};

/// How near, in pixels, a click must come to an edge.
const REACH: f64 = 10.0;
/// The shorter side of the room in which a board on a slide is laid out, before it is enlarged.
const LAID_OUT: f64 = 320.0;
/// What a board of many cells adds to that side for each, so that all its coordinates have room.
const CELL: f64 = 42.0;
/// A card that is smaller has not been laid out yet.
const LEAST_ROOM: f64 = 120.0;
/// A board that is still too high at this zoom scrolls.
const LEAST_ZOOM: f64 = 0.6;

/// The elements of a board among `parts`.
pub fn elements(parts: &[GamePart]) -> Vec<Element> {
    let element = |part: &GamePart| if let GamePart::Element(element) = part { Some(*element) } else { None };
    parts.iter().filter_map(element).collect()
}

/// A board laid out small, and the largest zoom at which it stays within this size. Its lines and labels grow with it.
fn filling(board: &Board, width: f64, height: f64) -> (Geometry, f64) {
    let (width, height) = (width.max(LEAST_ROOM), height.max(LEAST_ROOM));
    let side = (CELL * (board.names.len() as f64).sqrt()).max(LAID_OUT);
    let mut zoom = (width.min(height) / side).max(1.0);
    loop {
        let geometry = Geometry::of(board, width / zoom, height / zoom);
        if geometry.height * zoom <= height || zoom < LEAST_ZOOM {
            return (geometry, zoom);
        }
        zoom *= 0.95;
    }
}

#[component]
pub fn BoardCanvas(
    play: Play,
    #[prop(into)] display: Signal<Display>,
    labels: Memo<Vec<String>>,
    #[prop(into)] can_click: Callback<Element, bool>,
    #[prop(into)] click: Callback<Element>,
) -> impl IntoView {
    let (surface, focused) = (Surface::new(), RwSignal::new(0));
    let width = Memo::new(move |_| surface.size().map(|(width, _)| width));
    let board = Memo::new(move |_| play.situation.get().map(|situation| situation.game.board.clone()));
    let (card, on_slide) = (NodeRef::new(), play.store.option(|options| options.step.is_some()));
    let (card_size, embed) = (browser::size_of(card), play.store.option(|options| options.embed));
    let layout = Memo::new(move |_| {
        let (board, width) = (board.get()?, width.get()?);
        if on_slide.get() {
            return Some(filling(&board, width, card_size.get().1));
        }
        let height = crate::embed::view_height() - if embed.get() { 190.0 } else { 390.0 };
        Some((Geometry::of(&board, width, height.clamp(300.0, 560.0)), 1.0))
    });
    let geometry = Memo::new(move |_| layout.get().map(|(geometry, _)| geometry));
    let zoom = Memo::new(move |_| layout.read().as_ref().map_or(1.0, |(_, zoom)| *zoom));
    let zoomed = move |length: f64| pixels((length * zoom.get()).floor());
    let scene = Signal::derive(move || {
        let situation = play.situation.get()?;
        Some(geometry.read().as_ref()?.scene(&situation.game.board, &display.read()).scaled(zoom.get()))
    });

    let count = Memo::new(move |_| geometry.read().as_ref().map_or(0, |geometry| geometry.sites.len()));
    let button = move |element: Element| {
        let site = move || geometry.read().as_ref()?.sites.get(element).map(|site| (site.centre, site.size));
        view! {
            <button
                type="button"
                class="site"
                aria-label=move || labels.read().get(element).cloned()
                aria-disabled=move || (!can_click.run(element)).to_string()
                tabindex=move || if focused.get().min(count.get().saturating_sub(1)) == element { "0" } else { "-1" }
                data-points=GamePart::Element(element).token()
                style:left=move || site().map(|(centre, _)| pixels(centre.x * zoom.get()))
                style:top=move || site().map(|(centre, _)| pixels(centre.y * zoom.get()))
                style:--size=move || site().map(|(_, size)| zoomed(size))
                on:focus=move |_| focused.set(element)
                on:click=move |_| click.run(element)
            ></button>
        }
    };
    let edge_at = move |event: &MouseEvent| {
        let is_beside_buttons = browser::marked_ancestor(event, "data-points").is_none();
        let (at, zoom) = (surface.locate(event), zoom.get_untracked());
        let at = point(at.x / zoom, at.y / zoom);
        Some(geometry.read_untracked().as_ref().filter(|_| is_beside_buttons)?.edge_near(at, REACH))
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
        let neighbour = |geometry: &Geometry| geometry.neighbour(focused.get_untracked(), direction);
        let next = geometry.read_untracked().as_ref().and_then(neighbour);
        if let Some(next) = next {
            browser::focus(&format!(".site[data-points='{}']", GamePart::Element(next).token()));
        }
    };
    view! {
        <div
            class="elements card"
            node_ref=card
            role="group"
            aria-label="Board"
            style:--height=move || zoomed(geometry.read().as_ref().map_or(300.0, |geometry| geometry.height.max(60.0)))
            on:keydown=arrow
            on:click=move |event| if let Some(Some(edge)) = edge_at(&event) { click.run(edge) }
            on:pointermove=move |event| if let Some(edge) = edge_at(&event) { play.store.light(edge.map(GamePart::Element).into_iter().collect()) }
        >
            <Canvas surface scene description="The board. Each cell or edge is a button.">
                <For each=move || 0..count.get() key=|element| *element children=button />
            </Canvas>
        </div>
    }
}
