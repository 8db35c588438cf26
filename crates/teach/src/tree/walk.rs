//! Stepping through backward induction on the tree.

use itertools::Itertools;
use maximin_document::{Block, GamePart, Prose, labels, say};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::credibility::judge;
use maximin_games::tree::subgame::SubgameTop;
use maximin_games::tree::{Analyses, NodeId};

use super::backward_induction::Followed;
use super::equilibrium::{ShownEquilibrium, keyed, mixed_conclusion, mixed_subgame_perfect};
use super::names::Names;
use super::{answer, backward_induction, credibility, plans};
use crate::walk::{Stage, Walk};

const MOST_STAGES: usize = 300;
/// The longest number that a note gives exactly.
const NOTE_DIGITS: usize = 12;

/// The untouched tree, and then a stage for each subgame, leading to the subgame-perfect equilibrium of this rank.
pub fn induction(analyses: &Analyses, rank: &str, budget: &mut Budget) -> Budgeted<Walk> {
    let names = &Names::new(analyses);
    let mut stages = vec![saying(backward_induction::method(names))];
    let rank = rank.trim().parse().unwrap_or_default();
    let mut follow = |followed: Followed, conclusion: &[Block], budget: &mut Budget| {
        let tell = &|root, budget: &mut Budget| backward_induction::step(names, followed, root, budget);
        add_stages(names, &Plan { followed, tell, conclusion }, &mut stages, budget)
    };
    if let Some(verdict) = &mixed_subgame_perfect(names, &rank, budget)? {
        follow(Followed::Mixed(verdict), &mixed_conclusion(names, verdict), budget)?;
    } else if let Some(profile) = &analyses.nth_subgame_perfect(&rank, budget)? {
        let mut conclusion = vec![Block::Paragraph(answer::conclusion(names, profile))];
        if plans::any_needs_key(names) {
            conclusion.extend(keyed(names, &profile.behaviour(names.tree)));
        }
        follow(Followed::Pure(profile), &conclusion, budget)?;
    } else {
        let all = analyses.subgame_perfect()?;
        let lit = all.subgame_without_any.into_iter().map(GamePart::Node).collect();
        stages.push(Stage { lit, ..saying(answer::why_none(names, all)) });
    }
    Ok(Walk { stages, choices: Vec::new() })
}

/// The same stages for an equilibrium that may mix, or rest on a threat that is not credible.
pub fn induction_along(analyses: &Analyses, equilibrium: ShownEquilibrium, budget: &mut Budget) -> Budgeted<Walk> {
    let names = &Names::new(analyses);
    let verdict = &judge(names.tree, names.structure, equilibrium.behaviour, budget)?;
    let plan = Plan {
        followed: Followed::Mixed(verdict),
        tell: &|root, budget| credibility::blocks(names, verdict, root, budget),
        conclusion: &equilibrium.blocks,
    };
    let mut stages = vec![saying(credibility::method())];
    add_stages(names, &plan, &mut stages, budget)?;
    Ok(Walk { stages, choices: Vec::new() })
}

/// The equilibrium that a walk follows.
struct Plan<'a> {
    followed: Followed<'a>,
    /// What is said of the subgame at a node.
    tell: &'a dyn Fn(NodeId, &mut Budget) -> Budgeted<Vec<Block>>,
    conclusion: &'a [Block],
}

fn saying(prose: Prose) -> Stage {
    Stage { blocks: vec![Block::Paragraph(prose)], ..Stage::default() }
}

fn add_stages(names: &Names, plan: &Plan, stages: &mut Vec<Stage>, budget: &mut Budget) -> Budgeted<()> {
    let (roots, mut so_far) = (backward_induction::order(names), Stage::default());
    for (at, &root) in roots.iter().enumerate() {
        mark_subgame(names, plan.followed, root, &mut so_far);
        let skipped = at.saturating_sub(MOST_STAGES - 2);
        if at >= MOST_STAGES - 2 && root != 0 {
            continue;
        }
        budget.spend(10 * (so_far.lit.len() + so_far.struck.len() + so_far.notes.len()))?;
        let mut stage = so_far.clone();
        stage.lit.insert(0, GamePart::Node(root));
        if skipped > 0 {
            let gap = say!(skipped => "At most {most} stages are shown, so this one also takes the one before it."
                    | "At most {most} stages are shown, so this one also takes the {skipped} before it.", most = MOST_STAGES);
            stage.blocks.push(Block::Aside(gap));
        }
        stage.blocks.extend((plan.tell)(root, budget)?);
        if root == 0 {
            stage.blocks.extend_from_slice(plan.conclusion);
        }
        stages.push(stage);
    }
    Ok(())
}

/// Marks the moves of the subgame at `root`, and notes its value.
pub(super) fn mark_subgame(names: &Names, followed: Followed, root: NodeId, stage: &mut Stage) {
    for (part, is_made) in followed.moves(names, &SubgameTop::of(names.tree, names.structure, root)) {
        if is_made { &mut stage.lit } else { &mut stage.struck }.push(part);
    }
    let numbers = followed.values()[root].iter().map(|number| labels::short(number, NOTE_DIGITS)).join(", ");
    stage.notes.push((GamePart::Node(root), format!("({numbers})")));
}
