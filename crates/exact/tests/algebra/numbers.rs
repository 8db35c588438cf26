use std::cmp::Ordering;

use fastrand::Rng;
use maximin_exact::algebra::{Interval, Polynomial};
use maximin_exact::{Budget, End, Range, Rational, Real, fraction};

use crate::support::{function, polynomial, product, random_polynomial, roots, run, small};

/// The number of distinct real roots between two numbers that are none, by Sturm's theorem.
fn sturm_count(polynomial: &Polynomial, ends: [&Rational; 2]) -> usize {
    let mut chain = vec![polynomial.clone(), polynomial.derivative(0)];
    while let [.., a, b] = &chain[..]
        && !b.is_zero()
    {
        chain.push(-run(|budget| a.clone().remainder(b, budget)));
    }
    let [low, high] = ends.map(|end| {
        let values = chain.iter().map(|member| member.value_at(std::slice::from_ref(end)));
        let signs = Vec::from_iter(values.filter(|value| !value.is_zero()).map(|value| value.is_positive()));
        signs.windows(2).filter(|pair| pair[0] != pair[1]).count()
    });
    low - high
}

fn irrational(random: &mut Rng) -> Real {
    loop {
        let polynomial = random_polynomial(random, 1, 3);
        let roots = run(|budget| polynomial.roots(budget));
        if let Some(root) = random.choice(roots).filter(|root| root.as_rational().is_none()) {
            return root;
        }
    }
}

#[test]
fn roots_agree_with_sturms_count() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let [a, b] = [5, 3].map(|degree| random_polynomial(random, 1, degree));
        let whole = a * &b * &b;
        let roots = run(|budget| whole.roots(budget));
        let far = Rational::from(1_000_000);
        assert_eq!(roots.len(), sturm_count(&whole, [&-&far, &far]));
        for root in roots {
            let near: Rational = root.decimal(20).parse().unwrap();
            let half: Rational = "5e-21".parse().unwrap();
            assert_eq!(sturm_count(&whole, [&(&near - &half), &(&near + &half)]), 1);
            assert!((root.to_f64() - near.to_f64()).abs() < 1e-12);
            assert_eq!(run(|budget| whole.sign_at(&[root], budget)), Ordering::Equal);
        }
    }
}

#[test]
fn a_rational_root_is_always_recognised() {
    let random = &mut Rng::with_seed(2);
    for round in 0..200 {
        let reach = [4, 1000, 1 << 40, i64::MAX][round % 4];
        let mut planted =
            Vec::from_iter((0..random.usize(1..5)).map(|_| fraction(random.i64(-reach..reach), random.i64(1..=reach))));
        let factors = planted.iter().map(|root| Polynomial::variable(0) - Polynomial::from(root.clone()));
        let whole = product(factors) * polynomial(["x^2 - 2", "x^2 + 1", "1"][round % 3]);
        planted.sort();
        planted.dedup();
        let found = run(|budget| whole.roots(budget));
        assert_eq!(Vec::from_iter(found.iter().filter_map(Real::as_rational).cloned()), planted);
        assert_eq!(found.len(), planted.len() + if round % 3 == 0 { 2 } else { 0 });
    }
}

#[test]
fn close_numbers_are_told_apart_and_equal_ones_are_not() {
    let [two, again, above] =
        ["x^2 - 2", "(x^2 - 2)(x^3 + 5)", "x^2 - 2 - 1/10^60"].map(|text| roots(text).pop().unwrap());
    assert!(two == again && two < above && -&two > -&above);
    assert_eq!(again.minimal_polynomial(), Some([-2, 0, 1].map(Rational::from).into()));
    let between = Real::between(Some(&two), Some(&above));
    assert!(two.compare(&between).is_lt() && above.compare(&between).is_gt());
    // Two roots of Mignotte's polynomial agree to 30 places.
    let close = roots("x^20 - 2(1000x - 1)^2");
    assert!(close.len() == 4 && close[1] < close[2] && close[1].decimal(30) == close[2].decimal(30));
    assert_eq!(roots("x^2 - 2*10^400")[1].decimal(0)[..6], *"141421");
}

#[test]
fn values_at_irrational_points_are_exact() {
    let random = &mut Rng::with_seed(3);
    for _ in 0..60 {
        let mut point = vec![irrational(random), irrational(random)];
        let [a, b] = [0; 2].map(|_| random_polynomial(random, 2, 2));
        let value = run(|budget| a.real_at(&point, budget));
        let rough = a.approximate_at(&[point[0].to_f64(), point[1].to_f64()]);
        assert!((value.to_f64() - rough).abs() < 1e-9 * (1.0 + rough.abs()));
        assert_eq!(run(|budget| a.sign_at(&point, budget)), value.sign());
        assert_eq!(run(|budget| (-&a).real_at(&point, budget)), -&value);
        // The second coordinate is found again from the value of b, among the roots of a polynomial.
        point.push(run(|budget| b.real_at(&point, budget)));
        let difference = &b - Polynomial::variable(2);
        assert_eq!(run(|budget| difference.sign_at(&point, budget)), Ordering::Equal);
        assert!(run(|budget| difference.roots_at(1, &point, budget)).is_none_or(|roots| roots.contains(&point[1])));
    }
}

