//! What each type expects against each plan of the others, with its best responses marked.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, MarkedTable, Prose, Span, Step, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::{Analyses, Bayesian};

use super::names::Names;
use super::opposition::{Opposition, TERMS_SHOWN, best, everything, separating};
use crate::table::wording::left_out;

/// The most rows and columns of a table, and the most tables.
const PLANS: usize = 16;
const ACTIONS: usize = 8;
const TABLES: usize = 12;

/// Whether the tables have room for every plan, and so need no elimination before them.
pub fn are_whole(game: &Bayesian) -> bool {
    (0..game.players.len()).all(|player| Opposition::all(Names(game), player, &everything(game), PLANS).is_some())
}

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (game, names) = (analyses.game, Names(analyses.game));
    let (probabilities, all) = (game.type_probabilities(budget)?, everything(game));
    let remaining = if are_whole(game) { &all } else { &analyses.elimination()?.remaining };
    let agents = names.agents().filter(|&(player, at)| probabilities[player][at].is_positive()).collect_vec();
    let method = say!(
        "Against given plans of the others, an action leads to one cell in each state. A type’s *expected payoff* weighs \
         those cells by its beliefs."
    );
    let mut blocks = vec![Block::Paragraph(method)];
    blocks.extend(example(names, &agents, budget)?);
    let (mut steps, mut earlier) = (Vec::new(), Vec::<((usize, usize), Vec<Vec<Rational>>)>::new());
    for &(player, own_type) in agents.iter().take(TABLES) {
        let (agent, parts) = (names.agent(player, own_type), names.states_of(player, own_type));
        let Some(plans) =
            Opposition::all(names, player, remaining, PLANS).filter(|_| game.actions[player].len() <= ACTIONS)
        else {
            continue;
        };
        let payoffs: Vec<_> = plans.iter().map(|plan| plan.payoffs(own_type, budget)).collect::<Budgeted<_>>()?;
        let twin = earlier.iter().find(|(twin, paid)| {
            *paid == payoffs && twin.0 != player && game.actions[twin.0] == game.actions[player] && plans.len() >= 4
        });
        let blocks = match twin {
            Some(&((other, at), _)) => vec![Block::Paragraph(say!(
                "{agent} has the same table as {twin}, with the players’ places changed.",
                twin = names.agent(other, at)
            ))],
            None => [table(names, (player, own_type), &plans, &payoffs)]
                .into_iter()
                .chain(always_best(names, (player, own_type), &payoffs).filter(|_| *remaining == all))
                .collect(),
        };
        steps.push(Step { parts, blocks });
        earlier.push(((player, own_type), payoffs));
    }
    if steps.is_empty() {
        blocks.push(Block::Aside(say!("There are too many plans to list each type’s payoffs against them all.")));
        return Ok(blocks);
    }
    let marks =
        say!("Each row below is one way for the others to play. Its greatest payoff marks the *best response*.");
    let reduced = (*remaining != all).then(|| say!("Plans with an eliminated action are left out."));
    let key = names.plan_key((0..game.players.len()).filter(|_| game.players.len() > 1));
    blocks.push(Block::Paragraph(sentences([marks, key].into_iter().chain(reduced))));
    let rest = left_out(agents.len(), steps.len(), "type", "types");
    Ok(blocks.into_iter().chain([Block::Steps(steps)]).chain(rest).collect())
}

/// One row in full, for the first type that is unsure of the state.
fn example(names: Names, agents: &[(usize, usize)], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let is_unsure =
        |&&(player, at): &&(usize, usize)| (2..=TERMS_SHOWN).contains(&names.0.states_of(player, at).count());
    let Some(&(player, own_type)) = agents.iter().take(TABLES).find(is_unsure) else { return Ok(Vec::new()) };
    let (plan, agent) = (Opposition::new(names, player, separating(names.0)), names.agent(player, own_type));
    let payoffs = plan.payoffs(own_type, budget)?;
    let line = |(action, total)| {
        (plan.sum(own_type, action, total), say!("from {action}", action = names.action(player, action)))
    };
    let states = listed(names.0.states_of(player, own_type).map(|(state, _)| state + 1), "and");
    Ok(vec![
        Block::Paragraph(sentences([plan.supposed(), say!("Over states {states}, {agent} expects:")])),
        Block::Formulas(payoffs.iter().enumerate().take(ACTIONS).map(line).collect()),
    ])
}

fn table(names: Names, (player, own_type): (usize, usize), plans: &[Opposition], payoffs: &[Vec<Rational>]) -> Block {
    let row = |(plan, paid): (&Opposition, &Vec<Rational>)| {
        let best = best(paid);
        let cell = |(action, total): (usize, &Rational)| Cell {
            parts: plan.cells(own_type, &[action]),
            hint: Some(plain(&plan.sum(own_type, action, total))).filter(|sum| sum.contains('=')).unwrap_or_default(),
            ..Cell::new(if best.contains(&action) { Span::Best(total.into()).into() } else { Prose::from(total) })
        };
        [Cell::new(plan.label())].into_iter().chain(paid.iter().enumerate().map(cell)).collect()
    };
    let others = Prose::join(plans[0].others().map(|other| names.player(other)), "; ");
    let corner = if others.is_empty() { others } else { say!("against {others}") };
    let actions = (0..names.0.actions[player].len()).map(|action| Cell::new(names.action(player, action)));
    Block::Table(MarkedTable {
        caption: say!("What {agent} expects", agent = names.agent(player, own_type)),
        head: [Cell::new(corner)].into_iter().chain(actions).collect(),
        rows: plans.iter().zip(payoffs).map(row).collect(),
        margins: (0, 0),
    })
}

/// A remark on a dominant action, which is the only one that is marked in every row.
fn always_best(names: Names, (player, own_type): (usize, usize), payoffs: &[Vec<Rational>]) -> Option<Block> {
    let marks = payoffs.iter().map(|row| best(row)).collect_vec();
    let action = marks[0].iter().filter(|action| marks.iter().all(|row| row.contains(action))).exactly_one().ok()?;
    let (agent, action) = (names.agent(player, own_type), names.action(player, *action));
    (payoffs.len() > 1 && payoffs[0].len() > 1).then(|| {
        Block::Aside(match marks.iter().all(|row| row.len() == 1) {
            true => say!("{action} alone is best in every row, so it is strictly dominant for {agent}."),
            false => say!("{action} is best in every row, with a tie in some, so it is weakly dominant for {agent}."),
        })
    })
}
