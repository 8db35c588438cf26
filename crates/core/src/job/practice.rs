//! The jobs that set and mark exercises.

use serde::{Deserialize, Serialize};

use super::{Event, Reply, within};
use crate::Analysis;
use crate::analysis::Allowance;
use crate::explain::document::Block;
use crate::practice::{Attempt, Examiner, Input, Marking, Question, Topic};
use crate::render::html;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The `exercise` option of the link.
    pub keys: String,
    /// The number of a question, and the attempt at it. Without one the questions are listed.
    pub attempt: Option<(usize, Attempt)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Set(Outline),
    Marked(Marked),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The rules, as HTML.
    pub setting: String,
    pub questions: Vec<Asked>,
    /// All that there are to choose from.
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub topic: Topic,
    pub html: String,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub is_right: bool,
    pub html: String,
    pub hints: Vec<String>,
}

/// Marking may take the work of `analysis`.
pub(super) fn answer(
    examiner: &mut dyn Examiner,
    request: &Request,
    allowance: Allowance,
    analysis: Analysis,
) -> Event {
    let (questions, reply) = (examiner.chosen(&request.keys), |answer| Event::Reply(Reply::Practice(answer)));
    if let Some((question, attempt)) =
        request.attempt.as_ref().and_then(|(at, attempt)| Some((questions.get(*at)?, attempt)))
    {
        return within(allowance, analysis, |budget| {
            let Marking { is_right, reason, hints } = examiner.mark(question, attempt, budget)?;
            Ok(reply(Answer::Marked(Marked {
                is_right,
                html: html::prose(&reason),
                hints: hints.iter().map(html::prose).collect(),
            })))
        });
    }
    let mut topics: Vec<Topic> = examiner.questions().iter().map(|question| question.topic).collect();
    topics.dedup();
    let asked = |Question { topic, prompt, input, .. }| Asked {
        topic,
        html: html::Glossed::default().block(&Block::Paragraph(prompt)),
        input,
    };
    reply(Answer::Set(Outline {
        setting: html::blocks(&examiner.setting()),
        questions: questions.into_iter().map(asked).collect(),
        topics,
    }))
}
