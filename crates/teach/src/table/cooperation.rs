//! Which tables are offered the topics on cooperation: repeated play, bargaining and coalitions.

use maximin_games::table::Analyses;

use crate::author::{Author, Topic};

/// A plain matrix leaves nothing to cooperate on, so it has such a topic only on request.
pub fn is_offered(analyses: &Analyses, author: &Author, topic: Topic) -> bool {
    !analyses.is_matrix() || author.is_named(topic)
}

pub fn is_offered_to_two(analyses: &Analyses, author: &Author, topic: Topic) -> bool {
    analyses.has_two_players() && is_offered(analyses, author, topic)
}
