//! The carriers of the connections of one kind between two points.

use crate::positional::search::bits::Bits;

/// Past this many, a carrier is kept only if it narrows what the opponent must block. Any limits are sound.
const PLENTY: usize = 8;
const MOST: usize = 16;

/// None of them holds another.
#[derive(Clone, Copy)]
#[repr(C)] // The two fields that are read most share a cache line with the first carriers.
pub struct Carriers<const N: usize> {
    len: usize,
    shared: Bits<N>,
    places: [Bits<N>; MOST],
}

impl<const N: usize> Carriers<N> {
    pub const NONE: Self = Self { len: 0, shared: Bits::ALL, places: [Bits::EMPTY; MOST] };

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.len, self.shared) = (0, Bits::ALL);
    }

    #[inline(always)]
    pub fn all(&self) -> &[Bits<N>] {
        &self.places[..self.len]
    }

    /// The cells that lie in every carrier.
    #[inline(always)]
    pub fn shared(&self) -> Bits<N> {
        self.shared
    }

    #[inline(always)]
    pub fn has_subset_of(&self, carrier: Bits<N>) -> bool {
        self.shared.is_within(&carrier) && self.all().iter().any(|known| known.is_within(&carrier))
    }

    /// Drops the supersets of `carrier`. Returns whether it is kept itself.
    #[inline(always)]
    pub fn insert(&mut self, carrier: Bits<N>) -> bool {
        // Counting stands in for a branch, which would be mispredicted.
        let before = std::mem::take(&mut self.len);
        for at in 0..before {
            let known = self.places[at];
            self.places[self.len] = known;
            self.len += usize::from(!carrier.is_within(&known));
        }
        let is_kept = self.len < before.max(PLENTY) || self.len < MOST && !self.shared.is_within(&carrier);
        if is_kept {
            self.places[self.len] = carrier;
            (self.len, self.shared) = (self.len + 1, self.shared & carrier);
        }
        is_kept
    }
}
