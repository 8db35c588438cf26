//! Covering the values of one variable with cells, on each of which a task has one result.

use std::collections::VecDeque;

use super::probe::Probe;
use super::projection::Edge;
use super::set::{Branch, Extent, Set};
use crate::Budgeted;
use crate::algebra::{Polynomial, Real};

/// What is done at a sample. It gives the later variables' values that go with it, or `None` to leave the sample out.
pub(super) type Task<'t, 'p, 'b> = &'t mut dyn FnMut(&mut Probe<'p, 'b>) -> Budgeted<Option<Set>>;

/// A point or an interval of one variable.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    pub lower: Option<Edge>,
    pub upper: Option<Edge>,
}

impl Stretch {
    fn point(edge: &Edge) -> Self {
        Self { lower: Some(edge.with(true)), upper: Some(edge.with(true)) }
    }

    pub fn has_inside(&self) -> bool {
        self.lower.as_ref().zip(self.upper.as_ref()).is_none_or(|(lower, upper)| lower.value < upper.value)
    }

    fn as_point(&self) -> Option<&Edge> {
        let (lower, upper) = self.lower.as_ref().zip(self.upper.as_ref())?;
        (lower.end.closed && upper.end.closed && lower.value == upper.value).then_some(lower)
    }

    /// A simple fraction inside.
    pub fn sample(&self) -> Real {
        Real::between(self.lower.as_ref().map(|edge| &edge.value), self.upper.as_ref().map(|edge| &edge.value)).into()
    }

    fn extent(&self) -> Extent {
        let end = |edge: &Option<Edge>| edge.as_ref().map(|edge| edge.end.clone());
        self.as_point().map_or_else(
            || Extent::Between(end(&self.lower), end(&self.upper)),
            |edge| Extent::At(edge.end.curve.clone()),
        )
    }

    /// What is left of this on either side of a `cell` in it. It may be empty.
    fn around(&self, cell: &Self) -> impl Iterator<Item = Self> {
        let facing = |edge: &Edge| Some(edge.with(!edge.end.closed));
        let below = cell.lower.as_ref().map(|edge| Self { lower: self.lower.clone(), upper: facing(edge) });
        let above = cell.upper.as_ref().map(|edge| Self { lower: facing(edge), upper: self.upper.clone() });
        below.into_iter().chain(above)
    }
}

impl<'p, 'b> Probe<'p, 'b> {
    /// The cells of `branch` that the `task` keeps, in ascending order, each with its result. If `one_is_enough` it stops
    /// at the first, and keeps only the reasons for that cell.
    pub(super) fn sweep(
        &mut self,
        branch: &Branch,
        one_is_enough: bool,
        task: Task<'_, 'p, 'b>,
    ) -> Budgeted<Vec<Branch>> {
        let variable = branch.variable;
        let Some(whole) = self.stretch(&branch.extent, variable)? else { return Ok(Vec::new()) };
        let (start, mut kept, mut gaps) = (self.reasons.len(), Vec::new(), VecDeque::from([whole.clone()]));
        while let Some(gap) = gaps.pop_front() {
            self.budget.spend(500)?;
            let (before, point) = (self.reasons.len(), gap.as_point());
            let sample = point.map_or_else(|| gap.sample(), |edge| edge.value.clone());
            let is_fixed = point.is_some_and(|edge| !self.varies(&edge.polynomial, Some(variable)));
            let (result, reasons) = self.visit(variable, &sample, is_fixed, task)?;
            let is_last = one_is_enough && result.is_some();
            let within = if is_last { &whole } else { &gap };
            let cell = match point {
                Some(edge) => self.section(variable, edge, &reasons, within)?,
                None => self.cell(variable, &sample, &reasons, within)?,
            };
            if is_last {
                self.reasons.drain(start..before);
                gaps.clear();
            } else if point.is_none() {
                gaps.extend(gap.around(&cell).filter(|rest| rest.has_inside() || rest.as_point().is_some()));
                // Points are dearer than intervals, and seldom the only cells to pass.
                gaps.make_contiguous().sort_by_key(|rest| !rest.has_inside());
            }
            if let Some(then) = result {
                let place = kept.partition_point(|(other, _)| *other < sample);
                kept.insert(place, (sample, Branch { variable, extent: cell.extent(), then }));
            }
        }
        Ok(kept.into_iter().map(|(_, branch)| branch).collect())
    }

    /// `None` if the extent is empty here.
    fn stretch(&mut self, extent: &Extent, variable: usize) -> Budgeted<Option<Stretch>> {
        let mut edges = [None, None];
        let count = if matches!(extent, Extent::At(_)) { 1 } else { 2 };
        for (edge, end) in edges.iter_mut().zip(extent.ends()).take(count) {
            if let Some(end) = end {
                let Some(found) = self.edge(&end, variable)? else { return Ok(None) };
                *edge = Some(found);
            }
        }
        let [lower, upper] = edges;
        let stretch = Stretch { upper: if count == 1 { lower.clone() } else { upper }, lower };
        self.keep_order(stretch.lower.as_ref(), stretch.upper.as_ref(), variable)?;
        Ok(Some(stretch).filter(|stretch| stretch.has_inside() || stretch.as_point().is_some()))
    }

