//! The sections on a tree's parameters, in order.

use maximin_document::{Block, Role, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;

use super::subject::Subject;
use super::{conditions, steps, summary};
use crate::author::{Author, Topic, further, work};
use crate::cases::{Varied, values};
use crate::tree::labelled_form::LabelledForms;
use crate::tree::names::Names;

const CASES: Topic = work("cases", "The answer by cases", Analysis::InductionCases);
pub const WORKING: Topic = further("induction-cases", "Backward induction by cases", Analysis::InductionCases);
pub const CONDITIONS: Topic = further("conditions", "Conditions on the parameters", Analysis::InductionCases);

/// The answer waits for the cases of a tree of up to this many nodes.
const QUICK: usize = 200;
/// The working of a larger tree is folded.
const SMALL: usize = 25;
/// The cases in the table: as a rule, and when they are asked for by name.
const MOST_CASES: [usize; 2] = [15, 400];

/// Comes before the answer, so that a small tree's does not grow by a line at each move of a slider.
pub fn prepare(names: &Names, author: &mut Author) {
    let Some(parameters) = names.tree.parameters() else { return };
    let is_quick = names.tree.nodes().len() <= QUICK && author.wants(Analysis::InductionCases);
    author.add_postscript(match is_quick.then(|| Subject::of(names)).flatten() {
        Some(Ok(subject)) => summary::present_case(&subject),
        _ => Block::Aside(say!("This is at {values}.", values = values(&parameters.list))),
    });
}

/// Opens the working that has numbers in the place of letters.
pub fn stated_values(names: &Names) -> Option<Block> {
    let parameters = names.tree.parameters()?;
    Some(Block::Aside(say!("From here on, take {values}.", values = values(&parameters.list))))
}

pub fn explain(names: &Names, author: &mut Author) {
    let Some(parameters) = names.tree.parameters() else { return };
    if !names.analyses.has_cases() {
        return author
            .attempt(Topic { analysis: Analysis::Equilibria, ..CASES }, |budget| without_cases(names, budget));
    }
    let Some(subject) = author.wants(Analysis::InductionCases).then(|| Subject::of(names)).flatten() else { return };
    let offer = |author: &mut Author, topic: Topic, work: &dyn Fn(&mut Budget) -> Budgeted<Vec<Block>>| match names
        .tree
        .nodes()
        .len()
        <= SMALL
    {
        true => author.attempt(Topic { role: Role::Work, ..topic }, work),
        false => author.on_request(topic, work),
    };
    match subject {
        Ok(subject) => {
            let most_cases = MOST_CASES[usize::from(author.asked_by_name(Analysis::InductionCases))];
            offer(author, WORKING, &|budget| steps::blocks(&subject, budget));
            author.attempt(CASES, |budget| summary::blocks(&subject, most_cases, budget));
        }
        Err(Unavailable::Stopped(why)) => author.write_until(CASES, Vec::new(), Some(why)),
        Err(Unavailable::PastLimit(reason)) => author.write(CASES, vec![Block::Paragraph(reason.into())]),
    }
    if parameters.len() > 1 {
        offer(author, CONDITIONS, &|budget| conditions::blocks(names, &Varied::of(parameters), budget));
    }
}

fn without_cases(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let refusal =
        say!("This tree has imperfect information, so its subgame-perfect equilibria are *not given by cases*.");
    let forms = LabelledForms::of(names, budget)?;
    let Some(form) = forms.reduced.as_ref().filter(|form| form.formulas().is_some()) else {
        return Ok(vec![Block::Paragraph(refusal)]);
    };
    let way_on = say!("Its reduced normal form keeps the formulas, and gives the Nash equilibria by cases.");
    let has_probabilities = names.tree.formulas.as_ref().is_some_and(|all| !all.probabilities.is_empty());
    let caution = has_probabilities
        .then(|| say!("A table has no chance, so only a parameter’s range keeps a probability from 0 to 1 there."));
    Ok(vec![
        Block::Paragraph(sentences([refusal, way_on].into_iter().chain(caution))),
        form.button("Reduced normal form"),
    ])
}
