//! Evolutionarily stable strategies, against their definition on a grid of mixtures, and the cases against single values.

use itertools::Itertools;
use maximin_core::read;
use maximin_exact::{Budget, Matrix, Rational, Real, dot, fraction};
use maximin_games::cases::case_of;
use maximin_games::mix::{MixedStrategy, is_distribution, support};
use maximin_games::table::Analyses;
use maximin_games::table::cases::Equilibrium;
use maximin_games::table::evolution::stable::{Encounter, Fate, Squares, Stability, Verdict};
use serde_json::{Value, json};

fn solved(text: &str) -> Value {
    serde_json::to_value(maximin_core::solve(&read(text).unwrap())).unwrap()
}

/// The text of a symmetric game with `count` strategies.
fn symmetric(count: usize, mut entry: impl FnMut() -> String) -> String {
    let rows = (0..count).map(|_| format!("| {} |", (0..count).map(|_| entry()).join(" | "))).join("\n");
    format!("entries: symmetric\n{rows}")
}

/// Every mixture whose probabilities are multiples of `1/steps`.
fn grid(count: usize, steps: usize) -> Vec<MixedStrategy> {
    let share = |picks: &[usize], own| fraction(picks.iter().filter(|&&pick| pick == own).count() as i64, steps as i64);
    let mixture = |picks: Vec<usize>| (0..count).map(|own| share(&picks, own)).collect();
    (0..count).combinations_with_replacement(steps).map(mixture).collect()
}

fn fate(payoffs: &Matrix, incumbent: &[Rational], mutant: &[Rational]) -> Fate {
    Encounter::of(payoffs, incumbent, mutant, &mut Budget::unlimited()).unwrap().fate()
}

#[test]
fn classic_games() {
    for (rows, stable) in [
        ("-1 2; 0 1", json!([["1/2", "1/2"]])),
        ("4 0; 3 3", json!([["1", "0"], ["0", "1"]])),
        ("0 -1 1; 1 0 -1; -1 1 0", json!([])),
        ("0 -1 2; 2 0 -1; -1 2 0", json!([["1/3", "1/3", "1/3"]])),
        // The first strategy resists each pure mutant, and falls to their mixture.
        ("1 1 1; 1 0 3; 1 3 0", json!([["0", "1/2", "1/2"]])),
        // The first is stable although its form is not definite.
        ("0 0 0; 0 -1 -3; 0 -3 -1", json!([["1", "0", "0"]])),
        ("7", json!([["1"]])),
    ] {
        assert_eq!(solved(&format!("entries: symmetric\n{rows}"))["stable_strategies"], stable, "{rows}");
    }
    assert_eq!(solved("0 1; -1 0")["stable_strategies"], json!([["1", "0"]]));
    assert_eq!(solved("entries: losses\n0 1; -1 0")["stable_strategies"], json!([["0", "1"]]));
    assert_eq!(solved("1 -1; -1 1")["stable_strategies"], Value::Null);
}

#[test]
fn the_barrier_is_where_the_payoffs_cross() {
    let stag_hunt = Matrix::from_rows(2, [4, 0, 3, 3].map(Rational::from).into());
    let [stag, hare] = [[1, 0], [0, 1]].map(|weights| weights.map(Rational::from));
    assert_eq!(fate(&stag_hunt, &stag, &hare), Fate::DrivenOut { barrier: fraction(1, 4) });
    assert_eq!(fate(&stag_hunt, &hare, &stag), Fate::DrivenOut { barrier: fraction(3, 4) });
}

/// A failure is proved by its mutant. No mutant on the grid may refute any other verdict.
fn check_verdict(payoffs: &Matrix, incumbent: &MixedStrategy, verdict: &Verdict, mutants: &[MixedStrategy]) {
    let mut fates = mutants.iter().filter(|mutant| *mutant != incumbent).map(|mutant| fate(payoffs, incumbent, mutant));
    assert!(verdict.mutant().is_none_or(|mutant| is_distribution(mutant) && mutant != incumbent));
    let holds = match &verdict.stability {
        Stability::Stable => fates.all(|fate| matches!(fate, Fate::DrivenOut { .. })),
        Stability::Neutral(mutant) => {
            fate(payoffs, incumbent, mutant) == Fate::Drifts && !fates.any(|fate| matches!(fate, Fate::Spreads { .. }))
        }
        Stability::Invaded(mutant) => matches!(fate(payoffs, incumbent, mutant), Fate::Spreads { .. }),
    };
    assert!(holds, "{payoffs:?}: {incumbent:?} is not {verdict:?}");
}

/// The sum of squares is the incumbent's lead at each mixture of best responses, and agrees with the verdict.
fn check_squares(payoffs: &Matrix, incumbent: &MixedStrategy, verdict: &Verdict, mutants: &[MixedStrategy]) {
    let budget = &mut Budget::unlimited();
    let Some(sum) = Squares::of(payoffs, incumbent, &verdict.responses, budget).unwrap() else { return };
    assert!(!matches!(verdict.stability, Stability::Invaded(_)) && (verdict.is_stable() || !sum.is_strict()));
    for mutant in mutants.iter().filter(|mutant| support(mutant).iter().all(|own| verdict.responses.contains(own))) {
        let differences = sum.unknowns.iter().map(|&own| &mutant[own] - &incumbent[own]).collect_vec();
        let squares = sum.squares.iter().map(|(factor, row)| (factor, dot(row, &differences)));
        let squares = squares.map(|(factor, base)| factor * &base * &base);
        let products = sum.products.iter().map(|(factor, [i, j])| factor * &mutant[*i] * &mutant[*j]);
        let [_, lead] = Encounter::of(payoffs, incumbent, mutant, budget).unwrap().leads();
        assert_eq!(squares.chain(products).sum::<Rational>(), lead);
    }
}

