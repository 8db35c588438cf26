//! Exact values of positional games by search. `docs/internals/positional-search.md` explains the method.

mod avoiding;
mod bits;
mod depth_first;
mod domain;
mod evaluation;
mod hex;
mod lines;
mod listing;
mod making;
mod near_sets;
mod node;
mod orbits;
mod parts;
mod proof_numbers;
mod residual;
mod samples;
mod short_win;
mod shortcuts;
mod statistics;
mod symmetry;
mod transpositions;
mod unlisted;
mod waiter;
mod win_lose;

use std::cell::OnceCell;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::{Element, Goal, Positional, Rules, State, Value, Winner};
use bits::WIDEST;
use depth_first::DepthFirstSearch;
use hex::Hex;
use lines::Lines;
use near_sets::NearSets;
use node::Node;
use proof_numbers::{ProofNumberSearch, Prover};
use residual::ResidualGame;
use statistics::Statistics;
use symmetry::{CanonicalNumbering, THOROUGH_ROUNDS};
use transpositions::TranspositionTable;
use win_lose::{Question, WinLoseGame};

/// The most memory that the table of one search takes. Natively the hardest boards need all of it. In a browser several
/// workers may search at once, and none can give memory back.
pub(super) const TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 64 << 20 } else { 768 << 20 };

/// The work that grouping claims may take. Past it, each claim that is left is a group of its own.
const GROUPING_WORK: u64 = 100_000_000;

/// Searches the states of one game, and remembers what it has found, even when a budget runs out.
pub struct Solver<'a> {
    game: &'a Positional,
    search: DepthFirstSearch,
    /// The proof-number search, made on first use, for the games that it has a domain for.
    prover: OnceCell<Option<Box<dyn Prover>>>,
    table_bytes: usize,
    /// The size of the largest listed set, which no discrepancy passes.
    largest_set: usize,
    /// What the [shortcuts](Self::shortcut) work on, each made on first use.
    near_sets: Option<NearSets<'a>>,
    parts: Option<Vec<Positional>>,
}

/// Calls a function that is generic in the number of words, with the fewest that hold the residual game.
macro_rules! with_fewest_words {
    ($function:ident($residual:expr $(, $argument:expr)*)) => {
        match $residual.elements.len() {
            ..=64 => $function::<1>($residual $(, $argument)*),
            65..=128 => $function::<2>($residual $(, $argument)*),
            _ => $function::<WIDEST>($residual $(, $argument)*),
        }
    };
}

impl<'a> Solver<'a> {
    /// The table starts empty, and grows to about `table_bytes` at most.
    pub fn new(game: &'a Positional, table_bytes: usize) -> Self {
        let search = DepthFirstSearch { table: TranspositionTable::new(table_bytes), nodes: 0 };
        let largest_set = game.board.goal.listed().iter().map(Vec::len).max().unwrap_or(0);
        Self { game, search, prover: OnceCell::new(), table_bytes, largest_set, near_sets: None, parts: None }
    }

    /// A solver that knows nothing of Hex or of lines, against which tests compare the usual one.
    pub fn plain(game: &'a Positional, table_bytes: usize) -> Self {
        Self { prover: OnceCell::from(None), ..Self::new(game, table_bytes) }
    }

