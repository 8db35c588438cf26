//! Roles, positions, values and moves, as a sentence names them.

use crate::explain::document::Spot;
use crate::explain::prose::{Prose, Span, listed, say};
use crate::positional::computer::Basis;
use crate::positional::{Move, Position, Positional, Rules, Side, Value, Winner};

pub fn role(rules: Rules, side: Side) -> Prose {
    Span::Name { text: rules.roles()[side].into(), player: side, spot: None }.into()
}

/// `a1, b2 and c3` in the colour of `side`, or with another last word.
pub fn places(game: &Positional, side: Side, positions: &[Position], last_word: &str) -> Prose {
    let place = |&position: &Position| Span::Name {
        text: game.board.names[position].clone(),
        player: side,
        spot: Some(Spot::Position(position)),
    };
    listed(positions.iter().map(place), last_word)
}

/// `Maker wins`, `draw` or `discrepancy 2`.
pub fn outcome(rules: Rules, value: Value) -> String {
    match (value.discrepancy, value.winner) {
        (Some(discrepancy), _) => format!("discrepancy {discrepancy}"),
        (None, Winner::Side(side)) => format!("{} wins", rules.roles()[side]),
        (None, Winner::Draw) => "draw".into(),
    }
}

/// `Maker claims a1 and b2`, or a whole round of a Waiter game.
pub fn turn(game: &Positional, mover: Side, moves: &[Move]) -> Prose {
    let rules = game.rules;
    if let [Move::Round { offer: offered, pick }] = moves {
        return say!("{}, and {}", offer(game, offered), keeps(game, *pick));
    }
    let claims: Vec<Position> =
        moves.iter().filter_map(|next| if let Move::Claim(position) = next { Some(*position) } else { None }).collect();
    match claims[..] {
        [] => say!("{} ends the turn", role(rules, mover)),
        _ => say!("{} claims {}", role(rules, mover), places(game, mover, &claims, "and")),
    }
}

pub fn offer(game: &Positional, offer: &[Position]) -> Prose {
    say!("{} offers {}", role(game.rules, 1), places(game, 1, offer, "and"))
}

pub fn keeps(game: &Positional, pick: Position) -> Prose {
    say!("{} keeps {}", role(game.rules, 0), places(game, 0, &[pick], "and"))
}

/// What the computer did as `mover`, and how sure that is.
pub fn justified(deed: Prose, mover: Side, basis: Basis) -> Prose {
    let reason = match basis {
        Basis::Proved(Value { discrepancy: Some(discrepancy), .. }) => {
            say!("which is proved best: the discrepancy will be {} with best play", discrepancy)
        }
        Basis::Proved(Value { winner: Winner::Draw, .. }) => say!("which is proved to hold the draw"),
        Basis::Proved(value) if value.winner == Winner::Side(mover) => say!("which is proved to win"),
        Basis::Proved(_) => say!("though every choice is proved to lose against best play"),
        Basis::Safe => say!("which is proved to secure at least a draw"),
        Basis::MonteCarlo => say!("a guess from Monte Carlo trials and not a proof"),
        Basis::Potential => say!("a guess from a potential and not a proof"),
    };
    say!("{}, {}.", deed, reason)
}
