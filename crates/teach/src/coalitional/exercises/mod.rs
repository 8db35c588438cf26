//! Questions on a coalitional game.

mod asking;
mod keys;
mod marking;

use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::coalitional::Analyses;

use crate::exercise::{Attempt, Examiner, Key, Marking, Question, Topic};

pub struct Questions<'a>(pub &'a Analyses<'a>);

impl Examiner for Questions<'_> {
    fn questions(&self) -> Vec<Question> {
        asking::questions(self.0)
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        match topic {
            Topic::Banzhaf => Analysis::Banzhaf,
            Topic::Core => Analysis::Core,
            Topic::Nucleolus => Analysis::Nucleolus,
            Topic::CoreRange => Analysis::CoalitionCases,
            _ => Analysis::Shapley,
        }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        keys::key(self.0, question.topic, &mut self.0.results.allowance.budget(self.analysis(question.topic)))
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        marking::mark(self.0, question.topic, attempt, budget).or_else(|why| match why {
            Unavailable::Stopped(why) => Err(why),
            Unavailable::PastLimit(reason) => Ok(Marking::unusable(reason.into())),
        })
    }
}
