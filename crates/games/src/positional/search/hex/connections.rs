//! Virtual connections of one side, by Anshelevich's H-search.
//!
//! A *full* connection joins two points even if the opponent moves first, and a *semi* connection if its owner does.
//! Either uses only the free cells of its *carrier*. Two full connections in a row, with disjoint carriers, make a full
//! one through a group, and a semi one through a free cell. Semi connections that share no cell make a full one.

use maximin_exact::{Budget, Budgeted};

use super::carriers::Carriers;
use super::layout::SideGraph;
use super::threats::Threats;
use crate::positional::search::bits::Bits;

/// The most cells in a connection that is put together between two free cells. Larger ones are many, and seldom help.
const LARGEST_BETWEEN_CELLS: usize = 5;

#[derive(Clone, Copy)]
struct Pair<const N: usize> {
    fulls: Carriers<N>,
    semis: Carriers<N>,
}

/// A full connection, as seen from its start.
#[derive(Clone, Copy, Default)]
struct Leg<const N: usize> {
    end: usize,
    /// The end as a set, which is empty unless it is a free cell.
    free_end: Bits<N>,
    carrier: Bits<N>,
    size: usize,
}

/// A point is a free cell, a group by one of its stones, or one of the two edges, which follow the cells.
pub struct Connections<const N: usize> {
    cells: usize,
    free: Bits<N>,
    pairs: Vec<Pair<N>>,
    used: Vec<usize>,
    /// For each point, the free cells to which it is joined by an empty carrier.
    touching: Vec<Bits<N>>,
    /// For each point but the edges, its full connections that have been combined with one another.
    legs: Vec<Vec<Leg<N>>>,
    /// The full connections that wait to be combined, by the size of their carriers.
    waiting: Vec<Vec<(usize, usize, Bits<N>)>>,
    smallest: usize,
    /// Room for the legs that go on from a connection.
    onward: Vec<Leg<N>>,
    threats: Threats<N>,
    work: usize,
}

impl<const N: usize> Connections<N> {
    pub fn new(cells: usize) -> Self {
        let points = cells + 2;
        Self {
            cells,
            free: Bits::EMPTY,
            pairs: vec![Pair { fulls: Carriers::NONE, semis: Carriers::NONE }; points * (points + 1) / 2],
            used: Vec::new(),
            touching: vec![Bits::EMPTY; points],
            legs: vec![Vec::new(); cells],
            waiting: vec![Vec::new(); points],
            smallest: 0,
            onward: Vec::new(),
            threats: Threats::default(),
            work: 0,
        }
    }

    /// The points to which a cell or a group has a full connection, some of them more than once.
    pub fn reach(&self, point: usize) -> impl Iterator<Item = usize> {
        self.legs[point].iter().map(|leg| leg.end)
    }

    /// Adds the connections between the edges to the `known` threats. It stops once no claim meets them all.
    pub fn search(&mut self, graph: &SideGraph<N>, known: Threats<N>, budget: &mut Budget) -> Budgeted<Threats<N>> {
        self.threats = known;
        self.start(graph);
        while self.smallest < self.waiting.len() && !self.threats.must_play().is_empty() {
            let size = self.smallest;
            let Some((a, b, carrier)) = self.waiting[size].pop() else {
                self.smallest += 1;
                continue;
            };
            // Nothing that is built on a carrier with the whole must-play region in it can narrow that region.
            if self.threats.must_play().is_within(&carrier) || !self.pairs[place(a, b)].fulls.all().contains(&carrier) {
                continue;
            }
            for (end, middle) in [(a, b), (b, a)] {
                if middle < self.cells {
                    self.extend(middle, Leg { end, free_end: self.if_free(end), carrier, size });
                }
            }
            budget.spend(40 + std::mem::take(&mut self.work))?;
        }
        Ok(std::mem::take(&mut self.threats))
    }

