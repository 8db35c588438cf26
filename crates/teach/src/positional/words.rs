//! Roles, elements, values and moves, as a sentence names them.

use itertools::Itertools;
use maximin_document::{Block, GamePart, Prose, Span, listed, say};
use maximin_games::positional::{Board, Element, Move, Positional, Rules, Shape, Side, Value, Winner};

/// The sentences as one paragraph. An empty one is left out.
pub fn paragraph(sentences: impl IntoIterator<Item = Prose>) -> Block {
    Block::Paragraph(maximin_document::sentences(sentences))
}

pub fn role(rules: Rules, side: Side) -> Prose {
    Span::Name { text: rules.roles()[side].into(), player: side, part: None }.into()
}

pub fn roles(rules: Rules) -> [Prose; 2] {
    [0, 1].map(|side| role(rules, side))
}

/// What one, and several, of a board's elements are called.
pub fn element_noun(board: &Board) -> [&'static str; 2] {
    use Shape::*;
    match board.shape {
        Grid { .. } | Cube { .. } | Hex(_) => ["cell", "cells"],
        Shannon(_) | BridgIt(_) | Clique { .. } | Connectivity(_) | Hamilton(_) => ["edge", "edges"],
        Progression { .. } => ["number", "numbers"],
        Boxes(_) | Own => ["element", "elements"],
    }
}

/// What one, and several, of the sets are called.
pub fn set_noun(rules: Rules) -> [&'static str; 2] {
    match rules.winner_by_set(0) {
        Some(1) if !rules.has_waiter() => ["losing set", "losing sets"],
        Some(_) => ["winning set", "winning sets"],
        None => ["set", "sets"],
    }
}

/// `1 or 2`, or `1 to 3`.
pub fn up_to(most: usize) -> Prose {
    if most == 2 { say!("1 or 2") } else { say!("1 to {most}") }
}

/// The name of an element, in the colour of `side`.
pub fn element(game: &Positional, side: Side, element: Element) -> Prose {
    Span::Name { text: game.board.names[element].clone(), player: side, part: Some(GamePart::Element(element)) }.into()
}

/// `a1, b2 and c3`, in the colour of `side`.
pub fn all_of(game: &Positional, side: Side, elements: &[Element]) -> Prose {
    listed(elements.iter().map(|&at| element(game, side, at)), "and")
}

/// `a1, b2 or c3`, in the colour of `side`.
pub fn any_of(game: &Positional, side: Side, elements: &[Element]) -> Prose {
    listed(elements.iter().map(|&at| element(game, side, at)), "or")
}

/// The label of a value: `Maker wins`, `draw` or `discrepancy 2`.
pub fn outcome(rules: Rules, value: Value) -> String {
    match (value.discrepancy, value.winner) {
        (Some(discrepancy), _) => format!("discrepancy {discrepancy}"),
        (None, Winner::Side(side)) => format!("{winner} wins", winner = rules.roles()[side]),
        (None, Winner::Draw) => "draw".into(),
    }
}

/// The name of a turn, such as `Maker claims a1 and b2`, or of a whole round of a Waiter game.
pub fn turn(game: &Positional, side: Side, moves: &[Move]) -> Prose {
    if let [Move::Round { offer: offered, pick: kept }] = moves {
        return say!("{offer}, and {pick}", offer = offer(game, offered), pick = pick(game, *kept));
    }
    let claimed = |next: &Move| if let Move::Claim(element) = next { Some(*element) } else { None };
    let claims = all_of(game, side, &moves.iter().filter_map(claimed).collect_vec());
    let mover = role(game.rules, side);
    if claims.is_empty() { say!("{mover} ends the turn") } else { say!("{mover} claims {claims}") }
}

pub fn offer(game: &Positional, offer: &[Element]) -> Prose {
    say!("{waiter} offers {elements}", waiter = role(game.rules, 1), elements = all_of(game, 1, offer))
}

pub fn pick(game: &Positional, pick: Element) -> Prose {
    say!("{client} keeps {element}", client = role(game.rules, 0), element = element(game, 0, pick))
}

pub fn whose_turn(game: &Positional, side: Side) -> Prose {
    let mover = role(game.rules, side);
    if game.rules.has_waiter() { say!("{mover} is to offer.") } else { say!("{mover} is to move.") }
}
