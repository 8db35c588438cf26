//! How a lecture stages a table's working.

use maximin_document::{Block, GamePart, Section, say};
use maximin_games::table::responses::best_responses_at;
use maximin_games::table::{Analyses, Table};

use super::weak_elimination;
use super::working::{DOMINANCE, RESPONSES};
use crate::author::View;
use crate::lecture::Lecture;
use crate::table::lecture::eliminate;
use crate::table::names::Names;
use crate::table::rationalizable;
use crate::table::statement::roles;
use crate::table::wording::against;
use crate::table::zero_sum::{self, MatrixGame};
use crate::walk::Walk;

/// Against more choices of the others, a player's best responses are all marked at once.
const MARKED_SINGLY: usize = 8;
/// No larger table is on show, so there is nothing to mark.
const MOST_CELLS: usize = 2500;

pub fn lecture(analyses: &Analyses, sections: &[Section], view: &View) -> Walk {
    let (table, matrix_game) = (analyses.table, MatrixGame::of(analyses));
    // A matrix has no second payoff to underline.
    let marks_cells = table.profile_count() <= MOST_CELLS && !analyses.is_matrix();
    let stage = |lecture: &mut Lecture, section: &Section| match &matrix_game {
        _ if section.id == RESPONSES.id && marks_cells => underline(analyses, &section.blocks, lecture),
        _ if section.id == weak_elimination::TOPIC.id => {
            // Under a heading, elimination starts afresh in another order.
            let heading = section.blocks.iter().position(|block| matches!(block, Block::Heading(_)));
            let (first, others) = section.blocks.split_at(heading.unwrap_or(section.blocks.len()));
            eliminate(lecture, first, &[analyses.weak_rounds(false).map_or(&[], |rounds| &rounds.removals)]);
            lecture.standing.struck.clear();
            lecture.recite(others);
        }
        _ if section.id == rationalizable::TOPIC.id => {
            eliminate(lecture, &section.blocks, &[analyses.strict_rounds(true).map_or(&[], |rounds| &rounds.removals)]);
        }
        Some(game) => zero_sum::lecture::stage(game, view, section, lecture),
        None if section.id == DOMINANCE.id => {
            let rounds = analyses.dominance_summary().map(|summary| &summary.rounds.removals[..]);
            eliminate(lecture, &section.blocks, &[rounds.unwrap_or_default()]);
        }
        None => lecture.recite(&section.blocks),
    };
    let mut lecture = Lecture::of(&[Block::Paragraph(roles(table))], sections, stage);
    match &matrix_game {
        Some(game) => zero_sum::lecture::mark_answer(game, &mut lecture.standing),
        None if marks_cells => lecture.standing.circled = equilibria(analyses),
        None => {}
    }
    lecture.conclude(None)
}

fn equilibria(analyses: &Analyses) -> Vec<GamePart> {
    analyses.pure_equilibria().into_iter().flatten().copied().map(GamePart::Cell).collect()
}

/// The game itself is marked, one best response at a time, in place of the marked tables among `blocks`.
fn underline(analyses: &Analyses, blocks: &[Block], lecture: &mut Lecture) {
    let [method @ Block::Paragraph(_), rest @ ..] = blocks else { return lecture.recite(blocks) };
    lecture.add(method.clone());
    (0..analyses.table.players.len()).for_each(|player| respond(analyses.table, player, lecture));
    lecture.standing.lit.clear();
    lecture.standing.circled = equilibria(analyses);
    lecture.recite(&Vec::from_iter(rest.iter().filter(|block| !matches!(block, Block::Table(_))).cloned()));
}

fn respond(table: &Table, player: usize, lecture: &mut Lecture) {
    let (names, bases) = (Names(table), table.opposing_profiles(player, &table.everything()));
    let name = names.player(player);
    for &base in &bases {
        let (responses, best) = best_responses_at(table, base, player);
        let cell = |strategy: usize| GamePart::Cell(base + strategy * table.stride(player));
        lecture.standing.claims.extend(responses.iter().map(|&response| (cell(response), player)));
        if bases.len() <= MARKED_SINGLY {
            let responses = names.strategies(player, &responses, "or");
            lecture.standing.lit = (0..table.count(player)).map(cell).collect();
            lecture.add(Block::Paragraph(match against(table, base, player) {
                Some(others) => say!("Against {others}, {name}’s best response is {responses}, which pays {best}."),
                None => say!("{name}’s best response is {responses}, which pays {best}."),
            }));
        }
    }
    if bases.len() > MARKED_SINGLY {
        lecture.standing.lit.clear();
        lecture.add(Block::Paragraph(say!("All of {name}’s best responses are now underlined.")));
    }
}
