//! The topics beyond Nash equilibrium, in the order of a course.

use maximin_games::table::Analyses;

use crate::author::Author;
use crate::exercise::Examiner;

/// The ids of the topics.
pub const TOPICS: &[&str] = &[
    super::correlated::TOPIC.id,

    super::evolution::stable::TOPIC.id,

    super::evolution::replicator::TOPIC.id,
    super::evolution::moran::TOPIC.id,

    super::learning::TOPIC.id,

    super::repeated::topics::ENDLESS.id,
    super::repeated::topics::FINITE.id,

    super::repeated::machines::pair::TOPIC.id,
    super::repeated::machines::tournament::TOPIC.id,

    super::bargaining::TOPIC.id,
    super::bargaining::offers::TOPIC.id,
];

#[allow(unused_variables)]
pub fn offer(analyses: &Analyses, author: &mut Author) {
    super::correlated::offer(analyses, author);

    super::evolution::stable::offer(analyses, author);

    super::evolution::replicator::offer(analyses, author);
    super::evolution::moran::offer(analyses, author);

    super::learning::offer(analyses, author);

    super::repeated::topics::offer(analyses, author);

    super::repeated::machines::pair::offer(analyses, author);
    super::repeated::machines::tournament::offer(analyses, author);

    super::bargaining::offer(analyses, author);
}

#[allow(unused_variables)]
pub fn examiners<'a>(analyses: &'a Analyses) -> Vec<Box<dyn Examiner + 'a>> {
    vec![
        Box::new(super::many_players::exercises::ManyPlayers(analyses)),

        Box::new(super::correlated::Mediation(analyses)),

        Box::new(super::evolution::stable::Questions(analyses)),

        Box::new(super::evolution::replicator::exercises::Dynamics(analyses)),
        Box::new(super::evolution::moran::exercises::Fixations(analyses)),

        Box::new(super::learning::Learning(analyses)),

        Box::new(super::repeated::exercises::Repetition::of(analyses)),

        Box::new(super::repeated::machines::exercises::Machines(analyses)),

        Box::new(super::bargaining::exercises::Bargains(analyses)),
    ]
}
