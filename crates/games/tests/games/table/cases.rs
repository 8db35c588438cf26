//! Answers by cases, against the plain solvers at values of the parameter.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_core::{Game, read};
use maximin_exact::{Budget, Rational, Real};
use maximin_games::cases::{case_of, encloses, meet};
use maximin_games::mix::support;
use maximin_games::table::cases::check::check;
use maximin_games::table::cases::{ByCases, Equilibrium, Solution};
use maximin_games::table::{Analyses, Payoffs, Table};
use maximin_games::{Analysis, analysis::Allowance};
use serde_json::{Value, json};

fn thresholds(text: &str) -> Value {
    serde_json::to_value(maximin_core::solve(&read(text).unwrap()).thresholds).unwrap()
}

/// The plain table at one value of its first parameter. `None` at a pole.
fn at(table: &Table, value: &Rational) -> Option<Table> {
    let (formulas, players) = (table.formulas.as_ref().unwrap(), table.players.len());
    let payoffs = (0..table.profile_count()).cartesian_product(0..players);
    let payoffs =
        payoffs.map(|(profile, player)| formulas.payoff(profile, player).value_at(std::slice::from_ref(value)).ok());
    let payoffs = Payoffs::General(maximin_exact::Matrix::from_rows(players, payoffs.collect::<Option<_>>()?));
    Some(Table { payoffs, formulas: None, ..table.clone() })
}

/// Each player's mixture, and then the payoffs.
type Numbers = Vec<Vec<Rational>>;

fn plainly(table: &Table, is_mixed: bool) -> Vec<Numbers> {
    let analyses = Analyses::of(table, Allowance::default());
    if is_mixed {
        let all = analyses.extreme_equilibria().unwrap().iter();
        return all.map(|one| [&one.strategies[..], &[one.payoffs.to_vec()]].concat()).sorted().collect();
    }
    let numbers = |&profile: &usize| {
        let mixes = table
            .choices(profile)
            .into_iter()
            .enumerate()
            .map(|(player, at)| maximin_games::mix::pure(table.count(player), at));
        mixes.chain([table.payoffs_at(profile)]).collect()
    };
    analyses.pure_equilibria().unwrap().iter().map(numbers).sorted().collect()
}

fn by_formulas(table: &Table, solution: &Solution, value: &Rational) -> Option<Vec<Numbers>> {
    let numbers = |one: &Equilibrium| {
        let lists = (0..table.players.len())
            .map(|player| one.mixture(player, table.count(player)))
            .chain([one.payoffs.clone()]);
        lists.map(|list| list.iter().map(|it| it.value_at(std::slice::from_ref(value)).unwrap()).collect()).collect()
    };
    Some(case_of(&solution.cases, &value.clone().into()).unwrap().1.as_ref()?.iter().map(numbers).sorted().collect())
}

/// Tests seeded values in every case, close to both its ends, and at every rational end.
fn agrees_with_the_plain_solvers(text: &str, random: &mut fastrand::Rng) {
    let game = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let (table, analyses) = (game.table(), Analyses::of(game.table(), Allowance::default()));
    let found = analyses.by_cases().unwrap();
    let solutions = [Some((&found.pure, false)), found.mixed.as_ref().map(|mixed| (mixed.as_ref().unwrap(), true))];
    for (solution, is_mixed) in solutions.into_iter().flatten() {
        let supports_at = |value: &Rational| {
            let (plain, players) = (at(table, value).map(|table| plainly(&table, is_mixed)), table.players.len());
            assert_eq!(by_formulas(table, solution, value), plain, "at {value} in\n{text}");
            plain.map(|all| {
                all.iter()
                    .map(|one| one[..players].iter().map(|mix| support(mix)).collect_vec())
                    .collect::<BTreeSet<_>>()
            })
        };
        let mut inside = Vec::new();
        for (interval, _) in &solution.cases {
            let Some(middle) = interval.sample().as_rational().cloned() else { continue };
            for end in [interval.low(), interval.high()].into_iter().filter(|_| interval.as_point().is_none()) {
                let mut near = middle.clone();
                for step in 0..12 {
                    let (last, is_low) = (Real::from(near), end == interval.low());
                    near = if is_low { Real::between(end, Some(&last)) } else { Real::between(Some(&last), end) };
                    if step == 11 || random.u8(..6) == 0 {
                        assert_eq!(supports_at(&near), supports_at(&middle), "a threshold is missing in\n{text}");
                    }
                }
            }
            inside.push((interval, supports_at(&middle)));
        }
        for end in solution.cases.iter().skip(1).filter_map(|(interval, _)| interval.low()).dedup() {
            let beside = inside.iter().filter(|(interval, _)| maximin_games::cases::ends(interval).contains(end));
            let sets =
                beside.map(|(_, supports)| supports.clone()).chain(end.as_rational().map(supports_at)).collect_vec();
            let range = maximin_games::cases::range(table.parameters().unwrap());
            let changes = !sets.iter().all_equal() && !maximin_games::cases::ends(&range).contains(end);
            // The plain solvers cannot see an irrational point itself.
            assert!(
                solution.thresholds.contains(end) == changes || !changes && end.as_rational().is_none(),
                "{end} in\n{text}"
            );
        }
        passes_the_check(table, found, solution, text);
    }
}

