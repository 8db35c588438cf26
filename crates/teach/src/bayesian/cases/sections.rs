//! The sections on the parameters of a game with states, in order.

use maximin_document::{Block, Role};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::bayesian::{Analyses, expanded};

use super::subject::Subject;
use super::{derivation, graphs, listing};
use crate::author::{Author, Topic, work};
use crate::table::cases::{ALL, CASES, WORKING, summary};

const CROSSING: Topic = Topic { role: Role::Picture, ..work("crossing-cases", "The threshold", Analysis::Thresholds) };
const PLAYED: Topic = Topic { id: "probability-cases", title: "Equilibria by cases", ..CROSSING };

/// The answer waits for the cases of a game of up to this many pure profiles, and their working is not folded.
const SMALL: usize = 16;
/// The cases that are listed, usually and when the reader asks for them.
const LISTED: [usize; 2] = [9, 200];

fn is_small(analyses: &Analyses) -> bool {
    expanded::cell_count(analyses.game).is_some_and(|cells| cells <= SMALL)
}

fn applies(analyses: &Analyses, author: &Author) -> bool {
    analyses.has_parameters() && author.wants(Analysis::Thresholds)
}

/// Comes before the answer, so that a small game's does not grow by a line at each move of a slider.
pub fn prepare(analyses: &Analyses, author: &mut Author) {
    if applies(analyses, author)
        && is_small(analyses)
        && let Ok(subject) = Subject::of(analyses)
    {
        author.add_postscript(summary::present_case(&subject, subject.found));
    }
}

pub fn explain(analyses: &Analyses, author: &mut Author) {
    if !applies(analyses, author) {
        return;
    }
    let subject = &match Subject::of(analyses) {
        Ok(subject) => subject,
        Err(Unavailable::Stopped(why)) => return author.write_until(CASES, Vec::new(), Some(why)),
        Err(Unavailable::PastLimit(reason)) => return author.write(CASES, vec![Block::Paragraph(reason.into())]),
    };
    author.add_postscript(summary::present_case(subject, subject.found));
    author.attempt(CROSSING, |budget| graphs::crossing(subject, budget));
    author.write(PLAYED, graphs::equilibria(subject));
    if author.leaves_out(CASES) {
        return;
    }
    let listed = LISTED[usize::from(author.asked_by_name(Analysis::Thresholds))];
    let unfinished = subject.found.mixed.as_ref().and_then(|mixed| mixed.as_ref().err().copied());
    match listing::blocks(subject, listed, &mut author.budget(Analysis::Thresholds)) {
        Ok(blocks) => author.write_until(CASES, blocks, unfinished),
        Err(why) => author.write_until(CASES, Vec::new(), Some(why)),
    }
    if listed < subject.found.fullest().cases.len().min(LISTED[1]) {
        author.on_request(ALL, |budget| listing::list(subject, LISTED[1], budget));
    }
    if is_small(analyses) {
        author.attempt(Topic { role: Role::Work, ..WORKING }, |budget| derivation::blocks(subject, budget));
    } else {
        author.on_request(WORKING, |budget| derivation::blocks(subject, budget));
    }
}
