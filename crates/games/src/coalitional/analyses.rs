//! All that can be computed about a coalitional game. Amounts are in the game's own sense: worths or costs.

use std::borrow::Cow;

use maximin_exact::{Budget, Budgeted, Rational, grouped};

use super::coalition::Coalition;
use super::kohlberg::{self, Round};
use super::least_core::{self, LeastExcess};
use super::model::{Coalitional, Rule, Sense};
use super::properties::{self, Traits};
use super::shapley::{self, Marginals};
use super::voting::swings::too_many_counts;
use super::voting::{self, Voting, WholeVote, winning};
use super::worths::{Allocation, Worths};
use super::{least_core_check, nucleolus, vertices};
use crate::analysis::{Allowance, Analysis, Found, Results, Unavailable};
use crate::limits;

/// Up to this many players, the Shapley value is found a second time, from the dividends.
const CHECKED_TWICE: usize = 10;
/// Past this quota, a list of the coalitions of a few voters is shorter than a count of them by weight.
const QUOTA_WORTH_COUNTING: usize = 100_000;

pub struct Analyses<'a> {
    pub game: &'a Coalitional,
    pub results: Results<'a>,
}

pub struct Nucleolus {
    pub shares: Allocation,
    /// Kohlberg's proof, in gains. There is none for a vote too large to list, whose veto players share equally.
    pub rounds: Vec<Round>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Coalitional, allowance: Allowance<'a>) -> Self {
        Self { game, results: Results::new(allowance) }
    }

    pub fn players(&self) -> usize {
        self.game.players.len()
    }

    pub fn worths(&self) -> Found<&Worths> {
        match &self.game.rule {
            Rule::Listed(worths) | Rule::Formula(_, worths) => Ok(worths),
            _ if !self.game.is_listable() => Err(Unavailable::PastLimit(format!(
                "This needs every coalition, and the game is over the limit of {} players for that.",
                limits::LISTED_PLAYERS
            ))),
            _ => self.results.find(Analysis::Shapley, |budget| Ok(self.game.worths(budget).map(Cow::into_owned)?)),
        }
    }

    /// The worths, or the negatives of the costs.
    pub fn gains(&self) -> Found<&Worths> {
        match (self.game.sense, self.worths()?) {
            (Sense::Worth, worths) => Ok(worths),
            (sense, costs) => Ok(self.results.once(|| Worths(sense.all_signed(&costs.0)))),
        }
    }

    /// A vote that can pass, in whole numbers, unless its coalitions are better listed.
    fn whole_vote(&self, budget: &mut Budget) -> Found<Option<WholeVote>> {
        let Some(voting) = self.game.voting().filter(|voting| voting.can_pass()) else { return Ok(None) };
        match self.game.is_listable() {
            true => Ok(voting.in_whole_numbers(QUOTA_WORTH_COUNTING, budget)?),
            false => {
                voting.in_whole_numbers(limits::VOTE_COUNT_BYTES / 8, budget)?.map(Some).ok_or_else(too_many_counts)
            }
        }
    }

    pub fn marginals(&self) -> Found<&Marginals> {
        self.results.find(Analysis::Shapley, |budget| match self.whole_vote(budget)? {
            Some(vote) => vote.swings_by_size(budget),
            None if self.game.is_listable() => Ok(Marginals::of(self.worths()?, budget)?),
            None => Ok(Marginals(vec![vec![Rational::ZERO; self.players()]; self.players()])),
        })
    }

    pub fn shapley(&self) -> Found<&Allocation> {
        self.results.find(Analysis::Shapley, |budget| {
            let value = self.marginals()?.shapley(budget)?;
            assert_eq!(budget.sum(value.iter().cloned())?, self.grand_amount()?, "the Shapley value is not efficient");
            if self.players() <= CHECKED_TWICE {
                assert_eq!(
                    value,
                    shapley::by_dividends(self.dividends()?, budget)?,
                    "the Shapley value failed its check"
                );
            }
            Ok(value)
        })
    }

    pub fn dividends(&self) -> Found<&Worths> {
        self.results.find(Analysis::Shapley, |budget| Ok(shapley::dividends(self.worths()?, budget)?))
    }

    /// What all the players share.
    pub fn grand_amount(&self) -> Found<Rational> {
        match self.game.voting() {
            Some(voting) => Ok(i64::from(voting.can_pass()).into()),
            None => Ok(self.worths()?.grand().clone()),
        }
    }

    /// For each player, the sum of what they add to all the coalitions of the others. In a vote, these are the swings.
    pub fn swings(&self) -> Found<&Vec<Rational>> {
        self.results.find(Analysis::Banzhaf, |budget| match self.whole_vote(budget)? {
            Some(vote) => vote.swing_totals(budget),
            None => Ok(self.marginals()?.totals(budget)?),
        })
    }

    pub fn banzhaf(&self) -> Found<&Allocation> {
        self.results.find(Analysis::Banzhaf, |budget| {
            Ok(budget.collect(self.swings()?.iter().map(|total| shapley::per_coalition(total, self.players())))?)
        })
    }

    /// For a simple game: each player's share of all the swings.
    pub fn rescaled_banzhaf(&self) -> Found<&Option<Allocation>> {
        self.results.find(Analysis::RescaledBanzhaf, |budget| {
            let (swings, total) = (self.swings()?, budget.sum(self.swings()?.iter().cloned())?);
            Ok(total.is_positive().then(|| budget.collect(swings.iter().map(|own| own / &total))).transpose()?)
        })
    }

    /// Whether it is a vote that can pass, or lists worths that are all 0 or 1 and give the grand coalition 1.
    pub fn is_simple(&self) -> bool {
        match &self.game.rule {
            Rule::Voting(voting) => voting.can_pass(),
            Rule::Listed(worths) | Rule::Formula(_, worths) if self.game.sense == Sense::Worth => {
                *self.results.once(|| properties::not_simple(worths).is_none())
            }
            _ => false,
        }
    }

    /// The first `most` minimal winning coalitions of a simple game, sorted by size.
    pub fn some_minimal_winning(&self, most: usize, budget: &mut Budget) -> Found<Vec<Vec<usize>>> {
        let mut found = match self.game.voting() {
            Some(voting) => winning::of_vote(voting, most, budget)?,
            None => winning::of_list(self.worths()?, most, budget)?,
        };
        found.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        Ok(found)
    }

    pub fn minimal_winning(&self) -> Found<&Vec<Vec<usize>>> {
        self.results.find(Analysis::MinimalWinning, |budget| {
            let most = limits::MINIMAL_WINNING;
            let found = Some(self.some_minimal_winning(most + 1, budget)?).filter(|found| found.len() <= most);
            let reason = || format!("The minimal winning coalitions are over the limit of {}.", grouped(most));
            found.ok_or_else(|| Unavailable::PastLimit(reason()))
        })
    }

    pub fn traits(&self) -> Found<&Traits> {
        self.results.find(Analysis::Properties, |budget| {
            let Some(voting) = self.game.voting() else {
                return Ok(Traits::of(self.worths()?, self.gains()?, budget)?);
            };
            let may_have_rivals = &voting.quota + &voting.quota <= voting.total();
            match may_have_rivals.then(|| self.whole_vote(budget)).transpose()? {
                Some(None) => Ok(Traits::of(self.worths()?, self.gains()?, budget)?),
                whole => Ok(voting::traits::of(voting, whole.flatten().as_ref(), self.swings()?, budget)?),
            }
        })
    }

    pub fn has_least_core(&self) -> bool {
        self.game.is_listable() && self.players() > 1
    }

    /// Its `epsilon` is an excess, so in a cost game it is what a coalition is overcharged.
    pub fn least_core(&self) -> Found<&LeastExcess> {
        self.results.find(Analysis::LeastCore, |budget| {
            let found = least_core::solve(self.gains()?, budget)?;
            assert!(least_core_check::holds(self.gains()?, &found, budget)?, "the least core failed its check");
            Ok(LeastExcess { shares: self.game.sense.all_signed(&found.shares), ..found })
        })
    }

    /// Some allocation in the core, unless that is empty.
    pub fn core_member(&self) -> Found<Option<Allocation>> {
        if self.game.voting().is_some() || self.players() == 1 {
            return Ok(self.core()?.first().cloned());
        }
        let found = self.least_core()?;
        Ok((!found.epsilon.is_positive()).then(|| found.shares.clone()))
    }

    /// The vertices of the core, in increasing order.
    pub fn core(&self) -> Found<&Vec<Allocation>> {
        self.results.find(Analysis::Core, |budget| match self.game.voting() {
            Some(voting) => Ok(core_of_vote(voting, budget)?),
            None if self.players() > 1 && self.core_member()?.is_none() => Ok(Vec::new()),
            None => self.vertices(self.gains()?, budget),
        })
    }

    pub fn least_core_vertices(&self, budget: &mut Budget) -> Found<Vec<Allocation>> {
        let (gains, epsilon, players) = (self.gains()?, &self.least_core()?.epsilon, self.players());
        let is_taxed = |coalition: Coalition| (1..players).contains(&coalition.size());
        let taxed =
            |coalition| if is_taxed(coalition) { &gains[coalition] - epsilon } else { gains[coalition].clone() };
        self.vertices(&Worths::from_fn(players, budget, taxed)?, budget)
    }

    fn vertices(&self, gains: &Worths, budget: &mut Budget) -> Found<Vec<Allocation>> {
        let Some(found) = vertices::of_core(gains, budget)? else {
            return Err(Unavailable::PastLimit(format!(
                "The core is not empty, but its vertices are over the limit of {}. The least core gives a member.",
                grouped(limits::CORE_VERTICES)
            )));
        };
        let mut vertices = Vec::from_iter(found.iter().map(|vertex| self.game.sense.all_signed(vertex)));
        vertices.sort();
        Ok(vertices)
    }

    /// Whether the players can all get what they would alone.
    pub fn has_imputations(&self) -> Found<bool> {
        Ok(match self.game.voting() {
            Some(voting) => voting.weights.iter().filter(|weight| **weight >= voting.quota).count() < 2,
            None => !self.gains()?.surplus(Coalition::grand(self.players())).is_negative(),
        })
    }

    pub fn nucleolus(&self) -> Found<&Option<Nucleolus>> {
        self.results.find(Analysis::Nucleolus, |budget| {
            if !self.has_imputations()? {
                return Ok(None);
            }
            // Theorems give it for an estate (Aumann and Maschler) and for a vote with a core.
            let shares = match &self.game.rule {
                Rule::Estate(estate) => estate.rules().talmud,
                Rule::Voting(_) if !self.core()?.is_empty() => centre(self.core()?, budget)?,
                _ => self.game.sense.all_signed(&nucleolus::solve(self.gains()?, budget)?),
            };
            let rounds = match self.game.is_listable() {
                true => kohlberg::rounds(self.gains()?, &self.game.sense.all_signed(&shares), budget)?,
                false => Some(Vec::new()),
            };
            Ok(Some(Nucleolus { shares, rounds: rounds.expect("the nucleolus failed its check") }))
        })
    }

    /// What each coalition would gain by leaving these `shares`.
    pub fn excesses(&self, shares: &[Rational], budget: &mut Budget) -> Found<Worths> {
        Ok(self.gains()?.excesses(&self.game.sense.all_signed(shares), budget)?)
    }
}

/// The veto players share everything as they please. If no coalition wins, there is nothing to share.
fn core_of_vote(voting: &Voting, budget: &mut Budget) -> Budgeted<Vec<Allocation>> {
    let (voters, veto_players) = (voting.weights.len(), voting.veto_players());
    budget.hold(voters * veto_players.len() * size_of::<Rational>())?;
    let vertices = veto_players.into_iter().rev().map(|veto_player| crate::mix::pure(voters, veto_player));
    Ok(if voting.can_pass() { vertices.collect() } else { vec![vec![Rational::ZERO; voters]] })
}

fn centre(vertices: &[Allocation], budget: &mut Budget) -> Budgeted<Allocation> {
    let count = Rational::from(vertices.len() as i64);
    (0..vertices[0].len()).map(|at| Ok(budget.sum(vertices.iter().map(|it| it[at].clone()))? / &count)).collect()
}
