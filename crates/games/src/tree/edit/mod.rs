//! The changes that an editor makes to a tree. Each gives a new tree, whose nodes are numbered afresh.

mod amounts;
mod error;

use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::{Formula, Rational};
use rustc_hash::FxHashSet;

use self::amounts::{readable, rescale, set_probability, uniform};
pub use self::error::EditError;
use super::structure::decision;
use super::{Builder, Formulas, InfoSet, Mover, NodeId, Tree, pairing};
use crate::limits;
use crate::parameters::Parameters;

/// A change to a tree. A move is named by the node it leads to.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A leaf becomes the next player's choice between two copies of it. A choice gains a move, throughout its set.
    AddMove(NodeId),
    /// Deletes the move throughout the parent's set. Deleting the only move leaves a leaf.
    DeleteMove(NodeId),
    /// The node becomes a leaf, with the payoffs of the first leaf below it.
    Prune(NodeId),
    /// Changes the mover of the node's whole set. Chance starts with equal probabilities.
    SetMover(NodeId, Mover),
    RenameMove(NodeId, String),
    SetPayoff(NodeId, usize, Rational),
    /// The formula is in the tree's parameters.
    SetPayoffFormula(NodeId, usize, Formula),
    AddToPayoff(NodeId, usize, Rational),
    /// Later moves take up the difference where they can, so that probabilities can be typed in order.
    SetProbability(NodeId, Rational),
    /// They take it up as formulas: after `p` comes `1 - p`.
    SetProbabilityFormula(NodeId, Formula),
    /// The second node's set joins the first's. Their moves need the same names, and take the first's order.
    Join(NodeId, NodeId),
    /// Joins whatever the moves are called, and keeps the first node's names.
    /// For each of its moves, the list has the position of the same move at the second node.
    JoinPaired(NodeId, NodeId, Vec<usize>),
    /// The node leaves its set.
    Split(NodeId),
    RenameSet(NodeId, String),
    AddPlayer,
    RemoveLastPlayer,
    RenamePlayer(usize, String),
}

/// The edited tree.
pub fn apply(tree: &Tree, edit: &Edit) -> Result<Tree, EditError> {
    let mut editable = EditableTree::new(tree);
    match edit {
        Edit::AddMove(node) => editable.add_move(*node)?,
        Edit::DeleteMove(node) => editable.delete_move(*node)?,
        Edit::Prune(node) => editable.prune(editable.existing(*node)?),
        Edit::SetMover(node, mover) => editable.set_mover(*node, *mover)?,
        Edit::RenameMove(node, label) => {
            let (set, at) = editable.move_into(*node)?;
            editable.sets[set].moves[at].clone_from(label);
        }
        Edit::SetPayoff(node, player, payoff) => {
            editable.set_payoff(*node, *player, &Formula::number(payoff.clone()))?
        }
        Edit::SetPayoffFormula(node, player, payoff) => editable.set_payoff(*node, *player, payoff)?,
        Edit::AddToPayoff(node, player, more) => editable.add_to_payoff(*node, *player, more)?,
        Edit::SetProbability(node, number) => editable.set_probability(*node, &Formula::number(number.clone()))?,
        Edit::SetProbabilityFormula(node, formula) => editable.set_probability(*node, formula)?,
        Edit::Join(first, second) => editable.join(*first, *second, None)?,
        Edit::JoinPaired(first, second, partners) => editable.join(*first, *second, Some(partners))?,
        Edit::Split(node) => editable.split(*node)?,
        Edit::RenameSet(node, label) => {
            let set = editable.set_of(*node)?;
            editable.sets[set].label.clone_from(label);
        }
        Edit::AddPlayer => editable.add_player()?,
        Edit::RemoveLastPlayer => editable.remove_last_player()?,
        Edit::RenamePlayer(_, name) if name.trim().is_empty() => return Err(EditError::NamelessPlayer),
        Edit::RenamePlayer(player, name) => {
            editable.players.get_mut(*player).ok_or(EditError::NoSuchPlayer)?.clone_from(name)
        }
    }
    editable.into_tree()
}

#[derive(Clone, Default)]
struct EditableNode {
    set: Option<usize>,
    children: Vec<NodeId>,
    /// A leaf's payoffs. Any that are missing are 0.
    payoffs: Vec<Rational>,
    /// The formulas behind them, by player.
    formulas: BTreeMap<usize, Formula>,
}

