//! The payoff table as an editable grid. Places in it count from 1, and 0 is the headings.

use std::ops::Range;

use leptos::ev::{ClipboardEvent, FocusEvent, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::figure::scene::text_width;
use maximin_core::internal::render::html::player_class;
use maximin_core::internal::zero_sum::bounds::WorstCases;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::field::Field;
use super::viewport::visible;
use crate::browser::{self, pixels};
use crate::state::{Store, store};
use crate::widgets::{IconButton, icon};

/// The style sheet takes the height of a row from here.
const ROW_HEIGHT: f64 = 42.0;
/// The width of the player's name, the borders and the button beside the cells.
const SURROUND: f64 = 57.0;
/// Cells shrink to this share of their width before the grid starts to scroll.
const SMALLEST: f64 = 0.68;
/// Widths are judged from this many cells.
const SAMPLE: usize = 2000;

fn width_for<'a>(texts: impl Iterator<Item = &'a str>) -> f64 {
    (texts.take(SAMPLE).map(text_width).fold(0.0, f64::max) * 1.12 + 22.0).clamp(54.0, 170.0).round()
}

fn label(store: Store, player: usize, strategy: usize) -> String {
    store.with_draft(|draft| draft.strategies.get(player)?.get(strategy).cloned()).flatten().unwrap_or_default()
}

#[component]
pub fn Grid() -> impl IntoView {
    let (store, node) = (store(), NodeRef::<Div>::new());
    let shape = Memo::new(move |_| {
        store.with_draft(|draft| [0, 1].map(|player| draft.strategies[player].len())).unwrap_or([1, 1])
    });
    let natural = Memo::new(move |_| {
        let widths = store.with_draft(|draft| {
            let [rows, columns] = [0, 1].map(|player| width_for(draft.strategies[player].iter().map(String::as_str)));
            [rows + 8.0, columns.max(width_for(draft.cells.iter().map(AsRef::as_ref)))]
        });
        widths.unwrap_or([60.0; 2])
    });
    let outer = NodeRef::<Div>::new();
    let room = browser::size_of(outer);
    let fit = Memo::new(move |_| {
        let ([heading, cell], room) = (natural.get(), room.get().0 - SURROUND);
        if room > 0.0 { (room / (heading + cell * shape.get()[1] as f64)).clamp(SMALLEST, 1.0) } else { 1.0 }
    });
    let widths = Memo::new(move |_| natural.get().map(|width| (width * fit.get()).floor()));
    let (size, scroll) = (browser::size_of(node), RwSignal::new((0.0, 0.0)));
    let rows = Memo::new(move |_| visible(shape.get()[0], ROW_HEIGHT, scroll.get().1, size.get().1));
    let columns = Memo::new(move |_| visible(shape.get()[1], widths.get()[1], scroll.get().0, size.get().0));
    let saddles = Memo::new(move |_| {
        let worst = store.with_table(|table| table.constant_sum().map(|(gains, _)| WorstCases::of(&gains))).flatten();
        worst.filter(|worst| worst.lower == worst.upper).map(|worst| [worst.maximin, worst.minimax]).unwrap_or_default()
    });
    let scrolled = move |event| {
        let element: web_sys::Element = event_target(&event);
        scroll.set((f64::from(element.scroll_left()), f64::from(element.scroll_top())));
    };
    let add = move |player: usize| move || store.edit_draft(None, |draft| draft.insert_strategy(player, usize::MAX));
    let spacing = move |range: Memo<Range<usize>>, player: usize, size: Signal<f64>| {
        let before = move || pixels(range.get().start as f64 * size.get());
        (before, move || pixels(shape.get()[player].saturating_sub(range.get().end) as f64 * size.get()))
    };
    let (above, below) = spacing(rows, 0, ROW_HEIGHT.into());
    let (left, right) = spacing(columns, 1, Signal::derive(move || widths.get()[1]));
    view! {
        <div
            class="grid"
            node_ref=outer
            class:tight=move || { fit.get() < 0.9 }
            style:--row-height=pixels(ROW_HEIGHT)
            style:--heading-width=move || pixels(widths.get()[0])
            style:--cell-width=move || pixels(widths.get()[1])
            style:--above=above
            style:--below=below
            style:--left=left
            style:--right=right
        >
            <PlayerName player=0 />
            <PlayerName player=1 />
            <div
                class="cells"
                role="grid"
                aria-label="Payoffs"
                aria-rowcount=move || shape.get()[0] + 1
                aria-colcount=move || shape.get()[1] + 1
                node_ref=node
                on:scroll=scrolled
                on:keydown=navigate
                on:focusin=|event: FocusEvent| input_of(&event).iter().for_each(HtmlInputElement::select)
                on:paste=move |event| paste(store, &event)
            >
                <div role="row" class="headings" aria-rowindex="1">
                    <div role="gridcell" class="corner"></div>
                    <For each=move || columns.get() key=|column| *column let:column>
                        <Heading player=1 strategy=column shape />
                    </For>
                </div>
                <For each=move || rows.get() key=|row| *row let:row>
                    <div role="row" aria-rowindex=row + 2>
                        <Heading player=0 strategy=row shape />
                        <For each=move || columns.get() key=|column| *column let:column>
                            <Payoff row column shape saddles />
                        </For>
                    </div>
                </For>
            </div>
            <div class="add-row"><IconButton outline=icon::PLUS label="Add a row" action=add(0) /></div>
            <div class="add-column"><IconButton outline=icon::PLUS label="Add a column" action=add(1) /></div>
        </div>
    }
}

