//! Sets of elements in `N` machine words.

use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits<const N: usize>([u64; N]);

/// Wide enough for any board.
pub const WIDEST: usize = crate::limits::ELEMENTS / 64;

impl Bits<1> {
    #[inline(always)]
    pub const fn of_word(word: u64) -> Self {
        Self([word])
    }
}

impl<const N: usize> Default for Bits<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);

    #[inline(always)]
    pub fn has(&self, at: usize) -> bool {
        self.0[at / 64 % N] >> (at % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn with(mut self, at: usize) -> Self {
        self.0[at / 64 % N] |= 1 << (at % 64);
        self
    }

    #[inline(always)]
    pub fn without(mut self, at: usize) -> Self {
        self.0[at / 64 % N] &= !(1 << (at % 64));
        self
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    pub fn is_within(&self, other: &Self) -> bool {
        (0..N).all(|word| self.0[word] & !other.0[word] == 0)
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn members(self) -> Members<N> {
        Members { words: self.0, word: 0 }
    }

    /// One more than the last member.
    pub fn end(&self) -> usize {
        let last = self.0.iter().rposition(|&word| word != 0);
        last.map_or(0, |word| 64 * (word + 1) - self.0[word].leading_zeros() as usize)
    }

    /// Appends the first `count` bits, in whole bytes.
    #[inline(always)]
    pub fn write(&self, count: usize, bytes: &mut Vec<u8>) {
        let end = bytes.len() + count.div_ceil(8);
        self.0[..count.div_ceil(64)].iter().for_each(|word| bytes.extend_from_slice(&word.to_le_bytes()));
        bytes.truncate(end);
    }

    #[inline(always)]
    fn combine(mut self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        (0..N).for_each(|word| self.0[word] = words(self.0[word], other.0[word]));
        self
    }
}

/// The elements in one word.
#[inline]
pub fn members(cells: u64) -> impl Iterator<Item = usize> {
    Bits::of_word(cells).members()
}

/// Mixes the bits of a word, for hashing.
#[inline(always)]
pub fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    word ^ word >> 29
}

pub struct Members<const N: usize> {
    words: [u64; N],
    word: usize,
}

impl<const N: usize> Iterator for Members<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word < N {
            let bits = self.words[self.word];
            if bits != 0 {
                self.words[self.word] = bits & (bits - 1);
                return Some(64 * self.word + bits.trailing_zeros() as usize);
            }
            self.word += 1;
        }
        None
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $words:expr) => {
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $words)
            }
        }
    };
}

operator!(BitAnd, bitand, u64::bitand);
operator!(BitOr, bitor, u64::bitor);
operator!(Sub, sub, difference);

#[inline(always)]
fn difference(kept: u64, removed: u64) -> u64 {
    kept & !removed
}
