//! The board, and the graph that one side sees on it.

use crate::positional::search::bits::Bits;
use crate::positional::{Goal, Side};

pub struct Layout<const N: usize> {
    pub cells: Bits<N>,
    pub around: Vec<Bits<N>>,
    /// For each side, the cells along its two edges.
    edges: [[Bits<N>; 2]; 2],
}

impl<const N: usize> Layout<N> {
    pub fn new(size: usize) -> Self {
        let line =
            |side: Side, at: usize| (0..size * size).filter(|cell| [cell / size, cell % size][side] == at).collect();
        Self {
            cells: (0..size * size).collect(),
            around: (0..size * size).map(|cell| Goal::hex_neighbours(size, cell).collect()).collect(),
            edges: [0, 1].map(|side| [0, size - 1].map(|at| line(side, at))),
        }
    }
}

/// The free cells, as one side can join them.
pub struct SideGraph<const N: usize> {
    pub free: Bits<N>,
    /// Whether the side has joined its edges, in which case the other fields are not used.
    pub is_joined: bool,
    /// The free cells that touch each edge, or a group on it.
    pub shores: [Bits<N>; 2],
    /// One stone of each group that is on no edge, with the free cells that touch the group.
    pub groups: Vec<(usize, Bits<N>)>,
    /// For each free cell, the others that it touches, directly or through such a group.
    pub links: Vec<Bits<N>>,
}

impl<const N: usize> SideGraph<N> {
    pub fn new(layout: &Layout<N>, owned: &[Bits<N>; 2], side: Side) -> Self {
        let (free, edges) = (layout.cells - owned[0] - owned[1], layout.edges[side]);
        let links = layout.around.iter().map(|&around| around & free).collect();
        let mut graph =
            Self { free, is_joined: false, shores: edges.map(|edge| edge & free), groups: Vec::new(), links };
        let mut left = owned[side];
        while let Some(stone) = left.members().next() {
            let (mut group, mut fresh, mut halo) = (Bits::EMPTY, Bits::EMPTY.with(stone), Bits::EMPTY);
            while !fresh.is_empty() {
                halo = fresh.members().fold(halo, |halo, at| halo | layout.around[at]);
                group = group | fresh;
                fresh = (halo & left) - group;
            }
            left = left - group;
            let liberties = halo & free;
            match edges.map(|edge| !(edge & group).is_empty()) {
                [true, true] => graph.is_joined = true,
                [false, false] => {
                    liberties
                        .members()
                        .for_each(|cell| graph.links[cell] = graph.links[cell] | liberties.without(cell));
                    graph.groups.push((stone, liberties));
                }
                [_, is_far] => graph.shores[usize::from(is_far)] = graph.shores[usize::from(is_far)] | liberties,
            }
        }
        graph
    }

    /// Whether the same sets of cells join the edges in `other`, which has the same free cells.
    pub fn is_same_game(&self, other: &Self) -> bool {
        // A link between two cells on one shore is of no use.
        let useful_links = |graph: &Self, cell: usize| {
            graph.shores.iter().filter(|shore| shore.has(cell)).fold(graph.links[cell], |links, &shore| links - shore)
        };
        (self.is_joined, self.shores) == (other.is_joined, other.shores)
            && self.free.members().all(|cell| useful_links(self, cell) == useful_links(other, cell))
    }
}
