//! A few well-spread paths of a phase portrait. A point is the list of the shares of all populations.

use maximin_exact::{Budget, Budgeted};
use maximin_games::table::evolution::replicator::Simulation;

pub type Shares = Vec<f64>;

const MOST_STEPS: usize = 700;
/// Lengths are in sides of the triangle or the square. This is the longest path from a start, in each direction.
const LONGEST: f64 = 6.0;
/// The least distance between the points that are kept of a path.
const FINE: f64 = 0.008;
/// No path starts this near to another.
const APART: f64 = 0.065;
/// A path that passes this near to its start is closed.
const CLOSES: f64 = 0.001;

pub struct Path {
    pub points: Vec<Shares>,
    pub is_closed: bool,
}

fn distance(from: &[f64], to: &[f64]) -> f64 {
    (from.iter().zip(to).map(|(from, to)| (from - to).powi(2)).sum::<f64>() / 2.0).sqrt()
}

fn is_on_rim(point: &[f64]) -> bool {
    point.iter().any(|&share| share < 0.003)
}

/// The distance from a point to the line through two others, if it lies between them.
fn miss(point: &[f64], from: &[f64], to: &[f64]) -> Option<f64> {
    let (behind, ahead, length) = (distance(from, point), distance(point, to), distance(from, to));
    let along = (behind * behind - ahead * ahead + length * length) / (2.0 * length);
    (0.0..=length).contains(&along).then(|| (behind * behind - along * along).max(0.0).sqrt())
}

/// The path from `start`, forwards in time for a `direction` of 1, and backwards for −1.
pub fn follow(simulation: &Simulation, start: &[f64], direction: f64, budget: &mut Budget) -> Budgeted<Path> {
    let (mut points, mut length, mut before) = (vec![start.to_vec()], 0.0, start.to_vec());
    for moment in simulation.path(start, direction).take(MOST_STEPS).skip(1) {
        budget.spend(400)?;
        // A path that circles along the rim would only draw over itself.
        length += distance(&before, &moment.shares) * if is_on_rim(&before) { 3.0 } else { 1.0 };
        if points.len() > 4 && miss(start, &before, &moment.shares).is_some_and(|miss| miss < CLOSES) {
            points.push(start.to_vec());
            return Ok(Path { points, is_closed: true });
        }
        before = moment.shares;
        if length > LONGEST {
            break;
        } else if distance(&points[points.len() - 1], &before) > FINE {
            points.push(before.clone());
        }
    }
    points.push(before);
    Ok(Path { points, is_closed: false })
}

/// The paths into and out of the saddles, from starts just `beside` them, and then those through the `seeds` that have
/// room. The seeds stand still, so the paths move smoothly with a slider.
pub fn spread(
    simulation: &Simulation,
    beside: &[Shares],
    seeds: &[Shares],
    budget: &mut Budget,
) -> Budgeted<Vec<Vec<Shares>>> {
    let mut paths: Vec<Vec<Shares>> = Vec::new();
    for (at, start) in beside.iter().chain(seeds).enumerate() {
        let is_separatrix = at < beside.len();
        if !is_separatrix && paths.iter().flatten().any(|point| distance(point, start) < APART) {
            continue;
        }
        let ahead = follow(simulation, start, 1.0, budget)?;
        let mut behind = if ahead.is_closed { Vec::new() } else { follow(simulation, start, -1.0, budget)?.points };
        behind.reverse();
        let whole = if is_separatrix { vec![behind, ahead.points] } else { vec![[behind, ahead.points].concat()] };
        // The sides have arrows of their own.
        let inside = whole.iter().flat_map(|path| path.chunk_by(|from, to| !(is_on_rim(from) && is_on_rim(to))));
        paths.extend(inside.filter(|part| part.len() > 2).map(<[Shares]>::to_vec));
    }
    Ok(paths)
}
