//! The equilibrium that the reader has picked to see on the tree.

use maximin_document::{Block, Prose, say};
use maximin_games::Analysis;
use maximin_games::tree::Analyses;

use super::equilibrium::{ShownEquilibrium, nash_equilibrium, optimal_play, subgame_perfect_equilibrium};
use super::statement;
use super::walk::{induction, induction_along};
use crate::author::skipped;
use crate::family::SolvedDrawing;
use crate::look::{Concept, Look};
use crate::walk::Walk;

fn analysis_of(concept: Concept) -> Analysis {
    match concept {
        Concept::Perfect => Analysis::SubgamePerfect,
        Concept::Nash => Analysis::Equilibria,
        Concept::Optimal => Analysis::Solution,
    }
}

/// The equilibrium of the `wanted` concept, or else of the most telling concept that the tree has. Ranks count from 0.
/// Fails with the analysis whose budget ran out.
pub fn pick(
    analyses: &Analyses,
    wanted: Option<Concept>,
    rank: u128,
) -> Result<(Concept, Option<ShownEquilibrium>), Analysis> {
    let has_optimal_play = analyses.value_may_need_mixing();
    let concepts = match wanted.filter(|&wanted| wanted != Concept::Optimal || has_optimal_play) {
        Some(wanted) => vec![wanted],
        None if has_optimal_play => vec![Concept::Optimal],
        None => vec![Concept::Perfect, Concept::Nash],
    };
    for &concept in &concepts {
        let budget = &mut analyses.results.allowance.budget(analysis_of(concept));
        let shown = match concept {
            Concept::Perfect => subgame_perfect_equilibrium(analyses, &rank.to_string(), budget),
            Concept::Nash => nash_equilibrium(analyses, &rank.to_string(), budget),
            Concept::Optimal => optimal_play(analyses),
        };
        if let Some(shown) = shown.map_err(|_| analysis_of(concept))? {
            return Ok((concept, Some(shown)));
        }
    }
    Ok((concepts[0], None))
}

/// Works backwards to the equilibrium that is picked. Fails as [`pick`] does.
pub fn walk_to_picked(analyses: &Analyses, wanted: Option<Concept>, rank: u128) -> Result<Walk, Analysis> {
    let budget = |analysis| analyses.results.allowance.budget(analysis);
    match pick(analyses, wanted, rank) {
        // Backward induction finds one equilibrium even where they are too many to count, or says why there is none.
        Ok((Concept::Perfect, _) | (_, None)) | Err(Analysis::SubgamePerfect) => {
            induction(analyses, &rank.to_string(), &mut budget(Analysis::SubgamePerfect))
                .map_err(|_| Analysis::SubgamePerfect)
        }
        Ok((concept, Some(shown))) => {
            induction_along(analyses, shown, &mut budget(analysis_of(concept))).map_err(|_| analysis_of(concept))
        }
        Err(analysis) => Err(analysis),
    }
}

/// What is said when [`pick`] finds no equilibrium.
pub fn none_to_pick() -> Block {
    Block::Paragraph(say!("The tree has no such equilibrium in pure strategies."))
}

pub(super) fn drawing(analyses: &Analyses, look: &Look) -> SolvedDrawing {
    let (behaviour, caption) = match pick(analyses, look.concept, look.rank) {
        Ok((concept, Some(ShownEquilibrium { count, behaviour, blocks }))) => {
            (Some(behaviour), [vec![Block::Aside(legend(concept, look.rank, &count))], blocks].concat())
        }
        Ok((_, None)) => (None, vec![none_to_pick()]),
        Err(analysis) => (None, vec![skipped(analysis)]),
    };
    SolvedDrawing { drawing: statement::drawing(analyses.tree, look, behaviour), caption }
}

/// On paper this stands for the page's controls, which show the concept and the rank.
pub(super) fn legend(concept: Concept, rank: u128, count: &str) -> Prose {
    let number = rank.saturating_add(1).min(count.parse().unwrap_or(u128::MAX)).to_string();
    match (concept, count) {
        (Concept::Optimal, _) => say!("The bold branches show optimal play."),
        (Concept::Perfect, "1") => say!("The bold branches show a subgame-perfect equilibrium."),
        (Concept::Nash, "1") => say!("The bold branches show a Nash equilibrium."),
        (Concept::Perfect, _) => say!("The bold branches show subgame-perfect equilibrium {number} of {count}."),
        (Concept::Nash, _) => say!("The bold branches show Nash equilibrium {number} of {count}."),
    }
}
