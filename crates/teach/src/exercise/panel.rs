//! Several examiners of one game, each with topics of its own.

use maximin_document::{Block, Prose};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;

use super::examiner::{Examiner, Key, Marking};
use super::question::{Attempt, Question, Topic};

pub(crate) struct Panel<'a> {
    /// The family's own, who states the game and asks the usual questions.
    pub chief: Box<dyn Examiner + 'a>,
    /// Those of further topics, whose questions are asked only by name.
    pub further: Vec<Box<dyn Examiner + 'a>>,
}

impl<'a> Panel<'a> {
    fn specialist(&self, topic: Topic) -> Option<&(dyn Examiner + 'a)> {
        let mut examiners = self.further.iter().map(Box::as_ref);
        examiners.find(|examiner| examiner.questions().iter().any(|question| question.topic == topic))
    }

    fn examiner(&self, topic: Topic) -> &(dyn Examiner + 'a) {
        self.specialist(topic).unwrap_or(self.chief.as_ref())
    }
}

impl Examiner for Panel<'_> {
    fn setting(&self) -> Vec<Block> {
        self.chief.setting()
    }

    fn questions(&self) -> Vec<Question> {
        let mut questions = self.chief.questions();
        if !questions.is_empty() {
            questions.extend(self.further.iter().flat_map(|examiner| examiner.questions()));
        }
        questions
    }

    fn obstacle(&self) -> Option<Prose> {
        self.chief.obstacle()
    }

    fn is_usual(&self, topic: Topic) -> bool {
        self.specialist(topic).is_none() && self.chief.is_usual(topic)
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        self.examiner(topic).analysis(topic)
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        self.examiner(question.topic).key(question)
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        self.examiner(question.topic).mark(question, attempt, budget)
    }
}
