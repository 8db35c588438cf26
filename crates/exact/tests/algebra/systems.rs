use fastrand::Rng;
use maximin_exact::algebra::{Polynomial, Solutions, solve};
use maximin_exact::{Budget, Real, Stopped};

use crate::support::{polynomial, product, random_polynomial, roots, run};

fn solved(equations: &[&str], nonzero: &[&str], unknowns: usize) -> Option<Vec<String>> {
    let [equations, nonzero] =
        [equations, nonzero].map(|texts| Vec::from_iter(texts.iter().map(|text| polynomial(text))));
    match run(|budget| solve(&equations, &nonzero, &Vec::from_iter(0..unknowns), budget)) {
        Solutions::Finite(points) => Some(points.iter().map(|point| format!("{point:?}")).collect()),
        Solutions::Infinite => None,
    }
}

/// The conditions for a completely mixed equilibrium of a random game with these numbers of strategies, and their unknowns.
fn indifferences(random: &mut Rng, strategies: &[usize]) -> (Vec<Polynomial>, Vec<usize>) {
    let first = |player: usize| strategies[..player].iter().map(|count| count - 1).sum::<usize>();
    let mut equation = |player: usize| {
        let others = (0..strategies.len()).filter(|&other| other != player);
        let all = product(others.map(|other| {
            (first(other)..first(other + 1)).map(Polynomial::variable).sum::<Polynomial>() + Polynomial::one()
        }));
        Polynomial::from_terms(
            all.terms().iter().map(|(monomial, _)| (monomial.clone(), random.i64(-200..200).into())).collect(),
        )
    };
    let players = (0..strategies.len()).flat_map(|player| vec![player; strategies[player] - 1]);
    (players.map(&mut equation).collect(), (0..first(strategies.len())).collect())
}

#[test]
fn a_disguised_grid_gives_its_points() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..60 {
        // The solutions of p(x) = 0 and q(y + f(x)) = 0 are known without elimination. Repeated roots are welcome.
        let [p, q, f] = [3, 2, 2].map(|degree| random_polynomial(random, 1, degree));
        let p = if random.bool() { &p * &q * &q } else { p };
        let [xs, us] = [&p, &q].map(|one| run(|budget| one.roots(budget)));
        let y = Polynomial::variable(1);
        let point =
            |x: &Real, u: &Real| vec![x.clone(), run(|budget| (&y - &f).real_at(&[x.clone(), u.clone()], budget))];
        let mut expected = Vec::from_iter(xs.iter().flat_map(|x| us.iter().map(|u| point(x, u))));
        expected.sort();
        let q = run(|budget| q.composed(0, &(&y + &f), budget));
        let first = &p + &q * random_polynomial(random, 2, 1);
        let second = q + &first * random_polynomial(random, 2, 1);
        assert_eq!(run(|budget| solve(&[first, second], &[], &[0, 1], budget)), Solutions::Finite(expected));
    }
}

#[test]
fn random_curves_cross_above_the_roots_of_their_resultant() {
    let random = &mut Rng::with_seed(2);
    for _ in 0..80 {
        let curves = [3, 2].map(|degree| random_polynomial(random, 2, degree));
        let Solutions::Finite(found) = run(|budget| solve(&curves, &[], &[0, 1], budget)) else {
            assert!(
                !run(|budget| curves[0].gcd(&curves[1], budget)).is_constant()
                    || !curves.iter().any(|curve| curve.mentions(0))
                    || !curves.iter().any(|curve| curve.mentions(1))
            );
            continue;
        };
        let [xs, ys] = [1, 0].map(|gone| run(|budget| curves[0].resultant(&curves[1], gone, budget)?.roots(budget)));
        let mut expected = Vec::from_iter(xs.iter().flat_map(|x| ys.iter().map(|y| vec![x.clone(), y.clone()])));
        expected.retain(|point| {
            curves.iter().all(|curve| curve.approximate_at(&[point[0].to_f64(), point[1].to_f64()]).abs() < 1e-6)
        });
        assert_eq!(found, expected, "{curves:?}");
    }
}

#[test]
fn a_planted_equilibrium_of_several_players_is_found_within_a_default_budget() {
    let random = &mut Rng::with_seed(3);
    for strategies in [&[2, 2, 2][..], &[3, 3, 2], &[2, 2, 2, 2], &[3, 3, 3]] {
        let (equations, unknowns) = indifferences(random, strategies);
        let planted = Vec::from_iter(unknowns.iter().map(|_| random.i64(-3..3).into()));
        let equations =
            Vec::from_iter(equations.iter().map(|equation| equation - Polynomial::from(equation.value_at(&planted))));
        let budget = &mut Budget::of(500_000_000);
        let Ok(Solutions::Finite(points)) = solve(&equations, &[], &unknowns, budget) else { panic!("{strategies:?}") };
        assert!(points.contains(&planted.into_iter().map(Real::from).collect()));
        for point in &points {
            assert!(equations.iter().all(|equation| equation.sign_at(point, budget).unwrap().is_eq()));
        }
    }
}

#[test]
fn excluded_zeros_may_be_whole_curves() {
    let contest = ["8(y + z) - (x + y + z)^2", "8(x + z) - (x + y + z)^2", "8(x + y) - (x + y + z)^2"];
    assert_eq!(solved(&contest, &["x + y + z"], 3).unwrap(), ["[16/9, 16/9, 16/9]"]);
    let spurious = ["(x + y)(x^2 - 4)", "(x + y)(y - 1)"];
    assert_eq!(solved(&spurious, &[], 2), None);
    assert_eq!(solved(&spurious, &["x - 2", "(x + y)^2"], 2).unwrap(), ["[-2, 1]"]);
}

#[test]
fn the_edge_cases_are_told_apart() {
    assert_eq!(solved(&["x + y - 1", "x - y"], &[], 2).unwrap(), ["[1/2, 1/2]"]);
    assert_eq!(solved(&["x + y - 1", "x - y"], &["2x - 1"], 2), Some(vec![]));
    assert_eq!(solved(&["x + y - 1", "x + y"], &[], 2), Some(vec![]));
    assert_eq!(solved(&["x*y - 1", "x*y"], &[], 2), Some(vec![]));
    assert_eq!(solved(&["x^2 + 1", "y^2 - x"], &[], 2), Some(vec![]));
    assert_eq!(solved(&["x^2 + y^2"], &[], 2), None);
    assert_eq!(solved(&["x^2", "y^3"], &[], 2).unwrap(), ["[0, 0]"]);
    assert_eq!(solved(&[], &[], 0).unwrap(), ["[]"]);
    let pasture = ["9 - (z + v)^2 - 2z*(z + v)", "9 - (z + v)^2 - 2v*(z + v)"].map(polynomial);
    let expected = roots("8x^2 - 9").into_iter().map(|root| vec![root; 2]).collect();
    assert_eq!(run(|budget| solve(&pasture, &[], &[4, 2], budget)), Solutions::Finite(expected));
}

#[test]
fn a_large_system_runs_out_of_work() {
    let (equations, unknowns) = indifferences(&mut Rng::with_seed(4), &[2; 7]);
    assert_eq!(solve(&equations, &[], &unknowns, &mut Budget::of(20_000_000)), Err(Stopped::OutOfWork));
}
