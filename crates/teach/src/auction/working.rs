//! The sections of the worked solution, in order.

use maximin_document::{Block, Role};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::auction::{Analyses, Rule};

use super::{grid, statement, truthful, uniform};
use crate::author::{ANSWER, Author, Topic, further, work};

/// The sections on the equilibrium are declared for a grid, and take the analysis of the auction at hand.
const BIDS: Analysis = Analysis::EquilibriumBids;
const GAME: Topic = work("game", "The game", BIDS);
const BY_VALUE: Topic = Topic { role: Role::Picture, ..work("bids-by-value", "Bids", BIDS) };
const BY_BID: Topic = Topic { role: Role::Picture, ..work("payoffs-by-bid", "Payoffs", BIDS) };
const TRUTHFUL: Topic = work("truthful", "Why bid one’s value", BIDS);
const DOMINATED: Topic = work("dominated-bids", "Weakly dominated bids", BIDS);
const DERIVATION: Topic = work("bid-function", "Finding the bid function", BIDS);
const CHECK: Topic = work("check", "The check against every deviation", BIDS);
const REVENUE: Topic = work("revenue", "The seller’s revenue under each rule", Analysis::Revenues);
const RESERVE: Topic = further("best-reserve", "The best reserve", Analysis::BidFunction);
const CROWD: Topic = further("all-equilibria", "Every pure equilibrium", Analysis::PureEquilibria);

/// The ids of the further topics.
pub const METHODS: &[&str] = &[RESERVE.id, CROWD.id];

type Writer = fn(&Analyses, &mut Budget) -> Budgeted<Vec<Block>>;

const ON_A_GRID: &[(Topic, Writer)] = &[
    (BY_VALUE, grid::plots::bids),
    (BY_BID, grid::plots::payoffs),
    (TRUTHFUL, truthful::blocks),
    (DOMINATED, grid::dominated::blocks),
    (CHECK, grid::check::blocks),
];

const WITH_UNIFORM_VALUES: &[(Topic, Writer)] = &[
    (BY_VALUE, uniform::plots::bids),
    (BY_BID, uniform::plots::payoffs),
    (TRUTHFUL, truthful::blocks),
    (DERIVATION, uniform::derivation::blocks),
    (CHECK, uniform::check::blocks),
];

pub fn explain(analyses: &Analyses, author: &mut Author) {
    let (auction, analysis) = (analyses.auction, analyses.main_analysis());
    let (answer, sections, revenue): (Writer, _, Writer) = match auction.has_grid() {
        true => (grid::answer::blocks, ON_A_GRID, grid::revenue::blocks),
        false => (uniform::answer::blocks, WITH_UNIFORM_VALUES, uniform::revenue::equivalence),
    };
    author.attempt(Topic { analysis, ..ANSWER }, |budget| answer(analyses, budget));
    if !author.is_beside_game {
        author.write(Topic { analysis, ..GAME }, statement::blocks(auction));
    }
    // A search that was stopped is reported once, in the answer.
    let is_solved = author.wants(analysis) && analyses.revenues(auction.rule).is_ok();
    for &(topic, write) in sections {
        let applies = if topic.id == TRUTHFUL.id { auction.rule == Rule::SecondPrice } else { is_solved };
        if applies {
            author.attempt(Topic { analysis, ..topic }, |budget| write(analyses, budget));
        }
    }
    author.attempt(REVENUE, |budget| revenue(analyses, budget));
    if auction.has_grid() {
        author.on_request(Topic { analysis: analyses.crowd_analysis(), ..CROWD }, |_| grid::crowd::blocks(analyses));
    } else {
        author.on_request(RESERVE, |budget| uniform::revenue::best_reserve(analyses, budget));
    }
}
