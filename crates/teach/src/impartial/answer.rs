//! The answer in a few lines.

use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::Analyses;

use super::statement::status;
use super::words::{described, number, player, position};
use crate::topic_writer::{TopicWriter, optional};

/// The most positions that one sentence lists, and the most numbers in a position that it spells out.
const IN_A_SENTENCE: usize = 8;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let game = analyses.game;
    let (winner, mover) = (player(game, analyses.winner()?), player(game, game.mover()));
    out.add(Block::Headline(match analyses.winning_move()? {
        _ if game.is_over() => status(game),
        Some(step) => say!("*{winner} wins* by {step}.", step = described(game, &game.position, step)),
        None => say!("*{winner} wins*, whatever {mover} does."),
    }));
    let grundy = analyses.is_normal_play().then(|| optional(analyses.grundy())).transpose()?.flatten();
    let value = grundy.map(|value| say!("The nim value is {value}.", value = number(value)));
    let remarks = sentences(value.into_iter().chain(winning_moves(analyses)?));
    out.extend((!remarks.is_empty()).then_some(Block::Paragraph(remarks)));
    Ok(())
}

fn winning_moves(analyses: &Analyses) -> Found<Option<Prose>> {
    let (game, Some(moves)) = (analyses.game, optional(analyses.winning_moves())?) else { return Ok(None) };
    let is_short = game.position.iter().map(|board| board.0.len()).sum::<usize>() <= IN_A_SENTENCE;
    Ok(match moves.len() {
        0 => None,
        count @ ..=IN_A_SENTENCE if is_short => Some(say!(count =>
            "The only winning move leaves {all}." | "The winning moves leave {all}.",
            all = listed(moves.iter().map(|step| position(game, &game.after(step))), "or"))),
        count => Some(say!(count => "That is the only winning move." | "There are {count} winning moves.")),
    })
}
