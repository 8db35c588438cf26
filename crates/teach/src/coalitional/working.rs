//! The sections of the worked solution, in order.

use maximin_document::{Block, Role};
use maximin_games::Analysis;
use maximin_games::coalitional::{Analyses, Rule};

use super::words::Words;
use super::{answer, bankruptcy, bird, cases, core, least_core, nucleolus, objections};
use super::{pictures, properties, shapley, statement, voting};
use crate::author::{ANSWER, Author, Topic, Writer, further, method, work};

const fn picture(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { role: Role::Picture, ..work(id, title, analysis) }
}

const RUNWAY: Topic = method("runway", "Shapley by stretches", Analysis::Shapley);
const ORDERS: Topic = method("orders", "Shapley by orders", Analysis::Shapley);
const MARGINALS: Topic = method("marginals", "Shapley by contributions", Analysis::Shapley);
const DIVIDENDS: Topic = method("dividends", "Shapley by dividends", Analysis::Shapley);
const BANZHAF: Topic = further("banzhaf", "The Banzhaf value", Analysis::Banzhaf);
const VERTICES: Topic = further("core-vertices", "The vertices of the core", Analysis::Core);
const LEAST_CORE: Topic = further("least-core", "The least core", Analysis::LeastCore);
const NUCLEOLUS: Topic = further("nucleolus", "The nucleolus", Analysis::Nucleolus);

/// The ids of the methods and of the further topics.
pub const METHODS: &[&str] =
    &[RUNWAY.id, ORDERS.id, MARGINALS.id, DIVIDENDS.id, BANZHAF.id, VERTICES.id, LEAST_CORE.id, NUCLEOLUS.id];

/// With more players, the answer is sent once before the core and the nucleolus are known.
const QUICK: usize = 10;

/// Sections, each with whether it applies.
type Sections<'a> = Vec<(bool, Topic, Writer<Analyses<'a>>)>;

/// The sections that stand before the methods for the Shapley value, and those after.
fn sections<'a>(analyses: &Analyses<'a>) -> [Sections<'a>; 2] {
    let (game, players, is_simple) = (analyses.game, analyses.players(), analyses.is_simple());
    let (is_vote, is_listed) = (game.voting().is_some(), matches!(game.rule, Rule::Listed(_)));
    let (is_estate, is_network) = (matches!(game.rule, Rule::Estate(_)), matches!(game.rule, Rule::Network(_)));
    let has_cases = analyses.has_cases();
    let usual_unless = |is_folded: bool, topic| if is_folded { topic } else { Topic { role: Role::Work, ..topic } };
    [
        vec![
            (is_vote && is_simple, picture("power", "Power", Analysis::Banzhaf), pictures::power),
            (game.is_listable(), picture("allocations", "Allocations", Analysis::Core), pictures::allocations),
            (is_estate, picture("awards", "Four rules", Analysis::DivisionRules), pictures::awards),
            (is_network, picture("network", "Network", Analysis::Bird), pictures::network),
            (has_cases, picture("by-parameter", "By the parameter", Analysis::CoalitionCases), cases::plot),
            (
                !is_listed && !is_vote && players <= 5,
                work("worths", "Every coalition", Analysis::Shapley),
                properties::worths,
            ),
            (is_simple, work("winning", "Minimal winning coalitions", Analysis::MinimalWinning), voting::winning),
            (true, work("properties", "What kind of game it is", Analysis::Properties), properties::write),
            (
                is_estate,
                work("division-rules", "Four rules for the estate", Analysis::DivisionRules),
                bankruptcy::write,
            ),
            (is_network, work("bird", "Bird’s rule", Analysis::Bird), bird::write),
        ],
        vec![
            (true, usual_unless(!is_simple, BANZHAF), voting::banzhaf),
            (is_simple, work("indices", "The indices side by side", Analysis::RescaledBanzhaf), voting::indices),
            (true, work("core", "The core", Analysis::Core), core::write),
            (
                !is_vote,
                work("objections", "Is the Shapley value in the core?", Analysis::Shapley),
                objections::to_shapley,
            ),
            (true, usual_unless(is_vote, NUCLEOLUS), nucleolus::write),
            (has_cases, work("cases", "As the parameter varies", Analysis::CoalitionCases), cases::write),
            (!is_vote && players > core::FEW, VERTICES, core::vertices),
            (analyses.has_least_core(), LEAST_CORE, least_core::write),
        ],
    ]
}

pub fn explain<'a>(analyses: &Analyses<'a>, author: &mut Author) {
    let answer = Topic { analysis: Analysis::Shapley, ..ANSWER };
    if analyses.players() > QUICK {
        author.compose(Topic { role: Role::Interim, ..answer }, |out, _| answer::headline(analyses, out));
    }
    author.compose(answer, |out, budget| answer::write(analyses, out, budget));
    if !author.is_beside_game {
        author.write(work("game", "The game", Analysis::Shapley), statement::blocks(analyses.game));
    }
    let write_all = |author: &mut Author, sections: Sections<'a>| {
        for (_, topic, write) in sections.into_iter().filter(|(applies, ..)| *applies) {
            author.cover(topic, analyses, write);
        }
    };
    let [before, after] = sections(analyses);
    write_all(author, before);
    methods(analyses, author);
    write_all(author, after);
}

/// A Shapley value that was not found is reported once, in the answer.
fn methods(analyses: &Analyses, author: &mut Author) {
    if !author.wants(Analysis::Shapley) {
        return;
    }
    let (Ok(value), Ok(marginals)) = (analyses.shapley(), analyses.marginals()) else { return };
    let (words, players) = (Words(analyses.game), analyses.players());
    let mut offer = |topic, blocks: &dyn Fn() -> Vec<Block>| author.method(topic, |_| Ok(blocks()));
    let worths = (players <= shapley::MOST_FOR_DIVIDENDS).then(|| analyses.worths().ok()).flatten();
    if let Rule::Airport(costs) = &analyses.game.rule {
        offer(RUNWAY, &|| shapley::by_stretches(words, costs, value));
    }
    if let Some(worths) = worths.filter(|_| players <= shapley::MOST_FOR_ORDERS) {
        offer(ORDERS, &|| shapley::by_orders(words, worths, value, analyses.is_simple()));
    }
    offer(MARGINALS, &|| shapley::by_contributions(words, worths, marginals, value));
    if let Some(dividends) = worths.and_then(|_| analyses.dividends().ok()) {
        offer(DIVIDENDS, &|| shapley::by_dividends(words, dividends, value));
    }
}
