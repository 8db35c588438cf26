//! The symmetric equilibria, which are the candidates for stability.

use maximin_exact::lp::Tableau;
use maximin_exact::{Budget, Budgeted, Rational};

use super::search::rank;
use super::verdict::Verdict;
use crate::Analysis;
use crate::mix::{self, MixedStrategy, support};
use crate::table::Analyses;
use crate::table::bimatrix::vertices::positive;

pub struct Candidate {
    pub mixture: MixedStrategy,
    pub verdict: Verdict,
}

pub struct Candidates {
    /// The isolated symmetric equilibria, and the corners of the continua.
    pub extreme: Vec<Candidate>,
    /// The places of the corners of each maximal convex set of symmetric equilibria that is more than a point.
    pub continua: Vec<Vec<usize>>,
}

impl Analyses<'_> {
    /// With positive payoffs, the extreme ones are the vertices of `x ≥ 0, Ax ≤ 1` that play only best responses.
    pub fn stability_candidates(&self) -> Budgeted<&Candidates> {
        self.results.keep(Analysis::StableStrategies, |budget| {
            let (payoffs, alive) = (self.symmetric_payoffs(), &self.strict_removals()?.1[0]);
            let (size, mut extreme) = (alive.len(), Vec::new());
            budget.has_room(1 << (size / 2).min(30), size * size)?;
            let shifted = positive(&payoffs.select(alive, alive), budget)?;
            let at_most_one = (0..size).map(|row| [shifted.row(row), &[Rational::ONE]].concat());
            Tableau::new(size, at_most_one, budget)?.visit_vertices(budget, |vertex, budget| {
                let above_zero = Vec::from_iter(vertex.positive_variables());
                let mut played = above_zero.iter().filter(|&&variable| variable < size).peekable();
                if played.peek().is_some() && played.all(|strategy| !above_zero.contains(&(size + strategy))) {
                    let mixture = mix::spread(payoffs.rows(), alive, &mix::at_vertex(vertex, size, budget)?);
                    extreme.push(Candidate { verdict: Verdict::of(payoffs, &mixture, budget)?, mixture });
                }
                Ok(())
            })?;
            extreme.sort_by_cached_key(|candidate| rank(&candidate.mixture));
            Ok(Candidates { continua: continua(&extreme, budget)?, extreme })
        })
    }
}

/// All averages of some symmetric equilibria are such too just if each is a best response to each. So the convex sets
/// are the maximal cliques of that relation.
fn continua(extreme: &[Candidate], budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    let supports = Vec::from_iter(extreme.iter().map(|candidate| support(&candidate.mixture)));
    let answers = |a: usize, b: usize| supports[a].iter().all(|own| extreme[b].verdict.responses.contains(own));
    let is_within = |inner: &[usize], outer: &[usize]| inner.iter().all(|corner| outer.contains(corner));
    let mut cliques: Vec<Vec<usize>> = Vec::new();
    for next in 0..extreme.len() {
        budget.spend(10 * next)?;
        let joined = Vec::from_iter((0..next).filter(|&earlier| answers(earlier, next) && answers(next, earlier)));
        let shared = |clique: &Vec<usize>| clique.iter().copied().filter(|it| joined.contains(it)).collect();
        let parts = cliques.iter().map(shared).chain(joined.iter().map(|&earlier| vec![earlier]));
        for mut grown in budget.collect(parts.filter(|part: &Vec<usize>| !part.is_empty()))? {
            grown.push(next);
            budget.spend(cliques.len().saturating_mul(grown.len().pow(2)))?;
            if !cliques.iter().any(|clique| is_within(&grown, clique)) {
                cliques.retain(|clique| !is_within(clique, &grown));
                cliques.push(grown);
            }
        }
    }
    cliques.sort();
    Ok(cliques)
}
