//! A program written against all of release 0.1.0. It must go on compiling and passing without a change.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use maximin_core::{
    Analysis, Bounds, Comma, Dominance, Equilibrium, Game, Listing, Outcome, Rational, ReadError, ReadOptions, Reading,
    Report, Skipped, Solution, SolveOptions, SubgamePerfect, TreeStructure, read, read_with, solve, solve_with,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

trait Data: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

/// Compiles only if each of the types has the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Game, Reading => Data);
implements!(Bounds, Dominance, Equilibrium, Listing, Outcome, Skipped => Data + Serialize);
implements!(Solution, SubgamePerfect, TreeStructure => Data + Serialize);
implements!(Report => Data + Default + Serialize);
implements!(Analysis, Comma => Data + Copy + Eq + Hash + Serialize + DeserializeOwned);
implements!(Analysis => Display);
implements!(ReadOptions => Data + Default + Eq);
implements!(ReadError => Data + Eq + Error);
implements!(SolveOptions<'static> => Clone + Debug + Default + Unpin);
implements!(Rational => Data + Default + Ord + Hash + Display + Serialize + DeserializeOwned);
implements!(maximin_core::Real => Data + Default + Ord + Display + From<Rational> + Serialize + DeserializeOwned);
implements!(Rational => From<i64> + FromStr<Err = ReadError>);
implements!(Rational => Sum + for<'a> Sum<&'a Rational> + for<'a> AddAssign<&'a Rational>);
implements!(Rational, &Rational => Neg<Output = Rational>);
implements!(Rational, &Rational => Add<Rational, Output = Rational> + for<'a> Add<&'a Rational, Output = Rational>);
implements!(Rational, &Rational => Sub<Rational, Output = Rational> + for<'a> Sub<&'a Rational, Output = Rational>);
implements!(Rational, &Rational => Mul<Rational, Output = Rational> + for<'a> Mul<&'a Rational, Output = Rational>);
implements!(Rational, &Rational => Div<Rational, Output = Rational> + for<'a> Div<&'a Rational, Output = Rational>);

const _: fn(&str) -> Result<Game, ReadError> = read;
const _: fn(&[u8], &ReadOptions) -> Result<Reading, ReadError> = read_with;
const _: fn(&Game) -> Report = solve;
const _: fn(&Game, &SolveOptions) -> Report = solve_with;
const _: fn(&Game) -> &str = Game::title;
const _: fn(&Game) -> &[String] = Game::players;
const _: fn(&Report) -> String = Report::to_json;
const _: fn(&ReadError) -> Option<usize> = ReadError::line;
const _: fn(Analysis) -> &'static str = Analysis::key;
const _: fn(Comma) -> &'static str = Comma::key;
const _: &[Analysis] = Analysis::ALL;

/// Compiles only if the type has these fields, with these types.
macro_rules! has_fields {
    ($type:ty { $($field:ident: $field_type:ty),+ $(,)? }) => {
        $(const _: fn($type) -> $field_type = |value| value.$field;)+
    };
}

type Mixture = Vec<Rational>;

has_fields!(Report {
    game: Option<Listing>,
    structure: Option<TreeStructure>,
    subgame_perfect: Option<SubgamePerfect>,
    bounds: Option<Bounds>,
    solution: Option<Solution>,
    optimal_strategies: Option<[Vec<Mixture>; 2]>,
    dominance: Option<Dominance>,
    pure_equilibria: Option<Vec<Vec<usize>>>,
    pareto_optimal: Option<Vec<Vec<usize>>>,
    equilibria: Option<Vec<Equilibrium>>,
    outcome: Option<Outcome>,
    moves: Option<Vec<(String, Outcome)>>,
    skipped: Vec<Skipped>,
    unfinished: Vec<Analysis>,
});
has_fields!(Listing { strategies: Vec<Vec<String>>, payoffs: Vec<Vec<Rational>> });
has_fields!(Bounds { lower: Rational, upper: Rational, saddle_points: Vec<[usize; 2]> });
has_fields!(Solution { value: Rational, strategies: Option<[Mixture; 2]> });
has_fields!(Dominance { pure: Vec<Vec<usize>>, mixed: Vec<Vec<usize>> });
has_fields!(Equilibrium { strategies: [Mixture; 2], payoffs: [Rational; 2] });
has_fields!(TreeStructure {
    perfect_information: bool,
    perfect_recall: bool,
    strategy_counts: Vec<String>,
    reduced_strategy_counts: Option<Vec<String>>,
});
has_fields!(SubgamePerfect { count: String, payoffs: Vec<Vec<Rational>> });
has_fields!(Outcome { winner: String, value: Option<Rational> });
has_fields!(Skipped { analysis: Analysis, reason: String });
has_fields!(Reading { game: Game, notes: Vec<String> });
has_fields!(ReadOptions { comma: Option<Comma> });

/// In the order that they have within `Analysis::ALL`.
const ANALYSES: [(Analysis, &str); 12] = [
    (Analysis::Game, "game"),
    (Analysis::Structure, "structure"),
    (Analysis::SubgamePerfect, "subgame_perfect"),
    (Analysis::Bounds, "bounds"),
    (Analysis::Solution, "solution"),
    (Analysis::OptimalStrategies, "optimal_strategies"),
    (Analysis::PureEquilibria, "pure_equilibria"),
    (Analysis::ParetoOptimal, "pareto_optimal"),
    (Analysis::Dominance, "dominance"),
    (Analysis::Equilibria, "equilibria"),
    (Analysis::Outcome, "outcome"),
    (Analysis::Moves, "moves"),
];

#[test]
fn analyses_and_commas_keep_their_keys() {
    let known = ANALYSES.map(|(analysis, _)| analysis);
    assert!(Analysis::ALL.iter().filter(|analysis| known.contains(analysis)).eq(&known));
    for (analysis, key) in ANALYSES {
        assert_eq!((analysis.key(), Analysis::from_key(key)), (key, Some(analysis)));
        assert_eq!(format!("{analysis:>20}"), format!("{key:>20}"));
        assert_eq!((to_value(analysis).unwrap(), from_value(json!(key)).ok()), (json!(key), Some(analysis)));
    }
    for comma in [Comma::Pair, Comma::Decimal, Comma::Thousands] {
        // A program may match on every variant.
        let key = match comma {
            Comma::Pair => "pair",
            Comma::Decimal => "decimal",
            Comma::Thousands => "thousands",
        };
        assert_eq!((comma.key(), Comma::from_key(key)), (key, Some(comma)));
        assert_eq!((to_value(comma).unwrap(), from_value(json!(key)).ok()), (json!(key), Some(comma)));
    }
}

#[test]
fn rationals_keep_their_methods() {
    let number: Rational = " -10/6 ".parse().unwrap();
    assert_eq!(format!("{number} {number:?} {}", number.abs()), "-5/3 -5/3 5/3");
    assert!(number.is_negative() && !number.is_positive() && !number.is_zero() && !number.is_integer());
    assert_eq!(number.to_f64(), -5.0 / 3.0);
    assert_eq!((to_value(&number).unwrap(), from_value(json!("-5/3")).ok()), (json!("-5/3"), Some(number)));
    assert_eq!([Rational::ZERO, Rational::ONE], [Rational::default(), 1.into()]);
    // This literal is an `i64` only while no other integer converts.
    assert_eq!(Rational::from(3_000_000_000).to_string(), "3000000000");
    assert_eq!("1/0".parse::<Rational>().unwrap_err().line(), None);
}

#[test]
fn reading_keeps_its_options_notes_and_errors() {
    let game = read("title: Duel\nplayers: Left, Right\n1 2").unwrap();
    assert_eq!((game.title(), game.players()), ("Duel", &["Left".to_owned(), "Right".to_owned()][..]));
    let mut options = ReadOptions::default();
    assert_eq!(read_with(b"3,1 0,0\n0,0 1,3", &options).unwrap().notes.len(), 1);
    options.comma = Some(Comma::Decimal);
    assert_eq!(read_with(b"1,5\t2,5", &options).unwrap().game, read("1.5 2.5").unwrap());
    let error = read("1 2\n3 4\n5").unwrap_err();
    assert!(error.line() == Some(3) && error.to_string().starts_with("Line 3"), "{error}");
}

fn json_of(text: &str) -> Value {
    let report =
        solve_with(&read(text).unwrap(), &SolveOptions::default().only(ANALYSES.map(|(analysis, _)| analysis)));
    assert_eq!(report.to_json(), serde_json::to_string(&report).unwrap() + "\n");
    to_value(report).unwrap()
}

#[test]
fn the_json_keeps_its_keys() {
    let table = json!({
        "game": {"strategies": [["A1"], ["B1", "B2"]], "payoffs": [["1", "-1"], ["2", "-2"]]},
        "bounds": {"lower": "1", "upper": "1", "saddle_points": [[0, 0]]},
        "solution": {"value": "1", "strategies": [["1"], ["1", "0"]]},
        "optimal_strategies": [[["1"]], [["1", "0"]]],
        "dominance": {"pure": [[0], [0]], "mixed": [[0], [0]]},
        "pure_equilibria": [[0, 0]],
        "pareto_optimal": [[0, 0], [0, 1]],
        "equilibria": [{"strategies": [["1"], ["1", "0"]], "payoffs": ["1", "-1"]}],
    });
    assert_eq!(json_of("1 2"), table);

    let tree = json!({
        "structure": {
            "perfect_information": true,
            "perfect_recall": true,
            "strategy_counts": ["2", "1"],
            "reduced_strategy_counts": ["2", "1"],
        },
        "subgame_perfect": {"count": "1", "payoffs": [["2", "-2"]]},
        "solution": {"value": "2"},
        "equilibria": [{"strategies": [["0", "1"], ["1"]], "payoffs": ["2", "-2"]}],
    });
    assert_eq!(
        json_of(r#"EFG 2 R "" { "A" "B" } p "" 1 1 "" { "l" "r" } 0 t "" 1 "" { 1 -1 } t "" 2 "" { 2 -2 }"#),
        tree
    );

    let board = json!({"outcome": {"winner": "maker"}, "moves": {"a": "maker", "b": "breaker", "c": "breaker"}});
    assert_eq!(json_of("rules: maker-breaker\nsets: a b; a c"), board);
    assert!(json_of("rules: discrepancy\nsets: a b; a c")["outcome"]["value"].is_string());
}

#[test]
fn the_json_lists_what_is_not_done() {
    let stop = || true;
    let options = SolveOptions::default().only([Analysis::Solution]).interrupt(&stop);
    assert_eq!(solve_with(&read("1 2").unwrap(), &options).to_json(), "{\"unfinished\":[\"solution\"]}\n");

    // The second player has 2⁴⁰ strategies, so the normal form is past the limit on payoffs.
    let moves = r#""m" "#.repeat(40);
    let reply = |set| format!(r#"p "" 2 {set} "" {{ "l" "r" }} 0 t "" 1 "" {{ 1 1 }} t "" 2 "" {{ 0 2 }} "#);
    let tree =
        format!(r#"EFG 2 R "" {{ "A" "B" }} p "" 1 1 "" {{ {moves}}} 0 {}"#, String::from_iter((1..=40).map(reply)));
    let report = solve(&read(&tree).unwrap());
    let skipped = json!([
        {"key": "equilibria", "reason": report.skipped[0].reason},
        {"key": "refinements", "reason": report.skipped[1].reason},
    ]);
    assert_eq!(to_value(report).unwrap()["skipped"], skipped);
}
