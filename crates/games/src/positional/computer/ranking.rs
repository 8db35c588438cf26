//! The free elements in the order in which a side would like to claim them. This guides play and proves nothing.

use fastrand::Rng;
use maximin_exact::Budget;

use super::monte_carlo::pivotal_shares;
use crate::positional::tally::SetTally;
use crate::positional::{Element, Rules, Side};

/// How much more a set counts when the other side could complete it in its next turn.
const URGENT: f64 = 1e4;
/// Where both sides have sets, one's own count a little more.
const OWN: f64 = 1.25;

/// Whether owning a set is good under these rules.
pub fn is_achievement_game(rules: Rules) -> bool {
    rules.winner_by_set(0) == Some(0)
}

/// The least work that a ranking takes.
pub fn cost(tally: &SetTally) -> u64 {
    let playouts = if tally.network.is_some() { 100 * tally.cost() } else { 0 };
    (tally.cost() + playouts + 4 * tally.game.board.goal.members()) as u64
}

/// Best first. Elements that complete a set come first where that is good, and last where it is bad.
pub fn ranking(tally: &mut SetTally, side: Side, work: u64, random: &mut Rng) -> Vec<Element> {
    let (scores, mut free) = (scores(tally, side, work, random), tally.state.free().collect::<Vec<_>>());
    random.shuffle(&mut free);
    best_first(free, &scores, tally.game.rules, side)
}

/// As [`ranking`], with ties broken alike every time.
pub fn steady_ranking(tally: &mut SetTally, side: Side, work: u64) -> Vec<Element> {
    let scores = scores(tally, side, work, &mut Rng::with_seed(0));
    best_first(tally.state.free().collect(), &scores, tally.game.rules, side)
}

/// For each element, whose sets it completes, and its weight.
fn scores(tally: &mut SetTally, side: Side, work: u64, random: &mut Rng) -> Vec<(u8, f64)> {
    let rules = tally.game.rules;
    let mut scores = vec![(0, 0.0); tally.state.owners.len()];
    for owner in tally.sides_with_sets() {
        let (tier, factor) = if owner == side { (2, OWN) } else { (1, 1.0) };
        let share = work / tally.sides_with_sets().count() as u64;
        let weights = match &tally.network {
            Some(network) => pivotal_shares(network, &tally.state, owner, share, random),
            None => potential(tally, owner, side),
        };
        scores.iter_mut().zip(weights).for_each(|(score, weight)| score.1 += factor * weight);
        tally
            .threats(owner, &mut Budget::of(share))
            .into_iter()
            .flatten()
            .for_each(|element| scores[element].0 += tier);
    }
    if rules == Rules::Discrepancy {
        scores = imbalance(tally, side).into_iter().map(|weight| (0, weight)).collect();
    }
    scores
}

fn best_first(mut free: Vec<Element>, scores: &[(u8, f64)], rules: Rules, side: Side) -> Vec<Element> {
    free.sort_by(|&a, &b| scores[a].0.cmp(&scores[b].0).then(scores[a].1.total_cmp(&scores[b].1)));
    if is_achievement_game(rules) || (rules, side) == (Rules::Discrepancy, 1) {
        free.reverse();
    }
    free
}

/// The weight of `owner`'s live sets through each element. It falls off as the square of Beck's potential does,
/// which plays more sharply.
fn potential(tally: &SetTally, owner: Side, side: Side) -> Vec<f64> {
    let bias = tally.game.bias;
    let base = (1.0 + bias[1 - owner] as f64).powf(2.0 / bias[owner] as f64);
    let least = tally.sides_with_sets().map(|side| tally.shortfall(side)).min().unwrap_or(0);
    let powers: Vec<f64> =
        std::iter::successors(Some(1.0), |power| Some(power / base)).take(tally.state.owners.len() + 1).collect();
    let mut weights = vec![0.0; tally.state.owners.len()];
    for (set, lacking) in tally.alive(owner) {
        let urgency =
            if owner != side && lacking <= bias[owner] && is_achievement_game(tally.game.rules) { URGENT } else { 1.0 };
        set.iter().for_each(|&element| weights[element] += urgency * powers[lacking - least]);
    }
    weights
}

/// How much a claim by `side` raises the expected hyperbolic cosine of the sets' final leads.
fn imbalance(tally: &SetTally, side: Side) -> Vec<f64> {
    const RATE: f64 = 0.5;
    let mut weights = vec![0.0; tally.state.owners.len()];
    for (set, count) in tally.sets.iter().zip(&tally.counts) {
        let lead = f64::from(count[side]) - f64::from(count[1 - side]);
        let free = set.len() as i32 - i32::from(count[0] + count[1]);
        let weight = (RATE * (lead + 0.5)).sinh() * RATE.cosh().powi(free);
        set.iter().for_each(|&element| weights[element] += weight);
    }
    weights
}
