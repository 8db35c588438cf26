//! How a lecture stages the working of a game with states.

use maximin_document::{Block, Section, say};
use maximin_games::bayesian::Analyses;

use super::names::Names;
use super::working::DOMINANCE;
use super::{pure, statement};
use crate::lecture::Lecture;
use crate::walk::Walk;

/// A dominated action's cells are struck, and the cells of a pure equilibrium are circled.
pub fn lecture(analyses: &Analyses, sections: &[Section]) -> Walk {
    let stage = |lecture: &mut Lecture, section: &Section| {
        lecture.recite_marking(&section.blocks, &mut |stage, _, step| {
            if section.id == DOMINANCE.id {
                stage.struck.extend(&step.parts);
            } else if section.id == pure::TOPIC.id {
                stage.circled.clone_from(&step.parts);
            }
        });
    };
    let mut lecture = Lecture::of(&[statement::setting(analyses.game)], sections, stage);
    let first = analyses.pure_equilibria().ok().and_then(|all| all.first());
    lecture.standing.circled = first.map(|first| Names(analyses.game).cells(first)).unwrap_or_default();
    let legend = say!("The circled cells are those that the first pure equilibrium plays.");
    let legend = (!lecture.standing.circled.is_empty()).then_some(Block::Aside(legend));
    lecture.conclude(legend)
}
