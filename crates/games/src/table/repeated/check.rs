//! The checkers of repeated play. They try every deviation in the table itself, and share no code with the solvers.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Rational};

use super::stage::Profile;
use crate::table::Table;

/// What `player` expects in one round of `profile`, or with the strategy of a `deviation` in place of their own.
fn expected(table: &Table, profile: &Profile, player: usize, deviation: Option<usize>) -> Rational {
    let paid = |cell: usize| {
        let mut choices = table.choices(cell);
        choices[player] = deviation.unwrap_or(choices[player]);
        table.payoff(choices.iter().enumerate().fold(0, |number, (who, at)| number * table.count(who) + at), player)
    };
    match profile {
        Profile::Pure(cell) => paid(*cell),
        Profile::Mixed([rows, columns]) => {
            let played = |mix: &[Rational]| Vec::from_iter((0..mix.len()).filter(|&at| !mix[at].is_zero()));
            let cells = itertools::iproduct!(played(rows), played(columns));
            cells.map(|(row, column)| &rows[row] * &columns[column] * paid(row * columns.len() + column)).sum()
        }
    }
}

/// What each deviation of `player` from `profile` gains in that round.
fn gains(table: &Table, profile: &Profile, player: usize, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let size = |mixes: &[Vec<Rational>; 2]| mixes.iter().flatten().filter(|weight| !weight.is_zero()).count().pow(2);
    budget.spend(40 * table.count(player) * if let Profile::Mixed(mixes) = profile { size(mixes) } else { 1 })?;
    let kept = expected(table, profile, player, None);
    let is_other =
        |&strategy: &usize| !matches!(profile, Profile::Pure(cell) if table.choices(*cell)[player] == strategy);
    let others = (0..table.count(player)).filter(is_other);
    budget.collect(others.map(|strategy| expected(table, profile, player, Some(strategy)) - &kept))
}

/// Whether the `threats` are equilibria, and `claim` is the least discount factor below 1 from which on no deviation from
/// `cell` pays. `None` claims that there is no such factor.
pub fn is_least_discount(
    table: &Table,
    cell: usize,
    threats: &[&Profile],
    claim: Option<&Rational>,
    budget: &mut Budget,
) -> Budgeted<bool> {
    // Each deviation adds (1 − δ)·gain − δ·loss to the player's average, which is a line in δ.
    let (agreed, mut lines) = (Profile::Pure(cell), Vec::new());
    for (player, threat) in threats.iter().enumerate() {
        for other in 0..threats.len() {
            if gains(table, threat, other, budget)?.iter().any(Rational::is_positive) {
                return Ok(false);
            }
        }
        let loss = table.payoff(cell, player) - expected(table, threat, player, None);
        lines.extend(gains(table, &agreed, player, budget)?.into_iter().map(|gain| (gain, loss.clone())));
    }
    let pays_near_one = lines.iter().any(|(gain, loss)| loss.is_negative() || (loss.is_zero() && gain.is_positive()));
    let Some(least) = claim else { return Ok(pays_near_one) };
    let added = |(gain, loss): &(Rational, Rational)| (Rational::ONE - least) * gain - least * loss;
    let pays_below = lines.iter().any(|line| line.0.is_positive() && added(line).is_zero());
    Ok(!pays_near_one && !lines.iter().any(|line| added(line).is_positive()) && (least.is_zero() || pays_below))
}

/// Whether `lottery` is one, and gives the two players these `payoffs`.
pub fn pays(table: &Table, lottery: &[(usize, Rational)], payoffs: &Point) -> bool {
    let mean = |player| lottery.iter().map(|(cell, weight)| weight * table.payoff(*cell, player)).sum::<Rational>();
    let weights = || lottery.iter().map(|(_, weight)| weight);
    weights().all(Rational::is_positive) && weights().sum::<Rational>() == Rational::ONE && [0, 1].map(mean) == *payoffs
}

/// Whether `payoffs`, weighted by `normal`, come to more than `most`, and those of no cell do.
pub fn separates(
    table: &Table,
    normal: &Point,
    most: &Rational,
    payoffs: &Point,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let is_beyond = |first: &Rational, second: &Rational| &normal[0] * first + &normal[1] * second > *most;
    for cell in 0..table.profile_count() {
        budget.spend(20)?;
        if is_beyond(&table.payoff(cell, 0), &table.payoff(cell, 1)) {
            return Ok(false);
        }
    }
    Ok(is_beyond(&payoffs[0], &payoffs[1]))
}

/// Whether no single deviation pays, on `path` or on any threat. A player who deviates with `t` rounds to follow is
/// answered by the path `threats[t - 1][player]`. In a finite game that makes the whole plan subgame perfect.
pub fn is_subgame_perfect(
    table: &Table,
    discount: &Rational,
    path: &[&Profile],
    threats: &[Vec<Vec<&Profile>>],
    budget: &mut Budget,
) -> Budgeted<bool> {
    let mut worth_of_obeyed = |path: &[&Profile], player: usize, feared: &[Rational]| {
        let mut worth = Rational::ZERO;
        for (profile, feared) in path.iter().rev().zip(feared) {
            let loss = discount * (&worth - feared);
            if gains(table, profile, player, budget)?.iter().any(|gain| *gain > loss) {
                return Ok(None);
            }
            worth = expected(table, profile, player, None) + discount * worth;
        }
        Budgeted::Ok(Some(worth).filter(|_| path.len() == feared.len()))
    };
    for player in 0..table.players.len() {
        let mut feared = vec![Rational::ZERO];
        for paths in threats {
            let worths = paths.iter().map(|path| worth_of_obeyed(path, player, &feared));
            let Some(mut worths) = worths.collect::<Budgeted<Option<Vec<_>>>>()? else { return Ok(false) };
            feared.push(worths.swap_remove(player));
        }
        if worth_of_obeyed(path, player, &feared)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
