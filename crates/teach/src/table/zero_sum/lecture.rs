//! How a lecture stages the working of a constant-sum table.

use maximin_document::labels::short;
use maximin_document::{Block, GamePart, Section};
use maximin_games::mix::support;
use maximin_games::table::zero_sum::graphical::Graph;

use super::graph;
use super::matrix_game::MatrixGame;
use super::working::{BOUNDS, DOMINANCE, GRAPHICAL, SADDLE};
use crate::author::View;
use crate::lecture::Lecture;
use crate::table::lecture::eliminate;
use crate::walk::Stage;

const NOTE_DIGITS: usize = 12;
/// The most saddle points that are circled.
const MOST_CIRCLED: usize = 2500;

pub fn stage(game: &MatrixGame, view: &View, section: &Section, lecture: &mut Lecture) {
    let blocks = &section.blocks;
    match section.id {
        id if id == BOUNDS.id => worst_cases(game, &beside_game(game, blocks), lecture),
        id if id == DOMINANCE.id => {
            let reduction = game.analyses.reduction();
            let (strict, weak) = reduction.rounds.split_at(reduction.strict_rounds);
            eliminate(lecture, blocks, &[strict, weak]);
        }
        id if id == SADDLE.id => {
            let point = game.worst.saddle_points().next().into_iter().flatten();
            lecture.standing.lit = point.enumerate().map(|(player, at)| strategy(player, at)).collect();
            lecture.standing.circled = saddle_points(game, 1);
            lecture.recite(&beside_game(game, blocks));
        }
        id if id == GRAPHICAL.id => match graph::of_whole(game, view).or_else(|| graph::of_reduced(game, view)) {
            Some(graph) => draw(game, &graph, blocks, lecture),
            None => lecture.recite(blocks),
        },
        _ => lecture.recite(blocks),
    }
}

/// Circles the saddle points, and writes each probability beside its strategy.
pub fn mark_answer(game: &MatrixGame, stage: &mut Stage) {
    stage.circled = saddle_points(game, MOST_CIRCLED);
    for (player, mix) in game.analyses.optimal_pair().iter().flat_map(|pair| &pair.mixes).enumerate() {
        stage.notes.extend(support(mix).into_iter().map(|at| (strategy(player, at), short(&mix[at], NOTE_DIGITS))));
    }
}

fn strategy(player: usize, strategy: usize) -> GamePart {
    GamePart::Strategy { player, strategy }
}

fn saddle_points(game: &MatrixGame, most: usize) -> Vec<GamePart> {
    let cell = |[row, column]: [usize; 2]| GamePart::Cell(row * game.gains.columns() + column);
    game.worst.saddle_points().take(most).map(cell).collect()
}

/// `blocks` without their table if the game on show has the same entries, and can take its marks.
fn beside_game(game: &MatrixGame, blocks: &[Block]) -> Vec<Block> {
    let shows_gains = game.analyses.is_matrix() && !game.table.written_as_losses();
    blocks.iter().filter(|block| !(shows_gains && matches!(block, Block::Table(_)))).cloned().collect()
}

/// The row minima and the lower value, then the column maxima and the upper value.
fn worst_cases(game: &MatrixGame, blocks: &[Block], lecture: &mut Lecture) {
    let [lead @ .., Block::List(values), conclusion] = blocks else { return lecture.recite(blocks) };
    let worst = game.worst;
    let sides = [(&worst.row_minima, &worst.maximin, "min"), (&worst.column_maxima, &worst.minimax, "max")];
    // The table on show holds losses if the user wrote losses, so the notes then say that they are gains.
    let unit = if game.table.written_as_losses() { " gain" } else { "" };
    for (player, ((cases, best, word), value)) in sides.into_iter().zip(values).enumerate() {
        let note = |(at, case)| (strategy(player, at), format!("{word}{unit} {}", short(case, NOTE_DIGITS)));
        lecture.standing.notes.extend(cases.iter().enumerate().map(note));
        if player == 0 {
            lecture.recite(lead);
        }
        lecture.standing.lit = best.iter().map(|&at| strategy(player, at)).collect();
        lecture.add(Block::List(vec![value.clone()]));
    }
    lecture.standing.lit.clear();
    lecture.standing.circled = saddle_points(game, MOST_CIRCLED);
    lecture.add(conclusion.clone());
}

/// The lines come one by one, then their envelope, and then its best point.
fn draw(game: &MatrixGame, graph: &Graph, blocks: &[Block], lecture: &mut Lecture) {
    let is_heading = |block: &Block| matches!(block, Block::Heading(_));
    let (opening, rest) = blocks.split_at(blocks.iter().position(is_heading).unwrap_or(0));
    let mut parts = rest.chunk_by(|_, next| !is_heading(next));
    let (Some(lines), Some([heading, envelope, peak @ ..]), [Block::Figure(figure), ..]) =
        (parts.next(), parts.next(), &graph::picture(game, graph)[..])
    else {
        return lecture.recite(blocks);
    };
    for (player, alive) in graph.alive.iter().enumerate() {
        let removed = (0..game.table.count(player)).filter(|at| alive.binary_search(at).is_err());
        lecture.standing.struck.extend(removed.map(|at| strategy(player, at)));
    }
    lecture.recite(opening);
    let reveal = |lecture: &mut Lecture, layers: usize| lecture.standing.plot = Some((figure.clone(), layers));
    let drawn = graph::drawn(graph).0.len();
    if let [setting @ .., Block::Formulas(formulas)] = lines {
        reveal(lecture, 0);
        lecture.recite(setting);
        for (line, formula) in formulas.iter().enumerate() {
            reveal(lecture, line + 1);
            lecture.standing.lit = vec![strategy(1 - graph.player, graph.strategy_of(line))];
            lecture.add(Block::Formulas(vec![formula.clone()]));
        }
        lecture.standing.lit.clear();
    } else {
        reveal(lecture, drawn);
        lecture.recite(lines);
    }
    reveal(lecture, drawn + 1);
    lecture.recite(&[heading.clone(), envelope.clone()]);
    reveal(lecture, Stage::ALL_LAYERS);
    lecture.recite(peak);
    parts.for_each(|part| lecture.recite(part));
}
