//! Formulas in a tree's leaves and probabilities: reading, writing and editing them.

use maximin_exact::{Formula, Range, Rational, fraction};
use maximin_games::Game;
use maximin_games::game::{About, Form};
use maximin_games::tree::{Edit, EditError, Tree, apply};
use maximin_notation::entry::Entry;
use maximin_notation::{Family, Format, inspect};

use crate::tree::{hostile, random_edit, tree};

const HEAD: &str = "players: A, B\nparameter: c = 3\nparameter: p = 1/4 in [0, 1]\n";

fn with_head(nodes: &str) -> Tree {
    tree(&format!("{HEAD}{nodes}"))
}

fn game(tree: &Tree) -> Game {
    Game { about: About::default(), form: Form::Tree(tree.clone()) }
}

fn boxes(tree: &Tree, entry: Entry) -> Vec<String> {
    tree.nodes().filter_map(|node| entry.text(tree, node)).collect()
}

#[test]
fn leaves_are_split_into_formulas() {
    for (leaf, payoffs, label) in [
        ("c - 1, 3", ["c - 1", "3"], ""),
        ("(c - p)/2, (c + p)", ["(c - p)/2", "(c + p)"], ""),
        ("(min(c, 1), 2c)", ["min(c, 1)", "2c"], ""),
        ("c * (1/2), 50%", ["c * (1/2)", "1/2"], ""),
        ("c -p", ["c", "-p"], ""),
        ("2 - c 1 + p", ["2 - c", "1 + p"], ""),
        ("2 - c", ["2 - c", "-(2 - c)"], ""),
        ("if c = 3 then 1 else 0, 2^2", ["if c = 3 then 1 else 0", "2^2"], ""),
        ("1, \\frac{c}{2}", ["1", "\\frac{c}{2}"], ""),
        ("B: c, A: 1 - p", ["1 - p", "c"], ""),
        ("u1 = c, u2 = 0", ["c", "0"], ""),
        ("Payoff: (c, 1)", ["c", "1"], ""),
        ("Price war (c, 1) {sad}", ["c", "1"], "Price war sad"),
        ("Peace -2, 3", ["-2", "3"], "Peace"),
    ] {
        let tree = with_head(&format!("A\n  x -> {leaf}"));
        assert_eq!(
            ([0, 1].map(|at| Entry::Payoff(at).text(&tree, 1).unwrap()), tree.label(1)),
            (payoffs.map(String::from), label)
        );
    }
}

#[test]
fn a_probability_is_told_from_its_label() {
    for (first, second, labels) in [
        ("p", "1 - p", ["", ""]),
        ("c p", "type 2 1-p", ["c", "type 2"]),
        ("high (p)", "low:1 - p", ["high", "low"]),
        ("p heads", "3/4 tails", ["heads", "tails"]),
        ("heads (p = 1/4)", "tails = 1 - p", ["heads", "tails"]),
        ("\"A+\" min(p, 1)", "b if c > 1 then 1 - p else 0", ["A+", "b"]),
    ] {
        let tree = with_head(&format!("chance\n  {first} -> c, 0\n  {second} -> 0, 0"));
        assert_eq!(tree.sets()[0].moves, labels);
        assert_eq!(tree.sets()[0].probabilities, [fraction(1, 4), fraction(3, 4)], "{first}");
    }
    let chart = "graph TD\n%% parameter: p = 1\nN((N)) -->|p| T[\"(2p, 0)\"]\nN -->|1-p| A((A))\nA -->|x| B((B))\nB -->|y| U[1, 1]";
    assert_eq!(boxes(&tree(chart), Entry::Probability), ["p", "1-p"]);
}

