//! The working, the picture and the exercise of a tree with parameters.

use maximin_document::Block;
use maximin_document::render::text::{self, plain};
use maximin_document::scene::Rect;
use maximin_exact::Budget;
use maximin_games::Analyses;
use maximin_teach::exercise::{Attempt, Grade, Topic};
use maximin_teach::tree::figure::{Camera, Emphasis, Layout, Style, describe, scene};
use maximin_teach::{Family, View, working};

use crate::support::misplaced_label;
use crate::support::trees::{analyses, read_tree};

const PRICE_WAR: &str = include_str!("../../../../../src/gallery/games/price-war.txt");
const LOTTERY: &str = "parameter: p = 1/4\nparameter: v = 8\n\
    Ann\n safe -> 2, 0\n risk -> chance\n  win p -> Bo\n   pay -> v, 1\n   refuse -> 0, v/8 - 1/2\n  lose 1 - p -> 0, (v - 2)/2";

#[track_caller]
fn tells(game: &str, phrases: &[&str]) {
    let text = text::render(&working(&Analyses::Tree(analyses(&read_tree(game))), &View::default()), 10_000);
    assert_eq!(phrases.iter().find(|phrase| !text.contains(**phrase)), None, "missing from {text}");
}

#[test]
fn each_choice_has_its_inequality_and_each_case_its_row() {
    tells(
        PRICE_WAR,
        &["fight pays 4 - c and share pays 2", "4 - c > 2 when 0 ≤ c < 2", "one threshold, c = 2", "2 < c ≤ 6 (now)"],
    );
}

#[test]
fn chance_is_averaged_in_letters_where_it_has_probabilities() {
    tells(
        LOTTERY,
        &["no game for p < 0 or p > 1", "Throughout, v = 8", "p·(8, 1) + (1 - p)·(0, 3) = (8p, 3 - 2p)", "v ≤ 12"],
    );
}

#[test]
fn a_tree_of_imperfect_information_opens_as_a_table_with_its_formulas() {
    let tree = read_tree(
        "parameter: p = 1/2 in [0, 1]\nchance\n p -> A [s]\n  x -> 4, 1\n  y -> 1, 0\n 1 - p -> A [s]\n  x -> 0, 1\n  y -> 1, 0",
    );
    let sections = working(&Analyses::Tree(analyses(&tree)), &View::default());
    let [Block::Paragraph(words), Block::Open { text, .. }] =
        &sections.iter().find(|section| section.id == "cases").unwrap().blocks[..]
    else {
        panic!("{sections:?}")
    };
    assert!(plain(words).contains("not given by cases"));
    let report = maximin_core::solve(&maximin_core::read(text).unwrap());
    assert_eq!(report.thresholds.unwrap().pure, [maximin_exact::fraction(1, 4).into()]);
}

#[test]
fn the_picture_has_formulas_and_values_that_keep_apart() {
    let (tree, canvas) = (read_tree(LOTTERY), Rect::sized(2000.0, 2000.0));
    for across in [false, true] {
        let layout = Layout::new(&tree, Style { across, ..Style::default() });
        let scene = scene(&tree, &layout, Camera::fitted(&layout, &canvas), &canvas, &Emphasis::default());
        assert_eq!(misplaced_label(&scene, &canvas), None);
        for text in ["1 − p = 3/4", "(v − 2)/2", "= (0, 3)"] {
            assert!(scene.labels().any(|label| label.text.contains(text)), "{text}");
        }
    }
    assert_eq!(describe(&tree, 6), "lose (1 − p = 3/4) → payoffs (0, (v − 2)/2) = (0, 3)");
    assert_eq!(analyses(&tree).rows()[7][8..], ["\"1 - p\"", "", "\"(v - 2)/2\""]);
}

#[test]
fn any_equivalent_condition_is_right_and_a_wrong_one_gets_a_counterexample() {
    let tree = read_tree(PRICE_WAR);
    let analyses = analyses(&tree);
    let examiner = analyses.examiner();
    let question = examiner.questions().into_iter().find(|question| question.topic == Topic::Choice).unwrap();
    assert!(plain(&question.prompt).contains("does Entrant choose out"));
    let key = examiner.key(&question).unwrap().attempt;
    for (text, grade, words) in [
        (key.formula(0), Grade::Right, ""),
        ("c < 2", Grade::Right, ""),
        ("4 - c ≥ 2", Grade::Right, ""),
        ("c < 4", Grade::Wrong, "holds at c = 3. But for Entrant at the start, out pays 0 and in pays 1"),
        ("0 < c < 2", Grade::Wrong, "fails at c = 0"),
        ("2", Grade::Unusable, "comparison"),
        ("x < 2", Grade::Unusable, "not a letter"),
    ] {
        let marking =
            examiner.mark(&question, &Attempt::of_formulas(vec![text.into()]), &mut Budget::unlimited()).unwrap();
        assert!(marking.grade == grade && plain(&marking.reason).contains(words), "{text}: {marking:?}");
    }
}
