//! A set of profiles, as its isolated points and its infinite families.

use std::ops::Bound;

use maximin_exact::algebra::{Inequality, Interval, Polynomial, Real, Relation};
use maximin_exact::cells::{Extent, Probe, Region, Set};
use maximin_exact::formula::pieces::Piecewise;
use maximin_exact::{Budget, Budgeted};
use serde::Serialize;

use super::check::value_at;

/// A number for each player, and what each gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Play {
    /// What each player picks.
    pub strategies: Vec<Real>,
    /// What each player gets.
    pub payoffs: Vec<Real>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuum {
    pub region: Region,
    /// Further members, which the region comes arbitrarily close to but does not describe.
    pub limit_points: Vec<Play>,
    pub member: Play,
}

/// No profile is in it twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plays {
    /// In ascending order.
    pub isolated: Vec<Play>,
    pub continua: Vec<Continuum>,
}

impl Play {
    /// `None` if a payoff is undefined.
    pub(super) fn at(strategies: Vec<Real>, payoffs: &[Piecewise], budget: &mut Budget) -> Budgeted<Option<Self>> {
        let payoffs =
            payoffs.iter().map(|payoff| value_at(payoff, &strategies, budget)).collect::<Budgeted<Option<_>>>()?;
        Ok(payoffs.map(|payoffs| Self { strategies, payoffs }))
    }
}

impl Plays {
    pub fn is_empty(&self) -> bool {
        self.isolated.is_empty() && self.continua.is_empty()
    }

    pub(super) fn of_points(mut points: Vec<Vec<Real>>, payoffs: &[Piecewise], budget: &mut Budget) -> Budgeted<Self> {
        points.sort();
        let plays = points.into_iter().filter_map(|point| Play::at(point, payoffs, budget).transpose());
        Ok(Self { isolated: plays.collect::<Budgeted<_>>()?, continua: Vec::new() })
    }

    pub(super) fn of_set(set: &Set, payoffs: &[Piecewise], budget: &mut Budget) -> Budgeted<Self> {
        let (mut plays, mut points) = (Self::default(), Vec::new());
        for region in Probe::new(vec![Real::ZERO; payoffs.len()], budget).regions(set)? {
            let Some(member) = member_of(&region, payoffs.len(), budget)? else { continue };
            let Some(member) = Play::at(member, payoffs, budget)? else { continue };
            match region.dimension() {
                0 => points.push(member),
                _ => plays.continua.push(Continuum { region, limit_points: Vec::new(), member }),
            }
        }
        'points: for point in points {
            for continuum in &mut plays.continua {
                if touches(&continuum.region, &point.strategies, budget)? {
                    continuum.limit_points.push(point);
                    continue 'points;
                }
            }
            plays.isolated.push(point);
        }
        Ok(plays)
    }
}

/// A point of `region` in this many variables, inside it and with simple fractions where it can be.
pub(super) fn member_of(region: &Region, variables: usize, budget: &mut Budget) -> Budgeted<Option<Vec<Real>>> {
    let mut member = None;
    Probe::new(vec![Real::ZERO; variables], budget).any(&Set::from(region), &mut |probe| {
        member = Some(probe.sample().to_vec());
        Ok(true)
    })?;
    Ok(member)
}

/// Whether every cube round `point` meets the region.
fn touches(region: &Region, point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
    // The variables are those of the region, then the point's coordinates, then half the side of the cube.
    let (count, radius) = (point.len(), 2 * point.len());
    let offsets = (0..count).map(|at| Polynomial::variable(at) - Polynomial::variable(count + at));
    let walls = offsets.flat_map(|offset| [-&offset, offset]).map(|offset| Polynomial::variable(radius) - offset);
    let cube: Vec<_> = walls.map(|wall| Inequality::new(wall, Relation::Greater)).collect();
    let positive = Extent::from(&Interval { lower: Bound::Excluded(Real::ZERO), upper: Bound::Unbounded });
    let (radii, region) = (Set::of(radius, &[positive], &Set::default()), Set::from(region));
    let mut probe = Probe::new([point, point, &[Real::ZERO]].concat(), budget);
    Ok(!probe.any(&radii, &mut |probe| Ok(!probe.any(&region, &mut |probe| probe.holds(&cube))?))?)
}