impl EditableNode {
    /// The payoffs of `node`, if it is a leaf, and no moves.
    fn paying_as(tree: &Tree, node: NodeId) -> Self {
        let all = tree.formulas.iter().flat_map(|formulas| formulas.payoffs.range((node, 0)..(node + 1, 0)));
        let formulas = all.map(|(&(_, player), formula)| (player, formula.clone())).collect();
        Self { payoffs: tree.payoffs(node).unwrap_or_default().to_vec(), formulas, ..Self::default() }
    }
}

/// A tree whose nodes may stand in any order. Those of `tree` keep their numbers.
struct EditableTree<'a> {
    tree: &'a Tree,
    players: Vec<String>,
    sets: Vec<InfoSet>,
    nodes: Vec<EditableNode>,
    parameters: Parameters,
    /// All the probabilities of each set that has a formula among them.
    probabilities: BTreeMap<usize, Vec<Formula>>,
}

impl<'a> EditableTree<'a> {
    fn new(tree: &'a Tree) -> Self {
        let nodes = tree.nodes().map(|node| EditableNode {
            set: tree.set_of(node),
            children: tree.children(node).collect(),
            ..EditableNode::paying_as(tree, node)
        });
        let with_formulas = tree.formulas.iter().flat_map(|formulas| formulas.probabilities.keys());
        Self {
            tree,
            players: tree.players.clone(),
            sets: tree.sets().to_vec(),
            nodes: nodes.collect(),
            parameters: tree.parameters().cloned().unwrap_or_default(),
            probabilities: with_formulas
                .map(|&(set, _)| set)
                .dedup()
                .map(|set| (set, tree.probabilities_as_formulas(set)))
                .collect(),
        }
    }

    fn into_tree(mut self) -> Result<Tree, EditError> {
        let (players, mut kept) = (self.players.len(), Formulas::new(self.parameters));
        let (mut builder, mut numbers, mut waiting) =
            (Builder::new(self.players), vec![None; self.sets.len()], vec![0]);
        while let Some(id) = waiting.pop() {
            let node = builder.so_far().nodes().len();
            if node == limits::NODES {
                return Err(EditError::TooManyNodes);
            }
            let EditableNode { set, children, mut payoffs, formulas } = std::mem::take(&mut self.nodes[id]);
            let label = if self.tree.nodes().contains(&id) { self.tree.label(id) } else { "" };
            match set.map(|set| (set, numbers[set])) {
                Some((_, Some(number))) => builder.next_of_set(number, label),
                Some((set, None)) => numbers[set] = Some(builder.first_of_set(self.sets[set].clone(), label)),
                None => {
                    payoffs.resize(players, Rational::ZERO);
                    builder.leaf(payoffs, label);
                    kept.payoffs.extend(formulas.range(..players).map(|(&player, one)| ((node, player), one.clone())));
                }
            }
            waiting.extend(children.into_iter().rev());
        }
        for (number, all) in self.probabilities.into_iter().filter_map(|(set, all)| Some((numbers[set]?, all))) {
            let formulas = all.into_iter().enumerate().filter(|(_, formula)| formula.as_number().is_none());
            kept.probabilities.extend(formulas.map(|(at, formula)| ((number, at), formula)));
        }
        let mut tree = builder.finish().expect("every move has its node");
        tree.formulas = (!kept.parameters.is_empty()).then(|| Box::new(kept));
        Ok(tree)
    }

    fn existing(&self, node: NodeId) -> Result<NodeId, EditError> {
        self.tree.nodes().contains(&node).then_some(node).ok_or(EditError::NoSuchNode)
    }

    fn set_of(&self, node: NodeId) -> Result<usize, EditError> {
        self.tree.set_of(self.existing(node)?).ok_or(EditError::NoMoverAtLeaf)
    }

    /// The parent's set, and which of its moves leads to the node.
    fn move_into(&self, node: NodeId) -> Result<(usize, usize), EditError> {
        let (parent, at) = self.tree.parent(self.existing(node)?).ok_or(EditError::NoMoveIntoRoot)?;
        Ok((self.set_of(parent)?, at))
    }

