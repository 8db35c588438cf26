//! The best and the worst equilibria, each with the multiples of the inequalities that prove it.

use maximin_document::{Block, Cell, Mark, Prose, listed, say, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::Table;
use maximin_games::table::correlated::{Concept, Deviation, Extremes, Goal, Optimum, check};

use super::{inequalities, words};
use crate::table::names::Names;
use crate::table::strategic::stack::stack;
use crate::table::wording::left_out;
use crate::topic_writer::TopicWriter;

const PLAYERS_SHOWN: usize = 4;
/// The distribution of a player's best or worst equilibrium is listed if it has no more cells than this.
const CELLS_LISTED: usize = 9;

pub fn write(
    table: &Table,
    concept: Concept,
    extremes: &Extremes,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Budgeted<()> {
    let (Extremes { alive, welfare, highest, lowest }, names) = (extremes, Names(table));
    let dominated = |player: usize| {
        let dead = (0..table.count(player)).filter(move |own| alive[player].binary_search(own).is_err());
        dead.map(move |own| say!("{who}’s {own}", who = names.player(player), own = names.strategy(player, own)))
    };
    if *alive != table.everything() {
        out.say(say!(
            "Iterated strict dominance removes {dead}. Such advice is never obeyed, so its cells have probability 0.",
            dead = listed((0..alive.len()).flat_map(dominated), "and")
        ));
    }
    let is_worked = inequalities::are_written(table, concept);
    out.heading("The best for welfare");
    let (payoffs, tables) =
        (check::payoffs(table, &welfare.lottery, budget)?, words::as_tables(table, &welfare.lottery));
    let (payoffs, sum) = (tuple(&payoffs), &welfare.value);
    out.say(match tables.is_empty() {
        true => say!(
            "The mediator draws {cells}. That pays ${payoffs}$, or {sum} in all.",
            cells = words::in_words(table, &welfare.lottery)
        ),
        false => say!("These probabilities satisfy every inequality, and pay ${payoffs}$, or {sum} in all."),
    });
    out.extend(tables);
    if is_worked {
        out.extend(proof(table, concept, extremes, welfare, budget)?);
    }

    out.heading("The best and the worst for each player");
    let optima = Vec::from_iter(highest.iter().zip(lowest).take(PLAYERS_SHOWN).flat_map(|(high, low)| [high, low]));
    out.add(Block::List(optima.iter().map(|optimum| reached(table, optimum)).collect()));
    out.extend(left_out(highest.len(), PLAYERS_SHOWN, "player", "players"));
    if is_worked {
        let proofs = optima.iter().map(|optimum| proof(table, concept, extremes, optimum, budget));
        let blocks = proofs.collect::<Budgeted<Vec<_>>>()?.concat();
        out.add(Block::Folded { summary: "Proofs of these bounds".into(), blocks });
    } else {
        out.add(Block::Aside(say!(
            "Each figure is the optimum of a linear program, checked exactly against a solution of its dual."
        )));
    }
    Ok(())
}

/// `the sum of payoffs`, or `Row’s payoff`
fn quantity(table: &Table, goal: Goal) -> Prose {
    match goal {
        Goal::Welfare => say!("the sum of payoffs"),
        Goal::Highest(player) | Goal::Lowest(player) => say!("{who}’s payoff", who = Names(table).player(player)),
    }
}

fn reached(table: &Table, Optimum { goal, value, lottery, .. }: &Optimum) -> Prose {
    let (quantity, cells) = (
        quantity(table, *goal),
        match lottery.len() {
            count if count > CELLS_LISTED => say!("from {count} cells"),
            _ => words::in_words(table, lottery),
        },
    );
    match goal {
        Goal::Lowest(_) => say!("{quantity} is lowest, at *{value}*, when the mediator draws {cells}."),
        _ => say!("{quantity} is highest, at *{value}*, when the mediator draws {cells}."),
    }
}

/// The dual solution, as a sum of inequalities.
fn proof(
    table: &Table,
    concept: Concept,
    Extremes { alive, .. }: &Extremes,
    optimum: &Optimum,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let Optimum { goal, value, multipliers, .. } = optimum;
    let (quantity, is_lowest) = (quantity(table, *goal), matches!(goal, Goal::Lowest(_)));
    if multipliers.is_empty() {
        return Ok(vec![Block::Paragraph(match is_lowest {
            true => say!("In no cell that can be advised is {quantity} below {value}, so neither is its average."),
            false => say!("In no cell that can be advised is {quantity} above {value}, so neither is its average."),
        })]);
    }
    let sides = left_sides(table, concept, multipliers);
    let argument = match is_lowest {
        true => say!(
            "Take {quantity}, and subtract {sides}. In an equilibrium that cannot raise it. The table has each probability’s new coefficient. None is below {value}, so no equilibrium gives less."
        ),
        false => say!(
            "Take {quantity}, and add {sides}. In an equilibrium that cannot lower it. The table has each probability’s new coefficient. None is above {value}, so no equilibrium gives more."
        ),
    };
    let adjusted = (0..table.profile_count()).map(|cell| check::adjusted(table, optimum, cell, budget));
    let adjusted = adjusted.collect::<Budgeted<Vec<_>>>()?;
    let tables = stack(table, alive, |cell| Cell::new(&adjusted[cell]).marked(Mark::Shaded, adjusted[cell] == *value));
    Ok([vec![Block::Paragraph(argument)], tables].concat())
}

/// `the left side of (2)`, or `3/4 times the left side of (1) and 1/2 times that of (3)`.
fn left_sides(table: &Table, concept: Concept, multipliers: &[(Deviation, Rational)]) -> Prose {
    let are_plain = multipliers.iter().all(|(_, weight)| *weight == Rational::ONE);
    let side = |(at, (deviation, weight)): (usize, &(Deviation, Rational))| {
        let number = inequalities::reference(table, concept, deviation);
        let side = if at == 0 { say!("the left side of {number}") } else { say!("that of {number}") };
        if are_plain { side } else { say!("{weight} times {side}") }
    };
    // `listed` would cut a long list short, and the proof needs every term.
    let mut sides = Vec::from_iter(multipliers.iter().enumerate().map(side));
    let last = sides.pop().unwrap_or_default();
    if sides.is_empty() { last } else { say!("{others} and {last}", others = Prose::join(sides, ", ")) }
}
