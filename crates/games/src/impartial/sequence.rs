//! The nim values of the heaps of an octal game, and the proof that they repeat.

use maximin_exact::{Budget, Budgeted, grouped};
use num_traits::ToPrimitive;

use super::code::{Code, TWO_HEAPS};
use super::position::Size;
use crate::analysis::{Found, Unavailable};
use crate::limits;

/// From the heap `start` on, a heap has the value of one that is `length` larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
    /// The theorem needs that to be checked for the heaps from `start` to this one.
    pub last_checked: usize,
}

#[derive(Clone, Debug)]
pub struct Sequence {
    code: Code,
    /// The value of a heap with no move: 0, or 1 in the misère play of a lone heap.
    terminal: u32,
    pub values: Vec<u32>,
    pub period: Option<Period>,
}

impl Sequence {
    pub fn new(code: &Code, is_misere: bool) -> Self {
        Self { code: code.clone(), terminal: is_misere.into(), values: Vec::new(), period: None }
    }

    pub fn value(&mut self, heap: &Size, budget: &mut Budget) -> Found<u32> {
        loop {
            if let Some(&value) = heap.to_usize().and_then(|heap| self.values.get(heap)) {
                return Ok(value);
            } else if let Some(Period { start, length, .. }) = self.period {
                return Ok(self.values[start + ((heap - start) % length).to_usize().unwrap_or_default()]);
            }
            self.grow(budget)?;
        }
    }

    /// Adds half as many values again, and looks for a period.
    pub fn grow(&mut self, budget: &mut Budget) -> Found<()> {
        let limit = if self.code.splits() { limits::SPLIT_HEAP_VALUES } else { limits::HEAP_VALUES };
        if self.values.len() > limit {
            let limit = grouped(limit);
            return Err(Unavailable::PastLimit(format!(
                "No period shows in the heaps up to the limit of {limit}, so a larger heap has no known value."
            )));
        }
        // `reached[value]` is the last heap that has an option of that value.
        let mut reached = Vec::new();
        let mut largest = self.values.iter().copied().max().unwrap_or(1);
        for heap in self.values.len()..(self.values.len() * 3 / 2).clamp(64, limit + 1) {
            reached.resize((largest as usize + 1).next_power_of_two() + 1, usize::MAX);
            let value = self.next_value(heap, &mut reached, budget)?;
            largest = largest.max(value);
            self.values.push(value);
        }
        self.period = self.proved_period(budget)?;
        Ok(())
    }

    fn next_value(&self, heap: usize, reached: &mut [usize], budget: &mut Budget) -> Budgeted<u32> {
        budget.spend(10 + 4 * self.code.0.len())?;
        let mut has_move = false;
        for [left, _] in self.code.options(heap, 0) {
            reached[self.values[left] as usize] = heap;
            has_move = true;
        }
        for (amount, _) in self.code.0.iter().filter(|(amount, digit)| digit & TWO_HEAPS != 0 && amount + 2 <= heap) {
            let pieces = &self.values[1..heap - amount];
            budget.spend(pieces.len() / 2)?;
            for (smaller, larger) in pieces[..pieces.len().div_ceil(2)].iter().zip(pieces.iter().rev()) {
                reached[(smaller ^ larger) as usize] = heap;
            }
            has_move = true;
        }
        Ok(if has_move { reached.iter().take_while(|&&last| last == heap).count() as u32 } else { self.terminal })
    }

    /// Without splits, a value depends only on the few before it. With them, Guy and Smith's theorem needs a run that
    /// reaches past twice the start.
    fn proved_period(&self, budget: &mut Budget) -> Budgeted<Option<Period>> {
        let (values, most) = (&self.values, self.code.most_taken().max(1));
        for length in 1..values.len() {
            let repeats = values.iter().rev().zip(values.iter().rev().skip(length)).take_while(|(a, b)| a == b).count();
            budget.spend(3 + repeats)?;
            // An empty heap is a case of its own, unless no digit tells it from others.
            let start = (values.len() - length - repeats).max(usize::from(!self.code.is_subtraction()));
            let last_checked = if self.code.splits() { 2 * start + length + most - 1 } else { start + most - 1 };
            if last_checked + length < values.len() {
                return Ok(Some(Period { start, length, last_checked }));
            }
        }
        Ok(None)
    }
}
