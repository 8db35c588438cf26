//! The sections of a signalling game, in order.

use maximin_document::Block;
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;

use super::subject::Subject;
use super::{candidates, intuitive, mixing, ranges, responses, summary};
use crate::author::{ANSWER, Author, Topic, work};
use crate::tree::names::Names;

const SIGNALLING: Analysis = Analysis::Signalling;
const RESPONSES: Topic = work("signalling-responses", "Best responses to each message", SIGNALLING);
const CANDIDATES: Topic = work("signalling-candidates", "Pooling and separating", SIGNALLING);
const MIXING: Topic = work("signalling-mixing", "When a type mixes", SIGNALLING);
const REST: Topic = work("signalling-outcomes", "The other perfect Bayesian outcomes", SIGNALLING);
const INTUITIVE: Topic = work("intuitive-criterion", "The intuitive criterion", SIGNALLING);
const RANGES: Topic = work("signalling-cases", "The answer by cases", SIGNALLING);

type Blocks = fn(&Subject, &mut Budget) -> Budgeted<Vec<Block>>;

/// Writes the answer, and says so, if the tree is a signalling game that could be solved.
pub fn answer(names: &Names, author: &mut Author) -> bool {
    let Some(Ok(Some(subject))) = author.wants(SIGNALLING).then(|| Subject::of(names)) else { return false };
    author.attempt(Topic { analysis: SIGNALLING, ..ANSWER }, |budget| summary::blocks(&subject, budget));
    true
}

/// Writes the ranges of a parameter, and says so, if the tree is a signalling game whose ranges are known.
pub fn cases(names: &Names, author: &mut Author) -> bool {
    let Some(Ok(Some(subject))) = (author.wants(SIGNALLING) && !author.is_brief).then(|| Subject::of(names)) else {
        return false;
    };
    author.attempt(RANGES, |_| ranges::blocks(&subject));
    matches!(names.analyses.signalling_ranges(), Ok(Some(_)))
}

/// `has_answer` tells whether [`answer`] wrote the answer. Otherwise a section of the working takes its place.
pub fn explain(names: &Names, author: &mut Author, has_answer: bool) {
    if !author.wants(SIGNALLING) || author.is_brief {
        return;
    }
    let subject = match Subject::of(names) {
        Ok(Some(subject)) => subject,
        Ok(None) => return,
        Err(why) => return author.write_until(CANDIDATES, Vec::new(), Some(why)),
    };
    if !has_answer {
        const SUMMARY: Topic = work("signalling", "As a signalling game", SIGNALLING);
        author.attempt(SUMMARY, |budget| summary::blocks(&subject, budget));
    }
    let sections: [(Topic, Blocks); 5] = [
        (RESPONSES, |subject, _| Ok(responses::blocks(subject))),
        (CANDIDATES, candidates::blocks),
        (MIXING, mixing::blocks),
        (REST, summary::rest),
        (INTUITIVE, intuitive::blocks),
    ];
    for (topic, blocks) in sections {
        author.attempt(topic, |budget| blocks(&subject, budget));
    }
}
