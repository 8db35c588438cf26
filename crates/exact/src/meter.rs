//! Arithmetic on long integers that counts its own work.
//!
//! An operator such as `+` cannot be handed a budget, and only it knows how long its numbers are. So the work is
//! recorded here, and the next [`Budget::spend`](crate::Budget::spend) on this thread pays for it.

use std::cell::Cell;
use std::cmp::Ordering;

use num_bigint::BigInt;

/// The work that a byte of memory stands for.
pub(crate) const BYTE: usize = 2;

thread_local! {
    static UNPAID: Cell<u64> = const { Cell::new(0) };
}

pub(crate) fn record(work: usize) {
    UNPAID.set(UNPAID.get().saturating_add(work as u64));
}

/// The work since the last call.
#[inline]
pub(crate) fn take() -> u64 {
    UNPAID.take()
}

/// Runs `task`, whose arithmetic is not charged to any budget outside it.
pub fn apart<T>(task: impl FnOnce() -> T) -> T {
    let unpaid = take();
    let result = task();
    UNPAID.set(unpaid);
    result
}

/// The length in words of 64 bits, on any machine.
pub(crate) fn words(number: &BigInt) -> usize {
    1 + (number.bits() / 64) as usize
}

/// Records the memory of a number that may be kept.
pub(crate) fn record_memory(number: &BigInt) {
    record(BYTE * (32 + 8 * words(number)));
}

pub(crate) fn product(a: &BigInt, b: &BigInt) -> BigInt {
    let (short, long) = (words(a).min(words(b)), words(a).max(words(b)));
    // Past 64 words, Karatsuba's method and its kin take about the square root.
    let passes = if short <= 64 { short / 2 } else { 4 * short.isqrt() };
    record(long.saturating_mul(1 + passes).saturating_add(15));
    a * b
}

pub(crate) fn quotient(a: &BigInt, b: &BigInt) -> BigInt {
    record_division(a, b);
    a / b
}

pub(crate) fn remainder(a: &BigInt, b: &BigInt) -> BigInt {
    record_division(a, b);
    a % b
}

pub(crate) fn record_division(a: &BigInt, b: &BigInt) {
    record((1 + words(a).saturating_sub(words(b))).saturating_mul(3 + words(b) / 2).saturating_add(15));
}

/// Compares the absolute values of two products, none of whose factors is zero. Unless they are very close, the
/// leading bits decide it.
pub(crate) fn compare_products(left: [&BigInt; 2], right: [&BigInt; 2]) -> Ordering {
    record(15);
    let [left_bits, right_bits] = [left, right].map(|[a, b]| a.bits() + b.bits());
    if left_bits.abs_diff(right_bits) > 1 {
        return left_bits.cmp(&right_bits);
    }
    let bounds = |factors: [&BigInt; 2], is_longer: bool| {
        let [a, b] = factors.map(leading_bits);
        [a * b, (a + 1) * (b + 1)].map(|bound| bound << u8::from(is_longer))
    };
    match (bounds(left, left_bits > right_bits), bounds(right, right_bits > left_bits)) {
        ([_, high], [low, _]) if high <= low => Ordering::Less,
        ([low, _], [_, high]) if high <= low => Ordering::Greater,
        _ => product(left[0], left[1]).magnitude().cmp(product(right[0], right[1]).magnitude()),
    }
}

/// The first 62 bits of a number that is not zero.
fn leading_bits(number: &BigInt) -> u128 {
    let mut digits = number.iter_u64_digits().rev().map(u128::from);
    let head = digits.next().unwrap_or(1) << 64 | digits.next().unwrap_or(0);
    head << head.leading_zeros() >> 66
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_bits_never_misjudge_close_products() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let mut long = || (BigInt::from(random.u64(1..) >> random.u8(..64) | 1) << random.u8(..)) + random.u8(..2);
            let (a, b, c) = (long(), long(), long());
            let d = (&a * &b / &c + (BigInt::from(random.i8(-1..=1)) << random.u8(..))).max(1.into());
            assert_eq!(compare_products([&a, &b], [&c, &d]), (&a * &b).cmp(&(&c * &d)));
            assert_eq!(compare_products([&a, &b], [&b, &a]), Ordering::Equal);
        }
    }
}
