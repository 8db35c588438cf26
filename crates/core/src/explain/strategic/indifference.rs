//! Each equilibrium worked from its indifference equations, and checked.

use super::working::Working;
use crate::Equilibrium;
use crate::budget::{Budget, Budgeted};
use crate::explain::document::{Block, Spot, Step};
use crate::explain::names::Names;
use crate::explain::prose::{Prose, factor, listed, math, say};
use crate::mix::support;
use crate::strategic::bimatrix::check::earnings;
use crate::table::Table;

/// The most mixed equilibria that are worked.
const WORKED: usize = 6;

/// A step that lights up the strategies played in `equilibrium`.
pub fn step(equilibrium: &Equilibrium, blocks: Vec<Block>) -> Step {
    let played = |player: usize| {
        support(&equilibrium.strategies[player]).into_iter().map(move |strategy| Spot::Strategy { player, strategy })
    };
    Step { spots: (0..2).flat_map(played).collect(), blocks }
}

pub fn blocks(table: &Table, equilibria: &[Equilibrium], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let is_mixed = |one: &Equilibrium| one.strategies.iter().any(|mix| support(mix).len() > 1);
    let mixed: Vec<_> = equilibria.iter().enumerate().filter(|(_, one)| is_mixed(one)).collect();
    if mixed.is_empty() {
        return Ok(Vec::new());
    }
    let mut blocks = vec![Block::Paragraph(say!(
        "A player’s *support* is the strategies that they play with a probability above 0. In an equilibrium these all pay the same, and no other pays more. So each player’s probabilities are found from the *other* player’s payoffs. A pure equilibrium needs no equations."
    ))];
    for &(place, equilibrium) in mixed.iter().take(WORKED) {
        blocks.push(Block::Heading(say!("Equilibrium {}", place + 1)));
        blocks.extend(worked(Names(table), equilibrium, budget)?);
    }
    if mixed.len() > WORKED {
        blocks.push(Block::Aside(say!(
            "These are the first {} of {} mixed equilibria. Every one passed the same check.",
            WORKED,
            mixed.len()
        )));
    }
    Ok(blocks)
}

fn worked(names: Names, equilibrium: &Equilibrium, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let supports = equilibrium.strategies.each_ref().map(|mix| support(mix));
    let earned = [0, 1].map(|player| earnings(names.0, player, &equilibrium.strategies[1 - player]));
    let mut blocks = Vec::new();
    for (player, side) in Working::both(names.0, &supports, budget)?.iter().enumerate() {
        let other = 1 - player;
        blocks.extend(side.equations());
        if side.has_free_unknowns() {
            let tied = (0..earned[other].len())
                .filter(|at| earned[other][*at] == equilibrium.payoffs[other] && !supports[other].contains(at));
            blocks.push(Block::Paragraph(say!(
                "That leaves {} some freedom. This equilibrium is at its edge, where {} would do just as well with {}: {} plays {}.",
                names.player(player),
                names.player(other),
                names.strategies(other, &tied.collect::<Vec<_>>(), "or"),
                names.player(player),
                names.mixture_in_words(player, &equilibrium.strategies[player])
            )));
        }
    }
    let regret = |player: usize| -> Prose {
        let (earned, payoff) = (&earned[player], &equilibrium.payoffs[player]);
        let each = listed(
            earned.iter().enumerate().map(|(at, paid)| say!("{} from {}", paid, names.strategy(player, at))),
            "and",
        );
        let best = earned.iter().fold(&earned[0], Ord::max);
        let sum = math!("{} - {} = {}", best, factor(payoff), best - payoff);
        say!("{} would get {}, and does get {}. The regret is ${}$.", names.player(player), each, payoff, sum)
    };
    blocks
        .push(Block::Paragraph(say!("*The check.* A player’s regret is the most that they could gain by switching.")));
    blocks.push(Block::List(vec![regret(0), regret(1)]));
    Ok(blocks)
}
