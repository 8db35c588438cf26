//! The questions on any tree, led by those on a signalling game.

use maximin_document::{Block, Prose};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;

use super::exercises::Exercises;
use crate::exercise::{Attempt, Examiner, Key, Marking, Question, Topic};
use crate::tree::exercises::TreeExaminer;

pub struct WithSignalling<'a>(pub TreeExaminer<'a>);

impl WithSignalling<'_> {
    /// `None` unless the question is one on signalling.
    fn exercises(&self, question: &Question) -> Option<Exercises<'_>> {
        Exercises::TOPICS.contains(&question.topic).then(|| Exercises::of(&self.0.names))?
    }
}

impl Examiner for WithSignalling<'_> {
    fn setting(&self) -> Vec<Block> {
        self.0.setting()
    }

    fn questions(&self) -> Vec<Question> {
        Exercises::of(&self.0.names).iter().flat_map(Exercises::questions).chain(self.0.questions()).collect()
    }

    fn obstacle(&self) -> Option<Prose> {
        self.0.obstacle()
    }

    fn is_usual(&self, topic: Topic) -> bool {
        let leads = |exercises: Exercises| !self.0.names.analyses.has_value() && !exercises.questions().is_empty();
        match Exercises::TOPICS.contains(&topic) {
            is_own if Exercises::of(&self.0.names).is_some_and(leads) => is_own,
            is_own => !is_own && self.0.is_usual(topic),
        }
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        if Exercises::TOPICS.contains(&topic) { Analysis::Signalling } else { self.0.analysis(topic) }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        self.exercises(question).map_or_else(|| self.0.key(question), |exercises| Ok(exercises.key(question)?))
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match self.exercises(question) {
            Some(exercises) => exercises.mark(question, attempt, budget),
            None => self.0.mark(question, attempt, budget),
        }
    }
}
