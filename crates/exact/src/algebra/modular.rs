//! Polynomials in one variable modulo a prime below 2³¹, and their factors.

use crate::lp::Int;
use crate::{Budget, Budgeted, meter};

/// Coefficients, constant first, without zeros at the end.
pub type Residues = Vec<u64>;

/// Arithmetic modulo this prime.
#[derive(Clone, Copy)]
pub struct Modulo(pub u64);

fn trimmed(mut polynomial: Residues) -> Residues {
    while polynomial.pop_if(|last| *last == 0).is_some() {}
    polynomial
}

impl Modulo {
    pub fn of(self, coefficients: &[Int]) -> Residues {
        trimmed(coefficients.iter().map(|coefficient| coefficient.residue(self.0)).collect())
    }

    /// By Fermat's little theorem.
    fn inverse(self, number: u64) -> u64 {
        (0..32).rev().fold(1, |power, bit| {
            let square = power * power % self.0;
            if (self.0 - 2) >> bit & 1 == 1 { square * number % self.0 } else { square }
        })
    }

    pub fn has_root(self, polynomial: &[u64]) -> bool {
        meter::record(4 * polynomial.len() * self.0 as usize);
        (0..self.0).any(|x| polynomial.iter().rfold(0, |sum, coefficient| (sum * x + coefficient) % self.0) == 0)
    }

    fn minus(self, a: &[u64], b: &[u64]) -> Residues {
        let at = |polynomial: &[u64], power: usize| polynomial.get(power).copied().unwrap_or(0);
        trimmed((0..a.len().max(b.len())).map(|power| (at(a, power) + self.0 - at(b, power)) % self.0).collect())
    }

    pub fn times(self, a: &[u64], b: &[u64]) -> Residues {
        meter::record(20 + 4 * a.len() * b.len());
        let mut product = vec![0; a.len() + b.len()];
        for (power, x) in a.iter().enumerate() {
            product[power..].iter_mut().zip(b).for_each(|(sum, y)| *sum = (*sum + x * y) % self.0);
        }
        trimmed(product)
    }

    /// The quotient and the remainder.
    pub fn divided(self, a: &[u64], divisor: &[u64]) -> (Residues, Residues) {
        let (mut rest, mut quotient) = (a.to_vec(), vec![0; (a.len() + 1).saturating_sub(divisor.len())]);
        meter::record(100 + 4 * quotient.len() * divisor.len());
        let scale = divisor.last().filter(|&&leading| leading != 1).map_or(1, |&leading| self.inverse(leading));
        for (power, digit) in quotient.iter_mut().enumerate().rev() {
            *digit = rest[power + divisor.len() - 1] * scale % self.0;
            rest[power..].iter_mut().zip(divisor).for_each(|(sum, y)| *sum = (*sum + (self.0 - *digit) * y) % self.0);
        }
        (quotient, trimmed(rest))
    }

    pub fn monic(self, polynomial: &[u64]) -> Residues {
        self.times(polynomial, &[polynomial.last().map_or(0, |&leading| self.inverse(leading))])
    }

    pub fn gcd(self, a: &[u64], b: &[u64], budget: &mut Budget) -> Budgeted<Residues> {
        let (mut a, mut b) = (a.to_vec(), b.to_vec());
        while !b.is_empty() {
            budget.spend(0)?;
            let rest = self.divided(&a, &b).1;
            (a, b) = (b, rest);
        }
        Ok(self.monic(&a))
    }

    /// The inverse of `a` modulo a polynomial that shares no factor with it.
    pub fn inverse_modulo(self, a: &[u64], modulus: &[u64]) -> Residues {
        let (mut pair, mut multipliers) = ([modulus.to_vec(), self.divided(a, modulus).1], [vec![], vec![1]]);
        while !pair[1].is_empty() {
            let (quotient, rest) = self.divided(&pair[0], &pair[1]);
            multipliers[0] = self.minus(&multipliers[0], &self.times(&quotient, &multipliers[1]));
            multipliers.swap(0, 1);
            pair = [std::mem::take(&mut pair[1]), rest];
        }
        self.divided(&multipliers[0], &pair[0]).0
    }

    fn power(self, base: &[u64], exponent: u64, modulus: &[u64], budget: &mut Budget) -> Budgeted<Residues> {
        let times = |a: &[u64], b: &[u64]| self.divided(&self.times(a, b), modulus).1;
        (0..u64::BITS - exponent.leading_zeros()).rev().try_fold(vec![1], |power, bit| {
            budget.spend(0)?;
            let square = times(&power, &power);
            Ok(if exponent >> bit & 1 == 1 { times(&square, base) } else { square })
        })
    }

    /// For a monic polynomial without repeated factors: each degree of an irreducible factor, with the product of those.
    pub fn by_degree(self, polynomial: &[u64], budget: &mut Budget) -> Budgeted<Vec<(usize, Residues)>> {
        let (mut rest, mut power, mut products) = (polynomial.to_vec(), vec![0, 1], Vec::new());
        let mut degree = 1;
        while 2 * degree < rest.len() {
            // x^(p^d) − x is the product of all irreducible polynomials whose degree divides d.
            power = self.power(&power, self.0, &rest, budget)?;
            let product = self.gcd(&rest, &self.minus(&power, &[0, 1]), budget)?;
            if product.len() > 1 {
                rest = self.divided(&rest, &product).0;
                products.push((degree, product));
            }
            degree += 1;
        }
        products.extend((rest.len() > 1).then(|| (rest.len() - 1, rest)));
        Ok(products)
    }

    /// The irreducible factors of a `product` of some of one `degree`, by the method of Cantor and Zassenhaus.
    pub fn split(self, degree: usize, product: Residues, budget: &mut Budget) -> Budgeted<Vec<Residues>> {
        let (mut open, mut factors, mut random) = (vec![product], Vec::new(), fastrand::Rng::with_seed(1));
        while let Some(product) = open.pop() {
            if product.len() == degree + 1 {
                factors.push(product);
                continue;
            }
            // A random polynomial to the power (p^d − 1)/2 is 1 modulo about half of the factors.
            let guess = trimmed((1..product.len()).map(|_| random.u64(..self.0)).collect());
            let mut conjugate = self.power(&guess, self.0 / 2, &product, budget)?;
            let mut sign = conjugate.clone();
            for _ in 1..degree {
                conjugate = self.power(&conjugate, self.0, &product, budget)?;
                sign = self.divided(&self.times(&sign, &conjugate), &product).1;
            }
            let part = self.gcd(&product, &self.minus(&sign, &[1]), budget)?;
            open.extend([self.divided(&product, &part).0, part].into_iter().filter(|part| part.len() > 1));
        }
        Ok(factors)
    }
}
