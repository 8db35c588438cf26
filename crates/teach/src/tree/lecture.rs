//! How a lecture stages a tree's working.

use maximin_document::{Block, GamePart, Section, sentences};
use maximin_exact::Budgeted;
use maximin_games::Analysis;
use maximin_games::tree::credibility::{Verdict, judge};
use maximin_games::tree::generalised_induction::SolvedSubgame;
use maximin_games::tree::{Analyses, NodeId};
use num_bigint::BigUint;

use super::backward_induction::{self, Followed};
use super::beliefs::sections::{self as with_beliefs, MIXED, PURE};
use super::beliefs::shown;
use super::cases;
use super::equilibrium::{ShownEquilibrium, mixed_subgame_perfect};
use super::names::Names;
use super::normal_form::NASH;
use super::picked::{legend, none_to_pick, pick, walk_to_picked};
use super::statement;
use super::walk::mark_subgame;
use super::working::{INDUCTION, SUBGAME_PERFECT};
use crate::author::{ANSWER, skipped};
use crate::lecture::Lecture;
use crate::look::{Concept, Look};
use crate::walk::{Stage, Walk};

/// Every slide carries its marks, so on a larger tree a step only lights its own part.
const MOST_NODES: usize = 5000;

pub fn lecture(analyses: &Analyses, sections: &[Section], look: &Look) -> Walk {
    let names = &Names::new(analyses);
    let mut solved = Stage::default();
    let stage = |lecture: &mut Lecture, section: &Section| match section.id {
        id if id == INDUCTION.id => {
            work_back(names, &section.blocks, lecture);
            solved = lecture.standing.clone();
        }
        id if id == SUBGAME_PERFECT.id => {
            lecture.standing = Stage { title: section.title.clone(), ..solved.clone() };
            lecture.recite(&section.blocks);
        }
        id if id == NASH.id => {
            lecture.recite_marking(&section.blocks, &mut |stage, _, _| mark_threats(stage));
        }
        id if id == PURE.id || id == MIXED.id => draw_assessments(names, section, lecture),
        _ => lecture.recite(&section.blocks),
    };
    let mut lecture = Lecture::of(&statement::blocks(analyses.tree), sections, stage);
    let legend = match pick(analyses, look.concept, look.rank) {
        Ok((concept, Some(shown))) => {
            if needs_walk(names, look, &shown) {
                walk(analyses, look, &mut lecture);
            }
            lecture.begin("");
            lecture.standing.behaviour = Some(shown.behaviour);
            let marks = shown.expectations.is_some().then(shown::legend);
            lecture.standing.expectations = shown.expectations;
            Some(Block::Aside(sentences([legend(concept, look.rank, &shown.count)].into_iter().chain(marks))))
        }
        Ok((_, None)) => look.concept.map(|_| none_to_pick()),
        Err(analysis) => Some(skipped(analysis)).filter(|button| !is_in_answer(button, sections)),
    };
    lecture.conclude(legend)
}

fn is_in_answer(block: &Block, sections: &[Section]) -> bool {
    sections.iter().any(|section| section.id == ANSWER.id && section.blocks.contains(block))
}

/// The subgame-perfect equilibrium that the working follows.
fn first_equilibrium(names: &Names) -> Budgeted<Option<Verdict>> {
    let budget = &mut names.analyses.results.allowance.budget(Analysis::SubgamePerfect);
    match names.analyses.first_subgame_perfect()? {
        Some(first) => judge(names.tree, names.structure, first.behaviour(names.tree), budget).map(Some),
        None => mixed_subgame_perfect(names, &BigUint::ZERO, budget),
    }
}

/// Whether the working leaves one way to play at the top of the subgame at `root`.
fn is_settled(names: &Names, root: NodeId) -> bool {
    let has_one = |solved: &SolvedSubgame| matches!(&solved.cases[..], [only] if only.table.equilibria.len() == 1);
    cases::induction(names).is_ok_and(|found| found.is_none_or(|found| found.subgame(root).is_some_and(has_one)))
}

