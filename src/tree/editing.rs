//! Changing a tree: each edit rewrites the game's text.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use leptos::prelude::*;
use maximin_games::game::{About, Form, Game};
use maximin_games::tree::{Edit, EditError, NodeId, Tree, apply, pairing};
use maximin_notation::Format;
use maximin_notation::entry::Entry;

use super::view::{TreeView, node_at, tree_of};

pub fn write(about: About, tree: Tree) -> String {
    Format::Text.write(&Game { about, form: Form::Tree(tree) })
}

/// What there is to say about the last edit.
#[derive(Clone, PartialEq)]
pub enum Remark {
    /// It was not made, for this reason.
    Refused(String),
    HalfTyped,
    /// It removed this many nodes.
    Removed(usize),
}

/// How far the joining of two nodes has come.
#[derive(Clone, PartialEq)]
pub enum Joining {
    /// This node waits for the next one that is picked.
    From(NodeId),
    /// The nodes' moves have different names, and the user is asked about this pairing of them.
    Asking([NodeId; 2], Vec<usize>),
}

/// The text in a box, from its first key until it is finished.
#[derive(Clone)]
struct Typing {
    entry: Entry,
    /// The moves that lead to the node which was selected.
    route: Vec<usize>,
    text: String,
    /// The tree before the first key. For a long text, it is known only once that has been read.
    before: Arc<OnceLock<Tree>>,
}

/// The text of a box that has letters which are not yet parameters. It is kept until they get their sliders.
#[derive(Clone)]
struct Waiting {
    typing: Typing,
    names: Vec<String>,
    /// What the tree has in the box. If that changes, the text is out of date.
    replaced: Option<String>,
}

impl Waiting {
    /// The node of the box, unless the text is out of date.
    fn node(&self, tree: &Tree) -> Option<NodeId> {
        let Typing { entry, route, .. } = &self.typing;
        Some(node_at(tree, route)).filter(|&node| entry.text(tree, node) == self.replaced)
    }
}

/// The name under which a box makes its edits.
pub fn field_of(entry: Entry) -> String {
    format!("{entry:?}")
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub view: TreeView,
    pub remark: RwSignal<Option<Remark>>,
    pub joining: RwSignal<Option<Joining>>,
    typing: StoredValue<Option<Typing>>,
    waiting: RwSignal<Vec<Waiting>>,
    /// The route to the node that a deletion has selected.
    spared: RwSignal<Option<Vec<usize>>>,
    /// The text has just been changed from here, and not by undo, a paste or the text box.
    has_rewritten: StoredValue<bool>,
}

impl Editing {
    pub fn new(view: TreeView) -> Self {
        let (remark, joining) = (RwSignal::new(None), RwSignal::new(None));
        let has_rewritten = StoredValue::new(false);
        Effect::new(move || {
            view.store.text();
            joining.set(None);
            if !std::mem::take(&mut *has_rewritten.write_value()) {
                remark.set(None);
            }
        });
        let (typing, waiting, spared) = Default::default();
        Self { view, remark, joining, typing, waiting, spared, has_rewritten }
    }

    /// `change` gives the new tree, if any, and a remark. An edit that changes nothing leaves the text as it is written.
    fn rewrite(self, field: Option<&str>, change: impl FnOnce(&Tree) -> (Option<Tree>, Option<Remark>) + 'static) {
        self.joining.set(None);
        self.view.store.rewrite(field, move |inspection| {
            let Some(tree) = tree_of(inspection) else {
                self.remark.set(Some(Remark::Refused("Mend the text first, or undo the last edit.".into())));
                return None;
            };
            let (edited, remark) = change(tree);
            self.remark.set(remark);
            let edited = edited.filter(|edited| edited != tree)?;
            self.has_rewritten.set_value(true);
            Some(write(inspection.about()?.clone(), edited))
        });
    }

    pub fn make(self, edit: Edit) {
        self.make_with(|_| edit);
    }

    /// Makes an edit at the selected node. Edits renumber the nodes, so the node is found only when this one's turn comes.
    pub fn at_selection(self, edit: impl FnOnce(&Tree, NodeId) -> Edit + 'static) {
        self.finish_typing();
        // Undo may have left a route that goes on past the selected node.
        self.view.select(self.view.selected.get_untracked());
        if let Some(route) = self.view.route() {
            self.make_with(move |tree| edit(tree, node_at(tree, &route)));
        }
    }

    /// The node above is selected next, but must be picked before it can be deleted, so a double tap deletes one move.
    pub fn delete_move(self) {
        self.at_selection(|_, node| Edit::DeleteMove(node));
        self.view.select_parent();
        self.spared.set(self.view.route());
    }

    pub fn can_delete(self) -> bool {
        self.view.selected.get().is_some_and(|node| node > 0) && self.spared.get() != self.view.route()
    }

