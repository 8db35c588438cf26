//! Boards, positions and moves in words.

use itertools::Itertools;
use maximin_document::{Prose, Span, listed, say};
use maximin_exact::Rational;
use maximin_games::impartial::{Code, Impartial, Move, Position, Rules, Size};

use crate::table::letters::braced;

pub fn number(size: &Size) -> Prose {
    size.to_string().parse::<Rational>().map(Prose::from).unwrap_or_default()
}

pub fn player(game: &Impartial, player: usize) -> Prose {
    Span::Name { text: game.players[player].clone(), player, part: None }.into()
}

pub fn label(is_lost: bool) -> &'static str {
    if is_lost { "P" } else { "N" }
}

pub fn octal(code: &Code) -> String {
    let digit = |amount: usize| code.0.iter().find(|(own, _)| *own == amount).map_or(0, |&(_, digit)| digit);
    format!("{}.{}", digit(0), (1..=code.most_taken().max(1)).map(digit).join(""))
}

pub fn name(rules: &Rules) -> String {
    match rules {
        Rules::Nim => "Nim".into(),
        Rules::Octal(code) if *code == Code::kayles() => "Kayles".into(),
        Rules::Octal(code) if code.is_subtraction() && !code.0.is_empty() => "Subtraction game".into(),
        Rules::Octal(code) => format!("Octal game {}", octal(code)),
        Rules::Wythoff => "Wythoff’s game".into(),
        Rules::Chomp => "Chomp".into(),
        Rules::Token(_) => "Token on a graph".into(),
        Rules::Crosses(_) => "All X".into(),
    }
}

/// With its number, in a sum.
pub fn board_title(game: &Impartial, board: usize) -> String {
    let name = name(&game.boards[board]);
    if game.boards.len() == 1 { name } else { format!("Board {}: {name}", board + 1) }
}

pub fn on_board(rules: &Rules, position: &Position) -> Prose {
    let sizes = if rules.has_heaps() {
        position.0.iter().filter(|size| **size != Size::ZERO).collect()
    } else {
        position.0.iter().collect_vec()
    };
    match (rules, rules.names(), &sizes[..]) {
        (Rules::Token(graph), ..) => graph.names[position.clamped()[0]].as_str().into(),
        (_, Some(names), _) => braced(position.clamped().iter().map(|&at| names[at].as_str())),
        (.., []) => 0.into(),
        (.., [size]) if rules.has_heaps() => number(size),
        _ => say!("$({sizes})$", sizes = Prose::join(sizes.into_iter().map(number), ", ")),
    }
}

pub fn position(game: &Impartial, position: &[Position]) -> Prose {
    Prose::join(game.boards.iter().zip(position).map(|(rules, position)| on_board(rules, position)), " + ")
}

/// What a move does, to follow “by”: “taking 2 from the heap of 3”.
pub fn described(game: &Impartial, from: &[Position], Move { board, leaves }: &Move) -> Prose {
    let (rules, from) = (&game.boards[*board], &from[*board]);
    let last = || rules.names().zip(leaves.clamped().pop()).map(|(names, at)| names[at].clone()).unwrap_or_default();
    let action = match (rules, from.change_to(leaves)) {
        (Rules::Nim | Rules::Octal(_), Some(change)) => {
            let (heap, taken) = (number(change.heap), number(&change.taken));
            let pieces = listed(change.pieces.iter().map(|piece| number(piece)), "and");
            match change.pieces.len() {
                0 => say!("taking the whole heap of {heap}"),
                1 => say!("taking {taken} from the heap of {heap}"),
                _ if change.taken == Size::ZERO => say!("splitting the heap of {heap} into {pieces}"),
                _ => say!("taking {taken} from the heap of {heap} and leaving {pieces}"),
            }
        }
        (Rules::Token(_), _) => say!("moving to {node}", node = last()),
        (Rules::Crosses(_), _) => say!("marking {element}", element = last()),
        (Rules::Chomp, _) => {
            let row = from.0.iter().zip(&leaves.0).take_while(|(before, after)| before == after).count();
            let column = leaves.clamped().get(row).map_or(1, |length| length + 1);
            say!("biting at row {row}, column {column}", row = row + 1)
        }
        _ => say!("moving to {pair}", pair = on_board(rules, leaves)),
    };
    if game.boards.len() == 1 { action } else { say!("{action} on board {number}", number = board + 1) }
}
