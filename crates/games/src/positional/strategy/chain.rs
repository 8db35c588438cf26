//! Bridges and templates in Hex, and the check that they make a chain from edge to edge.

use itertools::Itertools;

use crate::positional::{Element, Goal, Side, State};

/// Two ways to join the same stones, which share no cell. Whichever the opponent enters, the owner takes the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Fork(pub [Way; 2]);

/// One claim, with the bridges that then hold it in place. The two ways of a bridge need none.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub claim: Element,
    pub bridges: Vec<Fork>,
}

impl Fork {
    pub fn bridge(cells: [Element; 2]) -> Self {
        Self(cells.map(|claim| Way { claim, bridges: Vec::new() }))
    }

    /// The two cells, if this is a bridge and not a larger template.
    pub fn as_bridge(&self) -> Option<[Element; 2]> {
        self.0.iter().all(|way| way.bridges.is_empty()).then(|| self.0.each_ref().map(|way| way.claim))
    }

    pub fn cells(&self) -> Vec<Element> {
        self.0.iter().flat_map(|way| way.bridges.iter().flat_map(Self::cells).chain([way.claim])).collect()
    }
}

/// Whether `side`, by answering inside each fork, is sure to join its two edges.
pub(super) fn holds(forks: &[Fork], size: usize, state: &State, side: Side) -> bool {
    let cells = forks.iter().flat_map(Fork::cells).collect_vec();
    if !cells.iter().all_unique() || cells.iter().any(|&cell| state.owners.get(cell) != Some(&None)) {
        return false;
    }
    let edges = size * size;
    let labels = (0..edges + 2).map(|point| (point >= edges).then_some(point)).collect();
    let groups = state.held(side).fold(Groups { size, side, labels }, Groups::with_stone).with_forks(forks);
    groups.labels[edges] == groups.labels[edges + 1]
}

/// What one side is sure to join.
#[derive(Clone)]
struct Groups {
    size: usize,
    side: Side,
    /// For each of the side's cells, and then its two edges, a point of the same group that stands for all.
    labels: Vec<Option<usize>>,
}

impl Groups {
    fn with_stone(mut self, cell: Element) -> Self {
        let (size, line) = (self.size, [cell / self.size, cell % self.size][self.side]);
        let edges = [0, size - 1].into_iter().positions(|end| end == line).map(|edge| size * size + edge);
        let touched = Goal::hex_neighbours(size, cell).chain(edges).filter_map(|at| self.labels[at]).collect_vec();
        for label in self.labels.iter_mut().flatten().filter(|label| touched.contains(label)) {
            *label = cell;
        }
        self.labels[cell] = Some(cell);
        self
    }

    /// A fork joins what both of its ways join.
    fn with_forks(mut self, forks: &[Fork]) -> Self {
        for Fork(ways) in forks {
            let [one, other] = ways.each_ref().map(|way| self.clone().with_stone(way.claim).with_forks(&way.bridges));
            let both = one.labels.into_iter().zip(other.labels).map(|(a, b)| a.zip(b)).collect_vec();
            self.labels = both.iter().map(|pair| pair.and_then(|_| both.iter().position(|it| it == pair))).collect();
        }
        self
    }
}
