//! The page for game trees.

mod editing;
mod equilibria;
mod inspector;
mod joining;
mod outline;
mod picture;
mod play;
mod signalling_form;
mod trial;
mod view;
mod viewport;

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_games::tree::NodeId;
use maximin_notation::Family;
use maximin_worker::Task;

use self::editing::Editing;
use self::equilibria::{EquilibriumPicker, Picker};
use self::inspector::{Inspector, Players};
use self::outline::Outline;
use self::picture::TreePicture;
use self::play::PlayThrough;
use self::signalling_form::SignallingForm;
use self::trial::{TrialPanel, Trying};
use self::view::TreeView;
use crate::canvas::StillFigure;
use crate::editor::Toolbar;
use crate::family::{FamilyPage, Picking, Shelf, examples};
use crate::parameters::Sliders;
use crate::results::Results;
use crate::state::store;
use crate::widgets::Fold;
use crate::work::Stepper;

pub const PAGE: FamilyPage = FamilyPage {
    family: Family::Tree,
    shelves: SHELVES,
    placeholder: "Type or paste a game tree, such as\nAlice\n  left -> 1, 0\n  right -> 0, 2",
    with_about: |_, inspection, about| match view::tree_of(inspection) {
        Some(tree) => Some(editing::write(about, tree.clone())),
        None => crate::bayesian::with_about(inspection, about),
    },
    editor: || TreeEditor().into_any(),
    display,
    solved: || SolvedTree().into_any(),
    tools: || ().into_any(),
    figure: |figure| view! { <StillFigure figure /> }.into_any(),
};

const SHELVES: &[Shelf] = &[
    Shelf {
        title: "Game trees",
        teaches: "Backward induction, subgame perfection, threats and poker.",
        blank: "players: Alice, Bob\n\nAlice\n  a -> 0, 0\n  b -> 0, 0",
        examples: examples!["evening-out", "entry", "price-war", "centipede", "ultimatum", "kuhn"],
    },
    Shelf {
        title: "Beliefs in trees",
        teaches: "Perfect Bayesian and sequential equilibria.",
        blank: "players: Alice, Bob\n\nAlice\n  a -> 0, 0\n  b -> Bob [unsure]\n    x -> 0, 0\n    y -> 0, 0\n  c -> Bob [unsure]\n    x -> 0, 0\n    y -> 0, 0",
        examples: examples!["hidden-entry", "horse", "entry-and-battle"],
    },
    Shelf {
        title: "Signalling games",
        teaches: "Pooling, separating and the intuitive criterion.",
        blank: "players: Sender, Receiver\n\nchance\n  A 1/2 -> Sender\n    L -> Receiver [saw L]\n      u -> 0, 0\n      \
        d -> 0, 0\n    R -> Receiver [saw R]\n      u -> 0, 0\n      d -> 0, 0\n  B 1/2 -> Sender\n    \
        L -> Receiver [saw L]\n      u -> 0, 0\n      d -> 0, 0\n    R -> Receiver [saw R]\n      u -> 0, 0\n      d -> 0, 0",
        examples: examples!["beer-and-quiche", "signalling", "job-market", "cheap-talk"],
    },
];

fn display(picking: Option<Picking>) -> AnyView {
    let view = TreeView::new(store(), Signal::stored(None));
    let pick = move |node: Option<usize>| match picking.zip(node) {
        Some((picking, node)) => picking.pick.run(GamePart::Move(node)),
        None => view.select(node),
    };
    view! {
        <TreePicture view pick />
        <Fold title="Outline"><Outline view pick /></Fold>
    }
    .into_any()
}

#[component]
fn SolvedTree() -> impl IntoView {
    let picker = Picker::new(store());
    let view = TreeView::new(store(), picker.picked.into());
    let pick = move |node| view.select(node);
    view! {
        <TreePicture view pick />
        <EquilibriumPicker picker />
        <Fold title="Outline"><Outline view pick /></Fold>
    }
}

#[component]
fn TreeEditor() -> impl IntoView {
    let store = store();
    let picker = Picker::new(store);
    let view = TreeView::new(store, picker.picked.into());
    let editing = Editing::new(view);
    let trying = Trying::new(view, picker);
    let pick = move |node| {
        if !trying.plays(node) {
            editing.pick(node)
        }
    };
    view! {
        <SignallingForm />
        <div hidden=move || view.tree.read().is_none()>
            <TreePicture view pick />
            <Inspector editing />
        </div>
        <Sliders />
        <Toolbar><Players editing /></Toolbar>
        {tools(view, picker, trying, Callback::new(pick))}
    }
}

/// A tree that other lines of the text make, with the tools that stand next to it.
pub fn read_only() -> AnyView {
    let picker = Picker::new(store());
    let view = TreeView::new(store(), picker.picked.into());
    let trying = Trying::new(view, picker);
    let pick = Callback::new(move |node| {
        if !trying.plays(node) {
            view.select(node)
        }
    });
    view! { <TreePicture view pick /> {tools(view, picker, trying, pick)} }.into_any()
}

fn tools(view: TreeView, picker: Picker, trying: Trying, pick: Callback<Option<NodeId>>) -> impl IntoView {
    view! {
        <EquilibriumPicker picker />
        <Fold title="Try strategies and beliefs" open=trying.is_open><TrialPanel trying /></Fold>
        <Fold title="Solve it backwards"><Induction picker /></Fold>
        <Fold title="Play it through"><PlayThrough view picker /></Fold>
        <Fold title="Outline"><Outline view pick /></Fold>
    }
}

#[component]
fn Induction(picker: Picker) -> impl IntoView {
    let results =
        Results::of(store(), move || Some(Task::Induction { concept: picker.concept.get(), rank: picker.rank.get() }));
    view! { <Stepper results stage=RwSignal::new(0) choose=|_| () /> }
}
