//! Irreducible factors in several variables: factor with numbers in place of all but one, and lift the factors back.

use super::dense::Dense;
use super::irreducible::irreducible_factors;
use super::monomial::Monomial;
use super::polynomial::Polynomial;
use crate::{Budget, Budgeted, Rational};

/// Each of the other variables, with the number that stands in for it.
type Place = Vec<(usize, Rational)>;

/// The irreducible factors of a primitive polynomial, each of whose factors occurs once and has all its variables.
pub fn irreducible_parts(polynomial: &Polynomial, budget: &mut Budget) -> Budgeted<Vec<Polynomial>> {
    let (mut open, mut found) = (vec![polynomial.clone()], Vec::new());
    while let Some(part) = open.pop() {
        let variables = part.variables();
        match variables.iter().copied().min_by_key(|&variable| part.degree(variable)) {
            None => {}
            Some(main) if part.degree(main) == 1 => found.push(part),
            Some(main) if variables.len() == 1 => {
                found.extend(
                    irreducible_factors(&part.dense(), budget)?.iter().map(|one| Polynomial::from_dense(main, one)),
                );
            }
            Some(main) => match proper_factor(&part, main, budget)? {
                Some(factor) => open.extend([part.without(&factor, budget)?, factor]),
                None => found.push(part),
            },
        }
    }
    Ok(found)
}

fn proper_factor(polynomial: &Polynomial, main: usize, budget: &mut Budget) -> Budgeted<Option<Polynomial>> {
    let (place, image) = faithful_image(polynomial, main, budget)?;
    let parts = irreducible_factors(&image, budget)?;
    if parts.len() == 1 {
        return Ok(None);
    }
    let moved = |polynomial: Polynomial, sign: Rational, budget: &mut Budget| {
        place.iter().try_fold(polynomial, |rest, (variable, number)| {
            rest.composed(*variable, &(Polynomial::variable(*variable) + Polynomial::constant(number * &sign)), budget)
        })
    };
    let centred = moved(polynomial.clone(), Rational::ONE, budget)?;
    // A factor's image is a product of some parts. Counting in binary goes through those without the first.
    let mut is_chosen = vec![false; parts.len() - 1];
    while let Some(carried) = is_chosen.iter().position(|&is_chosen| !is_chosen) {
        is_chosen[..=carried].iter_mut().for_each(|is_chosen| *is_chosen ^= true);
        let mut chosen = parts[1..].iter().zip(&is_chosen).filter(|(_, is_chosen)| **is_chosen);
        let first = chosen.try_fold(Dense::one(), |product, (part, _)| product.times(part, budget))?;
        let images = [&first, &image.without(&first, budget)?].map(|image| Polynomial::from_dense(main, image));
        if let Some(multiple) = lifted(&centred, main, images, budget)? {
            return polynomial.gcd(&moved(multiple, -Rational::ONE, budget)?, budget).map(Some);
        }
    }
    Ok(None)
}

/// A place where the polynomial keeps its degree in `main` and has no repeated root, and what it is there.
fn faithful_image(polynomial: &Polynomial, main: usize, budget: &mut Budget) -> Budgeted<(Place, Dense)> {
    let (mut random, mut reach) = (fastrand::Rng::with_seed(1), 10);
    loop {
        reach += 1;
        let others = polynomial.variables().into_iter().filter(|&variable| variable != main);
        let place: Place = others.map(|variable| (variable, random.i64(-reach..reach).into())).collect();
        let image =
            place.iter().fold(polynomial.clone(), |rest, (variable, number)| rest.substituted(*variable, number));
        budget.spend(0)?;
        if let Some(image) = (!image.is_zero()).then(|| image.dense().square_free(budget)).transpose()?
            && image.degree() == polynomial.degree(main)
        {
            return Ok((place, image));
        }
    }
}

/// Hensel's lifting of the two `images` that `polynomial` has where the other variables are 0. It gives the factor
/// with the first image, times some polynomial without `main`, if there is such a factor.
fn lifted(
    polynomial: &Polynomial,
    main: usize,
    images: [Polynomial; 2],
    budget: &mut Budget,
) -> Budgeted<Option<Polynomial>> {
    // Both factors are given the whole leading coefficient, so only their lower terms are unknown.
    let leading = polynomial.coefficients(main).pop().unwrap_or_default();
    let at_origin = leading.terms().last().map_or(Rational::ONE, |(_, number)| number.clone());
    let images = images.map(|image| image.scaled(&(&at_origin / image.leading())));
    let [mut first, mut second] = images.each_ref().map(|image| {
        let mut coefficients = image.coefficients(main);
        coefficients[image.degree(main)] = leading.clone();
        Polynomial::in_powers_of(main, &coefficients)
    });
    let (target, inverse) = (polynomial.times(&leading, budget)?, inverse_modulo(&images[1], &images[0], budget)?);
    let order = |monomial: &Monomial| monomial.degree() - monomial.exponent(main);
    for step in 1..=target.terms().iter().map(|(monomial, _)| order(monomial)).max().unwrap_or(0) + 1 {
        let mut error = &target - first.times(&second, budget)?;
        if error.is_zero() {
            return Ok(Some(first));
        }
        error.0.retain(|(monomial, _)| order(monomial) == step);
        let change = error.times(&inverse, budget)?.remainder(&images[0], budget)?;
        second = second + (error - change.times(&images[1], budget)?).without(&images[0], budget)?;
        first = first + change;
    }
    Ok(None)
}

/// For polynomials in one variable that share no factor.
fn inverse_modulo(polynomial: &Polynomial, modulus: &Polynomial, budget: &mut Budget) -> Budgeted<Polynomial> {
    let [mut a, mut b] = [(modulus.clone(), Polynomial::zero()), (polynomial.clone(), Polynomial::one())];
    while !b.0.is_zero() {
        let rest = a.0.clone().remainder(&b.0, budget)?;
        let multiplier = a.1 - (a.0 - &rest).without(&b.0, budget)?.times(&b.1, budget)?;
        (a, b) = (b, (rest, multiplier));
    }
    a.1.without(&a.0, budget)
}
