//! Octal codes, which say what may be taken from a heap and what may be left of it.

use num_integer::Integer;
use num_traits::{FromPrimitive, ToPrimitive};
use serde::{Deserialize, Serialize};

/// The bits of a digit: the move may leave nothing of the heap, one heap, or two.
pub const NOTHING: u8 = 1;
pub const ONE_HEAP: u8 = 2;
pub const TWO_HEAPS: u8 = 4;

/// A machine word in a search, and a number of any size where a theorem applies.
pub trait Count: Integer + Clone + FromPrimitive + ToPrimitive + 'static {
    fn of(count: usize) -> Self {
        Self::from_usize(count).expect("a count holds any usize")
    }
}

impl<N: Integer + Clone + FromPrimitive + ToPrimitive + 'static> Count for N {}

/// Each amount that may be taken, from the least, with its digit, which is not 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(pub Vec<(usize, u8)>);

impl Code {
    pub fn subtraction(amounts: impl IntoIterator<Item = usize>) -> Self {
        Self(amounts.into_iter().map(|amount| (amount, NOTHING | ONE_HEAP)).collect())
    }

    /// The first digit stands before the point.
    pub fn octal(digits: &[u8]) -> Self {
        Self(digits.iter().copied().enumerate().filter(|&(_, digit)| digit != 0).collect())
    }

    pub fn kayles() -> Self {
        Self::octal(&[0, 7, 7])
    }

    pub fn is_subtraction(&self) -> bool {
        self.0.iter().all(|&(_, digit)| digit == NOTHING | ONE_HEAP)
    }

    pub fn splits(&self) -> bool {
        self.0.iter().any(|(_, digit)| digit & TWO_HEAPS != 0)
    }

    pub fn most_taken(&self) -> usize {
        self.0.last().map_or(0, |&(amount, _)| amount)
    }

    /// Whether a move may take this `amount`, and leave so many `pieces` of the heap.
    pub fn allows(&self, amount: usize, pieces: usize) -> bool {
        pieces <= 2 && self.0.iter().any(|&(own, digit)| own == amount && digit & 1 << pieces != 0)
    }

    /// What a move may leave of a `heap`: two sizes, of which the second is the smaller and at most `widest`.
    pub fn options<N: Count>(&self, heap: N, widest: usize) -> impl Iterator<Item = [N; 2]> {
        let reach = heap.to_usize().unwrap_or(usize::MAX);
        self.0.iter().take_while(move |(amount, _)| *amount <= reach).flat_map(move |&(amount, digit)| {
            let rest = heap.clone() - N::of(amount);
            let least = usize::from(digit & if rest.is_zero() { NOTHING } else { ONE_HEAP } == 0);
            let half = rest.to_usize().map_or(usize::MAX, |rest| rest / 2);
            let most = if digit & TWO_HEAPS == 0 { 0 } else { half.min(widest) };
            (least..=most).map(move |smaller| [rest.clone() - N::of(smaller), N::of(smaller)])
        })
    }
}
