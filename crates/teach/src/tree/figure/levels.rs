//! The level of each node, and how each information set is marked.
//!
//! The nodes of a set wait for each other, so that they stand level and a straight line can join them. The line has
//! its stretch of the level to itself: whatever else would stand there moves on a level. So lines cross only moves.
//! A set that is tangled with many others, or that cannot stand level, is tagged instead.

use itertools::Itertools;
use maximin_games::tree::{NodeId, Tree};

/// The most nodes that a line may push on, for each step from one of its nodes to the next.
const MOST_PUSHED: usize = 6;
/// The most other sets that may have a node along a line.
const MOST_RIVALS: usize = 2;
/// How many levels a set moves on to find room for its line.
const MOST_DELAYS: u8 = 2;

pub struct Levels {
    /// For each node; `None` below a collapsed one.
    pub of_node: Vec<Option<u32>>,
    /// The pairs of nodes that a line joins.
    pub links: Vec<[NodeId; 2]>,
    /// For each set, whether it has several nodes in view and no line.
    pub is_tagged: Vec<bool>,
}

impl Levels {
    /// For a figure without levels, in which a line joins every set.
    pub fn linked(tree: &Tree) -> Self {
        let links = tree.members().iter().flat_map(|nodes| nodes.windows(2).map(|two| [two[0], two[1]])).collect();
        Self { of_node: vec![Some(0); tree.nodes().len()], links, is_tagged: vec![false; tree.sets().len()] }
    }

    /// `collapsed` is in order.
    pub fn of(tree: &Tree, collapsed: &[NodeId]) -> Self {
        let mut members = vec![Vec::new(); tree.sets().len()];
        let mut node = 0;
        while node < tree.nodes().end {
            if let Some(set) = tree.set_of(node) {
                members[set].push(node);
            }
            node = if collapsed.binary_search(&node).is_ok() { tree.subtree(node).end } else { node + 1 };
        }
        let lies_on_one_path = |nodes: &Vec<NodeId>| nodes.windows(2).any(|two| tree.subtree(two[0]).contains(&two[1]));
        let is_loose: Vec<bool> = members.iter().map(lies_on_one_path).collect();
        let first = Sweep::run(tree, collapsed, &members, is_loose.clone());
        // A set that was let go had waited in vain, so the levels are found again without that wait.
        if first.is_loose == is_loose { first } else { Sweep::run(tree, collapsed, &members, first.is_loose) }.levels
    }
}

/// Fills the levels one after another.
struct Sweep<'a> {
    tree: &'a Tree,
    /// The nodes of each set that are in view.
    members: &'a [Vec<NodeId>],
    /// The sets that cannot stand level, whose nodes do not wait for each other.
    is_loose: Vec<bool>,
    /// For each set, the nodes that wait for the rest.
    waiting: Vec<Vec<NodeId>>,
    delays: Vec<u8>,
    levels: Levels,
}

impl<'a> Sweep<'a> {
    fn run(tree: &'a Tree, collapsed: &[NodeId], members: &'a [Vec<NodeId>], is_loose: Vec<bool>) -> Self {
        let levels = Levels { of_node: vec![None; tree.nodes().len()], links: Vec::new(), is_tagged: is_loose.clone() };
        let (waiting, delays) = (vec![Vec::new(); members.len()], vec![0; members.len()]);
        let mut sweep = Self { tree, members, is_loose, waiting, delays, levels };
        let starting_at = |node: NodeId| tree.set_of(node).filter(|&set| members[set].first() == Some(&node));
        let (mut row, mut unfinished) = (vec![0], tree.nodes().filter_map(starting_at));
        for level in 0.. {
            if row.is_empty() {
                // Sets that wait for each other in a circle cannot all stand level, so the first is let go.
                // All sets before it are placed, and need no second look.
                let Some(set) = unfinished.find(|&set| !sweep.waiting[set].is_empty()) else { break };
                (sweep.is_loose[set], sweep.levels.is_tagged[set]) = (true, true);
                row.append(&mut sweep.waiting[set]);
            }
            row.sort_unstable();
            let stays = sweep.settle(&row);
            for (node, stays) in std::mem::take(&mut row).into_iter().zip(stays) {
                if !stays {
                    row.push(node);
                    continue;
                }
                sweep.levels.of_node[node] = Some(level);
                if collapsed.binary_search(&node).is_err() {
                    tree.children(node).for_each(|child| sweep.arrive(child, &mut row));
                }
            }
        }
        sweep
    }

    /// The set that `node` stands level with, if any.
    fn shared_set(&self, node: NodeId) -> Option<usize> {
        self.tree.set_of(node).filter(|&set| self.members[set].len() > 1 && !self.is_loose[set])
    }

    fn arrive(&mut self, node: NodeId, row: &mut Vec<NodeId>) {
        let Some(set) = self.shared_set(node) else { return row.push(node) };
        self.waiting[set].push(node);
        if self.waiting[set].len() == self.members[set].len() {
            row.append(&mut self.waiting[set]);
        }
    }

    /// Marks the sets of one level, and says for each node of `row` whether it stays there.
    fn settle(&mut self, row: &[NodeId]) -> Vec<bool> {
        let place = |node: &NodeId| row.partition_point(|other| other < node);
        let members = self.members;
        let span = |set: usize| place(&members[set][0])..place(&members[set][members[set].len() - 1]) + 1;
        let mut sets: Vec<usize> = row.iter().filter_map(|&node| self.shared_set(node)).unique().collect();
        sets.sort_by_cached_key(|&set| (std::cmp::Reverse(self.delays[set]), span(set).len()));
        let (lined, tagged): (Vec<usize>, Vec<usize>) =
            sets.into_iter().partition(|&set| self.can_have_line(set, &row[span(set)]));
        let (mut stays, mut is_taken) = (vec![true; row.len()], vec![false; row.len()]);
        for set in tagged {
            self.levels.is_tagged[set] = true;
            members[set].iter().for_each(|node| is_taken[place(node)] = true);
        }
        for set in lined {
            let has_room = !is_taken[span(set)].contains(&true);
            if has_room {
                is_taken[span(set)].fill(true);
                stays[span(set)].fill(false);
                self.levels.links.extend(members[set].windows(2).map(|two| [two[0], two[1]]));
            } else {
                self.delays[set] += 1;
            }
            members[set].iter().for_each(|node| stays[place(node)] = has_room);
        }
        stays
    }

    /// `stretch` is the part of a row from the first node of `set` to its last.
    fn can_have_line(&self, set: usize, stretch: &[NodeId]) -> bool {
        let own = self.members[set].len();
        let rivals = stretch.iter().filter_map(|&node| self.shared_set(node)).filter(|&other| other != set).unique();
        self.delays[set] <= MOST_DELAYS
            && stretch.len() - own <= MOST_PUSHED * (own - 1)
            && rivals.count() <= MOST_RIVALS
    }
}
