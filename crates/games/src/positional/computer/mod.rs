//! The computer as a player: perfect where a proof or the search settles the position, and sensible elsewhere.

mod action;
mod forced_win;
mod monte_carlo;
mod ranking;
mod waiter;

use fastrand::Rng;
use maximin_exact::Budget;

use super::proofs::{self, Conclusion};
use super::shortcut::Shortcut;
use super::tally::{SetTally, THREAT_WORK};
use super::verdict::{Reason, judge, only};
use super::{Element, Goal, Move, Positional, Rules, Side, Solver, State, Value, Winner};
pub use action::Action;
use forced_win::ForcedWinSearch;
pub(super) use ranking::steady_ranking;
use ranking::{cost, is_achievement_game, ranking};

/// The work of a turn in a position that cannot be settled.
pub const TURN_WORK: u64 = 120_000_000;

/// The work of a thorough turn: twice the default budget of the outcome.
const THOROUGH_WORK: u64 = 1_400_000_000;

/// How sure the computer is of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justification {
    /// It is a best move in a position of this value.
    Proved(Value),
    /// A proof shows that the mover cannot lose after it.
    CannotLose,
    /// A guess from random trials.
    MonteCarlo,
    /// A guess from the weights of the live sets.
    Potential,
}

pub struct Computer<'a> {
    game: &'a Positional,
    random: Rng,
    work: u64,
    /// The work that may go on finding the value of the position.
    exact_work: u64,
}

/// What is left of a turn's work, for the search, the proofs and the forced wins.
struct TurnBudgets {
    exact: Budget<'static>,
    proofs: Budget<'static>,
    tactics: u64,
}

/// This never equals the value of a discrepancy game, so there the winner still plays for the best number.
fn win_for(side: Side) -> Value {
    Winner::Side(side).into()
}

impl<'a> Computer<'a> {
    /// The seed breaks ties and drives the Monte Carlo trials.
    pub fn new(game: &'a Positional, seed: u32, work: u64) -> Self {
        Self { game, random: Rng::with_seed(seed.into()), work, exact_work: work / 2 }
    }

    /// For a game that a search has settled: the computer may search at least as long, so that it plays perfectly.
    pub fn thorough(self, is_thorough: bool) -> Self {
        if is_thorough { Self { exact_work: THOROUGH_WORK, ..self } } else { self }
    }

    /// The rest of the mover's turn, in a game that is not over and has no Waiter.
    pub fn turn(&mut self, state: &State, solver: &mut Solver) -> (Vec<Move>, Justification) {
        let mut tally = SetTally::new(self.game, state);
        if let Some(moves) = winning_turn(&mut tally) {
            return (moves, Justification::Proved(win_for(state.mover)));
        }
        let (mut value, mut budgets) = self.evaluate(state, solver);
        let claims = tally.claims_left().max(1) as u64;
        let ranking_work = self.work / if value.is_some() { 16 } else { 4 };
        let stride = claims.div_ceil((ranking_work / cost(&tally)).max(1));
        let (mut moves, mut order, mut justification) = (Vec::new(), Vec::new(), None);
        let ending_budget = &mut Budget::of(THREAT_WORK);
        while moves.is_empty() || tally.state.mover == state.mover && tally.is_over(ending_budget) == Ok(false) {
            if (moves.len() as u64).is_multiple_of(stride) {
                order = ranking(&mut tally, state.mover, ranking_work * stride / claims, &mut self.random);
            }
            let (next, reason) = self.choose(&mut tally, &order, value, solver, &mut budgets);
            value = if let Justification::Proved(value) = reason { Some(value) } else { None };
            // A turn that ends in a proved win is proved; otherwise it is as sure as its least sure claim.
            if matches!(justification, None | Some(Justification::Proved(_) | Justification::CannotLose))
                || value == Some(win_for(state.mover))
            {
                justification = Some(reason);
            }
            tally.play(&next);
            moves.push(next);
        }
        (moves, justification.unwrap_or(self.guess()))
    }

    /// The value, if it is found within the work. The proofs or the search that found it get more work to find a move.
    fn evaluate(&self, state: &State, solver: &mut Solver) -> (Option<Value>, TurnBudgets) {
        let (exact, proofs) = (Budget::of(self.exact_work), Budget::of(self.work / 8));
        let mut budgets = TurnBudgets { exact, proofs, tactics: self.work / 4 };
        let Ok(verdict) = judge(self.game, state, solver, &mut budgets.exact) else { return (None, budgets) };
        let ample = if matches!(verdict.reason, Reason::Proofs) { &mut budgets.proofs } else { &mut budgets.exact };
        *ample = Budget::of(self.exact_work.max(4 * self.work));
        (Some(verdict.value), budgets)
    }

