//! Long sums of products, without an allocation for each term.

use num_bigint::{BigInt, Sign};

use super::Int::{self, Big, Small};

/// A short factor times a long one is added digit by digit, with the carries left to the end.
#[derive(Clone, Default)]
pub struct Total {
    digits: Vec<i128>,
    rest: BigInt,
}

impl Total {
    pub fn of(terms: &[Int]) -> Int {
        let mut total = Self::default();
        for term in terms {
            total.add(&Int::ONE, term);
        }
        total.sum()
    }

    /// Adds `short · long`, which is right whatever their sizes, and returns the work that took.
    #[inline]
    pub fn add(&mut self, short: &Int, long: &Int) -> usize {
        match (short, long) {
            (Small(0), _) | (_, Small(0)) => 0,
            (&Small(short), &Small(long)) if short.unsigned_abs() < 1 << 31 => {
                self.add_digits(short * long.signum(), [long.unsigned_abs()].into_iter())
            }
            (&Small(short), Big(long)) if short.unsigned_abs() < 1 << 31 => {
                self.add_digits(if long.sign() == Sign::Minus { -short } else { short }, long.iter_u64_digits())
            }
            _ => {
                let (short, long) = (short.big(), long.big());
                self.rest += &*short * &*long;
                50 + (short.bits() as usize / 64 + 1) * (long.bits() as usize / 64 + 1)
            }
        }
    }

    fn add_digits(&mut self, factor: i64, words: impl ExactSizeIterator<Item = u64>) -> usize {
        let count = 2 * words.len();
        if self.digits.len() < count {
            self.digits.resize(count, 0);
        }
        for (at, word) in words.enumerate() {
            self.digits[2 * at] += i128::from(factor * i64::from(word as u32));
            self.digits[2 * at + 1] += i128::from(factor * (word >> 32) as i64);
        }
        count
    }

    pub fn sum(&self) -> Int {
        if let ([low, high], Sign::NoSign) = (&self.digits[..], self.rest.sign()) {
            return Int::from((high << 32) + low);
        }
        let (mut low, mut carry) = (Vec::with_capacity(self.digits.len()), 0);
        for digit in &self.digits {
            carry += digit;
            low.push(carry as u32);
            carry >>= 32;
        }
        Int::from((BigInt::from(carry) << (32 * low.len())) + BigInt::new(Sign::Plus, low) + &self.rest)
    }
}
