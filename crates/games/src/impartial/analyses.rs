//! All that can be computed about an impartial game.

use std::cell::RefCell;

use maximin_exact::{Budget, Budgeted, grouped};

use super::model::{Impartial, Move};
use super::position::{Position, Size};
use super::rules::Rules;
use super::sequence::Sequence;
use super::solver::{Memory, Method, Solver};
use crate::analysis::{Allowance, Analysis, Found, Results, Unavailable};
use crate::limits;

/// What is spent on finding a period that the answer does not need.
const WORK_FOR_A_PERIOD: u64 = 20_000_000;

pub struct Analyses<'a> {
    pub game: &'a Impartial,
    pub results: Results<'a>,
    memory: RefCell<Memory>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Impartial, allowance: Allowance<'a>) -> Self {
        Self { game, results: Results::new(allowance), memory: RefCell::new(Memory::new(game)) }
    }

    fn solver(&self) -> Solver<'_> {
        Solver::new(self.game, self.memory.borrow_mut())
    }

    pub fn method(&self) -> Method {
        Method::of(self.game)
    }

    pub fn is_normal_play(&self) -> bool {
        !self.game.is_misere
    }

    /// Whether the player to move loses from a `position` that play can still reach.
    pub fn is_lost(&self, position: &[Position], budget: &mut Budget) -> Found<bool> {
        self.solver().is_lost(position, budget)
    }

    pub fn wins(&self, step: &Move, budget: &mut Budget) -> Found<bool> {
        self.is_lost(&self.game.after(step), budget)
    }

    /// The nim value, in normal play, of a `position` that one board can still reach.
    pub fn value(&self, board: usize, position: &Position, budget: &mut Budget) -> Found<Size> {
        self.solver().value(board, position, budget)
    }

    pub fn winning_move_from(&self, position: &[Position], budget: &mut Budget) -> Found<Option<Move>> {
        Ok(self.solver().winning_moves(position, 1, budget)?.pop())
    }

    pub fn winner(&self) -> Found<usize> {
        let is_lost = self.results.find(Analysis::Outcome, |budget| self.is_lost(&self.game.position, budget))?;
        Ok(self.game.mover() ^ usize::from(*is_lost))
    }

    pub fn winning_move(&self) -> Found<&Option<Move>> {
        self.winner()?;
        self.results.find(Analysis::Outcome, |budget| self.winning_move_from(&self.game.position, budget))
    }

    pub fn winning_moves(&self) -> Found<&Vec<Move>> {
        let is_won = self.winning_move()?.is_some();
        let has_many_splits = |(rules, position): (&Rules, &Position)| {
            matches!(rules, Rules::Octal(code) if code.splits())
                && position.clamped().iter().any(|&heap| heap > limits::SPLIT_HEAP_VALUES)
        };
        if is_won && self.game.boards.iter().zip(&self.game.position).any(has_many_splits) {
            let limit = grouped(limits::SPLIT_HEAP_VALUES);
            return Err(Unavailable::PastLimit(format!("A heap is over the limit of {limit} for listing its splits.")));
        }
        self.results
            .find(Analysis::WinningMoves, |budget| self.solver().winning_moves(&self.game.position, usize::MAX, budget))
    }

    /// The nim value, in normal play.
    pub fn grundy(&self) -> Found<&Size> {
        self.winning_move()?;
        self.results.find(Analysis::Grundy, |budget| self.solver().total(&self.game.position, budget))
    }

    /// The values of the heaps of an octal board, with their period if that is soon found.
    pub fn sequence(&self, board: usize, budget: &mut Budget) -> Budgeted<Option<Sequence>> {
        let mut solver = self.solver();
        let Some(sequence) = solver.sequence(board) else { return Ok(None) };
        budget.lend(WORK_FOR_A_PERIOD, |budget| {
            while sequence.period.is_none() {
                match sequence.grow(budget) {
                    Ok(()) => {}
                    Err(Unavailable::Stopped(why)) => return Err(why),
                    Err(Unavailable::PastLimit(_)) => break,
                }
            }
            Ok(())
        })?;
        Ok(Some(sequence.clone()))
    }
}
