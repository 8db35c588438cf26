//! Feasible payoffs and bargaining solutions, against brute force and the axioms.

use itertools::Itertools;
use maximin_exact::polygon::{Point, between, turn};
use maximin_exact::{Budget, Matrix, Polygon, Rational, dot, fraction};
use maximin_games::table::bargaining::check::Claim;
use maximin_games::table::bargaining::{Solutions, Verdict, split};
use maximin_games::table::zero_sum::check::proves;
use maximin_games::table::{Analyses, Payoffs, Table};
use serde_json::json;

fn table(rows: usize, cells: &[Point]) -> Table {
    Table::unnamed(&[rows, cells.len() / rows], Payoffs::General(Matrix::from_rows(2, cells.concat())))
}

/// Cells with many ties, and a point that may lie outside their hull.
fn problems(count: u64) -> impl Iterator<Item = (Vec<Point>, Point)> {
    (0..count).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let cells = (0..random.usize(1..=7)).map(|_| [0, 1].map(|_| random.i64(-2..=5).into())).collect();
        (cells, [0, 1].map(|_| fraction(random.i64(-6..=6), 2)))
    })
}

fn verdict(cells: &[Point], status_quo: &Point) -> Verdict {
    Analyses::of(&table(1, cells), Default::default()).bargain_from(status_quo, &mut Budget::unlimited()).unwrap()
}

fn solutions(cells: &[Point], status_quo: &Point) -> Option<Box<Solutions>> {
    if let Verdict::Solved(found) = verdict(cells, status_quo) { Some(found) } else { None }
}

/// The payoffs of lotteries on two cells, in twelfths.
fn lotteries(cells: &[Point]) -> Vec<Point> {
    let pairs = cells.iter().cartesian_product(cells).cartesian_product(0..=6);
    pairs.map(|((from, to), twelfths)| between(from, to, &fraction(twelfths, 12))).collect()
}

#[test]
fn the_key_is_there_only_if_both_can_gain() {
    let key = |text: &str| {
        let report = maximin_core::solve(&maximin_core::read(text).unwrap());
        assert!(report.skipped.is_empty());
        serde_json::to_value(report).unwrap().get("bargaining").cloned()
    };
    let expected = json!({"status_quo": ["0", "0"], "nash": ["2", "2"], "kalai_smorodinsky": ["8/3", "4/3"]});
    assert_eq!(key("(2, 2) (0, 0) (0, 0); (0, 0) (4, 0) (0, 0); (0, 0) (0, 0) (0, 0)"), Some(expected));
    for text in ["1 2; 4 3", "(1, 4) (3, 2); (5, 0) (2, 3)", "(3, 3) (3, 1); (1, 3) (0, 0)"] {
        assert_eq!(key(text), None, "{text}");
    }
}

#[test]
fn a_polygon_holds_just_what_no_line_parts_from_its_points() {
    let budget = &mut Budget::unlimited();
    for (points, probe) in problems(400) {
        let hull = Polygon::hull(points.clone(), budget).unwrap();
        assert!(hull.corners().iter().all(|corner| points.contains(corner)));
        assert!(hull.edges().all(|[from, to]| points.iter().all(|point| !turn(from, to, point).is_negative())));
        let (normal, least) = (&points[0], &probe[0]);
        let clipped = hull.clipped(normal, least, budget).unwrap();
        for probe in [probe.clone(), between(&points[0], &points[points.len() - 1], &fraction(1, 3))] {
            let mut directions = (-8..=8).cartesian_product(-8..=8).map(|(x, y)| [x, y].map(Rational::from));
            let is_inside = directions.all(|way| points.iter().any(|point| dot(point, &way) >= dot(&probe, &way)));
            let weights = hull.weights(&probe, budget).unwrap();
            assert_eq!(weights.is_some(), is_inside);
            assert_eq!(clipped.contains(&probe, budget).unwrap(), is_inside && dot(&probe, normal) >= *least);
            if let Some(weights) = weights {
                let mean = |axis: usize| weights.iter().map(|(at, weight)| weight * &hull.corners()[*at][axis]).sum();
                assert_eq!([0, 1].map::<_, Rational>(mean), probe);
                assert!(weights.len() <= 3 && weights.iter().all(|(_, weight)| weight.is_positive()));
            }
        }
    }
}

#[test]
fn a_table_too_large_to_take_at_once_has_the_hull_of_all_its_cells() {
    let mut random = fastrand::Rng::with_seed(1);
    let cells = Vec::from_iter((0..2500).map(|_| [0, 1].map(|_| Rational::from(random.i64(0..40)))));
    let table = table(50, &cells);
    let analyses = Analyses::of(&table, Default::default());
    let feasible = analyses.feasible_payoffs().unwrap();
    assert_eq!(feasible.polygon, Polygon::hull(cells.clone(), &mut Budget::unlimited()).unwrap());
    let first = |corner| cells.iter().position(|cell| cell == corner).unwrap();
    assert!(feasible.polygon.corners().iter().map(first).eq(feasible.cells.iter().copied()));
}

