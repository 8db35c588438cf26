//! The questions that are put to a student, for a game of any family.

use itertools::Itertools;
use maximin_document::{Prose, say};
use maximin_exact::Budgeted;
use maximin_exact::input::excerpt;
use maximin_games::Analysis;
use maximin_games::analysis::{Allowance, Unavailable};

use super::examiner::{Examiner, Key, Marking};
use super::question::{Attempt, Question, Topic};

/// The `exercise` option of a link that asks the usual questions.
const USUAL: &str = "1";

/// The questions that can be marked, each with its key.
#[derive(Default)]
pub struct Paper {
    pub questions: Vec<(Question, Key)>,
    /// Why others are left out.
    pub notes: Vec<Prose>,
    /// An analysis that ran out of budget, and would give another question.
    pub stopped: Option<Analysis>,
}

impl Paper {
    /// All that a teacher can choose from.
    pub fn of_all(examiner: &dyn Examiner) -> Self {
        Self::of(examiner, examiner.questions(), Vec::new())
    }

    /// The questions that a link's `exercise` option names, or else the usual ones.
    pub fn of_link(examiner: &dyn Examiner, keys: &str) -> Self {
        let keys = keys.split(',').map(str::trim).filter(|key| !["", USUAL].contains(key)).unique().collect_vec();
        let (mut questions, mut notes) = (examiner.questions(), Vec::new());
        for &key in &keys {
            match Topic::from_key(key) {
                None => notes.push(say!("The link asks for {key}, which is no kind of question.", key = excerpt(key))),
                Some(topic) if questions.iter().any(|question| question.topic == topic) => {}
                Some(topic) => {
                    notes.push(say!("The link asks for “{title}”, which does not apply here.", title = topic.title()));
                    notes.extend(examiner.obstacle());
                }
            }
        }
        let is_named = |question: &Question| keys.contains(&question.topic.key());
        let names_any = questions.iter().any(is_named);
        questions.retain(|question| if names_any { is_named(question) } else { examiner.is_usual(question.topic) });
        Self::of(examiner, questions, notes)
    }

    fn of(examiner: &dyn Examiner, questions: Vec<Question>, notes: Vec<Prose>) -> Self {
        let mut paper = Self { notes, ..Self::default() };
        paper.notes.extend(examiner.obstacle().filter(|_| questions.is_empty()));
        for question in questions {
            let title = question.topic.title();
            match examiner.key(&question) {
                Ok(key) => paper.questions.push((question, key)),
                Err(Unavailable::PastLimit(limit)) => paper.notes.push(say!("“{title}” cannot be marked. {limit}")),
                Err(Unavailable::Stopped(_)) => {
                    paper.notes.push(say!("“{title}” cannot be marked, because the game is not solved that far."));
                    paper.stopped = paper.stopped.or(Some(examiner.analysis(question.topic)));
                }
            }
        }
        for note in std::mem::take(&mut paper.notes) {
            if !paper.notes.contains(&note) {
                paper.notes.push(note);
            }
        }
        paper
    }
}

/// Marks what a student hands in. A blank sheet is not taken for the claim that there is none.
pub fn mark(
    examiner: &dyn Examiner,
    question: &Question,
    attempt: &Attempt,
    allowance: Allowance,
) -> Budgeted<Marking> {
    if question.input.takes_picks() && attempt.picks.is_empty() && !attempt.claims_none {
        return Ok(Marking::unusable(say!("Nothing is chosen yet. Make your choice, or press “There is none”.")));
    }
    examiner.mark(question, attempt, &mut allowance.budget(examiner.analysis(question.topic)))
}
