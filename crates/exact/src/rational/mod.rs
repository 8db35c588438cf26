//! Exact fractions.

pub mod euclid;
mod ops;
pub mod parse;

pub use parse::MOST_DIGITS;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::meter;

/// An exact fraction of any size, always in lowest terms.
///
/// It prints and serialises as a string such as `-5/3`, and parses from an integer, a decimal or a fraction.
///
/// ```
/// # use maximin_exact as maximin_core;
/// use maximin_core::Rational;
///
/// let tenth: Rational = "0.1".parse()?;
/// assert_eq!(Rational::new(2, 20).as_ref(), Some(&tenth));
/// assert_eq!((&tenth + &tenth).to_string(), "1/5");
/// # Ok::<(), maximin_core::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rational(Repr);

/// Most payoffs are small and a table can hold millions, so those avoid the heap.
/// A value that fits `Small` is never `Big`, which lets equality compare representations.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small {
        numer: i64,
        denom: u32,
    },
    /// A copy or a negation shares the digits, so only arithmetic takes memory.
    Big {
        is_negative: bool,
        size: Arc<Size>,
    },
}

/// An absolute value in lowest terms. `BigRational` would compare and hash it by a recursion as deep as it is long.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Size {
    numer: BigInt,
    denom: BigInt,
}

impl Rational {
    /// The number 0.
    pub const ZERO: Self = Self(Repr::Small { numer: 0, denom: 1 });
    /// The number 1.
    pub const ONE: Self = Self(Repr::Small { numer: 1, denom: 1 });

    /// `numer / denom` in lowest terms, or `None` if `denom` is zero.
    pub fn new(numer: i64, denom: i64) -> Option<Self> {
        (denom != 0).then(|| fraction(numer, denom))
    }

    /// `numer / denom`, for a `denom` that is not zero.
    pub(crate) fn ratio(numer: i128, denom: i128) -> Self {
        assert!(denom != 0, "division by zero");
        if let (Ok(numer), Ok(denom)) = (i64::try_from(numer), u32::try_from(denom)) {
            return Self::small_ratio(numer, denom);
        }
        meter::record(100);
        let common = numer.gcd(&denom) * denom.signum();
        let (numer, denom) = (numer / common, denom / common);
        match (i64::try_from(numer), u32::try_from(denom)) {
            (Ok(numer), Ok(denom)) => Self(Repr::Small { numer, denom }),
            _ => Self::already_reduced(numer.into(), denom.into()),
        }
    }

    #[doc(hidden)]
    pub fn small_ratio(numer: i64, denom: u32) -> Self {
        if denom == 1 {
            return Self::from(numer);
        }
        match euclid::word_gcd(numer.unsigned_abs() % u64::from(denom), denom.into()) {
            1 => Self(Repr::Small { numer, denom }),
            common => Self(Repr::Small { numer: numer / common as i64, denom: denom / common as u32 }),
        }
    }

    #[doc(hidden)]
    pub fn big_ratio(numer: BigInt, denom: BigInt) -> Self {
        assert!(denom != BigInt::ZERO, "division by zero");
        let common = euclid::gcd(&numer, &denom) * denom.signum();
        Self::already_reduced(meter::quotient(&numer, &common), meter::quotient(&denom, &common))
    }

    /// For a positive `denom` that shares no factor with `numer`.
    pub(crate) fn already_reduced(numer: BigInt, denom: BigInt) -> Self {
        if let (Some(numer), Some(denom)) = (numer.to_i64(), denom.to_u32()) {
            return Self(Repr::Small { numer, denom });
        }
        [&numer, &denom].into_iter().for_each(meter::record_memory);
        let is_negative = numer.is_negative();
        Self(Repr::Big { is_negative, size: Arc::new(Size { numer: if is_negative { -numer } else { numer }, denom }) })
    }

    /// Reads what `Display` writes, at any length.
    fn from_printed(text: &str) -> Option<Self> {
        let small_fraction = || {
            let (numer, denom) = text.split_once('/')?;
            Some(Self::small_ratio(numer.parse().ok()?, denom.parse::<NonZeroU32>().ok()?.get()))
        };
        let any_fraction = || {
            let (numer, denom) = text.split_once('/').unwrap_or((text, "1"));
            Some(Self::big_ratio(numer.parse().ok()?, denom.parse().ok().filter(|denom| *denom != BigInt::ZERO)?))
        };
        text.parse::<i64>().map(Self::from).ok().or_else(small_fraction).or_else(any_fraction)
    }

