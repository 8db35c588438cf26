//! The payoff table as an editable grid.

use std::ops::Range;

use leptos::ev::{ClipboardEvent, FocusEvent, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::figure::scene::text_width;
use maximin_core::internal::render::html::player_class;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::payoff::Payoff;
use super::viewport::visible;
use crate::browser::{self, pixels};
use crate::editor::field::Field;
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

/// What all the grids of a table share.
#[derive(Clone, Copy)]
pub struct Sheet {
    /// The rows and columns of each grid.
    pub shape: Memo<[usize; 2]>,
    pub layers: Memo<usize>,
    pub players: Memo<usize>,
    /// For each profile, a bit for every player who is best-responding. Empty while the table is invalid.
    pub best: Memo<Vec<u64>>,
    /// The profile that was last clicked.
    pub selected: RwSignal<Option<usize>>,
}

/// Rows and columns count from 1, and 0 is the headings.
#[derive(Clone, Copy)]
pub struct Place {
    pub layer: usize,
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub fn token(self) -> String {
        format!("{},{},{}", self.layer, self.row, self.column)
    }

    fn of(event: &web_sys::Event) -> Option<Self> {
        let (_, token) = browser::marked_ancestor(event, "data-place")?;
        let mut numbers = token.split(',').map(|number| number.parse().ok());
        Some(Self { layer: numbers.next()??, row: numbers.next()??, column: numbers.next()?? })
    }
}

#[component]
pub fn Grid(sheet: Sheet, layer: usize) -> impl IntoView {
    let (store, node) = (store(), NodeRef::<Div>::new());
    let shape = sheet.shape;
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
                        <Heading player=1 strategy=column layer />
                    </For>
                </div>
                <For each=move || rows.get() key=|row| *row let:row>
                    <div role="row" aria-rowindex=row + 2>
                        <Heading player=0 strategy=row layer />
                        <For each=move || columns.get() key=|column| *column let:column>
                            <Payoff sheet layer row column />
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
pub fn PlayerName(player: usize) -> impl IntoView {
    let (store, id) = (store(), format!("player {player}"));
    let label = match player {
        0 => "Row player's name".into(),
        1 => "Column player's name".into(),
        _ => format!("Name of player {}", player + 1),
    };
    view! {
        <div class=format!("player-name {}", player_class(player))>
            <Field
                id=id.clone()
                label
                value=Signal::derive(move || store.player(player))
                set=move |name: String| store.edit_draft(Some(&id), |draft| draft.players[player] = name)
            />
        </div>
    }
}

#[component]
fn Heading(player: usize, strategy: usize, layer: usize) -> impl IntoView {
    let (store, spot, noun) = (store(), Spot::Strategy { player, strategy }, ["row", "column"][player]);
    let [row, column] = [0, 1].map(|side| if side == player { strategy + 1 } else { 0 });
    let place = Place { layer, row, column };
    let name = Memo::new(move |_| store.label(player, strategy));
    view! {
        <div
            role=["rowheader", "columnheader"][player]
            class=player_class(player)
            class:lit=move || store.lit.read().contains(&spot) || store.marks.read().lit.contains(&spot)
            class:struck=move || store.marks.read().struck.contains(&spot)
            data-place=place.token()
            data-points=spot.token()
        >
            <Field
                id=place.token()
                label=format!("Name of {noun} {}", strategy + 1)
                value=name
                set=move |name: String| store.edit_draft(Some(&place.token()), |draft| draft.strategies[player][strategy] = name)
            />
            <IconButton
                outline=icon::CLOSE
                label=Signal::derive(move || format!("Remove {noun} {}", name.get()))
                disabled=Signal::derive(move || store.count(player) == 1)
                action=move || store.edit_draft(None, |draft| draft.remove_strategy(player, strategy))
            />
        </div>
    }
}

fn input_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

/// Arrows move between cells, except while there is text to move through.
fn navigate(event: KeyboardEvent) {
    let (Some(Place { layer, row, column }), Some(input)) = (Place::of(&event), input_of(&event)) else { return };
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
        browser::focus(&format!("[data-place='{}'] input", Place { layer, row, column }.token()));
    }
}

fn paste(store: Store, event: &ClipboardEvent) {
    let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
    let (Some(Place { layer, row, column }), Some(text), Some(mut draft)) =
        (Place::of(event), text, untrack(|| store.with_draft(Clone::clone)))
    else {
        return;
    };
    // One line pasted into a heading is a name.
    let is_name = (row == 0 || column == 0) && !text.trim().contains(['\n', '\t']);
    if !is_name && draft.paste(layer, row.saturating_sub(1), column.saturating_sub(1), &text) {
        event.prevent_default();
        store.edit(&draft.to_text(), None);
    } else if text.trim().contains('\n') {
        // A cell would run the lines together, so the text view takes them and says what is wrong.
        event.prevent_default();
        store.edit(&text, None);
    }
}
