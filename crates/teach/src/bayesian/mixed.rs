//! The mixed equilibria of two players: why there are no others, and the equations of each.

use itertools::Itertools;
use maximin_document::{Block, Step, listed, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::bayesian::Analyses;

use super::equilibria::Equilibria;
use super::names::Names;
use super::{check, correspondence, dominance, equations, pure};
use crate::author::{Topic, work};

pub const TOPIC: Topic = work("mixed-bayesian", "Mixed equilibria", Analysis::BayesianEquilibria);

/// The most equilibria or sets that are worked.
const WORKED: usize = 4;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, sets) = (Names(analyses.game), Equilibria::mixed(analyses)?);
    if dominance::is_settled(&analyses.elimination()?.remaining) {
        return Ok(vec![Block::Paragraph(say!(
            "No type has two undominated actions to mix, so there is no mixed equilibrium."
        ))]);
    }
    let rule = say!("A type mixes only actions that it expects to pay the same, and no less than any other action.");
    let mut blocks = vec![Block::Paragraph(rule)];
    blocks.extend(correspondence::blocks(analyses, budget)?.unwrap_or_else(|| {
        vec![Block::Paragraph(say!(
            "Each choice of the actions that the types play thus gives linear equations and inequalities in their \
             probabilities. An exact search has covered every such choice."
        ))]
    }));
    blocks.push(Block::Paragraph(match (sets.len(), sets.iter().all(Equilibria::is_point)) {
        (0, _) => say!("There is *no mixed equilibrium*."),
        (count, true) => say!(count => "There is *one mixed equilibrium*." | "There are *{count} mixed equilibria*."),
        (count, false) => say!(count =>
            "The mixed equilibria form *one set*." | "The mixed equilibria form *{count} sets*."),
    }));
    let steps: Vec<Step> = sets.iter().take(WORKED).map(|set| step(names, set, budget)).try_collect()?;
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
    let count = sets.len().saturating_sub(WORKED);
    blocks.extend(pure::the_rest(names, &mut sets.into_iter().skip(WORKED), count, budget)?);
    Ok(blocks)
}

fn step(names: Names, set: &Equilibria, budget: &mut Budget) -> Budgeted<Step> {
    let supports = set.supports();
    let uses = |(player, own_type): (usize, usize)| {
        let (agent, played) = (names.agent(player, own_type), &supports[player][own_type]);
        let actions = names.actions(player, played, "with");
        if played.len() == 1 { say!("{agent} plays {actions}") } else { say!("{agent} mixes {actions}") }
    };
    let mut blocks =
        vec![Block::Paragraph(say!("Suppose that {uses}.", uses = listed(names.agents().map(uses), "and")))];
    for player in 0..2 {
        blocks.extend(equations::blocks(names, &supports, player, budget)?);
    }
    blocks.push(Block::Paragraph(say!("So {told}", told = set.told(names, budget)?)));
    let example = set.example();
    if !set.is_point() {
        let corner = Equilibria { corners: example.iter().map(|own| vec![own.clone()]).collect() };
        blocks
            .push(Block::Paragraph(say!("Here is the check of one corner, where {play}.", play = corner.play(names))));
    }
    blocks.extend(check::blocks(names, &example, budget)?);
    Ok(Step { parts: set.cells(names), blocks })
}
