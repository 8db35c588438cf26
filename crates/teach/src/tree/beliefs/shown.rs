//! One assessment at a time, on the tree.

use itertools::Itertools;
use maximin_document::{Block, Prose, Step, say, sentences};
use maximin_exact::{Budget, Budgeted, Stopped};
use maximin_games::tree::beliefs::{Assessment, Verdict};

use super::found::{self, Found};
use super::{answer, class, objections, support, trembles, words};
use crate::tree::equilibrium::ShownEquilibrium;
use crate::tree::figure::Expectations;
use crate::tree::names::Names;
use crate::walk::{Stage, Walk};

/// The numbers that an assessment puts on the tree. A lone node's last moves show their payoffs already.
pub fn expectations(names: &Names, assessment: &Assessment, budget: &mut Budget) -> Budgeted<Expectations> {
    let (tree, members) = (names.tree, &names.structure.members);
    let mut payoffs = names.analyses.move_payoffs(assessment, budget)?;
    let mut beliefs = vec![None; tree.nodes().len()];
    for set in found::sets(names) {
        match members[set][..] {
            [only] if tree.children(only).all(|child| tree.set_of(child).is_none()) => payoffs[set].clear(),
            [_] => {}
            _ => members[set]
                .iter()
                .zip(&assessment.beliefs[set])
                .for_each(|(&node, it)| beliefs[node] = Some(it.clone())),
        }
    }
    Ok(Expectations { beliefs, payoffs })
}

/// What the marks of [`expectations`] mean.
pub fn legend() -> Prose {
    say!("Brackets hold the beliefs, and E is what a move is expected to pay its mover.")
}

/// The first equilibria of a signalling game, in the order of its answer.
fn signalling(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Verdict>> {
    const MOST: usize = 50;
    let analyses = names.analyses;
    let Some((game, solved)) = analyses.signalling_game().zip(found::within_budget(analyses.signalling())?) else {
        return Ok(Vec::new());
    };
    solved.equilibria.iter().take(MOST).map(|one| analyses.verdict(&game.behaviour(names.tree, one), budget)).collect()
}

/// The equilibrium of this rank among those that are `wanted`, or else the last, and how many they are.
fn nth(
    names: &Names,
    wanted: fn(&Verdict) -> bool,
    rank: u128,
    budget: &mut Budget,
) -> Budgeted<Option<(Verdict, usize)>> {
    let (found, leading) = (Found::of(names, budget)?, signalling(names, budget)?);
    let rest = found.all().filter(|one| leading.iter().all(|first| first.behaviour() != one.behaviour()));
    let all = leading.iter().chain(rest).filter(|one| wanted(one)).collect_vec();
    match all.get(rank.try_into().unwrap_or(usize::MAX)).or(all.last()) {
        Some(&verdict) => Ok(Some((verdict.clone(), all.len()))),
        None if found.pure.is_none() => Err(Stopped::OutOfWork),
        None => Ok(None),
    }
}

fn summary(names: &Names, verdict: &Verdict) -> Prose {
    class::sentence(&words::short_name(names, verdict).unwrap_or_else(|| say!("This profile")), verdict)
}

pub fn equilibrium(
    names: &Names,
    wanted: fn(&Verdict) -> bool,
    rank: u128,
    budget: &mut Budget,
) -> Budgeted<Option<ShownEquilibrium>> {
    let Some((verdict, count)) = nth(names, wanted, rank, budget)? else { return Ok(None) };
    let said = sentences([summary(names, &verdict), answer::beliefs(names, &verdict, budget)?]);
    let said = [said, objections::not_sequential(names, &verdict)].into_iter().filter(|words| !words.is_empty());
    Ok(Some(ShownEquilibrium {
        count: count.to_string(),
        blocks: said.map(Block::Paragraph).chain([Block::Aside(legend())]).collect(),
        expectations: Some(expectations(names, &verdict.assessment, budget)?),
        behaviour: verdict.assessment.behaviour,
    }))
}

/// Checks that equilibrium at each information set, from the last to the first.
pub fn walk(names: &Names, wanted: fn(&Verdict) -> bool, rank: u128, budget: &mut Budget) -> Budgeted<Walk> {
    let Some((verdict, _)) = nth(names, wanted, rank, budget)? else { return Ok(Walk::default()) };
    let expectations = Some(expectations(names, &verdict.assessment, budget)?);
    let marks = Stage { behaviour: Some(verdict.behaviour().clone()), expectations, ..Stage::default() };
    let saying = |blocks| Step { parts: Vec::new(), blocks };
    let method = say!(
        "Work back through the information sets. At each, find the belief, and check that the move is best under it."
    );
    let (sets, rest) = support::steps(names, &verdict, budget)?;
    let end = sentences([summary(names, &verdict), objections::not_sequential(names, &verdict)]);
    let steps = [saying(vec![Block::Paragraph(method)])].into_iter().chain(sets.into_iter().rev());
    let steps = steps
        .chain(trembles::step(names, &verdict))
        .chain([saying(rest.into_iter().chain([Block::Paragraph(end)]).collect())]);
    let stages = steps.map(|step| Stage { blocks: step.blocks, lit: step.parts, ..marks.clone() }).collect();
    Ok(Walk { stages, choices: Vec::new() })
}
