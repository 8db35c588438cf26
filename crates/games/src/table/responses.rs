//! Best responses and pure equilibria.

use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::Table;

/// For each profile, bit `i` is set when player `i` cannot gain by changing alone.
pub fn best_responses(table: &Table, budget: &mut Budget) -> Budgeted<Vec<u64>> {
    let (mut marks, everything) = (vec![0; table.profile_count()], table.everything());
    for player in 0..table.players.len() {
        let stride = table.stride(player);
        for base in table.opposing_profiles(player, &everything) {
            budget.spend(8 * table.count(player))?;
            for strategy in best_responses_at(table, base, player).0 {
                marks[base + strategy * stride] |= 1 << player;
            }
        }
    }
    Ok(marks)
}

/// The strategies that pay `player` most while the others stay as in `profile`, and what they pay.
pub fn best_responses_at(table: &Table, profile: usize, player: usize) -> (Vec<usize>, Rational) {
    let payoffs = table.alternatives(profile, player);
    let best = payoffs.iter().max().cloned().unwrap_or_default();
    (positions(&payoffs, |payoff| *payoff == best), best)
}

/// The profiles at which every player is marked.
pub fn pure_equilibria(table: &Table, marks: &[u64]) -> Vec<usize> {
    positions(marks, |mark| mark.count_ones() as usize == table.players.len())
}

/// Whether every player would lose by changing alone.
pub fn is_strict(table: &Table, profile: usize) -> bool {
    let only_best = |(player, own): (usize, usize)| best_responses_at(table, profile, player).0 == [own];
    table.choices(profile).into_iter().enumerate().all(only_best)
}
