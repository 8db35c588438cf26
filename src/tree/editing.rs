//! Changing a tree: each edit rewrites the game's text.

use leptos::prelude::*;
use maximin_core::internal::game::{About, Form, about, assemble, form};
use maximin_core::internal::tree::edit::{Edit, apply};
use maximin_core::internal::tree::{NodeId, Tree};

use super::view::TreeView;
use crate::state::Store;

type Changed = Result<(About, Tree), String>;

fn rewrite(store: Store, field: Option<&str>, change: &dyn Fn(&About, &Tree) -> Changed) -> Result<(), String> {
    let changed = untrack(|| {
        store.with_game(|game| if let Form::Tree(tree) = form(game) { Some(change(about(game), tree)) } else { None })
    });
    let (about, tree) = changed.flatten().ok_or("Mend the text first, or undo the last edit.")??;
    store.edit(&super::write(&assemble(about, Form::Tree(tree))), field);
    Ok(())
}

pub fn set_about(store: Store, field: &str, about: About) {
    let _ = rewrite(store, Some(field), &|_, tree| Ok((about.clone(), tree.clone())));
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub view: TreeView,
    /// Why the last edit was not made.
    pub fault: RwSignal<Option<String>>,
    /// The node that is waiting to be joined with the next one picked.
    pub joining: RwSignal<Option<NodeId>>,
}

impl Editing {
    pub fn new(view: TreeView) -> Self {
        Self { view, fault: RwSignal::new(None), joining: RwSignal::new(None) }
    }

    pub fn make(self, edit: &Edit, field: Option<&str>) {
        self.joining.set(None);
        self.fault.set(rewrite(self.view.store, field, &|about, tree| Ok((about.clone(), apply(tree, edit)?))).err());
    }

    /// Makes an edit at the selected node.
    pub fn at_selection(self, edit: fn(NodeId) -> Edit) {
        if let Some(node) = self.view.selected.get_untracked() {
            let edit = edit(node);
            if matches!(edit, Edit::DeleteMove(_)) {
                self.view.select(self.view.tree.get_untracked().and_then(|tree| Some(tree.parent(node)?.0)));
            }
            self.make(&edit, None);
        }
    }

    pub fn pick(self, node: Option<NodeId>) {
        self.fault.set(None);
        self.view.select(node);
        match (self.joining.get_untracked(), node) {
            (Some(first), Some(second)) if first != second => self.make(&Edit::Join(first, second), None),
            _ => self.joining.set(None),
        }
    }
}
