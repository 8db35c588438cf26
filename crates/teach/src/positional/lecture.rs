//! How a lecture stages a positional game's working.

use maximin_document::{Block, GamePart, Section, say};
use maximin_games::Analysis;
use maximin_games::positional::Analyses;
use maximin_games::positional::proofs::Proof;

use super::marks::{VALUES_LEGEND, verdict};
use super::overlay::Overlay;
use super::working::{PROOF_IDS, RULES, STRATEGY_ID};
use super::{moves, proofs, statement, strategy};
use crate::author::skipped;
use crate::lecture::Lecture;
use crate::look::Look;
use crate::walk::Walk;

/// The most turns of the best line.
const TURNS: usize = 40;

pub fn lecture(analyses: &Analyses, sections: &[Section], look: &Look) -> Walk {
    let draws_proofs = !look.hides_proof && !analyses.is_over();
    let stage = |lecture: &mut Lecture, section: &Section| {
        let theorem = PROOF_IDS.iter().position(|&id| id == section.id).filter(|_| draws_proofs);
        match theorem.and_then(|at| proofs::by_theorem(analyses.proofs()).nth(at)) {
            Some(alike) => draw(alike, &section.blocks, lecture),
            None if section.id == STRATEGY_ID => strategy::stage(analyses, lecture),
            None => lecture.recite(&section.blocks),
        }
        if section.id == RULES.id && !analyses.is_over() {
            lecture.begin("The position");
            lecture.recite(&[moves::threats(analyses)]);
        }
    };
    // The rules are the first section of the working.
    let mut lecture = Lecture::of(&[statement::key_and_turn(analyses)], sections, stage);
    if analyses.is_over() {
        return lecture.conclude(None);
    }
    if look.values && analyses.has_claims() {
        value_moves(analyses, &mut lecture);
    }
    play_best_line(analyses, &mut lecture);
    // The answer is about the position that the lecture began with.
    lecture.begin("");
    lecture.standing.overlay = analyses.proofs().iter().find_map(Overlay::of).filter(|_| draws_proofs);
    let legend = lecture.standing.overlay.as_ref().map(legend);
    lecture.conclude(legend)
}

fn legend(overlay: &Overlay) -> Block {
    Block::Aside(overlay.legend.as_str().into())
}

/// Each proof is drawn while it is told. Where a theorem serves both sides, each use starts at a heading.
fn draw(alike: &[Proof], blocks: &[Block], lecture: &mut Lecture) {
    let mut alike = alike.iter();
    let has_several = alike.len() > 1;
    for blocks in blocks.chunk_by(|_, next| !(has_several && matches!(next, Block::Heading(_)))) {
        lecture.standing.overlay = alike.next().and_then(Overlay::of);
        lecture.recite(blocks);
    }
}

fn value_moves(analyses: &Analyses, lecture: &mut Lecture) {
    let values = analyses.move_values();
    lecture.begin("The value of each move");
    for (at, value) in &values.settled {
        lecture.standing.notes.push((GamePart::Element(*at), verdict(analyses.state.mover, value).0));
    }
    let mut blocks = moves::values(analyses);
    blocks.extend((!values.settled.is_empty()).then(|| Block::Aside(VALUES_LEGEND.into())));
    blocks.extend(values.stopped.map(|_| skipped(Analysis::Moves)));
    lecture.recite(&blocks);
}

fn play_best_line(analyses: &Analyses, lecture: &mut Lecture) {
    let (game, mut state, line) = (analyses.game, analyses.state.clone(), analyses.best_line(TURNS));
    if line.turns.is_empty() {
        return;
    }
    lecture.begin("A best line");
    for turn in &line.turns {
        let before = state.clone();
        turn.moves.iter().for_each(|next| game.make(&mut state, next));
        let taken: Vec<_> = before.free().filter_map(|at| Some((GamePart::Element(at), state.owners[at]?))).collect();
        lecture.standing.lit = taken.iter().map(|&(part, _)| part).collect();
        lecture.standing.claims.extend(taken);
        lecture.add(Block::Paragraph(moves::turn_sentence(game, turn)));
    }
    lecture.standing.lit.clear();
    let end = line.ending.as_ref().map(|ending| moves::end_sentence(game, ending));
    lecture.standing.circled = line.ending.into_iter().flat_map(|ending| ending.set).map(GamePart::Element).collect();
    lecture.add(Block::Paragraph(end.unwrap_or_else(|| say!("Play goes on from there."))));
}
