//! Who wins from any position that play can still reach, and by which moves.

use std::cell::RefMut;

use maximin_exact::{Budget, grouped};
use num_traits::{One, Zero};
use rustc_hash::FxHashSet;

use super::chomp::{self, Bars};
use super::model::{Impartial, Move};
use super::position::{Position, Size};
use super::rules::Rules;
use super::search::Search;
use super::sequence::Sequence;
use super::wythoff;
use crate::analysis::{Found, Unavailable};
use crate::limits;

/// What decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Normal play, by Sprague and Grundy.
    NimSum,
    /// Misère Nim.
    Bouton,
    /// A lone game of Wythoff, in either play.
    ColdPositions,
    /// Misère play of one bar, or of one heap that is never split.
    Labels,
    /// Any other misère play.
    Search,
}

impl Method {
    pub fn of(game: &Impartial) -> Self {
        match game.lone_board() {
            Some(Rules::Wythoff) => Self::ColdPositions,
            _ if !game.is_misere => Self::NimSum,
            _ if game.boards.iter().all(|rules| *rules == Rules::Nim) => Self::Bouton,
            Some(Rules::Chomp) => Self::Labels,
            Some(Rules::Octal(code)) if !code.splits() && game.position[0].heaps().len() <= 1 => Self::Labels,
            _ => Self::Search,
        }
    }
}

/// What is known of one board. A table is built at its first use.
enum Table {
    Unbuilt,
    Heaps(Sequence),
    Pairs(Vec<Vec<u16>>),
    Bars(Bars),
}

/// What has been worked out so far. It stays true when a budget runs out.
pub struct Memory {
    tables: Vec<Table>,
    search: Search,
}

impl Memory {
    pub fn new(game: &Impartial) -> Self {
        let table = |rules: &Rules| match rules {
            Rules::Octal(code) => Table::Heaps(Sequence::new(code, Method::of(game) == Method::Labels)),
            _ => Table::Unbuilt,
        };
        Self { tables: game.boards.iter().map(table).collect(), search: Search::new(&game.boards, game.is_misere) }
    }
}

