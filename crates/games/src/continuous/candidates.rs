//! The profiles that meet the first-order conditions: each player is at an end, on the border of a piece, or stationary.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_exact::algebra::{Polynomial, Real, Relation, Solutions, solve};
use maximin_exact::cells::{Curve, End, Extent, Set};
use maximin_exact::{Budget, Budgeted};

use super::check::Verdict;
use super::mover::{Mover, probe};

/// With more combinations than this, it pays to ask first which positions a player could ever be content in.
const FEW_COMBINATIONS: u64 = 100;
/// The work allowed for asking that of one position, or up to ten times as much if the combinations cost more.
const SCREENING: u64 = 1_000_000;
const MOST_REJECTED: usize = 60;

/// Why a choice might be a best response.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    Stationary {
        piece: usize,
    },
    /// Where this polynomial is zero, the payoff passes from one piece to another.
    Border(Polynomial),
    Lowest,
    Highest,
    /// One of a finite set.
    Listed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub positions: Vec<Position>,
    pub strategies: Vec<Real>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Candidates {
    /// Those where all are stationary come first. Of the rejected ones only the first are listed.
    pub list: Vec<Candidate>,
    /// How many more were rejected.
    pub left_out: usize,
    /// Every equilibrium is in the list. Otherwise the search ended at conditions with infinitely many solutions.
    pub exhaustive: bool,
}

impl Candidates {
    pub(super) fn of(
        movers: &[Mover],
        judge: &dyn Fn(&[Real], &mut Budget) -> Budgeted<Verdict>,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (mut found, mut rejected) = (Self::default(), 0);
        found.exhaustive = visit(movers, budget, &mut |positions, strategies, budget| {
            let verdict = judge(&strategies, budget)?;
            rejected += usize::from(verdict != Verdict::Equilibrium);
            if verdict == Verdict::Equilibrium || rejected <= MOST_REJECTED {
                found.list.push(Candidate { positions, strategies, verdict });
            }
            Ok(())
        })?;
        Ok(Self { left_out: rejected.saturating_sub(MOST_REJECTED), ..found })
    }
}

pub(super) type Visitor<'v> = &'v mut dyn FnMut(Vec<Position>, Vec<Real>, &mut Budget) -> Budgeted<()>;

/// Shows `see` each candidate once, some perhaps out of range. `false` if it had to stop, as there are infinitely many.
pub(super) fn visit(movers: &[Mover], budget: &mut Budget, see: Visitor) -> Budgeted<bool> {
    let mut options = movers.iter().map(|mover| conditions_of(mover, budget)).collect::<Budgeted<Vec<_>>>()?;
    let combinations = options.iter().map(|own| own.len() as u64).fold(1, u64::saturating_mul);
    let (are_many, work) =
        (combinations > FEW_COMBINATIONS, combinations.saturating_mul(1000).clamp(SCREENING, 10 * SCREENING));
    for (player, own) in options.iter_mut().enumerate() {
        for condition in std::mem::take(own) {
            let is_doubtful =
                are_many && condition.position != Position::Listed || condition.is_degenerate(&movers[player]);
            if !is_doubtful || budget.lend(work, |budget| condition.can_hold(movers, player, budget))? != Some(false) {
                own.push(condition);
            }
        }
    }
    let (unknowns, mut seen) = (Vec::from_iter(0..movers.len()), std::collections::BTreeSet::new());
    for conditions in options.iter().multi_cartesian_product() {
        budget.spend(200 * movers.len())?;
        let equations: Vec<_> = conditions.iter().flat_map(|condition| condition.zero.iter().cloned()).collect();
        let nonzero: Vec<_> = conditions.iter().flat_map(|condition| &condition.nonzero).unique().cloned().collect();
        let Solutions::Finite(points) = solve(&equations, &nonzero, &unknowns, budget)? else { return Ok(false) };
        'points: for point in points {
            for (mover, condition) in movers.iter().zip(&conditions) {
                let Position::Stationary { piece } = condition.position else { continue };
                for inequality in &mover.payoff.pieces[piece].conditions {
                    if !inequality.holds_at(&point, budget)? {
                        continue 'points;
                    }
                }
            }
            budget.hold(size_of_val(&point[..]))?;
            if seen.insert(point.clone()) {
                see(conditions.iter().map(|condition| condition.position.clone()).collect(), point, budget)?;
            }
        }
    }
    Ok(true)
}