    /// One claim, or the end of the turn.
    fn choose(
        &self,
        tally: &mut SetTally,
        order: &[Element],
        value: Option<Value>,
        solver: &mut Solver,
        budgets: &mut TurnBudgets,
    ) -> (Move, Justification) {
        let (mover, mut options) = (tally.state.mover, tally.moves_among(order));
        let tactics = budgets.tactics / tally.claims_left().max(1) as u64;
        budgets.tactics -= tactics;
        let is_lost = value == Some(win_for(1 - mover));
        if value.is_none_or(|value| value == win_for(mover))
            && let Some(next) = ForcedWinSearch::quickest(tally, &options, &mut Budget::of(tactics / 2))
        {
            return (next, Justification::Proved(win_for(mover)));
        }
        if !is_lost && let Some(found) = self.by_proof(&tally.state, value, &mut budgets.proofs) {
            return found;
        }
        if value == Some(win_for(mover))
            && let Ok(Some(Shortcut::Plan(win))) = solver.shortcut(&tally.state, only(mover), &mut budgets.exact)
            && let Some(&element) = win.plan.turn().0.first()
        {
            return (Move::Claim(element), Justification::Proved(win_for(mover)));
        }
        if let Some(value) = value.filter(|_| !is_lost) {
            let all = options.clone();
            if let Some(next) = self.move_keeping(value, &tally.state, &mut options, solver, &mut budgets.exact) {
                return (next, Justification::Proved(value));
            }
            options.extend(all);
        }
        let slowest =
            ForcedWinSearch::slowest(tally, &options, &mut Budget::of(if is_lost { tactics } else { tactics / 2 }));
        (options.swap_remove(slowest), value.filter(|_| is_lost).map_or(self.guess(), Justification::Proved))
    }

    /// The move that a proof names, if that proof secures all that the position is known to be worth.
    fn by_proof(&self, state: &State, value: Option<Value>, budget: &mut Budget) -> Option<(Move, Justification)> {
        proofs::find(self.game, state, budget).iter().find_map(|proof| {
            let justification = match (proof.conclusion(), value) {
                (Conclusion::Wins(side), _) => Justification::Proved(win_for(side)),
                (Conclusion::CannotWin(_), None) => Justification::CannotLose,
                (Conclusion::CannotWin(_), Some(value)) => {
                    (value.winner == Winner::Draw).then_some(Justification::Proved(value))?
                }
            };
            Some((Move::Claim(proof.next_move(self.game, state)?), justification))
        })
    }

    /// One of `options` that leads to `value`; those that are shown not to are removed. Each gets a little work
    /// before any gets much, as one hard refutation should not hide an easy win.
    fn move_keeping(
        &self,
        value: Value,
        state: &State,
        options: &mut Vec<Move>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Option<Move> {
        let mut limit = self.work / 64 + 1;
        while !options.is_empty() {
            for next in options.clone() {
                let after = self.game.after(state, &next);
                match budget.lend(limit, |budget| judge(self.game, &after, solver, budget)).ok()? {
                    Some(verdict) if verdict.value == value => return Some(next),
                    Some(_) => options.retain(|other| *other != next),
                    None => {}
                }
            }
            limit = limit.saturating_mul(4);
        }
        None
    }

    fn guess(&self) -> Justification {
        let is_listed = matches!(self.game.board.goal, Goal::Listed(_));
        if is_listed { Justification::Potential } else { Justification::MonteCarlo }
    }
}

/// A turn that completes a set, or in which Enforcer leaves Avoider nothing but the rest of one.
fn winning_turn(tally: &mut SetTally) -> Option<Vec<Move>> {
    let (game, mover) = (tally.game, tally.state.mover);
    if is_achievement_game(game.rules) && game.rules.winner_by_set(mover).is_some() {
        let lacking = tally.nearest(mover).filter(|lacking| lacking.len() <= tally.claims_left())?;
        return Some(lacking.into_iter().map(Move::Claim).collect());
    }
    if (game.rules, mover) != (Rules::MonotoneAvoiderEnforcer, 1) {
        return None;
    }
    let lacking = tally.nearest(0).filter(|lacking| lacking.len() <= game.bias[0])?;
    let others: Vec<Move> = tally.state.free().filter(|free| !lacking.contains(free)).map(Move::Claim).collect();
    (tally.state.claimed + others.len() >= game.bias[1]).then(|| [others, vec![Move::EndTurn]].concat())
}
