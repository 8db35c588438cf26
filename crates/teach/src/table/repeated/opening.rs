//! Why a cell can be played in the first of a fixed number of rounds, or why it cannot.

use itertools::Itertools;
use maximin_document::{Block, Prose, factor, math, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::Table;
use maximin_games::table::repeated::finite::{Horizon, Opening};
use maximin_games::table::responses::best_responses_at;

use super::stage::played;
use crate::table::names::Names;
use crate::table::wording::{self, left_out};

const PLAYERS_WORKED: usize = 4;

/// `(A1, B1) for 2 rounds, then (A2, B2)`
fn path(table: &Table, horizon: &Horizon, rounds: usize, continuation: usize) -> Prose {
    let runs = horizon.path(rounds, continuation).into_iter().dedup_with_count().map(|(count, profile)| {
        say!(count => "{profile}" | "{profile} for {count} rounds", profile = played(table, profile))
    });
    Prose::join(runs, ", then ")
}

/// Why `cell` can be played first in a game of this many `rounds`, or why not.
pub fn blocks(
    table: &Table,
    horizon: &Horizon,
    cell: usize,
    rounds: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let profile = wording::profile(table, cell);
    let refusal = (horizon.can_open(cell, rounds) == Some(false)).then(|| obstacle(table, horizon, cell, rounds));
    let mut blocks = Vec::from_iter(refusal.map(Block::Paragraph));
    let Some(Opening { rounds: least, reward }) = horizon.openings[cell] else {
        let said = say!(
            "No game of up to {searched} rounds can start with {profile}, and longer ones were not searched.",
            searched = horizon.searched()
        );
        return Ok([blocks, vec![Block::Paragraph(said)]].concat());
    };
    assert!(horizon.is_checked(table, cell, budget)?, "the checker refutes the plan for cell {cell}");
    if least == 1 {
        return Ok(vec![Block::Paragraph(say!(
            "{profile} is an equilibrium of the stage game, so it needs no reward and no threat."
        ))]);
    }
    let (names, later, discount) = (Names(table), &horizon.levels[least - 1], &horizon.discount);
    let worth = &later.continuations[reward].payoffs;
    blocks.push(Block::Paragraph(say!(
        "The shortest game that can start with {profile} has *{least} rounds*. If nobody deviates, the *reward* is {path}, which is worth ${worth}$ from the second round on.",
        path = path(table, horizon, least - 1, reward),
        worth = tuple(worth)
    )));
    let check = |player: usize| {
        let (name, (best, most)) = (names.player(player), best_responses_at(table, cell, player));
        if horizon.gains[cell][player].is_zero() {
            return say!("{name} already plays a best response, and needs no threat.");
        }
        let total = |now: &Rational, then: &Rational| {
            let weighted = if *discount == Rational::ONE {
                factor(then)
            } else {
                math!("{discount} · {then}", then = factor(then))
            };
            math!("{now} + {weighted} = {sum}", sum = now + then * discount)
        };
        say!(
            "If {name} deviates to {best}, the *threat* is {threat}. That gives ${broken}$, and keeping to the plan gives ${kept}$.",
            best = names.strategy(player, best[0]),
            threat = path(table, horizon, least - 1, later.worst[player]),
            broken = total(&most, later.worst_payoff(player)),
            kept = total(&table.payoff(cell, player), &worth[player])
        )
    };
    let players = (0..table.players.len()).sorted_by_key(|&player| horizon.gains[cell][player].is_zero());
    blocks.push(Block::List(players.take(PLAYERS_WORKED).map(check).collect()));
    blocks.extend(left_out(table.players.len(), PLAYERS_WORKED, "player", "players"));
    let nested = (least > 2)
        .then(|| say!("The reward and the threats are equilibria of the remaining rounds, with threats of their own."));
    let padded =
        (rounds > least).then(|| say!("A longer game goes on with one stage equilibrium, whatever has happened."));
    blocks.extend(Some(sentences(nested.into_iter().chain(padded))).filter(|said| !said.is_empty()).map(Block::Aside));
    Ok(blocks)
}

/// Why `cell` cannot be played first in a game of this many `rounds`.
pub fn obstacle(table: &Table, horizon: &Horizon, cell: usize, rounds: usize) -> Prose {
    let (names, gains, profile) = (Names(table), &horizon.gains[cell], wording::profile(table, cell));
    let later = &horizon.levels[(rounds - 1).min(horizon.searched())];
    let spread = |player: usize| {
        let best = later.continuations.iter().map(|one| &one.payoffs[player]).max().cloned().unwrap_or_default();
        (best - later.worst_payoff(player)) * &horizon.discount
    };
    let reason = match (0..gains.len()).find(|&player| gains[player] > spread(player)) {
        Some(player) if rounds == 1 => {
            say!(
                "{name} gains {gain} by deviating, and no round follows.",
                name = names.player(player),
                gain = gains[player]
            )
        }
        Some(player) if spread(player).is_zero() => say!(
            "{name} gains {gain} by deviating, and gets the same in every equilibrium of what follows.",
            name = names.player(player),
            gain = gains[player]
        ),
        Some(player) => say!(
            "{name} gains {gain} by deviating, while the best equilibrium of what follows is worth only {spread} more to {name} than the worst.",
            name = names.player(player),
            gain = gains[player],
            spread = spread(player)
        ),
        None => say!(
            "Deviations gain ${gains}$. Each player could be held back alone, but no one reward is enough for all of them.",
            gains = tuple(gains)
        ),
    };
    say!(rounds => "A game of 1 round cannot start with {profile}. {reason}" | "A game of {rounds} rounds cannot start with {profile}. {reason}")
}
