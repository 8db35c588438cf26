//! Numbers that are known exactly, or to lie in a narrow interval.

use std::fmt;

use maximin_exact::{Rational, Real};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// The places to which a number that is not a fraction is printed.
pub(super) const PLACES: u32 = 12;

/// A probability or a payoff in an equilibrium of three or more players. It prints and serialises as a [`Real`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProvedNumber {
    /// A fraction, or a root of a known polynomial.
    Exact(Real),
    /// Its polynomial would take too long to find. It lies between these fractions, which round alike to 12 places.
    Between([Rational; 2]),
}

impl ProvedNumber {
    /// The fraction that this is.
    pub fn as_rational(&self) -> Option<&Rational> {
        self.as_real()?.as_rational()
    }

    /// The number itself, if it is known exactly.
    pub fn as_real(&self) -> Option<&Real> {
        match self {
            Self::Exact(value) => Some(value),
            Self::Between(_) => None,
        }
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.as_rational().is_some_and(Rational::is_zero)
    }

    /// A nearby floating-point number.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Exact(value) => value.to_f64(),
            Self::Between([low, _]) => low.to_f64(),
        }
    }
}

impl From<Rational> for ProvedNumber {
    fn from(value: Rational) -> Self {
        Self::Exact(value.into())
    }
}

impl fmt::Display for ProvedNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(value) => value.fmt(f),
            Self::Between([low, _]) => Real::from(low.clone()).decimal(PLACES).fmt(f),
        }
    }
}

impl Serialize for ProvedNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Exact(value) => value.serialize(serializer),
            Self::Between(interval) => {
                let mut object = serializer.serialize_struct("ProvedNumber", 2)?;
                object.serialize_field("decimal", &self.to_string())?;
                object.serialize_field("interval", interval)?;
                object.end()
            }
        }
    }
}
