//! Dominance, round by round: strict elimination, and then the weak steps that make the game smaller still.

use maximin_document::{Block, Prose, say, sentences};
use maximin_games::table::Alive;
use maximin_games::table::dominance::remove_all;
use maximin_games::table::zero_sum::reduction::Reduction;

use super::matrix_game::MatrixGame;
use crate::table::comparisons::Quoted;
use crate::table::domination::{kept, strict_definition, weak_definition};
use crate::table::elimination_rounds::{self, ROUNDS_SHOWN};
use crate::table::wording::left_out;

const GAINS: Quoted = Quoted::Of(0);

pub fn blocks(game: &MatrixGame, reduction: &Reduction) -> Vec<Block> {
    let (strict, weak) = reduction.rounds.split_at(reduction.strict_rounds);
    let (mut blocks, mut alive, reading) = (Vec::new(), game.table.everything(), GAINS.reading(game.names));
    if !strict.is_empty() {
        let method =
            say!("Each round compares only what is left, and tries mixtures only if no pure strategy dominates.");
        blocks.push(Block::Paragraph(sentences([strict_definition(), reading.clone(), method])));
        blocks.push(Block::Steps(elimination_rounds::steps(game.table, alive.clone(), strict, GAINS)));
        blocks.extend(left_out(strict.len(), ROUNDS_SHOWN, "round", "rounds"));
        strict.iter().for_each(|round| remove_all(&mut alive, round));
        blocks.extend(remains(game, &alive, say!("Strict elimination keeps the value and every optimal strategy.")));
    } else if reduction.pure_done {
        blocks.push(Block::Paragraph(match reduction.stopped {
            Some(_) => say!("No strategy is strictly dominated by a pure one."),
            None if weak.is_empty() && game.worst.saddle_count() == 0 => {
                say!("No strategy is dominated, either by another or by a mixture of others.")
            }
            None => say!("No strategy is strictly dominated, either by another or by a mixture of others."),
        }));
    }
    if !weak.is_empty() {
        blocks.push(Block::Heading(say!("Weakly dominated and duplicate strategies")));
        let aim = say!("To find one solution, these can go too, and so can a *duplicate*, which always pays the same.");
        blocks.push(Block::Paragraph(sentences(
            [weak_definition(true), aim].into_iter().chain(strict.is_empty().then_some(reading)),
        )));
        blocks.push(Block::Steps(elimination_rounds::steps(game.table, alive, weak, GAINS)));
        blocks.extend(left_out(weak.len(), ROUNDS_SHOWN, "round", "rounds"));
        let warning = say!(
            "These steps keep the value, but can lose some optimal strategies. Those that are left are still optimal in the whole game."
        );
        blocks.extend(remains(game, &reduction.alive, warning));
    }
    if reduction.leaves_weakly_dominated {
        blocks.push(Block::Aside(say!(
            "Weak elimination would remove more. It can lose optimal strategies, and the saddle point solves the game without it."
        )));
    }
    if reduction.stopped.is_some() && reduction.pure_done {
        blocks.push(Block::Paragraph(say!("The search for dominating mixtures did not finish.")));
    }
    blocks
}

fn remains(game: &MatrixGame, alive: &Alive, meaning: Prose) -> Vec<Block> {
    if let ([row], [column]) = (&alive[0][..], &alive[1][..]) {
        let (cell, value) = (game.names.profile(&[*row, *column]), &game.gains[(*row, *column)]);
        return vec![Block::Paragraph(sentences([meaning, say!("Only {cell} is left, so the value is {value}.")]))];
    }
    let left = say!("That leaves {kept}.", kept = kept(game.names, alive));
    [Block::Paragraph(sentences([left, meaning]))].into_iter().chain(game.grid(alive).map(Block::Table)).collect()
}
