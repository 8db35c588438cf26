//! A game tree as a flat list of nodes in prefix order, so that no walk over it needs recursion.

use std::ops::Range;

use maximin_exact::Rational;
use maximin_exact::formula::Formula;

use super::formulas::Formulas;
use crate::parameters::Parameters;

/// A node's place in prefix order. The root is 0, and a node comes before all that lies below it.
pub type NodeId = usize;

/// For each information set, chance's included, the probability of each move.
pub type Behaviour = Vec<Vec<Rational>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Mover {
    Chance,
    Player(usize),
}

/// Nodes that their mover cannot tell apart. A node that stands alone has a set of its own.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct InfoSet {
    pub mover: Mover,
    pub label: String,
    /// The labels of the moves, of which there is at least one. They may be empty or repeat.
    pub moves: Vec<String>,
    /// For chance, a probability for each move, summing to 1. Empty for a player.
    pub probabilities: Vec<Rational>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Node {
    parent: u32,
    /// Which of the parent's moves leads here.
    move_index: u32,
    /// One past the last node below.
    end: u32,
    content: Content,
    label: Box<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
enum Content {
    Choice { set: u32 },
    Leaf { number: u32 },
}

/// Information sets are numbered in the order of their first nodes, and every one has a node.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tree {
    pub players: Vec<String>,
    nodes: Vec<Node>,
    sets: Vec<InfoSet>,
    /// For each leaf in order, a payoff for each player.
    payoffs: Vec<Rational>,
    /// `None` unless the tree has parameters.
    pub formulas: Option<Box<Formulas>>,
}

impl Tree {
    pub fn nodes(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn sets(&self) -> &[InfoSet] {
        &self.sets
    }

    pub fn label(&self, node: NodeId) -> &str {
        &self.nodes[node].label
    }

    /// The node above, and which of its moves leads to `node`.
    pub fn parent(&self, node: NodeId) -> Option<(NodeId, usize)> {
        (node > 0).then(|| (self.nodes[node].parent as usize, self.nodes[node].move_index as usize))
    }

    /// `node`, its parent, and so on up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)?.0))
    }

    /// `node` and all that lies below it.
    pub fn subtree(&self, node: NodeId) -> Range<NodeId> {
        node..self.nodes[node].end as usize
    }

    /// In the order of the moves.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        let inside = move |child: NodeId| Some(child).filter(|&child| child < self.subtree(node).end);
        std::iter::successors(inside(node + 1), move |&child| inside(self.subtree(child).end))
    }

    /// The number of the node's information set; `None` at a leaf.
    pub fn set_of(&self, node: NodeId) -> Option<usize> {
        if let Content::Choice { set } = self.nodes[node].content { Some(set as usize) } else { None }
    }

    /// The node's information set; `None` at a leaf.
    pub fn choice(&self, node: NodeId) -> Option<&InfoSet> {
        self.set_of(node).map(|set| &self.sets[set])
    }

    /// `None` unless the node is a leaf.
    pub fn payoffs(&self, node: NodeId) -> Option<&[Rational]> {
        let Content::Leaf { number } = self.nodes[node].content else { return None };
        Some(&self.payoffs[number as usize * self.players.len()..][..self.players.len()])
    }

    pub fn parameters(&self) -> Option<&Parameters> {
        self.formulas.as_ref().map(|formulas| &formulas.parameters)
    }

    /// `None` unless the node is a leaf at which the player's payoff is more than a plain number.
    pub fn payoff_formula(&self, node: NodeId, player: usize) -> Option<&Formula> {
        self.formulas.as_ref()?.payoffs.get(&(node, player))
    }

    /// `None` unless the set is chance's, and the move's probability is more than a plain number.
    pub fn probability_formula(&self, set: usize, index: usize) -> Option<&Formula> {
        self.formulas.as_ref()?.probabilities.get(&(set, index))
    }

    /// The probability of chance's move into `node`, and any formula behind it.
    pub fn probability_into(&self, node: NodeId) -> Option<(&Rational, Option<&Formula>)> {
        let (parent, index) = self.parent(node)?;
        let set = self.set_of(parent)?;
        Some((self.sets[set].probabilities.get(index)?, self.probability_formula(set, index)))
    }

    /// The probabilities of chance's set, the plain numbers too. Empty for a player's.
    pub fn probabilities_as_formulas(&self, set: usize) -> Vec<Formula> {
        let numbers = self.sets[set].probabilities.iter().enumerate();
        numbers.map(|(at, number)| as_formula(self.probability_formula(set, at), number)).collect()
    }

    /// Likewise the payoffs of a leaf. Empty for another node.
    pub fn payoffs_as_formulas(&self, node: NodeId) -> Vec<Formula> {
        let numbers = self.payoffs(node).unwrap_or_default().iter().enumerate();
        numbers.map(|(player, number)| as_formula(self.payoff_formula(node, player), number)).collect()
    }

    /// The tree at other values of its parameters, where chance's probabilities may not be probabilities.
    /// `None` if it has no parameters, or a formula has no value there.
    pub fn at(&self, values: &[Rational]) -> Option<Self> {
        let (formulas, mut tree) = (self.formulas.as_ref()?, self.clone());
        for (&(node, player), formula) in &formulas.payoffs {
            let Content::Leaf { number } = self.nodes[node].content else { return None };
            tree.payoffs[number as usize * self.players.len() + player] = formula.value_at(values).ok()?;
        }
        for (&(set, index), formula) in &formulas.probabilities {
            tree.sets[set].probabilities[index] = formula.value_at(values).ok()?;
        }
        let parameters = tree.formulas.as_mut()?.parameters.list.iter_mut();
        parameters.zip(values).for_each(|(parameter, value)| parameter.value = value.clone());
        Some(tree)
    }

    /// The label of the move that leads to `node`; empty at the root.
    pub fn move_into(&self, node: NodeId) -> &str {
        self.parent(node).and_then(|(parent, index)| Some(self.choice(parent)?.moves[index].as_str())).unwrap_or("")
    }

    /// The nodes of each information set, in order.
    pub fn members(&self) -> Vec<Vec<NodeId>> {
        // Most sets have one node, and a list would otherwise start with room for four.
        let mut members: Vec<Vec<NodeId>> = self.sets.iter().map(|_| Vec::with_capacity(1)).collect();
        self.nodes()
            .filter_map(|node| Some((node, self.set_of(node)?)))
            .for_each(|(node, set)| members[set].push(node));
        members
    }

    /// How many moves lead to each node.
    pub fn depths(&self) -> Vec<usize> {
        let mut depths = Vec::with_capacity(self.nodes.len());
        for node in self.nodes() {
            depths.push(self.parent(node).map_or(0, |(parent, _)| depths[parent] + 1));
        }
        depths
    }

    pub fn has_chance(&self) -> bool {
        self.sets.iter().any(|set| set.mover == Mover::Chance)
    }

    /// The total, when there are two players and their payoffs have the same total at every leaf.
    pub fn constant_sum(&self) -> Option<Rational> {
        let mut totals = self.payoffs.as_chunks().0.iter().map(|[first, second]| first + second);
        let first = totals.next().filter(|_| self.players.len() == 2)?;
        totals.all(|total| total == first).then_some(first)
    }
}

