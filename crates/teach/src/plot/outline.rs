//! The outline of the set on which a function of two variables is at least 0, by marching squares.

use std::collections::BTreeMap;

/// A point, in the units of the two axes.
pub type Pair = [f64; 2];

/// The cells along each side of the grid.
const CELLS: usize = 96;
/// The nodes along each side. The outer ring counts as outside the set, so every outline closes.
const NODES: usize = CELLS + 3;

/// Closed loops, each of which ends on its first point and has the set on its left.
pub fn loops(spans: [[f64; 2]; 2], margin: &dyn Fn(f64, f64) -> f64) -> Vec<Vec<Pair>> {
    let indices = |node: usize| [node % NODES, node / NODES];
    let place = |node: usize| {
        [0, 1].map(|axis| match (indices(node)[axis], spans[axis]) {
            (..=1, [low, _]) => low,
            (index, [low, high]) if index <= CELLS => low + (high - low) * (index - 1) as f64 / CELLS as f64,
            (_, [_, high]) => high,
        })
    };
    let holds = |[x, y]: Pair| margin(x, y) >= 0.0;
    let is_on_ring = |node: usize| indices(node).iter().any(|index| [0, NODES - 1].contains(index));
    let inside = Vec::from_iter((0..NODES * NODES).map(|node| !is_on_ring(node) && holds(place(node))));
    // The outline crosses edges that run from a node inside to one outside. Each leads to the next.
    let mut next = BTreeMap::new();
    for cell in (0..NODES * (NODES - 1)).filter(|cell| cell % NODES < NODES - 1) {
        let corner = |turn: usize| cell + [0, 1, NODES + 1, NODES][turn % 4];
        for exit in (0..4).filter(|&turn| inside[corner(turn)] && !inside[corner(turn + 1)]) {
            let entry = (exit + 2..exit + 4).find(|&turn| inside[corner(turn)]).unwrap_or(exit + 4);
            next.insert((corner(exit), corner(exit + 1)), (corner(entry), corner(entry - 1)));
        }
    }
    let crossing = |(within, without): (usize, usize)| {
        let mut ends = [place(within), place(without)];
        for _ in 0..8 {
            let middle = [0, 1].map(|axis| ends[0][axis].midpoint(ends[1][axis]));
            ends[usize::from(!holds(middle))] = middle;
        }
        ends[0]
    };
    let mut loops = Vec::new();
    while let Some((&first, _)) = next.first_key_value() {
        let edges = std::iter::successors(Some(first), |edge| next.remove(edge));
        loops.push(straightened(edges.map(crossing).collect()));
    }
    loops.retain(|points| points.iter().flatten().all(|value| value.is_finite()));
    loops
}

/// The parts of `loops` that do not run along the edge of the plot.
pub fn off_the_edge(loops: &[Vec<Pair>], spans: [[f64; 2]; 2]) -> Vec<Vec<Pair>> {
    let is_on_edge =
        |from: &Pair, to: &Pair| (0..2).any(|axis| from[axis] == to[axis] && spans[axis].contains(&to[axis]));
    let parts = loops.iter().flat_map(|points| points.chunk_by(|from, to| !is_on_edge(from, to)));
    parts.filter(|part| part.len() > 1).map(<[Pair]>::to_vec).collect()
}

/// The same line without the points at which it goes straight on.
pub fn straightened(points: Vec<Pair>) -> Vec<Pair> {
    let mut kept: Vec<Pair> = Vec::new();
    for [x, y] in points {
        if let [.., [x0, y0], [x1, y1]] = kept[..] {
            let (first, second) = ((x1 - x0) * (y - y1), (y1 - y0) * (x - x1));
            let goes_on = (x1 - x0) * (x - x1) >= 0.0 && (y1 - y0) * (y - y1) >= 0.0;
            if goes_on && (first - second).abs() <= 1e-6 * first.abs() {
                kept.pop();
            }
        }
        kept.push([x, y]);
    }
    kept
}
