//! The sections on a table's parameters, in order.

use maximin_document::{Block, Role};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;

use super::subject::Subject;
use super::{conditions, derivation, graphs, listing, mixing, regions, summary};
use crate::author::{Author, Topic, further, work};

pub const CASES: Topic = work("cases", "The answer by cases", Analysis::Thresholds);
pub const ALL: Topic = further("all-cases", "All the cases", Analysis::Thresholds);
pub const WORKING: Topic = further("thresholds", "How the cases are found", Analysis::Thresholds);
pub const CONDITIONS: Topic = further("conditions", "Conditions on the parameters", Analysis::Thresholds);
const MIXING: Topic = work("mixing", "The mixed equilibrium in letters", Analysis::Thresholds);
const REGIONS: Topic = Topic { id: "regions", title: "Regions", role: Role::Picture, ..CASES };

/// The answer waits for the cases of a table of up to this many cells.
const QUICK: usize = 16;
/// The working of a larger table is folded.
const SMALL: usize = 9;
/// The rows of the table of cases, and of the one that the reader asks for.
const ROWS: [usize; 2] = [20, 400];

/// Comes before the answer, so that a small game's does not grow by a line at each move of a slider.
pub fn prepare(analyses: &Analyses, author: &mut Author) {
    if analyses.table.profile_count() <= QUICK
        && analyses.has_parameters()
        && author.wants(Analysis::Thresholds)
        && let Ok(subject) = Subject::of(analyses)
    {
        author.add_postscript(summary::present_case(&subject, subject.found));
    }
}

pub fn explain(analyses: &Analyses, author: &mut Author) {
    let Some(parameters) = analyses.table.parameters().filter(|_| author.wants(Analysis::Thresholds)) else { return };
    let subject = Subject::of(analyses);

    if let Ok(subject) = &subject {
        author.add_postscript(summary::present_case(subject, subject.found));
        for (id, title, blocks) in graphs::all(subject) {
            author.write(Topic { id, title, ..REGIONS }, blocks);
        }
    }
    let has_conditions = parameters.len() > 1 && analyses.table.profile_count() <= conditions::MOST_CELLS;
    if has_conditions && analyses.table.profile_count() <= QUICK {
        author.attempt(REGIONS, |_| Ok(regions::blocks(analyses.table, parameters, analyses.conditions()?)));
    }
    match &subject {
        _ if author.leaves_out(CASES) => {}
        Ok(subject) => write_cases(subject, author),
        Err(Unavailable::Stopped(why)) => author.write_until(CASES, Vec::new(), Some(*why)),
        Err(Unavailable::PastLimit(reason)) => author.write(CASES, vec![Block::Paragraph(reason.into())]),
    }
    if has_conditions && analyses.table.profile_count() == 4 {
        author.attempt(MIXING, |budget| match &analyses.conditions()?.mixing {
            Some(found) => mixing::blocks(analyses, parameters, found, budget),
            None => Ok(Vec::new()),
        });
    }
    let mut fold_if_long = |topic: Topic, work: &dyn Fn(&mut Budget) -> Budgeted<Vec<Block>>| match analyses
        .table
        .profile_count()
        <= SMALL
    {
        true => author.attempt(Topic { role: Role::Work, ..topic }, work),
        false => author.on_request(topic, work),
    };
    if has_conditions {
        fold_if_long(CONDITIONS, &|_| Ok(conditions::blocks(analyses, parameters, analyses.conditions()?)));
    }
    if let Ok(subject) = &subject {
        fold_if_long(WORKING, &|budget| derivation::blocks(subject, budget));
    }
}

fn write_cases(subject: &Subject, author: &mut Author) {
    let rows = ROWS[usize::from(author.asked_by_name(Analysis::Thresholds))];
    let unfinished = subject.found.mixed.as_ref().and_then(|mixed| mixed.as_ref().err().copied());
    match result(subject, rows, &mut author.budget(Analysis::Thresholds)) {
        Ok(blocks) => author.write_until(CASES, blocks, unfinished),
        Err(why) => author.write_until(CASES, Vec::new(), Some(why)),
    }
    if rows < ROWS[1] && !listing::fits(subject, rows) {
        author.on_request(ALL, |budget| listing::table_of_cases(subject, ROWS[1], budget));
    }
}

fn result(subject: &Subject, rows: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let thresholds = Block::Paragraph(summary::thresholds(subject, subject.found));
    let value = summary::value(subject, subject.found, subject.names.player(0));
    Ok([vec![thresholds], value, listing::table_of_cases(subject, rows, budget)?].concat())
}
