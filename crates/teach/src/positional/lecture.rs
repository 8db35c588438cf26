//! A positional game, one step at a time.

use maximin_document::{GamePart, Section};
use maximin_games::positional::Analyses;

use super::moves;
use super::statement::statement;
use super::working::PROOF_IDS;
use crate::lecture::Lecture;
use crate::walk::Walk;

/// The most turns of the best line.
const TURNS: usize = 40;

pub fn lecture(analyses: &Analyses, sections: &[Section]) -> Walk {
    let mut lecture = Lecture::new(statement(analyses));
    if analyses.is_over() {
        return lecture.conclude(sections);
    }
    lecture.show("The position", vec![moves::threats(analyses)]);
    lecture.recite(sections, &PROOF_IDS);
    let (game, mut state, line) = (analyses.game, analyses.state.clone(), analyses.best_line(TURNS));
    for turn in &line.turns {
        let before = state.clone();
        turn.moves.iter().for_each(|next| game.make(&mut state, next));
        let taken: Vec<_> = before.free().filter_map(|at| Some((GamePart::Element(at), state.owners[at]?))).collect();
        lecture.standing.claims.extend(&taken);
        let stage = lecture.say("A best line", moves::turn_sentence(game, turn));
        stage.lit = taken.into_iter().map(|(part, _)| part).collect();
    }
    if let Some(ending) = line.ending {
        let stage = lecture.say("A best line", moves::end_sentence(game, &ending));
        stage.circled = ending.set.into_iter().map(GamePart::Element).collect();
    }
    // The answer is about the position that the lecture began with.
    lecture.standing.claims.clear();
    lecture.conclude(sections)
}
