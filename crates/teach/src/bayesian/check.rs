//! The proof of an equilibrium: no type expects more from another action.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Prose, math, say};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::Behaviour;
use maximin_games::bayesian::payoffs::action_payoffs;
use maximin_games::mix::support;

use super::names::Names;
use super::opposition::TERMS_SHOWN;
use crate::table::wording::{left_out, weighted_sum};

const TYPES_SHOWN: usize = 12;

/// What each type expects from what it plays and from its best other action, and the averages over the types.
pub fn blocks(names: Names, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (game, probabilities) = (names.0, names.0.type_probabilities(budget)?);
    let agents = names.agents().filter(|&(player, at)| probabilities[player][at].is_positive()).collect_vec();
    let (mut rows, mut terms) = (Vec::new(), vec![Vec::new(); behaviour.len()]);
    for &(player, own_type) in agents.iter().take(TYPES_SHOWN) {
        let (paid, played) =
            (action_payoffs(game, player, own_type, behaviour, budget)?, support(&behaviour[player][own_type]));
        let rival = (0..paid.len()).rev().filter(|action| !played.contains(action)).max_by_key(|&action| &paid[action]);
        let cell = |actions: &[usize]| {
            let from = |&at: &usize| say!("{paid} from {action}", paid = paid[at], action = names.action(player, at));
            let parts = names.cells_where(&|other, at, action| match other == player {
                true => at == own_type && actions.contains(&action),
                false => behaviour[other][at][action].is_positive(),
            });
            Cell { parts, ..Cell::new(Prose::join(actions.iter().map(from), ", ")) }
        };
        let other = rival.map_or_else(|| Cell::new("none"), |rival| cell(&[rival]));
        rows.push(vec![Cell::new(names.agent(player, own_type)), cell(&played), other]);
        terms[player].push((probabilities[player][own_type].clone(), paid[played[0]].clone()));
    }
    let head = ["", "expects", "best other action"].map(Cell::new).into();
    let mut blocks = vec![Block::Table(MarkedTable { head, rows, ..MarkedTable::default() })];
    if agents.len() > TYPES_SHOWN {
        return Ok(blocks.into_iter().chain(left_out(agents.len(), TYPES_SHOWN, "type", "types")).collect());
    }
    let average = |(player, terms): (usize, &Vec<(Rational, Rational)>)| {
        let total: Rational = terms.iter().map(|(odds, paid)| odds * paid).sum();
        let sum = weighted_sum(terms.iter().map(|(odds, paid)| (odds, paid)));
        let remark = say!("{player}, before the types are drawn", player = names.player(player));
        (2..=TERMS_SHOWN).contains(&terms.len()).then(|| (math!("{sum} = {total}"), remark))
    };
    let averages = terms.iter().enumerate().filter_map(average).collect_vec();
    blocks.extend((!averages.is_empty()).then_some(Block::Formulas(averages)));
    Ok(blocks)
}
