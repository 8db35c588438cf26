//! Strategy stealing, which names the winner of a whole bar and no winning move.

use maximin_document::say;
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::{Analyses, Move, Position};

use super::words::{described, player};
use crate::topic_writer::{TopicWriter, optional};

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let game = analyses.game;
    let [mover, other] = [0, 1].map(|turn| player(game, game.mover() ^ turn));
    out.say(say!("The bar is a rectangle, so every bite takes its bottom right square. Suppose that {mover} eats that square alone. If {other} then has no winning reply, {mover} has won."));
    out.say(say!("If {other} has one, {mover} could have made that very bite at the start, and left the same bar. Either way *{mover} has a winning move*, though the argument does not say which."));
    if optional(analyses.winning_move())?.is_none() {
        return Ok(());
    }
    let mut rows = game.position[0].clamped();
    rows.last_mut().into_iter().for_each(|length| *length -= 1);
    let after = game.after(&Move { board: 0, leaves: Position::of(rows.into_iter().filter(|&length| length > 0)) });
    out.say(match analyses.winning_move_from(&after, budget)? {
        None => say!("Here a search shows that the corner alone wins."),
        Some(reply) => say!(
            "Here a search shows that the corner alone is beaten by {reply}. That is the bite to steal.",
            reply = described(game, &after, &reply)
        ),
    });
    Ok(())
}
