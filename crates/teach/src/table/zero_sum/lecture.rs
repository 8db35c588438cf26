//! A constant-sum table, one step at a time.

use maximin_document::labels::short;
use maximin_document::{Block, GamePart, Role, Section, say};
use maximin_games::mix::support;
use maximin_games::table::zero_sum::graphical::Graph;
use maximin_games::table::zero_sum::simplex::OptimalPair;

use super::matrix_game::MatrixGame;
use super::working::{BOUNDS, CHECK, DOMINANCE, GRAPHICAL};
use super::{bounds, dominance, graph, graphical};
use crate::author::View;
use crate::lecture::Lecture;
use crate::table::domination::part;
use crate::table::figure::Figure;
use crate::table::statement::roles;
use crate::walk::Walk;

const NOTE_DIGITS: usize = 12;

pub fn lecture(game: &MatrixGame, sections: &[Section], view: &View) -> Walk {
    let opening = [roles(game.table)].into_iter().chain(bounds::reading(game));
    let mut lecture = Lecture::new(opening.map(Block::Paragraph).collect());
    worst_cases(game, &mut lecture);
    let Ok(pair) = game.analyses.optimal_pair() else {
        return lecture.conclude(sections);
    };
    lecture.standing.notes.clear();
    if game.worst.saddle_count() == 0 {
        eliminate(game, &mut lecture);
        let derives = |graph: &Graph| graph::derives(graph, pair);
        let graph =
            graph::of_reduced(game, view).filter(derives).or_else(|| graph::of_whole(game, view).filter(derives));
        // Any other method says itself which part of the game it works on.
        if graph.as_ref().is_none_or(|graph| game.is_whole(&graph.alive)) {
            lecture.standing.struck.clear();
        }
        if let Some(graph) = graph {
            draw(game, &graph, pair, &mut lecture);
        } else if let Some(method) = sections.iter().find(|section| section.role == Role::Method) {
            lecture.page_through(&method.title, &method.blocks);
        }
        lecture.standing.struck.clear();
        lecture.recite(sections, &[CHECK.id]);
    }
    for (player, mix) in pair.mixes.iter().enumerate() {
        let note = |strategy: usize| (GamePart::Strategy { player, strategy }, short(&mix[strategy], NOTE_DIGITS));
        lecture.standing.notes.extend(support(mix).into_iter().map(note));
    }
    lecture.conclude(sections)
}

fn worst_cases(game: &MatrixGame, lecture: &mut Lecture) {
    let (worst, [row, column]) = (game.worst, game.names.both_players());
    let sides = [(&worst.row_minima, &worst.maximin, "min"), (&worst.column_maxima, &worst.minimax, "max")];
    let leads = [
        say!("The worst that can happen to {row} in each row is its *minimum*."),
        say!("The worst that can happen to {column} in each column is its *maximum*."),
    ];
    // The table on show holds losses if the user wrote losses, so the notes then say that they are gains.
    let unit = if game.table.written_as_losses() { " gain" } else { "" };
    for (player, ((cases, best, word), value)) in sides.into_iter().zip(bounds::values(game)).enumerate() {
        let note = |(strategy, case)| {
            (GamePart::Strategy { player, strategy }, format!("{word}{unit} {}", short(case, NOTE_DIGITS)))
        };
        lecture.standing.notes.extend(cases.iter().enumerate().map(note));
        lecture.say(BOUNDS.title, leads[player].clone());
        lecture.say(BOUNDS.title, value).lit =
            best.iter().map(|&strategy| GamePart::Strategy { player, strategy }).collect();
    }
    lecture.standing.circled =
        worst.saddle_points().map(|[row, column]| GamePart::Cell(row * game.gains.columns() + column)).collect();
    lecture.say(BOUNDS.title, bounds::conclusion(game));
}

fn eliminate(game: &MatrixGame, lecture: &mut Lecture) {
    let reduction = game.analyses.reduction();
    let steps = dominance::steps(game, reduction);
    let shown = steps.len();
    for (step, round) in steps.into_iter().zip(&reduction.rounds) {
        lecture.standing.struck.extend(round.iter().map(part));
        lecture.show(DOMINANCE.title, step.blocks).lit = step.parts;
    }
    if let more @ 1.. = reduction.rounds[shown..].iter().map(Vec::len).sum::<usize>() {
        lecture.standing.struck.extend(reduction.rounds[shown..].iter().flatten().map(part));
        lecture
            .say(DOMINANCE.title, say!(more => "In the same way, 1 more goes." | "In the same way, {more} more go."));
    }
}

/// The lines come one by one, then their envelope, and then its best point.
fn draw(game: &MatrixGame, graph: &Graph, pair: &OptimalPair, lecture: &mut Lecture) {
    let [lines, envelope, rest @ ..] = graphical::parts(game, graph, pair);
    let figure =
        if let [Block::Figure(figure), ..] = &graph::picture(game, graph)[..] { Some(figure.clone()) } else { None };
    let reveal =
        |lecture: &mut Lecture, layers: usize| lecture.standing.plot = figure.clone().map(|figure| (figure, layers));
    let drawn = graph::drawn(graph).0.len();
    match &lines[..] {
        [_, setting, Block::Formulas(formulas)] => {
            for count in 0..=formulas.len() {
                reveal(lecture, count);
                let stage =
                    lecture.show(GRAPHICAL.title, vec![setting.clone(), Block::Formulas(formulas[..count].to_vec())]);
                let latest = count.checked_sub(1).map(|line| graph.strategy_of(line));
                stage.lit.extend(latest.map(|strategy| GamePart::Strategy { player: 1 - graph.player, strategy }));
            }
        }
        many => {
            reveal(lecture, drawn);
            lecture.page_through(GRAPHICAL.title, many);
        }
    }
    reveal(lecture, drawn + 1);
    lecture.page_through(GRAPHICAL.title, &envelope);
    reveal(lecture, Figure::ALL_LAYERS);
    lecture.page_through(GRAPHICAL.title, &rest.concat());
}
