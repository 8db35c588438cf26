//! Joining neighbouring cells that one description covers, so that a set reads as a textbook would give it.

use super::probe::Probe;
use super::set::{Branch, Curve, End, Extent, Region, Set};
use crate::Budgeted;
use crate::algebra::{Polynomial, RationalFunction};

impl Probe<'_, '_> {
    /// The same set as `cells`, which are disjoint and ascending.
    pub(super) fn merged(&mut self, cells: Vec<Branch>) -> Budgeted<Set> {
        let mut branches: Vec<Branch> = Vec::new();
        for mut cell in cells {
            if let Extent::At(curve) = &cell.extent
                && let Some(then) = self.on_curve(&cell.then, cell.variable, curve)?
            {
                cell.then = then;
            }
            while let Some(last) = branches.last()
                && let Some(joined) = self.joined(last, &cell)?
            {
                branches.pop();
                cell = joined;
            }
            branches.push(cell);
        }
        Ok(branches.into())
    }

    /// The set as disjoint regions. There may be fewer than the tree has paths.
    pub fn regions(&mut self, set: &Set) -> Budgeted<Vec<Region>> {
        let region = |strand: &Branch| {
            let path = std::iter::successors(Some(strand), |branch| branch.then.first());
            Region { extents: path.map(|branch| (branch.variable, branch.extent.clone())).collect() }
        };
        Ok(self.strands(set)?.iter().map(region).collect())
    }

    /// The set as branches that never fork.
    fn strands(&mut self, set: &Set) -> Budgeted<Vec<Branch>> {
        let mut strands: Vec<Branch> = Vec::new();
        for branch in set.iter() {
            let later = self.moved(branch.variable, Default::default(), false, |probe| probe.strands(&branch.then))?;
            let tails = later.into_iter().map(|strand| Set::from(vec![strand]));
            'tails: for then in tails.chain(branch.then.is_empty().then(Set::default)) {
                let strand = Branch { then, ..branch.clone() };
                self.budget.spend(500 + 100 * strands.len())?;
                for earlier in &mut strands {
                    if let Some(joined) = self.joined(earlier, &strand)? {
                        *earlier = joined;
                        continue 'tails;
                    }
                }
                strands.push(strand);
            }
        }
        Ok(strands)
    }

    fn joined(&mut self, below: &Branch, above: &Branch) -> Budgeted<Option<Branch>> {
        let ([lower, top], [bottom, upper]) = (below.extent.ends(), above.extent.ends());
        let Some((seam, _)) = top.zip(bottom).filter(|(a, b)| a.curve == b.curve && a.closed != b.closed) else {
            return Ok(None);
        };
        let (wide, other) = if matches!(below.extent, Extent::At(_)) { (above, below) } else { (below, above) };
        let agree = wide.then == other.then
            || matches!(other.extent, Extent::At(_))
                && self.on_curve(&wide.then, wide.variable, &seam.curve)?.is_some_and(|then| then == other.then);
        Ok(agree.then(|| Branch { extent: Extent::Between(lower, upper), ..wide.clone() }))
    }

    /// What `set` becomes when an earlier `variable` is on a `curve`. `None` if it does not pass there continuously.
    fn on_curve(&mut self, set: &Set, variable: usize, curve: &Curve) -> Budgeted<Option<Set>> {
        let formula = curve.formula();
        let value = (variable, formula.as_ref());
        match curve {
            Curve::Number(number) => self.moved(variable, number.clone(), true, |probe| probe.set_given(set, value)),
            _ => self.moved(variable, Default::default(), false, |probe| probe.set_given(set, value)),
        }
    }

    fn set_given(&mut self, set: &Set, value: Value) -> Budgeted<Option<Set>> {
        if !set.mentions(value.0) {
            return Ok(Some(set.clone()));
        }
        let mut branches = Vec::new();
        for Branch { variable, extent, then } in set.iter() {
            self.budget.spend(300)?;
            let mut ends = extent.ends();
            for End { curve, .. } in ends.iter_mut().flatten() {
                let Some(given) = self.curve_given(curve, value)? else { return Ok(None) };
                *curve = given;
            }
            let extent = match ends {
                [Some(lower), Some(upper)] if lower.curve == upper.curve => match lower.closed && upper.closed {
                    true => Extent::At(lower.curve),
                    false => continue,
                },
                [lower, upper] => Extent::Between(lower, upper),
            };
            let then = self.moved(*variable, Default::default(), false, |probe| probe.set_given(then, value))?;
            let Some(then) = then else { return Ok(None) };
            branches.push(Branch { variable: *variable, extent, then });
        }
        (branches.is_empty() == set.is_empty()).then(|| self.merged(branches)).transpose()
    }

    fn curve_given(&mut self, curve: &Curve, value: Value) -> Budgeted<Option<Curve>> {
        match curve {
            Curve::Number(_) => Ok(Some(curve.clone())),
            Curve::Formula(formula) => {
                let numerator = self.polynomial_given(formula.numerator(), value)?;
                let denominator = self.polynomial_given(formula.denominator(), value)?;
                let Some(given) = numerator.over(&denominator, self.budget)? else { return Ok(None) };
                if self.varies(given.numerator(), None) || self.varies(denominator.numerator(), None) {
                    // A factor that cancels would hide the points where the formula has no value.
                    let cancels = given.denominator().total_degree() < denominator.numerator().total_degree();
                    return Ok((!cancels).then(|| given.into()));
                }
                Ok(given.real_at(&self.point, self.budget)?.map(Curve::Number))
            }
            &Curve::Root { ref polynomial, variable, index } => {
                let degree = polynomial.degree(variable);
                let (_, polynomial) = self.polynomial_given(polynomial, value)?.numerator().primitive();
                if polynomial.degree(variable) < degree {
                    return Ok(None);
                } else if self.varies(&polynomial, Some(variable)) {
                    return Ok(Some(Curve::Root { polynomial, variable, index }));
                }
                // The resultant vanishes where roots meet or escape, and there the index may pass to another root.
                let resultant = self.resultant(&polynomial, &polynomial.derivative(variable), variable)?;
                let is_steady = resultant.sign_at(&self.point, self.budget)?.is_ne();
                let root = Curve::Root { polynomial, variable, index }.at(&self.point, self.budget)?;
                Ok(root.filter(|_| is_steady).map(Curve::Number))
            }
        }
    }

    fn polynomial_given(&mut self, polynomial: &Polynomial, value: Value) -> Budgeted<RationalFunction> {
        let whole = RationalFunction::from(polynomial.clone());
        let (variable, Some(formula)) = value else { return Ok(whole) };
        Ok(whole.composed(variable, formula, self.budget)?.expect("a polynomial has a value everywhere"))
    }
}

/// A variable, with the formula to put in for it if its curve has one.
type Value<'f> = (usize, Option<&'f RationalFunction>);
