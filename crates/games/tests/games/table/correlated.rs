//! Correlated equilibria, against every vertex of their polytope.

use maximin_exact::lp::hull::vertices;
use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Polygon, Rational, Stopped, dot, fraction};
use maximin_games::analysis::Unavailable;
use maximin_games::table::correlated::check::{Outlook, is_proved};
use maximin_games::table::correlated::{Concept, Optimum};
use maximin_games::table::{Analyses, Table};
use serde_json::json;

use crate::support::tables::random_table;

const CHICKEN: &str = "(6, 6) (2, 7); (7, 2) (0, 0)";

/// The payoffs at each vertex, from inequalities that are written here from the definition.
fn vertex_payoffs(table: &Table, concept: Concept) -> Vec<Vec<Rational>> {
    let (count, players) = (table.profile_count(), 0..table.players.len());
    let mut constraints = vec![Constraint::distribution(count, count)];
    for player in players.clone() {
        for (advice, instead) in itertools::iproduct!(0..table.count(player), 0..table.count(player)) {
            let gain = |cell: usize| {
                let own = table.choices(cell)[player];
                let reached = cell + instead * table.stride(player) - own * table.stride(player);
                let applies = concept == Concept::Coarse || own == advice;
                (table.payoff(reached, player) - table.payoff(cell, player)) * Rational::from(i64::from(applies))
            };
            if advice != instead && concept == Concept::Correlated || advice == instead && concept == Concept::Coarse {
                constraints.push(Constraint::new((0..count).map(gain), Relation::AtMost, Rational::ZERO));
            }
        }
    }
    let paid =
        |point: &Vec<Rational>| players.clone().map(|player| dot(point, table.numbers().column(player))).collect();
    vertices(count, &constraints, &mut Budget::unlimited()).unwrap().iter().map(paid).collect()
}

#[test]
fn a_mediator_does_better_than_any_nash_equilibrium_of_chicken() {
    let report = maximin_core::solve(&maximin_core::read(CHICKEN).unwrap());
    let found = serde_json::to_value(report.correlated).unwrap();
    assert_eq!([&found["lowest"], &found["highest"]], [&json!(["2", "2"]), &json!(["7", "7"])]);
    assert_eq!(found["welfare"], "21/2");
    assert_eq!(found["distributions"]["welfare"], json!([[[0, 0], "1/2"], [[0, 1], "1/4"], [[1, 0], "1/4"]]));
}

#[test]
fn the_optima_and_the_polygon_are_those_of_all_vertices() {
    let shapes: [&[usize]; 7] = [&[2, 2], &[2, 3], &[3, 3], &[4, 2], &[1, 3], &[2, 2, 2], &[3]];
    for (seed, concept) in itertools::iproduct!(0..210, [Concept::Correlated, Concept::Coarse]) {
        let table = random_table(seed, shapes[seed as usize % shapes.len()]);
        let (analyses, all) = (Analyses::of(&table, Default::default()), vertex_payoffs(&table, concept));
        let found = analyses.correlated_extremes(concept).unwrap();
        assert_eq!(Some(&found.welfare.value), all.iter().map(|one| one.iter().sum()).max().as_ref(), "{seed}");
        for player in 0..table.players.len() {
            let own = || all.iter().map(|one| &one[player]);
            assert_eq!([own().min(), own().max()], [&found.lowest, &found.highest].map(|it| Some(&it[player].value)));
        }
        if analyses.has_two_players() {
            let pairs = all.iter().map(|one| [one[0].clone(), one[1].clone()]).collect();
            let hull = Polygon::hull(pairs, &mut Budget::unlimited()).unwrap();
            let shadow = analyses.correlated_payoffs(concept).unwrap();
            assert_eq!((&shadow.polygon, shadow.is_whole), (&hull, true), "{seed}");
        }
    }
}

#[test]
fn the_polygon_of_a_larger_game_touches_each_optimum_within_the_default_budget() {
    for (seed, size) in [(0, 7), (1, 7), (2, 10), (3, 4), (4, 7)] {
        let table = random_table(seed, &[size, size]);
        let analyses = Analyses::of(&table, Default::default());
        let found = analyses.correlated_extremes(Concept::Correlated).unwrap();
        let shadow = analyses.correlated_payoffs(Concept::Correlated).unwrap();
        let corners = shadow.polygon.corners();
        assert!(shadow.is_whole || (20..=125).contains(&corners.len()), "{seed}: {}", corners.len());
        assert_eq!(corners.iter().map(|[x, y]| x + y).max().as_ref(), Some(&found.welfare.value));
        for player in 0..2 {
            let own = || corners.iter().map(|corner| &corner[player]);
            assert_eq!([own().min(), own().max()], [&found.lowest, &found.highest].map(|it| Some(&it[player].value)));
        }
    }
}

#[test]
fn the_check_refuses_a_poorer_equilibrium_and_a_disobeyed_one() {
    let game = maximin_core::read(CHICKEN).unwrap();
    let (table, concept, budget) = (game.table(), Concept::Correlated, &mut Budget::unlimited());
    let best = Analyses::of(table, Default::default()).correlated_extremes(concept).unwrap().welfare.clone();
    for (cell, sum) in [(1, 9), (0, 12)] {
        let claim = Optimum { value: sum.into(), lottery: vec![(cell, Rational::ONE)], ..best.clone() };
        assert_eq!(is_proved(table, &table.everything(), concept, &claim, budget), Ok(false));
    }
    let lottery = vec![(0, fraction(3, 5)), (1, fraction(1, 5)), (2, fraction(1, 5))];
    let waiting = Outlook::all(table, concept, &lottery, budget).unwrap().remove(0);
    assert_eq!(waiting.belief(table), [(0, fraction(3, 4)), (1, fraction(1, 4))]);
    assert_eq!((waiting.temptation(), waiting.payoffs), (Some(1), vec![fraction(5, 1), fraction(21, 4)]));
}

#[test]
fn a_large_game_is_skipped_and_a_huge_one_refused() {
    let ending = |size| {
        let table = random_table(2, &[size, size]);
        Analyses::of(&table, Default::default()).correlated_extremes(Concept::Correlated).err()
    };
    assert_eq!(ending(25), Some(Stopped::OutOfWork.into()));
    assert!(matches!(ending(80), Some(Unavailable::PastLimit(reason)) if reason.contains("50,000,000")));
}
