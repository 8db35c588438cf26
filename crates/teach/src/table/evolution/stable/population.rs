//! A symmetric table as one population plays it, and the phrases about it.

use maximin_document::control::items;
use maximin_document::{Prose, Span, listed, say, tuple};
use maximin_exact::input::excerpt;
use maximin_exact::{Budget, Budgeted, Matrix, Rational};
use maximin_games::mix::{MixedStrategy, pure, support};
use maximin_games::table::Analyses;
use maximin_games::table::evolution::stable::{Encounter, Fate, Verdict};

use crate::exercise::typed;
use crate::table::names::Names;

/// The most probabilities that are listed with their zeros.
pub const LONGEST_VECTOR: usize = 4;

#[derive(Clone, Copy)]
pub struct Population<'a> {
    pub names: Names<'a>,
    pub payoffs: &'a Matrix,
}

impl<'a> Population<'a> {
    pub fn of(analyses: &'a Analyses) -> Self {
        Self { names: Names(analyses.table), payoffs: analyses.symmetric_payoffs() }
    }

    pub fn count(self) -> usize {
        self.payoffs.rows()
    }

    pub fn strategy(self, strategy: usize) -> Prose {
        self.names.strategy(0, strategy)
    }

    /// `Hawk`, `(2/3, 1/3)`, or among many strategies `(2/3, 1/3) on Hawk and Dove`.
    pub fn mixture(self, mixture: &[Rational]) -> Prose {
        match &support(mixture)[..] {
            &[only] => self.strategy(only),
            _ if self.count() <= LONGEST_VECTOR => Span::Math(tuple(mixture)).into(),
            played => {
                let weights = tuple(played.iter().map(|&at| &mixture[at]));
                say!("${weights}$ on {played}", played = self.names.strategies(0, played, "and"))
            }
        }
    }

    /// The sentence that gives every stable strategy.
    pub fn answer(self, stable: &[MixedStrategy]) -> Prose {
        let all = listed(stable.iter().map(|mixture| self.mixture(mixture)), "and");
        match stable {
            [] => say!("The game has *no evolutionarily stable strategy*."),
            [only] if support(only).len() > 1 => say!(
                "The only *evolutionarily stable strategy* plays {words}.",
                words = self.names.mixture_in_words(0, only)
            ),
            [_] => say!("The only *evolutionarily stable strategy* is {all}."),
            _ => say!("The *evolutionarily stable strategies* are {all}."),
        }
    }

    pub fn verdict(self, incumbent: &[Rational], budget: &mut Budget) -> Budgeted<Verdict> {
        Verdict::of(self.payoffs, incumbent, budget)
    }

    pub fn encounter(self, incumbent: &[Rational], mutant: &[Rational], budget: &mut Budget) -> Budgeted<Encounter> {
        Encounter::of(self.payoffs, incumbent, mutant, budget)
    }

    /// A strategy's name, or a probability for each strategy.
    pub fn read(self, text: &str, owner: &str) -> Result<MixedStrategy, Prose> {
        let (labels, text, count) = (&self.names.0.strategies[0], text.trim(), self.count());
        let exact = labels.iter().position(|label| label == text);
        if let Some(named) = exact.or_else(|| labels.iter().position(|it| it.to_lowercase() == text.to_lowercase())) {
            return Ok(pure(count, named));
        }
        let weights = Vec::from_iter(items(text).into_iter().map(String::from));
        if weights.len() != count {
            return Err(say!(count =>
                "{text} is not the name of the only strategy." |
                "{text} is neither the name of a strategy nor a list of {count} probabilities.", text = excerpt(text)));
        }
        typed::mixture(&weights, &owner.into(), &Vec::from_iter((0..count).map(|at| self.strategy(at))))
    }

    /// A text that reads as this mixture.
    pub fn text(self, mixture: &[Rational]) -> String {
        let reads_back = |label: &&String| self.read(label, "").is_ok_and(|read| read == mixture);
        let label = self.names.0.strategies[0].get(support(mixture)[0]).filter(reads_back);
        label.cloned().unwrap_or_else(|| itertools::join(mixture, ", "))
    }
}

/// How the mutant fares while it is rare, by the first condition that decides.
pub fn comparison(encounter: &Encounter) -> Prose {
    let Encounter { incumbent: [pp, pq], mutant: [qp, qq] } = encounter;
    match encounter.fate() {
        _ if pp != qp => say!("Against the incumbent, the mutant earns {qp} and the incumbent itself {pp}."),
        Fate::Drifts => say!("Both earn {pp} against the incumbent, and both earn {pq} against the mutant."),
        _ => say!(
            "Both earn {pp} against the incumbent. Against the mutant, the incumbent earns {pq} and the mutant itself {qq}."
        ),
    }
}
