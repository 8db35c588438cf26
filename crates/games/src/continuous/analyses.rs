//! All that can be computed about a game on intervals.

use maximin_exact::algebra::{Interval, RationalFunction, Real};
use maximin_exact::cells::{Extent, Probe, Set};
use maximin_exact::formula::pieces::MOST_DEGREE;
use maximin_exact::formula::{NotAlgebraic, Piecewise, Term};
use maximin_exact::{Budget, Budgeted, Formula};

use super::calculus::Calculus;
use super::candidates::Candidates;
use super::check::{self, Verdict};
use super::induction::{Continuations, Induction};
use super::joint::{self, Optimum};
use super::letters::{self, Concept, Letters};
use super::model::{Continuous, Domain};
use super::mover::{Mover, all_play_best, probe, profiles};
use super::plays::{Play, Plays};
use super::reactions::{self, Reaction};
use super::response::{Place, Response, places};
use crate::analysis::Analysis::{IntervalEquilibria, JointOptimum};
use crate::analysis::{Allowance, Found, Results, Unavailable};

/// The work allowed for showing that a piece of a payoff holds nowhere in the players' ranges.
const EMPTINESS: u64 = 300_000;

pub struct Analyses<'a> {
    pub game: &'a Continuous,
    pub results: Results<'a>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Continuous, allowance: Allowance<'a>) -> Self {
        Self { game, results: Results::new(allowance) }
    }

    /// For each player one interval, or the points of a finite set in ascending order.
    pub fn domains(&self) -> &Vec<Vec<Interval>> {
        let parts = |domain: &Domain| match domain {
            Domain::Interval(range) => vec![range.into()],
            Domain::Finite(values) => {
                itertools::sorted(values).map(|value| Interval::point(value.clone().into())).collect()
            }
        };
        self.results.once(|| self.game.choices.iter().map(|choice| parts(&choice.domain)).collect())
    }

    fn ranges(&self) -> Vec<Vec<Extent>> {
        self.domains().iter().map(|domain| domain.iter().map(Extent::from).collect()).collect()
    }

    pub(super) fn formulas(&self) -> Vec<Formula> {
        self.game.choices.iter().map(|choice| choice.payoff.clone()).collect()
    }

    /// The pieces of a `formula` at the stated values, which cover the players' ranges.
    fn pieces(&self, formula: &Formula, whose: &str, budget: &mut Budget) -> Found<Piecewise> {
        let values = self.game.parameters.values();
        let all = formula.substituted_by(&|variable| values.get(variable).cloned()).pieces(budget)?.map_err(|why| {
            Unavailable::PastLimit(match why {
                NotAlgebraic::VariableExponent => format!(
                    "{whose} has a choice in an exponent. That is beyond the method, which takes polynomials, their quotients, and pieces of them."
                ),
                NotAlgebraic::DegreeTooHigh => format!("{whose} has a power past the limit of degree {MOST_DEGREE}."),
            })
        })?;
        let ranges = self.ranges();
        let space =
            ranges.iter().enumerate().rfold(Set::default(), |then, (player, range)| Set::of(player, range, &then));
        let (player_of, mut pieces) = (|variable| variable - values.len(), Vec::new());
        for mut piece in all.pieces {
            piece.value = piece.value.map(|value| value.renamed(&player_of));
            piece.conditions.iter_mut().for_each(|it| it.polynomial = it.polynomial.renamed(&player_of));
            let is_met = |budget: &mut Budget| {
                Probe::new(vec![Real::ZERO; ranges.len()], budget)
                    .any(&space, &mut |probe| probe.holds(&piece.conditions))
            };
            if piece.conditions.is_empty() || budget.lend(EMPTINESS, is_met)? != Some(false) {
                pieces.push(piece);
            }
        }
        if let [only] = &mut pieces[..] {
            only.conditions.clear();
        }
        Ok(Piecewise { pieces })
    }

    pub fn payoffs(&self) -> Found<&Vec<Piecewise>> {
        self.results.find(IntervalEquilibria, |budget| {
            let paid = self.game.players.iter().zip(&self.game.choices);
            paid.map(|(name, choice)| self.pieces(&choice.payoff, &format!("The payoff of {name}"), budget)).collect()
        })
    }

    fn movers_paid(&self, payoffs: Vec<Piecewise>, budget: &mut Budget) -> Budgeted<Vec<Mover>> {
        let players = self.ranges().into_iter().zip(payoffs).enumerate();
        players.map(|(player, (range, payoff))| Mover::new(player, range, payoff, budget)).collect()
    }

    fn movers(&self) -> Found<&Vec<Mover>> {
        self.results.find(IntervalEquilibria, |budget| Ok(self.movers_paid(self.payoffs()?.clone(), budget)?))
    }

    /// For each piece of the player's payoff that is defined.
    pub fn calculus(&self, player: usize) -> Found<&Vec<Option<Calculus>>> {
        Ok(&self.movers()?[player].calculus)
    }

    /// If the payoff is a strictly concave quadratic in the player's own choice, the best response is this, held to the range.
    pub fn clamped_response(&self, player: usize) -> Found<Option<&RationalFunction>> {
        let is_concave = |it: &&Calculus| it.second_derivative.as_constant().is_some_and(|bend| bend.is_negative());
        Ok(self.movers()?[player].quadratic().filter(is_concave).and_then(|it| it.stationary.as_ref()))
    }

    /// `None` if a payoff is undefined at the `profile`, which is in the players' ranges.
    pub fn play(&self, profile: &[Real], budget: &mut Budget) -> Found<Option<Play>> {
        Ok(Play::at(profile.to_vec(), self.payoffs()?, budget)?)
    }

    /// How the player's payoff rises and falls, against the others' choices in `profile`.
    pub fn places(&self, player: usize, profile: &[Real], budget: &mut Budget) -> Found<Vec<Place>> {
        Ok(places(&self.payoffs()?[player], player, &self.domains()[player], profile, budget)?)
    }

    pub fn best_response(&self, player: usize, profile: &[Real], budget: &mut Budget) -> Found<Response> {
        Ok(Response::among(&self.places(player, profile, budget)?))
    }

    /// Whether `profile` is an equilibrium when all move at once.
    pub fn check(&self, profile: &[Real], budget: &mut Budget) -> Found<Verdict> {
        Ok(check::verdict(self.payoffs()?, self.domains(), profile, budget)?)
    }

    /// The player's best responses to all choices of the others. With more than two players the list can be long.
    pub fn reactions(&self, player: usize) -> Found<&Vec<Reaction>> {
        let kept = self.results.once(|| vec![std::cell::OnceCell::new(); self.game.players.len()]);
        let budget = || self.results.allowance.budget(IntervalEquilibria);
        let compute = || -> Found<_> { Ok(reactions::reactions(self.movers()?, player, &mut budget())?) };
        kept[player].get_or_init(|| maximin_exact::meter::apart(compute)).as_ref().map_err(Clone::clone)
    }

    /// The profiles that meet the first-order conditions when all move at once, each with its verdict.
    pub fn candidates(&self) -> Found<&Candidates> {
        self.results.find(IntervalEquilibria, |budget| {
            let (payoffs, domains) = (self.payoffs()?, self.domains());
            Ok(Candidates::of(
                self.movers()?,
                &|profile, budget| check::verdict(payoffs, domains, profile, budget),
                budget,
            )?)
        })
    }

    fn continuations(&self) -> Found<&Continuations> {
        self.results.find(IntervalEquilibria, |budget| {
            let movers = self.movers()?;
            Ok(Continuations::of(movers, &mut probe(movers, budget))?)
        })
    }

    /// Every pure equilibrium, or in turn every subgame-perfect play.
    pub fn equilibria(&self) -> Found<&Plays> {
        self.results.find(IntervalEquilibria, |budget| {
            let (movers, payoffs) = (self.movers()?, self.payoffs()?);
            if self.game.in_turn {
                return Ok(Plays::of_set(&self.continuations()?.plays(), payoffs, budget)?);
            }
            let candidates = self.candidates()?;
            if candidates.exhaustive {
                let accepted = candidates.list.iter().filter(|candidate| candidate.verdict == Verdict::Equilibrium);
                return Ok(Plays::of_points(accepted.map(|it| it.strategies.clone()).collect(), payoffs, budget)?);
            }
            let set = probe(movers, budget).filter(&profiles(movers), &mut |probe| all_play_best(movers, probe))?;
            let plays = Plays::of_set(&set, payoffs, budget)?;
            for play in plays.isolated.iter().chain(plays.continua.iter().map(|continuum| &continuum.member)) {
                assert_eq!(self.check(&play.strategies, budget)?, Verdict::Equilibrium, "the checker refutes {play:?}");
            }
            Ok(plays)
        })
    }

    /// The working of a game in turn.
    pub fn induction(&self) -> Found<&Induction> {
        self.results.find(IntervalEquilibria, |budget| {
            Ok(Induction {
                stages: self.continuations()?.stages(self.movers()?, budget)?,
                plays: self.equilibria()?.clone(),
            })
        })
    }

    pub fn joint_payoff(&self) -> Found<&Piecewise> {
        self.results
            .find(JointOptimum, |budget| self.pieces(&Formula::sum(&self.formulas()), "The sum of the payoffs", budget))
    }

    pub fn joint_optimum(&self) -> Found<&Optimum> {
        self.results.find(JointOptimum, |budget| {
            let payoffs = self.payoffs()?;
            let team = self.movers_paid(vec![self.joint_payoff()?.clone(); payoffs.len()], budget)?;
            let mut has_if = false;
            for choice in &self.game.choices {
                choice.payoff.term().visit(&mut |term| has_if |= matches!(term, Term::If(..)));
            }
            Ok(joint::optimum(&team, has_if, self.domains(), payoffs, budget)?)
        })
    }

    fn in_letters(
        &self,
        concept: Concept,
        payoffs: &[Formula],
        plays: &[Play],
        budget: &mut Budget,
    ) -> Found<Vec<Letters>> {
        if self.game.parameters.is_empty() || plays.is_empty() {
            return Ok(Vec::new());
        }
        let Some(movers) = letters::movers(self.game, payoffs, &self.ranges(), budget)? else { return Ok(Vec::new()) };
        let mut all = Vec::new();
        for (at, play) in plays.iter().enumerate() {
            all.extend(
                Letters::of(self.game, &movers, concept, play, budget)?.map(|letters| Letters { play: at, ..letters }),
            );
        }
        Ok(all)
    }

    /// Those isolated [`equilibria`](Self::equilibria) that have formulas in the parameters.
    pub fn letters(&self) -> Found<&Vec<Letters>> {
        let concept = if self.game.in_turn { Concept::SubgamePerfect } else { Concept::Nash };
        self.results.find(IntervalEquilibria, |budget| {
            self.in_letters(concept, &self.formulas(), &self.equilibria()?.isolated, budget)
        })
    }

    /// For a joint optimum that is one point or one continuum.
    pub fn joint_letters(&self) -> Found<&Option<Letters>> {
        self.results.find(JointOptimum, |budget| {
            let Optimum::Attained { plays, .. } = self.joint_optimum()? else { return Ok(None) };
            let play = match (&plays.isolated[..], &plays.continua[..]) {
                ([only], []) => only,
                ([], [only]) => &only.member,
                _ => return Ok(None),
            };
            let sums = vec![Formula::sum(&self.formulas()); self.game.players.len()];
            Ok(self.in_letters(Concept::JointOptimum, &sums, std::slice::from_ref(play), budget)?.pop())
        })
    }
}
