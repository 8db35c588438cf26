//! Which part of a game the graphical method draws, and its picture.

use maximin_document::{Block, say, sentences};
use maximin_exact::positions;
use maximin_games::table::Alive;
use maximin_games::table::zero_sum::envelope::{Peak, Piece};
use maximin_games::table::zero_sum::graphical::Graph;
use maximin_games::table::zero_sum::simplex::OptimalPair;

use super::matrix_game::MatrixGame;
use super::method::reduced_to;
use crate::author::View;
use crate::figure::Figure;
use crate::table::figure::MOST_WORDS;
use crate::table::figure::envelope::{EnvelopeFigure, Marks};

/// The most lines that a figure draws.
const LINES_DRAWN: usize = 60;

/// The graph of the whole game, if a player has two strategies and it is not too large.
pub fn of_whole(game: &MatrixGame, view: &View) -> Option<Graph> {
    of(game, game.table.everything(), view)
}

/// The graph of the last stage in which one player has two strategies and the other still has a choice.
pub fn of_reduced(game: &MatrixGame, view: &View) -> Option<Graph> {
    of(game, game.analyses.reduction().last_stage(|rows, columns| rows.min(columns) == 2)?, view)
}

fn of(game: &MatrixGame, alive: Alive, view: &View) -> Option<Graph> {
    alive.iter().find(|strategies| strategies.len() == 2)?;
    let words = alive[0].iter().flat_map(|&row| alive[1].iter().map(move |&column| game.gains[(row, column)].words()));
    (words.sum::<usize>() <= MOST_WORDS).then(|| Graph::of(game.gains, alive, view.flipped))?
}

/// Whether the graphical method ends at the `answer`.
pub fn derives(graph: &Graph, answer: &OptimalPair) -> bool {
    graph.solution(Some(answer)).2 == *answer
}

pub fn picture(game: &MatrixGame, graph: &Graph) -> Vec<Block> {
    let (drawn, envelope) = drawn(graph);
    let mut remarks = Vec::new();
    if !game.is_whole(&graph.alive) {
        remarks.push(reduced_to(game, &graph.alive));
    }
    if drawn.len() < graph.lines.len() {
        remarks.push(say!("Of the {count} lines, only those of the envelope are drawn.", count = graph.lines.len()));
    }
    if drawn.len() > 10 * LINES_DRAWN {
        return vec![Block::Aside(say!("The envelope has {count} pieces, too many to draw.", count = drawn.len()))];
    }
    let labelled = |player: usize, strategy: usize| (strategy, game.names.label(player, strategy));
    let Peak { from, to, height, .. } = graph.peak.clone();
    let figure = EnvelopeFigure {
        player: graph.player,
        players: game.names.player_labels(),
        ends: graph.ends.map(|end| labelled(graph.player, end)),
        replies: drawn.iter().map(|&line| labelled(1 - graph.player, graph.strategy_of(line))).collect(),
        lines: drawn.iter().map(|&line| graph.lines[line].clone()).collect(),
        envelope,
        marks: Marks::Optimum { stretch: [from, to], value: height },
    };
    let remark = (!remarks.is_empty()).then(|| Block::Aside(sentences(remarks)));
    [Figure::Envelope(figure).into()].into_iter().chain(remark).collect()
}

/// The lines to draw, and the envelope numbered among them.
pub fn drawn(graph: &Graph) -> (Vec<usize>, Vec<Piece>) {
    if graph.lines.len() <= LINES_DRAWN {
        return (positions(&graph.lines, |_| true), graph.envelope.clone());
    }
    let renumbered = |(line, piece): (usize, &Piece)| (piece.line, Piece { line, ..piece.clone() });
    graph.envelope.iter().enumerate().map(renumbered).unzip()
}
