//! The staging that all tables share.

use maximin_document::Block;
use maximin_games::table::dominance::Domination;

use super::domination::part;
use super::elimination_rounds::ROUNDS_SHOWN;
use crate::lecture::Lecture;

/// Recites `blocks`, and strikes what each round removes. Their lists of steps tell of these `series` of rounds.
pub fn eliminate(lecture: &mut Lecture, blocks: &[Block], series: &[&[Vec<Domination>]]) {
    let mut series = series.iter().copied().filter(|rounds| !rounds.is_empty());
    for blocks in blocks.split_inclusive(|block| matches!(block, Block::Steps(_))) {
        let rounds = series.next().unwrap_or_default();
        lecture.recite_marking(blocks, &mut |stage, at, _| stage.struck.extend(rounds[at].iter().map(part)));
        lecture.standing.struck.extend(rounds.iter().skip(ROUNDS_SHOWN).flatten().map(part));
    }
}