    /// How many nodes all calls so far have visited.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    pub fn value(&mut self, state: &State, budget: &mut Budget) -> Budgeted<Value> {
        self.value_given(state, [false; 2], budget)
    }

    /// As [`value`](Self::value), but does not ask whether a side wins if a proof shows that it `cannot_win`.
    pub fn value_given(&mut self, state: &State, cannot_win: [bool; 2], budget: &mut Budget) -> Budgeted<Value> {
        let rules = self.game.rules;
        let Some(default) = rules.winner_by_default() else { return self.discrepancy(state, budget) };
        for side in [state.mover, 1 - state.mover] {
            if let Some(winner) = rules.winner_by_set(side).filter(|&winner| !cannot_win[winner])
                && self.ask(state, Question::Completes(side), budget)?
            {
                return Ok(Winner::Side(winner).into());
            }
        }
        Ok(default.into())
    }

    fn discrepancy(&mut self, state: &State, budget: &mut Budget) -> Budgeted<Value> {
        let (mut least, mut most) = (0, self.largest_set);
        while least < most {
            let middle = (least + most) / 2;
            if self.ask(state, Question::Exceeds(middle), budget)? { least = middle + 1 } else { most = middle }
        }
        Ok(Value { winner: Winner::Side(usize::from(least > self.game.tolerance)), discrepancy: Some(least) })
    }

    fn has_prover(&self) -> bool {
        self.prover.get_or_init(|| prover(self.game, self.table_bytes)).is_some()
    }

    fn ask(&mut self, state: &State, question: Question, budget: &mut Budget) -> Budgeted<bool> {
        if let Some(ending) = self.game.decided_within(state, budget)? {
            return Ok(question.is_met_by(self.game.rules, &ending));
        }
        if self.has_prover()
            && let Some(Some(prover)) = self.prover.get_mut()
        {
            return prover.completes(state, question.subject(), &mut self.search.nodes, budget);
        }
        let Some(residual) = &ResidualGame::of(self.game, state, question, budget)? else {
            return self.ask_by_moves(state, question, budget);
        };
        budget.spend(WinLoseGame::work(self.game))?;
        with_fewest_words!(is_yes(residual, &WinLoseGame::new(self.game, question), &mut self.search, budget))
    }

    /// The free elements, grouped by the symmetries of what is left of the game. Claims in a group have one value.
    pub fn distinct_claims(&self, state: &State, budget: &mut Budget) -> Budgeted<Vec<Vec<Element>>> {
        let orbits = orbits::of(&self.game.board.shape, state);
        let firsts: Vec<Element> = orbits.iter().map(|orbit| orbit[0]).collect();
        let keys = budget.lend(GROUPING_WORK, |budget| self.symmetry_keys(state, &firsts, budget))?;
        let (mut keys, mut groups) = (keys.into_iter().flatten(), Vec::<(_, Vec<Element>)>::new());
        for orbit in orbits {
            let key = keys.next();
            match groups.iter_mut().find(|(other, _)| key.is_some() && *other == key) {
                Some((_, group)) => group.extend(orbit),
                None => groups.push((key, orbit)),
            }
        }
        Ok(groups.into_iter().map(|(_, group)| group.into_iter().sorted().collect()).collect())
    }

    /// For each of the first few `claims`, a key that it shares only with its images under a symmetry.
    fn symmetry_keys(&self, state: &State, claims: &[Element], budget: &mut Budget) -> Budgeted<Vec<Vec<u8>>> {
        let question = Question::Completes(0);
        let residual = match self.game.rules {
            _ if claims.len() < 2 || self.game.ending_within(state, budget)?.is_some() => None,
            Rules::Discrepancy => ResidualGame::with_leads(self.game, state, budget)?,
            _ => ResidualGame::of(self.game, state, question, budget)?,
        };
        let Some(residual) = &residual else { return Ok(Vec::new()) };
        Ok(with_fewest_words!(marked_keys(residual, claims, &WinLoseGame::new(self.game, question), budget)))
    }

    /// A legal offer, with which Waiter wins if any does. It is empty only when the game is over.
    pub fn best_offer(&mut self, state: &State, budget: &mut Budget) -> Budgeted<Vec<Element>> {
        if self.game.ending_within(state, budget)?.is_some() {
            return Ok(Vec::new());
        }
        let question = Question::Completes(0);
        let offer = match &ResidualGame::of(self.game, state, question, budget)? {
            Some(residual) => {
                with_fewest_words!(offer(residual, &WinLoseGame::new(self.game, question), &mut self.search, budget))?
            }
            None => self.offer_by_moves(state, budget)?,
        };
        let mut offer = offer.unwrap_or_else(|| state.free().take(self.game.offer_sizes()[1]).collect());
        offer.sort_unstable();
        Ok(offer)
    }
}

fn prover(game: &Positional, table_bytes: usize) -> Option<Box<dyn Prover>> {
    Some(match (game.rules, &game.board.goal) {
        _ if game.bias != [1, 1] => return None,
        (Rules::MakerBreaker, &Goal::HexChain(size @ ..=8)) => {
            Box::new(ProofNumberSearch::new(Hex::<1>::new(size), table_bytes))
        }
        (Rules::MakerBreaker, &Goal::HexChain(size @ ..=11)) => {
            Box::new(ProofNumberSearch::new(Hex::<2>::new(size), table_bytes))
        }
        (Rules::MakerMaker, _) => Box::new(ProofNumberSearch::new(Lines::new(&game.board)?, table_bytes)),
        _ => return None,
    })
}

fn is_yes<const N: usize>(
    residual: &ResidualGame,
    game: &WinLoseGame,
    search: &mut DepthFirstSearch,
    budget: &mut Budget,
) -> Budgeted<bool> {
    Ok(search.solve(Node::<N>::new(residual, game, budget)?, game, budget)?.winner == game.yes_side)
}

/// A winning offer, or else the most promising one, among the live elements.
fn offer<const N: usize>(
    residual: &ResidualGame,
    game: &WinLoseGame,
    search: &mut DepthFirstSearch,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Element>>> {
    let node = Node::<N>::new(residual, game, budget)?;
    let is_lost = search.solve(node.clone(), game, budget)?.winner == 0;
    for step in waiter::choices(&node, &Statistics::of(&node, game), game, budget)?.steps {
        if let node::Step::Offer(offer) = &step
            && (is_lost || search.solve(node.after(&step, game, budget)?, game, budget)?.winner == 1)
        {
            return Ok(Some(offer.iter().map(|&at| residual.elements[at]).collect()));
        }
    }
    Ok(None)
}

/// The keys of as many `claims` as the budget allows.
fn marked_keys<const N: usize>(
    residual: &ResidualGame,
    claims: &[Element],
    game: &WinLoseGame,
    budget: &mut Budget,
) -> Vec<Vec<u8>> {
    let Ok(node) = Node::<N>::new(residual, game, budget) else { return Vec::new() };
    let key = |claim: &Element| {
        let Some(at) = residual.elements.binary_search(claim).ok().filter(|&at| node.live.has(at)) else {
            return Some(Vec::new());
        };
        let numbering = CanonicalNumbering::of(&node, Some(at), THOROUGH_ROUNDS, budget).ok()?;
        Some([numbering.key(&node, game), numbering.number(at)?.to_le_bytes().into()].concat())
    };
    claims.iter().map_while(key).collect()
}
