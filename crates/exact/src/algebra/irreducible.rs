//! Factors over the integers, by the method of Zassenhaus: factor modulo a prime, lift to a power of it, and recombine.

use super::dense::Dense;
use super::modular::{Modulo, Residues};
use super::whole::primes_from;
use crate::lp::Int;
use crate::{Budget, Budgeted};

/// The work that factoring one polynomial may take, where an answer can do without.
pub const FACTORING: u64 = 50_000_000;
/// How many primes may try to show, by the degrees of their factors, that there is no factor.
const PRIMES_TRIED: usize = 7;

/// The irreducible factors of a primitive polynomial without repeated roots.
pub fn irreducible_factors(polynomial: &Dense, budget: &mut Budget) -> Budgeted<Vec<Dense>> {
    let Some((modulo, products)) = best_prime(polynomial, budget)? else { return Ok(vec![polynomial.clone()]) };
    let mut factors = Vec::new();
    for (degree, product) in products {
        factors.extend(modulo.split(degree, product, budget)?);
    }
    let (factors, modulus) = lifted(polynomial, modulo, &factors, budget)?;
    recombined(polynomial.clone(), factors, &modulus, budget)
}

type ByDegree = Vec<(usize, Residues)>;

/// The prime with the fewest factors, and those by degree. `None` if the polynomial is seen to be irreducible.
fn best_prime(polynomial: &Dense, budget: &mut Budget) -> Budgeted<Option<(Modulo, ByDegree)>> {
    let mut is_possible = vec![true; polynomial.0.len()];
    let mut tried = Vec::new();
    for modulo in primes_from(1000).map(Modulo) {
        if is_possible.iter().filter(|&&is_possible| is_possible).count() <= 2 {
            return Ok(None);
        } else if tried.len() == PRIMES_TRIED {
            break;
        }
        let (image, slope) = (modulo.of(&polynomial.0), modulo.of(&polynomial.derivative().0));
        if modulo.gcd(&image, &slope, budget)?.len() > 1 || image.len() < polynomial.0.len() {
            continue;
        }
        let products = modulo.by_degree(&modulo.monic(&image), budget)?;
        let (mut is_sum, mut count) = (vec![false; is_possible.len()], 0);
        is_sum[0] = true;
        for &(degree, ref product) in &products {
            for _ in 0..(product.len() - 1) / degree {
                (degree..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - degree]);
                count += 1;
            }
        }
        is_possible.iter_mut().zip(is_sum).for_each(|(is_possible, is_sum)| *is_possible &= is_sum);
        tried.push((count, modulo, products));
    }
    Ok(tried.into_iter().min_by_key(|(count, ..)| *count).map(|(_, modulo, products)| (modulo, products)))
}

/// `leading` times the product of `factors`, with the coefficients nearest to 0 modulo `modulus`.
fn product(leading: &Int, factors: &[&Dense], modulus: &Int, budget: &mut Budget) -> Budgeted<Dense> {
    let half = modulus.shifted(-1);
    factors.iter().try_fold(Dense(vec![leading.clone()]), |product, factor| {
        let nearest = |coefficient: &Int| coefficient.plus(&half).divided(modulus).1.minus(&half);
        Ok(Dense::new(product.times(factor, budget)?.0.iter().map(nearest).collect()))
    })
}

/// Hensel's lifting: the monic factors modulo a power of the prime so high that it shows every true factor, and that power.
fn lifted(
    polynomial: &Dense,
    modulo: Modulo,
    factors: &[Residues],
    budget: &mut Budget,
) -> Budgeted<(Vec<Dense>, Int)> {
    let (image, prime) = (modulo.of(&polynomial.0), Int::Small(modulo.0 as i64));
    let share = |factor: &Residues| modulo.inverse_modulo(&modulo.divided(&image, factor).0, factor);
    let shares = budget.collect(factors.iter().map(share))?;
    let whole = |factor: &Residues| Dense(factor.iter().map(|&residue| Int::Small(residue as i64)).collect());
    let (mut lifted, mut modulus): (Vec<Dense>, _) = (factors.iter().map(whole).collect(), prime.clone());
    // Mignotte's bound on a factor's coefficients, once it is scaled to the same leading one.
    let bits = polynomial.0.iter().map(Int::bits).max().unwrap_or(0) + 2 * polynomial.0.len() as i64 + 2;
    while modulus.bits() <= bits {
        let next = modulus.times(&prime);
        let near = product(polynomial.leading(), &lifted.iter().collect::<Vec<_>>(), &next, budget)?;
        let near = near.0.iter().chain(std::iter::repeat(&Int::ZERO));
        let error: Vec<Int> = polynomial.0.iter().zip(near).map(|(a, b)| a.minus(b).divided(&modulus).0).collect();
        let error = modulo.of(&error);
        for ((lifted, factor), share) in lifted.iter_mut().zip(factors).zip(&shares) {
            let digits = whole(&modulo.divided(&modulo.times(&error, share), factor).1);
            lifted.0.iter_mut().zip(&digits.0).for_each(|(sum, digit)| *sum = sum.plus_product(digit, &modulus));
        }
        modulus = next;
    }
    Ok((lifted, modulus))
}

/// Tries the products of the modular `factors`, fewest first.
fn recombined(mut rest: Dense, mut factors: Vec<Dense>, modulus: &Int, budget: &mut Budget) -> Budgeted<Vec<Dense>> {
    let (mut found, mut chosen) = (Vec::new(), vec![0]);
    while 2 * chosen.len() <= factors.len() {
        let parts: Vec<&Dense> = chosen.iter().map(|&at| &factors[at]).collect();
        let candidate = product(rest.leading(), &parts, modulus, budget)?.primitive();
        let size = chosen.len();
        if let Some(quotient) = rest.divided(&candidate, budget)? {
            rest = quotient;
            found.push(candidate);
            chosen.iter().rev().for_each(|&at| drop(factors.remove(at)));
            chosen = (0..size).collect();
        } else if let Some(moved) = (0..size).rfind(|&at| chosen[at] + size - at < factors.len()) {
            let first = chosen[moved] + 1;
            chosen[moved..].iter_mut().zip(first..).for_each(|(place, next)| *place = next);
        } else {
            chosen = (0..=size).collect();
        }
    }
    found.push(rest);
    Ok(found)
}
