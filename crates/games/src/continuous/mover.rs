//! A player as the searches see them: whether they gain by moving, asked through a probe so that one answer holds on a cell.

use std::cmp::Ordering;

use maximin_exact::algebra::{Polynomial, RationalFunction, Real};
use maximin_exact::cells::{Extent, Probe, Set};
use maximin_exact::formula::pieces::Piecewise;
use maximin_exact::{Budget, Budgeted};

use super::calculus::Calculus;

#[derive(Clone)]
pub(super) struct Mover {
    pub variable: usize,
    /// One interval, or the points of a finite set in ascending order.
    pub range: Vec<Extent>,
    pub payoff: Piecewise,
    /// For each piece that is defined.
    pub calculus: Vec<Option<Calculus>>,
}

/// Every profile, with the variables in the order of the `movers`.
pub(super) fn profiles<'m>(movers: impl IntoIterator<Item = &'m Mover, IntoIter: DoubleEndedIterator>) -> Set {
    movers.into_iter().rfold(Set::default(), |then, mover| Set::of(mover.variable, &mover.range, &then))
}

/// A probe for the variables of the `movers` and any before them. One more, the [`level`], holds a payoff to beat.
pub(super) fn probe<'p, 'b>(movers: &[Mover], budget: &'p mut Budget<'b>) -> Probe<'p, 'b> {
    Probe::new(vec![Real::ZERO; movers.last().map_or(0, |last| last.variable) + 2], budget)
}

pub(super) fn level(probe: &Probe) -> usize {
    probe.sample().len() - 1
}

/// Whether each of the `movers` plays a best response. The cheap tests come first, as their cells are larger too.
pub(super) fn all_play_best(movers: &[Mover], probe: &mut Probe) -> Budgeted<bool> {
    let gainer = probe.first(2 * movers.len(), &mut |probe, at| match movers.get(at) {
        Some(mover) => mover.gains_nearby(probe),
        None => movers[at - movers.len()].gains_far_off(probe),
    });
    Ok(gainer?.is_none())
}

impl Mover {
    pub fn new(variable: usize, range: Vec<Extent>, payoff: Piecewise, budget: &mut Budget) -> Budgeted<Self> {
        let values = payoff.pieces.iter().map(|piece| piece.value.clone());
        let calculus = values.map(|value| value.map(|value| Calculus::of(value, variable, budget)).transpose());
        Ok(Self { calculus: calculus.collect::<Budgeted<_>>()?, variable, range, payoff })
    }

    /// The calculus of a payoff that is one formula, at most quadratic in a choice from an interval.
    pub fn quadratic(&self) -> Option<&Calculus> {
        let ([Some(only)], [Extent::Between(..)]) = (&self.calculus[..], &self.range[..]) else { return None };
        (!only.second_derivative.mentions(self.variable)).then_some(only)
    }

    /// The piece that holds at the probe, unless the payoff is undefined.
    fn piece(&self, probe: &mut Probe) -> Budgeted<Option<&Calculus>> {
        let pieces = &self.payoff.pieces;
        let holding = probe.first(pieces.len(), &mut |probe, at| probe.holds(&pieces[at].conditions))?;
        Ok(holding.and_then(|at| self.calculus[at].as_ref()))
    }

    fn piece_beside(&self, side: Ordering, probe: &mut Probe) -> Budgeted<Option<&Calculus>> {
        let holding = probe.first(self.calculus.len(), &mut |probe, at| {
            let conditions = &self.payoff.pieces[at].conditions;
            let broken = probe.first(conditions.len(), &mut |probe, at| {
                Ok(!conditions[at].relation.holds(probe.sign_beside(
                    &conditions[at].polynomial,
                    self.variable,
                    side,
                )?))
            });
            Ok(broken?.is_none())
        });
        Ok(holding?.and_then(|at| self.calculus[at].as_ref()))
    }

    pub fn has_payoff(&self, probe: &mut Probe) -> Budgeted<bool> {
        Ok(self.piece(probe)?.is_some())
    }

    /// How the payoff compares with the [`level`], unless it is undefined.
    pub fn against_level(&self, probe: &mut Probe) -> Budgeted<Option<Ordering>> {
        let Some(here) = self.piece(probe)? else { return Ok(None) };
        probe.compare(&here.payoff, &RationalFunction::variable(level(probe)))
    }

    pub fn beats_level(&self, probe: &mut Probe) -> Budgeted<bool> {
        Ok(self.against_level(probe)? == Some(Ordering::Greater))
    }

    /// Whether every small enough step to one side pays, or the payoff is undefined.
    pub fn gains_nearby(&self, probe: &mut Probe) -> Budgeted<bool> {
        let Some(here) = self.piece(probe)? else { return Ok(true) };
        let [Extent::Between(lower, upper)] = &self.range[..] else { return Ok(false) };
        let gain = probe.first(2, &mut |probe, at| {
            let (side, end) = [(Ordering::Less, lower), (Ordering::Greater, upper)][at];
            if let Some(end) = end.as_ref().and_then(|end| end.curve.formula())
                && probe.compare(&end, &Polynomial::variable(self.variable).into())? != Some(side)
            {
                return Ok(false);
            }
            self.gains_beside(here, side, probe)
        });
        Ok(gain?.is_some())
    }

    fn gains_beside(&self, here: &Calculus, side: Ordering, probe: &mut Probe) -> Budgeted<bool> {
        let Some(there) = self.piece_beside(side, probe)? else { return Ok(false) };
        if there.payoff != here.payoff {
            match probe.compare(&there.payoff, &here.payoff)? {
                Some(Ordering::Equal) => {}
                jump => return Ok(jump == Some(Ordering::Greater)),
            }
        }
        let rise = probe.sign_beside(there.derivative.numerator(), self.variable, side)?;
        Ok(rise == if probe.sign(there.derivative.denominator())?.is_lt() { side.reverse() } else { side })
    }

    /// Whether any choice pays more, given that no small step does.
    fn gains_far_off(&self, probe: &mut Probe) -> Budgeted<bool> {
        if let Some(Calculus { second_derivative, .. }) = self.quadratic()
            && probe.compare(second_derivative, &RationalFunction::default())?.is_some_and(Ordering::is_le)
        {
            return Ok(false);
        }
        self.gains_within(&profiles([self]), probe)
    }

    /// Whether the payoff is higher somewhere among the `changes` of some variables, or is undefined here.
    pub fn gains_within(&self, changes: &Set, probe: &mut Probe) -> Budgeted<bool> {
        let Some(here) = self.piece(probe)? else { return Ok(true) };
        probe.with(level(probe), here.payoff.clone().into(), &mut |probe| {
            probe.any(changes, &mut |probe| self.beats_level(probe))
        })
    }
}
