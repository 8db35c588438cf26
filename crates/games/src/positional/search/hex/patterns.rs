//! Connections between one side's edges that the search has proved. Each holds in every position that has its stones
//! and leaves its carrier to the side, whatever is on the rest of the board.

use std::collections::VecDeque;

use maximin_exact::{Budget, Budgeted};

use super::layout::{Layout, SideGraph};
use super::threats::Threats;
use crate::positional::Side;
use crate::positional::search::bits::Bits;

const WORDS: usize = 8;
const BLOCK: usize = 64 * WORDS;
/// Past this many blocks the oldest is forgotten, which keeps a look-up short and the memory to about a megabyte.
const MOST_BLOCKS: usize = 32;

/// Some of the patterns in a block.
type Selection = Bits<WORDS>;

/// Patterns with an index, by which all are matched at once.
struct Block<const N: usize> {
    carriers: Vec<Bits<N>>,
    /// Those that win even if the opponent moves first.
    full: Selection,
    /// For each cell, the patterns that need a stone on it.
    with_stone: Vec<Selection>,
    /// For each cell, the patterns that fail if the opponent owns it.
    with_cell: Vec<Selection>,
}

pub struct Patterns<const N: usize> {
    side: Side,
    blocks: VecDeque<Block<N>>,
}

impl<const N: usize> Patterns<N> {
    pub fn new(side: Side) -> Self {
        Self { side, blocks: VecDeque::new() }
    }

    /// Takes note that the side wins with its `stones` and the free cells of `carrier`, when `mover` moves first.
    pub fn add(&mut self, layout: &Layout<N>, stones: Bits<N>, carrier: Bits<N>, mover: Side) {
        let stones = self.needed(layout, stones, carrier);
        if self.blocks.back().is_none_or(|block| block.carriers.len() == BLOCK) {
            if self.blocks.len() == MOST_BLOCKS {
                self.blocks.pop_front();
            }
            let [with_stone, with_cell] = [(); 2].map(|()| vec![Bits::EMPTY; layout.around.len()]);
            self.blocks.push_back(Block { carriers: Vec::new(), full: Bits::EMPTY, with_stone, with_cell });
        }
        let block = self.blocks.back_mut().expect("a block has room");
        let number = block.carriers.len();
        block.carriers.push(carrier);
        if mover != self.side {
            block.full = block.full.with(number);
        }
        stones.members().for_each(|cell| block.with_stone[cell] = block.with_stone[cell].with(number));
        (stones | carrier).members().for_each(|cell| block.with_cell[cell] = block.with_cell[cell].with(number));
    }

    /// As few of the `stones` as join the cells of `carrier` in the same way.
    fn needed(&self, layout: &Layout<N>, stones: Bits<N>, carrier: Bits<N>) -> Bits<N> {
        let graph = |stones: Bits<N>| {
            let mut owned = [layout.cells - stones - carrier; 2];
            owned[self.side] = stones;
            SideGraph::new(layout, &owned, self.side)
        };
        let whole = graph(stones);
        stones.members().fold(stones, |kept, stone| {
            if graph(kept.without(stone)).is_same_game(&whole) { kept.without(stone) } else { kept }
        })
    }

    /// The patterns that hold where the cells of `free` are free, the `opponent` owns its cells, and the side the rest.
    pub fn threats(&self, free: Bits<N>, opponent: Bits<N>, budget: &mut Budget) -> Budgeted<Threats<N>> {
        budget.spend(50 + 2 * self.blocks.len() * (free | opponent).count())?;
        let mut threats = Threats::none(free);
        for block in &self.blocks {
            let lacking = free.members().fold(Bits::EMPTY, |failed, cell| failed | block.with_stone[cell]);
            let failed = opponent.members().fold(lacking, |failed, cell| failed | block.with_cell[cell]);
            for number in (Bits::ALL - failed).members().take_while(|&number| number < block.carriers.len()) {
                let carrier = block.carriers[number] & free;
                if block.full.has(number) { threats.add_full(carrier) } else { threats.add_semi(carrier) }
            }
        }
        Ok(threats)
    }
}
