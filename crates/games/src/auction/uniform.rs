//! The symmetric equilibrium of values that are uniform on an interval, by the envelope theorem.
//!
//! A type wins if it has the highest value and reaches the cutoff. Its payoff is the integral of that chance from the
//! cutoff, whatever the rule. The rest of its expected value is its payment, and the rule tells which bid pays that.

use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational, Real, fraction};

use super::chances::power;
use super::model::{Auction, Rule};

/// The variables of the formulas: the value, the value that a bidder pretends to have, and the cutoff.
pub const VALUE: usize = 0;
pub const PRETENDED: usize = 1;
pub const CUTOFF: usize = 2;

/// The formulas hold for values from the cutoff upwards. They mention the cutoff only if it is irrational.
#[derive(Clone, Debug)]
pub struct UniformEquilibrium {
    /// Lower values stay out.
    pub cutoff: Real,
    pub chance: Polynomial,
    pub payoff: Polynomial,
    pub payment: Polynomial,
    pub bid: RationalFunction,
    pub revenue: Real,
    /// What each bidder expects before the values are drawn.
    pub mean_payoff: Real,
}

impl UniformEquilibrium {
    /// The point at which to evaluate a formula for this value.
    pub fn at(&self, value: Real) -> [Real; 3] {
        [value, Real::ZERO, self.cutoff.clone()]
    }

    pub fn bid_of(&self, value: Real, budget: &mut Budget) -> Budgeted<Real> {
        Ok(self.bid.real_at(&self.at(value), budget)?.expect("a bid is defined from the cutoff upwards"))
    }
}

/// The cutoff that earns the seller the most.
#[derive(Clone, Debug)]
pub struct BestReserve {
    pub cutoff: Rational,
    /// The reserve that gives this cutoff, under the auction’s rule.
    pub reserve: Rational,
    pub revenue: Rational,
}

/// An auction with values from `low` to `high`.
#[derive(Clone, Copy)]
pub struct Uniform<'a> {
    pub auction: &'a Auction,
    pub low: &'a Rational,
    pub high: &'a Rational,
}

impl Uniform<'_> {
    pub fn count(self) -> usize {
        self.auction.bidders.len()
    }

    pub fn width(self) -> Rational {
        self.high - self.low
    }

    /// The probability that `count` values are all below a variable.
    fn all_below(self, variable: usize, count: usize, budget: &mut Budget) -> Budgeted<Polynomial> {
        let above_low = Polynomial::variable(variable) - Polynomial::from(self.low.clone());
        above_low.scaled(&(Rational::ONE / self.width())).power(count, budget)
    }

    /// The probability that a value is the highest.
    pub fn chance_of(self, value: &Rational) -> Rational {
        power(&((value - self.low) / self.width()), self.count() - 1)
    }

    /// The type that just breaks even with the least bid. A loser at all-pay forfeits it, so there that type lies higher.
    fn cutoff(self, rule: Rule, chance: &Polynomial, budget: &mut Budget) -> Budgeted<Real> {
        let reserve = &self.auction.reserve;
        if rule != Rule::AllPay || reserve.is_zero() {
            return Ok(reserve.max(self.low).clone().into());
        }
        let gain = Polynomial::variable(VALUE) * chance - Polynomial::from(reserve.clone());
        Ok(gain.roots(budget)?.pop().expect("the gain rises from below 0 to above it"))
    }

    /// The seller’s expected revenue under any of the rules, as a formula in the cutoff.
    pub fn revenue(self, budget: &mut Budget) -> Budgeted<Polynomial> {
        let (count, two) = (self.count() as i64, Rational::from(2));
        let sold = Polynomial::one() - self.all_below(CUTOFF, self.count(), budget)?;
        let spread = Polynomial::one() - self.all_below(CUTOFF, self.count() + 1, budget)?;
        Ok(sold.scaled(&(two * self.low - self.high)) + spread.scaled(&(self.width() * fraction(2 * count, count + 1))))
    }

    /// `None` if the reserve keeps everybody out.
    pub(super) fn equilibrium(self, rule: Rule, budget: &mut Budget) -> Budgeted<Option<UniformEquilibrium>> {
        if self.auction.reserve >= *self.high {
            return Ok(None);
        }
        let (count, value) = (self.count(), Polynomial::variable(VALUE));
        let chance = self.all_below(VALUE, count - 1, budget)?;
        let cutoff = self.cutoff(rule, &chance, budget)?;
        let (share, out) = (self.width() / Rational::from(count as i64), self.all_below(CUTOFF, count, budget)?);
        let out_at_cutoff = match cutoff.as_rational() {
            Some(cutoff) => out.substituted(CUTOFF, cutoff),
            // From 0, the cutoff’s own equation gives this power of it.
            None if self.low.is_zero() => (&self.auction.reserve / self.high).into(),
            None => out.clone(),
        };
        let payoff = (self.all_below(VALUE, count, budget)? - out_at_cutoff).scaled(&share);
        let payment = &value * &chance - &payoff;
        let bid = match rule {
            Rule::FirstPrice => {
                RationalFunction::new(payment.clone(), chance.clone(), budget)?.expect("some type can win")
            }
            Rule::SecondPrice => value.into(),
            Rule::AllPay => payment.clone().into(),
        };
        // The mean of the payoff over the types.
        let spread =
            (Polynomial::one() - self.all_below(CUTOFF, count + 1, budget)?).scaled(&fraction(1, count as i64 + 1));
        let mean = spread - out.times(&(Polynomial::one() - self.all_below(CUTOFF, 1, budget)?), budget)?;
        let point = [Real::ZERO, Real::ZERO, cutoff.clone()];
        let (revenue, mean_payoff) =
            (self.revenue(budget)?.real_at(&point, budget)?, mean.scaled(&share).real_at(&point, budget)?);
        Ok(Some(UniformEquilibrium { cutoff, chance, payoff, payment, bid, revenue, mean_payoff }))
    }

    /// The revenue grows with the cutoff as long as that is less than half of the highest value.
    pub fn best_reserve(self, budget: &mut Budget) -> Budgeted<BestReserve> {
        let cutoff = (self.high / Rational::from(2)).max(self.low.clone());
        let share = if self.auction.rule == Rule::AllPay { self.chance_of(&cutoff) } else { Rational::ONE };
        let revenue = self.revenue(budget)?.value_at(&[Rational::ZERO, Rational::ZERO, cutoff.clone()]);
        Ok(BestReserve { reserve: share * &cutoff, cutoff, revenue })
    }
}