    #[inline]
    fn size(&self) -> Cow<'_, Size> {
        match &self.0 {
            Repr::Small { numer, denom } => {
                Cow::Owned(Size { numer: numer.unsigned_abs().into(), denom: (*denom).into() })
            }
            Repr::Big { size, .. } => Cow::Borrowed(size),
        }
    }

    /// The length in machine words, which is 1 for a short fraction.
    #[doc(hidden)]
    #[inline]
    pub fn words(&self) -> usize {
        match &self.0 {
            Repr::Small { .. } => 1,
            Repr::Big { size, .. } => meter::words(&size.numer) + meter::words(&size.denom),
        }
    }

    /// The digits of its numerator and of any denominator, or one more for each long one.
    #[doc(hidden)]
    pub fn digits(&self) -> usize {
        let short = |number: u64| number.checked_ilog10().unwrap_or(0) as usize + 1;
        let long = |number: &BigInt| (number.bits() * 30_103 / 100_000) as usize + 1;
        let (above, below) = match &self.0 {
            Repr::Small { numer, denom } => (short(numer.unsigned_abs()), short((*denom).into())),
            Repr::Big { size, .. } => (long(&size.numer), long(&size.denom)),
        };
        if self.is_integer() { above } else { above + below }
    }

    /// The work of writing it in decimal, with the memory of that text.
    #[doc(hidden)]
    pub fn printing_work(&self) -> usize {
        self.words().saturating_mul(40 + self.words() / 4)
    }

    /// The numerator and denominator, when they fit machine words.
    #[doc(hidden)]
    pub fn small_parts(&self) -> Option<(i64, u32)> {
        match self.0 {
            Repr::Small { numer, denom } => Some((numer, denom)),
            Repr::Big { .. } => None,
        }
    }

    #[doc(hidden)]
    pub fn big_parts(&self) -> (BigInt, BigInt) {
        let Size { numer, denom } = self.size().into_owned();
        (if self.is_negative() { -numer } else { numer }, denom)
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small { numer: 0, .. })
    }

    /// Whether this is greater than 0.
    pub fn is_positive(&self) -> bool {
        !self.is_zero() && !self.is_negative()
    }

    /// Whether this is less than 0.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small { numer, .. } => *numer < 0,
            Repr::Big { is_negative, .. } => *is_negative,
        }
    }

    /// Whether this is a whole number.
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small { denom, .. } => *denom == 1,
            Repr::Big { size, .. } => size.denom.is_one(),
        }
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// A nearby floating-point number; infinite when the value is beyond that range.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small { numer, denom } => *numer as f64 / f64::from(*denom),
            Repr::Big { .. } => {
                let (numer, denom) = self.big_parts();
                BigRational::new_raw(numer, denom).to_f64().unwrap_or(f64::NAN)
            }
        }
    }
}

impl Default for Rational {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Rational {
    fn from(numer: i64) -> Self {
        Self(Repr::Small { numer, denom: 1 })
    }
}

impl Ord for Rational {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.small_parts(), other.small_parts()) {
            (Some((a, b)), Some((c, d))) if b == d => a.cmp(&c),
            (Some((a, b)), Some((c, d))) if (a.unsigned_abs() | c.unsigned_abs()) < 1 << 31 => {
                (a * i64::from(d)).cmp(&(c * i64::from(b)))
            }
            (Some((a, b)), Some((c, d))) => (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b))),
            _ => compare_long(self, other),
        }
    }
}

#[inline(never)]
fn compare_long(a: &Rational, b: &Rational) -> Ordering {
    if a.is_negative() != b.is_negative() || a.is_zero() || b.is_zero() {
        return (!a.is_negative(), a.is_positive()).cmp(&(!b.is_negative(), b.is_positive()));
    }
    let (x, y) = if a.is_negative() { (b.size(), a.size()) } else { (a.size(), b.size()) };
    meter::record(20);
    if x.denom == y.denom {
        meter::record(meter::words(&x.numer));
        return x.numer.cmp(&y.numer);
    }
    meter::compare_products([&x.numer, &y.denom], [&y.numer, &x.denom])
}

impl PartialOrd for Rational {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small { numer, denom: 1 } => numer.fmt(f),
            Repr::Small { numer, denom } => f.pad(&format!("{numer}/{denom}")),
            Repr::Big { is_negative, size } if size.denom.is_one() => {
                f.pad_integral(!is_negative, "", &size.numer.to_string())
            }
            Repr::Big { is_negative, size } => {
                f.pad_integral(!is_negative, "", &format!("{}/{}", size.numer, size.denom))
            }
        }
    }
}

impl fmt::Debug for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Rational {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Unlike parsing, this has no limit on digits: an answer can be much longer than the payoffs.
impl<'de> Deserialize<'de> for Rational {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_printed(&text).ok_or_else(|| serde::de::Error::custom("expected a fraction such as -5/3"))
    }
}

