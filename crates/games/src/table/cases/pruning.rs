//! The pairs of supports that are worth trying, judged by the order of the payoffs alone.
//!
//! Games made by a rule, such as auctions, have a great many pairs, and weak dominance rules out nearly all of them.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use crate::cases::{compare, overlay};

/// With more strategies than this, a player's supports are too many to go through.
const MOST_STRATEGIES: usize = 16;
/// Trying one pair takes at least the work of keeping this much memory.
const BYTES_FOR_PAIR: usize = 2000;

/// A support, and as many responses that it may leave tied for best.
pub type Pair = (Vec<usize>, Vec<usize>);

/// A bit for each strategy.
type Set = u32;

/// `[player][a][b]` has the opposing strategies against which `a` pays at least what `b` does.
type Order = [Vec<Vec<Set>>; 2];

/// For each player, a list that has the pair of every vertex in an equilibrium somewhere `within` the interval.
/// `payoffs[player][opposing][own]` is what the player gets.
pub fn pairs(
    payoffs: &[Vec<Vec<&RationalFunction>>; 2],
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<[Vec<Pair>; 2]> {
    let counts = [payoffs[1].len(), payoffs[0].len()];
    let is_small = counts.iter().all(|&count| count <= MOST_STRATEGIES);
    if !is_small {
        budget.has_room(all_pairs(counts), BYTES_FOR_PAIR)?;
    }
    let orders = if is_small { orders(payoffs, counts, within, budget)? } else { BTreeSet::new() };
    let mut pairs = [Vec::new(), Vec::new()];
    for (player, pairs) in pairs.iter_mut().enumerate() {
        let opposing = counts[1 - player];
        budget.has_room(orders.len() << counts[player].min(MOST_STRATEGIES), opposing * opposing / 2)?;
        for support in (1..=counts[player].min(opposing)).flat_map(|size| (0..counts[player]).combinations(size)) {
            budget.spend(orders.len() * opposing * opposing)?;
            let sets: BTreeSet<Set> = orders.iter().map(|order| responses(order, player, &support)).collect();
            let members = |set: Set| (0..opposing).filter(|at| set >> at & 1 == 1).collect_vec();
            let choices =
                if is_small { sets.into_iter().map(members).collect() } else { vec![(0..opposing).collect_vec()] };
            let mut tied = BTreeSet::new();
            for some in choices.into_iter().flat_map(|responses| responses.into_iter().combinations(support.len())) {
                budget.spend(100)?;
                tied.insert(some);
            }
            pairs.extend(tied.into_iter().map(|tied| (support.clone(), tied)));
            budget.has_room(pairs.len(), BYTES_FOR_PAIR)?;
        }
    }
    Ok(pairs)
}

/// The number of pairs of equal size, or a huge number where that overflows.
fn all_pairs([rows, columns]: [usize; 2]) -> usize {
    (1..=rows.min(columns))
        .try_fold(1_usize, |count, size| Some(count.checked_mul(rows.max(columns) + size)? / size))
        .unwrap_or(usize::MAX)
}

/// Every order that the payoffs take `within` the interval.
fn orders(
    payoffs: &[Vec<Vec<&RationalFunction>>; 2],
    counts: [usize; 2],
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<BTreeSet<Order>> {
    let mut parts = Vec::new();
    for (player, lines) in payoffs.iter().enumerate() {
        for ((opposing, line), (a, b)) in
            lines.iter().enumerate().cartesian_product((0..counts[player]).tuple_combinations())
        {
            let signs = compare(line[a], line[b], within, budget)?;
            parts.extend(signs.into_iter().map(|(interval, sign)| (interval, (player, opposing, a, b, sign))));
        }
    }
    let mut orders = BTreeSet::new();
    for (_, covering) in overlay(within, &parts.iter().map(|(interval, _)| interval).collect_vec(), budget)? {
        let mut order = counts.map(|count| vec![vec![0; count]; count]);
        for (player, opposing, a, b, sign) in covering.into_iter().map(|part| parts[part].1) {
            order[player][a][b] |= Set::from(sign.is_ge()) << opposing;
            order[player][b][a] |= Set::from(sign.is_le()) << opposing;
        }
        orders.insert(order);
    }
    Ok(orders)
}

/// What may be a best response when `player` plays all of `support` in an equilibrium. Empty if there is none.
fn responses(order: &Order, player: usize, support: &[usize]) -> Set {
    let (own, theirs) = (&order[player], &order[1 - player]);
    let played: Set = support.iter().map(|strategy| 1 << strategy).sum();
    let is_no_worse = |a: usize, b: usize| theirs[a][b] & played == played;
    let is_beaten = |worse| (0..theirs.len()).any(|better| is_no_worse(better, worse) && !is_no_worse(worse, better));
    let responses: Set = (0..theirs.len()).filter(|&response| !is_beaten(response)).map(|response| 1 << response).sum();
    // If a rival never pays less than a strategy of the support, the opponent can play only where the two tie.
    let mut playable = responses;
    loop {
        let before = playable;
        for (&strategy, rival) in support.iter().cartesian_product(0..own.len()) {
            if rival != strategy && own[rival][strategy] & playable == playable {
                playable &= own[strategy][rival];
            }
        }
        if playable == 0 || playable == before {
            return if playable == 0 { 0 } else { responses };
        }
    }
}
