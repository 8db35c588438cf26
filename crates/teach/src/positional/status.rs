//! One line on how play stands: who is to do what, or who has won.

use maximin_document::{Prose, Span, say};
use maximin_games::positional::{Ending, Positional, Rules, Side, State, Winner};

use super::words::{element_noun, role, up_to, whose_turn};

/// A role after the sign of its claims.
fn signed(rules: Rules, side: Side) -> Prose {
    Span::Name { text: format!("{} {}", ["✕", "○"][side], rules.roles()[side]), player: side, part: None }.into()
}

/// What the mover is to do in a game that goes on. No count is more than the free elements allow.
pub fn to_move(game: &Positional, state: &State) -> Prose {
    let [noun, nouns] = element_noun(&game.board);
    let (mover, free) = (signed(game.rules, state.mover), state.free().count());
    let (most, left) = (game.offer_sizes()[1].min(free), game.bias[state.mover].saturating_sub(state.claimed));
    match game.rules {
        Rules::WaiterClient => say!("{mover} offers {most} {nouns}."),
        Rules::ClientWaiter => {
            let sizes = up_to(most);
            say!(most => "{mover} offers the last {noun}." | "{mover} offers {sizes} {nouns}.")
        }
        Rules::MonotoneAvoiderEnforcer if left == 0 => say!("{mover} may claim more, or end the turn."),
        Rules::MonotoneAvoiderEnforcer if left >= free => {
            say!(free => "{mover} claims the last {noun}." | "{mover} claims the last {free} {nouns}.")
        }
        Rules::MonotoneAvoiderEnforcer if state.claimed > 0 => say!("{mover} claims at least {left} more."),
        Rules::MonotoneAvoiderEnforcer => {
            say!(left => "{mover} claims at least 1 {noun}." | "{mover} claims at least {left} {nouns}.")
        }
        _ if game.bias[state.mover] > 1 => say!("{mover} to move, with {left} left to claim.", left = left.min(free)),
        _ => say!("{mover} to move."),
    }
}

/// What Client is to do with an offer of this size.
pub fn to_pick(rules: Rules, offered: usize) -> Prose {
    let client = signed(rules, 0);
    say!(offered => "{client} keeps the only one on offer." | "{client} keeps one of the {offered} on offer.")
}

pub fn thinking(rules: Rules, side: Side) -> Prose {
    say!("{mover} is thinking…", mover = signed(rules, side))
}

/// How the game has ended. Once play has begun, it ends as soon as no move can change the result.
pub fn ending(game: &Positional, state: &State) -> Option<Ending> {
    if game.played.is_empty() { game.ending(state) } else { game.decided(state) }
}

/// The result, with its reason if the board does not show it.
pub fn ended(game: &Positional, state: &State, ending: &Ending) -> Prose {
    let Winner::Side(side) = ending.winner else { return say!("The game is a draw.") };
    let (winner, first) = (signed(game.rules, side), role(game.rules, 0));
    match ending.discrepancy {
        Some(discrepancy) => say!("{winner} has won. The discrepancy is {discrepancy}."),
        None if ending.set.is_empty() && state.free().next().is_some() => {
            say!("{winner} has won. No set is still alive for {first}.")
        }
        None => say!("{winner} has won."),
    }
}

/// Whose turn it is in a game that has not ended, unless no turn can change the result.
pub(super) fn standing(game: &Positional, state: &State) -> Prose {
    match game.decided(state) {
        Some(_) => say!("No set is still alive for {first}.", first = role(game.rules, 0)),
        None => whose_turn(game, state.mover),
    }
}