#[test]
fn no_lottery_beats_the_solutions() {
    let mut solved = 0;
    for (cells, status_quo) in problems(300) {
        let gains = |[u, v]: &Point| [u - &status_quo[0], v - &status_quo[1]];
        let acceptable = lotteries(&cells).into_iter().filter(|point| !gains(point).iter().any(Rational::is_negative));
        let (acceptable, verdict) = (acceptable.collect_vec(), verdict(&cells, &status_quo));
        let Verdict::Solved(found) = &verdict else {
            assert!(acceptable.iter().all(|point| gains(point).contains(&Rational::ZERO)));
            assert!(acceptable.is_empty() || verdict != Verdict::NoAgreement);
            continue;
        };
        solved += 1;
        let product = |point: &Point| gains(point).into_iter().reduce(|u, v| u * v);
        let (ideal, fair) = (found.problem.ideal(), &found.kalai_smorodinsky.payoffs);
        assert!(turn(&status_quo, &ideal, fair).is_zero());
        for point in &acceptable {
            assert!(*point == found.nash.payoffs || product(point) < product(&found.nash.payoffs));
            assert!(point[0] <= ideal[0] && point[1] <= ideal[1]);
            assert!(point == fair || point[0] < fair[0] || point[1] < fair[1]);
        }
    }
    assert!(solved > 150);
}

#[test]
fn the_checks_pass_the_solutions_and_nothing_else() {
    let budget = &mut Budget::unlimited();
    for (cells, status_quo) in problems(150) {
        let Some(found) = solutions(&cells, &status_quo) else { continue };
        let (table, all, ideal) = (table(1, &cells), Vec::from_iter(0..cells.len()), found.problem.ideal());
        let claim = Claim { table: &table, cells: &all, status_quo: &status_quo };
        let halves = all.iter().cartesian_product(&all).map(|(&a, &b)| {
            (vec![(a, fraction(1, 2)), (b, fraction(1, 2))], between(&cells[a], &cells[b], &fraction(1, 2)))
        });
        let right = [&found.nash, &found.kalai_smorodinsky, &found.favourites[0]];
        for (lottery, point) in halves.chain(right.map(|one| (one.lottery.clone(), one.payoffs.clone()))) {
            assert_eq!(claim.is_nash(&lottery, &point, budget), Ok(point == found.nash.payoffs));
            let is_fair = point == found.kalai_smorodinsky.payoffs;
            assert_eq!(claim.is_kalai_smorodinsky(&lottery, &point, &ideal, budget), Ok(is_fair));
            let (claimed, lotteries) = ([point[0].clone(), ideal[1].clone()], [&lottery, &found.favourites[1].lottery]);
            assert_eq!(claim.is_ideal(lotteries, &claimed, budget), Ok(claimed == ideal && point[1] >= status_quo[1]));
        }
    }
}

#[test]
fn the_solutions_obey_their_axioms() {
    for (cells, status_quo) in problems(300) {
        let Some(found) = solutions(&cells, &status_quo) else { continue };
        let rescaled = |[u, v]: &Point| [u * fraction(3, 2) - Rational::ONE, v * fraction(1, 5) + Rational::ONE];
        let swapped = |[u, v]: &Point| [v.clone(), u.clone()];
        for change in [&rescaled as &dyn Fn(&Point) -> Point, &swapped] {
            let changed = solutions(&cells.iter().map(change).collect_vec(), &change(&status_quo)).unwrap();
            assert_eq!(changed.nash.payoffs, change(&found.nash.payoffs));
            assert_eq!(changed.kalai_smorodinsky.payoffs, change(&found.kalai_smorodinsky.payoffs));
        }
        // Independence of irrelevant alternatives.
        let fewer = [&cells[1..], std::slice::from_ref(&found.nash.payoffs)].concat();
        assert_eq!(solutions(&fewer, &status_quo).unwrap().nash.payoffs, found.nash.payoffs);
        // Monotonicity: more alternatives under the same ideal point hurt nobody.
        let (fair, ideal) = (&found.kalai_smorodinsky.payoffs, found.problem.ideal());
        let more = [cells, vec![between(&found.nash.payoffs, &ideal, &fraction(1, 2))]].concat();
        let larger = solutions(&more, &status_quo).unwrap();
        let better = &larger.kalai_smorodinsky.payoffs;
        assert!(larger.problem.ideal() != ideal || (better[0] >= fair[0] && better[1] >= fair[1]));
    }
}

#[test]
fn a_threat_makes_sure_of_the_tu_value() {
    for (cells, _) in problems(200).filter(|(cells, _)| cells.len() % 2 == 0) {
        let table = table(2, &cells);
        let analyses = Analyses::of(&table, Default::default());
        let (game, total) = (analyses.threat_game().unwrap(), cells.iter().map(|[u, v]| u + v).max().unwrap());
        let (value, [p, q]) = (split(&total, &game.threat_point), &game.threats.mixes);
        assert_eq!(
            proves(&game.differences, &game.threats.value, &game.threats.mixes, &mut Budget::unlimited()),
            Ok(true)
        );
        let share = |i: usize, j: usize, player: usize| split(&total, &cells[i * q.len() + j])[player].clone();
        let first = (0..q.len()).map(|j| (0..2).map(|i| &p[i] * share(i, j, 0)).sum::<Rational>()).min();
        let second = (0..2).map(|i| (0..q.len()).map(|j| &q[j] * share(i, j, 1)).sum::<Rational>()).min();
        assert_eq!([first, second], value.map(Some));
    }
}
