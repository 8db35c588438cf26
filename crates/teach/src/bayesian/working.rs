//! The sections of the worked solution of a game with states, in order.

use maximin_games::Analysis::PureBayesianEquilibria;
use maximin_games::bayesian::Analyses;

use super::{answer, beliefs, cases, dominance, expanded, harsanyi, kind, mixed, pictures, pure, responses};
use crate::author::{Author, Topic, further, work};

const KIND: Topic = work("kind", "What kind of game", PureBayesianEquilibria);
const BELIEFS: Topic = work("type-beliefs", "What each type believes", PureBayesianEquilibria);
const RESPONSES: Topic = work("type-responses", "Expected payoffs and best responses", PureBayesianEquilibria);
pub const DOMINANCE: Topic = work("type-dominance", "Dominated actions", PureBayesianEquilibria);
const EXPANDED: Topic = work("expanded-table", "The expanded table", PureBayesianEquilibria);

/// The ids of the further topics.
pub const METHODS: &[&str] = &[EXPANDED.id, harsanyi::TOPIC.id];

pub fn explain(analyses: &Analyses, author: &mut Author) {
    let game = analyses.game;
    cases::prepare(analyses, author);
    answer::write(analyses, author);
    pictures::write(analyses, author);
    author.attempt(KIND, |_| Ok(kind::blocks(game)));
    author.attempt(BELIEFS, |budget| beliefs::blocks(game, budget));
    // Dominance is read off the tables, unless they fit only once it has thinned the plans.
    let has_whole_tables = responses::are_whole(game);
    if has_whole_tables {
        author.attempt(RESPONSES, |budget| responses::blocks(analyses, budget));
    }
    // The answer has told of any search that was stopped.
    if author.wants(DOMINANCE.analysis) && !author.is_brief && analyses.elimination().is_ok() {
        author.attempt(DOMINANCE, |budget| dominance::blocks(analyses, budget));
        if !has_whole_tables {
            author.attempt(RESPONSES, |budget| responses::blocks(analyses, budget));
        }
    }
    if analyses.has_two_players() {
        author.attempt(EXPANDED, |budget| expanded::blocks(analyses, budget));
    }
    if author.wants(pure::TOPIC.analysis) && analyses.pure_equilibria().is_ok() {
        author.attempt(pure::TOPIC, |budget| pure::blocks(analyses, budget));
    }
    if analyses.has_two_players() && author.wants(mixed::TOPIC.analysis) && analyses.convex_sets().is_ok() {
        author.attempt(mixed::TOPIC, |budget| mixed::blocks(analyses, budget));
    }
    if game.players.len() > 2 {
        author.on_request(further(EXPANDED.id, EXPANDED.title, EXPANDED.analysis), |budget| {
            expanded::blocks(analyses, budget)
        });
    }
    cases::explain(analyses, author);
    author.on_request(harsanyi::TOPIC, |_| Ok(harsanyi::blocks(analyses)));
    harsanyi::explain_keys(analyses, author);
}
