//! Finds bridges and templates that join one side's stones in Hex from edge to edge.
//! No shape is stored: the ziggurat and its kin are all two separate ways, each one claim and at most two bridges.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::chain::{Fork, Way};
use crate::positional::{Element, Goal, Side, State};

/// A set of cells, as bits.
type Cells = u128;

/// How many forks between two groups are tried, the smallest first.
const MOST_FORKS: usize = 8;

fn members(cells: Cells) -> impl Iterator<Item = Element> + Clone {
    let rests = std::iter::successors(Some(cells), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn set_of(cells: impl Iterator<Item = Element>) -> Cells {
    cells.fold(0, |set, cell| set | 1 << cell)
}

/// The forks in order from one edge to the other, for a side that has not joined them yet.
pub fn chain(size: usize, state: &State, side: Side, budget: &mut Budget) -> Budgeted<Option<Vec<Fork>>> {
    if size * size > Cells::BITS as usize {
        return Ok(None);
    }
    let around = (0..size * size).map(|cell| set_of(Goal::hex_neighbours(size, cell))).collect_vec();
    let shores = shores(size, state, side, &around);
    let free = state.free().map(|cell| (cell, around[cell])).collect_vec();
    budget.spend(40 * size * size + 1000 * shores.len().pow(2))?;
    let forks = |(&one, &other): (&Cells, &Cells)| if one == other { Vec::new() } else { forks([one, other], &free) };
    let links = shores.iter().cartesian_product(&shores).map(forks).collect_vec();
    let mut search = ChainSearch { links: links.chunks(shores.len()).collect(), groups: vec![0], forks: Vec::new() };
    let fork = |ways: &[Route; 2]| Fork(ways.map(Route::way));
    Ok(search.extend(0, budget)?.then(|| search.forks.iter().map(fork).collect()))
}

/// The free cells that touch each edge with the stones on it, and then each other group.
fn shores(size: usize, state: &State, side: Side, around: &[Cells]) -> Vec<Cells> {
    let (free, mut stones) = (set_of(state.free()), set_of(state.held(side)));
    let edge = |line: usize| set_of((0..size * size).filter(|cell| [cell / size, cell % size][side] == line));
    let (mut edges, mut shores) = ([0, size - 1].into_iter().map(edge), Vec::new());
    while let Some(mut reached) = edges.next().or_else(|| members(stones).next().map(|stone| 1 << stone)) {
        while let Some(stone) = members(reached & stones).next() {
            (reached, stones) = (reached | around[stone], stones & !(1 << stone));
        }
        shores.push(reached & free);
    }
    shores
}

/// A [`Way`] as bits. Where the claim touches a group, that bridge is empty.
#[derive(Clone, Copy)]
struct Route {
    claim: Element,
    bridges: [Cells; 2],
}

impl Route {
    fn cells(&self) -> Cells {
        1 << self.claim | self.bridges[0] | self.bridges[1]
    }

    fn way(self) -> Way {
        let bridges = self.bridges.into_iter().filter_map(|bridge| members(bridge).collect_array());
        Way { claim: self.claim, bridges: bridges.map(Fork::bridge).collect() }
    }
}

/// The smallest forks between two groups, given their shores, and each free cell with the cells around it.
fn forks(shores: [Cells; 2], free: &[(Element, Cells)]) -> Vec<[Route; 2]> {
    let mut routes = Vec::new();
    for &(claim, around) in free {
        let bridges = |shore: Cells| match shore >> claim & 1 {
            1 => vec![0],
            _ => members(shore & around).tuple_combinations().map(|(a, b)| 1 << a | 1 << b).collect(),
        };
        let pairs = bridges(shores[0]).into_iter().cartesian_product(bridges(shores[1]));
        routes.extend(pairs.filter(|(a, b)| a & b == 0).map(|(a, b)| Route { claim, bridges: [a, b] }));
    }
    let apart = routes.iter().tuple_combinations().filter(|(a, b)| a.cells() & b.cells() == 0);
    let mut kept: Vec<[Route; 2]> = Vec::new();
    for (&a, &b) in apart.sorted_by_key(|(a, b)| (a.cells() | b.cells()).count_ones()) {
        if kept.len() < MOST_FORKS && kept.iter().all(|[c, d]| (c.cells() | d.cells()) & !(a.cells() | b.cells()) != 0)
        {
            kept.push([a, b]);
        }
    }
    kept
}

/// Backtracking from the first edge, which is group 0, to the other, which is group 1.
struct ChainSearch<'a> {
    /// The forks from each group to each other.
    links: Vec<&'a [Vec<[Route; 2]>]>,
    groups: Vec<usize>,
    forks: Vec<[Route; 2]>,
}

impl ChainSearch<'_> {
    fn extend(&mut self, used: Cells, budget: &mut Budget) -> Budgeted<bool> {
        let last = self.groups[self.groups.len() - 1];
        if last == 1 {
            return Ok(true);
        }
        budget.spend(50 * self.links.len())?;
        let onward = self.links[last].iter().enumerate().filter(|(next, _)| !self.groups.contains(next));
        let steps =
            onward.flat_map(|(next, forks)| forks.iter().map(move |&[a, b]| (a.cells() | b.cells(), next, [a, b])));
        for (cells, next, fork) in steps.filter(|step| step.0 & used == 0).sorted_by_key(|step| step.0.count_ones()) {
            self.groups.push(next);
            self.forks.push(fork);
            if self.extend(used | cells, budget)? {
                return Ok(true);
            }
            self.groups.pop();
            self.forks.pop();
        }
        Ok(false)
    }
}
