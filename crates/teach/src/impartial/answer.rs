//! The answer in a few lines.

use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::{Analyses, Impartial, Move, Rules};

use super::statement::status;
use super::words::{described, number, player, position};
use crate::topic_writer::{TopicWriter, optional};

/// The most positions that one sentence lists, and the most numbers in a position that it spells out.
const IN_A_SENTENCE: usize = 8;
const LISTED: usize = 30;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let game = analyses.game;
    let (winner, mover) = (player(game, analyses.winner()?), player(game, game.mover()));
    let found = analyses.winning_move();
    out.add(Block::Headline(match &found {
        _ if game.is_over() => status(game),
        Ok(Some(step)) => say!("*{winner} wins* by {step}.", step = described(game, &game.position, step)),
        Ok(None) => say!("*{winner} wins*, whatever {mover} does."),
        Err(_) => say!("*{winner} wins*, but no winning move has been found."),
    }));
    found?;
    let grundy = analyses.is_normal_play().then(|| optional(analyses.grundy())).transpose()?.flatten();
    let value = grundy.map(|value| say!("The nim value is {value}.", value = number(value)));
    let remarks = sentences(value.into_iter().chain(winning_moves(analyses)?));
    out.extend((!remarks.is_empty()).then_some(Block::Paragraph(remarks)));
    Ok(())
}

fn winning_moves(analyses: &Analyses) -> Found<Option<Prose>> {
    let (game, Some(moves)) = (analyses.game, optional(analyses.winning_moves())?) else { return Ok(None) };
    Ok(match moves.len() {
        0 => None,
        1 if game.lone_board().is_some_and(|rules| !rules.has_heaps() && *rules != Rules::Chomp) => {
            Some(say!("No other move wins."))
        }
        count if fit_a_sentence(game, moves) => Some(say!(count =>
            "The only winning move leaves {all}." | "The winning moves leave {all}.",
            all = listed(moves.iter().map(|step| position(game, &game.after(step))), "or"))),
        count => Some(say!(count => "No other move wins." | "There are {count} winning moves.")),
    })
}

fn fit_a_sentence(game: &Impartial, moves: &[Move]) -> bool {
    moves.len().max(game.position.iter().map(|board| board.0.len()).sum()) <= IN_A_SENTENCE
}

/// The winning moves that the answer only counts.
pub fn long_list(analyses: &Analyses, out: &mut TopicWriter) -> Found<()> {
    let (game, moves) = (analyses.game, analyses.winning_moves()?);
    if moves.len() > 1 && !fit_a_sentence(game, moves) {
        let item = |step| say!("By {step}.", step = described(game, &game.position, step));
        out.add(Block::List(moves.iter().take(LISTED).map(item).collect()));
        let rest = say!("These are the first {listed} of {count}.", listed = LISTED, count = moves.len());
        out.extend((moves.len() > LISTED).then_some(Block::Aside(rest)));
    }
    Ok(())
}
