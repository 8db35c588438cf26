//! What a family supplies for its exercises.

use maximin_document::{Block, Prose};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use serde::{Deserialize, Serialize};

use super::question::{Attempt, Question, Topic};

/// The exercises on one game.
pub trait Examiner {
    /// What a student must know to read the game.
    fn setting(&self) -> Vec<Block> {
        Vec::new()
    }

    /// All that applies to the game, in the order of a lesson.
    fn questions(&self) -> Vec<Question>;

    /// Why this game lacks a question that others of its family have.
    fn obstacle(&self) -> Option<Prose> {
        None
    }

    /// What is asked when a link names nothing that applies.
    fn is_usual(&self, _topic: Topic) -> bool {
        true
    }

    /// The analysis on whose budget the key and the marking of this topic run.
    fn analysis(&self, topic: Topic) -> Analysis;

    /// Fails unless both the answer and the marking of any attempt are within reach. The question is then not asked.
    fn key(&self, question: &Question) -> Result<Key, Unavailable>;

    /// Tests an attempt against the definition, so any right one passes. To pick nothing is to say that there is none.
    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking>;
}

/// The help that a student may ask for.
#[derive(Clone, Debug)]
pub struct Key {
    /// A nudge, the method and a first step. None of them gives the answer.
    pub hints: Vec<Prose>,
    pub answer: Vec<Block>,
    /// The answer as a student would enter it.
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Right,
    Wrong,
    /// Incomplete or unreadable, and so neither right nor wrong.
    Unusable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub grade: Grade,
    /// Unless the attempt is right, this speaks only of the attempt, and never of the answer.
    pub reason: Prose,
}

impl Marking {
    pub(crate) fn right(reason: Prose) -> Self {
        Self { grade: Grade::Right, reason }
    }

    pub(crate) fn wrong(reason: Prose) -> Self {
        Self { grade: Grade::Wrong, reason }
    }

    pub(crate) fn unusable(reason: Prose) -> Self {
        Self { grade: Grade::Unusable, reason }
    }
}