#[test]
fn every_verdict_holds_on_a_grid_and_no_candidate_is_missed() {
    let mut kinds = [0; 3];
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (count, most) = (random.usize(2..=4), random.i64(1..=4));
        let game = read(&symmetric(count, || random.i64(0..=most).to_string())).unwrap();
        let analyses = Analyses::of(game.table(), Default::default());
        let (payoffs, found) = (analyses.symmetric_payoffs(), analyses.stability_candidates().unwrap());
        let mixtures = grid(count, 6);
        for candidate in &found.extreme {
            check_verdict(payoffs, &candidate.mixture, &candidate.verdict, &mixtures);
            check_squares(payoffs, &candidate.mixture, &candidate.verdict, &mixtures);
            kinds[match candidate.verdict.stability {
                Stability::Stable => 0,
                Stability::Neutral(_) => 1,
                Stability::Invaded(_) => 2,
            }] += 1;
        }
        let stable = found.extreme.iter().filter(|it| it.verdict.is_stable()).map(|it| &it.mixture);
        assert!(stable.eq(analyses.stable_strategies().unwrap()), "seed {seed}");
        for mixture in &mixtures {
            let (verdict, played) =
                (Verdict::of(payoffs, mixture, &mut Budget::unlimited()).unwrap(), support(mixture));
            let covers = |corners: &Vec<usize>| {
                let answers = |&at: &usize| played.iter().all(|own| found.extreme[at].verdict.responses.contains(own));
                corners.iter().all(answers)
                    && played.iter().all(|&own| corners.iter().any(|&at| found.extreme[at].mixture[own].is_positive()))
            };
            if played.iter().all(|own| verdict.responses.contains(own))
                && found.extreme.iter().all(|it| it.mixture != *mixture)
            {
                assert!(!verdict.is_stable() && found.continua.iter().any(covers), "seed {seed}: {mixture:?}");
                check_verdict(payoffs, mixture, &verdict, &grid(count, 3));
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 30), "{kinds:?}");
}

#[test]
fn hawk_is_stable_up_to_the_threshold_and_at_it() {
    let game = "parameter: c = 3 in (0, 6]\nparameter: v = 2\nentries: symmetric\n| (v-c)/2 | v |\n| 0 | v/2 |";
    let found = &solved(game)["stable_cases"];
    assert_eq!(found["thresholds"], json!(["2"]));
    assert_eq!(found["cases"][0], json!({"from": "0", "to": "2", "closed": [false, true], "strategies": [["1", "0"]]}));
    assert_eq!(found["cases"][1]["strategies"][0][0], "2/c");
}

#[test]
fn cases_need_symmetry_at_every_value_but_not_one_spelling() {
    let cases = |second: &str| solved(&format!("parameter: c = 2\n| 2c, {second} | 0, 1 |\n| 1, 0 | 0, 0 |"));
    assert!(cases("c + c")["stable_cases"].is_object());
    assert!(cases("c + 2")["stable_cases"].is_null() && cases("c + 2")["stable_strategies"].is_array());
}

#[test]
fn an_irrational_threshold_is_decided_by_the_second_condition() {
    let found = &solved("parameter: c = 1 in [0, 3]\nentries: symmetric\n| 2 | 1 |\n| c^2 | 0 |")["stable_cases"];
    assert_eq!(found["thresholds"][0]["decimal"], "1.414213562373");
    assert_eq!(found["cases"][0]["closed"], json!([true, true]));
}

/// The cases come from determinants, and the single values from the search over faces.
#[test]
fn the_cases_agree_with_single_values() {
    const ENTRIES: [&str; 12] = ["0", "0", "0", "1", "1", "1", "2", "c", "1 - c", "c^2", "1/c", "min(c, 1)"];
    for seed in 0..120 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (count, kinds) = (random.usize(2..=4), random.usize(8..=ENTRIES.len()));
        let rows = symmetric(count, || ENTRIES[random.usize(..kinds)].into());
        let at = |value: &Rational| read(&format!("parameter: c = {value}\n{rows}")).ok();
        let game = at(&Rational::ONE).unwrap();
        let analyses = Analyses::of(game.table(), Default::default());
        let cases = &analyses.stable_cases().unwrap().cases;
        let samples = cases.iter().filter_map(|(interval, _)| interval.sample().as_rational().cloned());
        for value in samples.chain((-2..=4).map(|halves| fraction(halves, 2))) {
            let numbers = |one: &Equilibrium| -> MixedStrategy {
                one.mixture(0, count).iter().map(|it| it.value_at(std::slice::from_ref(&value)).unwrap()).collect()
            };
            let claimed = &case_of(cases, &Real::from(value.clone())).unwrap().1;
            let plain = at(&value)
                .map(|game| Analyses::of(game.table(), Default::default()).stable_strategies().unwrap().clone());
            assert_eq!(claimed.as_ref().map(|all| all.iter().map(numbers).collect_vec()), plain, "{rows}\nat {value}");
        }
    }
}
