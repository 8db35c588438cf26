//! Hex for the proof-number search. Side 0 joins the first row to the last, and side 1 the first column to the last.

mod carriers;
mod connections;
mod history;
mod inferior;
mod layout;
mod patterns;
mod resistance;
mod threats;

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted};

use super::bits::Bits;
use super::domain::{Candidates, Domain, Evaluation, Successor};
use super::node::Win;
use crate::positional::{Side, State};
use connections::Connections;
use history::History;
use layout::{Layout, SideGraph};
use patterns::Patterns;
use threats::Threats;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stones<const N: usize> {
    owned: [Bits<N>; 2],
    mover: Side,
}

pub struct Hex<const N: usize> {
    layout: Layout<N>,
    connections: Connections<N>,
    patterns: [Patterns<N>; 2],
    histories: [History; 2],
}

impl<const N: usize> Hex<N> {
    pub fn new(size: usize) -> Self {
        Self {
            layout: Layout::new(size),
            connections: Connections::new(size * size),
            patterns: [0, 1].map(Patterns::new),
            histories: [(); 2].map(|()| History::new(size * size)),
        }
    }

    fn known_threats(&self, owned: &[Bits<N>; 2], side: Side, budget: &mut Budget) -> Budgeted<Threats<N>> {
        self.patterns[side].threats(self.layout.cells - owned[0] - owned[1], owned[1 - side], budget)
    }
}

impl<const N: usize> Domain<N> for Hex<N> {
    type Position = Stones<N>;

    const FOCUS: usize = 3;
    const HANDICAP: u32 = 0;

    /// The mover's own connections are looked for only here. Further on, its opponent has just had to block them.
    fn root(&mut self, state: &State, _: Side, budget: &mut Budget) -> Budgeted<Stones<N>> {
        let (mut owned, mover) = ([0, 1].map(|side| state.held(side).collect()), state.mover);
        inferior::fill(&self.layout, &mut owned);
        let graph = SideGraph::new(&self.layout, &owned, mover);
        if self.known_threats(&owned, mover, budget)?.smallest().is_none()
            && let Some(carrier) = self.connections.search(&graph, Threats::none(graph.free), budget)?.smallest()
        {
            self.patterns[mover].add(&self.layout, owned[mover], carrier, mover);
        }
        Ok(Stones { owned, mover })
    }

    fn mover(position: &Stones<N>) -> Side {
        position.mover
    }

    fn evaluate(&mut self, &Stones { owned, mover }: &Stones<N>, budget: &mut Budget) -> Budgeted<Evaluation<N>> {
        let (graphs, other) = ([0, 1].map(|side| SideGraph::new(&self.layout, &owned, side)), 1 - mover);
        let settled = |winner: Side, zone: Bits<N>| Ok(Evaluation::Settled(Win { winner, zone }));
        // This also pays for learning from the position, should it be settled.
        budget.spend(60 * self.layout.cells.count())?;
        if let Some(winner) = graphs.iter().position(|graph| graph.is_joined) {
            return settled(winner, Bits::EMPTY);
        }
        if let Some(carrier) = self.known_threats(&owned, mover, budget)?.smallest() {
            return settled(mover, carrier);
        }
        let known = self.known_threats(&owned, other, budget)?;
        let threats = self.connections.search(&graphs[other], known, budget)?;
        let (must_play, zone) = (threats.must_play(), threats.zone());
        if must_play.is_empty() {
            return settled(other, zone);
        }
        let (mut claims, mut dominated) = (Vec::new(), Vec::new());
        for cell in must_play.members() {
            match graphs[mover].killers(cell).members().next() {
                Some(killer) => dominated.push([cell as u8, killer as u8]),
                None => claims.push(cell as u8),
            }
        }
        if claims.len() > 1 {
            budget.spend(graphs[0].free.count().pow(3) / 6)?;
            // The best claim is most often the one that the opponent needs most.
            let currents = resistance::currents(&graphs[other], &self.connections);
            let merit = |cell: usize| currents[cell] * self.histories[mover].factor(cell);
            claims.sort_by_cached_key(|&cell| Reverse((1e6 * merit(cell.into())) as u64));
        }
        Ok(Evaluation::Open(Candidates { claims: claims.into(), must_play, zone, dominated: dominated.into() }))
    }

    fn after(
        &self,
        &Stones { mut owned, mover }: &Stones<N>,
        claim: usize,
        budget: &mut Budget,
    ) -> Budgeted<Successor<Stones<N>, N>> {
        budget.spend(30 * self.layout.cells.count())?;
        owned[mover] = owned[mover].with(claim);
        let captured = inferior::fill(&self.layout, &mut owned);
        // The claim is as good as owning what it captures or kills too.
        let covered = (owned[0] | owned[1]) - captured[1 - mover];
        Ok(Successor { position: Stones { owned, mover: 1 - mover }, added: captured, covered })
    }

    fn learn(&mut self, &Stones { owned, mover }: &Stones<N>, Win { winner, zone }: Win<N>, claim: Option<usize>) {
        self.patterns[winner].add(&self.layout, owned[winner], zone - owned[0] - owned[1], mover);
        if let Some(claim) = claim {
            self.histories[mover].record(claim);
        }
    }

    fn recall(&self, &Stones { owned, mover }: &Stones<N>, budget: &mut Budget) -> Budgeted<Option<Win<N>>> {
        if let Some(zone) = self.known_threats(&owned, mover, budget)?.smallest() {
            return Ok(Some(Win { winner: mover, zone }));
        }
        let threats = self.known_threats(&owned, 1 - mover, budget)?;
        Ok(threats.must_play().is_empty().then(|| Win { winner: 1 - mover, zone: threats.zone() }))
    }
}
