//! The controls for the selected node, and for the players.
//!
//! Each control keeps its place whichever node is selected, so that none comes or goes under a finger.

use leptos::prelude::*;
use maximin_document::render::html::player_class;
use maximin_exact::grouped;
use maximin_games::tree::structure::decision;
use maximin_games::tree::{Edit, Mover, NodeId, Tree};
use maximin_notation::entry::Entry;

use super::editing::{Editing, Joining, Remark, field_of};
use super::joining::JoinQuestion;
use crate::editor::field::Field;
use crate::widgets::{IconButton, icon};

impl Editing {
    /// Whether a node is selected and passes the test.
    fn selection_is(self, test: impl FnOnce(&Tree, NodeId) -> bool) -> bool {
        self.view.tree.get().zip(self.view.selected.get()).is_some_and(|(tree, node)| test(&tree, node))
    }

    fn has(self, entry: Entry) -> bool {
        self.selection_is(|tree, node| entry.text(tree, node).is_some())
    }

    fn text(self, entry: Entry) -> String {
        let node = self.view.selected.get().unwrap_or(0);
        self.waiting_text(entry).or_else(|| entry.text(self.view.tree.read().as_ref()?, node)).unwrap_or_default()
    }

    fn players(self) -> usize {
        self.view.tree.read().as_ref().map_or(0, |tree| tree.players.len())
    }
}

#[component]
pub fn Inspector(editing: Editing) -> impl IntoView {
    let is_asking = move || matches!(*editing.joining.read(), Some(Joining::Asking(..)));
    let has_parameters = move || editing.view.tree.read().as_ref().is_some_and(|tree| tree.formulas.is_some());
    let is_idle = move || editing.view.selected.read().is_none();
    view! {
        <div class="inspector" class:idle=is_idle class:with-formulas=has_parameters role="group" aria-label="Selected node">
            <div class:absent=is_asking>
                <div hidden=is_idle>
                    <Actions editing />
                    <Parts editing />
                </div>
                <div class="last-line">
                    <RemarkLine editing />
                    <Removals editing />
                </div>
            </div>
            <JoinQuestion editing />
        </div>
    }
}

#[component]
fn Actions(editing: Editing) -> impl IntoView {
    let view = editing.view;
    let unless = move |test: fn(&Tree, NodeId) -> bool| move || !editing.selection_is(test);
    let unless_inner = unless(|tree, node| tree.set_of(node).is_some());
    let unless_shared = unless(|tree, node| tree.set_of(node).is_some_and(|set| tree.members()[set].len() > 1));
    let unless_decision = unless(|tree, node| decision(tree, node).is_some());
    let is_joining = move || editing.joining.read().is_some();
    let join = move |_| editing.joining.set(view.selected.get().filter(|_| !is_joining()).map(Joining::From));
    let collapse = move |_| view.selected.get_untracked().into_iter().for_each(|node| view.toggle_collapsed(node));
    view! {
        <div class="actions">
            <button type="button" on:click=move |_| editing.at_selection(|_, node| Edit::AddMove(node))>"Add a move"</button>
            <button type="button" disabled=move || unless_decision() && !is_joining() aria-pressed=move || is_joining().to_string() on:click=join>"Join with…"</button>
            <button type="button" disabled=unless_shared on:click=move |_| editing.at_selection(|_, node| Edit::Split(node))>"Split off"</button>
            <button type="button" disabled=unless_inner on:click=collapse>
                {move || if view.selected.get().is_some_and(|node| view.is_collapsed(node)) { "Expand" } else { "Collapse" }}
            </button>
        </div>
    }
}

/// These stand apart from the other buttons, out of reach of a tap that misses.
#[component]
fn Removals(editing: Editing) -> impl IntoView {
    let is_inner = move || editing.selection_is(|tree, node| tree.set_of(node).is_some());
    view! {
        <div class="choices removals">
            <button type="button" disabled=move || !is_inner() on:click=move |_| editing.at_selection(|_, node| Edit::Prune(node))>"Make a leaf"</button>
            <button type="button" disabled=move || !editing.can_delete() on:click=move |_| editing.delete_move()>"Delete this move"</button>
        </div>
    }
}

