//! Every equilibrium of three or more players, against the definition and against exact algebra.

use itertools::Itertools;
use maximin_core::{Analysis, SolveOptions};
use maximin_exact::{Budget, Matrix, Rational, Stopped, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::table::many_players::check::is_equilibrium;
use maximin_games::table::many_players::{ManyPlayerEquilibria, MixedEquilibrium, ProvedNumber, ties};
use maximin_games::table::{Analyses, Payoffs, Table};
use serde_json::json;

fn game(shape: &[usize], mut payoff: impl FnMut(&[usize], usize) -> Rational) -> Table {
    let profiles = shape.iter().map(|&count| 0..count).multi_cartesian_product().collect_vec();
    let payoffs = Matrix::from_fn(profiles.len(), shape.len(), |at, player| payoff(&profiles[at], player));
    Table::unnamed(shape, Payoffs::General(payoffs))
}

fn random_game(shape: &[usize], most: i64, seed: u64) -> Table {
    let mut random = fastrand::Rng::with_seed(seed);
    game(shape, |_, _| random.i64(-most..=most).into())
}

/// Within the default budget, with nothing undecided and everything checked.
fn solved(table: &Table) -> ManyPlayerEquilibria {
    let found = Analyses::of(table, Allowance::default()).many_player_equilibria().unwrap().clone();
    assert_eq!(found.undecided, []);
    for one in found.isolated.iter().chain(found.continua.iter().map(|continuum| &continuum.member)) {
        assert!(is_equilibrium(table, one, &mut Budget::unlimited()).unwrap(), "{one:?} in {table:?}");
    }
    found
}

fn printed(one: &MixedEquilibrium) -> String {
    one.strategies.iter().chain([&one.payoffs]).map(|numbers| numbers.iter().join(" ")).join("; ")
}

#[test]
fn a_game_without_ties_has_an_odd_number() {
    let shapes: [(&[usize], u64); 6] =
        [(&[2, 2, 2], 60), (&[3, 3, 3], 20), (&[1, 4, 2, 3], 10), (&[2; 5], 6), (&[4, 4, 3], 3), (&[3, 3, 2, 2], 3)];
    for (shape, seed) in shapes.into_iter().flat_map(|(shape, seeds)| (0..seeds).map(move |seed| (shape, seed))) {
        let found = solved(&random_game(shape, 1_000_000, seed));
        assert!(found.isolated.len() % 2 == 1 && found.continua.is_empty(), "{shape:?}, seed {seed}");
        assert!(found.isolated.iter().map(printed).all_unique());
    }
}

#[test]
fn it_agrees_with_exact_algebra_on_every_support() {
    for seed in 0..150 {
        let shape = [[2, 2, 2], [3, 2, 2], [2, 2, 2], [2, 2, 2], [2, 3, 3]][seed as usize % 5];
        let table = random_game(&shape, [1, 2, 30][seed as usize % 3], seed);
        let subsets = |count: usize| (0..count).powerset().skip(1).collect_vec();
        let supports = shape.map(subsets).into_iter().multi_cartesian_product().collect_vec();
        let exact = ties::settle(&table, &supports, &mut Budget::unlimited()).unwrap();
        let [ours, theirs] = [solved(&table), exact].map(|found| {
            let continua = found.continua.into_iter().map(|continuum| continuum.supports);
            (found.isolated.iter().map(printed).sorted().collect_vec(), continua.sorted().collect_vec())
        });
        assert_eq!(ours, theirs, "seed {seed}");
    }
}

#[test]
fn a_planted_equilibrium_is_found_in_fractions() {
    for seed in 0..24 {
        let shape: &[usize] = [&[3, 3, 3][..], &[2; 5], &[4, 3, 3], &[2, 2, 2]][seed as usize % 4];
        let (base, mut random) = (random_game(shape, 10_000, seed), fastrand::Rng::with_seed(seed));
        let weights = |&count: &usize| (0..count).map(|_| Rational::from(random.i64(1..=4))).collect_vec();
        let mixes = shape.iter().map(weights).map(|weights| maximin_games::mix::normalised(&weights)).collect_vec();
        let mut pays = shape.iter().map(|&count| vec![Rational::ZERO; count]).collect_vec();
        for (profile, player) in (0..base.profile_count()).cartesian_product(0..shape.len()) {
            let (choices, others) = (base.choices(profile), (0..shape.len()).filter(|&other| other != player));
            let term = others.fold(base.payoff(profile, player), |term, other| term * &mixes[other][choices[other]]);
            pays[player][choices[player]] += &term;
        }
        // Each strategy now pays 0 against the planted mixtures.
        let table = game(shape, |choices, player| {
            let profile = choices.iter().enumerate().map(|(at, choice)| choice * base.stride(at)).sum();
            base.payoff(profile, player) - &pays[player][choices[player]]
        });
        let planted =
            mixes.iter().map(|mix| mix.iter().join(" ")).chain([["0"].repeat(shape.len()).join(" ")]).join("; ");
        assert!(solved(&table).isolated.iter().map(printed).contains(&planted), "seed {seed}");
    }
}

#[test]
fn fractions_stay_fractions_beside_numbers_whose_polynomials_are_not_found() {
    let mut enclosed = 0;
    for seed in 0..8 {
        let mut random = fastrand::Rng::with_seed(seed);
        // The first two play a game of their own, with one equilibrium.
        let table = game(&[2; 6], |choices, player| match player {
            0 => [[2, 0], [0, 1]][choices[0]][choices[1]].into(),
            1 => [[0, 4], [3, 0]][choices[0]][choices[1]].into(),
            _ => random.i64(-99_999..=99_999).into(),
        });
        for one in solved(&table).isolated {
            let text = printed(&one);
            assert!(text.starts_with("3/7 4/7; 1/3 2/3; ") && text.contains("; 2/3 12/7 "), "{text}");
            enclosed += usize::from(matches!(one.payoffs[2], ProvedNumber::Between(_)));
        }
    }
    assert!(enclosed > 0);
}

#[test]
fn any_group_of_volunteers_can_share_the_risk() {
    for players in 3..=6 {
        let table = game(&vec![2; players], |choices, player| match choices[player] {
            0 => fraction(2, 3),
            _ => i64::from(choices.contains(&0)).into(),
        });
        let found = solved(&table);
        assert_eq!((found.isolated.len(), found.continua.len()), ((1 << players) - 1, 0));
        let stays_out = found.isolated.last().unwrap().strategies[0][1].as_real().unwrap();
        let coefficients = [vec![-1], vec![0; players - 2], vec![3]].concat();
        assert_eq!(stays_out.minimal_polynomial().unwrap(), coefficients.into_iter().map(Rational::from).collect_vec());
    }
}

#[test]
fn three_players_of_rock_paper_scissors_mix_evenly() {
    let wins = |own: usize, other: usize| [0, 1, -1][(own + 3 - other) % 3];
    let table = game(&[3; 3], |choices, at| choices.iter().map(|&other| wins(choices[at], other)).sum::<i64>().into());
    assert_eq!(solved(&table).isolated.iter().map(printed).collect_vec(), ["1/3 1/3 1/3; ".repeat(3) + "0 0 0"]);
}

/// That of the first player's first probability, constant first.
fn has_polynomial(one: &MixedEquilibrium, coefficients: [i64; 3]) -> bool {
    let polynomial = one.strategies[0][0].as_real().and_then(|first| first.minimal_polynomial());
    polynomial.is_some_and(|polynomial| polynomial == coefficients.map(Rational::from))
}

#[test]
fn the_lowest_unique_number_is_picked_with_a_surd() {
    let table = game(&[3; 3], |numbers, player| {
        let is_unique = |number: &usize| numbers.iter().filter(|&other| other == number).count() == 1;
        i64::from((0..3).find(is_unique) == Some(numbers[player])).into()
    });
    // It is 2√3 − 3.
    let isolated = solved(&table).isolated;
    assert!(isolated.len() == 1 && has_polynomial(&isolated[0], [-3, 6, 1]), "{isolated:?}");
}

#[test]
fn a_symmetric_equilibrium_is_listed_even_if_its_support_is_undecided() {
    // Three gifts of 1 buy a good worth 4, and fewer are paid back.
    let table = game(&[2; 5], |choices, player| match choices.iter().filter(|&&choice| choice == 0).count() {
        0..3 => Rational::ZERO,
        _ => (4 - i64::from(choices[player] == 0)).into(),
    });
    let analyses = Analyses::of(&table, Allowance::default());
    let isolated = &analyses.many_player_equilibria().unwrap().isolated;
    let symmetric = isolated.iter().filter(|one| !one.is_pure() && one.strategies.iter().all_equal()).collect_vec();
    // 18(1 − p)² = 4p(1 − p) + p²
    assert!(symmetric.len() == 1 && has_polynomial(symmetric[0], [18, -40, 21]), "{symmetric:?}");
    assert!(is_equilibrium(&table, symmetric[0], &mut Budget::unlimited()).unwrap());
}

#[test]
fn firms_mix_only_neighbouring_quantities() {
    let profit = |own: usize, total: usize| own as i64 * (22 - total as i64);
    let table = game(&[11; 3], |quantities, firm| profit(quantities[firm], quantities.iter().sum()).into());
    let found = solved(&table);
    let continua = found.continua.into_iter().map(|continuum| continuum.supports);
    let supports = found.isolated.iter().map(MixedEquilibrium::supports).chain(continua).flatten().collect_vec();
    assert!(
        supports.contains(&vec![5, 6]) && supports.iter().all(|support| support[support.len() - 1] <= support[0] + 1)
    );
}

#[test]
fn payoffs_beyond_floating_point_change_no_mixture() {
    let mixtures = |table: &Table| {
        solved(table).isolated.iter().map(|one| one.strategies.iter().flatten().join(" ")).collect_vec()
    };
    for (seed, unit) in (0..12).zip(["1e400", "1e-400"].into_iter().cycle()) {
        let (plain, unit) = (random_game(&[2, 3, 2], 99, seed), unit.parse::<Rational>().unwrap());
        let payoffs = plain.numbers().map(|payoff| payoff * &unit + Rational::ONE);
        assert_eq!(mixtures(&Table::unnamed(&[2, 3, 2], Payoffs::General(payoffs))), mixtures(&plain), "seed {seed}");
    }
}

#[test]
fn the_check_refuses_what_is_no_equilibrium() {
    let table = random_game(&[3, 3, 3], 99, 1);
    for one in solved(&table).isolated {
        let (mut shuffled, mut richer) = (one.clone(), one);
        shuffled.strategies[0].rotate_left(1);
        richer.payoffs[1] = Rational::from(100).into();
        assert!([shuffled, richer].iter().all(|it| !is_equilibrium(&table, it, &mut Budget::unlimited()).unwrap()));
    }
}

#[test]
fn a_large_game_is_given_up_before_its_budget_is_spent() {
    for shape in [&[6, 6, 6][..], &[2; 9], &[4; 5], &[20; 3]] {
        let (table, polls) = (random_game(shape, 99, 0), std::cell::Cell::new(0));
        // The interrupt is polled once in 50,000 units of work.
        let interrupt = || polls.replace(polls.get() + 1) > 400;
        let analyses = Analyses::of(&table, Allowance { interrupt: &interrupt, ..Allowance::default() });
        assert_eq!(analyses.many_player_equilibria(), Err(Stopped::OutOfWork), "{shape:?}");
    }
}

#[test]
fn any_key_brings_all_three() {
    let game = maximin_core::read(r#"NFG 1 R "" { "A" "B" "C" } { 2 1 1 } 1 0 0  1 2 2"#).unwrap();
    for key in ["isolated_equilibria", "continua", "undecided"].map(|key| Analysis::from_key(key).unwrap()) {
        let report = maximin_core::solve_with(&game, &SolveOptions::default().only([key]));
        let member = json!({"strategies": [["1/2", "1/2"], ["1"], ["1"]], "payoffs": ["1", "1", "1"]});
        let continua = json!([{"supports": [[0, 1], [0], [0]], "member": member}]);
        let expected = json!({"isolated_equilibria": [], "continua": continua, "undecided": []});
        assert_eq!(serde_json::to_value(report).unwrap(), expected);
    }
}
