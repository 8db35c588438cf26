//! Our indented notation for trees: a move on each line, indented below the node it leaves.

use maximin_exact::ReadError;
use maximin_games::game::About;
use maximin_games::limits;
use maximin_games::tree::{NodeId, Tree};

use super::checks::{check_size, may_pass_digit_limit};
use super::leaf::Leaf;
use super::sketch::{Change, Hint, Replacement, Sketch, SketchNode, Words};
use super::words::{Wording, find_unquoted, speaks_of_set, split_at_arrow, split_suffix};
use crate::comments::hashed;
use crate::text::parameter::lines_in;
use crate::text::{DigitCount, Line, bail, content_lines, excerpt, heading, is_heading, looks_numeric};

/// Deeper trees are written as `.efg`, as their indentation would outgrow their content.
pub const DEEPEST: usize = 200;
const TAB_WIDTH: usize = 4;
/// How many moves are looked at to tell a tree from a table.
const SAMPLE: usize = 50;

/// The lines that hold nodes.
fn body(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    content_lines(text).skip_while(|line| is_heading(line.text))
}

fn indent(line: Line) -> usize {
    let step = |column, c| if c == '\t' { column + TAB_WIDTH - column % TAB_WIDTH } else { column + 1 };
    let spaces = line.text.bytes().take_while(|&byte| byte == b' ').count();
    line.text[spaces..].chars().take_while(|c| c.is_whitespace()).fold(spaces, step)
}

/// The node that the move on a line leads to, without its label.
fn target(line: Line<'_>) -> Option<&str> {
    let has_arrow = line.text.contains("->") || line.text.contains('→');
    has_arrow.then(|| split_at_arrow(line.text)).flatten().map(|(_, node)| split_suffix(node, *b"{}").0)
}

/// Whether the text is an outline.
/// A table may have arrows in its labels, but then its header has several cells, or its rows go on after the label.
pub(super) fn is_outline(text: &str) -> bool {
    let mut lines = body(text);
    let Some(root) = lines.next() else { return false };
    let Some(first) = lines.clone().next() else {
        return root.text.trim_start().starts_with("->") && target(root).is_some();
    };
    let parts_cells = |rest: &str| rest.starts_with(['|', '&', ';', ',', '\t']) || rest.starts_with("  ");
    let name = split_suffix(split_suffix(root.text.trim(), *b"{}").0, *b"[]").0;
    let is_move = target(first).is_some() && (indent(first) > indent(root) || first.text.contains(" -> "));
    if !is_move || find_unquoted(name, parts_cells).is_some() {
        return false;
    }
    // Leaves that are formulas need have no figures, and a table has no rows that are all indented moves.
    if lines_in(text).next().is_some()
        && indent(first) > indent(root)
        && lines.clone().take(SAMPLE).all(|line| target(line).is_some())
    {
        return true;
    }
    let mut moves = lines.take(SAMPLE);
    let has_figures = |node: &str| node.contains(|c: char| c.is_ascii_digit());
    moves.clone().all(|line| target(line).is_some_and(|node| !has_figures(node)))
        || moves.any(|line| {
            target(line).is_some_and(|node| {
                let is_spaced = line.text.contains("> ") || line.text.contains("→ ");
                let is_worded = is_spaced && node.matches('(').count() < 2 && looks_numeric(&Leaf::of(node).payoffs);
                ((looks_numeric(node) || is_worded) && !node.contains('|'))
                    || indent(line) > indent(first) + 1 && find_unquoted(node, parts_cells).is_none()
            })
        })
}

pub(super) fn sketch<'a>(text: &'a str) -> Result<Sketch<'a>, ReadError> {
    let (heading, _) = heading::read(text)?;
    heading.refuse_symmetric()?;
    // Counting the moves is a pass of its own, which only a very long text needs.
    if text.len() > limits::NODES {
        check_size(body(text).count(), 0, 0)?;
    }
    if may_pass_digit_limit(text) {
        let mut digits = DigitCount::default();
        for (line, node) in body(text).filter_map(|line| Some((line.number, target(line)?))) {
            digits.add(Leaf::of(node).digits()).map_err(|error| error.with_line(line))?;
        }
    }
    if body(text).next().is_none() {
        bail!("The tree is empty. Name its first mover, and indent moves such as “left -> 3, 1”.");
    }
    let mut outline = Outline::default();
    body(text).try_for_each(|line| outline.add(line))?;
    let hint = |line: Line<'a>| Hint { words: Words { line: line.number, text: line.text.into() }, members: None };
    let hints = hashed(text).filter(|line| speaks_of_set(line.text)).take(1).map(hint).collect();
    let notes = hashed(text).find_map(lost_move).into_iter().collect();
    Ok(Sketch { heading, nodes: outline.items, hints, notes })
}

