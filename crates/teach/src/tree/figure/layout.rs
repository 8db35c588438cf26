//! Where each node stands. Every subtree has a band of its own across the tree, and every level is deep enough for
//! its labels, so no two labels can meet.

use maximin_document::scene::{LINE_HEIGHT, Point, Rect, point, text_width};
use maximin_games::tree::{NodeId, Tree};

use super::crosswise;
use super::labels::{
    SET_NAME_SCALE, belief_text, move_size, mover_lines, payoff_texts, set_names, size_of, tuple_text, values_text,
};
use super::levels::Levels;
use super::placed::{Placed, Sizes};
use super::style::Style;

/// In a tree that grows downwards, how far towards the next level a move's label stands.
const LABEL_SHARE: f64 = 0.56;
const GAP: f64 = 10.0;
/// The least length of a line between two nodes of a set.
const SHORTEST_LINK: f64 = 20.0;
/// How far the triangle of a collapsed node reaches beyond it.
pub const STUB: f64 = 18.0;
const LEAF_SIZE: f64 = 9.0;

/// The strip across the tree that a node's subtree takes up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Band {
    /// The node's place across the tree.
    centre: f64,
    /// How far its subtree reaches to either side.
    before: f64,
    after: f64,
    /// The last level of its subtree.
    deepest: u32,
}

/// The room that one level takes along the tree's growth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tier {
    /// Where its nodes stand.
    place: f64,
    /// Half of its largest node.
    half: f64,
    /// How far its nodes and payoffs reach beyond `place`.
    overhang: f64,
    /// The largest label of a move that leaves it.
    label: f64,
    /// The farthest that such a move goes to one side.
    spread: f64,
}

/// A move fans out to its `knee`, and runs straight on from there.
pub struct Route {
    pub knee: Point,
    pub label: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub style: Style,
    bands: Vec<Band>,
    levels: Vec<Option<u32>>,
    tiers: Vec<Tier>,
    /// For each information set, the width and height of its nodes.
    sizes: Vec<(f64, f64)>,
    /// For each information set, what its nodes say under their mover. It may be empty.
    pub set_names: Vec<String>,
    /// For each information set, whether only its name tells which nodes belong to it.
    pub is_tagged: Vec<bool>,
    /// The pairs of nodes in an information set that a line joins.
    pub links: Vec<[NodeId; 2]>,
    /// Takes the place of the bands and the tiers in the crosswise figure.
    placed: Option<Placed>,
}

impl Tier {
    /// In a tree that grows across, how far beyond `place` the moves have fanned out.
    fn fork(&self) -> f64 {
        self.half + 6.0 + (self.spread / 12.0).min(60.0)
    }
}

impl Layout {
    pub fn new(tree: &Tree, style: Style) -> Self {
        let is_crosswise = style.crosswise && style.collapsed.is_empty();
        let levels = if is_crosswise { Levels::linked(tree) } else { Levels::of(tree, &style.collapsed) };
        let Levels { of_node: levels, links, is_tagged } = levels;
        let set_names = set_names(tree, &is_tagged);
        let mut belief_widths = vec![0.0_f64; if style.expectations.is_some() { set_names.len() } else { 0 }];
        for (set, text) in tree.nodes().filter_map(|node| Some((tree.set_of(node)?, belief_text(&style, node)?))) {
            belief_widths[set] = belief_widths[set].max(text_width(&text));
        }
        let size = |(set, name): (usize, &String)| {
            let (width, height) = size_of(&mover_lines(tree, tree.sets()[set].mover));
            let more = [text_width(name) * SET_NAME_SCALE, *belief_widths.get(set).unwrap_or(&0.0), style.note_width];
            let more_lines = more.iter().filter(|&&width| width > 0.0).count() as f64;
            let width = more.into_iter().fold(width, f64::max);
            (width + 16.0, height + more_lines * LINE_HEIGHT + 8.0)
        };
        let sizes = set_names.iter().enumerate().map(size).collect();
        let tiers = vec![Tier::default(); levels.iter().flatten().max().map_or(0, |&last| last as usize + 1)];
        let bands = vec![Band::default(); levels.len()];
        let mut layout = Self { style, bands, levels, tiers, sizes, set_names, is_tagged, links, placed: None };
        if is_crosswise {
            layout.placed = crosswise::place(tree, &layout.all_sizes(tree));
            return match layout.placed {
                Some(_) => layout,
                None => Self::new(tree, Style { crosswise: false, ..layout.style }),
            };
        }
        layout.lengthen_short_links(tree);
        // Rows are as far apart as a finger needs, unless there are so many that the tree would have to shrink.
        let rows = tree.nodes().filter(|&node| tree.set_of(node).is_none()).count() as f64;
        let gap = if layout.style.across { (400.0 / rows - LINE_HEIGHT).clamp(4.0, 2.0 * GAP) } else { GAP };
        tree.nodes().rev().for_each(|node| layout.measure(tree, node, gap));
        for node in tree.nodes() {
            layout.bands[node].centre += tree.parent(node).map_or(0.0, |(parent, _)| layout.bands[parent].centre);
        }
        layout.space_tiers();
        layout
    }

