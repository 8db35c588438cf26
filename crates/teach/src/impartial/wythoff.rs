//! The cold positions of Wythoff's game.

use maximin_document::{Block, Cell, MarkedTable, Prose, say};
use maximin_exact::Budget;
use maximin_games::analysis::Found;
use maximin_games::impartial::wythoff::{golden, is_cold};
use maximin_games::impartial::{Analyses, Size};

use super::figure::ColdMap;
use super::words::{number, position};
use crate::Figure;
use crate::topic_writer::TopicWriter;

const LISTED: u8 = 8;

pub fn picture(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    out.add(Figure::Cold(ColdMap::of(analyses.game, analyses.winning_moves()?)));
    Ok(())
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (game, heaps) = (analyses.game, &analyses.game.position[0].0);
    out.say(say!("A position is cold if the player to move loses. Start with (0, 0). In each next pair, the smaller heap is the least number not yet used, and the gap grows by 1."));
    let row = |title: &str, value: fn(Size) -> Size| {
        [Cell::new(title)].into_iter().chain((0..LISTED).map(|gap| Cell::new(number(&value(gap.into()))))).collect()
    };
    let rows = vec![row("Smaller", |gap| golden(&gap)), row("Larger", |gap| golden(&gap) + gap)];
    out.add(Block::Table(MarkedTable { head: row("Gap", |gap| gap), rows, ..Default::default() }));
    out.say(say!("No move joins two of these, since they share no heap and no gap; from any other position some move reaches one. By Wythoff’s theorem the smaller heap is the gap times the golden ratio, rounded down."));
    let (smaller, larger) = ((&heaps[0]).min(&heaps[1]), (&heaps[0]).max(&heaps[1]));
    let (gap, now) = (larger - smaller, position(game, &game.position));
    let test: Prose = match (game.is_misere && *larger <= Size::from(2u8), number(&golden(&gap))) {
        (true, _) => say!("Here the position is {now}"),
        (false, cold) => say!(
            "Here the gap is {gap}, which calls for a smaller heap of {cold}. The position is {now}",
            gap = number(&gap)
        ),
    };
    if game.is_misere {
        out.say(say!("Misère play changes only the corner: (0, 1) and (2, 2) are cold, in place of (0, 0) and (1, 2). They use up the same heaps and gaps."));
    }
    out.say(match is_cold(smaller, larger, game.is_misere) {
        true => say!("{test}, so it is *cold*."),
        false => say!("{test}, so it is *not cold*, and the mover wins by moving to one that is."),
    });
    Ok(())
}
