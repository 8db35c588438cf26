//! The page for game trees.

mod editing;
mod equilibria;
mod inspector;
mod outline;
mod picture;
mod play;
mod view;

use std::sync::Arc;

use leptos::prelude::*;
use maximin_core::Game;
use maximin_core::internal::explain::document::Spot;
use maximin_core::internal::game::{Form, form};
use maximin_core::internal::job::Task;
use maximin_core::internal::notation::{Family, Format, inspect_tree};
use maximin_core::internal::tree::Tree;

use self::editing::Editing;
use self::equilibria::{EquilibriumPicker, Picker};
use self::inspector::{Inspector, NodeButtons, Players};
pub(crate) use self::outline::Outline;
pub(crate) use self::picture::TreePicture;
pub(crate) use self::view::TreeView;
use crate::kit::{Kit, Picking};
use crate::solver::Results;
use crate::state::store;
use crate::tools::Stepper;
use crate::widgets::Fold;

pub const KIT: Kit = Kit {
    family: Family::Tree,
    outgrown: |_| false,
    inspect: inspect_tree,
    worker: |_| ("trees", None),
    placeholder: "Type or paste a game tree, such as\nAlice\n  left -> 1, 0\n  right -> 0, 2",
    set_about: editing::set_about,
    board,
    display,
    toolbar: || view! { <Players editing=expect_context() /> }.into_any(),
    beside,
    tools: || ().into_any(),
    figure: |_| ().into_any(),
};

fn write(game: &Game) -> String {
    Format::Text.write(game)
}

/// While the text is invalid the last tree stays.
fn latest_tree() -> Memo<Option<Arc<Tree>>> {
    let store = store();
    let latest = move |last: Option<&Option<Arc<Tree>>>| {
        let read =
            store.with_game(|game| if let Form::Tree(tree) = form(game) { Some(Arc::new(tree.clone())) } else { None });
        read.flatten().or_else(|| last.cloned().flatten())
    };
    Memo::new_with_compare(latest, |_, _| true)
}

fn display(picking: Option<Picking>) -> AnyView {
    let store = store();
    let view = TreeView::new(store, latest_tree(), Signal::stored(None), store.marks.into());
    let pick = move |node: Option<usize>| match picking.zip(node) {
        Some((picking, node)) => picking.pick.run(Spot::Move(node)),
        None => view.select(node),
    };
    view! {
        <TreePicture view pick />
        <Fold title="Outline"><Outline view pick /></Fold>
    }
    .into_any()
}

fn board() -> AnyView {
    let store = store();
    let (tree, picker) = (latest_tree(), Picker::new(store));
    let behaviour = Signal::derive(move || picker.picked.get()?.behaviour);
    let editing = Editing::new(TreeView::new(store, tree, behaviour, store.marks.into()));
    provide_context(editing);
    provide_context(picker);
    view! {
        <div hidden=move || tree.read().is_none()>
            <TreePicture view=editing.view pick=move |node| editing.pick(node)><NodeButtons editing /></TreePicture>
            <Inspector editing />
        </div>
    }
    .into_any()
}

fn beside() -> AnyView {
    let (editing, picker) = (expect_context::<Editing>(), expect_context::<Picker>());
    view! {
        <EquilibriumPicker picker />
        <Fold title="Solve it backwards"><Induction picker /></Fold>
        <Fold title="Play it through"><play::PlayThrough view=editing.view picker /></Fold>
        <Fold title="Outline"><Outline view=editing.view pick=move |node| editing.pick(node) /></Fold>
    }
    .into_any()
}

#[component]
fn Induction(picker: Picker) -> impl IntoView {
    let results = Results::of(store(), move || Some(Task::Induction { rank: picker.rank.get().to_string() }));
    view! { <Stepper results stage=RwSignal::new(0) choose=|_| () /> }
}
