use itertools::Itertools;
use maximin_exact::{Budget, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::coalitional::{Coalition, kohlberg, least_core};

use super::games::{analyses, equation, numbers, random_game, random_games, read, solved, sorted_excesses};

#[test]
fn the_values_average_over_orders_and_over_coalitions() {
    for game in random_games(90, 5) {
        let (found, players) = (analyses(&game), game.players.len());
        let worths = found.worths().unwrap();
        let average = |all: Vec<Rational>| all.iter().sum::<Rational>() * fraction(1, all.len() as i64);
        for player in 0..players {
            let before = |order: Vec<usize>| Coalition::from_iter(order.into_iter().take_while(|&it| it != player));
            let added = |others: Coalition| &worths[others.with(player)] - &worths[others];
            let by_orders = (0..players).permutations(players).map(before).map(added).collect();
            let by_coalitions = Coalition::all(players).filter(|it| !it.has(player)).map(added).collect();
            assert_eq!(found.shapley().unwrap()[player], average(by_orders), "{}", game.written);
            assert_eq!(found.banzhaf().unwrap()[player], average(by_coalitions), "{}", game.written);
        }
    }
}

#[test]
fn the_vertices_are_the_feasible_corners_of_the_inequalities() {
    let mut sizes = Vec::new();
    for game in random_games(144, 4).chain([0, 3, 4].map(|seed| random_game(seed, 5))) {
        let (found, players) = (analyses(&game), game.players.len());
        let gains = found.gains().unwrap();
        let equations = Coalition::proper(players).map(|it| equation(it, gains)).collect_vec();
        let corners = equations.iter().combinations(players - 1).filter_map(|tight| solved(&tight, gains));
        let inside = corners.filter(|shares| !sorted_excesses(gains, shares).iter().any(Rational::is_positive));
        let expected = inside.map(|shares| game.sense.all_signed(&shares)).sorted().dedup().collect_vec();
        assert_eq!(found.core().unwrap(), &expected, "{}", game.written);
        assert_eq!(found.core_member().unwrap().is_none(), expected.is_empty());
        sizes.push(expected.len());
    }
    assert!(sizes.contains(&0) && sizes.iter().any(|&size| size > 12));
}

#[test]
fn an_empty_core_comes_with_balanced_coalitions_that_ask_too_much() {
    for game in random_games(180, 6).filter(|game| game.players.len() > 1) {
        let found = analyses(&game);
        let (least, gains) = (found.least_core().unwrap(), found.gains().unwrap());
        assert_eq!(least_core::demand(&least.balanced, gains) > *gains.grand(), least.epsilon.is_positive());
        assert_eq!(sorted_excesses(gains, &game.sense.all_signed(&least.shares))[0], least.epsilon);
    }
}

/// The nucleolus is fixed by equal excesses and by players who are held at their own worths.
#[test]
fn no_imputation_with_equal_excesses_beats_the_nucleolus() {
    for game in random_games(180, 3) {
        let (found, players) = (analyses(&game), game.players.len());
        let gains = found.gains().unwrap();
        let own = Coalition::proper(players).map(|it| equation(it, gains)).collect_vec();
        let equal = own.iter().tuple_combinations().map(|(a, b)| a.iter().zip(b).map(|(a, b)| a - b).collect_vec());
        let equations = equal.chain(own.iter().cloned()).collect_vec();
        let corners = equations.iter().combinations(players - 1).filter_map(|some| solved(&some, gains));
        let imputations = corners.filter(|shares| shares.iter().zip(gains.singles()).all(|(share, own)| *share >= own));
        let best = imputations.min_by_key(|shares| sorted_excesses(gains, shares));
        let nucleolus = found.nucleolus().unwrap().as_ref().map(|it| game.sense.all_signed(&it.shares));
        assert_eq!(nucleolus, best, "{}", game.written);
    }
}

#[test]
fn no_transfer_improves_the_nucleolus_and_kohlberg_refuses_each() {
    for game in (0..30).map(|seed| random_game(seed, 4 + seed as usize % 4)) {
        let found = analyses(&game);
        let (Some(nucleolus), gains) = (found.nucleolus().unwrap(), found.gains().unwrap()) else { continue };
        let shares = game.sense.all_signed(&nucleolus.shares);
        for (from, to) in (0..shares.len()).circular_tuple_windows() {
            let mut moved = shares.clone();
            moved[from] += &fraction(-1, 97);
            moved[to] += &fraction(1, 97);
            let is_imputation = moved[from] >= gains[Coalition::alone(from)];
            assert!(!is_imputation || sorted_excesses(gains, &moved) > sorted_excesses(gains, &shares));
            assert_eq!(kohlberg::rounds(gains, &moved, &mut Budget::unlimited()), Ok(None));
        }
    }
}

#[test]
fn a_core_with_too_many_vertices_still_has_a_member() {
    let game = read("players: 10\nworth: size^2");
    let found = analyses(&game);
    assert!(found.core().is_err());
    assert_eq!(found.core_member().unwrap(), Some(vec![10.into(); 10]));
    let report = maximin_core::solve(&maximin_core::read("players: 10\nworth: size^2").unwrap());
    assert_eq!(report.skipped.iter().map(|it| it.analysis).collect_vec(), [Analysis::Core]);
    assert!(!report.least_core.unwrap().core_is_empty);
}

#[test]
fn a_large_convex_game_with_few_vertices_is_listed() {
    let game = read(&format!("airport: {}, 9", ["1"; 13].join(", ")));
    assert_eq!(analyses(&game).core().unwrap().len(), 14);
}

#[test]
fn a_vote_too_large_to_list_has_a_nucleolus_only_with_a_veto() {
    let small = ["1"; 22].join(", ");
    let (with, without) = (read(&format!("voting: 61; 30, 30, {small}")), read(&format!("voting: 12; {small}")));
    assert_eq!(analyses(&with).nucleolus().unwrap().as_ref().unwrap().shares[..3], numbers("1/2 1/2 0"));
    assert!(
        matches!(analyses(&without).nucleolus(), Err(Unavailable::PastLimit(reason)) if reason.contains("limit of 20"))
    );
}
