//! Fictitious play and regret matching, round by round.

use maximin_exact::{Budget, Budgeted, Rational};

use super::tally::Tally;
use crate::table::Table;
use crate::table::bimatrix::check::earnings;

/// A long run is sampled whenever it has grown by one part in this many.
const SAMPLING: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// Each takes the first best response to the frequencies of the others' joint choices so far.
    Fictitious {
        /// Of two players, the second sees the first's choice in this round too.
        in_turn: bool,
        /// Of two players, how often each strategy counts as played beforehand. They take the place of the start.
        prior: Option<[Vec<Rational>; 2]>,
    },
    /// Each draws a strategy with probabilities in proportion to the positive regrets, or evenly if there are none.
    RegretMatching,
}

pub struct Setup {
    pub rule: Rule,
    /// The cell of the first round. A player who has something to go by ignores it.
    pub start: usize,
    pub rounds: usize,
    /// How many of the first rounds are kept whole.
    pub kept: usize,
}

/// Why a player chose as they did.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Start,
    /// What each strategy would have earned against all that the player has `seen`, which weighs this much.
    Response {
        totals: Vec<Rational>,
        seen: Rational,
    },
    /// The `draw` fell in the chosen strategy's share of the `weights`.
    Drawn {
        regrets: Vec<Rational>,
        weights: Vec<Rational>,
        draw: Rational,
    },
}

pub struct Round {
    pub cell: usize,
    /// One for each player.
    pub decisions: Vec<Decision>,
    /// After this round.
    pub tally: Tally,
}

pub struct Run {
    pub first: Vec<Round>,
    /// Enough to draw the run by, from its first round on.
    pub samples: Vec<Tally>,
    pub last: Tally,
    /// For how many rounds in a row each cell was played, in order. The last stay may go on.
    pub stays: Vec<usize>,
    /// A pure equilibrium that fictitious play never leaves, with the round from which on it is played.
    pub settled: Option<(usize, usize)>,
}

impl Run {
    /// `draw` gives numbers that are spread evenly over [0, 1).
    pub fn of(table: &Table, setup: &Setup, draw: &mut dyn FnMut() -> Rational, budget: &mut Budget) -> Budgeted<Self> {
        let (mut first, mut samples, mut tally) = (Vec::new(), Vec::<Tally>::new(), Tally::empty(table));
        let (mut cell, mut stays, mut was_best) = (setup.start, Vec::<usize>::new(), false);
        let head_starts = head_starts(table, &setup.rule, budget)?;
        for round in 1..=setup.rounds {
            let (before, mut decisions) = (cell, Vec::new());
            for player in 0..table.players.len() {
                let decision = match setup.rule {
                    Rule::RegretMatching if round == 1 => Decision::Start,
                    Rule::RegretMatching => matched(tally.regrets(player), draw()),
                    Rule::Fictitious { in_turn, .. } => {
                        let glimpse = (in_turn && player == 1).then(|| table.alternatives(cell, player));
                        believed(&tally, player, head_starts.get(player), glimpse)
                    }
                };
                cell = decision.choice().map_or(cell, |choice| table.switched(cell, player, choice));
                decisions.push(decision);
            }
            tally.record(table, cell, budget)?;
            match stays.last_mut() {
                Some(stay) if cell == before => *stay += 1,
                _ => stays.push(1),
            }
            was_best = decisions.iter().all(|decision| matches!(decision, Decision::Response { .. }));
            if round == setup.rounds || samples.last().is_none_or(|last| round > last.rounds + last.rounds / SAMPLING) {
                budget.hold(tally.totals.iter().map(|totals| 100 + 40 * totals.len()).sum())?;
                samples.push(tally.clone());
            }
            if round <= setup.kept {
                first.push(Round { cell, decisions, tally: tally.clone() });
            }
        }
        // A best response to the past and to this round is also one to both together, and no rival draws level.
        let is_settled = was_best && table.is_equilibrium(cell);
        let settled = stays.last().filter(|_| is_settled).map(|stay| (cell, setup.rounds + 1 - stay));
        Ok(Self { first, samples, last: tally, stays, settled })
    }
}

impl Decision {
    /// What each strategy pays under the belief of a response. Any other decision has none.
    pub fn expected(&self) -> Vec<Rational> {
        let Self::Response { totals, seen } = self else { return Vec::new() };
        totals.iter().map(|total| total / seen).collect()
    }

    fn choice(&self) -> Option<usize> {
        match self {
            Self::Start => None,
            Self::Response { totals, .. } => {
                let best = totals.iter().max()?;
                totals.iter().position(|total| total == best)
            }
            Self::Drawn { weights, draw, .. } => {
                let (mark, mut passed) = (weights.iter().sum::<Rational>() * draw, Rational::ZERO);
                weights.iter().position(|weight| {
                    passed += weight;
                    passed > mark
                })
            }
        }
    }
}

/// What each strategy earns against the other's prior counts, and their sum.
type HeadStart = (Vec<Rational>, Rational);

fn head_starts(table: &Table, rule: &Rule, budget: &mut Budget) -> Budgeted<Vec<HeadStart>> {
    let Rule::Fictitious { prior: Some(prior), .. } = rule else { return Ok(Vec::new()) };
    let head_start = |player: usize| {
        let counts = &prior[1 - player];
        Ok((earnings(table, player, counts, budget)?, budget.sum(counts.iter().cloned())?))
    };
    (0..2).map(head_start).collect()
}

/// A `glimpse` is what each strategy earns against the choice that the other has just made.
fn believed(tally: &Tally, player: usize, head_start: Option<&HeadStart>, glimpse: Option<Vec<Rational>>) -> Decision {
    let (mut totals, mut seen) = (tally.totals[player].clone(), Rational::from(tally.rounds as i64));
    for (more, weight) in head_start.into_iter().chain(&glimpse.map(|payoffs| (payoffs, Rational::ONE))) {
        totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
        seen += weight;
    }
    if seen.is_zero() { Decision::Start } else { Decision::Response { totals, seen } }
}

fn matched(regrets: Vec<Rational>, draw: Rational) -> Decision {
    let weights = match regrets.iter().any(Rational::is_positive) {
        true => regrets.iter().map(|regret| regret.clone().max(Rational::ZERO)).collect(),
        false => vec![Rational::ONE; regrets.len()],
    };
    Decision::Drawn { regrets, weights, draw }
}
