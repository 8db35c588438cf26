//! The payoff table as an editable grid.

use leptos::html::Div;
use leptos::prelude::*;
use maximin_core::internal::render::html::player_class;

use super::boxes::Boxes;
use super::gestures::{enter, leave, navigate, paste, remove, type_in};
use super::look::Model;
use super::pace::Pace;
use super::place::Place;
use super::viewport::{Geometry, natural_widths};
use crate::browser;
use crate::editor::field::Field;
use crate::erased::effect;
use crate::state::store;
use crate::widgets::{IconButton, icon};

/// A table of this many cells appears in a single frame.
const BUILT_AT_ONCE: usize = 100;

/// What all the grids of a table share.
#[derive(Clone, Copy)]
pub struct Sheet {
    /// For each profile, a bit for every player who is best-responding. Empty while the table is invalid.
    pub best: Memo<Vec<u64>>,
    /// The profile that was last clicked.
    pub selected: RwSignal<Option<usize>>,
    pub pace: Pace,
}

#[component]
pub fn Grid(sheet: Sheet, layer: usize) -> impl IntoView {
    let (store, outer, node) = (store(), NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let (room, size, scroll) = (browser::size_of(outer), browser::size_of(node), RwSignal::new((0.0, 0.0)));
    let widths = Memo::new(move |_| store.with_draft(natural_widths).unwrap_or_default());
    // Counts the changes to what the boxes show. Between them, only new boxes need a look.
    let version = Memo::new(move |last: Option<&u32>| {
        store.inspection.track();
        store.lit.track();
        store.marks.track();
        store.typing_in.track();
        last.map_or(1, |last| last.wrapping_add(1))
    });
    let mut boxes = Boxes::new(layer);
    effect(move || {
        sheet.pace.resumed.track();
        let (inspection, is_matrix) = (store.inspection.read(), store.is_matrix());
        let (Some(outer), Some(node), Some(draft)) = (outer.get(), node.get(), &inspection.draft) else { return };
        let geometry = Geometry::new(draft.shape(), widths.get(), room.get().0, size.get(), scroll.get());
        geometry.apply(&outer);
        let (best, lit, marks) = (sheet.best.read(), store.lit.read(), store.marks.read());
        let model = Model {
            version: version.get(),
            draft,
            is_matrix,
            faulty_cells: &inspection.faulty_cells,
            best: &best,
            lit: &lit,
            marks: &marks,
            typing_in: store.typing_in.get().as_deref().and_then(Place::from_token),
        };
        let may_build = || draft.cells.len() <= BUILT_AT_ONCE || sheet.pace.allows();
        let _ = boxes.show(&node, &geometry.window, &model, &may_build);
    });
    let scrolled = move |event| {
        let element: web_sys::Element = event_target(&event);
        scroll.set((f64::from(element.scroll_left()), f64::from(element.scroll_top())));
    };
    let add = move |player: usize| move || store.edit_draft(None, |draft| draft.insert_strategy(player, usize::MAX));
    view! {
        <div class="grid" node_ref=outer>
            <PlayerName player=0 />
            <PlayerName player=1 />
            <div
                class="cells"
                role="grid"
                aria-label="Payoffs"
                aria-rowcount=move || (store.count(0) + 1).to_string()
                aria-colcount=move || (store.count(1) + 1).to_string()
                node_ref=node
                on:scroll=scrolled
                on:keydown=navigate
                on:focusin=move |event| enter(store, sheet, &event)
                on:focusout=move |event| leave(store, &event)
                on:input=move |event| type_in(store, &event)
                on:click=move |event| remove(store, &event)
                on:paste=move |event| paste(store, &event)
            >
                <div role="row" class="headings" aria-rowindex="1"><div role="gridcell" class="corner"></div></div>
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
