//! The topics beyond Nash equilibrium, in the order of a course.

use maximin_games::table::Analyses;

use crate::author::Author;
use crate::exercise::Examiner;

/// The ids of the topics.
pub const TOPICS: &[&str] = &[
    // correlated

    super::evolution::stable::TOPIC.id,

    // replicator

    // learning

    super::repeated::topics::ENDLESS.id,
    super::repeated::topics::FINITE.id,

    super::repeated::machines::pair::TOPIC.id,
    super::repeated::machines::tournament::TOPIC.id,

    // bargain
];

#[allow(unused_variables)]
pub fn offer(analyses: &Analyses, author: &mut Author) {
    // correlated

    super::evolution::stable::offer(analyses, author);

    // replicator

    // learning

    super::repeated::topics::offer(analyses, author);

    super::repeated::machines::pair::offer(analyses, author);
    super::repeated::machines::tournament::offer(analyses, author);

    // bargain
}

#[allow(unused_variables)]
pub fn examiners<'a>(analyses: &'a Analyses) -> Vec<Box<dyn Examiner + 'a>> {
    vec![
        // ties

        // correlated

        Box::new(super::evolution::stable::Questions(analyses)),

        // replicator

        // learning

        Box::new(super::repeated::exercises::Repetition::of(analyses)),

        Box::new(super::repeated::machines::exercises::Machines(analyses)),

        // bargain
    ]
}
