//! A product of simplices, one in each mixer's space of mixtures, with the conditions' values at its corners.
//!
//! A multilinear form is a weighted average of its values at the corners, so those bound it in the whole cell.

use super::conditions::Conditions;
use super::form::Mixers;

/// Where an edge is cut. Symmetric games have roots at ½, which would lie in the cells on both sides of a cut there.
const CUT: f64 = 15.0 / 32.0;

/// What all the cells of a support share.
pub struct Layout {
    pub mixers: Mixers,
    pub corners: usize,
    /// How many of the conditions are equations. They come first.
    pub equations: usize,
    /// For each condition the mixer whose payoffs it compares, if that player mixes. It does not depend on their mixture.
    pub owners: Vec<Option<usize>>,
    /// For each mixer and corner, the vertex of that mixer's simplex, numbered as the probabilities are.
    vertices: Vec<usize>,
}

impl Layout {
    pub fn of(conditions: &Conditions) -> Self {
        let (mixers, equations) = (conditions.mixers.clone(), conditions.equations.len());
        let corners = mixers.profiles_from(0);
        let mut vertices = Vec::with_capacity(mixers.count() * corners);
        for mixer in 0..mixers.count() {
            let run = mixers.profiles_from(mixer + 1);
            vertices.extend(mixers.places(mixer).flat_map(|at| std::iter::repeat_n(at, run)).cycle().take(corners));
        }
        let owners = conditions.forms().map(|form| (0..mixers.count()).find(|&mixer| !form.depends_on(mixer)));
        Self { owners: owners.collect(), mixers, corners, equations, vertices }
    }

    pub fn vertices_of(&self, mixer: usize) -> &[usize] {
        &self.vertices[mixer * self.corners..][..self.corners]
    }
}

/// Every number here is at most 1 in size, and within [`Self::error`] of the true one.
#[derive(Clone)]
pub struct Cell {
    /// How many cuts made it.
    pub depth: usize,
    /// For each condition, divided by its scale, its value at each corner.
    pub values: Vec<f64>,
    /// For each vertex its mixture, at that mixer's places in a row of all the unknowns.
    vertices: Vec<f64>,
}

/// Two vertices of one mixer's simplex.
#[derive(Clone, Copy)]
pub struct Edge {
    mixer: usize,
    ends: [usize; 2],
    pub length: f64,
}

impl Cell {
    /// All the mixtures on the support, and on its parts.
    pub fn whole(conditions: &Conditions, layout: &Layout) -> Self {
        let (mut values, unknowns) =
            (Vec::with_capacity(layout.owners.len() * layout.corners), layout.mixers.unknowns());
        let (mut spread, mut scaled) = ((0, Vec::new()), Vec::new());
        for form in conditions.forms() {
            if spread.0 != form.mixers {
                spread = (form.mixers, form.spread(&layout.mixers));
            }
            let scale = form.scale();
            scaled.clear();
            scaled.extend(form.values.iter().map(|value| value.roughly_over(&scale)));
            values.extend(spread.1.iter().map(|&at| scaled[at]));
        }
        let vertices = (0..unknowns * unknowns).map(|at| f64::from(at % (unknowns + 1) == 0)).collect();
        Self { depth: 0, values, vertices }
    }

    /// The first values are rounded three times. A cut averages two numbers, which does not enlarge their errors, and
    /// rounds three times more. Each rounding is by at most half of `EPSILON`.
    pub fn error(&self) -> f64 {
        2.0 * (self.depth + 1) as f64 * f64::EPSILON
    }

    pub fn row(&self, layout: &Layout, condition: usize) -> &[f64] {
        &self.values[condition * layout.corners..][..layout.corners]
    }

    fn vertex(&self, layout: &Layout, vertex: usize) -> &[f64] {
        &self.vertices[vertex * layout.mixers.unknowns()..][..layout.mixers.unknowns()]
    }

    /// The point that gives these `weights` to the vertices.
    pub fn point(&self, layout: &Layout, weights: &[f64]) -> Vec<f64> {
        let at = |place| weights.iter().enumerate().map(|(at, weight)| weight * self.vertex(layout, at)[place]).sum();
        (0..weights.len()).map(at).collect()
    }

    /// No less than the distance from `point` to any point of the cell, in [`Mixers::norm`].
    pub fn reach_from(&self, layout: &Layout, point: &[f64]) -> f64 {
        let (mixers, mut most) = (&layout.mixers, 0.0_f64);
        for mixer in 0..mixers.count() {
            for vertex in mixers.places(mixer).map(|at| self.vertex(layout, at)) {
                most = most.max(mixers.places(mixer).map(|at| (vertex[at] - point[at]).abs()).sum());
            }
        }
        most + mixers.unknowns() as f64 * (self.error() + 4.0 * f64::EPSILON)
    }

    pub fn longest_edge(&self, layout: &Layout) -> Edge {
        let mut longest = Edge { mixer: 0, ends: [0, 1], length: 0.0 };
        for mixer in 0..layout.mixers.count() {
            let places = layout.mixers.places(mixer);
            for ends in places.clone().flat_map(|b| (places.start..b).map(move |a| [a, b])) {
                let [a, b] = ends.map(|end| self.vertex(layout, end));
                let length = places.clone().map(|at| (a[at] - b[at]) * (a[at] - b[at])).sum::<f64>().sqrt();
                if length > longest.length {
                    longest = Edge { mixer, ends, length };
                }
            }
        }
        longest
    }

    /// Cuts it in two across `edge`. The second part keeps the end with the greater of the `weights`.
    pub fn halves(self, layout: &Layout, edge: Edge, weights: &[f64]) -> [Self; 2] {
        let [a, b] = edge.ends;
        let mut halves = [self.clone().moved(layout, edge, a), self.moved(layout, edge, b)];
        if weights[b] > weights[a] {
            halves.swap(0, 1);
        }
        halves
    }

    /// With one `end` of the edge moved to the cut.
    fn moved(mut self, layout: &Layout, Edge { mixer, ends: [a, b], .. }: Edge, end: usize) -> Self {
        let cut = |block: &mut [f64], run: usize, first: usize| {
            let [a, b, end] = [a, b, end].map(|vertex| (vertex - first) * run);
            (0..run).for_each(|at| block[end + at] = CUT * block[a + at] + (1.0 - CUT) * block[b + at]);
        };
        let mixers = &layout.mixers;
        let run = mixers.profiles_from(mixer + 1);
        for block in self.values.chunks_mut(run * mixers.size(mixer)) {
            cut(block, run, mixers.places(mixer).start);
        }
        cut(&mut self.vertices, mixers.unknowns(), 0);
        self.depth += 1;
        self
    }
}