    fn members(&self, set: usize) -> impl Iterator<Item = NodeId> + use<'a> {
        let tree = self.tree;
        tree.nodes().filter(move |&node| tree.set_of(node) == Some(set))
    }

    fn add_leaf(&mut self, parent: NodeId, leaf: EditableNode) {
        let id = self.nodes.len();
        self.nodes.push(leaf);
        self.nodes[parent].children.push(id);
    }

    fn add_move(&mut self, node: NodeId) -> Result<(), EditError> {
        let mut labels = fresh_labels(self.tree);
        let Some(set) = self.tree.set_of(self.existing(node)?) else {
            let (mover, moves) = (Mover::Player(next_player(self.tree, node)), labels.take(2).collect());
            self.nodes[node].set = Some(self.sets.len());
            self.sets.push(InfoSet { mover, label: String::new(), moves, probabilities: Vec::new() });
            (0..2).for_each(|_| self.add_leaf(node, EditableNode::paying_as(self.tree, node)));
            return Ok(());
        };
        let InfoSet { mover, moves, probabilities, .. } = &mut self.sets[set];
        moves.extend(labels.next());
        if let Some(formulas) = self.probabilities.get_mut(&set) {
            formulas.push(Formula::number(Rational::ZERO));
            probabilities.push(Rational::ZERO);
        } else if *probabilities == uniform(moves.len() - 1) {
            *probabilities = uniform(moves.len());
        } else if *mover == Mover::Chance {
            probabilities.push(Rational::ZERO);
        }
        self.members(set).for_each(|member| self.add_leaf(member, EditableNode::default()));
        Ok(())
    }

    fn delete_move(&mut self, node: NodeId) -> Result<(), EditError> {
        let (set, at) = self.move_into(node)?;
        let InfoSet { mover, moves, probabilities, .. } = &mut self.sets[set];
        if moves.len() == 1 {
            self.members(set).for_each(|member| self.prune(member));
            return Ok(());
        }
        moves.remove(at);
        if let Some(formulas) = self.probabilities.get_mut(&set) {
            amounts::remove_formula(formulas, at, &self.parameters)?;
            *probabilities = amounts::values(formulas, &self.parameters)?;
        } else if *mover == Mover::Chance {
            probabilities.remove(at);
            rescale(probabilities, &Rational::ONE)?;
        }
        for member in self.members(set) {
            self.nodes[member].children.remove(at);
        }
        Ok(())
    }

    fn prune(&mut self, node: NodeId) {
        let leaf = self.tree.subtree(node).find(|&below| self.tree.set_of(below).is_none());
        self.nodes[node] = EditableNode::paying_as(self.tree, leaf.unwrap_or(node));
    }

    fn set_mover(&mut self, node: NodeId, mover: Mover) -> Result<(), EditError> {
        let set = self.set_of(node)?;
        self.probabilities.retain(|&other, _| other != set || mover == Mover::Chance);
        let set = &mut self.sets[set];
        match mover {
            Mover::Player(player) if player >= self.players.len() => return Err(EditError::NoSuchPlayer),
            Mover::Player(_) => set.probabilities.clear(),
            Mover::Chance if set.mover == mover => {}
            Mover::Chance => set.probabilities = uniform(set.moves.len()),
        }
        set.mover = mover;
        Ok(())
    }

    fn payoff(&self, node: NodeId, player: usize) -> Result<&'a Rational, EditError> {
        let payoffs = self.tree.payoffs(self.existing(node)?).ok_or(EditError::NoPayoffsAtInnerNode)?;
        payoffs.get(player).ok_or(EditError::NoSuchPlayer)
    }

    fn set_payoff(&mut self, node: NodeId, player: usize, payoff: &Formula) -> Result<(), EditError> {
        self.payoff(node, player)?;
        let leaf = &mut self.nodes[node];
        leaf.payoffs[player] = readable(amounts::value(payoff, &self.parameters)?)?;
        match payoff.as_number() {
            Some(_) => leaf.formulas.remove(&player),
            None => leaf.formulas.insert(player, payoff.clone()),
        };
        Ok(())
    }

    fn add_to_payoff(&mut self, node: NodeId, player: usize, more: &Rational) -> Result<(), EditError> {
        let sum = match self.tree.payoff_formula(self.existing(node)?, player) {
            Some(formula) => amounts::plus(formula, more, &self.parameters)?,
            None => Formula::number(self.payoff(node, player)? + more),
        };
        self.set_payoff(node, player, &sum)
    }

    fn set_probability(&mut self, node: NodeId, probability: &Formula) -> Result<(), EditError> {
        let (set, at) = self.move_into(node)?;
        let numbers = &mut self.sets[set].probabilities;
        if let Some(number) = probability.as_number().filter(|_| !self.probabilities.contains_key(&set)) {
            return set_probability(numbers, at, number);
        }
        let formulas = self.probabilities.entry(set).or_insert_with(|| self.tree.probabilities_as_formulas(set));
        amounts::set_formula(formulas, at, probability, &self.parameters)?;
        *numbers = amounts::values(formulas, &self.parameters)?;
        Ok(())
    }

    fn join(&mut self, first: NodeId, second: NodeId, partners: Option<&[usize]>) -> Result<(), EditError> {
        let (kept, joining) = (self.set_of(first)?, self.set_of(second)?);
        let (here, there) = (&self.tree.sets()[kept], &self.tree.sets()[joining]);
        let count = here.moves.len();
        match here.mover {
            _ if kept == joining => return Ok(()),
            mover if mover != there.mover => return Err(EditError::MoversDiffer),
            Mover::Chance => return Err(EditError::ChanceJoined),
            _ if count != there.moves.len() => return Err(EditError::MoveCountsDiffer(count, there.moves.len())),
            _ => {}
        }
        let by_name = pairing::by_name(&here.moves, &there.moves);
        let partners = match partners {
            Some(partners) if partners.iter().copied().sorted().eq(0..count) => partners,
            Some(_) => return Err(EditError::NotAPairing),
            None if by_name.iter().map(|&at| &there.moves[at]).eq(&here.moves) => &by_name,
            None => return Err(EditError::MoveNamesDiffer),
        };
        if here.label.is_empty() {
            self.sets[kept].label.clone_from(&there.label);
        }
        for member in self.members(joining) {
            let node = &mut self.nodes[member];
            node.set = Some(kept);
            node.children = partners.iter().map(|&at| node.children[at]).collect();
        }
        Ok(())
    }

    fn split(&mut self, node: NodeId) -> Result<(), EditError> {
        let set = self.set_of(node)?;
        if self.members(set).nth(1).is_some() {
            self.nodes[node].set = Some(self.sets.len());
            self.probabilities
                .extend(self.probabilities.get(&set).cloned().map(|formulas| (self.sets.len(), formulas)));
            self.sets.push(InfoSet { label: String::new(), ..self.sets[set].clone() });
        }
        Ok(())
    }

    fn add_player(&mut self) -> Result<(), EditError> {
        if self.players.len() >= limits::PLAYERS {
            return Err(EditError::TooManyPlayers);
        }
        let mut names = (self.players.len() + 1..=2 * limits::PLAYERS).map(|number| format!("Player {number}"));
        self.players.extend(names.find(|name| !self.tree.players.contains(name)));
        Ok(())
    }

    fn remove_last_player(&mut self) -> Result<(), EditError> {
        let last = self.players.len() - 1;
        if last == 0 {
            return Err(EditError::OnlyPlayer);
        }
        if self.sets.iter().any(|set| set.mover == Mover::Player(last)) {
            return Err(EditError::PlayerHasMoves(self.players[last].clone()));
        }
        self.players.pop();
        Ok(())
    }
}

/// The player after the last one to move on the way to the node.
fn next_player(tree: &Tree, node: NodeId) -> usize {
    tree.ancestors(node)
        .find_map(|above| Some(decision(tree, above)?.0))
        .map_or(0, |last| (last + 1) % tree.players.len())
}

/// `a` to `z`, then `a2` to `z2` and so on, without the short names that the tree has.
fn fresh_labels(tree: &Tree) -> impl Iterator<Item = String> {
    let labels = tree.sets().iter().flat_map(|set| &set.moves);
    let taken: FxHashSet<_> = labels.filter_map(|label| label.split(':').next()).map(str::trim).collect();
    let label = |letter: char, round: usize| if round == 1 { letter.into() } else { format!("{letter}{round}") };
    let all = (1..).flat_map(move |round| ('a'..='z').map(move |letter| label(letter, round)));
    all.filter(move |label| !taken.contains(label.as_str()))
}
