//! The ways in which one side threatens to join its edges, and where its opponent must play to stop them.

use crate::positional::search::bits::Bits;

#[derive(Default)]
pub struct Threats<const N: usize> {
    /// The carriers of semi connections between the edges.
    semis: Vec<Bits<N>>,
    /// The carrier of a full one.
    full: Option<Bits<N>>,
    must_play: Bits<N>,
}

impl<const N: usize> Threats<N> {
    pub fn none(free: Bits<N>) -> Self {
        Self { semis: Vec::new(), full: None, must_play: free }
    }

    pub fn add_semi(&mut self, carrier: Bits<N>) {
        self.semis.push(carrier);
        self.must_play = self.must_play & carrier;
    }

    pub fn add_full(&mut self, carrier: Bits<N>) {
        self.full = self.full.into_iter().chain([carrier]).min_by_key(Bits::count);
        self.must_play = Bits::EMPTY;
    }

    /// The carrier of a win for the side, if it is to move.
    pub fn smallest(&self) -> Option<Bits<N>> {
        self.semis.iter().copied().chain(self.full).min_by_key(Bits::count)
    }

    /// The claims that meet every threat.
    #[inline(always)]
    pub fn must_play(&self) -> Bits<N> {
        self.must_play
    }

    /// Few cells, chosen greedily, with which the side wins after any claim outside the must-play region.
    pub fn zone(&self) -> Bits<N> {
        self.full.unwrap_or_else(|| {
            let (mut zone, mut shared) = (Bits::EMPTY, Bits::ALL);
            while let Some(&semi) =
                self.semis.iter().filter(|semi| !shared.is_within(semi)).min_by_key(|&&semi| (semi - zone).count())
            {
                (zone, shared) = (zone | semi, shared & semi);
            }
            zone
        })
    }
}
