//! How a tree is being looked at. None of this is part of the game.

use std::sync::Arc;

use leptos::prelude::*;
use maximin_document::GamePart;
use maximin_document::scene::text_width;
use maximin_games::game::Form;
use maximin_games::tree::{NodeId, Tree, play};
use maximin_teach::tree::figure::{Camera, Emphasis, Layout, Style};
use maximin_worker::{Inspection, Marks, PickedEquilibrium};

use super::viewport::Viewport;
use crate::state::Store;
use crate::state::options::Options;

pub fn tree_of(inspection: &Inspection) -> Option<&Tree> {
    if let Form::Tree(tree) = &inspection.game()?.form { Some(tree) } else { None }
}

/// The node that a series of moves leads to, as far as the tree has them.
pub fn node_at(tree: &Tree, route: &[usize]) -> NodeId {
    let step = |node: NodeId, index: &usize| tree.children(node).nth(*index).ok_or(node);
    route.iter().try_fold(0, step).unwrap_or_else(|last| last)
}

/// A lecture works through every node, so it hides none.
fn collapsed_nodes(options: &Options) -> Vec<NodeId> {
    if options.step.is_some() { Vec::new() } else { options.view.look.collapsed.clone() }
}

#[derive(Clone, Copy)]
pub struct TreeView {
    pub store: Store,
    /// While the text is invalid, the last tree stays.
    pub tree: Memo<Option<Arc<Tree>>>,
    pub viewport: Viewport,
    /// The moves that lead to the selected node, which survive edits that renumber the nodes.
    route: RwSignal<Option<Vec<usize>>>,
    pub selected: Memo<Option<NodeId>>,
    collapsed: Memo<Vec<NodeId>>,
}

impl TreeView {
    /// The `picked` equilibrium is drawn, unless the store has marks to show.
    pub fn new(store: Store, picked: Signal<Option<PickedEquilibrium>>) -> Self {
        let latest = move |last: Option<&Option<Arc<Tree>>>| {
            tree_of(&store.inspection()).cloned().map(Arc::new).or_else(|| last.cloned().flatten())
        };
        let (tree, marks) = (Memo::new_with_compare(latest, |_, _| true), store.marks);
        let (route, collapsed) = (RwSignal::new(None::<Vec<usize>>), store.option(collapsed_nodes));
        let style = Memo::new(move |_| {
            let widest = marks.read().notes.iter().map(|(_, note)| text_width(note)).fold(0.0, f64::max);
            let (behaviour, expectations) = match &*marks.read() {
                marks if marks.is_shown => (marks.behaviour.clone(), marks.expectations.clone()),
                _ => picked.get().map(|picked| (picked.behaviour, picked.expectations)).unwrap_or_default(),
            };
            let note_width = (widest / 16.0).ceil() * 16.0;
            Style { collapsed: collapsed.get(), behaviour, expectations, note_width, ..Style::default() }
        });
        let selected = Memo::new(move |_| Some(node_at(&*tree.get()?, route.read().as_ref()?)));
        let viewport = Viewport::new(store, tree, style, selected);
        let view = Self { store, tree, viewport, route, selected, collapsed };
        let size = Memo::new(move |_| tree.read().as_ref().map(|tree| tree.nodes().end));
        // An edit that adds or removes nodes renumbers the others. A link brings its own numbers.
        Effect::new(move |last: Option<(Option<usize>, Vec<NodeId>)>| {
            let now = (size.get(), collapsed.get());
            if last.is_some_and(|last| last.0.is_some() && last.0 != now.0 && last.1 == now.1 && !now.1.is_empty()) {
                view.set_collapsed(Vec::clear);
            }
            now
        });
        Effect::new(move || {
            if let Some(&GamePart::Node(node)) = marks.read().lit.first() {
                untrack(|| viewport.reveal(node));
            }
        });
        view
    }

    pub fn with<T>(self, look: impl FnOnce(&Tree, &Layout) -> T) -> Option<T> {
        Some(look(self.tree.read().as_ref()?, self.viewport.layout.read().as_ref()?))
    }

    pub fn camera(self) -> Option<Camera> {
        self.viewport.camera()
    }

    pub fn emphasis(self) -> Emphasis {
        let Marks { lit, circled, struck, notes, .. } = self.store.marks.get();
        let chosen = [lit, circled].concat();
        Emphasis { selected: self.selected.get(), lit: self.store.lit.get(), chosen, struck, notes }
    }

    pub fn route(self) -> Option<Vec<usize>> {
        self.route.get_untracked()
    }

    pub fn select_parent(self) {
        self.route.write().as_mut().and_then(Vec::pop);
    }

    pub fn select(self, node: Option<NodeId>) {
        let Some(tree) = self.tree.get_untracked() else { return };
        let path = node.map(|node| play::path(&tree, node));
        let above = path.iter().flatten().filter_map(|&node| tree.parent(node));
        if !self.collapsed.read_untracked().is_empty() {
            let above: Vec<NodeId> = above.clone().map(|(parent, _)| parent).collect();
            self.set_collapsed(|collapsed| collapsed.retain(|node| above.binary_search(node).is_err()));
        }
        self.store.type_in(None);
        self.route.set(node.map(|_| above.map(|(_, index)| index).collect()));
        if let Some(node) = node {
            untrack(|| self.viewport.reveal(node));
        }
    }

    pub fn toggle_collapsed(self, node: NodeId) {
        self.set_collapsed(|collapsed| match collapsed.binary_search(&node) {
            Ok(at) => drop(collapsed.remove(at)),
            Err(at) => collapsed.insert(at, node),
        });
    }

    fn set_collapsed(self, change: impl FnOnce(&mut Vec<NodeId>)) {
        self.store.options.update(|options| change(&mut options.view.look.collapsed));
    }

    pub fn is_collapsed(self, node: NodeId) -> bool {
        self.collapsed.read().contains(&node)
    }
}
