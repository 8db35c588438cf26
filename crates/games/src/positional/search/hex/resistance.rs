//! Shannon's heuristic, which treats the board as an electrical circuit. It only orders the moves.

use super::connections::Connections;
use super::layout::SideGraph;

/// The current through each cell when one unit flows from edge to edge, along links and virtual connections.
pub fn currents<const N: usize>(graph: &SideGraph<N>, connections: &Connections<N>) -> Vec<f32> {
    let (cells, free) = (graph.links.len(), graph.free.count());
    let points: Vec<usize> = graph.free.members().chain(graph.groups.iter().map(|group| group.0)).collect();
    // The edges come last. The second is the earth, and has no equation.
    let (count, mut numbers) = (points.len() + 1, vec![0; cells + 2]);
    points.iter().chain(&[cells, cells + 1]).enumerate().for_each(|(number, &point)| numbers[point] = number);
    // A wire conducts least between two free cells, which must both be claimed, and most at a group.
    let conductance = |end: usize| match end {
        _ if end < free => 0.5,
        _ if end < points.len() => 2.0,
        _ => 1.0,
    };
    let (mut wires, mut last_wired) = (Vec::new(), vec![usize::MAX; count + 1]);
    for (a, &point) in points.iter().enumerate() {
        for b in connections.reach(point).map(|other| numbers[other]) {
            if a < b && std::mem::replace(&mut last_wired[b], a) != a {
                wires.push((a, b, conductance(b)));
            }
        }
    }
    let mut system = vec![0.0_f32; count * count];
    (0..count).for_each(|at| system[at * count + at] = 1e-4);
    for &(a, b, conductance) in &wires {
        system[a * count + a] += conductance;
        if b < count {
            system[b * count + b] += conductance;
            system[a * count + b] -= conductance;
        }
    }
    let (voltages, mut currents) = (solve(&mut system, count), vec![0.0; cells]);
    for &(a, b, conductance) in &wires {
        for &point in [a, b].iter().filter_map(|&end| points.get(end)) {
            currents[point] += conductance * (voltages[a] - voltages[b]).abs();
        }
    }
    currents
}

/// The voltages for a unit current into the last point, followed by the earth's. The system is symmetric, and
/// only its upper triangle is read.
fn solve(system: &mut [f32], count: usize) -> Vec<f32> {
    for pivot in 0..count {
        let (above, below) = system.split_at_mut((pivot + 1) * count);
        let above = &above[pivot * count..];
        for (row, line) in (pivot + 1..).zip(below.chunks_exact_mut(count)).filter(|(row, _)| above[*row] != 0.0) {
            let factor = above[row] / above[pivot];
            line[row..].iter_mut().zip(&above[row..]).for_each(|(entry, source)| *entry -= factor * source);
        }
    }
    let mut voltages = vec![0.0; count + 1];
    for (row, line) in system.chunks_exact(count).enumerate().rev() {
        let known: f32 = line[row + 1..].iter().zip(&voltages[row + 1..]).map(|(entry, voltage)| entry * voltage).sum();
        voltages[row] = (f32::from(row + 1 == count) - known) / line[row];
    }
    voltages
}