#[test]
fn roots_at_a_point_are_those_planted() {
    let random = &mut Rng::with_seed(4);
    for _ in 0..60 {
        let point = [irrational(random)];
        let [a, b] = [0; 2].map(|_| random_polynomial(random, 1, 2));
        let y = Polynomial::variable(1);
        let whole = (&y - &a) * (&y - &a) * (&y - &b) * polynomial("y^2 + x^2");
        let mut planted = Vec::from([a, b].map(|root| run(|budget| root.real_at(&point, budget))));
        planted.sort();
        planted.dedup();
        assert_eq!(run(|budget| whole.roots_at(1, &point, budget)), Some(planted));
    }
    let point = [roots("x^2 - 2").remove(1)];
    let at = |text: &str| run(|budget| polynomial(text).roots_at(1, &point, budget));
    assert_eq!(at("(x^2 - 2)*y"), None);
    assert_eq!(at("(x^2 - 2)*y^2 + y - x"), Some(point.to_vec()));
}

#[test]
fn a_tower_of_roots_keeps_its_degree() {
    let random = &mut Rng::with_seed(6);
    for _ in 0..30 {
        let mut point = vec![irrational(random)];
        let budget = &mut Budget::of(100_000_000);
        for (variable, degree) in [(1, 3), (2, 2)] {
            let top = Polynomial::variable(variable).power(degree, budget).unwrap();
            let equation = top * random_polynomial(random, 1, 1) + random_polynomial(random, variable + 1, 1);
            let roots = equation.roots_at(variable, &point, budget).unwrap().unwrap();
            let Some(root) = random.choice(roots) else { break };
            point.push(root);
            assert_eq!(equation.sign_at(&point, budget), Ok(Ordering::Equal));
        }
        let payoff = random_polynomial(random, point.len(), 2);
        let value = payoff.real_at(&point, budget).unwrap();
        let rough = payoff.approximate_at(&Vec::from_iter(point.iter().map(Real::to_f64)));
        assert!((value.to_f64() - rough).abs() < 1e-9 * (1.0 + rough.abs()));
        // A copy through JSON has forgotten how it was made.
        let copy = serde_json::from_value(serde_json::to_value(&value).unwrap()).unwrap();
        let difference = payoff - Polynomial::variable(point.len());
        for value in [value, copy] {
            assert_eq!(difference.sign_at(&[&point[..], &[value]].concat(), budget), Ok(Ordering::Equal));
        }
    }
}

#[test]
fn a_conjugate_point_does_not_disturb_a_value() {
    // With √2 turned into −√2, both parts of the quotient are zero.
    let point = [roots("x^2 - 2").remove(1), roots("x^2 - 8").remove(1)];
    let quotient = function("(x*y + 4)/(2x + y)");
    assert_eq!(run(|budget| quotient.real_at(&point, budget)), Some(point[0].clone()));
    assert_eq!(run(|budget| function("1/(2x - y)").real_at(&point, budget)), None);
}

#[test]
fn the_fraction_between_two_has_the_least_denominator() {
    let random = &mut Rng::with_seed(5);
    for _ in 0..300 {
        let mut ends = [0; 2].map(|_| if random.bool() { irrational(random) } else { small(random).into() });
        ends.sort();
        let fractions = (1..).flat_map(|below| {
            (0..100 * below).flat_map(move |above| [above, -above].map(|above| fraction(above, below)))
        });
        if ends[0] < ends[1] {
            let first = { fractions }.find(|value| ends[0].compare(value).is_lt() && ends[1].compare(value).is_gt());
            assert_eq!(Some(Real::between(Some(&ends[0]), Some(&ends[1]))), first);
        }
    }
}

#[test]
fn a_range_is_cut_into_points_and_open_intervals() {
    let range = Range { lower: Some(End::closed(Rational::ZERO)), upper: Some(End::open(2.into())) };
    let cuts = ["x^2 - 2", "x*(x - 1)(x - 2)", "2x - 2", "7"].map(polynomial);
    let parts = run(|budget| Interval::from(&range).cut(&cuts, budget));
    let samples = Vec::from_iter(parts.iter().map(|part| part.sample().to_string()));
    assert_eq!(samples, ["0", "1/2", "1", "4/3", "1.414213562373", "3/2"]);
    assert_eq!(Interval::point(Real::ZERO).cut_at(vec![Real::ZERO]), [Interval::point(Real::ZERO)]);
}

#[test]
fn json_has_the_decimal_the_minimal_polynomial_and_an_interval() {
    let number = roots("(8x^2 - 9)(x^2 + x + 1)").remove(0);
    let json = serde_json::to_value(&number).unwrap();
    assert_eq!(json["decimal"], "-1.060660171780");
    assert_eq!(json["polynomial"], serde_json::json!(["-9", "0", "8"]));
    assert_eq!(serde_json::from_value::<Real>(json).unwrap(), number);
    assert_eq!(serde_json::to_value(Real::from(fraction(-5, 3))).unwrap(), "-5/3");
    assert!(serde_json::from_str::<Real>(r#"{"polynomial": ["-2", "0", "1"], "interval": ["-2", "2"]}"#).is_err());
    let both = [number, Real::ZERO];
    assert_eq!(postcard::from_bytes::<[Real; 2]>(&postcard::to_allocvec(&both).unwrap()).unwrap(), both);
}

#[test]
fn a_polynomial_that_is_too_hard_to_factor_is_left_out() {
    // The sum of the roots of six primes has degree 64, and factors of degree 2 at most modulo every prime.
    let sum = [2, 3, 5, 7, 11, 13].iter().fold(Polynomial::variable(0), |sum, prime| {
        let moved = run(|budget| sum.composed(0, &polynomial("x - y"), budget));
        let square = polynomial(&format!("y^2 - {prime}"));
        run(|budget| moved.resultant(&square, 1, budget))
    });
    let json = serde_json::to_value(run(|budget| sum.roots(budget)).pop()).unwrap();
    assert_eq!((&json["decimal"], json.get("polynomial")), (&"14.950259724326".into(), None));
}
