//! The real roots of a polynomial in one variable: isolated by Descartes' rule of signs, and narrowed by secants.

use super::dense::{Dense, STEP};
use super::modular::Modulo;
use super::whole::primes_from;
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational};

/// Every irrational root is known to this many binary places from the start, which settles most comparisons.
pub const FIRST_BITS: i64 = 30;

/// The interval from `low / 2^bits` to `(low + 1) / 2^bits`. Two of these are nested or do not overlap.
#[derive(Clone, Debug)]
pub struct Bracket {
    pub low: Int,
    pub bits: i64,
}

impl Bracket {
    pub fn high(&self) -> Int {
        self.low.plus(&Int::ONE)
    }

    pub fn ends(&self) -> [Rational; 2] {
        let scale = Int::ONE.shifted(self.bits.max(0));
        [self.low.clone(), self.high()].map(|end| end.shifted((-self.bits).max(0)).over(&scale))
    }

    pub fn reflected(&self) -> Self {
        Self { low: self.high().negated(), bits: self.bits }
    }

    /// One of its `2^bits` equal parts.
    fn part(&self, index: &Int, bits: i64) -> Self {
        Self { low: self.low.shifted(bits).plus(index), bits: self.bits + bits }
    }

    pub fn values(&self, polynomial: &Dense) -> [Int; 2] {
        [polynomial.value_at(&self.low, self.bits), polynomial.value_at(&self.high(), self.bits)]
    }

    /// The part with at least `bits` places that holds the one root of `polynomial`, which is not at the upper end.
    ///
    /// The secant guesses a part. While it is right the number of places gained doubles (Abbott's quadratic refinement).
    pub fn narrowed(&self, polynomial: &Dense, bits: i64, budget: &mut Budget) -> Budgeted<Self> {
        let mut bracket = self.clone();
        if bracket.bits >= bits {
            return Ok(bracket);
        }
        let (mut values, mut step) = (bracket.values(polynomial), (self.bits - 4).max(2));
        let above = values[1].sign();
        while bracket.bits < bits {
            budget.spend(20 * STEP)?;
            step = step.min(bits - bracket.bits);
            let index = values[0].shifted(step).divided(&values[0].minus(&values[1])).0;
            let guess = bracket.part(&index, step);
            let found = guess.values(polynomial);
            if found[0].sign() != above && found[1].sign() == above {
                (bracket, values, step) = (guess, found, 2 * step);
            } else if step == 1 {
                bracket = bracket.part(&Int::ONE.minus(&index), 1);
                values = bracket.values(polynomial);
            } else {
                step /= 2;
            }
        }
        Ok(bracket)
    }
}

/// The real roots of a polynomial, in no order.
pub struct Isolated {
    pub rational: Vec<Rational>,
    /// Each holds one root of `rest`.
    pub brackets: Vec<Bracket>,
    /// The primitive polynomial that has each irrational root once, and no rational one.
    pub rest: Dense,
}

/// For a polynomial that is not zero.
pub fn isolate(polynomial: &Dense, budget: &mut Budget) -> Budgeted<Isolated> {
    let mut roots = Isolated { rational: Vec::new(), brackets: Vec::new(), rest: polynomial.square_free(budget)? };
    if roots.rest.0[0].is_zero() {
        roots.take(Rational::ZERO, budget)?;
    }
    let mut brackets = Vec::new();
    for is_negative in [false, true] {
        if roots.rest.degree() > 1 {
            let (exact, found) =
                positive_roots(if is_negative { roots.rest.reflected() } else { roots.rest.clone() }, budget)?;
            brackets.extend(found.into_iter().map(|bracket| if is_negative { bracket.reflected() } else { bracket }));
            exact.into_iter().try_for_each(|root| roots.take(if is_negative { -root } else { root }, budget))?;
        }
    }
    let may_be_rational = !has_plainly_no_rational_root(&roots.rest);
    for bracket in brackets {
        if roots.rest.degree() == 1 {
            break;
        }
        let bracket = bracket.narrowed(&roots.rest, FIRST_BITS, budget)?;
        match if may_be_rational { rational_root(&roots.rest, &bracket, budget)? } else { None } {
            Some(root) => roots.take(root, budget)?,
            None => roots.brackets.push(bracket),
        }
    }
    if let [constant, slope] = &roots.rest.0[..] {
        roots.take(constant.negated().over(slope), budget)?;
    }
    Ok(roots)
}