    fn make_with(self, edit: impl FnOnce(&Tree) -> Edit + 'static) {
        self.finish_typing();
        self.rewrite(None, move |tree| match apply(tree, &edit(tree)) {
            Ok(edited) => {
                let removed = tree.nodes().len().saturating_sub(edited.nodes().len());
                (Some(edited), (removed > 0).then_some(Remark::Removed(removed)))
            }
            Err(error) => (None, Some(Remark::Refused(error.to_string()))),
        });
    }

    /// Takes the typing that is under way. Undo and edits made elsewhere have ended any other.
    fn take_typing(self) -> Option<Typing> {
        let typing = self.typing.write_value().take();
        typing.filter(|typing| untrack(|| self.view.store.is_typing_in(&field_of(typing.entry))))
    }

    pub fn type_in(self, entry: Entry, text: String) {
        let typing = match self.take_typing().filter(|typing| typing.entry == entry) {
            Some(typing) => Typing { text, ..typing },
            None => Typing { entry, route: self.view.route().unwrap_or_default(), text, before: Arc::default() },
        };
        self.typing.set_value(Some(typing.clone()));
        self.enter(typing, false);
    }

    pub fn finish_typing(self) {
        if let Some(typing) = self.take_typing() {
            self.enter(typing, true);
            // While a long text is being read, a box's next edit would replace this one, though at another node.
            self.view.store.rewrite(None, |_| None);
        }
    }

    fn enter(self, typing: Typing, is_finished: bool) {
        self.rewrite(Some(&field_of(typing.entry)), move |tree| {
            let Typing { entry, route, text, before } = &typing;
            let before = before.get_or_init(|| tree.clone());
            let node = node_at(before, route);
            let entered = if is_finished {
                entry.finished(before, node, text).map(Some)
            } else {
                entry.so_far(before, node, text)
            };
            self.waiting.write().retain(|other| other.typing.entry != *entry || other.typing.route != *route);
            match entered {
                Err(error) if !error.undeclared().is_empty() => {
                    let (names, replaced) = (error.undeclared().to_vec(), entry.text(before, node));
                    self.waiting.write().push(Waiting { typing: typing.clone(), names, replaced });
                    (Some(before.clone()), None)
                }
                Ok(Some(edited)) => (Some(edited), None),
                Ok(None) => (Some(before.clone()), Some(Remark::HalfTyped)),
                Err(error) => (Some(before.clone()), Some(Remark::Refused(error.to_string()))),
            }
        });
    }

    /// What was typed in a box of the selected node, if it waits for a slider.
    pub fn waiting_text(self, entry: Entry) -> Option<String> {
        let (tree, node, waiting) = (self.view.tree.get()?, self.view.selected.get()?, self.waiting.read());
        let found = waiting.iter().find(|one| one.typing.entry == entry && one.node(&tree) == Some(node));
        found.map(|one| one.typing.text.clone())
    }

    /// The letters that wait for a slider.
    pub fn undeclared(self) -> Vec<String> {
        let Some(tree) = self.view.tree.get() else { return Vec::new() };
        let waiting = self.waiting.read();
        waiting.iter().filter(|one| one.node(&tree).is_some()).flat_map(|one| one.names.clone()).unique().collect()
    }

    /// Makes those letters parameters, and enters the texts that have them.
    pub fn add_sliders(self) {
        self.finish_typing();
        self.rewrite(None, move |tree| {
            let (mut edited, mut remark) = (tree.clone(), None);
            for waiting in std::mem::take(&mut *self.waiting.write()) {
                let Some(node) = waiting.node(tree) else { continue };
                match waiting.typing.entry.declaring(&edited, node, &waiting.typing.text) {
                    Ok(further) => edited = further,
                    Err(error) => remark = Some(Remark::Refused(error.to_string())),
                }
            }
            (Some(edited), remark)
        });
    }

    pub fn pick(self, node: Option<NodeId>) {
        let joining = self.joining.write().take();
        self.remark.set(None);
        self.spared.set(None);
        // A tap on the picture comes before the box learns that it has been left.
        self.finish_typing();
        self.view.select(node);
        if let (Some(Joining::From(first)), Some(second)) = (joining, node) {
            self.join(first, second);
        }
    }

    fn join(self, first: NodeId, second: NodeId) {
        let Some(tree) = self.view.tree.get_untracked() else { return };
        let edit = Edit::Join(first, second);
        match (apply(&tree, &edit), tree.choice(first), tree.choice(second)) {
            (Err(EditError::MoveNamesDiffer), Some(here), Some(there)) => {
                self.joining.set(Some(Joining::Asking([first, second], pairing::by_name(&here.moves, &there.moves))));
            }
            _ => self.make(edit),
        }
    }
}
