//! Small polytopes, by their constraints and by their vertices.

use super::{Constraint, Relation, Tableau};
use crate::Rational;
use crate::budget::{Budget, Budgeted};

pub type Point = Vec<Rational>;

/// What it takes to write down one entry of a program, or to read one off.
pub const WORK_FOR_ENTRY: usize = 25;

pub fn feasible(unknowns: usize, constraints: &[Constraint], budget: &mut Budget) -> Budgeted<Option<Tableau>> {
    budget.spend((unknowns + 4) * constraints.len() * WORK_FOR_ENTRY)?;
    Tableau::feasible(unknowns, constraints, budget)
}

/// The vertices of the points `x ≥ 0` that meet the `constraints`.
pub fn vertices(unknowns: usize, constraints: &[Constraint], budget: &mut Budget) -> Budgeted<Vec<Point>> {
    let mut found = Vec::new();
    if let Some(tableau) = feasible(unknowns, constraints, budget)? {
        tableau.visit_vertices(budget, |vertex, budget| {
            budget.hold(unknowns * size_of::<Rational>())?;
            found.push(vertex.values(unknowns, budget)?);
            Ok(())
        })?;
    }
    Ok(found)
}

/// Whether `point` is an average of the `corners`.
pub fn contains(corners: &[Point], point: &Point, budget: &mut Budget) -> Budgeted<bool> {
    budget.spend(corners.len())?;
    if corners.len() < 2 || corners.contains(point) {
        return Ok(corners.contains(point));
    }
    let coordinate = |(at, value): (usize, &Rational)| {
        Constraint::new(corners.iter().map(|corner| corner[at].clone()), Relation::Equal, value.clone())
    };
    let weights = Constraint::distribution(corners.len(), corners.len());
    let constraints: Vec<_> = point.iter().enumerate().map(coordinate).chain([weights]).collect();
    Ok(feasible(corners.len(), &constraints, budget)?.is_some())
}

/// Those of the `points` that are no average of others.
pub fn extreme(mut points: Vec<Point>, budget: &mut Budget) -> Budgeted<Vec<Point>> {
    points.sort();
    points.dedup();
    for at in (0..points.len()).rev() {
        let point = points.remove(at);
        if !contains(&points, &point, budget)? {
            points.insert(at, point);
        }
    }
    Ok(points)
}

/// Adds a polytope to a list in which none lies inside another.
pub fn add_unless_inside(list: &mut Vec<Vec<Point>>, polytope: Vec<Point>, budget: &mut Budget) -> Budgeted<()> {
    let mut encloses = |outer: &[Point], inner: &[Point]| {
        inner.iter().try_fold(true, |so_far, point| Ok(so_far && contains(outer, point, budget)?))
    };
    for at in (0..list.len()).rev() {
        if encloses(&list[at], &polytope)? {
            return Ok(());
        }
        if encloses(&polytope, &list[at])? {
            list.remove(at);
        }
    }
    list.extend(Some(polytope).filter(|polytope| !polytope.is_empty()));
    Ok(())
}
