//! The sections of the worked solution.

use maximin_document::{Block, Role, say};
use maximin_games::Analysis;
use maximin_games::positional::Analyses;
use maximin_games::positional::census::Census;
use maximin_games::positional::verdict::Reason;

use super::{answer, census, disguise, moves, proofs, rules, shortcut, strategy};
use crate::author::{ANSWER, Author, Topic, further, work};

const OUTCOME: Topic = Topic { analysis: Analysis::Outcome, ..ANSWER };
pub const RULES: Topic = work("rules", "The rules", Analysis::Game);
const DISGUISE: Topic = work("disguise", "A known board in disguise", Analysis::Game);
const POSITION: Topic = work("position", "The position", Analysis::Game);
/// The id of the section that is there only when a search has settled the position.
pub const SEARCHED: &str = "search";
const SEARCH: Topic = work(SEARCHED, "The search", Analysis::Outcome);
/// The id of the section that is there only when there is a strategy to unfold.
pub const STRATEGY_ID: &str = "strategy";
const STRATEGY: Topic = work(STRATEGY_ID, "A strategy, case by case", Analysis::Outcome);
const MOVES: Topic = work("moves", "The value of each move", Analysis::Moves);
const COUNT: Topic = further("count", "Positions and plays, counted", Analysis::Moves);
/// The ids of the further topics.
pub const METHODS: &[&str] = &[COUNT.id];
/// The ids of the proofs' sections. Each theorem has one section.
pub const PROOF_IDS: [&str; 6] = ["proof", "proof-2", "proof-3", "proof-4", "proof-5", "proof-6"];

/// A reader who has the board beside the working sees the position and the values of the moves there.
pub fn explain(analyses: &Analyses, author: &mut Author) {
    let (game, wants_outcome) = (analyses.game, author.wants(Analysis::Outcome));
    if wants_outcome {
        write_answer(analyses, author);
    }
    author.write(RULES, rules::blocks(analyses));
    author.write(DISGUISE, disguise::blocks(&game.board));
    if !author.is_beside_game {
        author.write(POSITION, rules::position(game, &analyses.state));
    }
    if wants_outcome {
        write_reasons(analyses, author);
    }
    if !author.is_beside_game && author.wants(Analysis::Moves) && analyses.has_claims() && !analyses.is_over() {
        let mut blocks = moves::values(analyses);
        blocks.extend(analyses.move_values().stopped.into_iter().flat_map(|why| author.stopped(Analysis::Moves, why)));
        author.write(MOVES, blocks);
    }
    if Census::is_possible(game, &analyses.state) && !analyses.is_over() {
        // No key of a report holds the count, so only its own name asks for it.
        match author.view.picks(COUNT.id) {
            true => author.attempt(COUNT, |budget| census::blocks(analyses, budget)),
            false => author.offer(COUNT),
        }
    }
}

/// Reports of progress stand in for the answer until it is known.
fn write_answer(analyses: &Analyses, author: &mut Author) {
    let report = |steps: u64| {
        let progress =
            say!("Searching: over {millions} million steps so far.", millions = (steps / 1_000_000) as usize);
        author.write(Topic { role: Role::Interim, ..OUTCOME }, vec![Block::Headline(progress)]);
    };
    let blocks = match analyses.verdict_reporting(report) {
        Ok(verdict) => answer::blocks(analyses, verdict),
        Err(why) => [answer::unknown(analyses), author.stopped(Analysis::Outcome, why)].concat(),
    };
    author.write(OUTCOME, blocks);
}

fn write_reasons(analyses: &Analyses, author: &mut Author) {
    for (id, alike) in PROOF_IDS.into_iter().zip(proofs::by_theorem(analyses.proofs())) {
        let blocks = proofs::section(analyses.game, &analyses.state, alike);
        author.write(work(id, proofs::title(&alike[0]), Analysis::Outcome), blocks);
    }
    match analyses.verdict().map(|verdict| &verdict.reason) {
        Ok(&Reason::Search { nodes }) => author.write(SEARCH, answer::search(analyses, nodes)),
        Ok(&Reason::BestClaim(claim)) => author.write(SEARCH, vec![answer::best_claim(analyses, claim)]),
        Ok(Reason::Shortcut(found)) => {
            author.write(
                work(SEARCHED, shortcut::title(found), Analysis::Outcome),
                shortcut::blocks(analyses.game, found),
            );
        }
        Ok(Reason::Ended(_) | Reason::Proofs) | Err(_) => {}
    }
    strategy::best_move(analyses).into_iter().for_each(|line| author.add_postscript(line));
    author.write_until(STRATEGY, strategy::blocks(analyses), analyses.strategies().err());
}
