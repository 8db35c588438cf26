//! The content of one section: its prose, figures and controls.

use std::sync::Arc;

use itertools::Itertools;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use maximin_games::Analysis;
use maximin_teach::Figure;
use maximin_worker::{Part, Rendered};

use super::controls::Controls;
use crate::browser;
use crate::family::family_view;
use crate::plot::PlotFigure;
use crate::results::Results;
use crate::state::address::Address;
use crate::state::store;

fn is_replaced(old: Option<&Option<Arc<Rendered>>>, new: Option<&Option<Arc<Rendered>>>) -> bool {
    let [old, new] = [old, new].map(|section| section.map(|section| section.as_ref().map(Arc::as_ptr)));
    old != new
}

/// Which view shows a part.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Prose,
    Controls,
    Plot,
    /// A figure of the game's own family.
    Figure,
}

impl Kind {
    fn of(part: &Part) -> Self {
        match part {
            Part::Html(_) => Self::Prose,
            Part::Controls(_) => Self::Controls,
            Part::Figure(figure) if matches!(**figure, Figure::Plot(_)) => Self::Plot,
            Part::Figure(_) => Self::Figure,
        }
    }
}

/// A part is known by its place among those of its kind, so a figure or a box outlives a change of game.
#[component]
pub fn Parts(results: Results, #[prop(into)] id: Signal<String>) -> impl IntoView {
    let section = Memo::new_with_compare(move |_| results.section(&id.read()), is_replaced);
    let kinds = move || {
        let kinds = section.get().iter().flat_map(|section| &section.parts).map(Kind::of).collect_vec();
        (0..kinds.len())
            .map(|at| (kinds[..at].iter().filter(|&&kind| kind == kinds[at]).count(), kinds[at]))
            .collect_vec()
    };
    let part = move |(place, kind): (usize, Kind)| {
        let part =
            move || section.read().as_ref()?.parts.iter().filter(|part| Kind::of(part) == kind).nth(place).cloned();
        let figure = || Memo::new(move |_| if let Some(Part::Figure(figure)) = part() { Some(*figure) } else { None });
        match kind {
            Kind::Prose => {
                let markup =
                    Memo::new(move |_| if let Some(Part::Html(markup)) = part() { markup } else { String::new() });
                view! { <div class="prose" inner_html=markup></div> }.into_any()
            }
            Kind::Controls => {
                let controls =
                    Memo::new(move |_| if let Some(Part::Controls(all)) = part() { all } else { Vec::new() });
                view! { <Controls controls /> }.into_any()
            }
            Kind::Plot => view! { <PlotFigure figure=figure() /> }.into_any(),
            Kind::Figure => {
                let figure = figure();
                family_view(move |family| (family.figure)(figure)).into_any()
            }
        }
    };
    let (store, address) = (store(), expect_context::<Address>());
    // A label's button is replaced with its section, which would leave the keyboard nowhere.
    let has_picked_label = StoredValue::new(false);
    Effect::new(move || {
        section.track();
        if std::mem::take(&mut *has_picked_label.write_value()) {
            request_animation_frame(|| browser::focus("body:not(:focus-within) [data-label][aria-pressed=true]"));
        }
    });
    let resume = move |event: MouseEvent| {
        if let Some((_, key)) = browser::marked_ancestor(&event, "data-continue") {
            results.resume(Analysis::from_key(&key));
        } else if let Some((_, label)) = browser::marked_ancestor(&event, "data-label") {
            has_picked_label.set_value(true);
            store.options.update(|options| options.view.label = label.parse().ok());
        } else if let Some((_, text)) = browser::marked_ancestor(&event, "data-open") {
            store.announcing(|| address.visit(&text));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <div class="parts" class:stale=move || results.is_overdue() && !results.is_current(&id.read()) on:click=resume>
            <For each=kinds key=|kind| *kind children=part />
        </div>
    }
}
