//! The results about beliefs, as a report lists them.

use maximin_exact::{Budgeted, Rational, grouped};
use serde::Serialize;

use super::assessment::Tremble;
use super::pure_search::past_limit;
use super::verdict::{Standing, Verdict};
use crate::analysis::{Analysis, Unavailable};
use crate::limits;
use crate::tree::{Analyses, Mover};

/// The pure profiles of a tree that meet each concept. A profile has, for each player, a move at each information set.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Refinements {
    /// Nobody gains by another strategy.
    pub nash: Vec<Vec<Vec<usize>>>,
    /// Nobody gains in any subgame.
    pub subgame_perfect: Vec<Vec<Vec<usize>>>,
    /// Some beliefs that follow Bayes' rule on the path make the mover's whole remaining plan best at every set.
    pub weak_perfect_bayesian: Vec<Vec<Vec<usize>>>,
    /// Some beliefs that are consistent, in the sense of Kreps and Wilson, do so.
    pub sequential: Vec<Vec<Vec<usize>>>,
    /// Weak perfect Bayesian, and neither proved sequential nor proved not to be.
    pub undecided: Vec<Vec<Vec<usize>>>,
    /// One for each weak perfect Bayesian profile, in the same order.
    pub assessments: Vec<AssessedEquilibrium>,
}

/// A Nash equilibrium of a tree, as behaviour with beliefs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssessedEquilibrium {
    /// For each player and each of their information sets, the probability of each move.
    pub behaviour: Vec<Vec<Vec<Rational>>>,
    /// Likewise the probability of each node. They support the behaviour if it is weak perfect Bayesian.
    pub beliefs: Vec<Vec<Vec<Rational>>>,
    /// The expected payoff of each player.
    pub payoffs: Vec<Rational>,
    /// Whether nobody gains in any subgame.
    pub subgame_perfect: bool,
    /// Whether the beliefs make every remaining plan best. If they do not, no others do.
    pub weak_perfect_bayesian: bool,
    /// Whether they are consistent too. If they are not, no supporting beliefs are. `None` if that is undecided.
    pub sequential: Option<bool>,
    /// For a sequential equilibrium, trembles that lead to its beliefs. A move that is neither made nor listed has ε.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trembles: Option<Vec<MoveTremble>>,
    /// Its place in `equilibria`, if it was found as an extreme equilibrium.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extreme: Option<usize>,
}

/// A move that is never made gets the probability `coefficient` · ε^`order`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveTremble {
    /// Whose move it is. `None` for chance.
    pub player: Option<usize>,
    /// Which of that mover's information sets.
    pub set: usize,
    /// Which of the set's moves.
    #[serde(rename = "move")]
    pub index: usize,
    /// A positive number.
    pub coefficient: Rational,
    /// A positive power.
    pub order: u32,
}

impl Analyses<'_> {
    pub(crate) fn report_refinements(&self) -> Result<Refinements, Unavailable> {
        let left_out = || Unavailable::PastLimit(format!("refinements is left out. {reason}", reason = past_limit()));
        let verdicts = self.refinements()?.ok_or_else(left_out)?;
        let that = |holds: fn(&Verdict) -> bool| {
            let moves = verdicts.iter().filter(|verdict| holds(verdict)).filter_map(|verdict| verdict.moves(self.tree));
            moves.map(|moves| self.by_player(&moves)).collect()
        };
        let supported = verdicts.iter().filter(|verdict| verdict.is_weak_perfect_bayesian());
        Ok(Refinements {
            nash: that(Verdict::is_nash),
            subgame_perfect: that(Verdict::is_subgame_perfect),
            weak_perfect_bayesian: that(Verdict::is_weak_perfect_bayesian),
            sequential: that(Verdict::is_sequential),
            undecided: that(|verdict| verdict.standing == Standing::Undecided),
            assessments: self.listed(Analysis::Refinements, supported.map(|verdict| (verdict, None)).collect())?,
        })
    }

    pub(crate) fn report_behaviour_equilibria(&self) -> Result<Vec<AssessedEquilibrium>, Unavailable> {
        let list = self.behaviour_equilibria()?.ok_or_else(|| {
            Unavailable::PastLimit(format!(
                "behaviour_equilibria needs the reduced normal form, \
                 which is past the limit of {limit} payoffs in a table.",
                limit = grouped(limits::PAYOFFS)
            ))
        })?;
        Ok(self.listed(Analysis::BehaviourEquilibria, list.iter().map(|one| (&one.verdict, one.extreme)).collect())?)
    }

    fn listed(&self, analysis: Analysis, all: Vec<(&Verdict, Option<usize>)>) -> Budgeted<Vec<AssessedEquilibrium>> {
        let mut budget = self.results.allowance.budget(analysis);
        let list = all.into_iter().map(|(verdict, extreme)| {
            let (behaviour, beliefs) = (verdict.behaviour(), &verdict.assessment.beliefs);
            budget.spend_on_printing(behaviour.iter().chain(beliefs).flatten().chain(&verdict.payoffs))?;
            Ok(AssessedEquilibrium {
                behaviour: self.by_player(behaviour),
                beliefs: self.by_player(beliefs),
                payoffs: verdict.payoffs.clone(),
                subgame_perfect: verdict.is_subgame_perfect(),
                weak_perfect_bayesian: verdict.is_weak_perfect_bayesian(),
                sequential: (verdict.standing != Standing::Undecided).then(|| verdict.is_sequential()),
                trembles: match &verdict.standing {
                    Standing::Sequential(trembles) => Some(trembles.moves.iter().map(|one| self.placed(one)).collect()),
                    _ => None,
                },
                extreme,
            })
        });
        list.collect()
    }

    fn placed(&self, Tremble { set, index, coefficient, order }: &Tremble) -> MoveTremble {
        let mover = self.tree.sets()[*set].mover;
        MoveTremble {
            player: if let Mover::Player(player) = mover { Some(player) } else { None },
            set: self.tree.sets()[..*set].iter().filter(|earlier| earlier.mover == mover).count(),
            index: *index,
            coefficient: coefficient.clone(),
            order: *order,
        }
    }

    /// From one item for each set of the tree.
    fn by_player<T: Clone>(&self, items: &[T]) -> Vec<Vec<T>> {
        self.structure().sets_of.iter().map(|sets| sets.iter().map(|&set| items[set].clone()).collect()).collect()
    }
}
