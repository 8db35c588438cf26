//! The parts of the topic, in order.

use maximin_document::{Block, say, sentences};
use maximin_exact::{Budget, Stopped};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::mix::support;
use maximin_games::table::Analyses;

use super::population::{LONGEST_VECTOR, Population};
use super::{candidates, cases, trial};
use crate::author::{Author, Topic, further, skipped};
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("stable", "Evolutionarily stable strategies", Analysis::StableStrategies);

pub fn offer(analyses: &Analyses, author: &mut Author) {
    let is_for_cases = author.wants(Analysis::StableCases)
        && (author.asked_by_name(Analysis::StableCases) || !author.wants(TOPIC.analysis));
    let topic = match is_for_cases && analyses.stays_symmetric() {
        true => Topic { analysis: Analysis::StableCases, ..TOPIC },
        false => TOPIC,
    };
    let wants_cases = author.wants(Analysis::StableCases);
    if analyses.is_symmetric() {
        author.explore(topic, |out, budget| write(analyses, wants_cases, out, budget));
    }
}

fn write(
    analyses: &Analyses,
    wants_cases: bool,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Result<(), Unavailable> {
    let (population, stable) = (Population::of(analyses), analyses.stable_strategies()?);
    let has_vectors = stable.len() > 1 && stable.iter().any(|mixture| support(mixture).len() > 1);
    let order = (has_vectors && population.count() <= LONGEST_VECTOR).then(|| candidates::order(population));
    out.say(sentences([population.answer(stable)].into_iter().chain(order)));
    let found = match analyses.stability_candidates() {
        Err(Stopped::OutOfWork) => None,
        found => Some(found?),
    };
    trial::write(population, stable.first().or(found.map(|found| &found.extreme[0].mixture)), out, budget)?;
    candidates::write(analyses, found, out, budget)?;
    if !(wants_cases && analyses.has_parameters()) {
        return Ok(());
    } else if !analyses.stays_symmetric() {
        out.add(Block::Aside(say!(
            "The players’ formulas do not mirror each other at every value of the parameter, so there is no answer by cases."
        )));
        return Ok(());
    }
    out.heading("Stable strategies by cases");
    match analyses.stable_cases() {
        Err(Unavailable::Stopped(Stopped::OutOfWork)) => out.add(skipped(Analysis::StableCases)),
        found => out.extend(cases::blocks(analyses, found?, budget)?),
    }
    Ok(())
}
