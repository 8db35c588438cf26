//! What the tables and the summaries of the rules share.

use maximin_document::{Block, Cell, GamePart, Mark, MarkedTable, Prose, Span, listed, say, tuple};
use maximin_exact::{Rational, decimal};
use maximin_games::table::Table;
use maximin_games::table::learning::{Round, Rule, Setup, Tally};

use crate::settings::Setting;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

/// No table has more columns of numbers than this, and no more players get a table.
pub const WIDEST: usize = 5;
const MOST_ROUNDS: usize = 100_000;
const MOST_SHOWN: usize = 50;

pub fn shown(out: &mut TopicWriter) -> usize {
    out.whole(Setting::Shown, "Rounds worked", 8, 1..=MOST_SHOWN)
}

/// Asks for the lengths of a run.
pub fn setup(rule: Rule, start: usize, out: &mut TopicWriter) -> Setup {
    let rounds = out.whole(Setting::Plays, "Rounds", 1_000, 1..=MOST_ROUNDS);
    Setup { rule, start, rounds, kept: shown(out) }
}

/// A number to three places, or to as many more as give it two digits.
pub fn rounded(number: &Rational) -> Prose {
    let places = (3..12).find(|&places| number.abs().to_f64() * 10_f64.powi(places) >= 10.0).unwrap_or(12);
    let (digits, is_exact) = decimal(number, places.unsigned_abs());
    let digits = digits.replace('-', "−");
    if is_exact { digits.into() } else { say!("about {digits}") }
}

/// `Row plays A1 400 times and A2 600 times`, for each of the first few players.
pub fn counts(table: &Table, tally: &Tally) -> Block {
    let names = Names(table);
    let sentence = |(player, counts): (usize, &Vec<usize>)| {
        let times = |(own, &count): (usize, &usize)| say!(count => "{own} once" | "{own} {count} times", own = names.strategy(player, own));
        let played = counts.iter().enumerate().filter(|(_, count)| **count > 0).map(times);
        say!("{who} plays {played}.", who = names.player(player), played = listed(played, "and"))
    };
    Block::List(tally.counts.iter().enumerate().take(WIDEST).map(sentence).collect())
}

/// A number for each strategy of a player: a column for each if they are few, and otherwise one for the largest.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub names: Names<'a>,
    pub player: usize,
}

impl Columns<'_> {
    fn are_few(self) -> bool {
        self.names.0.count(self.player) <= WIDEST
    }

    pub fn head(self) -> Vec<Cell> {
        match self.are_few() {
            true => (0..self.names.0.count(self.player))
                .map(|own| Cell::new(self.names.strategy(self.player, own)))
                .collect(),
            false => vec![Cell::new("largest")],
        }
    }

    /// With no `numbers`, the cells are empty.
    pub fn cells(self, numbers: &[Rational], is_shaded: impl Fn(&Rational) -> bool) -> Vec<Cell> {
        match numbers.iter().max() {
            None => vec![Cell::default(); self.head().len()],
            Some(largest) if !self.are_few() => vec![Cell::new(largest)],
            Some(_) => numbers.iter().map(|number| Cell::new(number).marked(Mark::Shaded, is_shaded(number))).collect(),
        }
    }

    /// A row for each round: its number, the `middle`, and what the player plays.
    pub fn table(
        self,
        caption: Prose,
        head: Vec<Cell>,
        rounds: &[Round],
        middle: &dyn Fn(usize) -> Vec<Cell>,
    ) -> Block {
        let row = |(at, round): (usize, &Round)| {
            let played = self.names.strategy(self.player, self.names.0.choice(round.cell, self.player));
            [vec![numbered(at, round.cell)], middle(at), vec![Cell::new(played)]].concat()
        };
        let head = [vec![Cell::new("round")], head, vec![Cell::new("plays")]].concat();
        Block::Table(MarkedTable { caption, head, rows: rounds.iter().enumerate().map(row).collect(), margins: (0, 1) })
    }
}

/// The heading of a row, which lights the cell that is played.
pub fn numbered(at: usize, cell: usize) -> Cell {
    Cell::new(at + 1).at(GamePart::Cell(cell))
}

pub fn list(numbers: &[Rational]) -> Cell {
    Cell::new(Span::Math(tuple(numbers)))
}