/// A note on a comment that may be a move called `#1`.
fn lost_move(comment: Line) -> Option<String> {
    let (label, _) = split_at_arrow(comment.text)?;
    let (line, text) = (comment.number, excerpt(comment.text));
    let note = format!("Line {line}, {text}, is read as a comment. If it is a move, put its label in quotes.");
    (!label.starts_with("# ")).then_some(note)
}

/// How to make a change in the text that the sketch was made from.
pub(super) fn replacements<'a>(text: &'a str, sketch: &'a Sketch, change: Change) -> Vec<Replacement<'a>> {
    let as_member = |node: NodeId, first: NodeId| {
        let name = sketch.nodes[node].mover().unwrap_or_default();
        (sketch.nodes[node].parts().0, format!("{name} [#{}]", sketch.nodes[first].node.line))
    };
    match change {
        Change::Reword(nodes) => nodes.into_iter().map(|(node, new)| (&*sketch.nodes[node].node.text, new)).collect(),
        Change::Join(sets) => sets.iter().flat_map(|set| set.iter().map(|&node| as_member(node, set[0]))).collect(),
        Change::Declare(line) => Vec::from_iter(body(text).next().map(|root| (&root.text[..0], line + "\n"))),
    }
}

#[derive(Default)]
struct Outline<'a> {
    items: Vec<SketchNode<'a>>,
    /// The nodes from the root to the last one, each with its indentation.
    path: Vec<(usize, NodeId)>,
}

impl<'a> Outline<'a> {
    fn add(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let Self { items, path } = self;
        let (depth, mut sibling) = (indent(line), None);
        while let Some((closed, _)) = path.pop_if(|(above, _)| *above >= depth) {
            sibling = Some(closed);
        }

        let (move_into, node) = match (path.last(), split_at_arrow(line.text)) {
            (None, _) if !items.is_empty() => bail!(quoting line =>
                "{text} is not below the first node. Indent it under its mover."),
            (None, None) => ("", line.text.trim()),
            (None, Some(("", node))) => ("", node),
            (None, _) => bail!(quoting line =>
                "{text} is a move, but the tree starts with its first mover's name alone."),
            _ if sibling.is_some_and(|sibling| sibling != depth) => bail!(quoting line =>
                "{text} lines up with no move above it. Indent the moves of one node alike."),
            (_, None) => bail!(quoting line =>
                "{text} has no arrow. Write a move as in “left -> Bob” or “left -> 3, 1”."),
            (_, Some((_, node))) if split_at_arrow(node).is_some() => bail!(quoting line =>
                "{text} has two arrows. Give each move a line, or put a name with an arrow in quotes."),
            (_, Some(parts)) => parts,
        };
        let id = items.len();
        if let Some(&(_, parent)) = path.last() {
            items[parent].children.push(id);
        }
        path.push((depth, id));
        let [node, move_into] = [node, move_into].map(|text| Words { line: line.number, text: text.into() });
        items.push(SketchNode { node, move_into, children: Vec::new(), joined: None });
        Ok(())
    }
}

/// `None` for a tree of more than [`DEEPEST`] levels.
pub fn write(about: &About, tree: &Tree) -> Option<String> {
    let depths = tree.depths();
    if depths.iter().any(|&depth| depth > DEEPEST) {
        return None;
    }
    let (mut text, wording) = (heading::write(about, Some(&tree.players)), Wording::new(tree, false));
    text.extend(tree.parameters().map(heading::write_parameters));
    text.push('\n');
    for node in tree.nodes() {
        text.extend(std::iter::repeat_n("  ", depths[node]));
        match &*wording.move_into(node) {
            "" if node == 0 && tree.choice(node).is_some() => {}
            "" => text += "-> ",
            label => text.extend([label, " -> "]),
        }
        text.extend([&wording.node(node, ["", ""]), "\n"]);
    }
    Some(text)
}
