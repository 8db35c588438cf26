//! What is on one board.

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

pub type Size = BigUint;

/// The heaps, the rows of a bar, the token's node, or the marked elements in order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<u32>>", into = "Vec<Vec<u32>>")]
pub struct Position(pub Vec<Size>);

impl From<Vec<Vec<u32>>> for Position {
    fn from(digits: Vec<Vec<u32>>) -> Self {
        Self(digits.into_iter().map(Size::new).collect())
    }
}

impl From<Position> for Vec<Vec<u32>> {
    fn from(position: Position) -> Self {
        position.0.iter().map(Size::to_u32_digits).collect()
    }
}

impl Position {
    pub fn of(sizes: impl IntoIterator<Item = usize>) -> Self {
        Self(sizes.into_iter().map(Size::from).collect())
    }

    /// The numbers, with any that is too large for a machine word as the largest that is not.
    pub fn clamped(&self) -> Vec<usize> {
        self.0.iter().map(|size| size.to_usize().unwrap_or(usize::MAX)).collect()
    }

    /// The sizes other than 0, largest first.
    pub fn heaps(&self) -> Vec<&Size> {
        self.0.iter().filter(|size| !size.is_zero()).sorted().rev().collect()
    }

    /// If the heaps of `other` are these, in any order, but for one that has shrunk or been split.
    pub fn change_to<'a>(&'a self, other: &'a Self) -> Option<Change<'a>> {
        let (mut gone, mut pieces) = (Vec::new(), Vec::new());
        for heap in self.heaps().into_iter().merge_join_by(other.heaps(), |a, b| b.cmp(a)) {
            match heap {
                EitherOrBoth::Left(heap) => gone.push(heap),
                EitherOrBoth::Right(heap) => pieces.push(heap),
                EitherOrBoth::Both(..) => {}
            }
        }
        let [heap] = gone[..] else { return None };
        Some(Change { heap, taken: heap.checked_sub(&pieces.iter().copied().sum())?, pieces })
    }
}

/// What a move does to one heap.
pub struct Change<'a> {
    pub heap: &'a Size,
    pub taken: Size,
    pub pieces: Vec<&'a Size>,
}
