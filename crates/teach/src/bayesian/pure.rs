//! Every pure Bayesian equilibrium, found by matching best responses, and checked.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Step, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::bayesian::check::{Deviation, deviation};
use maximin_games::bayesian::search::Remaining;
use maximin_games::bayesian::{Analyses, Profile};

use super::check;
use super::dominance::is_settled;
use super::equilibria::Equilibria;
use super::names::Names;
use super::opposition::{Opposition, TYPES_IN_PLAN, best, everything, profiles};
use crate::author::{Topic, work};
use crate::table::wording::left_out;

pub const TOPIC: Topic = work("pure-bayesian", "Pure equilibria", Analysis::PureBayesianEquilibria);

/// The most equilibria whose check is shown, and the most that are listed after them.
const CHECKED: usize = 4;
const LISTED: usize = 40;
/// The most rows of the table that shows the search.
const ROWS: usize = 16;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, found) = (Names(analyses.game), analyses.pure_equilibria()?);
    let mut blocks = search(analyses, budget)?;
    blocks.push(Block::Paragraph(match found.len() {
        0 => say!("There is *no pure equilibrium*: whatever the plans, some type wants to change its action."),
        1 => say!("There is *one pure equilibrium*. To check it, see that no type expects more from another action."),
        count => say!(
            "There are *{count} pure equilibria*. To check one, see that no type expects more from another action."
        ),
    }));
    let step = |profile: &Profile| {
        let lead = Block::Paragraph(say!("{play}.", play = names.profile(profile)));
        let proof = check::blocks(names, &names.0.behaviour(profile), budget)?;
        Ok(Step { parts: names.cells(profile), blocks: [vec![lead], proof].concat() })
    };
    let steps: Vec<Step> = found.iter().take(CHECKED).map(step).try_collect()?;
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
    let mut others = found.iter().skip(CHECKED).map(|profile| Equilibria::pure(names.0, profile));
    blocks.extend(the_rest(names, &mut others, found.len().saturating_sub(CHECKED), budget)?);
    Ok(blocks)
}

/// A list of the `count` equilibria or sets that get no working of their own.
pub fn the_rest(
    names: Names,
    others: &mut dyn Iterator<Item = Equilibria>,
    count: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let items: Vec<Prose> = others.take(LISTED).map(|one| one.told(names, budget)).try_collect()?;
    if items.is_empty() {
        return Ok(Vec::new());
    }
    let lead = Block::Paragraph(say!("The rest pass the same check:"));
    Ok([lead, Block::List(items)].into_iter().chain(left_out(count, LISTED, "of them", "of them")).collect())
}

/// Why there are no others.
fn search(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (names, remaining) = (Names(analyses.game), &analyses.elimination()?.remaining);
    if is_settled(remaining) {
        return Ok(Vec::new());
    }
    if let Some(blocks) = matching(analyses, budget)? {
        return Ok(blocks);
    }
    let Some(candidates) = profiles(remaining, ROWS).filter(|_| names.agents().count() <= 2 * TYPES_IN_PLAN) else {
        return Ok(vec![Block::Paragraph(say!(
            "The search fixes one type’s action at a time, and drops a branch once some type’s action can no longer be \
             a best response. So it misses no pure equilibrium."
        ))]);
    };
    let players = 0..names.0.players.len();
    let row = |profile: &Profile| {
        let verdict = match deviation(names.0, &names.0.behaviour(profile), budget)? {
            Some(Deviation { player, own_type, better, .. }) => Cell::new(say!(
                "{agent}, to {better}",
                agent = names.agent(player, own_type),
                better = names.action(player, better)
            )),
            None => Cell::new("nobody").marked(Mark::Circled, true),
        };
        let plans = Prose::join(players.clone().map(|player| names.plan(player, &profile[player])), "; ");
        Ok([Cell::new(plans), verdict].map(|cell| Cell { parts: names.cells(profile), ..cell }).into())
    };
    let head = [Prose::join(players.clone().map(|player| names.player(player)), "; "), "who would change".into()];
    let rows = candidates.iter().map(row).try_collect()?;
    let lead = say!("Try every combination of plans that has no dominated action.");
    Ok(vec![
        Block::Paragraph(sentences([lead, names.plan_key(players)])),
        Block::Table(MarkedTable { head: head.map(Cell::new).into(), rows, ..MarkedTable::default() }),
    ])
}

/// For two players: each plan of one, the other's best responses to it, and the best responses to those.
fn matching(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let (game, names, remaining) = (analyses.game, Names(analyses.game), &analyses.elimination()?.remaining);
    if !analyses.has_two_players() {
        return Ok(None);
    }
    let plans_of = |player: usize| Some((player, Opposition::all(names, 1 - player, remaining, ROWS)?));
    let Some((first, plans)) = (0..2).filter_map(plans_of).min_by_key(|(_, plans)| plans.len()) else {
        return Ok(None);
    };
    let (second, mut rows) = (1 - first, Vec::new());
    for plan in &plans {
        let mut allowed: Remaining = plan.profile.iter().map(|own| own.iter().map(|&at| vec![at]).collect()).collect();
        allowed[second] = responses(plan, game.types[second].len(), budget)?;
        let Some(replies) = Opposition::all(names, first, &allowed, ROWS - rows.len()) else { return Ok(None) };
        for reply in replies {
            let (own, back) = (&plan.profile[first], responses(&reply, game.types[first].len(), budget)?);
            let holds = own.iter().zip(&back).all(|(action, best)| best.contains(action));
            let back = Prose::join(back.iter().map(|best| names.actions(first, best, "or")), ", ");
            let back = if names.has_types(first) { say!("({back})") } else { back };
            let mut profile = reply.profile.clone();
            profile[first].clone_from(own);
            let cells = [plan.label(), reply.label(), back, if holds { "yes" } else { "no" }.into()];
            let mut row = cells.map(|content| Cell { parts: names.cells(&profile), ..Cell::new(content) });
            row[3].mark = if holds { Mark::Circled } else { Mark::Plain };
            rows.push(row.into());
        }
    }
    let ([one, other], key) = ([first, second].map(|player| names.player(player)), names.plan_key(0..2));
    let start = match remaining[first] == everything(game)[first] {
        true => say!("Take each plan of {one}, and each best response of {other} to it."),
        false => say!("Take each plan that {one} has left, and each best response of {other} to it."),
    };
    let test = say!("The pair is an equilibrium if {one}’s plan is a best response in turn.");
    let head = [one.clone(), say!("{other}’s response"), say!("{one}’s response to that"), "match".into()];
    let table = MarkedTable { head: head.map(Cell::new).into(), rows, ..MarkedTable::default() };
    Ok(Some(vec![Block::Paragraph(sentences([start, test, key])), Block::Table(table)]))
}

/// The best responses of each of the `types`.
fn responses(plan: &Opposition, types: usize, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    (0..types).map(|own_type| Ok(best(&plan.payoffs(own_type, budget)?))).collect()
}
