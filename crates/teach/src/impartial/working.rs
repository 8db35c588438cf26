//! The sections of the worked solution, in order.

use maximin_document::Role;
use maximin_games::Analysis;
use maximin_games::impartial::{Analyses, Method, Rules, can_steal};

use super::{answer, chomp, labels, nim_sum, statement, values, wythoff};
use crate::author::{ANSWER, Author, Topic, Writer, further, work};

const LABELS: Topic = further("labels", "P- and N-positions", Analysis::Outcome);

const STEALING: &str = "stealing";
/// These are empty, and so left out, when the answer gives the result.
const NIM_VALUE: Topic = work("nim-value", "The nim value", Analysis::Grundy);
const WINNING_MOVES: Topic = work("winning-moves", "The winning moves", Analysis::WinningMoves);

/// The ids of the further topics.
pub const METHODS: &[&str] = &[LABELS.id];

/// Each with whether it applies.
fn sections<'a>(analyses: &Analyses<'a>) -> [(bool, Topic, Writer<Analyses<'a>>); 8] {
    let (game, method, lone) = (analyses.game, analyses.method(), analyses.game.lone_board());
    let topic = |id, title| work(id, title, Analysis::Outcome);
    let is_searched =
        method == Method::Search || matches!(lone, Some(Rules::Chomp | Rules::Token(_) | Rules::Crosses(_)));
    let has_heap_values = method != Method::Search && game.boards.iter().any(|rules| matches!(rules, Rules::Octal(_)));
    let is_sum =
        lone.is_none_or(|rules| *rules == Rules::Nim || rules.has_heaps() && game.position[0].heaps().len() > 1);
    let (is_wythoff, is_small) = (method == Method::ColdPositions, labels::reachable(game).is_some());
    [
        (is_wythoff, Topic { role: Role::Picture, ..topic("cold-map", "Map") }, wythoff::picture),
        (is_wythoff, topic("cold", "The cold positions"), wythoff::write),
        (can_steal(game, &game.position), topic(STEALING, "Strategy stealing"), chomp::write),
        (has_heap_values, topic("heap-values", "One heap at a time"), values::write),
        (is_sum && method == Method::NimSum, topic("nim-sum", "The nim-sum"), nim_sum::write),
        (method == Method::Bouton, topic("bouton", "Bouton’s rule for misère play"), nim_sum::bouton),
        (is_searched && !is_small, topic("options", "Each move from here"), labels::options),
        (is_small, if is_searched { Topic { role: Role::Work, ..LABELS } } else { LABELS }, labels::backwards),
    ]
}

pub fn explain(analyses: &Analyses, author: &mut Author) {
    // One working serves all three keys.
    let keys = [Analysis::Outcome, Analysis::Grundy, Analysis::WinningMoves];
    let Some(analysis) = keys.into_iter().find(|&key| author.wants(key)) else { return };
    author.compose(Topic { analysis, ..ANSWER }, |out, budget| answer::write(analyses, out, budget));
    if !author.is_beside_game {
        author.write(work("game", "The game", analysis), statement::blocks(analyses.game));
    }
    // A move that was not found is reported once, in the answer.
    let is_decided = !analyses.game.is_over() && analyses.winning_move().is_ok();
    for (applies, topic, write) in sections(analyses) {
        if applies && (is_decided || topic.id == STEALING) {
            author.cover(Topic { analysis, ..topic }, analyses, write);
        }
    }
    if is_decided && analyses.is_normal_play() {
        author.compose(NIM_VALUE, |_, _| analyses.grundy().map(drop));
    }
    if is_decided {
        author.compose(WINNING_MOVES, |out, _| answer::long_list(analyses, out));
    }
}
