//! Adding nim values in binary, and reading the winning move from the sum.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, say};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::{Analyses, Move, Position, Rules, Size};

use super::words::{board_title, described, number, on_board};
use crate::topic_writer::TopicWriter;

/// A table with more rows or binary places would not be read.
const MOST_ROWS: usize = 12;
const MOST_PLACES: u64 = 12;

/// A heap, or any other board, with its nim value.
struct Summand {
    title: Prose,
    value: Size,
}

fn summands(analyses: &Analyses, budget: &mut Budget) -> Found<Vec<Summand>> {
    let (game, mut all) = (analyses.game, Vec::new());
    for (board, (rules, position)) in game.boards.iter().zip(&game.position).enumerate() {
        let heaps = position.0.iter().filter(|heap| **heap != Size::ZERO).map(|heap| Position(vec![heap.clone()]));
        for part in if rules.has_heaps() { heaps.collect() } else { vec![position.clone()] } {
            let title = match (game.lone_board(), on_board(rules, &part)) {
                (Some(_), heap) => say!("Heap of {heap}"),
                (None, part) => say!("{board}, {part}", board = board_title(game, board)),
            };
            all.push(Summand { title, value: analyses.value(board, &part, budget)? });
        }
    }
    Ok(all)
}

/// Writes the sum, in columns if they can be read, and gives it.
fn add_up(summands: &[Summand], out: &mut TopicWriter) -> Size {
    let total = summands.iter().fold(Size::ZERO, |sum, summand| sum ^ &summand.value);
    let places = summands.iter().map(|summand| summand.value.bits()).max().unwrap_or_default().max(1);
    if summands.len() > MOST_ROWS || places > MOST_PLACES {
        out.say(say!("Added in binary without carrying, they come to *{total}*.", total = number(&total)));
        return total;
    }
    out.say(say!(
        "Write them in binary, and add each column without carrying: an even count of ones gives 0, and an odd count 1."
    ));
    let row = |title: &Prose, value: &Size| {
        let digit = |place| Cell::new(usize::from(value.bit(place))).marked(Mark::Shaded, place + 1 == total.bits());
        [Cell::new(title)].into_iter().chain((0..places).rev().map(digit)).chain([Cell::new(number(value))]).collect()
    };
    let columns = (0..places).rev().map(|place| Cell::new(1usize << place));
    let head = [Cell::default()].into_iter().chain(columns).chain([Cell::new("Value")]).collect();
    let rows = summands.iter().map(|it| row(&it.title, &it.value)).chain([row(&"Nim-sum".into(), &total)]).collect();
    out.add(Block::Table(MarkedTable { head, rows, margins: (1, 1), ..Default::default() }));
    total
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let game = analyses.game;
    out.say(match game.boards.iter().all(|rules| *rules == Rules::Nim) {
        true => say!("By Bouton’s theorem, the player to move loses exactly when the nim-sum of the heaps is 0."),
        false => say!("By the Sprague-Grundy theorem, each part plays like a Nim heap as large as its nim value. The player to move loses exactly when the nim-sum of those values is 0."),
    });
    let total = add_up(&summands(analyses, budget)?, out);
    out.say(match analyses.winning_move()? {
        Some(step) => reading(analyses, step, &total, budget)?,
        None => say!("The nim-sum is *0*. A move changes one value, and so makes some column odd. The other player can always make them all even again."),
    });
    Ok(())
}

fn reading(analyses: &Analyses, step: &Move, total: &Size, budget: &mut Budget) -> Found<Prose> {
    let (game, from) = (analyses.game, &analyses.game.position[step.board]);
    let change = from.change_to(&step.leaves).filter(|_| game.boards[step.board].has_heaps());
    let part = change.map_or_else(|| from.clone(), |change| Position(vec![change.heap.clone()]));
    let value = analyses.value(step.board, &part, budget)?;
    let wanted = &value ^ total;
    let choice = match wanted < value {
        true => say!("Take a value with a 1 in the highest odd column, and change its digit in every odd column."),
        false => say!("To make it 0, change one value’s digit in every odd column."),
    };
    Ok(say!(
        "The nim-sum is *{total}*, not 0. {choice} That turns {value} into {wanted}, which is done by *{step}*.",
        total = number(total),
        value = number(&value),
        wanted = number(&wanted),
        step = described(game, &game.position, step)
    ))
}

pub fn bouton(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (game, summands) = (analyses.game, summands(analyses, budget)?);
    let (large, single): (Vec<_>, Vec<_>) = summands.iter().partition(|heap| heap.value.bits() > 1);
    out.say(say!("Play as in normal Nim while that leaves a heap of 2 or more. When it would not, leave an odd number of single stones instead: they are taken one by one, and the other player gets the last."));
    let (count, step) =
        (single.len(), analyses.winning_move()?.as_ref().map(|step| described(game, &game.position, step)));
    match large.iter().at_most_one() {
        Ok(None) => out.say(say!("Here no heap has more than one stone, and there are {count} of them.")),
        Ok(Some(_)) => out.say(say!("Here just one heap has 2 or more, and the single stones number {count}. So the time has come: that heap is cut to 1 or to 0, whichever makes their number odd.")),
        Err(_) => {
            out.say(say!("Here at least two heaps have 2 or more, so the nim-sum of the heaps decides."));
            add_up(&summands, out);
        }
    }
    out.say(match step {
        Some(step) => say!("The mover wins by *{step}*."),
        None => say!("That is what a winner leaves, so *the mover loses*."),
    });
    Ok(())
}
