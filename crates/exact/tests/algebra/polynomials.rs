use fastrand::Rng;
use maximin_exact::algebra::{Linear, Polynomial, RationalFunction, cramer, determinant, solve_linear};
use maximin_exact::{Budget, Rational, Stopped};

use crate::support::{function, names, polynomial, product, random_polynomial, run, slow_determinant, small};

#[test]
fn arithmetic_agrees_with_that_of_the_values() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..150 {
        let [a, b, c, d, e] = [0; 5].map(|_| random_polynomial(random, 3, 2));
        let [f, g] = [(&a, &b * &e), (&c, &d * &e)]
            .map(|(above, below)| run(|budget| RationalFunction::new(above.clone(), below, budget)).unwrap());
        let point = [0; 3].map(|_| small(random));
        let (Some(x), Some(y)) = (f.value_at(&point), g.value_at(&point)) else { continue };
        let sum = run(|budget| f.plus(&g, budget));
        assert_eq!(sum.value_at(&point), Some(&x + &y));
        assert_eq!(run(|budget| sum.minus(&g, budget)), f);
        let both = run(|budget| f.times(&g, budget));
        assert_eq!(both.value_at(&point), Some(&x * &y));
        assert_eq!(run(|budget| both.over(&g, budget)), Some(f.clone()));
        assert_eq!(function(&f.text(&names())), f);
        if let Some(value) = f.value_at(&[y, point[1].clone(), point[2].clone()]) {
            assert_eq!(run(|budget| f.composed(0, &g, budget)).unwrap().value_at(&point), Some(value));
        }
        let (above, below) = (f.numerator(), f.denominator());
        let slope = above.derivative(0) * below - above * below.derivative(0);
        assert_eq!(
            Some(run(|budget| f.derivative(0, budget))),
            run(|budget| RationalFunction::new(slope, below * below, budget))
        );
    }
}

#[test]
fn the_gcd_has_a_planted_factor_and_leaves_no_common_root() {
    let random = &mut Rng::with_seed(2);
    for round in 0..200 {
        let [a, b, planted] = [0; 3].map(|_| random_polynomial(random, 1 + round % 3, 3));
        let (a, b) = (a * &planted, b * &planted);
        let common = run(|budget| a.gcd(&b, budget));
        assert!(run(|budget| common.divided(&planted, budget)).is_some());
        let [a, b] = [a, b].map(|whole| run(|budget| whole.divided(&common, budget)).unwrap());
        assert!((0..3).all(|variable| !run(|budget| a.resultant(&b, variable, budget)).is_zero()));
    }
}

#[test]
fn the_resultant_is_sylvesters_determinant() {
    let random = &mut Rng::with_seed(3);
    for _ in 0..200 {
        let [a, b] = [5, 4].map(|degree| random_polynomial(random, 2, degree));
        let size = a.degree(0) + b.degree(0);
        let rows = |polynomial: &Polynomial| {
            let highest_first = Vec::from_iter(polynomial.coefficients(0).into_iter().rev());
            let (zeros, count) = (|count| vec![Polynomial::zero(); count], size - polynomial.degree(0));
            Vec::from_iter(
                (0..count).map(|shift| [zeros(shift), highest_first.clone(), zeros(count - 1 - shift)].concat()),
            )
        };
        assert_eq!(run(|budget| a.resultant(&b, 0, budget)), slow_determinant(&[rows(&a), rows(&b)].concat()));
    }
    let quadratic = polynomial("y*x^2 + z*x + w");
    assert_eq!(run(|budget| quadratic.discriminant(0, budget)), polynomial("z^2 - 4y*w"));
}

