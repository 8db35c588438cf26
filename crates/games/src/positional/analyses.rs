//! The results about a game in the state that play has reached. They all come from one search.

use std::cell::{RefCell, RefMut};

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Stopped};

use super::best_play::{self, BestLine, Turn};
use super::colouring::is_two_colourable;
use super::computer::{Action, Computer, Justification, TURN_WORK};
use super::game_tree::GameTree;
use super::move_values::move_values;
use super::proofs::Proof;
use super::rule_table::RuleTable;
use super::search::TABLE_BYTES;
use super::strategy::{self, Aim, Strategy};
use super::threats::Threats;
use super::verdict::{self, PROOF_WORK, Reason, Verdict};
use super::{Element, Ending, Positional, Solver, State, Value};
use crate::Analysis;
use crate::analysis::{Allowance, Results};

/// The work between two reports of the progress of the verdict.
const PROGRESS_WORK: u64 = 50_000_000;
/// The work between two reports of the values of moves.
const MOVE_REPORT_WORK: u64 = 10_000_000;
/// The work for showing that no draw is possible, which is only a remark on the rules.
const COLOURING_WORK: u64 = 1_000_000;
/// The work for the strategies of one position. A tree that takes more is far too large to read.
const STRATEGY_WORK: u64 = 300_000_000;

pub struct Analyses<'a> {
    pub game: &'a Positional,
    /// The state after all that has been played.
    pub state: State,
    pub results: Results<'a>,
    /// The one search of this game, which remembers the positions that it has settled.
    solver: RefCell<Solver<'a>>,
}