#[test]
fn an_undeclared_letter_is_named_and_offered() {
    for (text, names) in [
        ("A\n  x -> B\n    y -> 4 - c, v\n  z -> 0, 0", &["c", "v"][..]),
        ("A\n  x -> c, 1\n  y -> 0, 0", &["c"]),
        ("chance\n  p -> 1, 0\n  1 - p -> 0, 1", &["p"]),
        ("graph TD\n  A((A)) -->|x| T[\"(2c, 1)\"]", &["c"]),
        ("parameter: c = 1\nA\n  x -> w - 1, c", &["c", "w"]),
        ("graph TD\nN((N)) -->|p| T[2, 0]\nN -->|1-p| A((A)) --> B((B)) --> U[1, 1]", &["p"]),
    ] {
        let inspection = inspect(text, None);
        let error = inspection.result.unwrap_err().to_string();
        assert!(names.iter().any(|name| error.contains(&format!("parameter: {name} = 1"))), "{error}");
        assert_eq!(tree(&inspection.offers[0].text).parameters().unwrap().names(), names);
    }
}

#[test]
fn faults_are_placed() {
    for (nodes, line, marked, words) in [
        ("A\n  x -> 1, c + * 2", 5, Some("*"), "Expected a number"),
        ("A\n  x -> 1/(c - 3), 0", 5, None, "division by zero at c = 3"),
        ("chance\n  a p -> 1, 1\n  b 1 - ) -> 1, 1", 6, Some(")"), "Expected"),
        (
            "chance\n  a c -> 1, 1\n  b 1 - c -> 1, 1",
            4,
            None,
            "negative. Use numbers from 0 to 1. The formulas are taken at c = 3",
        ),
        ("chance\n  a p -> 1, 1\n  b p -> 1, 1", 4, None, "sum to 1/2"),
        ("chance\n  stay home -> 1, 1", 5, None, "no probability"),
        ("A\n  x -> c, c, c", 5, None, "3 payoffs"),
        ("A\n  x -> c, 1\n  y -> Bob", 6, None, "no moves"),
    ] {
        let text = format!("{HEAD}{nodes}");
        let inspection = inspect(&text, None);
        let error = inspection.result.expect_err(nodes);
        assert_eq!((inspection.family, error.line()), (Family::Tree, Some(line)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
        assert!(marked.is_none() || inspection.fault_span.map(|span| &text[span]) == marked, "{nodes}");
    }
}

#[test]
fn an_efg_file_says_that_it_holds_values_only() {
    let game = game(&with_head("A\n  x -> c, p"));
    assert_eq!(tree(&Format::Efg.write(&game)).payoffs(1).unwrap(), [3.into(), fraction(1, 4)]);
    assert!(Format::Efg.losses(&game)[0].contains("values only"));
}

#[test]
fn edits_keep_formulas_and_their_values_and_read_back() {
    const FORMULAS: [&str; 7] = ["p", "1 - p", "p^2", "p p", "\\frac{p}{c}", "|p - 1|", "if c < 0, then 0 else p"];
    let mut formulas = 0;
    for seed in 0..50 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut tree = with_head("chance\n  h p -> A\n    x -> c, 1\n    y -> 0, 2 - c\n  t 1 - p -> p, c");
        let parameters = tree.parameters().unwrap().clone();
        for _ in 0..30 {
            let node = random.usize(tree.nodes());
            let formula = Formula::read(FORMULAS[random.usize(..FORMULAS.len())], &parameters.names()).unwrap();
            let edit = match random.usize(..8) {
                0 => Edit::SetPayoffFormula(node, random.usize(..2), formula),
                1 | 2 => Edit::SetProbabilityFormula(node, formula),
                3 => Edit::AddToPayoff(node, 0, Rational::ONE),
                4 => Edit::RenameMove(node, hostile(&mut random)),
                _ => random_edit(&mut random, &tree),
            };
            let Ok(edited) = apply(&tree, &edit) else { continue };
            assert_eq!(edited.at(&parameters.values()).as_ref(), Some(&edited), "{edit:?}");
            let elsewhere = edited.at(&[5.into(), fraction(1, 7)]).unwrap();
            for set in elsewhere.sets().iter().filter(|set| !set.probabilities.is_empty()) {
                assert_eq!(set.probabilities.iter().sum::<Rational>(), Rational::ONE, "{edit:?}");
            }
            for format in [Format::Text, Format::Mermaid] {
                let text = format.write(&game(&edited));
                let mut read = crate::tree::tree(&text).at(&[5.into(), fraction(1, 7)]).unwrap();
                // A formula may be spelled anew.
                read.formulas.clone_from(&elsewhere.formulas);
                assert_eq!(read, elsewhere, "{text}");
            }
            formulas += edited.formulas.as_ref().unwrap().probabilities.len();
            tree = edited;
        }
    }
    assert!(formulas > 300);
}

#[test]
fn an_edit_carries_formulas_along() {
    let start = with_head("A\n  x -> B\n    l -> c, 1\n    r -> 0, 0\n  y -> 2 - c, 2 p");
    for (edit, nodes) in [
        (Edit::Prune(1), "A\n  x -> c, 1\n  y -> 2 - c, 2 p"),
        (Edit::DeleteMove(1), "A\n  y -> 2 - c, 2 p"),
        (
            Edit::AddMove(2),
            "A\n  x -> B\n    l -> A\n      a -> c, 1\n      b -> c, 1\n    r -> 0, 0\n  y -> 2 - c, 2 p",
        ),
        (Edit::AddToPayoff(4, 0, Rational::ONE), "A\n  x -> B\n    l -> c, 1\n    r -> 0, 0\n  y -> 3 - c, 2 p"),
    ] {
        assert_eq!(apply(&start, &edit), Ok(with_head(nodes)));
    }
}

#[test]
fn the_last_move_takes_up_a_formula() {
    let thirds = with_head("chance\n  1/3 -> 0, 0\n  1/3 -> 0, 0\n  1/3 -> 0, 0");
    let typed = Entry::Probability.finished(&thirds, 1, "p").unwrap();
    assert_eq!(boxes(&typed, Entry::Probability), ["p", "1/3", "2/3 - p"]);
    assert_eq!(boxes(&apply(&typed, &Edit::DeleteMove(2)).unwrap(), Entry::Probability), ["p", "1 - p"]);
    assert_eq!(Entry::Probability.finished(&typed, 1, "1/3"), Ok(thirds.clone()));
    let too_large = Edit::SetProbabilityFormula(1, Formula::read("c", &["c".into()]).unwrap());
    assert_eq!(apply(&thirds, &too_large), Err(EditError::FormulaOutOfRange(3.into())));
    for text in ["1 -", "(1 - p", "min(p,"] {
        assert_eq!(Entry::Probability.so_far(&thirds, 1, text), Ok(None), "{text}");
    }
}

#[test]
fn a_letter_in_a_box_becomes_a_parameter() {
    let plain = tree("chance\n  1/3 -> 5, 0\n  2/3 -> 0, 0");
    assert_eq!(Entry::Payoff(0).so_far(&plain, 1, "v - c").unwrap_err().undeclared(), ["v", "c"]);
    let with_p = Entry::Probability.declaring(&plain, 1, "p").unwrap();
    let with_all = Entry::Payoff(1).declaring(&with_p, 1, "1/(c - 1)").unwrap();
    let list = &with_all.parameters().unwrap().list;
    assert_eq!((&list[0].value, &list[0].range), (&fraction(1, 3), &Range::closed(0.into(), 1.into())));
    assert_eq!(boxes(&with_all, Entry::Probability), ["p", "1 - p"]);
    assert_eq!(boxes(&with_all, Entry::Payoff(1)), ["1/(c - 1)", "0"]);
}

#[test]
fn no_leaf_or_probability_makes_the_reader_panic() {
    let bits: Vec<_> =
        "c ¦p¦1 - p¦δ¦1¦-¦−¦≥¦=¦:¦,¦, ¦ ¦\u{a0}¦(¦)¦{¦}¦[¦\"¦if ¦ then ¦min¦\\frac¦Peace¦/¦^".split('¦').collect();
    let (mut random, mut games) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..3000 {
        let words: String = (0..random.usize(..7)).map(|_| bits[random.usize(..bits.len())]).collect();
        let nodes = if round % 2 == 0 { format!("A\n x -> {words}") } else { format!("chance\n {words} -> 1") };
        let text = [if round % 3 == 0 { "" } else { HEAD }, &nodes].concat();
        games += usize::from(Family::Tree.inspect(&text, None).result.is_ok());
    }
    assert!(games > 20);
}
