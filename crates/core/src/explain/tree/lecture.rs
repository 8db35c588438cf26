//! A tree, one step at a time.

use super::induction;
use crate::Analysis;
use crate::analysis::Allowance;
use crate::explain::document::{Block, Role, Spot, Walk};
use crate::explain::lecture::Lecture;
use crate::explain::{View, explain_tree, gathered};
use crate::handout::payoff_order;
use crate::tree::Tree;
use crate::tree::structure::Structure;

pub fn lecture(tree: &Tree, view: &View, allowance: Allowance) -> Walk {
    let (sections, structure) = (gathered(|emit| explain_tree(tree, view, allowance, emit)), Structure::of(tree));

    let mut lecture = Lecture::new(vec![Block::Paragraph(payoff_order(tree))]);
    let goes_backwards = structure.perfect_information || structure.subgames.len() > 1;
    let backwards = goes_backwards.then(|| induction(tree, "0", &mut allowance.budget(Analysis::SubgamePerfect)).ok());
    if let Some(walk) = backwards.flatten() {
        for mut stage in walk.stages {
            lecture.standing = stage.clone();
            lecture.show("Backward induction", std::mem::take(&mut stage.blocks));
        }
        lecture.standing.lit.retain(|spot| !matches!(spot, Spot::Node(_)));
    } else {
        let working = sections.iter().filter(|section| section.role == Role::Work);
        working.for_each(|section| lecture.page_through(&section.title, &section.blocks));
    }
    lecture.conclude(&sections)
}
