//! Questions on an auction: a best bid, the equilibrium bid of a value, the bid function and the revenue.

mod grid;
mod uniform;

use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::auction::Analyses;

use super::statement;
use super::uniform::lesson::Lesson;
use crate::exercise::{Attempt, Examiner, Key, Marking, Question, Topic};

pub struct AuctionExaminer<'a>(pub &'a Analyses<'a>);

impl Examiner for AuctionExaminer<'_> {
    fn setting(&self) -> Vec<Block> {
        statement::blocks(self.0.auction)
    }

    fn questions(&self) -> Vec<Question> {
        if self.0.has_grid() { grid::questions(self.0) } else { uniform::questions(self.0) }
    }

    fn obstacle(&self) -> Option<Prose> {
        let is_empty = self.0.has_uniform_values() && matches!(Lesson::of(self.0), Ok(None));
        is_empty.then(|| say!("No value is above the reserve, so there is no bid to find."))
    }

    fn analysis(&self, _: Topic) -> Analysis {
        self.0.main_analysis()
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let budget = &mut self.0.results.allowance.budget(self.0.main_analysis());
        let key = if self.0.has_grid() { grid::key } else { uniform::key };
        Ok(key(self.0, question.topic, budget)?)
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let mark = if self.0.has_grid() { grid::mark } else { uniform::mark };
        mark(self.0, question.topic, attempt.formula(0), budget)
    }
}
