//! Wythoff's game: the cold positions by his theorem, and the nim values by a table.

use itertools::Itertools;
use maximin_exact::{Budget, grouped};

use super::position::{Position, Size};
use super::rules::Rules;
use crate::analysis::{Found, Unavailable};
use crate::limits;

/// The whole part of `count` times the golden ratio.
pub fn golden(count: &Size) -> Size {
    (count + (count * count * 5u8).sqrt()) / 2u8
}

pub fn is_cold(a: &Size, b: &Size, is_misere: bool) -> bool {
    let (smaller, larger) = (a.min(b), a.max(b));
    if is_misere && *larger <= Size::from(2u8) {
        // Misère play changes only the corner: its cold positions there are (0, 1) and (2, 2).
        return [1u8, 4].map(Size::from).contains(&(smaller + larger));
    }
    *smaller == golden(&(larger - smaller))
}

/// A few moves, among which are all that reach a cold position.
pub fn candidates(from: &Position) -> Vec<Position> {
    let (a, b) = (&from.0[0], &from.0[1]);
    let corner = || (0..=2u8).map(Size::from);
    let partners = |heap: &Size| corner().chain([golden(heap) + 1u8, golden(heap) - heap]);
    let gap = a.max(b) - a.min(b);
    let diagonal = corner().chain([golden(&gap)]).map(|low| {
        let high = &low + &gap;
        if a <= b { [low, high] } else { [high, low] }
    });
    let straight = partners(b).map(|left| [left, b.clone()]).chain(partners(a).map(|left| [a.clone(), left]));
    straight.chain(diagonal).filter_map(|to| Rules::Wythoff.move_to(from, Position(to.into()))).collect()
}

/// The nim values of all pairs of heaps up to these.
pub fn values(largest: &[usize], budget: &mut Budget) -> Found<Vec<Vec<u16>>> {
    if largest.iter().any(|&heap| heap > limits::WYTHOFF_HEAP) {
        let limit = grouped(limits::WYTHOFF_HEAP);
        return Err(Unavailable::PastLimit(format!(
            "The nim values of Wythoff’s game come from a table, and a heap is over the limit of {limit} for that."
        )));
    }
    let (rows, columns) = (largest[0] + 1, largest[1] + 1);
    // The values met so far along each line, as bits. None exceeds the sum of the heaps.
    let empty = vec![0u64; (rows + columns) / 64 + 1];
    let (mut in_column, mut in_diagonal) = (vec![empty.clone(); columns], vec![empty.clone(); rows + columns]);
    let mut table = Vec::new();
    for row in 0..rows {
        budget.spend(columns * (10 + empty.len()))?;
        let mut in_row = empty.clone();
        let value = |column: usize| {
            let lines = [&mut in_row, &mut in_column[column], &mut in_diagonal[rows + column - row]];
            let met = (0..empty.len()).map(|word| lines[0][word] | lines[1][word] | lines[2][word]);
            let (word, bits) = met.enumerate().find(|&(_, bits)| bits != u64::MAX).unwrap_or_default();
            lines.into_iter().for_each(|line| line[word] |= 1 << bits.trailing_ones());
            (64 * word) as u16 + bits.trailing_ones() as u16
        };
        table.push((0..columns).map(value).collect_vec());
    }
    Ok(table)
}
