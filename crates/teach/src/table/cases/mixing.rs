//! The mixed equilibrium of a 2×2 game, in all its parameters.

use maximin_document::algebra::function;
use maximin_document::{Block, Prose, math, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::parameters::Parameters;
use maximin_games::table::Analyses;
use maximin_games::table::cases::conditions::Mixing;

use super::conditions::required;
use super::indifference::equations;
use super::subject::probability_letter;
use crate::table::names::Names;

pub fn blocks(
    analyses: &Analyses,
    parameters: &Parameters,
    mixing: &Mixing,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let (table, names, letters) = (analyses.table, Names(analyses.table), parameters.names());
    if mixing.exists.is_empty() {
        return Ok(Vec::new());
    }
    let [row, column] = names.both_players();
    let [p, q] = mixing.probabilities.each_ref().map(|probability| function(probability, &letters));
    let [top, left] = [0, 1].map(|player| names.strategy(player, 0));
    let when = Prose::join(mixing.exists.iter().map(|requirement| required(requirement, &letters)), ", or when ");
    let mut blocks = vec![Block::Paragraph(match mixing.exists[0].is_empty() {
        true => say!(
            "There is always an equilibrium in which {row} plays {top} with probability ${p}$ and {column} plays {left} with probability ${q}$."
        ),
        false => say!(
            "When {when}, there is an equilibrium in which {row} plays {top} with probability ${p}$ and {column} plays {left} with probability ${q}$."
        ),
    })];
    for (player, other) in [(0, 1), (1, 0)] {
        let letter = probability_letter(parameters, player);
        blocks.push(Block::Paragraph(say!(
            "If {mixer} plays {first} with probability ${letter}$, then {both} are equally good for {opponent} when:",
            mixer = names.player(player),
            first = names.strategy(player, 0),
            both = names.strategies(other, &[0, 1], "and"),
            opponent = names.player(other)
        )));
        let owner = if analyses.is_matrix() { usize::from(table.written_as_losses()) } else { other };
        let payoff = |own: usize, response: usize| {
            mixing.cells[own * table.stride(player) + response * table.stride(other)][owner].clone()
        };
        let (payoffs, unknowns) = (
            [0, 1].map(|response| vec![payoff(0, response), payoff(1, response)]),
            [letter.clone(), math!("1 - {letter}")],
        );
        blocks.push(Block::Formulas(equations(
            &letters,
            &unknowns,
            &payoffs,
            &mixing.probabilities[player..=player],
            budget,
        )?));
    }
    let [first, second] = mixing.payoffs.each_ref().map(|payoff| function(payoff, &letters));
    blocks.push(Block::Paragraph(match analyses.is_matrix() {
        true => say!("With these probabilities, the value to {row} is ${first}$."),
        false => say!("With these probabilities, {row} gets ${first}$ and {column} gets ${second}$."),
    }));
    if !mixing.exists[0].is_empty() {
        blocks.push(Block::Paragraph(say!(
            "Both probabilities must lie strictly between 0 and 1, and they do just when {when}."
        )));
    }
    Ok(blocks)
}
