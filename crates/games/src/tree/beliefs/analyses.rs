//! The results about beliefs. All of them need perfect recall.

use maximin_exact::{Budget, Budgeted, Rational};

use super::assessment::{Assessment, Belief, Trembles};
use super::profile::Profile;
use super::pure_search::{self, Wanted};
use super::verdict::{BehaviourEquilibrium, BeliefRange, Review, Verdict};
use super::{consistency, judge, mixed, quasi_perfect, rationality, review, sequential};
use crate::analysis::Analysis;
use crate::tree::normal_form::StrategyKind;
use crate::tree::{Analyses, Behaviour};

impl Analyses<'_> {
    pub fn has_perfect_recall(&self) -> bool {
        self.structure().perfect_recall
    }

    /// Whether there are two players, with perfect recall and imperfect information.
    pub fn has_behaviour_equilibria(&self) -> bool {
        self.has_two_players() && self.has_perfect_recall() && !self.structure().perfect_information
    }

    /// The verdict on every pure Nash equilibrium, in the order of the players' moves. `None` past the limits.
    pub fn refinements(&self) -> Budgeted<Option<&[Verdict]>> {
        let search = |budget: &mut Budget| pure_search::verdicts(self.tree, self.structure(), Wanted::Nash, budget);
        self.results.keep(Analysis::Refinements, search).map(Option::as_deref)
    }

    /// The weak perfect Bayesian ones alone, which can often be found when the Nash equilibria are too many.
    pub fn pure_perfect_bayesian(&self) -> Budgeted<Option<&[Verdict]>> {
        let search =
            |budget: &mut Budget| pure_search::verdicts(self.tree, self.structure(), Wanted::PerfectBayesian, budget);
        self.results.keep(Analysis::Refinements, search).map(Option::as_deref)
    }

    /// The extreme equilibria that differ in behaviour, the pure ones too, and then some sequential equilibria with
    /// other outcomes or other play off the path. `None` unless they [apply](Self::has_behaviour_equilibria) and the
    /// reduced normal form is within the limit.
    pub fn behaviour_equilibria(&self) -> Budgeted<Option<&[BehaviourEquilibrium]>> {
        if !self.has_behaviour_equilibria() {
            return Ok(None);
        }
        let Some(extreme) = self.extreme_equilibria()? else { return Ok(None) };
        let Some(form) = self.normal_form(StrategyKind::Reduced, usize::MAX)? else { return Ok(None) };
        let list = self.results.keep(Analysis::BehaviourEquilibria, |budget| {
            let mut list = mixed::extremes(self.tree, self.structure(), form, extreme, budget)?;
            if list.iter().all(|one| one.verdict.is_sequential()) {
                return Ok(list);
            }
            for one in self.generalised_induction()?.iter().flat_map(|induction| &induction.equilibria) {
                mixed::add_if_new(&mut list, self.tree, self.structure(), &one.behaviour, budget)?;
            }
            if !list.iter().any(|one| one.verdict.is_sequential())
                && let Some(verdict) = self.one_sequential()?
            {
                mixed::add_if_new(&mut list, self.tree, self.structure(), verdict.behaviour(), budget)?;
            }
            Ok(list)
        });
        Ok(Some(list?))
    }

    /// One sequential equilibrium, mixed if need be. For two players it takes no normal form, and is found unless a branch
    /// has probability 0. For more, only the results of generalised backward induction are tried.
    pub fn one_sequential(&self) -> Budgeted<Option<&Verdict>> {
        let found = self.results.keep(Analysis::BehaviourEquilibria, |budget| {
            if self.has_two_players() && self.has_perfect_recall() {
                let verdict =
                    self.verdict(&quasi_perfect::equilibrium(self.tree, self.structure(), budget)?, budget)?;
                if verdict.is_sequential() {
                    return Ok(Some(verdict));
                }
            }
            for one in self.generalised_induction()?.iter().flat_map(|induction| &induction.equilibria) {
                let verdict = mixed::best_completion(self.tree, self.structure(), &one.behaviour, budget)?;
                if verdict.is_sequential() {
                    return Ok(Some(verdict));
                }
            }
            Ok(None)
        });
        found.map(Option::as_ref)
    }

    /// The verdict on any `behaviour` that has probabilities at every set.
    pub fn verdict(&self, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Verdict> {
        judge::verdict(&self.profile(behaviour, budget)?, budget)
    }

    /// The range at each set off the path that has several nodes, in order. A set that no belief supports is left out.
    pub fn belief_ranges(&self, verdict: &Verdict, budget: &mut Budget) -> Budgeted<Vec<BeliefRange>> {
        let (profile, mut ranges) = (self.profile(verdict.behaviour(), budget)?, Vec::new());
        for set in profile.sets().filter(|&set| !verdict.on_path[set] && profile.nodes(set).len() > 1) {
            ranges.extend(rationality::range(&profile, set, budget)?);
        }
        if verdict.is_sequential() {
            let mut bounds = sequential::bounds(&profile, budget)?;
            ranges.iter_mut().for_each(|range| range.consistent = bounds[range.set].take());
        }
        Ok(ranges)
    }

    /// The range at any one set of a player, whatever Bayes' rule and consistency say. `None` if it is empty.
    pub fn belief_range(
        &self,
        behaviour: &Behaviour,
        set: usize,
        budget: &mut Budget,
    ) -> Budgeted<Option<BeliefRange>> {
        rationality::range(&self.profile(behaviour, budget)?, set, budget)
    }

    /// What breaks in an assessment. It must have a distribution for the moves and the nodes of every player's set.
    pub fn review(&self, assessment: &Assessment, budget: &mut Budget) -> Budgeted<Review> {
        review::review(&self.profile(&assessment.behaviour, budget)?, assessment, budget)
    }

    /// For each set of a player, what each move pays the mover under the belief there, if all later play is as planned.
    /// Empty for chance.
    pub fn move_payoffs(&self, assessment: &Assessment, budget: &mut Budget) -> Budgeted<Vec<Vec<Rational>>> {
        let profile = self.profile(&assessment.behaviour, budget)?;
        let mut all = vec![Vec::new(); self.tree.sets().len()];
        for set in profile.sets() {
            let moves = profile.single_moves(set, budget)?;
            let expected = moves.iter().map(|one| maximin_exact::dot(&assessment.beliefs[set], &one.payoffs));
            all[set] = budget.collect(expected)?;
        }
        Ok(all)
    }

    /// Consistent beliefs to start from: Bayes' rule on the path, and off it the limit of equal trembles.
    pub fn beliefs_of_equal_trembles(&self, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Vec<Belief>> {
        let profile = self.profile(behaviour, budget)?;
        consistency::limit(&consistency::Odds::of_every_set(&profile, budget)?, &Trembles::default(), budget)
    }

    fn profile<'p>(&'p self, behaviour: &Behaviour, budget: &mut Budget) -> Budgeted<Profile<'p>> {
        Profile::of(self.tree, self.structure(), behaviour.clone(), budget)
    }
}