impl Isolated {
    fn take(&mut self, root: Rational, budget: &mut Budget) -> Budgeted<()> {
        self.rest = self.rest.without(&Dense::with_root(&root), budget)?;
        self.rational.push(root);
        Ok(())
    }
}

/// A rational root is a root modulo every prime that does not divide the leading coefficient. Looking there pays when
/// that coefficient is long.
fn has_plainly_no_rational_root(polynomial: &Dense) -> bool {
    polynomial.leading().bits() > FIRST_BITS
        && primes_from(11).take(16).map(Modulo).any(|modulo| {
            let image = modulo.of(&polynomial.0);
            image.len() == polynomial.0.len() && !modulo.has_root(&image)
        })
}

/// A rational root is a multiple of one over the leading coefficient, and a narrow bracket holds only one of those.
fn rational_root(polynomial: &Dense, bracket: &Bracket, budget: &mut Budget) -> Budgeted<Option<Rational>> {
    let leading = polynomial.leading();
    let bracket = bracket.narrowed(polynomial, leading.bits(), budget)?;
    let multiple = bracket.low.times(leading).negated().shifted(-bracket.bits).negated();
    let is_inside = multiple.shifted(bracket.bits) < bracket.high().times(leading);
    Ok(is_inside.then(|| multiple.over(leading)).filter(|candidate| polynomial.sign_at(candidate).is_eq()))
}

/// By bisection: the roots that it hits, and a bracket with each of the others strictly inside.
fn positive_roots(polynomial: Dense, budget: &mut Budget) -> Budgeted<(Vec<Rational>, Vec<Bracket>)> {
    let (mut exact, mut brackets) = (Vec::new(), Vec::new());
    if sign_changes(&polynomial.0) == 0 {
        return Ok((exact, brackets));
    }
    // Every root is below twice the largest of |a(n−k) / a(n)|^(1/k).
    let excess = |(coefficient, k): (&Int, i64)| (coefficient.bits() - polynomial.leading().bits() + k).div_euclid(k);
    let bound = 1 + polynomial.0.iter().rev().zip(0..).skip(1).map(excess).max().unwrap_or(0).max(0);
    let stretched = polynomial.0.iter().zip(0..).map(|(coefficient, power)| coefficient.shifted(bound * power));
    // Each open bracket comes with the polynomial that has its roots between 0 and 1.
    let mut open = vec![(Bracket { low: Int::ZERO, bits: -bound }, stretched.collect::<Vec<_>>())];
    while let Some((bracket, local)) = open.pop() {
        match sign_changes(&translated(local.iter().rev().cloned().collect(), budget)?) {
            0 => {}
            1 => brackets.push(bracket),
            _ => {
                let halved = local.iter().zip((0..local.len()).rev());
                let left: Vec<Int> = halved.map(|(coefficient, bits)| coefficient.shifted(bits as i64)).collect();
                let right = translated(left.clone(), budget)?;
                let [lower, upper] = [Int::ZERO, Int::ONE].map(|index| bracket.part(&index, 1));
                if right[0].is_zero() {
                    let [middle, _] = upper.ends();
                    exact.push(middle);
                }
                open.extend([(upper, right), (lower, left)]);
            }
        }
    }
    Ok((exact, brackets))
}

/// The coefficients of `p(x + 1)`.
fn translated(mut coefficients: Vec<Int>, budget: &mut Budget) -> Budgeted<Vec<Int>> {
    for done in 1..coefficients.len() {
        budget.spend(STEP * (coefficients.len() - done))?;
        for at in (done..coefficients.len()).rev() {
            coefficients[at - 1] = coefficients[at - 1].plus(&coefficients[at]);
        }
    }
    Ok(coefficients)
}

fn sign_changes(coefficients: &[Int]) -> usize {
    let signs = coefficients.iter().map(Int::sign).filter(|sign| sign.is_ne());
    signs.clone().zip(signs.skip(1)).filter(|(a, b)| a != b).count()
}