fn passes_the_check(table: &Table, found: &ByCases, solution: &Solution, text: &str) {
    for ((interval, all), (within, piece)) in solution.cases.iter().cartesian_product(&found.pieces) {
        let (Some(part), Some(piece), Some(all)) = (meet(interval, within), piece, all) else { continue };
        for one in all {
            let holds = check(table, piece, one, &part, &mut Budget::unlimited()).unwrap().holds;
            assert!(holds.iter().any(|holds| encloses(holds, &part)), "{one:?} on {part:?} in\n{text}");
        }
    }
}

/// Few different numbers make many ties.
fn random_payoff(random: &mut fastrand::Rng, kinds: usize, largest: i64) -> String {
    let [a, b] = [(); 2].map(|()| random.i64(-largest..=largest));
    match random.usize(..kinds) {
        0 | 1 => format!("{a}"),
        2 | 3 => format!("{a} + ({b})*c"),
        4 => format!("c^2 - ({a})"),
        5 => format!("min(c, {a})"),
        6 => format!("({a})/(c - ({b}))"),
        _ => format!("(if c > {a} then {b} else c)"),
    }
}

fn random_table(random: &mut fastrand::Rng, [rows, columns]: [usize; 2], kinds: usize) -> String {
    let (largest, numbers) = ([1, 3, 9][random.usize(..3)], if random.u8(..4) == 0 { 1 } else { 2 });
    let range = ["", " in [-4, 8]", " in (-2, inf)"][random.usize(..3)];
    let mut cell = || (0..numbers).map(|_| random_payoff(random, kinds, largest)).join(", ");
    let rows = (0..rows).map(|_| format!("| {} |", (0..columns).map(|_| cell()).join(" | "))).join("\n");
    format!("parameter: c = 1/7{range}\n{rows}")
}

#[test]
fn linear_payoffs_agree_with_the_plain_solvers() {
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let shape = [random.usize(2..=4), random.usize(2..=4)];
        agrees_with_the_plain_solvers(&random_table(random, shape, 4), random);
    }
}

#[test]
fn payoffs_with_powers_pieces_and_poles_agree_with_the_plain_solvers() {
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let shape = [random.usize(2..=3), random.usize(2..=3)];
        agrees_with_the_plain_solvers(&random_table(random, shape, 8), random);
    }
}

#[test]
fn the_pure_cases_of_three_players_agree_with_the_plain_solver() {
    for seed in 0..20 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut player = |own: &str| {
            let [first, second] = [(); 2].map(|()| random_payoff(random, 6, 3));
            format!("player: {own}{own} chooses {own} in 0..2 and gets {own}*({first}) - {own}*(x + y + z)*({second})")
        };
        let text = format!("parameter: c = 1/7\n{}", ["x", "y", "z"].map(&mut player).join("\n"));
        agrees_with_the_plain_solvers(&text, random);
    }
}

