//! Choosing the equilibrium that is drawn on the tree and played against.

use leptos::prelude::*;
use maximin_teach::Concept;
use maximin_worker::{PickedEquilibrium, Task};

use crate::results::Results;
use crate::state::{Store, store};
use crate::widgets::{IconButton, icon};
use crate::work::ToolOutput;

const CONCEPTS: [(Concept, &str); 5] = [
    (Concept::Sequential, "Sequential"),
    (Concept::WeakPerfectBayesian, "Weak perfect Bayesian"),
    (Concept::Perfect, "Subgame perfect"),
    (Concept::Nash, "Nash"),
    (Concept::Optimal, "Optimal mixed play"),
];

#[derive(Clone, Copy)]
pub struct Picker {
    results: Results,
    /// `None` leaves it to the solver.
    pub concept: Memo<Option<Concept>>,
    /// Counted from 0.
    pub rank: Memo<u128>,
    pub picked: Memo<Option<PickedEquilibrium>>,
}

impl Picker {
    pub fn new(store: Store) -> Self {
        let concept = store.option(|options| options.view.look.concept);
        let rank = store.option(|options| options.view.look.rank);
        let results = Results::of(store, move || Some(Task::Equilibrium { concept: concept.get(), rank: rank.get() }));
        let picked = Memo::new(move |_| results.reply.get()?.try_as_equilibrium());
        Self { results, concept, rank, picked }
    }
}

#[component]
pub fn EquilibriumPicker(picker: Picker) -> impl IntoView {
    let Picker { results, concept, rank, picked } = picker;
    // The last sentence stays while the next is on its way, so that the panel does not jump.
    let shown = Memo::new(move |last: Option<&Option<PickedEquilibrium>>| {
        picked.get().or_else(|| last.filter(|_| results.is_working() && !results.is_overdue()).cloned().flatten())
    });
    let count = move || shown.read().as_ref().map_or(0, |shown| shown.count.parse().unwrap_or(u128::MAX));
    // A link may ask for an equilibrium past the last, and gets the last.
    let rank = Memo::new(move |_| rank.get().min(count().max(1) - 1));
    let store = store();
    let go_to = move |rank: u128| {
        let look = &mut store.options.write().view.look;
        // A rank without a concept would count subgame-perfect equilibria.
        let sequential = shown.get_untracked().map(|shown| shown.concept).filter(|&it| it == Concept::Sequential);
        (look.concept, look.rank) = (look.concept.or(sequential), rank);
    };
    let tally = move || {
        let count = shown.get()?.count;
        Some(if count.len() > 15 { format!("of a number with {} digits", count.len()) } else { format!("of {count}") })
    };
    let chosen = move || match (concept.get(), shown.get()) {
        (Some(asked), Some(shown)) if shown.offered.contains(&asked) => Some(asked),
        (asked, shown) => shown.map(|shown| shown.concept).or(asked),
    };
    let option = move |(offered, title): (Concept, &'static str)| {
        let is_chosen = move || (chosen() == Some(offered)).to_string();
        let choose = move |_| {
            let look = &mut store.options.write().view.look;
            (look.concept, look.rank) = (Some(offered), 0);
        };
        let applies = move || match &*shown.read() {
            Some(shown) => shown.offered.contains(&offered),
            None => matches!(offered, Concept::Perfect | Concept::Nash) || concept.get() == Some(offered),
        };
        view! { <button type="button" aria-pressed=is_chosen hidden=move || !applies() on:click=choose>{title}</button> }
    };
    let jump = move |event| {
        if let Ok(number @ 1..) = event_target_value(&event).trim().parse::<u128>() {
            go_to(number.min(untrack(count).max(1)) - 1);
        }
    };
    view! {
        <div class="picker" role="group" aria-label="Equilibrium on the tree" data-own-undo>
            <div class="choices">
                {CONCEPTS.map(option)}
                <span class="entry stepped" hidden=move || { count() <= 1 }>
                    <IconButton outline=icon::PREVIOUS label="Previous equilibrium" disabled=move || rank.get() == 0 action=move || go_to(rank.get_untracked() - 1) />
                    <input type="text" inputmode="numeric" aria-label="Number of the equilibrium" prop:value=move || (rank.get() + 1).to_string() on:change=jump />
                    {tally}
                    <IconButton outline=icon::NEXT label="Next equilibrium" disabled=Signal::derive(move || rank.get() + 1 >= count()) action=move || go_to(rank.get_untracked() + 1) />
                </span>
            </div>
            <div class="prose" aria-live="polite" inner_html=move || shown.get().map(|shown| shown.html).unwrap_or_default()></div>
            <ToolOutput results />
        </div>
    }
}
