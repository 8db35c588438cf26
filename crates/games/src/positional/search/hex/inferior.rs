//! Cells that need no search: dead ones, captured pairs, and moves that one reply makes worthless.
//!
//! A cell is dead when no chain of one side needs it. Since exactly one side has a chain on a full board, its owner
//! then makes no difference to either side.

use super::layout::{Layout, SideGraph};
use crate::positional::search::bits::Bits;

impl<const N: usize> SideGraph<N> {
    /// The replies that make `cell` dead: once the opponent owns one, no chain of this side needs `cell`.
    /// If `cell` is dead already, these are all the free cells. A claim that has a killer need not be tried.
    pub fn killers(&self, cell: usize) -> Bits<N> {
        let (around, mut killers) = (self.links[cell], self.free);
        let shore_of = |at: usize| self.shores.iter().filter(move |shore| shore.has(at));
        if self.shores.iter().all(|shore| shore.has(cell)) {
            return Bits::EMPTY;
        }
        // A chain through a cell on the shore goes on to a neighbour that is not.
        if let Some(&shore) = shore_of(cell).next() {
            return match (around - shore).count() {
                0 => killers,
                1 => around - shore,
                _ => Bits::EMPTY,
            };
        }
        // Otherwise it joins two neighbours that are not joined already, and a killer is one of every such pair.
        for first in around.members() {
            let apart = shore_of(first).fold(around.without(first) - self.links[first], |apart, &shore| apart - shore);
            killers = match apart.count() {
                0 => continue,
                1 => killers & apart.with(first),
                _ => killers & Bits::EMPTY.with(first),
            };
            if killers.is_empty() {
                break;
            }
        }
        killers
    }
}

/// Fills the dead cells, and the pairs in which one side can answer either cell with the other and so kill it.
/// Neither changes who wins. Returns the cells that each side captured.
pub fn fill<const N: usize>(layout: &Layout<N>, owned: &mut [Bits<N>; 2]) -> [Bits<N>; 2] {
    let (mut captured, mut killers) = ([Bits::EMPTY; 2], vec![Bits::EMPTY; layout.around.len()]);
    let (mut side, mut quiet_turns) = (0, 0);
    while quiet_turns < 2 {
        let graph = SideGraph::new(layout, owned, side);
        if graph.is_joined {
            break;
        }
        // Filling only removes cells from this graph, so what is found about the other cells stays true.
        let mut gone = Bits::EMPTY;
        for cell in graph.free.members() {
            killers[cell] = graph.killers(cell);
            let mut partners = (killers[cell] - gone).members().take_while(|&other| other < cell);
            if killers[cell].has(cell) {
                gone = gone.with(cell);
            } else if let Some(partner) = partners
                .find(|&other| !killers[cell].has(cell) && !killers[other].has(other) && killers[other].has(cell))
            {
                gone = gone.with(cell).with(partner);
                captured[1 - side] = captured[1 - side].with(cell).with(partner);
            }
        }
        owned[1 - side] = owned[1 - side] | gone;
        (side, quiet_turns) = (1 - side, if gone.is_empty() { quiet_turns + 1 } else { 0 });
    }
    captured
}
