//! A tree, one step at a time.

use maximin_document::{Block, GamePart, Role, Section};
use maximin_games::Analysis;
use maximin_games::tree::Analyses;

use super::names::Names;
use super::statement::payoff_order;
use super::walk::induction;
use super::{backward_induction, mixing};
use crate::lecture::Lecture;
use crate::walk::Walk;

pub fn lecture(analyses: &Analyses, sections: &[Section]) -> Walk {
    let allowance = analyses.results.allowance;
    let mut lecture = Lecture::new(vec![Block::Paragraph(payoff_order(analyses.tree))]);
    // A walk follows one equilibrium, so it would pass over the other cases.
    let subgames = mixing::induction(&Names::new(analyses)).ok().flatten().map(|induction| &induction.subgames);
    if subgames.is_some_and(|subgames| subgames.iter().any(|solved| solved.cases.len() > 1)) {
        lecture.recite(sections, &["backward-induction"]);
    } else if backward_induction::applies(analyses.structure())
        && let Ok(walk) = induction(analyses, "0", &mut allowance.budget(Analysis::SubgamePerfect))
    {
        for mut stage in walk.stages {
            lecture.standing = stage.clone();
            lecture.show("Backward induction", std::mem::take(&mut stage.blocks));
        }
        lecture.standing.lit.retain(|part| !matches!(part, GamePart::Node(_)));
    } else {
        let working = sections.iter().filter(|section| matches!(section.role, Role::Work | Role::Method));
        working.for_each(|section| lecture.page_through(&section.title, &section.blocks));
    }
    lecture.conclude(sections)
}
