//! The symmetries of a grid or a cube.

use rustc_hash::FxHashSet;

use crate::positional::Shape;
use crate::positional::search::bits::members;

/// Any subset of the symmetries is sound, and more than this cost more than they save.
const MOST: usize = 192;
/// With more symmetries than this, only positions with few stones are worth comparing with their images.
const FEW: usize = 8;
const FEW_STONES: usize = 8;

type Permutation = Vec<usize>;

pub struct Symmetries {
    board: u64,
    /// For each cell, its image under each symmetry, as a set.
    images: Vec<Vec<u64>>,
}

impl Symmetries {
    /// `None` for other shapes.
    pub fn of(shape: &Shape) -> Option<Self> {
        let generators = generators(shape)?;
        let identity: Permutation = (0..generators[0].len()).collect();
        let (mut seen, mut all, mut at) = (FxHashSet::from_iter([identity.clone()]), vec![identity], 0);
        while at < all.len() && all.len() < MOST {
            for generator in &generators {
                let product: Permutation = all[at].iter().map(|&cell| generator[cell]).collect();
                all.extend(seen.insert(product.clone()).then_some(product));
            }
            at += 1;
        }
        all.truncate(MOST);
        let images: Vec<Vec<u64>> =
            (0..all[0].len()).map(|cell| all.iter().map(|permutation| 1 << permutation[cell]).collect()).collect();
        Some(Self { board: images.iter().fold(0, |board, images| board | images[0]), images })
    }

    /// The image of `open` whose closed cells come first in a fixed order. Those are the fewer, and quicker to map.
    pub fn least_image(&self, open: [u64; 2]) -> [u64; 2] {
        let (count, closed) = (self.images[0].len(), open.map(|open| self.board & !open));
        if count > FEW && (closed[0] | closed[1]).count_ones() as usize > FEW_STONES {
            return open;
        }
        let firsts = &mut [0; MOST][..count];
        for cell in members(closed[0]) {
            firsts.iter_mut().zip(&self.images[cell]).for_each(|(first, image)| *first |= image);
        }
        let first = firsts.iter().copied().fold(u64::MAX, u64::min);
        let second = |symmetry: usize| members(closed[1]).fold(0, |image, cell| image | self.images[cell][symmetry]);
        let second = (0..count).filter(|&symmetry| firsts[symmetry] == first).map(second).fold(u64::MAX, u64::min);
        [first, second].map(|closed| self.board & !closed)
    }
}

/// Symmetries of which the others are products. `None` for other shapes.
pub fn generators(shape: &Shape) -> Option<Vec<Permutation>> {
    match *shape {
        Shape::Grid { columns, rows, .. } => {
            let map = |image: &dyn Fn(usize, usize) -> usize| {
                (0..columns * rows).map(|cell| image(cell / columns, cell % columns)).collect()
            };
            let mut flips = vec![
                map(&|row, column| row * columns + columns - 1 - column),
                map(&|row, column| (rows - 1 - row) * columns + column),
            ];
            flips.extend((rows == columns).then(|| map(&|row, column| column * columns + row)));
            Some(flips)
        }
        Shape::Cube { side, dimensions } => {
            let map = |change: &dyn Fn(&mut [usize])| {
                let image = |cell: usize| {
                    let mut place: Vec<usize> =
                        (0..dimensions).map(|axis| cell / side.pow(axis as u32) % side).collect();
                    change(&mut place);
                    place.iter().rev().fold(0, |cell, coordinate| cell * side + coordinate)
                };
                (0..side.pow(dimensions as u32)).map(image).collect()
            };
            // Lines stay lines when all axes are renumbered alike, in a way that commutes with reversing them.
            let renumbered = |a: usize, b: usize| {
                let swaps = [(a, b), (b, a), (side - 1 - a, side - 1 - b), (side - 1 - b, side - 1 - a)];
                let renumber = |at: usize| swaps.iter().find(|swap| swap.0 == at).map_or(at, |swap| swap.1);
                map(&|place| place.iter_mut().for_each(|at| *at = renumber(*at)))
            };
            let mut all = vec![
                map(&|place| place[0] = side - 1 - place[0]),
                map(&|place| place.rotate_left(1)),
                map(&|place| place.swap(0, 1 % dimensions)),
                renumbered(0, side - 1),
            ];
            all.extend((1..side / 2).map(|at| renumbered(0, at)));
            Some(all)
        }
        _ => None,
    }
}