/// One player's first-order condition in one position.
struct Condition {
    position: Position,
    /// The choices that the position stands for.
    extent: Extent,
    zero: Vec<Polynomial>,
    nonzero: Vec<Polynomial>,
}

fn conditions_of(mover: &Mover, budget: &mut Budget) -> Budgeted<Vec<Condition>> {
    let at = |position, curve: &Curve| {
        let zero =
            Vec::from_iter(curve.formula().map(|value| Polynomial::variable(mover.variable) - value.numerator()));
        Condition { position, extent: Extent::At(curve.clone()), zero, nonzero: Vec::new() }
    };
    let [Extent::Between(lower, upper)] = &mover.range[..] else {
        let points = mover.range.iter().flat_map(|point| point.ends().into_iter().flatten().next());
        return budget.collect(points.map(|end| at(Position::Listed, &end.curve)));
    };
    let open = |end: &Option<End>| end.clone().map(|end| End { closed: false, ..end });
    let inside = |position, zero, nonzero| Condition {
        position,
        extent: Extent::Between(open(lower), open(upper)),
        zero,
        nonzero,
    };
    let (mut conditions, mut borders) = (Vec::new(), Vec::new());
    for (index, (piece, calculus)) in mover.payoff.pieces.iter().zip(&mover.calculus).enumerate() {
        for condition in piece.conditions.iter().filter(|condition| condition.polynomial.mentions(mover.variable)) {
            borders.extend(factors(&condition.polynomial, budget)?.filter(|factor| factor.mentions(mover.variable)));
        }
        let Some(calculus) = calculus else { continue };
        let with = |wanted: &dyn Fn(Relation) -> bool| {
            let matching = piece.conditions.iter().filter(|condition| wanted(condition.relation));
            matching.map(|condition| condition.polynomial.clone()).collect::<Vec<_>>()
        };
        let (zero, mut nonzero) =
            (with(&|relation| relation == Relation::Equal), with(&|relation| !relation.holds(Ordering::Equal)));
        nonzero.splice(0..0, factors(calculus.payoff.denominator(), budget)?);
        let position = Position::Stationary { piece: index };
        if calculus.derivative.is_zero() {
            conditions.push(inside(position.clone(), zero.clone(), nonzero.clone()));
        }
        for factor in factors(calculus.derivative.numerator(), budget)? {
            conditions.push(inside(position.clone(), [&zero[..], &[factor]].concat(), nonzero.clone()));
        }
    }
    conditions.extend(
        borders.into_iter().unique().map(|border| inside(Position::Border(border.clone()), vec![border], Vec::new())),
    );
    for (position, end) in [(Position::Lowest, lower), (Position::Highest, upper)] {
        conditions.extend(end.as_ref().filter(|end| end.closed).map(|end| at(position, &end.curve)));
    }
    Ok(conditions)
}

fn factors(polynomial: &Polynomial, budget: &mut Budget) -> Budgeted<impl Iterator<Item = Polynomial> + use<>> {
    Ok(polynomial.factors(budget)?.1.into_iter().map(|(factor, _)| factor))
}

impl Condition {
    /// Players share borders, and a flat payoff settles nothing. Either tends to leave too few equations.
    fn is_degenerate(&self, mover: &Mover) -> bool {
        match self.position {
            Position::Border(_) => true,
            Position::Stationary { .. } => {
                mover.calculus.len() > 1 || !self.zero.iter().any(|zero| zero.mentions(mover.variable))
            }
            _ => false,
        }
    }

    /// Whether it holds at some profile from which no small step pays the player.
    fn can_hold(&self, movers: &[Mover], player: usize, budget: &mut Budget) -> Budgeted<bool> {
        let mover = &movers[player];
        let own = Set::of(player, std::slice::from_ref(&self.extent), &Set::default());
        let others = movers.iter().filter(|other| other.variable != player);
        let space = others.rfold(own, |then, other| Set::of(other.variable, &other.range, &then));
        probe(movers, budget).any(&space, &mut |probe| {
            let fault = probe.first(self.zero.len() + 2, &mut |probe, at| match (
                at.checked_sub(self.zero.len()),
                &self.position,
            ) {
                (None, _) => Ok(probe.sign(&self.zero[at])?.is_ne()),
                (Some(0), Position::Stationary { piece }) => Ok(!probe.holds(&mover.payoff.pieces[*piece].conditions)?),
                (Some(0), _) => Ok(false),
                (Some(_), _) => mover.gains_nearby(probe),
            });
            Ok(fault?.is_none())
        })
    }
}