#[component]
fn PlayerName(player: usize) -> impl IntoView {
    let (store, id) = (store(), format!("player {player}"));
    let name = Signal::derive(move || {
        store.with_draft(|draft| draft.players.get(player).cloned()).flatten().unwrap_or_default()
    });
    view! {
        <div class=format!("player-name {}", player_class(player))>
            <Field
                id=id.clone()
                label=["Row player's name", "Column player's name"][player]
                value=name
                set=move |name: String| store.edit_draft(Some(&id), |draft| draft.players[player] = name)
            />
        </div>
    }
}

#[component]
fn Heading(player: usize, strategy: usize, shape: Memo<[usize; 2]>) -> impl IntoView {
    let (store, spot, noun) = (store(), Spot::Strategy { player, strategy }, ["row", "column"][player]);
    let place = if player == 0 { format!("{},0", strategy + 1) } else { format!("0,{}", strategy + 1) };
    let marker = place.clone();
    let name = Memo::new(move |_| label(store, player, strategy));
    view! {
        <div
            role=["rowheader", "columnheader"][player]
            class=player_class(player)
            class:lit=move || store.lit.read().contains(&spot)
            data-place=marker
            data-points=spot.token()
        >
            <Field
                id=place.clone()
                label=format!("Name of {noun} {}", strategy + 1)
                value=name
                set=move |name: String| store.edit_draft(Some(&place), |draft| draft.strategies[player][strategy] = name)
            />
            <IconButton
                outline=icon::CLOSE
                label=Signal::derive(move || format!("Remove {noun} {}", name.get()))
                disabled=Signal::derive(move || shape.get()[player] == 1)
                action=move || store.edit_draft(None, |draft| draft.remove_strategy(player, strategy))
            />
        </div>
    }
}

#[component]
fn Payoff(row: usize, column: usize, shape: Memo<[usize; 2]>, saddles: Memo<[Vec<usize>; 2]>) -> impl IntoView {
    let (store, place) = (store(), format!("{},{}", row + 1, column + 1));
    let marker = place.clone();
    let profile = move || row * shape.get()[1] + column;
    let spots = move || {
        [
            Spot::Cell(profile()),
            Spot::Strategy { player: 0, strategy: row },
            Spot::Strategy { player: 1, strategy: column },
        ]
    };
    let value = Memo::new(move |_| {
        store.with_draft(|draft| draft.cells.get(profile()).map(ToString::to_string)).flatten().unwrap_or_default()
    });
    let is_faulty = Memo::new(move |_| store.inspection.read().faulty_cells.binary_search(&profile()).is_ok());
    view! {
        <div
            role="gridcell"
            aria-colindex=column + 2
            class:lit=move || spots().iter().any(|spot| store.lit.read().contains(spot))
            class:circled=move || saddles.with(|[rows, columns]| rows.contains(&row) && columns.contains(&column))
            data-place=marker
            data-points=move || spots().map(Spot::token).join(" ")
        >
            <Field
                id=place.clone()
                label=Memo::new(move |_| format!("{}, {}", label(store, 0, row), label(store, 1, column)))
                value
                set=move |text: String| store.edit_draft(Some(&place), |draft| draft.cells[untrack(profile)] = text.into())
                attr:aria-invalid=move || is_faulty.get().then_some("true")
            />
        </div>
    }
}

fn input_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

fn place_of(event: &web_sys::Event) -> Option<(usize, usize)> {
    let (_, place) = browser::marked_ancestor(event, "data-place")?;
    let (row, column) = place.split_once(',')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// Arrows move between cells, except while there is text to move through.
fn navigate(event: KeyboardEvent) {
    let (Some((row, column)), Some(input)) = (place_of(&event), input_of(&event)) else { return };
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
        browser::focus(&format!("[data-place='{row},{column}'] input"));
    }
}

fn paste(store: Store, event: &ClipboardEvent) {
    let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
    let (Some((row, column)), Some(text), Some(mut draft)) =
        (place_of(event), text, untrack(|| store.with_draft(Clone::clone)))
    else {
        return;
    };
    // One line pasted into a heading is a name.
    let is_name = (row == 0 || column == 0) && !text.trim().contains(['\n', '\t']);
    if !is_name && draft.paste(0, row.saturating_sub(1), column.saturating_sub(1), &text) {
        event.prevent_default();
        store.edit(&draft.to_text(), None);
    } else if text.trim().contains('\n') {
        // A cell would run the lines together, so the text view takes them and says what is wrong.
        event.prevent_default();
        store.edit(&text, None);
    }
}
