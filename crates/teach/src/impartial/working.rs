//! The sections of the worked solution, in order.

use maximin_document::Role;
use maximin_exact::Budget;
use maximin_games::Analysis;
use maximin_games::analysis::Found;
use maximin_games::impartial::{Analyses, Method, Rules};

use super::{answer, chomp, labels, nim_sum, statement, values, wythoff};
use crate::author::{ANSWER, Author, Topic, further, work};
use crate::topic_writer::TopicWriter;

const LABELS: Topic = further("labels", "P- and N-positions", Analysis::Outcome);

/// The ids of the further topics.
pub const METHODS: &[&str] = &[LABELS.id];

type Writer = fn(&Analyses, &mut TopicWriter, &mut Budget) -> Found<()>;

/// Each with whether it applies.
fn sections(analyses: &Analyses) -> [(bool, Topic, Writer); 8] {
    let (game, method, lone) = (analyses.game, analyses.method(), analyses.game.lone_board());
    let topic = |id, title| work(id, title, Analysis::Outcome);
    let is_searched =
        method == Method::Search || matches!(lone, Some(Rules::Chomp | Rules::Token(_) | Rules::Crosses(_)));
    let has_heap_values = method != Method::Search && game.boards.iter().any(|rules| matches!(rules, Rules::Octal(_)));
    let is_sum =
        lone.is_none_or(|rules| *rules == Rules::Nim || rules.has_heaps() && game.position[0].heaps().len() > 1);
    let (is_wythoff, is_small) = (method == Method::ColdPositions, labels::reachable(game).is_some());
    [
        (is_wythoff, Topic { role: Role::Picture, ..topic("cold-map", "Cold positions") }, wythoff::picture),
        (is_wythoff, topic("cold", "The cold positions"), wythoff::write),
        (chomp::can_steal(game), topic("stealing", "Strategy stealing"), chomp::write),
        (has_heap_values, topic("heap-values", "One heap at a time"), values::write),
        (is_sum && method == Method::NimSum, topic("nim-sum", "The nim-sum"), nim_sum::write),
        (method == Method::Bouton, topic("bouton", "Bouton’s rule for misère play"), nim_sum::bouton),
        (is_searched && !is_small, topic("options", "Each move from here"), labels::options),
        (is_small, if is_searched { Topic { role: Role::Work, ..LABELS } } else { LABELS }, labels::backwards),
    ]
}

pub fn explain(analyses: &Analyses, author: &mut Author) {
    author.compose(Topic { analysis: Analysis::Outcome, ..ANSWER }, |out, budget| answer::write(analyses, out, budget));
    if !author.is_beside_game {
        author.write(work("game", "The game", Analysis::Outcome), statement::blocks(analyses.game));
    }
    // A winner that was not found is reported once, in the answer.
    let is_decided = author.wants(Analysis::Outcome) && !analyses.game.is_over() && analyses.winner().is_ok();
    for (applies, topic, write) in sections(analyses) {
        let write = |out: &mut TopicWriter, budget: &mut Budget| write(analyses, out, budget);
        match (applies && (is_decided || topic.id == "stealing"), topic.role) {
            (false, _) => {}
            (true, Role::Further) => author.explore(topic, write),
            (true, _) => author.compose(topic, write),
        }
    }
}
