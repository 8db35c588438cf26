//! Labelling positions backwards from the end of play.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, say};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::{Analyses, Impartial, Method, Position, Rules, Size};

use super::words::{described, label, number, position};
use crate::table::letters::braced;
use crate::topic_writer::TopicWriter;

const MOST_POSITIONS: usize = 40;
const MOST_MOVES: usize = 24;

/// A position, and the places of its options among those before it.
type Labelled = (Vec<Position>, Vec<usize>);

/// The same position with its heaps, or its marks, in one order.
fn tidied(game: &Impartial, mut position: Vec<Position>) -> Vec<Position> {
    for (rules, board) in game.boards.iter().zip(&mut position) {
        match rules {
            Rules::Crosses(_) => board.0.sort(),
            _ if rules.has_heaps() => *board = Position(board.heaps().into_iter().cloned().collect()),
            _ => {}
        }
    }
    position
}

/// Every position that play can reach, each after all of its options, unless they are too many.
pub fn reachable(game: &Impartial) -> Option<Vec<Labelled>> {
    fn visit(game: &Impartial, from: Vec<Position>, depth: usize, all: &mut Vec<Labelled>) -> Option<usize> {
        if let Some(known) = all.iter().position(|(position, _)| *position == from) {
            return Some(known);
        } else if depth + all.len() >= MOST_POSITIONS {
            return None;
        }
        let mut options = Vec::new();
        for step in game.moves_from(&from) {
            let mut after = from.clone();
            after[step.board] = step.leaves;
            options.push(visit(game, tidied(game, after), depth + 1, all)?);
        }
        all.push((from, options.into_iter().sorted().dedup().collect()));
        Some(all.len() - 1)
    }
    let mut all = Vec::new();
    visit(game, tidied(game, game.position.clone()), 0, &mut all).map(|_| all)
}

pub fn backwards(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (game, all) = (analyses.game, reachable(analyses.game).unwrap_or_default());
    let has_values = analyses.is_normal_play() && game.lone_board().is_some();
    out.say(say!(
        "The player to move loses a P-position and wins an N-position. A position with no move is {last}. Work backwards from there: a position is N if some move leads to a P, and P if none does.",
        last = label(!game.is_misere)
    ));
    if has_values {
        out.say(say!(
            "Its nim value is the mex of its options’ values: the least whole number that is not among them."
        ));
    }
    let (mut rows, mut losses, mut values) = (Vec::new(), Vec::<bool>::new(), Vec::<Size>::new());
    for (from, options) in &all {
        let is_lost = analyses.is_lost(from, budget)?;
        let option = |&at: &usize| {
            if losses[at] { say!("*{it}*", it = position(game, &all[at].0)) } else { position(game, &all[at].0) }
        };
        let reached = if options.is_empty() { "no move".into() } else { Prose::join(options.iter().map(option), ", ") };
        let mut row = vec![
            Cell::new(position(game, from)),
            Cell::new(reached),
            Cell::new(label(is_lost)).marked(Mark::Circled, is_lost),
        ];
        if has_values {
            let (value, met) =
                (analyses.value(0, &from[0], budget)?, options.iter().map(|&at| &values[at]).sorted().dedup());
            row.push(Cell::new(say!("mex {met} = {value}", met = braced(met.map(number)), value = number(&value))));
            values.push(value);
        }
        losses.push(is_lost);
        rows.push(row);
    }
    let head =
        ["Position", "Options, with each P in bold", "Label"].into_iter().chain(has_values.then_some("Nim value"));
    out.add(Block::Table(MarkedTable { head: head.map(Cell::new).collect(), rows, ..Default::default() }));
    Ok(())
}

pub fn options(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let game = analyses.game;
    if analyses.method() == Method::Search && (game.boards.len() > 1 || game.boards[0].has_heaps()) {
        out.say(say!("In misère play nim values do not add up, so the whole position is searched."));
    }
    out.say(say!("The positions are too many to list, and were labelled backwards from the end of play. A move wins if it leaves a P-position, from which the other player has no winning reply."));
    let others = game.moves().take(MOST_MOVES * MOST_MOVES);
    let mut moves = analyses.winning_move()?.iter().cloned().chain(others).unique_by(|step| game.essence(step));
    let mut rows = Vec::new();
    for step in moves.by_ref().take(MOST_MOVES) {
        let after = game.after(&step);
        let reply = analyses.winning_move_from(&after, budget)?.map(|reply| described(game, &after, &reply));
        let is_lost = analyses.is_lost(&after, budget)?;
        let reply = reply.unwrap_or_else(|| if is_lost { "none" } else { "play is over" }.into());
        rows.push(vec![
            Cell::new(position(game, &after)),
            Cell::new(label(is_lost)).marked(Mark::Circled, is_lost),
            Cell::new(reply),
        ]);
    }
    let head = ["A move leaves", "Label", "A winning reply"].map(Cell::new).into();
    out.add(Block::Table(MarkedTable { head, rows, ..Default::default() }));
    out.extend(
        moves.next().map(|_| Block::Aside(say!("Only the first {count} moves are listed.", count = MOST_MOVES))),
    );
    Ok(())
}
