//! The sections on the equilibria of three or more players, in order.

use maximin_document::{Block, Role};
use maximin_games::Analysis;
use maximin_games::table::Analyses;

use super::listing::Listing;
use super::{answer, indifference, list, pictures, symmetric};
use crate::author::{ANSWER, Author, Topic, work};

const FULL_ANSWER: Topic = Topic { analysis: Analysis::IsolatedEquilibria, ..ANSWER };
const LIST: Topic = work("equilibria", list::TITLE, Analysis::IsolatedEquilibria);
const SYMMETRIC: Topic = work("symmetric", "Symmetric equilibria", Analysis::SymmetricEquilibria);
const EQUATIONS: Topic = work("three-equations", "Indifference equations", Analysis::IsolatedEquilibria);
const SEARCH: Topic = work("search", "The search over supports", Analysis::IsolatedEquilibria);
const PAYOFFS: Topic =
    Topic { id: "symmetric-payoffs", title: "Payoffs as the others mix", role: Role::Picture, ..SYMMETRIC };
const RESPONSES: [(&str, &str); 3] = [
    ("first-responses", "First player’s responses"),
    ("second-responses", "Second player’s responses"),
    ("third-responses", "Third player’s responses"),
];

/// The answer and its pictures. If the search is not finished, the answer falls back on the `pure` one.
pub fn lead(analyses: &Analyses, pure: &dyn Fn() -> Vec<Block>, author: &mut Author) {
    if author.wants(FULL_ANSWER.analysis) {
        let found = Listing::of(analyses);
        match found.and_then(|listing| answer::blocks(&listing, &mut author.budget(FULL_ANSWER.analysis))) {
            Ok(blocks) => author.write(FULL_ANSWER, blocks),
            Err(why) => {
                let is_past_limit = analyses.has_too_many_to_mix() == Ok(true);
                let blocks = answer::unfinished(analyses, pure(), is_past_limit);
                author.write_until(FULL_ANSWER, blocks, Some(why).filter(|_| !is_past_limit));
            }
        }
    }
    if let Some(game) = analyses.symmetric_game() {
        author.attempt(PAYOFFS, |budget| pictures::payoffs(analyses, game, budget));
    } else if is_smallest(analyses) {
        for (player, (id, title)) in RESPONSES.into_iter().enumerate() {
            let topic = Topic { id, title, role: Role::Picture, ..LIST };
            author.attempt(topic, |budget| pictures::responses(analyses, player, budget));
        }
    }
}

pub fn working(analyses: &Analyses, author: &mut Author) {
    // The answer has said so if the search is not finished.
    let listing =
        (author.wants(LIST.analysis) && !author.leaves_out(LIST)).then(|| Listing::of(analyses).ok()).flatten();
    if let Some(listing) = &listing {
        author.attempt(LIST, |budget| list::blocks(listing, budget));
    }
    if let Some(game) = analyses.symmetric_game() {
        author.attempt(SYMMETRIC, |budget| symmetric::blocks(analyses, game, budget));
    }
    match &listing {
        Some(listing) if is_smallest(analyses) => {
            author.attempt(EQUATIONS, |budget| indifference::blocks(listing, budget))
        }
        Some(listing) => author.attempt(SEARCH, |_| list::search(listing)),
        None => {}
    }
}

/// Whether three players have two strategies each.
fn is_smallest(analyses: &Analyses) -> bool {
    analyses.table.strategies.iter().map(Vec::len).eq([2; 3])
}
