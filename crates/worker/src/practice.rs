//! What the page is told of an exercise: its questions, and the marking of an attempt.

use maximin_document::render::html;
use maximin_document::{Block, GamePart};
use maximin_games::Analysis;
use maximin_games::analysis::Allowance;
use maximin_teach::exercise::{self, Attempt, Examiner, Grade, Input, Key, Marking, Paper, Question, Topic};
use maximin_teach::glossary::TERMS;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The `exercise` option of the link. Without it, all that a teacher can choose from is listed.
    pub keys: Option<String>,
    pub handed_in: Option<HandedIn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandedIn {
    /// The id of the question.
    pub question: String,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub outline: Outline,
    pub marked: Option<Marked>,
}

/// All prose in it is HTML.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The rules.
    pub setting: String,
    pub questions: Vec<Asked>,
    /// Why other questions are left out.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub id: String,
    pub topic: Topic,
    pub is_usual: bool,
    pub prompt: String,
    pub input: Input,
    pub hints: Vec<String>,
    pub answer: String,
    /// What the answer marks on the game.
    pub picks: Vec<GamePart>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub handed_in: HandedIn,
    pub grade: Grade,
    pub html: String,
}

/// Also gives an analysis that ran out of budget, if continuing it would give another question or the marking.
pub(crate) fn answer(examiner: &dyn Examiner, request: &Request, allowance: Allowance) -> (Answer, Option<Analysis>) {
    let Paper { questions, notes, mut stopped } = match &request.keys {
        Some(keys) => Paper::of_link(examiner, keys),
        None => Paper::of_all(examiner),
    };
    let marked = request.handed_in.clone().and_then(|handed_in| {
        let (question, _) = questions.iter().find(|(question, _)| question.id() == handed_in.question)?;
        let Marking { grade, reason } = exercise::mark(examiner, question, &handed_in.attempt, allowance)
            .inspect_err(|_| stopped = Some(examiner.analysis(question.topic)))
            .ok()?;
        Some(Marked { handed_in, grade, html: html::prose(&reason) })
    });
    let asked = |(question, key): (Question, Key)| Asked {
        id: question.id(),
        topic: question.topic,
        is_usual: examiner.is_usual(question.topic),
        prompt: html::Glossed::new(TERMS).block(&Block::Paragraph(question.prompt)),
        input: question.input,
        hints: key.hints.iter().map(html::prose).collect(),
        answer: html::blocks(&key.answer),
        picks: key.attempt.picks,
    };
    let outline = Outline {
        setting: html::blocks(&examiner.setting()),
        questions: questions.into_iter().map(asked).collect(),
        notes: notes.iter().map(html::prose).collect(),
    };
    (Answer { outline, marked }, stopped)
}
