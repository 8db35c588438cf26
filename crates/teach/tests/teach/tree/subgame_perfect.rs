//! The working on a tree's structure and subgame-perfect equilibria.

use std::collections::BTreeSet;

use crate::support::explain_only;
use crate::support::trees::{HEAD, INSPECTION, analyses, random_nodes, tree};
use maximin_core::{Analysis, Rational, SolveOptions, read, solve_with};
use maximin_document::render::{html, text};
use maximin_document::{Block, GamePart};
use maximin_exact::{Budget, fraction, grouped};
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::tree::names::{Names, large_count};
use maximin_teach::tree::{induction, subgame_perfect_equilibrium};
use maximin_teach::{Family, View, working};
use num_bigint::BigUint;

const EVENING: &str = r#"p "" 1 1 "" { "a: stay home" "b: go out" } 0
    p "" 2 1 "" { "c" "d" } 0  t "" 1 "" { 0, 4 }  t "" 2 "" { 2, 1 }
    p "" 2 2 "" { "e" "f" } 0  t "" 3 "" { 1, 2 }
    p "" 1 2 "" { "g" "h" } 0  t "" 4 "" { 3, 8 }  t "" 5 "" { 8, -1 }"#;

fn explained(nodes: &str) -> String {
    let (game, mut sections) = (read(&format!("{HEAD}{nodes}")).unwrap(), Vec::new());
    let wanted = [Analysis::Structure, Analysis::SubgamePerfect];
    explain_only(&game, &View::default(), &wanted, Allowance::default(), &mut |section| sections.push(section));
    text::render(&sections, 10_000)
}

#[track_caller]
fn tells(nodes: &str, phrases: &[&str]) {
    let text = explained(nodes);
    assert_eq!(phrases.iter().find(|phrase| !text.contains(**phrase)), None, "missing from {text}");
}

#[test]
fn the_working_tells_the_equilibria_that_the_report_counts() {
    for nodes in (0..400).map(random_nodes).chain([INSPECTION.into()]) {
        let options = SolveOptions::default().only([Analysis::SubgamePerfect]);
        let reported = solve_with(&read(&format!("{HEAD}{nodes}")).unwrap(), &options).subgame_perfect.unwrap();
        let text = explained(&nodes);
        assert_eq!(text.contains("There is none in pure strategies"), reported.count == "0", "{nodes}");
        let headline = match reported.count.parse::<usize>().unwrap() {
            0 => continue,
            1 => "subgame-perfect equilibrium".into(),
            count => format!("There are {} pure subgame-perfect equilibria", grouped(count)),
        };
        assert!(text.contains(&headline), "{text}");
        for payoffs in reported.payoffs.iter().take(4) {
            assert!(text.contains(&format!("({}, {})", payoffs[0], payoffs[1])), "{text}");
        }
    }
}

#[test]
fn the_evening_out_is_worked_backwards() {
    tells(EVENING, &["is (bh, ce), with payoffs (1, 2)", "Ann plays b (go out), then Bob plays e.", "prefer (3, 8)"]);
    let walk = induction(&analyses(&tree(EVENING)), "0", &mut Budget::unlimited()).unwrap();
    assert_eq!((walk.stages.len(), walk.stages[0].lit.len()), (5, 0));
    assert_eq!(walk.stages[1].lit, [GamePart::Node(6), GamePart::Move(8)]);
    assert_eq!(walk.stages[1].struck, [GamePart::Move(7)]);
    assert_eq!(walk.stages[1].notes, [(GamePart::Node(6), "(8, −1)".into())]);
    assert_eq!(walk.stages[4].notes.last(), Some(&(GamePart::Node(0), "(1, 2)".into())));
}

#[test]
fn imperfect_information_may_leave_no_pure_equilibrium() {
    tells(INSPECTION, &["perfection rules nothing out", "The only subgame-perfect equilibrium needs mixing"]);
    let shown =
        subgame_perfect_equilibrium(&analyses(&tree(INSPECTION)), "0", &mut Budget::unlimited()).unwrap().unwrap();
    assert_eq!((shown.count.as_str(), shown.behaviour), ("1", vec![vec![fraction(1, 2); 2]; 2]));
}

