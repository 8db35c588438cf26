//! Renamings of the elements that turn one list of sets into another.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted};

use super::{Board, Element, Rules, Shape};

/// Sets are held as bits.
pub const MOST_ELEMENTS: usize = 64;

/// The most symmetries that are used. The edges between 7 points have so many.
pub const MOST_SYMMETRIES: usize = 5_040;

/// The image of each element.
pub type Renaming = Vec<Element>;

pub struct Hypergraph {
    sets: Vec<u64>,
    /// How many sets hold both of two elements.
    shared: Vec<Vec<usize>>,
}

fn bits(elements: impl IntoIterator<Item = Element>) -> u64 {
    elements.into_iter().fold(0, |bits, element| bits | 1 << element)
}

impl Hypergraph {
    /// `None` if the board is too large, or lists no sets.
    pub fn of(board: &Board, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let (count, listed) = (board.names.len(), board.goal.listed());
        if count > MOST_ELEMENTS || listed.is_empty() {
            return Ok(None);
        }
        budget.spend(listed.len() * count * count)?;
        let sets = listed.iter().map(|set| bits(set.iter().copied())).sorted().dedup().collect_vec();
        let holding = |pair: u64| sets.iter().filter(|&set| set & pair == pair).count();
        let shared = (0..count).map(|a| (0..count).map(|b| holding(bits([a, b]))).collect()).collect();
        Ok(Some(Self { sets, shared }))
    }

    /// The first `most` renamings that give the sets of `other`, and send each element to one that `fits`.
    pub fn renamings(
        &self,
        other: &Self,
        fits: &dyn Fn(Element, Element) -> bool,
        most: usize,
        budget: &mut Budget,
    ) -> Budgeted<Vec<Renaming>> {
        let count = self.shared.len();
        let is_alike = count == other.shared.len() && self.sets.len() == other.sets.len();
        let (mut found, mut open) = (Vec::new(), Vec::from_iter(is_alike.then(Renaming::new)));
        while let Some(start) = open.pop().filter(|_| found.len() < most) {
            budget.spend(50 + count * count)?;
            let next = start.len();
            if next == count {
                budget.spend(self.sets.len() * count)?;
                let image = |set: &u64| bits((0..count).filter(|at| set >> at & 1 == 1).map(|at| start[at]));
                found.extend(
                    self.sets.iter().all(|set| other.sets.binary_search(&image(set)).is_ok()).then(|| start.clone()),
                );
                continue;
            }
            let keeps_counts = |image: Element| {
                start
                    .iter()
                    .chain([&image])
                    .zip(&self.shared[next])
                    .all(|(&it, &shared)| other.shared[image][it] == shared)
            };
            let images =
                (0..count).rev().filter(|&image| !start.contains(&image) && fits(next, image) && keeps_counts(image));
            open.extend(images.map(|image| [&start[..], &[image]].concat()));
        }
        Ok(found)
    }
}

/// A named board with the same sets as one's own.
pub struct Disguise {
    pub known: Board,
    /// One's own element in the place of each of the known board's.
    pub renaming: Renaming,
}

impl Disguise {
    pub fn of(board: &Board, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let sizes = board.goal.listed().iter().map(Vec::len).all_equal_value().ok();
        let Some(size) = sizes.filter(|&size| board.shape == Shape::Own && size >= 3) else { return Ok(None) };
        let Some(own) = Hypergraph::of(board, budget)? else { return Ok(None) };
        for known in shapes(board.names.len(), size).filter_map(|shape| Board::build(shape, Rules::MakerMaker).ok()) {
            // A single set is every kind of board, which says nothing.
            if known.goal.listed().len() == own.sets.len()
                && own.sets.len() > 2
                && let Some(sets) = Hypergraph::of(&known, budget)?
                && let Some(renaming) = sets.renamings(&own, &|_, _| true, 1, budget)?.pop()
            {
                return Ok(Some(Self { known, renaming }));
            }
        }
        Ok(None)
    }
}

/// The named boards with so many elements, whose sets have this size.
fn shapes(count: usize, size: usize) -> impl Iterator<Item = Shape> {
    let rows = (1..=count.isqrt()).rev().filter(move |rows| count.is_multiple_of(*rows));
    let grids = rows.map(move |rows| Shape::Grid { columns: count / rows, rows, in_a_line: size });
    let cube = (size.pow(3) == count).then_some(Shape::Cube { side: size, dimensions: 3 });
    let spanning = |edges: usize| (2..=edges).find(|vertices| vertices * (vertices - 1) == 2 * edges);
    let clique = spanning(count).zip(spanning(size)).map(|(vertices, size)| Shape::Clique { vertices, size });
    grids.chain(cube).chain(clique).chain([Shape::Progression { numbers: count, terms: size }])
}
