//! One layer of the payoff table as an editable grid. Only the rows and columns near the view are built.

use leptos::ev::{ClipboardEvent, FocusEvent, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_notation::Draft;
use maximin_worker::Target;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::cell::{Cell, StrategyHeading};
use super::draft::Source;
use super::place::Place;
use super::viewport::{Geometry, Widths};
use super::window;
use crate::browser;
use crate::editor::field::Field;
use crate::editor::incoming;
use crate::state::{Store, store};
use crate::widgets::{IconButton, icon};

/// `selected` follows the profile of the cell that last had the focus.
#[component]
pub fn Grid(source: Source, selected: RwSignal<Option<usize>>, layer: usize) -> impl IntoView {
    let (store, outer, node) = (store(), NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let (room, size, scroll) = (browser::size_of(outer), browser::size_of(node), RwSignal::new((0.0, 0.0)));
    let has_formulas = Memo::new(move |_| !store.parameters().is_empty());
    let widths =
        Memo::new(move |_| source.with_draft(|draft| Widths::of(draft, has_formulas.get())).unwrap_or_default());
    let geometry = Memo::new(move |_| {
        let shape = source.with_draft(Draft::shape).unwrap_or_default();
        Geometry::new(shape, widths.get(), room.get().0, size.get(), scroll.get())
    });
    // The first cell of a new row or column takes the focus once it is built, ready for typing or a paste.
    let added = StoredValue::new(None::<Place>);
    Effect::new(move || {
        outer.get().inspect(|outer| geometry.read().apply(outer));
        if let (Some(place), Some(node)) = (added.get_value(), node.get_untracked()) {
            geometry.read().scroll_to(&node, place);
        }
    });
    let [rows, columns] = [0, 1].map(|player| Memo::new(move |_| geometry.read().window[player].clone()));
    let (headings, place) = (NodeRef::new(), move |row, column| Place { state: source.state, layer, row, column });
    window::fill(headings, columns, move |column| view! { <StrategyHeading place=place(0, column + 1) /> }.into_any());
    let cell = move |place: Place| {
        if added.get_value() == Some(place) {
            added.set_value(None);
            queue_microtask(move || place.focus());
        }
        view! { <Cell place /> }.into_any()
    };
    let add = move |player: usize| {
        let number = source.count(player) + 1;
        added.set_value(Some(if player == 0 { place(number, 1) } else { place(1, number) }));
        source.add_strategy(player);
    };
    window::fill(node, rows, move |row| {
        let node = NodeRef::new();
        window::fill(node, columns, move |column| cell(place(row + 1, column + 1)));
        view! {
            <div role="row" aria-rowindex=row + 2 style:--at=row.to_string() node_ref=node><StrategyHeading place=place(row + 1, 0) /></div>
        }
        .into_any()
    });
    let scrolled = move |event| {
        let element: web_sys::Element = event_target(&event);
        scroll.set((f64::from(element.scroll_left()), f64::from(element.scroll_top())));
    };
    let enter = move |event: FocusEvent| {
        select_text(&event);
        if let Some(profile) = Place::of(&event).and_then(|place| source.with_draft(|draft| place.profile(draft))?) {
            selected.set(Some(profile));
        }
    };
    view! {
        <div class="grid" node_ref=outer>
            <PlayerName source player=0 />
            <PlayerName source player=1 />
            <div
                class="cells"
                role="grid"
                aria-label="Payoffs"
                aria-rowcount=move || source.count(0) + 1
                aria-colcount=move || source.count(1) + 1
                node_ref=node
                on:scroll=scrolled
                on:keydown=navigate
                on:focusin=enter
                on:paste=move |event| paste(store, &event)
            >
                <div role="row" class="headings" aria-rowindex="1" node_ref=headings><div role="gridcell" class="corner"></div></div>
            </div>
            <div class="add-row"><IconButton outline=icon::PLUS label="Add a row" action=move || add(0) /></div>
            <div class="add-column"><IconButton outline=icon::PLUS label="Add a column" action=move || add(1) /></div>
        </div>
    }
}

#[component]
pub fn PlayerName(source: Source, player: usize) -> impl IntoView {
    let id = source.field(&format!("player {player}"));
    let label = match player {
        0 => "Row player's name".into(),
        1 => "Column player's name".into(),
        _ => format!("Name of player {}", player + 1),
    };
    view! {
        <div class=format!("player-name {}", player_class(player)) on:focusin=|event| select_text(&event)>
            <Field
                id=id.clone()
                label
                value=move || source.player(player)
                set=move |name: String| source.rewrite_draft(Some(&id), move |draft| draft.players.get_mut(player).map(|old| *old = name))
            />
        </div>
    }
}

fn input_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

/// Typing then replaces what a box holds, as in a spreadsheet.
pub fn select_text(event: &FocusEvent) {
    input_of(event).inspect(|input| input.select());
}

/// Arrows move between cells, except while there is text to move through.
fn navigate(event: KeyboardEvent) {
    let (Some(Place { state, layer, row, column }), Some(input)) = (Place::of(&event), input_of(&event)) else {
        return;
    };
    let starts_at_edge = input.selection_start() == Ok(Some(0));
    let ends_at_edge = input.selection_end() == Ok(Some(input.value().encode_utf16().count() as u32));
    let (down, right) = match (event.key().as_str(), event.shift_key()) {
        ("ArrowUp", false) | ("Enter", true) => (-1, 0),
        ("ArrowDown" | "Enter", false) => (1, 0),
        ("ArrowLeft", false) if starts_at_edge => (0, -1),
        ("ArrowRight", false) if ends_at_edge => (0, 1),
        _ => return,
    };
    if !event.is_composing() {
        event.prevent_default();
        let (row, column) = (row.saturating_add_signed(down), column.saturating_add_signed(right));
        Place { state, layer, row, column }.focus();
    }
}

fn paste(store: Store, event: &ClipboardEvent) {
    if let Some(Place { state, layer, row, column }) = Place::of(event) {
        incoming::paste_in_state(store, event, Target::Grid { layer, row, column }, state);
    }
}
