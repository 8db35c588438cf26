//! Questions about all the points of a set. They may be asked inside one another's tests.

use super::probe::Probe;
use super::set::{Branch, Curve, Extent, Set};
use super::sweep::Stretch;
use crate::Budgeted;

pub type Test<'t, 'p, 'b> = &'t mut dyn FnMut(&mut Probe<'p, 'b>) -> Budgeted<bool>;

/// Where a test that passes for low numbers begins to fail.
pub enum Supremum {
    /// It never passes.
    None,
    At(Curve),
    /// It always passes.
    Infinite,
}

impl<'p, 'b> Probe<'p, 'b> {
    /// Whether some value of the first variable of `set` passes. The `test` gets the set of what may follow.
    pub fn any_first(
        &mut self,
        set: &[Branch],
        test: &mut dyn FnMut(&mut Self, &Set) -> Budgeted<bool>,
    ) -> Budgeted<bool> {
        let found = self.first(set.len(), &mut |probe, at| {
            let mut task = |probe: &mut Self| Ok(test(probe, &set[at].then)?.then(|| set[at].then.clone()));
            Ok(!probe.sweep(&set[at], true, &mut task)?.is_empty())
        });
        Ok(found?.is_some())
    }

    /// Whether some point of `set` passes. A set without variables is the one point at hand.
    pub fn any(&mut self, set: &[Branch], test: Test<'_, 'p, 'b>) -> Budgeted<bool> {
        if set.is_empty() { test(self) } else { self.any_first(set, &mut |probe, then| probe.any(then, test)) }
    }

    /// Runs the `test` with `variable` on a curve. The test may sweep the variables that the curve mentions.
    pub fn with(&mut self, variable: usize, curve: Curve, test: Test<'_, 'p, 'b>) -> Budgeted<bool> {
        self.any(&[Branch { variable, extent: Extent::At(curve), then: Set::default() }], test)
    }

    /// The values of the first variable of `set` for which `change` gives a new set of what follows.
    pub fn map_first(
        &mut self,
        set: &[Branch],
        change: &mut dyn FnMut(&mut Self, &Set) -> Budgeted<Option<Set>>,
    ) -> Budgeted<Set> {
        let mut cells = Vec::new();
        for branch in set {
            cells.extend(self.sweep(branch, false, &mut |probe| change(probe, &branch.then))?);
        }
        self.merged(cells)
    }

    /// The points of `set` that pass.
    pub fn filter(&mut self, set: &[Branch], test: Test<'_, 'p, 'b>) -> Budgeted<Set> {
        self.map_first(set, &mut |probe, then| match then.is_empty() {
            true => Ok(test(probe)?.then(|| then.clone())),
            false => Ok(Some(probe.filter(then, test)?).filter(|rest| !rest.is_empty())),
        })
    }

    /// The least upper bound of the values of `variable` that pass, for a `test` that passes below any value that does.
    pub fn supremum(&mut self, variable: usize, test: Test<'_, 'p, 'b>) -> Budgeted<Supremum> {
        // Only the highest cell that passes and the lowest that fails give reasons.
        let (mut gap, mut reasons) = (Stretch::default(), [Vec::new(), Vec::new()]);
        let supremum = loop {
            let (start, sample) = (self.reasons.len(), gap.sample());
            let (result, own) =
                self.visit(variable, &sample, false, &mut |probe| Ok(test(probe)?.then(Set::default)))?;
            let cell = self.cell(variable, &sample, &own, &Stretch::default())?;
            let last = self.reasons.split_off(start);
            match (result.is_some(), cell) {
                (true, Stretch { upper: None, .. }) => break (Supremum::Infinite, last),
                (false, Stretch { lower: None, .. }) => break (Supremum::None, last),
                (true, cell) => (gap.lower, reasons[0]) = (cell.upper, last),
                (false, cell) => (gap.upper, reasons[1]) = (cell.lower, last),
            }
            if let (Some(lower), Some(upper), false) = (&gap.lower, &gap.upper, gap.has_inside()) {
                self.keep_order(Some(lower), Some(upper), variable)?;
                let simpler =
                    if upper.polynomial.degree(variable) < lower.polynomial.degree(variable) { upper } else { lower };
                break (Supremum::At(simpler.end.curve.clone()), reasons.concat());
            }
        };
        self.reasons.extend(supremum.1);
        Ok(supremum.0)
    }
}
