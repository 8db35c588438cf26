//! Elimination as stages that the reader steps through on the table.

use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::table::Analyses;
use maximin_games::table::dominance::{Domination, remove, remove_all};
use serde::{Deserialize, Serialize};

use super::removals::{remains, survivors};
use crate::table::comparisons::Quoted;
use crate::table::domination::{claim, named, part, parts};
use crate::table::elimination_rounds::reasons;
use crate::table::names::Names;
use crate::walk::{Stage, Walk};

/// How the reader wants to eliminate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub weak: bool,
    /// Mixtures may dominate too.
    pub mixtures: bool,
    /// For weak dominance, the player and strategy of each removal so far.
    pub picks: Vec<(usize, usize)>,
}

/// The whole game, and then a stage for each round of strict elimination or each valid pick of weak elimination.
pub fn elimination(analyses: &Analyses, plan: &Plan, budget: &mut Budget) -> Budgeted<Walk> {
    if plan.weak { by_picks(analyses, plan, budget) } else { by_rounds(analyses, plan) }
}

fn by_rounds(analyses: &Analyses, plan: &Plan) -> Budgeted<Walk> {
    let (table, rounds) = (analyses.table, analyses.strict_rounds(plan.mixtures)?);
    let opening = match (rounds.removals.len(), plan.mixtures) {
        (0, false) => say!("No strategy is strictly dominated by a pure strategy."),
        (0, true) => say!("No strategy is strictly dominated by a pure strategy or a mixture."),
        (count, false) => say!(count =>
            "This is the whole game. Each round removes all that is strictly dominated by a pure strategy, which takes 1 round." |
            "This is the whole game. Each round removes all that is strictly dominated by a pure strategy, which takes {count} rounds."),
        (count, true) => say!(count =>
            "This is the whole game. Each round removes all that is strictly dominated by a pure strategy or a mixture, which takes 1 round." |
            "This is the whole game. Each round removes all that is strictly dominated by a pure strategy or a mixture, which takes {count} rounds."),
    };
    let (mut stages, mut alive) = (vec![first(opening)], table.everything());
    for (at, round) in rounds.removals.iter().enumerate() {
        let (number, strategies) = (at + 1, named(Names(table), round));
        let mut blocks = vec![Block::Paragraph(say!("*Round {number}* removes {strategies}."))];
        blocks.extend(reasons(table, &alive, round, Quoted::as_written(table)));
        remove_all(&mut alive, round);
        blocks.extend((alive == rounds.alive).then(|| Block::Paragraph(survivors(table, &alive))));
        stages.push(after(&stages[at], round, blocks));
    }
    Ok(Walk { stages, choices: Vec::new() })
}

fn by_picks(analyses: &Analyses, plan: &Plan, budget: &mut Budget) -> Budgeted<Walk> {
    let table = analyses.table;
    let (names, mut alive) = (Names(table), table.everything());
    let mut options = analyses.weakly_dominated(&alive, plan.mixtures, budget)?;
    let mut stages = vec![first(if options.is_empty() && plan.mixtures {
        say!("No strategy is weakly dominated by a pure strategy or a mixture, so the whole game is left.")
    } else if options.is_empty() {
        say!("No strategy is weakly dominated by a pure strategy, so the whole game is left.")
    } else {
        say!("This is the whole game. Remove one weakly dominated strategy at a time. The order can change the result.")
    })];
    for (at, &pick) in plan.picks.iter().enumerate() {
        let Some(found) = options.iter().find(|found| (found.player, found.strategy) == pick).cloned() else { break };
        let mut blocks = reasons(table, &alive, std::slice::from_ref(&found), Quoted::as_written(table));
        remove(&mut alive, &found);
        options = analyses.weakly_dominated(&alive, plan.mixtures, budget)?;
        if options.is_empty() {
            let left = remains(table, &alive);
            blocks.push(Block::Paragraph(say!("Nothing more can be removed. That leaves {left}.")));
        }
        stages.push(after(&stages[at], &[found], blocks));
    }
    let choice = |found: &Domination| {
        (part(found), say!("{player}: {claim}", player = names.player(found.player), claim = claim(names, found)))
    };
    Ok(Walk { stages, choices: options.iter().map(choice).collect() })
}

fn first(opening: Prose) -> Stage {
    Stage { blocks: vec![Block::Paragraph(opening)], ..Stage::default() }
}

fn after(before: &Stage, removals: &[Domination], blocks: Vec<Block>) -> Stage {
    let struck = before.struck.iter().copied().chain(removals.iter().map(part)).collect();
    Stage { blocks, lit: removals.iter().flat_map(parts).collect(), struck, ..Stage::default() }
}
