//! The textbooks' figure of a signalling game: chance in the middle, the types above and below it, and the two
//! messages to the left and to the right. So each of the receiver's information sets is upright.

use maximin_document::scene::{LINE_HEIGHT, Point, Rect, point};
use maximin_games::tree::signalling::{Branch, SignallingGame};
use maximin_games::tree::{NodeId, Tree};

use super::placed::{Placed, Sizes};

const MOST_TYPES: usize = 4;
const MOST_REPLIES: usize = 4;
/// How much of a move shows on either side of its label.
const GAP: f64 = 11.0;

fn shape(tree: &Tree) -> Option<SignallingGame> {
    let fits = |game: &SignallingGame| {
        let has_few_replies = game.messages.iter().all(|message| message.replies.len() <= MOST_REPLIES);
        game.types.len() <= MOST_TYPES && game.messages.len() == 2 && has_few_replies
    };
    (tree.nodes().len() <= 1 + MOST_TYPES * (3 + 2 * MOST_REPLIES)).then(|| SignallingGame::of(tree))?.filter(fits)
}

pub fn applies(tree: &Tree) -> bool {
    shape(tree).is_some()
}

fn largest(sizes: &[(f64, f64)], nodes: impl IntoIterator<Item = NodeId>) -> (f64, f64) {
    nodes.into_iter().fold((0.0, 0.0), |(width, height), node| (sizes[node].0.max(width), sizes[node].1.max(height)))
}

/// How the replies spread from a node of the receiver.
struct Fan {
    /// How far outwards the leaves stand, and how far apart.
    reach: f64,
    pitch: f64,
    /// How far along a reply its label stands.
    share: f64,
    /// The size of the receiver's nodes.
    node: (f64, f64),
    /// How far all of it extends above and below the node.
    half_height: f64,
}

impl Fan {
    fn of(branches: &[&Branch], sizes: &Sizes) -> Self {
        let (count, ends_game) = (branches[0].leaves.len(), branches[0].leaves[0] == branches[0].node);
        if ends_game {
            return Self { reach: 0.0, pitch: 0.0, share: 0.0, node: (0.0, 0.0), half_height: LINE_HEIGHT };
        }
        let node @ (width, height) = largest(&sizes.nodes, branches.iter().map(|branch| branch.node));
        let label = largest(&sizes.labels, branches.iter().flat_map(|branch| branch.leaves.clone()));
        let (reach, pitch, share) = if count == 2 {
            // Two replies go steeply up and down, which keeps the figure narrow enough for a phone.
            let rise = height / 2.0 + label.1 + 2.5 * GAP;
            let share = (height / 2.0 + GAP + label.1 / 2.0) / rise;
            (((label.0 / 2.0 + GAP) / share).max(3.0 * GAP), 2.0 * rise, share)
        } else {
            let reach = width / 2.0 + label.0 + 3.0 * GAP;
            let share = (width / 2.0 + 1.5 * GAP + label.0 / 2.0) / reach;
            (reach, (label.1 + GAP) / share, share)
        };
        let spread = pitch * (count - 1) as f64 + LINE_HEIGHT;
        Self { reach, pitch, share, node, half_height: spread.max(height).max(label.1) / 2.0 }
    }
}

pub fn place(tree: &Tree, sizes: &Sizes) -> Option<Placed> {
    let game = shape(tree)?;
    let (count, types) = (game.types.len(), || game.types.iter().map(|kind| kind.node));
    let branches = [0, 1].map(|side| Vec::from_iter((0..count).filter_map(|kind| game.branch(kind, side))));
    let fans = [0, 1].map(|side| Fan::of(&branches[side], sizes));
    let (chance, sender, prior) = (sizes.nodes[0], largest(&sizes.nodes, types()), largest(&sizes.labels, types()));
    let message = [0, 1].map(|side| largest(&sizes.labels, branches[side].iter().map(|branch| branch.node)));

    // Chance stands between the upper and the lower rows. Inner types stand aside, so that the lines to the outer pass.
    let row = (2.0 * fans[0].half_height.max(fans[1].half_height) + GAP).max(sender.1 + prior.1 + 2.0 * GAP);
    let beside_row = sender.1.max(message[0].1).max(message[1].1) / 2.0;
    let nearest = (row / 2.0).max(chance.1 / 2.0 + prior.1 + 2.0 * GAP + beside_row);
    let aside = if count > 2 { (prior.0 + 2.0 * GAP).max(sender.0 / 2.0 + 2.0 * GAP) * 1.2 } else { 0.0 };
    let rows_above = count / 2;
    let column = |side: usize| {
        let to_node = (sender.0 / 2.0 + message[side].0 + 2.0 * GAP + fans[side].node.0 / 2.0)
            .max(prior.0.max(chance.0) / 2.0 + 2.0 * GAP);
        if side == 0 { -to_node } else { aside + to_node }
    };

    let mut nodes = vec![Point::default(); tree.nodes().len()];
    let mut labels = nodes.clone();
    for (at, kind) in game.types.iter().enumerate() {
        let (down, rows_between) = if at < rows_above { (-1.0, rows_above - 1 - at) } else { (1.0, at - rows_above) };
        let is_inner = 0 < at && at < count - 1;
        let here = point(if is_inner { aside } else { 0.0 }, down * (nearest + row * rows_between as f64));
        let before_row = here.y.abs() - beside_row - GAP - prior.1 / 2.0;
        let label_at = if rows_between > 0 {
            here.y.abs() - row / 2.0
        } else {
            before_row.midpoint(chance.1 / 2.0 + GAP + prior.1 / 2.0)
        };
        (nodes[kind.node], labels[kind.node]) = (here, nodes[0].towards(here, label_at / here.y.abs()));
        for (side, outwards) in [(0, -1.0), (1, 1.0)] {
            let (Some(branch), fan) = (&kind.branches[side], &fans[side]) else { continue };
            let heard = point(column(side), here.y);
            nodes[branch.node] = heard;
            labels[branch.node] = heard.moved(-outwards * (fan.node.0 / 2.0 + GAP + message[side].0 / 2.0), 0.0);
            for (index, &leaf) in branch.leaves.iter().enumerate().filter(|(_, leaf)| **leaf != branch.node) {
                let rows_down = index as f64 - (branch.leaves.len() - 1) as f64 / 2.0;
                nodes[leaf] = heard.moved(outwards * fan.reach, rows_down * fan.pitch);
                labels[leaf] = heard.towards(nodes[leaf], fan.share);
            }
        }
    }
    let bounds = bounds(tree, sizes, &nodes, &labels);
    Some(Placed { nodes, labels, bounds })
}

fn bounds(tree: &Tree, sizes: &Sizes, nodes: &[Point], labels: &[Point]) -> Rect {
    let mut whole = Rect::default();
    for node in tree.nodes() {
        let (width, height) = sizes.nodes[node];
        // A leaf's payoffs stand on its outer side.
        let shift = if tree.set_of(node).is_none() { nodes[node].x.signum() * width / 2.0 } else { 0.0 };
        let label = Rect::around(labels[node], sizes.labels[node].0, sizes.labels[node].1);
        for Rect { left, top, right, bottom } in [Rect::around(nodes[node].moved(shift, 0.0), width, height), label] {
            whole = Rect {
                left: whole.left.min(left),
                top: whole.top.min(top),
                right: whole.right.max(right),
                bottom: whole.bottom.max(bottom),
            };
        }
    }
    whole
}