fn as_formula(formula: Option<&Formula>, number: &Rational) -> Formula {
    formula.cloned().unwrap_or_else(|| Formula::number(number.clone()))
}

/// Makes a tree from its nodes in prefix order. The caller checks the sets, the payoffs' count and the limits.
pub struct Builder {
    tree: Tree,
    /// The nodes that still lack children, each with how many it has.
    open: Vec<(NodeId, usize)>,
}

impl Builder {
    /// `players` must not be empty.
    pub fn new(players: Vec<String>) -> Self {
        let tree = Tree { players, nodes: Vec::new(), sets: Vec::new(), payoffs: Vec::new(), formulas: None };
        Self { tree, open: Vec::new() }
    }

    /// The nodes so far. Their subtrees are not known until they are complete.
    pub fn so_far(&self) -> &Tree {
        &self.tree
    }

    /// The node that the next one will hang from, and by which of its moves.
    pub fn next_place(&self) -> Option<(NodeId, usize)> {
        self.open.last().copied()
    }

    /// Whether every move has its node. No more may be added then.
    pub fn is_complete(&self) -> bool {
        self.open.is_empty() && !self.tree.nodes.is_empty()
    }

    /// Adds the first node of a new information set, and returns the set's number.
    pub fn first_of_set(&mut self, set: InfoSet, label: &str) -> usize {
        self.tree.sets.push(set);
        self.next_of_set(self.tree.sets.len() - 1, label);
        self.tree.sets.len() - 1
    }

    /// Adds another node of an information set that the tree already has.
    pub fn next_of_set(&mut self, set: usize, label: &str) {
        self.push(Content::Choice { set: set as u32 }, label);
        self.open.push((self.tree.nodes.len() - 1, 0));
    }

    pub fn leaf(&mut self, payoffs: impl IntoIterator<Item = Rational>, label: &str) {
        self.push(Content::Leaf { number: (self.tree.payoffs.len() / self.tree.players.len()) as u32 }, label);
        self.tree.payoffs.extend(payoffs);
        let tree = &mut self.tree;
        let is_full =
            |tree: &Tree, node, children| tree.choice(node).is_some_and(|set: &InfoSet| set.moves.len() == children);
        while let Some((node, _)) = self.open.pop_if(|(node, children)| is_full(tree, *node, *children)) {
            tree.nodes[node].end = tree.nodes.len() as u32;
        }
    }

    /// `None` unless the tree is complete.
    pub fn finish(self) -> Option<Tree> {
        self.is_complete().then_some(self.tree)
    }

    fn push(&mut self, content: Content, label: &str) {
        assert!(!self.is_complete(), "a complete tree takes no more nodes");
        let (parent, move_index) = self.next_place().unwrap_or_default();
        if let Some((_, children)) = self.open.last_mut() {
            *children += 1;
        }
        let end = self.tree.nodes.len() as u32 + 1;
        let (parent, move_index) = (parent as u32, move_index as u32);
        self.tree.nodes.push(Node { parent, move_index, end, content, label: label.into() });
    }
}
