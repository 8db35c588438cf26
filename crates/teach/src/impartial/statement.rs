//! The rules and the position, in words.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_games::impartial::code::{NOTHING, ONE_HEAP, TWO_HEAPS};
use maximin_games::impartial::{Code, Impartial, Position, Rules};
use maximin_notation::impartial::spelled_position;

use super::words::{board_title, name, on_board, player, position};
use crate::spreadsheet::words;
use crate::table::letters::braced;

/// Longer lists of arrows, sets or digits are only counted.
const LISTED: usize = 30;

pub fn blocks(game: &Impartial) -> Vec<Block> {
    let board = |at: usize| {
        let rules = board_rules(&game.boards[at], &game.position[at]);
        Block::Paragraph(say!("*{title}.* {rules}", title = board_title(game, at)))
    };
    let sum = (game.boards.len() > 1).then(|| say!("A turn is a move on any one board."));
    let ending = match game.is_misere {
        true => say!("Whoever makes the last move loses."),
        false => say!("Whoever makes the last move wins."),
    };
    let last = sentences(sum.into_iter().chain([ending, status(game)]));
    (0..game.boards.len()).map(board).chain([Block::Paragraph(last)]).collect()
}

pub fn status(game: &Impartial) -> Prose {
    let (mover, winner) = (player(game, game.mover()), player(game, game.mover() ^ usize::from(!game.is_misere)));
    if game.is_over() { say!("{mover} has no move, so {winner} has won.") } else { say!("{mover} is to move.") }
}

pub fn description(game: &Impartial) -> String {
    format!("{}: {}.", game.boards.iter().map(name).join(" + "), plain(&position(game, &game.position)))
}

pub fn rows(game: &Impartial) -> Vec<Vec<String>> {
    let row = |(rules, position): (&Rules, &Position)| vec![name(rules), words(&spelled_position(rules, position))];
    let play = vec!["play".into(), if game.is_misere { "misère" } else { "normal" }.into()];
    game.boards.iter().zip(&game.position).map(row).chain([play]).collect()
}

fn board_rules(rules: &Rules, position: &Position) -> Prose {
    let (now, count) = (on_board(rules, position), position.heaps().len());
    let heaps = match count {
        0 => say!("Nothing is left."),
        _ => say!(count => "There is one heap of {now}." | "The heaps are {now}."),
    };
    match rules {
        Rules::Nim => say!("{heaps} A move takes any number of stones from one heap."),
        Rules::Octal(code) if *code == Code::kayles() => {
            say!(
                "{heaps} Each heap is a row of pins. A move knocks down one pin or two neighbours, which may split the row."
            )
        }
        Rules::Octal(code) => say!("{heaps} {moves}", moves = octal_moves(code)),
        Rules::Wythoff => {
            say!("The heaps are {now}. A move takes any number from one heap, or the same number from both.")
        }
        Rules::Chomp => say!(
            "The bar has the rows {now}. A move eats a square, with all below it and to its right. Nobody may eat the poisoned square at the top left."
        ),
        Rules::Token(graph) => {
            let moves =
                graph.names.iter().zip(&graph.successors).filter(|(_, all)| !all.is_empty()).map(|(node, all)| {
                    say!("{node} to {all}", all = listed(all.iter().map(|&next| Prose::from(&graph.names[next])), "or"))
                });
            match graph.successors.iter().map(Vec::len).sum::<usize>() {
                arrows @ (0 | LISTED..) => say!("The token is on {now}. A move follows one of {arrows} arrows."),
                _ => say!("The token is on {now}. A move follows an arrow: {moves}.", moves = Prose::join(moves, "; ")),
            }
        }
        Rules::Crosses(board) => {
            let (sets, rule) =
                (board.goal.listed(), say!("Both players mark X. The board is closed once a set is full of them."));
            let spelled = sets.iter().map(|members| braced(members.iter().map(|&at| board.names[at].as_str())));
            let sets = match sets.len() {
                count @ LISTED.. => say!("There are {count} sets."),
                count => say!(count => "The set is {all}." | "The sets are {all}.", all = listed(spelled, "and")),
            };
            let marked = (!position.0.is_empty()).then(|| say!("So far {now} is marked."));
            sentences([rule, sets].into_iter().chain(marked))
        }
    }
}

fn octal_moves(code: &Code) -> Prose {
    let amounts = || code.0.iter().map(|&(amount, _)| Prose::from(amount));
    let digit = |&(amount, digit): &(usize, u8)| {
        let outcomes = [(NOTHING, "nothing"), (ONE_HEAP, "one heap"), (TWO_HEAPS, "two heaps")];
        let left = outcomes.into_iter().filter(|(bit, _)| digit & bit != 0).map(|(_, words)| Prose::from(words));
        say!("{amount} and leaves {left}", left = listed(left, "or"))
    };
    match code.0.len() {
        0 => say!("The code allows no move."),
        count @ LISTED.. => {
            say!("A move takes one of {count} amounts, up to {most}, from one heap.", most = code.most_taken())
        }
        _ if code.is_subtraction() => say!("A move takes {amounts} from one heap.", amounts = listed(amounts(), "or")),
        _ => say!("From one heap, a move takes {ways}.", ways = Prose::join(code.0.iter().map(digit), "; or takes ")),
    }
}
