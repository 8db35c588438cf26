//! The shape of a tree, with its nodes and moves still in words.

use std::borrow::Cow;

use maximin_games::tree::NodeId;

use super::words::{split_suffix, word};
use crate::text::Heading;

pub struct Sketch<'a> {
    pub heading: Heading,
    /// In prefix order.
    pub nodes: Vec<SketchNode<'a>>,
    pub hints: Vec<Hint<'a>>,
    /// A sentence about each kind of mark that was left out.
    pub notes: Vec<String>,
}

/// Words, and the line they stand on.
#[derive(Clone, Default)]
pub struct Words<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

pub struct SketchNode<'a> {
    pub node: Words<'a>,
    pub move_into: Words<'a>,
    pub children: Vec<NodeId>,
    /// An earlier node of the same information set.
    pub joined: Option<NodeId>,
}

impl SketchNode<'_> {
    /// The node's words, and its label.
    pub fn parts(&self) -> (&str, Cow<'_, str>) {
        let (text, label) = split_suffix(&self.node.text, *b"{}");
        (text, label.map(word).unwrap_or_default())
    }

    /// The same for a leaf. In a formula, braces that touch what is before them are LaTeX's, and no label.
    pub fn leaf_parts(&self, may_be_formula: bool) -> (&str, Cow<'_, str>) {
        let (text, label) = self.parts();
        let is_latex =
            may_be_formula && self.node.text[text.len()..].starts_with('{') && text.contains(['\\', '_', '^']);
        if is_latex { (&self.node.text, Cow::default()) } else { (text, label) }
    }

    /// The mover's name as it is written; `None` at a leaf.
    pub fn mover(&self) -> Option<&str> {
        (!self.children.is_empty()).then(|| split_suffix(self.parts().0, *b"[]").0)
    }
}

/// Words that have no meaning in the notation, but may be meant as an information set.
pub struct Hint<'a> {
    pub words: Words<'a>,
    /// The nodes of a subgraph; `None` for a comment or a style.
    pub members: Option<Vec<NodeId>>,
}

/// An edit that gives a text another reading. Each notation makes it in its own way.
pub enum Change {
    /// New words for some nodes.
    Reword(Vec<(NodeId, String)>),
    /// Each list of nodes becomes an information set.
    Join(Vec<Vec<NodeId>>),
    /// A `players:` line.
    Declare(String),
}

/// A slice of a text, perhaps empty, and what takes its place.
pub type Replacement<'a> = (&'a str, String);
