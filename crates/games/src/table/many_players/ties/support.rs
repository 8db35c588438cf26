//! All the equilibria of one support, by the cheapest exact method that applies.

use maximin_exact::algebra::{Relation, Solutions, solve};
use maximin_exact::cells::{Curve, End, Extent, Probe, Set};
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::conditions::{Conditions, all_hold, are_linear, is_strict};
use super::limit::has_neighbours;
use super::polyhedron::{self, Member};

/// The equilibria that play just the strategies of a support, each as a mixture for every player.
#[derive(Clone, Debug, Default)]
pub struct Settled {
    /// Those that are no limit of others on this support. They may be limits of a continuum on a larger one.
    pub isolated: Vec<Vec<Vec<Real>>>,
    /// One of the rest, if there are any. They are then infinitely many.
    pub member: Option<Vec<Vec<Real>>>,
}

/// The same as values of the variables.
#[derive(Default)]
struct Points {
    isolated: Vec<Vec<Real>>,
    member: Option<Vec<Real>>,
}

impl Settled {
    pub(super) fn of(conditions: &Conditions, budget: &mut Budget) -> Budgeted<Self> {
        let Points { isolated, member } = if are_linear(&conditions.list) {
            convex(conditions, budget)?
        } else if let Some(isolated) = finite(conditions, budget)? {
            Points { isolated, member: None }
        } else {
            by_cells(conditions, budget)?
        };
        Ok(Self {
            isolated: isolated.iter().map(|point| conditions.profile(point, budget)).collect::<Budgeted<_>>()?,
            member: member.map(|point| conditions.profile(&point, budget)).transpose()?,
        })
    }
}

fn convex(Conditions { list, free, variables, .. }: &Conditions, budget: &mut Budget) -> Budgeted<Points> {
    let Some(Member { point, is_alone }) = polyhedron::member(list, free, variables.len(), budget)? else {
        return Ok(Points::default());
    };
    let point = point.into_iter().map(Real::from).collect();
    Ok(match is_alone {
        true => Points { isolated: vec![point], member: None },
        false => Points { isolated: Vec::new(), member: Some(point) },
    })
}

/// `None` unless the equations alone leave finitely many points, even among the complex numbers.
fn finite(conditions: &Conditions, budget: &mut Budget) -> Budgeted<Option<Vec<Vec<Real>>>> {
    let Conditions { list, free, variables, probabilities } = conditions;
    let equations = list.iter().filter(|one| one.relation == Relation::Equal);
    let equations = Vec::from_iter(equations.map(|one| one.polynomial.clone()));
    if equations.len() < free.len() {
        return Ok(None);
    }
    let nonzero = Vec::from_iter(probabilities.iter().flatten().filter(|weight| !weight.is_constant()).cloned());
    let Solutions::Finite(solutions) = solve(&equations, &nonzero, free, budget)? else { return Ok(None) };
    let inequalities = Vec::from_iter(list.iter().filter(|one| one.relation != Relation::Equal).cloned());
    let mut points = Vec::new();
    for solution in solutions {
        let mut point = vec![Real::ZERO; variables.len()];
        free.iter().zip(solution).for_each(|(&variable, value)| point[variable] = value);
        points.extend(all_hold(&inequalities, &point, budget)?.then_some(point));
    }
    Ok(Some(points))
}

/// By a cylindrical decomposition. An isolated point is a cell of its own, but such a cell may also bound others.
fn by_cells(conditions: &Conditions, budget: &mut Budget) -> Budgeted<Points> {
    let Conditions { list, free, variables, .. } = conditions;
    let end = |value: Rational| Some(End { curve: Curve::Number(value.into()), closed: false });
    let cube = conditions.region(&|_| Extent::Between(end(Rational::ZERO), end(Rational::ONE)));
    let (origin, mut samples) = (vec![Real::ZERO; variables.len()], Vec::new());
    let mut probe = Probe::new(origin.clone(), budget);
    let mut test = |probe: &mut Probe| {
        let holds = probe.holds(list)?;
        samples.extend(holds.then(|| probe.sample().to_vec()));
        Ok(holds)
    };
    // A variable that only strict inequalities mention can always move, so one point tells all.
    let can_move = |&variable: &usize| list.iter().all(|one| is_strict(one) || !one.polynomial.mentions(variable));
    if free.iter().any(can_move) {
        probe.any(&cube, &mut test)?;
        return Ok(Points { isolated: Vec::new(), member: samples.pop() });
    }
    let set = probe.filter(&cube, &mut test)?;
    let mut isolated = Vec::new();
    for point in single_points(&set, origin, budget)? {
        if set.dimension() == 0 || !has_neighbours(conditions, &point, budget)? {
            isolated.push(point);
        }
    }
    let irrational = |point: &Vec<Real>| point.iter().filter(|value| value.as_rational().is_none()).count();
    let member = samples.into_iter().filter(|point| !isolated.contains(point)).min_by_key(irrational);
    Ok(Points { isolated, member })
}

/// The cells of `set` that are one point each, given the earlier variables in `point`.
fn single_points(set: &Set, point: Vec<Real>, budget: &mut Budget) -> Budgeted<Vec<Vec<Real>>> {
    let mut points = Vec::new();
    for branch in set.iter() {
        if let Extent::At(curve) = &branch.extent {
            let mut moved = point.clone();
            moved[branch.variable] = curve.at(&point, budget)?.expect("a curve has a value over its cell");
            points.extend(if branch.then.is_empty() {
                vec![moved]
            } else {
                single_points(&branch.then, moved, budget)?
            });
        }
    }
    Ok(points)
}