#[test]
fn a_deep_centipede_of_ties_is_counted_and_paged() {
    let link = |at| format!(r#"p "" {} {at} "" {{ "take" "pass" }} 0 t "" 0 "#, at % 2 + 1);
    let nodes = (1..=20_000).map(link).collect::<String>() + r#"t "" 0"#;
    let only = SolveOptions::default().only([Analysis::Structure, Analysis::SubgamePerfect]);
    let report = solve_with(&read(&format!("{HEAD}{nodes}")).unwrap(), &only);
    let count = (BigUint::from(1u8) << 20_000u32).to_string();
    assert_eq!(report.subgame_perfect.unwrap().count, count);
    assert_eq!(report.structure.unwrap().reduced_strategy_counts.unwrap(), ["10001", "10001"]);
    let last =
        subgame_perfect_equilibrium(&analyses(&tree(&nodes)), &count, &mut Budget::of(200_000_000)).unwrap().unwrap();
    assert!(last.behaviour.iter().all(|moves| moves[1] == Rational::ONE));
    let walk = induction(&analyses(&tree(&nodes)), "0", &mut Budget::of(200_000_000)).unwrap();
    assert_eq!((walk.stages.len(), walk.stages[299].notes.len()), (300, 20_000));
}

#[test]
fn too_many_outcomes_still_leave_one_equilibrium() {
    let tie = |at: u32| format!(r#"p "" 1 {at} "" {{ "l" "r" }} 0 t "" 0 t "" {at} "" {{ 0, {} }} "#, 1u64 << at);
    let nodes = format!(r#"c "" 1 "" {{ {} }} 0 {}"#, r#""" 1/40 "#.repeat(40), (1..=40).map(tie).collect::<String>());
    let tree = tree(&nodes);
    let analyses = analyses(&tree);
    assert!(subgame_perfect_equilibrium(&analyses, "0", &mut Budget::of(100_000)).is_err());
    assert_eq!(induction(&analyses, "0", &mut Budget::of(100_000)).unwrap().stages.len(), 42);
}

#[test]
fn names_never_collide() {
    let tree = tree(&format!(r#"p "" 1 1 "" {{ "a" "a" "" "a#2" "*" "x: 1" "x: 2" }} 0 {}"#, r#"t "" 0 "#.repeat(7)));
    let analyses = analyses(&tree);
    let names = Names::new(&analyses);
    let labels = (0..7).map(Some).chain([None]).map(|index| names.plan_label(0, [index]));
    assert_eq!(BTreeSet::from_iter(labels).len(), 8);
}

#[test]
fn huge_counts_are_rounded() {
    for (count, mantissa, exponent) in [(994u32, "9.9", "22"), (996, "1.0", "23"), (1000, "1.0", "23")] {
        let shown = html::blocks(&[Block::Paragraph(large_count(&(BigUint::from(10u8).pow(20) * count)))]);
        assert!(shown.contains(mantissa) && shown.contains(exponent), "{shown}");
    }
}

#[test]
fn a_count_of_one_is_singular() {
    let moves: String = (0..20).map(|at| format!(r#""m{at}" "#)).collect();
    let leaves = r#"t "" 0 "#.repeat(20);
    let alone =
        format!(r#"c "" 1 "" {{ "l" 1/2 "r" 1/2 }} 0  p "" 2 1 "" {{ {moves} }} 0 {leaves} p "" 2 1 0 {leaves}"#);
    let text = text::render(&working(&Analyses::Tree(analyses(&tree(&alone))), &View::default()), 10_000);
    assert!(text.contains("Ann has 1 sequence and Bob has 21,"), "{text}");
    assert_eq!(
        analyses(&tree(r#"t "" 0"#)).drawing(&Default::default()).unwrap().description,
        "A game tree of 1 node."
    );
}
