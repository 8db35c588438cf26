//! A tree with its cases, and the phrases that their sections share.

use std::ops::Range;

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Prose, Span, listed, say};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};
use maximin_games::analysis::Unavailable;
use maximin_games::cases::Cases;
use maximin_games::tree::NodeId;
use maximin_games::tree::cases::{ByCases, Payoffs};

use crate::cases::Varied;
use crate::tree::names::Names;

pub struct Subject<'a> {
    pub names: &'a Names<'a>,
    pub varied: Varied<'a>,
    pub found: &'a ByCases,
}

impl<'a> Subject<'a> {
    /// `None` unless the tree has parameters and perfect information.
    pub fn of(names: &'a Names<'a>) -> Option<Result<Self, Unavailable>> {
        let varied = Varied::of(names.tree.parameters().filter(|_| names.analyses.has_cases())?);
        Some(names.analyses.by_cases().map(|found| Self { names, varied, found }))
    }

    /// The positions of at most `most` cases round the present one.
    pub fn nearest<T>(&self, cases: &Cases<T>, most: usize) -> Range<usize> {
        let now = self.varied.present();
        let present = cases.iter().position(|(interval, _)| interval.contains(&now)).unwrap_or(0);
        let start = present.saturating_sub(most / 2).min(cases.len().saturating_sub(most));
        start..cases.len().min(start + most)
    }

    /// `(0, 4) or (2, 1)`
    pub fn values(&self, values: &[Payoffs], case: &Interval, budget: &mut Budget) -> Budgeted<Prose> {
        Ok(either(values.iter().map(|value| self.varied.vector(value, case, budget)).try_collect()?))
    }

    /// `fight pays 3 − c and share pays 1`
    pub fn options(
        &self,
        node: NodeId,
        options: &[Vec<RationalFunction>],
        case: &Interval,
        budget: &mut Budget,
    ) -> Budgeted<Prose> {
        let mut phrases = Vec::new();
        for (child, paid) in self.names.tree.children(node).zip(options) {
            let number = |one| Ok(Span::Math(self.varied.number(one, case, budget)?).into());
            let paid = either(paid.iter().map(number).collect::<Budgeted<_>>()?);
            phrases.push(say!("{option} pays {paid}", option = self.names.move_into(child)));
        }
        Ok(listed(phrases, "and"))
    }
}

/// At a point, different formulas may come to the same numbers.
fn either(alternatives: Vec<Prose>) -> Prose {
    listed(alternatives.into_iter().unique_by(plain), "or")
}