/// Each subgame that is settled gets its moves and its value marked, also where the working passes over its step.
fn work_back(names: &Names, blocks: &[Block], lecture: &mut Lecture) {
    let first = (names.tree.nodes().len() <= MOST_NODES).then(|| first_equilibrium(names));
    let Some(Ok(Some(first))) = &first else { return lecture.recite(blocks) };
    let (mut roots, mut marks) = (backward_induction::order(names).into_iter(), Stage::default());
    lecture.recite_marking(blocks, &mut |stage, _, step| {
        let Some(&GamePart::Node(reached)) = step.parts.first() else { return };
        for root in roots.by_ref() {
            if is_settled(names, root) {
                mark_subgame(names, Followed::Mixed(first), root, &mut marks);
            }
            if root == reached {
                break;
            }
        }
        stage.circled.clone_from(&marks.lit);
        stage.struck.clone_from(&marks.struck);
        stage.notes.clone_from(&marks.notes);
    });
}

/// The step of an equilibrium has its moves and its beliefs on the tree.
fn draw_assessments(names: &Names, section: &Section, lecture: &mut Lecture) {
    let budget = &mut names.analyses.results.allowance.budget(Analysis::Refinements);
    let worked = with_beliefs::worked(names, section.id).ok().filter(|_| names.tree.nodes().len() <= MOST_NODES);
    // What follows the steps is about other profiles.
    for blocks in section.blocks.split_inclusive(|block| matches!(block, Block::Steps(_))) {
        lecture.begin(&section.title);
        lecture.recite_marking(blocks, &mut |stage, at, _| {
            if let Some(verdict) = worked.as_ref().and_then(|worked| worked.get(at)) {
                stage.lit.retain(|part| matches!(part, GamePart::Node(_)));
                stage.behaviour = Some(verdict.behaviour().clone());
                stage.expectations = shown::expectations(names, &verdict.assessment, budget).ok();
            }
        });
    }
}

/// The step of a Nash equilibrium names its path, the nodes at which its plan fails, and the plan's moves there.
fn mark_threats(stage: &mut Stage) {
    stage.notes.clear();
    for part in &mut stage.lit {
        match *part {
            GamePart::Unreached(threat) => *part = GamePart::Move(threat),
            GamePart::Node(_) => stage.notes.push((*part, "not credible".into())),
            _ => {}
        }
    }
}

/// Whether the working has not led to the equilibrium on the tree, and there is something to step through.
fn needs_walk(names: &Names, look: &Look, shown: &ShownEquilibrium) -> bool {
    if shown.expectations.is_some() {
        return look.concept.is_some();
    }
    if !backward_induction::applies(names.structure) || names.tree.nodes().len() > MOST_NODES {
        return look.concept == Some(Concept::Nash) || look.rank > 0;
    }
    let is_followed =
        first_equilibrium(names).is_ok_and(|first| first.is_some_and(|it| it.behaviour == shown.behaviour));
    !is_followed || !backward_induction::order(names).into_iter().all(|root| is_settled(names, root))
}

/// Works back to the equilibrium that is picked, and passes over what the working has said in the same words.
fn walk(analyses: &Analyses, look: &Look, lecture: &mut Lecture) {
    const TITLE: &str = "One equilibrium, worked back";
    lecture.begin(TITLE);
    match walk_to_picked(analyses, look.concept, look.rank) {
        Ok(walk) => {
            for mut stage in walk.stages {
                let blocks = std::mem::take(&mut stage.blocks);
                if !lecture.has_shown(&blocks) {
                    lecture.standing = Stage { title: TITLE.into(), ..stage };
                    lecture.recite(&blocks);
                }
            }
        }
        Err(analysis) => lecture.recite(&[skipped(analysis)]),
    }
}