/// The move into the node, and who moves there or what it pays.
#[component]
fn Parts(editing: Editing) -> impl IntoView {
    let mover = move |at: usize| {
        let player = at.checked_sub(1);
        let mover = player.map_or(Mover::Chance, Mover::Player);
        let moves = move || editing.selection_is(|tree, node| tree.choice(node).is_some_and(|set| set.mover == mover));
        let choose = move |_| editing.at_selection(move |_, node| Edit::SetMover(node, mover));
        view! {
            <button type="button" class=player.map(player_class) aria-pressed=move || moves().to_string() on:click=choose>
                <bdi>{move || player.map_or("Chance".into(), |player| editing.text(Entry::Player(player)))}</bdi>
            </button>
        }
    };
    let labelled = move |entry: Entry, caption: &'static str, label: &'static str| {
        view! { <label class="entry" class:absent=move || !editing.has(entry)>{caption} <EntryBox editing entry label /></label> }
    };
    view! {
        <div class="node-parts">
            <div class="arrival">
                {labelled(Entry::Move, "Move", "Label of the move")}
                {labelled(Entry::Probability, "Probability", "Probability")}
            </div>
            <div class="content">
                <div class="choices" class:absent=move || !editing.selection_is(|tree, node| tree.set_of(node).is_some())>
                    <div class="choices" role="group" aria-label="Who moves">
                        <For each=move || (1..=editing.players()).chain([0]) key=|at| *at children=mover />
                    </div>
                    {labelled(Entry::Set, "Set", "Name of the information set")}
                </div>
                <div class="choices" class:absent=move || !editing.has(Entry::Payoff(0))>
                    <For each=move || 0..editing.players() key=|player| *player children=move |player| view! { <PayoffEntry editing player /> } />
                </div>
            </div>
        </div>
    }
}

#[component]
fn RemarkLine(editing: Editing) -> impl IntoView {
    let status = move || match editing.remark.get() {
        _ if editing.joining.read().is_some() => {
            "Now pick a node that the mover cannot tell apart from this one.".into()
        }
        Some(Remark::HalfTyped) => "Type on, or press Enter if that is all.".into(),
        Some(Remark::Removed(1)) => "1 node was removed. Undo brings it back.".into(),
        Some(Remark::Removed(nodes)) => format!("{} nodes were removed. Undo brings them back.", grouped(nodes)),
        Some(Remark::Refused(_)) | None => String::new(),
    };
    let refusal = move || match editing.remark.get().filter(|_| editing.joining.read().is_none()) {
        Some(Remark::Refused(reason)) => Some(view! { <span role="alert">{reason}</span> }),
        _ => None,
    };
    let undeclared = Memo::new(move |_| editing.undeclared());
    let has_letters = move || !undeclared.read().is_empty();
    let offer = move || match &undeclared.read()[..] {
        [name] => format!("Add a slider for {name}"),
        names => format!("Add sliders for {}", names.join(", ")),
    };
    let has_more_to_say =
        move || editing.view.selected.read().is_some() || editing.remark.read().is_some() || has_letters();
    view! {
        <p class="remark">
            <span class="aside" hidden=has_more_to_say>{super::picture::hint()}</span>
            <span role="status">{status}</span>
            {refusal}
            <span aria-live="polite">
                <Show when=has_letters>
                    <button type="button" class="primary" on:click=move |_| editing.add_sliders()>{offer}</button>
                </Show>
            </span>
        </p>
    }
}

/// A box whose text is selected on entering it, so that typing replaces a stand-in such as `a` or `0`.
#[component]
fn EntryBox(editing: Editing, entry: Entry, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let placeholder = if entry == Entry::Set { "name" } else { "" };
    let select = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <span class="entry-box" on:focusin=select on:change=move |_| editing.finish_typing()>
            <Field id=field_of(entry) label placeholder value=move || editing.text(entry) is_invalid=move || editing.waiting_text(entry).is_some() set=move |text| editing.type_in(entry, text) />
        </span>
    }
}

#[component]
fn PayoffEntry(editing: Editing, player: usize) -> impl IntoView {
    let name = move || editing.text(Entry::Player(player));
    let nudge = move |step: i64| editing.at_selection(move |_, node| Edit::AddToPayoff(node, player, step.into()));
    view! {
        <span class=format!("entry stepped {}", player_class(player))>
            <bdi class="name">{name}</bdi>
            <IconButton outline=icon::MINUS label=move || format!("Less for {}", name()) action=move || nudge(-1) />
            <EntryBox editing entry=Entry::Payoff(player) label=move || format!("Payoff to {}", name()) />
            <IconButton outline=icon::PLUS label=move || format!("More for {}", name()) action=move || nudge(1) />
        </span>
    }
}

#[component]
pub fn Players(editing: Editing) -> impl IntoView {
    let player = move |player: usize| {
        view! {
            <span class=format!("chip {}", player_class(player))>
                <EntryBox editing entry=Entry::Player(player) label=format!("Name of player {}", player + 1) />
            </span>
        }
    };
    view! {
        <div class="further players" role="group" aria-label="Players">
            <IconButton
                outline=icon::MINUS
                label="Remove the last player"
                disabled=move || editing.players() <= 1
                action=move || editing.make(Edit::RemoveLastPlayer)
            />
            <IconButton outline=icon::PLUS label="Add a player" action=move || editing.make(Edit::AddPlayer) />
            <For each=move || 0..editing.players() key=|player| *player children=player />
        </div>
    }
}
