//! The topics beyond Nash equilibrium, in the order of a course.

use maximin_games::table::Analyses;

use super::evolution::{moran, replicator, stable};
use super::repeated::machines;
use super::{bargaining, coalitions, correlated, learning, many_players, repeated};
use crate::author::Author;
use crate::exercise::Examiner;

/// The ids of the topics.
pub const TOPICS: &[&str] = &[
    correlated::TOPIC.id,
    stable::TOPIC.id,
    replicator::TOPIC.id,
    moran::TOPIC.id,
    learning::TOPIC.id,
    repeated::topics::ENDLESS.id,
    repeated::topics::FINITE.id,
    machines::pair::TOPIC.id,
    machines::tournament::TOPIC.id,
    bargaining::TOPIC.id,
    bargaining::offers::TOPIC.id,
    coalitions::TOPIC.id,
];

pub fn offer(analyses: &Analyses, author: &mut Author) {
    correlated::offer(analyses, author);
    stable::offer(analyses, author);
    replicator::offer(analyses, author);
    moran::offer(analyses, author);
    learning::offer(analyses, author);
    repeated::topics::offer(analyses, author);
    machines::pair::offer(analyses, author);
    machines::tournament::offer(analyses, author);
    bargaining::offer(analyses, author);
    coalitions::offer(analyses, author);
}

pub fn examiners<'a>(analyses: &'a Analyses) -> Vec<Box<dyn Examiner + 'a>> {
    vec![
        Box::new(many_players::exercises::ManyPlayers(analyses)),
        Box::new(correlated::Mediation(analyses)),
        Box::new(stable::Questions(analyses)),
        Box::new(replicator::exercises::Dynamics(analyses)),
        Box::new(moran::exercises::Fixations(analyses)),
        Box::new(learning::Learning(analyses)),
        Box::new(repeated::exercises::Repetition::of(analyses)),
        Box::new(machines::exercises::Machines(analyses)),
        Box::new(bargaining::exercises::Bargains(analyses)),
    ]
}
