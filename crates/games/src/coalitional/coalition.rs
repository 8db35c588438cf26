//! A set of players.

use std::iter::successors;

use itertools::Itertools;
use maximin_exact::Rational;
use serde::{Deserialize, Serialize};

/// A bit for each member, among at most [`LISTED_PLAYERS`](crate::limits::LISTED_PLAYERS) players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Coalition(pub usize);

impl Coalition {
    pub const EMPTY: Self = Self(0);

    pub fn alone(player: usize) -> Self {
        Self(1 << player)
    }

    pub fn grand(players: usize) -> Self {
        Self((1 << players) - 1)
    }

    /// The empty one too. Each comes after all its parts.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..1 << players).map(Self)
    }

    /// All but the empty and the grand coalition.
    pub fn proper(players: usize) -> impl Iterator<Item = Self> + Clone {
        (1..(1 << players) - 1).map(Self)
    }

    /// As a textbook lists them: by size, and without the empty one.
    pub fn by_size(players: usize) -> impl Iterator<Item = Self> {
        (1..=players).flat_map(move |size| (0..players).combinations(size).map(Self::from_iter))
    }

    /// Sorts as [`Self::by_size`] lists.
    pub fn rank(self) -> (usize, usize) {
        (self.size(), !self.0.reverse_bits())
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, player: usize) -> bool {
        self.0 >> player & 1 == 1
    }

    pub fn with(self, player: usize) -> Self {
        self.union(Self::alone(player))
    }

    pub fn without(self, player: usize) -> Self {
        self.minus(Self::alone(player))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn members(self) -> impl Iterator<Item = usize> + Clone {
        let rests = successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// Its parts that are not empty, itself first.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        successors(Some(self.0), move |part| Some(part.wrapping_sub(1) & self.0))
            .take_while(|&part| part != 0)
            .map(Self)
    }

    /// What its members get together.
    pub fn total(self, shares: &[Rational]) -> Rational {
        self.members().map(|member| &shares[member]).sum()
    }

    /// 1 for each member, and 0 for each other player.
    pub fn indicator(self, players: usize) -> impl Iterator<Item = Rational> {
        (0..players).map(move |player| i64::from(self.has(player)).into())
    }
}

impl FromIterator<usize> for Coalition {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}
