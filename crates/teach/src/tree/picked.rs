//! The equilibrium that the reader has picked to see on the tree.

use maximin_document::{Block, Prose, say};
use maximin_exact::Budgeted;
use maximin_games::Analysis;
use maximin_games::tree::Analyses;
use maximin_games::tree::beliefs::Verdict;

use super::beliefs::{found, shown};
use super::equilibrium::{ShownEquilibrium, nash_equilibrium, optimal_play, subgame_perfect_equilibrium};
use super::names::Names;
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
        Concept::Sequential | Concept::WeakPerfectBayesian => Analysis::Refinements,
    }
}

/// The test of a concept that rests on beliefs.
fn test_of(concept: Concept) -> Option<fn(&Verdict) -> bool> {
    match concept {
        Concept::Sequential => Some(Verdict::is_sequential),
        Concept::WeakPerfectBayesian => Some(Verdict::is_weak_perfect_bayesian),
        _ => None,
    }
}

/// The concepts that the tree offers, the finest first.
pub fn concepts(analyses: &Analyses) -> Vec<Concept> {
    let structure = analyses.structure();
    let has_beliefs = structure.perfect_recall && !structure.perfect_information;
    let with_beliefs = [Concept::Sequential, Concept::WeakPerfectBayesian].into_iter().filter(|_| has_beliefs);
    let optimal = analyses.value_may_need_mixing().then_some(Concept::Optimal);
    with_beliefs.chain([Concept::Perfect, Concept::Nash]).chain(optimal).collect()
}

/// The equilibrium of the `wanted` concept, or else of the most telling concept that the tree has. Ranks count from 0.
/// Fails with the analysis whose budget ran out.
pub fn pick(
    analyses: &Analyses,
    wanted: Option<Concept>,
    rank: u128,
) -> Result<(Concept, Option<ShownEquilibrium>), Analysis> {
    let concepts = match wanted.filter(|wanted| concepts(analyses).contains(wanted)) {
        Some(wanted) => vec![wanted],
        None if analyses.value_may_need_mixing() => vec![Concept::Optimal],
        None => {
            // In a link, a rank without a concept counts subgame-perfect equilibria.
            let names = (rank == 0 && !analyses.structure().perfect_information).then(|| Names::new(analyses));
            if let Some(Ok(Some(shown))) =
                names.filter(found::matter).map(|names| with_beliefs(&names, Concept::Sequential, 0))
            {
                return Ok((Concept::Sequential, Some(shown)));
            }
            vec![Concept::Perfect, Concept::Nash]
        }
    };
    for &concept in &concepts {
        let budget = &mut analyses.results.allowance.budget(analysis_of(concept));
        let shown = match concept {
            Concept::Perfect => subgame_perfect_equilibrium(analyses, &rank.to_string(), budget),
            Concept::Nash => nash_equilibrium(analyses, &rank.to_string(), budget),
            Concept::Optimal => optimal_play(analyses),
            Concept::Sequential | Concept::WeakPerfectBayesian => with_beliefs(&Names::new(analyses), concept, rank),
        };
        if let Some(shown) = shown.map_err(|_| analysis_of(concept))? {
            return Ok((concept, Some(shown)));
        }
    }
    Ok((concepts[0], None))
}

fn with_beliefs(names: &Names, concept: Concept, rank: u128) -> Budgeted<Option<ShownEquilibrium>> {
    let budget = &mut names.analyses.results.allowance.budget(Analysis::Refinements);
    test_of(concept).map_or(Ok(None), |test| shown::equilibrium(names, test, rank, budget))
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
            let budget = &mut budget(analysis_of(concept));
            let walk = match test_of(concept) {
                Some(test) => shown::walk(&Names::new(analyses), test, rank, budget),
                None => induction_along(analyses, shown, budget),
            };
            walk.map_err(|_| analysis_of(concept))
        }
        Err(analysis) => Err(analysis),
    }
}

/// What is said when [`pick`] finds no equilibrium.
pub fn none_to_pick() -> Block {
    Block::Paragraph(say!("The tree has no such equilibrium in pure strategies."))
}

pub(super) fn drawing(analyses: &Analyses, look: &Look) -> SolvedDrawing {
    let (behaviour, expectations, caption) = match pick(analyses, look.concept, look.rank) {
        Ok((concept, Some(ShownEquilibrium { count, behaviour, expectations, blocks }))) => {
            (Some(behaviour), expectations, [vec![Block::Aside(legend(concept, look.rank, &count))], blocks].concat())
        }
        Ok((_, None)) => (None, None, vec![none_to_pick()]),
        Err(analysis) => (None, None, vec![skipped(analysis)]),
    };
    SolvedDrawing { drawing: statement::drawing(analyses.tree, look, behaviour, expectations), caption }
}

/// On paper this stands for the page's controls, which show the concept and the rank.
pub(super) fn legend(concept: Concept, rank: u128, count: &str) -> Prose {
    let number = rank.saturating_add(1).min(count.parse().unwrap_or(u128::MAX)).to_string();
    match (concept, count) {
        (Concept::Optimal, _) => say!("The bold branches show optimal play."),
        (Concept::Perfect, "1") => say!("The bold branches show a subgame-perfect equilibrium."),
        (Concept::Nash, "1") => say!("The bold branches show a Nash equilibrium."),
        (Concept::Sequential, "1") => say!("The bold branches show a sequential equilibrium."),
        (Concept::WeakPerfectBayesian, "1") => say!("The bold branches show a weak perfect Bayesian equilibrium."),
        (Concept::Sequential, _) => say!("The bold branches show sequential equilibrium {number} of {count}."),
        (Concept::WeakPerfectBayesian, _) => {
            say!("The bold branches show weak perfect Bayesian equilibrium {number} of {count}.")
        }
        (Concept::Perfect, _) => say!("The bold branches show subgame-perfect equilibrium {number} of {count}."),
        (Concept::Nash, _) => say!("The bold branches show Nash equilibrium {number} of {count}."),
    }
}