    #[inline(always)]
    fn if_free(&self, point: usize) -> Bits<N> {
        if point < self.cells { self.free & Bits::EMPTY.with(point) } else { Bits::EMPTY }
    }

    fn start(&mut self, graph: &SideGraph<N>) {
        for place in self.used.drain(..) {
            self.pairs[place].fulls.clear();
            self.pairs[place].semis.clear();
        }
        self.legs.iter_mut().for_each(Vec::clear);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.free = graph.free;
        let neighbours = graph.free.members().map(|cell| (cell, graph.links[cell]));
        let shores = [0, 1].map(|edge| (self.cells + edge, graph.shores[edge]));
        for (point, touching) in neighbours.chain(graph.groups.iter().copied()).chain(shores) {
            self.touching[point] = touching;
            touching.members().for_each(|cell| self.add_full(point, cell, Bits::EMPTY));
        }
    }

    /// Combines a `new` leg from `middle` with each of the others.
    fn extend(&mut self, middle: usize, new: Leg<N>) {
        let (key, legs) = (self.if_free(middle), &self.legs[middle]);
        let taken = new.carrier | new.free_end;
        let no_end = taken | self.touching[new.end];
        let largest = if new.free_end.is_empty() { usize::MAX } else { LARGEST_BETWEEN_CELLS };
        let size = new.size + usize::from(!key.is_empty());
        if self.onward.len() < legs.len() {
            self.onward.resize(legs.len(), Leg::default());
        }
        // Counting stands in for a branch, which would be mispredicted.
        let mut count = 0;
        for leg in legs {
            let is_disjoint = (leg.carrier & taken | leg.free_end & no_end).is_empty() & (leg.end != new.end);
            self.onward[count] = *leg;
            count += usize::from(is_disjoint & (leg.free_end.is_empty() | (size + leg.size <= largest)));
        }
        self.work += 2 * legs.len() + 12 * count;
        self.legs[middle].push(new);
        for at in 0..count {
            let Leg { end, carrier, .. } = self.onward[at];
            if key.is_empty() {
                self.add_full(new.end, end, new.carrier | carrier);
            } else {
                self.add_semi(new.end, end, new.carrier | key | carrier);
            }
        }
    }

    fn add_full(&mut self, a: usize, b: usize, carrier: Bits<N>) {
        if a.min(b) == self.cells {
            return self.threats.add_full(carrier);
        }
        let fulls = &mut self.pairs[place(a, b)].fulls;
        if !fulls.has_subset_of(carrier) && fulls.insert(carrier) {
            let size = carrier.count();
            self.used.push(place(a, b));
            self.waiting[size].push((a, b, carrier));
            self.smallest = self.smallest.min(size);
        }
    }

    #[inline(always)]
    fn add_semi(&mut self, a: usize, b: usize, carrier: Bits<N>) {
        if a.min(b) == self.cells {
            return self.threats.add_semi(carrier);
        }
        let Pair { fulls, semis } = &mut self.pairs[place(a, b)];
        if fulls.has_subset_of(carrier) || semis.has_subset_of(carrier) {
            return;
        }
        self.work += 30;
        if semis.all().is_empty() {
            self.used.push(place(a, b));
        }
        semis.insert(carrier);
        if semis.shared().is_empty() {
            self.unite(a, b, carrier, carrier);
        }
    }

    /// Adds more semi connections to those in `union` until they have no `shared` cell.
    fn unite(&mut self, a: usize, b: usize, union: Bits<N>, shared: Bits<N>) {
        let Some(cell) = shared.members().next() else { return self.add_full(a, b, union) };
        let place = place(a, b);
        for at in 0..self.pairs[place].semis.all().len() {
            let Pair { fulls, semis } = &self.pairs[place];
            let semi = semis.all()[at];
            self.work += 5;
            if !semi.has(cell) && !fulls.has_subset_of(union | semi) {
                self.unite(a, b, union | semi, shared & semi);
            }
        }
    }
}

/// Where the pair of two points is kept.
#[inline(always)]
fn place(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}
