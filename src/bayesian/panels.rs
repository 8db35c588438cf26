//! A panel for each state: all side by side, or one at a time under tabs.

use leptos::prelude::*;
use maximin_document::GamePart;

use crate::browser;
use crate::state::store;
use crate::widgets::Tabs;

/// More tables than this are never shown at once.
pub const MOST_AT_ONCE: usize = 4;

/// The state of a part of the game, where each table has so many cells.
fn state_of(part: &GamePart, cells: usize) -> Option<usize> {
    match part {
        GamePart::Node(state) => Some(*state),
        GamePart::Cell(cell) => cell.checked_div(cells),
        _ => None,
    }
}

/// `chosen` is the state whose tab is open. It follows what is lit, unless `cells`, the size of a table, is 0.
#[component]
pub fn Panels(
    titles: Memo<Vec<String>>,
    #[prop(into)] has_tabs: Signal<bool>,
    #[prop(into)] cells: Signal<usize>,
    chosen: RwSignal<usize>,
    panel: Callback<usize, AnyView>,
) -> impl IntoView {
    let store = store();
    let open = Memo::new(move |_| chosen.get().min(titles.read().len().saturating_sub(1)));
    let bring_forward = move |parts: &[GamePart]| {
        let cells = cells.get_untracked();
        let states: Vec<_> = parts.iter().filter_map(|part| state_of(part, cells)).collect();
        // The panel that is being typed in stays.
        let is_free = cells > 0 && browser::select_all(".states input:focus").next().is_none();
        if let Some(&first) = states.first().filter(|_| is_free && !states.contains(&open.get_untracked())) {
            chosen.set(first);
        }
    };
    Effect::new(move || bring_forward(&store.lit.read()));
    Effect::new(move || bring_forward(&store.marks.read().lit));
    let id = |state: usize| format!("state-{state}");
    let tabs = Memo::new(move |_| {
        let titles = if has_tabs.get() { titles.get() } else { Vec::new() };
        titles.into_iter().enumerate().map(|(state, title)| (id(state), title)).collect()
    });
    Effect::new(move || {
        tabs.track();
        let tab = format!("#tab-{}", id(open.get()));
        request_animation_frame(move || browser::scroll_sideways_to(&tab));
    });
    let pick = move |id: String| chosen.set(id.trim_start_matches("state-").parse().unwrap_or(0));
    let shown = move || if has_tabs.get() { open.get()..open.get() + 1 } else { 0..titles.read().len() };
    view! {
        <div class="states" class:tabbed=has_tabs>
            <Tabs label="States" tabs chosen=Memo::new(move |_| id(open.get())) pick>
                <For each=shown key=|state| *state children=move |state| panel.run(state) />
            </Tabs>
        </div>
    }
}
