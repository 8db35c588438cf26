//! Real numbers in JSON, and in the bytes that cross from a worker.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::polynomial::Polynomial;
use super::real::{PLACES, Real, Repr};
use crate::{Budget, Rational, meter};

/// An interval in JSON has at least this many binary places, so it is narrower than the last decimal.
const INTERVAL_BITS: i64 = 40;

#[derive(Serialize)]
struct Described {
    decimal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    polynomial: Option<Vec<Rational>>,
    interval: [Rational; 2],
}

#[derive(Serialize, Deserialize)]
struct Isolated {
    polynomial: Vec<Rational>,
    interval: [Rational; 2],
}

#[derive(Serialize, Deserialize)]
enum Bytes {
    Rational(Rational),
    Irrational(Isolated),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a fraction, or an object with a polynomial and an interval")]
enum Json {
    Rational(Rational),
    Irrational(Isolated),
}

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (&self.0, serializer.is_human_readable()) {
            (Repr::Rational(value), true) => value.serialize(serializer),
            (Repr::Rational(value), false) => Bytes::Rational(value.clone()).serialize(serializer),
            (Repr::Irrational(root, _), true) => {
                let interval = root.settle(|bracket| (bracket.bits >= INTERVAL_BITS).then(|| bracket.ends()));
                let (decimal, polynomial) = (self.decimal(PLACES), self.minimal_polynomial());
                Described { decimal, polynomial, interval }.serialize(serializer)
            }
            (Repr::Irrational(root, _), false) => {
                let polynomial = root.polynomial.coefficients();
                Bytes::Irrational(Isolated { polynomial, interval: root.bracket.ends() }).serialize(serializer)
            }
        }
    }
}

impl<'de> Deserialize<'de> for Real {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = if deserializer.is_human_readable() {
            match Json::deserialize(deserializer)? {
                Json::Rational(value) => Some(value.into()),
                Json::Irrational(root) => root.number(),
            }
        } else {
            match Bytes::deserialize(deserializer)? {
                Bytes::Rational(value) => Some(value.into()),
                Bytes::Irrational(root) => root.number(),
            }
        };
        number.ok_or_else(|| D::Error::custom("expected an interval with exactly one root of the polynomial"))
    }
}

impl Isolated {
    fn number(self) -> Option<Real> {
        let (polynomial, [low, high]) = (Polynomial::from_coefficients(0, self.polynomial), self.interval);
        let mut roots = meter::apart(|| polynomial.roots(&mut Budget::unlimited())).ok()?;
        roots.retain(|root| root.compare(&low).is_ge() && root.compare(&high).is_le());
        roots.pop().filter(|_| roots.is_empty())
    }
}