    /// The result of the `task` at a `sample` of `variable`, and those of its reasons that mention the variable.
    pub(super) fn visit(
        &mut self,
        variable: usize,
        sample: &Real,
        is_fixed: bool,
        task: Task<'_, 'p, 'b>,
    ) -> Budgeted<(Option<Set>, Vec<Polynomial>)> {
        self.moved(variable, sample.clone(), is_fixed, |probe| {
            let start = probe.reasons.len();
            let result = task(probe)?;
            let (mut reasons, mut own) = (probe.reasons.split_off(start), Vec::new());
            probe.budget.spend(200 * reasons.len())?;
            reasons.sort();
            reasons.dedup();
            for reason in reasons {
                let reason = if reason.mentions(variable) { probe.settled(reason, None) } else { reason };
                if probe.varies(&reason, None) {
                    if reason.mentions(variable) { &mut own } else { &mut probe.reasons }.push(reason);
                }
            }
            Ok((result, own))
        })
    }

    /// The cell that is one `edge` in a stretch, on which the `reasons` are to keep their signs.
    fn section(&mut self, variable: usize, edge: &Edge, reasons: &[Polynomial], within: &Stretch) -> Budgeted<Stretch> {
        self.keep_degree(edge.polynomial.clone(), variable)?;
        self.keep_roots(&edge.polynomial, variable)?;
        let reasons = match edge.polynomial.degree(variable) {
            1 => reasons.to_vec(),
            _ => self.factors_with(variable, reasons)?,
        };
        reasons.iter().try_for_each(|reason| self.keep_common_roots(&edge.polynomial, reason, variable))?;
        self.keep_order(Some(edge), within.lower.as_ref(), variable)?;
        self.keep_order(Some(edge), within.upper.as_ref(), variable)?;
        Ok(Stretch::point(edge))
    }

    /// The largest cell round a `sample` inside a stretch, on which the `reasons` keep their signs.
    pub(super) fn cell(
        &mut self,
        variable: usize,
        sample: &Real,
        reasons: &[Polynomial],
        within: &Stretch,
    ) -> Budgeted<Stretch> {
        let (factors, mut rooted, mut cell) = (self.factors_with(variable, reasons)?, Vec::new(), within.clone());
        for factor in &factors {
            let factor = self.keep_degree(factor.clone(), variable)?;
            let roots = factor.roots_at(variable, &self.point, self.budget)?.unwrap_or_default();
            let above = match roots.binary_search(sample) {
                Ok(index) => {
                    let edge = self.edge_at_root(&factor, variable, index, sample.clone())?;
                    return self.section(variable, &edge, &factors, within);
                }
                Err(above) => above,
            };
            for (edge, index, is_lower) in
                [(&mut cell.lower, above.wrapping_sub(1), true), (&mut cell.upper, above, false)]
            {
                let Some(root) = roots.get(index) else { continue };
                match edge {
                    Some(edge) if edge.value == *root => edge.end.closed = false,
                    Some(edge) if (*root < edge.value) == is_lower => {}
                    _ => *edge = Some(self.edge_at_root(&factor, variable, index, root.clone())?),
                }
            }
            rooted.push((factor, [above > 0, above < roots.len()]));
        }
        for (factor, has_roots) in &rooted {
            self.keep_roots(factor, variable)?;
            for (edge, _) in [&cell.lower, &cell.upper].into_iter().zip(has_roots).filter(|(_, has_roots)| **has_roots)
            {
                edge.iter().try_for_each(|edge| self.keep_common_roots(&edge.polynomial, factor, variable))?;
            }
        }
        for (a, b) in [(&within.lower, &cell.lower), (&cell.lower, &cell.upper), (&cell.upper, &within.upper)] {
            self.keep_order(a.as_ref(), b.as_ref(), variable)?;
        }
        Ok(cell)
    }

    /// The factors of `reasons` that mention `variable`, simplest first. The others stay reasons.
    fn factors_with(&mut self, variable: usize, reasons: &[Polynomial]) -> Budgeted<Vec<Polynomial>> {
        let mut own = Vec::new();
        for reason in reasons {
            for factor in self.factors(reason)? {
                if !factor.mentions(variable) {
                    self.keep_sign(factor);
                } else if !own.contains(&factor) {
                    own.push(factor);
                }
            }
        }
        own.sort_by_key(|factor| (factor.degree(variable), factor.total_degree(), factor.terms().len()));
        Ok(own)
    }
}