pub struct Solver<'a> {
    game: &'a Impartial,
    method: Method,
    memory: RefMut<'a, Memory>,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Impartial, memory: RefMut<'a, Memory>) -> Self {
        Self { game, method: Method::of(game), memory }
    }

    /// Whether the player to move loses.
    pub fn is_lost(&mut self, position: &[Position], budget: &mut Budget) -> Found<bool> {
        let sizes = || position.iter().flat_map(|board| &board.0);
        budget.spend(sizes().map(|size| 100 + size.bits() as usize).sum())?;
        Ok(match self.method {
            _ if chomp::can_steal(self.game, position) => false,
            Method::NimSum | Method::Labels => self.total(position, budget)?.is_zero(),
            Method::Bouton => nim_sum(sizes()) == Size::from(u8::from(sizes().all(|heap| *heap <= Size::one()))),
            Method::ColdPositions => wythoff::is_cold(&position[0].0[0], &position[0].0[1], self.game.is_misere),
            Method::Search if sizes().any(|size| *size > Size::from(limits::SEARCHED_HEAP)) => {
                let limit = grouped(limits::SEARCHED_HEAP);
                return Err(Unavailable::PastLimit(format!(
                    "No theorem covers this misère game, and a heap is over the limit of {limit} for a search."
                )));
            }
            Method::Search => {
                self.memory.search.value(position.iter().map(Position::clamped).enumerate(), budget)? == 0
            }
        })
    }

    pub fn total(&mut self, position: &[Position], budget: &mut Budget) -> Found<Size> {
        position.iter().enumerate().try_fold(Size::ZERO, |sum, (board, it)| Ok(sum ^ self.value(board, it, budget)?))
    }

    /// The nim value of one board. Under [`Method::Labels`] it only tells, by being 0, that the mover loses.
    pub fn value(&mut self, board: usize, position: &Position, budget: &mut Budget) -> Found<Size> {
        let (sizes, largest) = (position.clamped(), || self.game.position[board].clamped());
        match (&self.game.boards[board], &mut self.memory.tables[board]) {
            (Rules::Nim, _) => return Ok(nim_sum(&position.0)),
            (_, Table::Heaps(sequence)) if self.method == Method::Labels => {
                return Ok(sequence.value(&position.0.iter().sum(), budget)?.into());
            }
            (_, Table::Heaps(sequence)) => {
                return position
                    .0
                    .iter()
                    .try_fold(Size::ZERO, |sum, heap| Ok(sum ^ Size::from(sequence.value(heap, budget)?)));
            }
            (_, Table::Pairs(values)) => return Ok(values[sizes[0]][sizes[1]].into()),
            (_, Table::Bars(bars)) => return Ok(bars.value(&sizes).into()),
            (Rules::Wythoff, _) if wythoff::is_cold(&position.0[0], &position.0[1], false) => return Ok(Size::ZERO),
            (Rules::Wythoff, table) => *table = Table::Pairs(wythoff::values(&largest(), budget)?),
            (Rules::Chomp, table) => *table = Table::Bars(Bars::within(&largest(), self.game.is_misere, budget)?),
            _ => return Ok(self.memory.search.value([(board, sizes)], budget)?.into()),
        }
        self.value(board, position, budget)
    }

    pub fn sequence(&mut self, board: usize) -> Option<&mut Sequence> {
        if let Table::Heaps(sequence) = &mut self.memory.tables[board] { Some(sequence) } else { None }
    }

    /// The first `most` winning moves that differ by more than the order of the heaps.
    pub fn winning_moves(&mut self, from: &[Position], most: usize, budget: &mut Budget) -> Found<Vec<Move>> {
        let (game, mut found) = (self.game, Vec::new());
        if self.is_lost(from, budget)? {
            return Ok(found);
        }
        let mut seen = FxHashSet::default();
        for board in 0..from.len() {
            let mut after = from.to_vec();
            for leaves in self.candidates(from, board, most == 1, budget)? {
                after[board] = leaves;
                if self.is_lost(&after, budget)? {
                    let step = Move { board, leaves: after[board].clone() };
                    budget.hold(step.leaves.0.iter().map(|size| 100 + size.bits() as usize).sum())?;
                    found.extend(seen.insert(game.essence(&step)).then_some(step));
                }
                if found.len() == most {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// Options on one board, among which are all that win; or at least one of those, if `one_will_do`.
    fn candidates<'p>(
        &mut self,
        from: &'p [Position],
        board: usize,
        one_will_do: bool,
        budget: &mut Budget,
    ) -> Found<Box<dyn Iterator<Item = Position> + 'p>>
    where
        'a: 'p,
    {
        let (rules, heaps) = (&self.game.boards[board], &from[board].0);
        match (self.method, rules) {
            (Method::ColdPositions, _) => Ok(Box::new(wythoff::candidates(&from[0]).into_iter())),
            (Method::NimSum | Method::Bouton, Rules::Nim) => {
                let total = self.total(from, budget)?;
                Ok(Box::new((0..heaps.len()).flat_map(move |at| {
                    // Misère play ends by leaving one more, or one fewer, than normal play would.
                    let normal = &heaps[at] ^ &total;
                    let lefts = [&normal ^ Size::one(), normal].into_iter().filter(move |left| *left < heaps[at]);
                    lefts.map(move |left| Position([&heaps[..at], &[left], &heaps[at + 1..]].concat()))
                })))
            }
            _ => {
                // Past one period, a wider split has the value of a narrower one.
                let period = self.sequence(board).and_then(|sequence| sequence.period).filter(|_| one_will_do);
                let widest = period.map_or(usize::MAX, |period| period.start + period.length);
                Ok(Box::new(rules.options(heaps, widest).map(Position)))
            }
        }
    }
}

fn nim_sum<'s>(sizes: impl IntoIterator<Item = &'s Size>) -> Size {
    sizes.into_iter().fold(Size::ZERO, |sum, size| sum ^ size)
}
