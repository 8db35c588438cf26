//! Strictly dominated actions, removed type by type.

use itertools::Itertools;
use maximin_document::{Block, GamePart, Prose, Step, listed, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::bayesian::Analyses;
use maximin_games::bayesian::dominance::{Elimination, Removal};
use maximin_games::bayesian::search::Remaining;

use super::names::Names;
use super::opposition::{Opposition, everything};
use crate::table::wording::left_out;

const REMOVALS_SHOWN: usize = 12;
/// The most plans against which a comparison is spelled out.
const PLANS_COMPARED: usize = 4;
/// The most among which the closest comparison is found.
const PLANS_SEARCHED: usize = 64;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, Elimination { removals, remaining }) = (Names(analyses.game), analyses.elimination()?);
    if removals.is_empty() {
        return Ok(Vec::new());
    }
    let lead = say!(
        "An action is *strictly dominated* for a type if another is expected to pay it more, whatever plans the others \
         follow. No equilibrium uses it. Once it is gone, others may be dominated in turn."
    );
    let (mut left, mut steps) = (everything(names.0), Vec::new());
    for round in removals[..removals.len().min(REMOVALS_SHOWN)].chunk_by(|one, next| one.round == next.round) {
        for removal in round {
            let blocks = vec![Block::Paragraph(reason(names, removal, &left, budget)?)];
            steps.push(Step { parts: cells(names, removal), blocks });
        }
        round.iter().for_each(|gone| left[gone.player][gone.own_type].retain(|&action| action != gone.action));
    }
    let mut blocks = vec![Block::Paragraph(lead), Block::Steps(steps)];
    blocks.extend(left_out(removals.len(), REMOVALS_SHOWN, "removal", "removals"));
    let keeps = |player: usize| {
        let actions = names.by_type(player, |at| names.actions(player, &remaining[player][at], "or"));
        say!("{player} plays {actions}", player = names.player(player))
    };
    let left = Prose::join(removals.iter().map(|gone| gone.player).sorted().dedup().map(keeps), "; ");
    blocks.push(Block::Paragraph(match is_settled(remaining) {
        true => say!("Every type has one action left, so there is just one equilibrium, pure or mixed: {left}."),
        false => say!("So in any equilibrium {left}."),
    }));
    Ok(blocks)
}

/// Whether every type has one action left.
pub fn is_settled(remaining: &Remaining) -> bool {
    remaining.iter().flatten().all(|own| own.len() == 1)
}

fn cells(names: Names, removal: &Removal) -> Vec<GamePart> {
    names.cells_of((removal.player, removal.own_type), &[removal.action])
}

fn reason(names: Names, removal: &Removal, left: &Remaining, budget: &mut Budget) -> Budgeted<Prose> {
    let &Removal { round, player, own_type, action, by } = removal;
    let (agent, worse, better) =
        (names.agent(player, own_type), names.action(player, action), names.action(player, by));
    let claim = match round {
        0 => say!("For {agent}, {better} strictly dominates {worse}."),
        _ => say!("Against the plans that are left, {better} strictly dominates {worse} for {agent}."),
    };
    let Some(plans) = Opposition::all(names, player, left, PLANS_SEARCHED) else { return Ok(claim) };
    let compared = |plan: &Opposition| {
        let (paid, label) = (plan.payoffs(own_type, budget)?, plan.label());
        let sign = say!("${more} > {less}$", more = paid[by], less = paid[action]);
        Ok((&paid[by] - &paid[action], if label.is_empty() { sign } else { say!("{sign} against {label}") }))
    };
    let comparisons: Vec<_> = plans.iter().map(compared).try_collect()?;
    let evidence = match comparisons.iter().min_by_key(|(gap, _)| gap) {
        Some((_, closest)) if plans.len() > PLANS_COMPARED => say!("Even in the closest case it pays {closest}."),
        _ => say!("It pays {all}.", all = listed(comparisons.iter().map(|(_, words)| words), "and")),
    };
    Ok(sentences([claim, evidence]))
}