    fn all_sizes(&self, tree: &Tree) -> Sizes {
        let own = |node| tree.set_of(node).map_or_else(|| self.payoffs_size(tree, node), |set| self.sizes[set]);
        let label = |node| {
            let (parent, index) = tree.parent(node)?;
            Some(move_size(tree, &self.style, tree.set_of(parent)?, index))
        };
        let labels = tree.nodes().map(|node| label(node).unwrap_or_default()).collect();
        Sizes { nodes: tree.nodes().map(own).collect(), labels }
    }

    /// Leaves room before a node whose line would otherwise be hidden, because no other branch lies along it.
    fn lengthen_short_links(&mut self, tree: &Tree) {
        for &[first, second] in &self.links {
            if (tree.subtree(first).end..second).all(|between| tree.set_of(between).is_some()) {
                self.bands[second].before = self.turned(self.node_size(tree, second)).0 / 2.0 + SHORTEST_LINK;
            }
        }
    }

    /// A width and a height as the lengths across the tree and along its growth.
    fn turned(&self, (width, height): (f64, f64)) -> (f64, f64) {
        if self.style.across { (height, width) } else { (width, height) }
    }

    /// The width and height of the payoffs that follow a leaf, from its centre.
    fn payoffs_size(&self, tree: &Tree, leaf: NodeId) -> (f64, f64) {
        let (payoffs, values) = (payoff_texts(tree, leaf), values_text(tree, leaf).map(|(_, width)| width));
        if self.style.across {
            let values = values.map_or(0.0, |width| width + GAP);
            return (text_width(&tuple_text(payoffs)) + values + GAP + 2.0, LINE_HEIGHT);
        }
        let width = payoffs.map(|payoff| text_width(&payoff)).chain(values).fold(16.0, f64::max);
        (width, (tree.players.len() + usize::from(values.is_some())) as f64 * LINE_HEIGHT + GAP)
    }

    /// Lays the children's bands side by side, with each child's centre relative to `node`.
    fn measure(&mut self, tree: &Tree, node: NodeId, gap: f64) {
        let Some(level) = self.levels[node] else { return };
        let share = if self.style.across { 1.0 } else { LABEL_SHARE };
        let (breadth, depth) = self.turned(self.node_size(tree, node));
        let (breadth, overhang) = match tree.set_of(node) {
            Some(_) => (breadth, depth / 2.0 + if self.is_collapsed(node) { STUB } else { 0.0 }),
            None => self.turned(self.payoffs_size(tree, node)),
        };
        let mut tier = self.tiers[level as usize];
        (tier.half, tier.overhang) = (tier.half.max(depth / 2.0), tier.overhang.max(overhang));
        let half = (breadth + gap) / 2.0;
        let mut band = Band { centre: 0.0, before: self.bands[node].before.max(half), after: half, deepest: level };
        if let Some(set) = tree.set_of(node).filter(|_| !self.is_collapsed(node)) {
            let label = |index| self.turned(move_size(tree, &self.style, set, index));
            let labels: Vec<(f64, f64)> = (0..tree.sets()[set].moves.len()).map(label).collect();
            let half_label = |index: usize| (labels[index].0 + gap) / 2.0;
            let (mut centre, mut edge) = (0.0, 0.0);
            for (index, child) in tree.children(node).enumerate() {
                if index > 0 {
                    let apart = (half_label(index - 1) + half_label(index)) / share;
                    centre = (edge + self.bands[child].before).max(centre + apart);
                }
                self.bands[child].centre = centre;
                edge = centre + self.bands[child].after;
            }
            for (index, child) in tree.children(node).enumerate() {
                let below = &mut self.bands[child];
                below.centre -= centre / 2.0;
                band.before =
                    band.before.max(below.before - below.centre).max(half_label(index) - below.centre * share);
                band.after = band.after.max(below.after + below.centre).max(half_label(index) + below.centre * share);
                band.deepest = band.deepest.max(below.deepest);
                tier.label = tier.label.max(labels[index].1);
            }
            tier.spread = tier.spread.max(centre / 2.0);
        }
        (self.bands[node], self.tiers[level as usize]) = (band, tier);
    }