#[test]
fn a_product_of_irreducible_polynomials_gives_them_back() {
    // x⁴ + 1 and x⁴ − 10x² + 1 have factors modulo every prime.
    let known = "x; 3x - 2; x^2 + 1; 5x^2 - 7; x^3 - x - 1; x^4 + 1; x^4 - 10x^2 + 1; 1000003x^5 - 6x + 2; \
                 y; x - y; x + y - 5; x*y - 1; x^2 + y^2 - 1; y^2 - x^3; x*z + y; x^2*y^2 + z^2 + 1";
    let known = Vec::from_iter(known.split(';').map(|text| polynomial(text).primitive().1));
    let random = &mut Rng::with_seed(4);
    for round in 0..200 {
        let mut chosen = known[..if round % 2 == 0 { 8 } else { 16 }].to_vec();
        random.shuffle(&mut chosen);
        let mut planted = Vec::from_iter(chosen.into_iter().take(4).map(|factor| (factor, 1 + random.usize(..5) / 4)));
        let whole = product(planted.iter().flat_map(|(factor, times)| vec![factor.clone(); *times]));
        let (number, mut found) = run(|budget| (-&whole).factors(budget));
        planted.sort();
        found.sort();
        assert_eq!((number, &found), (-Rational::ONE, &planted));
        assert_eq!(run(|budget| whole.square_free(budget)), product(planted.into_iter().map(|(factor, _)| factor)));
    }
}

#[test]
fn elimination_agrees_with_laplace() {
    let random = &mut Rng::with_seed(5);
    for round in 0..150 {
        let size = round % 5;
        let mut entry = || if random.bool() { random_polynomial(random, 2, 1) } else { random.i64(0..2).into() };
        let rows = Vec::from_iter((0..size).map(|_| Vec::from_iter((0..=size).map(|_| entry()))));
        let square = Vec::from_iter(rows.iter().map(|row| row[..size].to_vec()));
        let expected = slow_determinant(&square);
        assert_eq!(run(|budget| determinant(square, budget)), expected);
        let solved = run(|budget| cramer(rows.clone(), budget));
        let (found, numerators) = solved.unwrap_or_else(|| (Polynomial::zero(), Vec::new()));
        assert_eq!(found, expected);
        for row in rows {
            assert_eq!(row.iter().zip(&numerators).map(|(a, b)| a * b).sum::<Polynomial>(), &row[size] * &found);
        }
    }
}

#[test]
fn five_firms_with_their_own_costs_take_little_work() {
    let [a, b] = [5, 6].map(Polynomial::variable);
    let (total, costs): (Polynomial, Polynomial) =
        ((0..5).map(Polynomial::variable).sum(), (7..12).map(Polynomial::variable).sum());
    let condition = |firm| &a - &b * (&total + Polynomial::variable(firm)) - Polynomial::variable(7 + firm);
    let solved = solve_linear(&[0, 1, 2, 3, 4].map(condition), &[0, 1, 2, 3, 4], &mut Budget::of(1_000_000));
    let Ok(Linear::Solved { values, free }) = solved else { panic!("{solved:?}") };
    let six = Polynomial::from(6);
    let first = run(|budget| RationalFunction::new(a + costs - &six * Polynomial::variable(7), six * b, budget));
    assert_eq!((values.first(), free), (first.as_ref(), vec![]));
}

#[test]
fn linear_equations_may_have_no_solution_or_many() {
    let solved = |texts: [&str; 2]| run(|budget| solve_linear(&texts.map(polynomial), &[0, 1, 2], budget));
    assert_eq!(solved(["x + y - 1", "2x + 2y - a"]), Linear::Inconsistent);
    assert_eq!(solved(["x*y", "x"]), Linear::NotLinear);
    let values = ["(1 - 2y)/2", "y", "1/(2a)"].map(function).into();
    assert_eq!(solved(["x + y + a*z - 1", "x + y - a*z"]), Linear::Solved { values, free: vec![1] });
}

#[test]
fn a_huge_power_runs_out_of_work() {
    let sum = polynomial("x + y + z + w + v + a + 1");
    assert_eq!(sum.power(1000, &mut Budget::of(5_000_000)), Err(Stopped::OutOfWork));
    assert_eq!(Polynomial::variable(0).power(usize::MAX, &mut Budget::unlimited()), Err(Stopped::OutOfWork));
}