#[test]
fn price_competition_and_an_auction_agree_with_the_plain_solvers() {
    let bertrand = "0..7 and gets if X < Y then (X - c)(7 - X) else if X = Y then (X - c)(7 - X)/2 else 0";
    for rule in [bertrand, "0..6 and gets if X > Y then c - X else if X = Y then (c - X)/2 else 0"] {
        let line =
            |own, other| format!("player: {own}{own} chooses {own} in {}", rule.replace('X', own).replace('Y', other));
        let text = format!("parameter: c = 2 in [0, 5]\n{}\n{}", line("x", "y"), line("y", "x"));
        agrees_with_the_plain_solvers(&text, &mut fastrand::Rng::with_seed(1));
    }
}

#[test]
fn a_matrix_has_its_value_by_cases() {
    let game = read("parameter: t = 2\n0 2; t 1").unwrap();
    let analyses = Analyses::of(game.table(), Allowance::default());
    let value = analyses.by_cases().unwrap().value.as_ref().unwrap().iter();
    let value = value
        .map(|(interval, value)| (interval.high().map(Real::to_string), value.as_ref().unwrap().text(&["t".into()])));
    assert_eq!(json!(value.collect_vec()), json!([["0", "0"], ["1", "t"], [null, "2*t/(t + 1)"]]));
}

#[test]
fn an_equilibrium_at_one_irrational_point_is_found() {
    let found = thresholds("parameter: c = 1 in [0, 3]\n| c^2, 2 | 0, c^2 |\n| 2, 0 | 1, 1 |");
    assert_eq!(found["pure"][0]["decimal"], "1.414213562373");
    let at_root = &found["cases"][1];
    assert_eq!((&at_root["from"], &at_root["to"]), (&found["pure"][0], &found["pure"][0]));
    assert_eq!(at_root["equilibria"][0]["strategies"], json!([["1", "0"], ["1", "0"]]));
    assert_eq!((found["mixed"].as_array().unwrap().len(), found["cases"].as_array().unwrap().len()), (1, 3));
}

#[test]
fn a_change_of_formula_splits_a_case_but_is_no_threshold() {
    let found = thresholds("parameter: c = 1 in [0, 3]\n| min(c, 2), 1 | 0, 0 |\n| -1, 0 | -1, -1 |");
    assert_eq!((&found["pure"], &found["mixed"]), (&json!([]), &json!([])));
    let cases = found["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| json!([case["to"], case["closed"], case["equilibria"][0]["payoffs"][0]]));
    assert_eq!(json!(cases.collect_vec()), json!([["2", [true, true], "c"], ["3", [false, true], "2"]]));
}

#[test]
fn a_pole_is_a_case_without_a_game() {
    let found = thresholds("parameter: c = 1\n| c/c | 2 |");
    assert_eq!((&found["pure"], &found["cases"][1]["equilibria"]), (&json!(["0"]), &Value::Null));
}

#[test]
fn a_parameter_in_an_exponent_is_said_to_be_beyond_the_method() {
    let report = maximin_core::solve(&read("parameter: n = 1\n| 2^n | 3 |").unwrap());
    assert!(
        matches!(&report.skipped[..], [one] if one.analysis == Analysis::Thresholds && one.reason.contains("exponent"))
    );
}

#[test]
fn the_pure_cases_stand_when_the_mixed_ones_are_over_budget() {
    let rule = |own, other| format!("chooses {own} in 0..20 and gets if {own} > {other} then v - {own} else 0");
    let game = read(&format!("parameter: v = 5\nplayer: A {}\nplayer: B {}", rule("x", "y"), rule("y", "x"))).unwrap();
    let analyses = Analyses::of(game.table(), Allowance::default());
    let found = analyses.by_cases().unwrap();
    assert!(found.is_pure_only() && found.pure.thresholds.len() > 10);
}

#[test]
fn cases_are_inherited_only_when_the_varied_value_alone_differs() {
    let game = |c: u8, v: u8| read(&format!("parameter: c = {c}\nparameter: v = {v}\n| c | v |")).unwrap();
    let first = game(1, 2);
    let earlier = Analyses::of(first.table(), Allowance::default());
    let cases: *const ByCases = earlier.by_cases().unwrap();
    let inherits = |game: Game| {
        let later = Analyses::of(game.table(), Allowance::default());
        later.inherit(&earlier);
        std::ptr::eq(later.by_cases().unwrap(), cases)
    };
    assert!(inherits(game(5, 2)) && !inherits(game(1, 3)));
}
