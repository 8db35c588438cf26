//! The exercises on a game with states.

use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::bayesian::Analyses;

use super::cases::exercises::OnCases;
use super::equilibrium_exercises::{FindMixed, FindPure};
use super::names::Names;
use super::statement;
use super::type_exercises::{Belief, BestPlan, Exercise, Expectation};
use crate::exercise::{Attempt, Examiner, Key, Marking, Question, Topic};

/// The most actions, over all the types, of a game that is set as an exercise.
const MOST_ACTIONS: usize = 100;

pub struct BayesianExaminer<'a>(pub &'a Analyses<'a>);

impl BayesianExaminer<'_> {
    /// In the order of a lesson.
    fn exercises(&self) -> Vec<Box<dyn Exercise + '_>> {
        let (names, mut all) = (Names(self.0.game), Vec::<Box<dyn Exercise>>::new());
        if self.obstacle().is_some() {
            return all;
        }
        all.extend(Belief::of(names).map(|it| Box::new(it) as _));
        all.extend(Expectation::of(names).map(|it| Box::new(it) as _));
        all.extend(BestPlan::of(names).map(|it| Box::new(it) as _));
        all.push(Box::new(FindPure(self.0)));
        all.extend(FindMixed::of(self.0).map(|it| Box::new(it) as _));
        all.extend(OnCases::all(self.0).map(|it| Box::new(it) as _));
        all
    }

    fn exercise(&self, question: &Question) -> Box<dyn Exercise + '_> {
        self.exercises().into_iter().find(|one| one.question().topic == question.topic).expect("the question was asked")
    }
}

impl Examiner for BayesianExaminer<'_> {
    fn setting(&self) -> Vec<Block> {
        vec![statement::setting(self.0.game)]
    }

    fn questions(&self) -> Vec<Question> {
        self.exercises().iter().map(|one| one.question()).collect()
    }

    fn obstacle(&self) -> Option<Prose> {
        let game = self.0.game;
        match game.types.iter().zip(&game.actions).map(|(types, actions)| types.len() * actions.len()).sum() {
            _ if game.actions.iter().all(|own| own.len() == 1) => Some(say!("No player has a decision to make.")),
            0..=MOST_ACTIONS => None,
            count => {
                Some(say!("The types have {count} actions in all, over the limit of {MOST_ACTIONS} for an exercise."))
            }
        }
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        match topic {
            Topic::Mixed => Analysis::BayesianEquilibria,
            Topic::Thresholds | Topic::Condition => Analysis::Thresholds,
            _ => Analysis::PureBayesianEquilibria,
        }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let budget = &mut self.0.results.allowance.budget(self.analysis(question.topic));
        Ok(self.exercise(question).key(budget)?)
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        self.exercise(question).mark(attempt, budget)
    }
}
