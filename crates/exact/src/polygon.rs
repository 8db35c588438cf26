//! Convex polygons with rational corners.

use crate::lp::Int;
use crate::{Budget, Budgeted, Rational, dot};

pub type Point = [Rational; 2];

/// The work of a few products and differences of short numbers.
const STEP: usize = 40;

/// A convex polygon with its inside. It may be a segment, a point or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polygon {
    corners: Vec<Point>,
}

impl Polygon {
    /// The convex hull, by Andrew's monotone chain.
    pub fn hull(mut points: Vec<Point>, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(points.len() * 4 * points.len().max(1).ilog2() as usize)?;
        points.sort_unstable();
        points.dedup();
        if points.len() < 3 {
            return Ok(Self { corners: points });
        }
        let mut corners = half_hull(&mut points.iter(), budget)?;
        corners.extend(half_hull(&mut points.iter().rev(), budget)?);
        Ok(Self { corners })
    }

    /// Anticlockwise, from the lowest of those at the left. No three lie on a line.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn is_empty(&self) -> bool {
        self.corners.is_empty()
    }

    /// Each corner with the next. So a segment has two edges, and a point has one.
    pub fn edges(&self) -> impl Iterator<Item = [&Point; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(<[_; 2]>::from)
    }

    /// The corners than which no point is greater in one coordinate without being less in the other, left to right.
    pub fn frontier(&self) -> Vec<usize> {
        let (corners, count) = (&self.corners, self.corners.len());
        let highest = (0..count).max_by_key(|&at| (&corners[at][1], &corners[at][0]));
        let next = |&at: &usize| Some((at + count - 1) % count).filter(|&next| corners[next][0] > corners[at][0]);
        std::iter::successors(highest, next).collect()
    }

    /// The part whose dot product with `normal` is at least `least`.
    pub fn clipped(&self, normal: &Point, least: &Rational, budget: &mut Budget) -> Budgeted<Self> {
        let mut kept = Vec::new();
        for [from, to] in self.edges() {
            budget.spend(STEP)?;
            let [before, after] = [from, to].map(|corner| dot(corner, normal) - least);
            if !before.is_negative() {
                kept.push(from.clone());
            }
            if before.is_negative() != after.is_negative() {
                kept.push(between(from, to, &(&before / (&before - after))));
            }
        }
        Self::hull(kept, budget)
    }

    /// The part that is at least `floor` in both coordinates.
    pub fn above(&self, [x, y]: &Point, budget: &mut Budget) -> Budgeted<Self> {
        self.clipped(&[Rational::ONE, Rational::ZERO], x, budget)?.clipped(&[Rational::ZERO, Rational::ONE], y, budget)
    }

    pub fn contains(&self, point: &Point, budget: &mut Budget) -> Budgeted<bool> {
        Ok(self.weights(point, budget)?.is_some())
    }

    /// At most three corners, with positive weights under which their mean is `point`. `None` if it lies outside.
    pub fn weights(&self, point: &Point, budget: &mut Budget) -> Budgeted<Option<Vec<(usize, Rational)>>> {
        let shares = |parts: Vec<(usize, Rational)>| {
            let whole: Rational = parts.iter().map(|(_, part)| part).sum();
            parts.iter().all(|(_, part)| !part.is_negative()).then(|| {
                parts.iter().filter(|(_, part)| part.is_positive()).map(|(at, part)| (*at, part / &whole)).collect()
            })
        };
        match &self.corners[..] {
            [] => Ok(None),
            [only] => Ok((only == point).then(|| vec![(0, Rational::ONE)])),
            [from, to] => {
                let axis = usize::from(from[0] == to[0]);
                let parts = vec![(0, &to[axis] - &point[axis]), (1, &point[axis] - &from[axis])];
                Ok(shares(parts).filter(|_| turn(from, to, point).is_zero()))
            }
            // In a triangle, a corner's weight is the share of the area that lies between the point and the far side.
            [first, rest @ ..] => {
                for (at, (a, b)) in (1..).zip(rest.iter().zip(&rest[1..])) {
                    budget.spend(3 * STEP)?;
                    let parts =
                        vec![(0, turn(a, b, point)), (at, turn(b, first, point)), (at + 1, turn(first, a, point))];
                    if let found @ Some(_) = shares(parts) {
                        return Ok(found);
                    }
                }
                Ok(None)
            }
        }
    }
}

/// The point that lies this `share` of the way along a segment.
pub fn between(from: &Point, to: &Point, share: &Rational) -> Point {
    [0, 1].map(|axis| &from[axis] + (&to[axis] - &from[axis]) * share)
}

/// Twice the area of a triangle: positive if its corners run anticlockwise, and negative if clockwise.
pub fn turn([ax, ay]: &Point, [bx, by]: &Point, [cx, cy]: &Point) -> Rational {
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

/// Whether the [`turn`] is positive. Long fractions are left unreduced, since a sign needs no gcd.
fn turns_left(a: &Point, b: &Point, c: &Point) -> bool {
    if [a, b, c].into_iter().flatten().all(|number| number.small_parts().is_some()) {
        return turn(a, b, c).is_positive();
    }
    let step = |to: &Point, axis: usize| {
        let ((p, q), (r, s)) = (Int::parts_of(&to[axis]), Int::parts_of(&a[axis]));
        (p.times(&s).plus_product(&r.negated(), &q), q.times(&s))
    };
    let product = |(p, q): (Int, Int), (r, s): (Int, Int)| (p.times(&r), q.times(&s));
    let (left, right) = (product(step(b, 0), step(c, 1)), product(step(b, 1), step(c, 0)));
    Int::compare_ratios(&left.0, &left.1, &right.0, &right.1).is_gt()
}

/// The corners at which a walk along sorted `points` turns left, with the first point and without the last.
fn half_hull(points: &mut dyn Iterator<Item = &Point>, budget: &mut Budget) -> Budgeted<Vec<Point>> {
    let mut chain: Vec<Point> = Vec::new();
    for next in points {
        budget.spend(STEP)?;
        while matches!(&chain[..], [.., a, b] if !turns_left(a, b, next)) {
            budget.spend(STEP)?;
            chain.pop();
        }
        chain.push(next.clone());
    }
    chain.pop();
    Ok(chain)
}