/// `numer / denom`, for a `denom` that is not zero.
pub fn fraction(numer: i64, denom: i64) -> Rational {
    let signed = if denom < 0 { numer.checked_neg() } else { Some(numer) };
    match (signed, u32::try_from(denom.unsigned_abs())) {
        (Some(numer), Ok(denom @ 1..)) => Rational::small_ratio(numer, denom),
        _ => Rational::ratio(numer.into(), denom.into()),
    }
}

/// The sum of the products of matching entries.
pub fn dot<'a>(
    left: impl IntoIterator<Item = &'a Rational>,
    right: impl IntoIterator<Item = &'a Rational>,
) -> Rational {
    left.into_iter().zip(right).filter(|(a, b)| !a.is_zero() && !b.is_zero()).map(|(a, b)| a * b).sum()
}

/// The value rounded to `places` decimals without trailing zeros, and whether that is exact.
pub fn decimal(value: &Rational, places: u32) -> (String, bool) {
    let (numer, denom) = value.big_parts();
    let (quotient, remainder) = (numer * BigInt::from(10).pow(places)).div_rem(&denom);
    // A half is rounded away from zero.
    let rounded = if (remainder.abs() << 1u8) >= denom { quotient + remainder.signum() } else { quotient };
    let digits = format!("{:0>width$}", rounded.magnitude().to_string(), width = places as usize + 1);
    let (whole, part) = digits.split_at(digits.len() - places as usize);
    let (sign, part) = (if rounded.is_negative() { "-" } else { "" }, part.trim_end_matches('0'));
    let point = if part.is_empty() { "" } else { "." };
    (format!("{sign}{whole}{point}{part}"), remainder == BigInt::ZERO)
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Rational {
        fn from_big(value: BigRational) -> Self {
            let (numer, denom) = value.into_raw();
            Self::already_reduced(numer, denom)
        }

        fn to_big(&self) -> BigRational {
            self.big_parts().into()
        }
    }

    #[test]
    fn a_long_continued_fraction_is_compared_and_hashed_without_recursion() {
        let fibonacci = || (0..100_000).fold((BigInt::one(), BigInt::one()), |(a, b), _| (&a + b, a));
        let [golden, again] = [fibonacci(), fibonacci()].map(|(numer, denom)| Rational::already_reduced(numer, denom));
        assert_eq!(golden.cmp(&again), Ordering::Equal);
        assert!(std::collections::HashSet::from([golden]).contains(&again));
    }

    #[test]
    fn arithmetic_agrees_with_big_fractions_across_the_word_boundary() {
        let short = i64::from(i32::MAX);
        let numerators =
            [0, 1, -1, 6, -35, short, -short, short + 1, i64::from(u32::MAX), i64::MAX, i64::MIN, i64::MIN + 1];
        let denominators = [1, -1, 2, 15, short - 1, i64::from(u32::MAX), i64::from(u32::MAX) + 1, i64::MAX];
        let values: Vec<_> = numerators.iter().flat_map(|&n| denominators.map(|d| fraction(n, d))).collect();
        for a in &values {
            assert_eq!(-a, Rational::from_big(-a.to_big()));
            assert_eq!(-(-a), *a);
            assert_eq!(Rational::from_printed(&a.to_string()).as_ref(), Some(a));
            for b in &values {
                let (x, y) = (a.to_big(), b.to_big());
                assert_eq!(a + b, Rational::from_big(&x + &y));
                assert_eq!(a - b, Rational::from_big(&x - &y));
                assert_eq!(a * b, Rational::from_big(&x * &y));
                assert_eq!(a.cmp(b), x.cmp(&y));
                if !b.is_zero() {
                    assert_eq!(a / b, Rational::from_big(&x / &y));
                }
            }
        }
    }

    #[test]
    fn decimals_say_when_they_are_rounded() {
        assert_eq!(decimal(&fraction(-5, 4), 4), ("-1.25".into(), true));
        assert_eq!(decimal(&fraction(2, 3), 4), ("0.6667".into(), false));
        assert_eq!(decimal(&fraction(-1, 1_000_000), 4), ("0".into(), false));
        assert_eq!(decimal(&fraction(-5, 4), 1), ("-1.3".into(), false));
        assert_eq!(decimal(&fraction(1, 2), 0), ("1".into(), false));
        assert_eq!(decimal(&fraction(-1, 3), 2), ("-0.33".into(), false));
        assert_eq!(decimal(&fraction(120, 1), 0), ("120".into(), true));
    }
}