/// The value after each claim that the mover can make. There are none in a Waiter game, or once the game is over.
pub struct MoveValues {
    /// In the order in which they were settled.
    pub settled: Vec<(Element, Value)>,
    /// Why the other claims are not settled, if there are any.
    pub stopped: Option<Stopped>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Positional, allowance: Allowance<'a>) -> Self {
        let solver = RefCell::new(Solver::new(game, TABLE_BYTES));
        Self { game, state: game.state(), results: Results::new(allowance), solver }
    }

    fn solver(&self) -> RefMut<'_, Solver<'a>> {
        self.solver.borrow_mut()
    }

    pub fn budget(&self, analysis: Analysis) -> Budget<'a> {
        self.results.allowance.budget(analysis)
    }

    /// Whether a move is the claim of one element. In a Waiter game it is an offer and a pick.
    pub fn has_claims(&self) -> bool {
        !self.game.rules.has_waiter()
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    fn ending(&self) -> Option<&Ending> {
        self.results.once(|| self.game.ending(&self.state)).as_ref()
    }

    /// Whether it is shown that one side owns a whole set however the board is shared out.
    pub fn full_board_always_has_set(&self) -> bool {
        let board = &self.game.board;
        let search = || is_two_colourable(board.names.len(), board.goal.listed(), &mut Budget::of(COLOURING_WORK));
        *self.results.once(search) == Ok(false)
    }

    pub fn threats(&self) -> &Threats {
        self.results.once(|| Threats::of(self.game, &self.state))
    }

    /// The proofs that hold, the most instructive first. They need no search, and may not settle the game.
    pub fn proofs(&self) -> &[Proof] {
        self.proofs_within(&mut self.budget(Analysis::Outcome))
    }

    fn proofs_within(&self, budget: &mut Budget) -> &[Proof] {
        if self.is_over() {
            return &[];
        }
        self.results.once::<Vec<Proof>>(|| verdict::find_proofs(self.game, &self.state, PROOF_WORK, budget))
    }

    /// Who wins, and how that is known.
    pub fn verdict(&self) -> Budgeted<&Verdict> {
        self.verdict_reporting(|_| {})
    }

    /// As [`verdict`](Self::verdict). While it is computed, `report` is told now and then how much work is done.
    /// If its own budget runs out, the values of the moves may still show it.
    pub fn verdict_reporting(&self, report: impl FnMut(u64)) -> Budgeted<&Verdict> {
        match self.direct_verdict(report) {
            Err(Stopped::OutOfWork) if self.has_claims() => {
                let MoveValues { settled, stopped } = self.move_values();
                let shown = self.results.once(|| verdict::by_moves(self.game, &self.state, self.proofs(), settled));
                shown.as_ref().ok_or(stopped.unwrap_or(Stopped::OutOfWork))
            }
            verdict => verdict,
        }
    }

    fn direct_verdict(&self, report: impl FnMut(u64)) -> Budgeted<&Verdict> {
        let judge = |budget: &mut Budget| match self.ending() {
            Some(ending) => Ok(ending.clone().into()),
            None => verdict::judge_given(self.proofs_within(budget), &self.state, &mut self.solver(), budget),
        };
        self.results.keep(Analysis::Outcome, |budget| budget.watched(PROGRESS_WORK, report, judge))
    }

    /// The strategies that prove the verdict, where nothing else names the moves. One that is too hard is left out,
    /// so only an interrupt stops this.
    pub fn strategies(&self) -> Budgeted<&[Strategy]> {
        let found = self.results.once(|| {
            let is_stolen = || self.proofs().iter().all(|proof| matches!(proof, Proof::Stealing(_)));
            let aims = match self.verdict() {
                Ok(Verdict { value, reason: Reason::Search { .. } | Reason::BestClaim(_) }) => Aim::proving(*value),
                Ok(Verdict { value, reason: Reason::Proofs }) if is_stolen() => Aim::proving(*value),
                _ => Vec::new(),
            };
            let find = |&aim: &Aim| {
                let task =
                    |budget: &mut Budget| strategy::find(self.game, &self.state, aim, &mut self.solver(), budget);
                Budget::new(u64::MAX, self.results.allowance.interrupt).lend(STRATEGY_WORK / aims.len() as u64, task)
            };
            aims.iter().map(find).flatten_ok().flatten_ok().collect::<Budgeted<Vec<Strategy>>>()
        });
        found.as_deref().map_err(|&why| why)
    }

    pub fn move_values(&self) -> &MoveValues {
        self.move_values_reporting(|_| {})
    }

    /// As [`move_values`](Self::move_values). While they are computed, `report` is shown now and then all that are
    /// settled, if there are more than the last time.
    pub fn move_values_reporting(&self, mut report: impl FnMut(&[(Element, Value)])) -> &MoveValues {
        self.results.once(|| {
            let (settled, mut reported) = (RefCell::new(Vec::new()), 0);
            let report_news = |_| {
                let settled = settled.borrow();
                if std::mem::replace(&mut reported, settled.len()) < settled.len() {
                    report(&settled);
                }
            };
            let known = self.direct_verdict(|_| {}).ok();
            let done = self.budget(Analysis::Moves).watched(MOVE_REPORT_WORK, report_news, |budget| {
                let found = &mut |element, value| settled.borrow_mut().push((element, value));
                move_values(self.game, &self.state, known, &mut self.solver(), budget, found)
            });
            MoveValues { settled: settled.into_inner(), stopped: done.err() }
        })
    }

    pub fn game_tree(&self) -> Budgeted<&GameTree> {
        self.results.keep(Analysis::Moves, |budget| GameTree::of(self.game, &self.state, &mut self.solver(), budget))
    }

    /// Who wins on the empty board under each rule and bias. While the table is filled, `report` is shown each change.
    pub fn rule_table_reporting(&self, report: impl FnMut(&RuleTable)) -> &RuleTable {
        self.results.once(|| RuleTable::of(self.game, &mut self.budget(Analysis::Outcome), report))
    }

    /// The value of any state of this game, such as the one after a move that the reader tries.
    pub fn value_at(&self, state: &State, budget: &mut Budget) -> Budgeted<Value> {
        Ok(verdict::judge(self.game, state, &mut self.solver(), budget)?.value)
    }

    /// A turn, or a round of a Waiter game, that is proved best in a state that has not ended.
    pub fn best_turn_at(&self, state: &State) -> Option<Turn> {
        best_play::best_turn(self.game, state, &mut self.solver())
    }

    pub fn best_line(&self, most_turns: usize) -> BestLine {
        BestLine::of(self.game, &self.state, most_turns, &mut self.solver())
    }

    /// What the computer does next. In a Waiter game it picks from `offer`, or makes an offer if that is empty.
    /// `None` if the game is over or the offer is illegal.
    pub fn computer_move(&self, offer: &[Element], seed: u32, is_thorough: bool) -> Option<(Action, Justification)> {
        if self.is_over() {
            return None;
        }
        Computer::new(self.game, seed, TURN_WORK).thorough(is_thorough).act(&self.state, offer, &mut self.solver())
    }
}
