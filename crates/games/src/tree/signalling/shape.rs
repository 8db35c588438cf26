//! Recognises a signalling game in a tree.

use maximin_exact::Rational;
use rustc_hash::FxHashMap;

use crate::tree::{Mover, NodeId, Tree};

/// Chance picks a type. The sender sees it and sends a message. The receiver sees only the message, and replies.
#[derive(Clone, Debug, PartialEq)]
pub struct SignallingGame {
    /// Which of the two players sends.
    pub sender: usize,
    pub receiver: usize,
    /// In the order of chance's moves. There are at least two.
    pub types: Vec<Type>,
    /// In the order in which they first appear.
    pub messages: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// The label of chance's move.
    pub label: String,
    pub prior: Rational,
    /// Where this type chooses its message.
    pub node: NodeId,
    /// For each message; `None` if this type cannot send it.
    pub branches: Vec<Option<Branch>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The label of the first move that sends it.
    pub label: String,
    /// The receiver's information set. `None` if the message ends the game.
    pub set: Option<usize>,
    /// The labels of the replies. A message that ends the game has one, which is empty.
    pub replies: Vec<String>,
}

/// What follows one type's sending one message.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Which of the moves at the type's node sends the message.
    pub move_index: usize,
    /// The receiver's node, or the leaf if the message ends the game.
    pub node: NodeId,
    /// For each reply its leaf, and the two players' payoffs there.
    pub leaves: Vec<NodeId>,
    pub to_sender: Vec<Rational>,
    pub to_receiver: Vec<Rational>,
}

/// The most pairs of a type and a message. A tree with more is treated as any other tree.
const MOST_PAIRS: usize = 10_000;

/// What makes the moves of two types the same message.
#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    LeadsTo { set: usize },
    Ends { label: &'a str, repeat: usize },
}

impl SignallingGame {
    /// `None` unless the tree has this shape, some type has a choice, and some message leaves the type in doubt.
    pub fn of(tree: &Tree) -> Option<Self> {
        let chance = tree.choice(0).filter(|root| root.mover == Mover::Chance && tree.players.len() == 2)?;
        let Mover::Player(sender) = tree.choice(1)?.mover else { return None };
        let mut game = Self { sender, receiver: 1 - sender, types: Vec::new(), messages: Vec::new() };
        let mut known = FxHashMap::default();
        for (node, (label, prior)) in tree.children(0).zip(chance.moves.iter().zip(&chance.probabilities)) {
            let is_new_set = game.types.last().is_none_or(|last| tree.set_of(last.node) < tree.set_of(node));
            if tree.choice(node)?.mover != Mover::Player(sender) || !is_new_set {
                return None;
            }
            let mut branches = vec![None; game.messages.len()];
            let mut ends: FxHashMap<&str, usize> = FxHashMap::default();
            for (move_index, child) in tree.children(node).enumerate() {
                let label = tree.move_into(child);
                let identity = match tree.set_of(child) {
                    Some(set) => Identity::LeadsTo { set },
                    None => Identity::Ends { label, repeat: *ends.entry(label).and_modify(|n| *n += 1).or_default() },
                };
                let message = *known.entry(identity).or_insert(game.messages.len());
                if message == game.messages.len() {
                    let replies = tree.choice(child).map_or(vec![String::new()], |set| set.moves.clone());
                    game.messages.push(Message { label: label.into(), set: tree.set_of(child), replies });
                    branches.push(None);
                }
                // Two moves of one type that the receiver cannot tell apart are hidden actions, and not messages.
                if branches[message].is_some() || game.messages.len() * chance.moves.len() > MOST_PAIRS {
                    return None;
                }
                branches[message] = Some(game.branch_at(tree, child, move_index)?);
            }
            game.types.push(Type { label: label.clone(), prior: prior.clone(), node, branches });
        }
        game.types.iter_mut().for_each(|kind| kind.branches.resize(game.messages.len(), None));
        let has_choice = (0..game.types.len()).any(|kind| game.messages_of(kind).len() > 1);
        let leaves_doubt = |message: usize| game.messages[message].set.is_some() && game.senders_of(message).len() > 1;
        (has_choice && (0..game.messages.len()).any(leaves_doubt)).then_some(game)
    }

    fn branch_at(&self, tree: &Tree, node: NodeId, move_index: usize) -> Option<Branch> {
        let leaves: Vec<NodeId> = match tree.choice(node) {
            None => vec![node],
            Some(set) if set.mover == Mover::Player(self.receiver) => tree.children(node).collect(),
            Some(_) => return None,
        };
        let paid = |player: usize| -> Option<Vec<Rational>> {
            leaves.iter().map(|&leaf| Some(tree.payoffs(leaf)?[player].clone())).collect()
        };
        Some(Branch { move_index, node, to_sender: paid(self.sender)?, to_receiver: paid(self.receiver)?, leaves })
    }

    /// `None` if the type cannot send the message.
    pub fn branch(&self, kind: usize, message: usize) -> Option<&Branch> {
        self.types[kind].branches[message].as_ref()
    }

    /// The messages that a type can send.
    pub fn messages_of(&self, kind: usize) -> Vec<usize> {
        (0..self.messages.len()).filter(|&message| self.branch(kind, message).is_some()).collect()
    }

    /// The types that can send a message.
    pub fn senders_of(&self, message: usize) -> Vec<usize> {
        (0..self.types.len()).filter(|&kind| self.branch(kind, message).is_some()).collect()
    }
}
