//! Counting the coalitions that a voter turns from losing to winning, by generating functions.
//!
//! The losing coalitions of all the voters are counted once, by weight. Those without a given voter follow by
//! inclusion and exclusion, so a voter costs only a few lookups.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};
use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::model::WholeVote;
use crate::analysis::Unavailable;
use crate::coalitional::shapley::{Marginals, whole};
use crate::limits::VOTE_COUNT_BYTES;

/// How many coalitions have each weight from `least` on. A count takes `width` words, lowest first, and is too small to
/// carry into the next. So a whole row is added as one long number.
#[derive(Clone)]
struct Row {
    least: usize,
    width: usize,
    words: Vec<u64>,
}

fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (word, &other) in sum.iter_mut().zip(term) {
        let total = u128::from(*word) + u128::from(other) + carry;
        (*word, carry) = (total as u64, total >> 64);
    }
}

impl Row {
    fn of_empty_coalition(voters: usize) -> Self {
        let mut words = vec![0; voters / 64 + 1];
        words[0] = 1;
        Self { least: 0, width: words.len(), words }
    }

    /// Adds the coalitions of `other` with one more voter of this `weight`, as far as they stay below the `quota`.
    fn add_joined(&mut self, other: &Self, weight: usize, quota: usize, budget: &mut Budget) -> Budgeted<()> {
        let start = (other.least + weight - self.least) * self.width;
        let end = (start + other.words.len()).min((quota - self.least) * self.width);
        if start < end {
            budget.spend(end - start)?;
            self.words.resize(self.words.len().max(end), 0);
            add(&mut self.words[start..end], &other.words);
        }
        Ok(())
    }

    /// Makes each count that of all the coalitions with at most its weight.
    fn accumulate(&mut self) {
        for start in (self.width..self.words.len()).step_by(self.width) {
            let (before, after) = self.words.split_at_mut(start);
            add(&mut after[..self.width], &before[start - self.width..]);
        }
    }

    /// In an accumulated row, the coalitions that weigh less than `bound`.
    fn below(&self, bound: usize) -> BigInt {
        let end = (bound.saturating_sub(self.least) * self.width).min(self.words.len());
        let halves =
            self.words[end.saturating_sub(self.width)..end].iter().flat_map(|&it| [it as u32, (it >> 32) as u32]);
        BigUint::new(halves.collect()).into()
    }
}

impl WholeVote {
    /// The game in which a coalition wins if it can block, if that has a smaller quota. It has the same swings, with
    /// the sizes reversed.
    fn blocking(&self) -> Option<Self> {
        let total = self.weights.iter().fold(0, |total: usize, &weight| total.saturating_add(weight));
        let quota = total - self.quota + 1;
        (quota < self.quota).then(|| Self { quota, weights: self.weights.iter().map(|&it| it.min(quota)).collect() })
    }

    /// Refuses a table with this many counts, if it is too large.
    fn check_room(&self, counts: usize, budget: &Budget) -> Result<(), Unavailable> {
        let bytes = counts.saturating_mul(8 * (self.weights.len() / 64 + 1));
        if bytes > VOTE_COUNT_BYTES { Err(too_many_counts()) } else { Ok(budget.has_room(bytes, 1)?) }
    }

    /// The swings of a voter with this `weight`, by inclusion and exclusion. `row(taken)` has the coalitions that are
    /// smaller by `taken` voters.
    fn swings<'r>(
        &self,
        weight: usize,
        row: impl Fn(usize) -> Option<&'r Row>,
        budget: &mut Budget,
    ) -> Budgeted<Rational> {
        let (mut count, mut taken) = (BigInt::ZERO, 0);
        while let Some(row) = row(taken).filter(|_| weight > 0 && taken * weight < self.quota) {
            budget.spend(100 + 8 * row.width)?;
            let bound = self.quota - taken * weight;
            let within = row.below(bound) - row.below(bound.saturating_sub(weight));
            count += if taken % 2 == 0 { within } else { -within };
            taken += 1;
        }
        Ok(whole(count))
    }

    /// What `find` gives for each voter's weight. Each weight is worked once.
    fn for_each_voter<T: Clone>(&self, mut find: impl FnMut(usize) -> Budgeted<T>) -> Budgeted<Vec<T>> {
        let found = self.weights.iter().unique().map(|&weight| Ok((weight, find(weight)?)));
        let found: FxHashMap<usize, T> = found.collect::<Budgeted<_>>()?;
        Ok(self.weights.iter().map(|weight| found[weight].clone()).collect())
    }

    pub fn swing_totals(&self, budget: &mut Budget) -> Result<Vec<Rational>, Unavailable> {
        if let Some(blocking) = self.blocking() {
            return blocking.swing_totals(budget);
        }
        self.check_room(2 * self.quota, budget)?;
        let mut row = Row::of_empty_coalition(self.weights.len());
        for &weight in self.weights.iter().sorted() {
            row.add_joined(&row.clone(), weight, self.quota, budget)?;
        }
        row.accumulate();
        Ok(self.for_each_voter(|weight| self.swings(weight, |_| Some(&row), budget))?)
    }

    pub fn swings_by_size(&self, budget: &mut Budget) -> Result<Marginals, Unavailable> {
        if let Some(blocking) = self.blocking() {
            let mut swings = blocking.swings_by_size(budget)?;
            swings.0.iter_mut().for_each(|by_size| by_size.reverse());
            return Ok(swings);
        }
        let (voters, rising) = (self.weights.len(), self.weights.iter().copied().sorted().collect_vec());
        // A row for each size, from the weight of that many light voters to that of as many heavy ones.
        let mut rows = vec![Row::of_empty_coalition(voters)];
        let (width, mut least, mut most, mut counts) = (rows[0].width, 0, 0, 0_usize);
        for (light, heavy) in rising.iter().zip(rising.iter().rev()) {
            (least, most) = (least + light, (most + heavy).min(self.quota - 1));
            if least > most {
                break;
            }
            counts = counts.saturating_add(most - least + 1);
            rows.push(Row { least, width, words: Vec::new() });
        }
        self.check_room(counts, budget)?;
        for (before, &weight) in rising.iter().enumerate() {
            for size in (1..rows.len().min(before + 2)).rev() {
                let (smaller, larger) = rows.split_at_mut(size);
                larger[0].add_joined(&smaller[size - 1], weight, self.quota, budget)?;
            }
        }
        rows.iter_mut().for_each(Row::accumulate);
        budget.hold(voters * voters * size_of::<Rational>())?;
        let by_size = |weight: usize| {
            // No losing coalition is too large for the rows.
            let count = |size: usize| self.swings(weight, |taken| rows.get(size.checked_sub(taken)?), budget);
            (0..voters).map(count).collect()
        };
        Ok(Marginals(self.for_each_voter(by_size)?))
    }
}

pub fn too_many_counts() -> Unavailable {
    Unavailable::PastLimit(format!(
        "Counting these voters’ coalitions by weight is over the limit of {} MB. Round the weights to a coarser unit.",
        VOTE_COUNT_BYTES >> 20
    ))
}