    fn space_tiers(&mut self) {
        for level in 1..self.tiers.len() {
            let (above, next) = (self.tiers[level - 1], self.tiers[level]);
            let step = if self.style.across {
                above.fork() + above.label + 1.6 * GAP + next.half
            } else {
                let clearance = above.label / 2.0 + GAP;
                // Wide moves get a deeper level, so that they fan out less flatly.
                let least = (above.spread / 2.0).clamp(80.0, 170.0);
                least.max((above.half + clearance) / LABEL_SHARE).max((next.half + clearance) / (1.0 - LABEL_SHARE))
            };
            self.tiers[level].place = above.place + step.max(above.overhang + GAP);
        }
    }

    pub fn is_collapsed(&self, node: NodeId) -> bool {
        self.style.collapsed.binary_search(&node).is_ok()
    }

    pub fn is_shown(&self, node: NodeId) -> bool {
        self.levels.get(node).is_some_and(Option::is_some)
    }

    /// The width and height of a node, without a leaf's payoffs.
    pub fn node_size(&self, tree: &Tree, node: NodeId) -> (f64, f64) {
        tree.set_of(node).map_or((LEAF_SIZE, LEAF_SIZE), |set| self.sizes[set])
    }

    /// The point that is `across` the tree and `along` its growth.
    pub fn oriented(&self, across: f64, along: f64) -> Point {
        if self.style.across { point(along, across) } else { point(across, along) }
    }

    fn level(&self, node: NodeId) -> usize {
        self.levels[node].unwrap_or(0) as usize
    }

    pub fn position(&self, node: NodeId) -> Point {
        match &self.placed {
            Some(placed) => placed.nodes[node],
            None => self.oriented(self.bands[node].centre, self.tiers[self.level(node)].place),
        }
    }

    pub fn route(&self, parent: NodeId, child: NodeId) -> Route {
        if let Some(placed) = &self.placed {
            return Route { knee: placed.nodes[child], label: placed.labels[child] };
        }
        let (tier, next) = (self.tiers[self.level(parent)], self.tiers[self.level(parent) + 1]);
        let at = |along: f64| self.oriented(self.bands[child].centre, along);
        if self.style.across {
            let knee = tier.place + tier.fork();
            Route { knee: at(knee), label: at(knee.midpoint(next.place - next.half)) }
        } else {
            Route { knee: at(next.place), label: self.position(parent).towards(at(next.place), LABEL_SHARE) }
        }
    }

    /// The rectangle round all that is drawn of a subtree.
    pub fn bounds(&self, node: NodeId) -> Rect {
        if let Some(placed) = &self.placed {
            return placed.bounds;
        }
        let Band { centre, before, after, deepest } = self.bands[node];
        let (top, bottom) = (self.tiers[self.level(node)], self.tiers[deepest as usize]);
        let first = self.oriented(centre - before, top.place - top.half);
        let last = self.oriented(centre + after, bottom.place + bottom.overhang);
        Rect { left: first.x, top: first.y, right: last.x, bottom: last.y }
    }

    /// The width of a subtree's band, and the point under the node at its last level.
    pub fn reach(&self, node: NodeId) -> (f64, Point) {
        if let Some(placed) = &self.placed {
            return (placed.bounds.width(), placed.nodes[node]);
        }
        let band = self.bands[node];
        (band.before + band.after, self.oriented(band.centre, self.tiers[band.deepest as usize].place))
    }
}
