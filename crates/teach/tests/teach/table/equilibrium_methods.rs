//! The methods that find two players' equilibria, as a reader is told them.

use std::collections::BTreeSet;

use maximin_core::read;
use maximin_document::render::text;
use maximin_document::scene::Rect;
use maximin_document::{Block, Role, Section};
use maximin_games::Analyses;
use maximin_games::game::Form;
use maximin_teach::Figure;
use maximin_teach::{ALL_METHODS, View, working};

use crate::support::{analysed, misplaced_label};

const CYCLE: &str = "(0,0) (1,2) (2,1); (2,1) (0,0) (1,2); (1,2) (2,1) (0,0)";
const VON_STENGEL: &str = "(3,3) (3,2); (2,2) (5,6); (0,3) (6,1)";
const TIED: &str = "(3,3) (3,3); (2,2) (5,6); (0,3) (6,1)";
const THREE_PLAYERS: &str =
    "Player 3: C1\n(1,1,1) (0,0,0)\n(0,0,0) (1,1,1)\n\nPlayer 3: C2\n(0,0,0) (1,1,1)\n(1,1,1) (0,0,0)";
const ENTRY: &str = "| | Accommodate | Fight |\n| In | 1, 1 | -1, -1 |\n| Out | 0, 2 | 0, 2 |";

fn sections(game: &str, method: Option<&str>, label: Option<usize>) -> Vec<Section> {
    let view = View { method: method.map(String::from), label, ..View::default() };
    working(&Analyses::of(&read(game).unwrap(), Default::default()), &view)
}

/// The section `id`, on one line and without the rules of its tables.
fn told(game: &str, id: &str, label: Option<usize>) -> String {
    let mut sections = sections(game, Some(id), label);
    sections.retain(|section| section.id == id);
    text::render(&sections, 10_000).replace('│', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no “{phrase}” in: {text}"));
}

/// `payoffs` gives the numbers of one cell.
fn written(rows: usize, columns: usize, mut payoffs: impl FnMut() -> [i32; 2]) -> String {
    let mut cell = |_| {
        let [row, column] = payoffs();
        format!("({row}, {column}) ")
    };
    (0..rows).map(|_| (0..columns).map(&mut cell).collect::<String>() + "\n").collect()
}

#[test]
fn every_pair_of_supports_has_its_equations_and_its_verdict() {
    let text = told(CYCLE, "supports", None);
    let better = "{A1, A2}, {B1, B2} p₂ = 2p₁ p₁ = 1/3, p₂ = 2/3 better response: B3 pays 5/3 > 2/3";
    says(
        &text,
        &[
            "no pure equilibrium",
            better,
            "p₂ = p₁ + 2p₂ none B1 and B3 tie only if p₁ + p₂ = 0, but that sum is 1",
            "none B1 and B2 tie only at p₁ = 1/3, p₂ = 2/3, where they pay 2/3 but B3 pays 5/3",
            "make a nondegenerate game",
            "p₁ = 1/3, p₂ = 1/3, p₃ = 1/3 equilibrium",
        ],
    );
    assert_eq!(text.matches("}, {").count(), 16);
    let methods = sections(CYCLE, None, None).into_iter().filter(|section| section.role == Role::Method);
    assert_eq!(Vec::from_iter(methods.map(|section| section.id)), ["supports"]);
}

#[test]
fn a_tie_against_a_pure_strategy_gives_a_continuum() {
    says(&told(TIED, "supports", None), &["3 ≥ 5 - 3q → q ≥ 2/3", "A1 is in equilibrium just when 2/3 ≤ q ≤ 1"]);
    assert!(!told(TIED, "supports", None).contains("nondegenerate"));
    let corners = ["q₁ + 2q₂ ≤ 1", "the weighted averages of (1, 0, 0), (0, 0, 1) and (0, 1/2, 1/2)"];
    says(&told("(1,1) (0,1) (3,1); (1,0) (1,2) (2,3); (0,3) (2,1) (0,2)", "supports", None), &corners);
    says(&told(TIED, "indifference", None), &["q ≥ 2/3", "The regret is 8/3 - 8/3 = 0"]);
    says(&told(ENTRY, "answer", None), &["Fight with probability 1/2 or more"]);
}

#[test]
fn a_game_past_pencil_size_says_what_was_searched() {
    let mut cell = 0..;
    let game = written(5, 5, || [i32::from(cell.next().unwrap() % 6 == 0); 2]);
    says(&told(&game, "equilibria", None), &["too many supports to write out", "a computer search"]);
    assert!(told(&game, "supports", None).is_empty());
}

#[test]
fn best_responses_are_written_out_by_cases() {
    let cases = "q < 1/3 A2 p = 0 q = 1/3 any mixture of A1 and A2 0 ≤ p ≤ 1 q > 1/3 A1 p = 1";
    says(&told("(2,1) (0,0); (0,0) (1,2)", "correspondence", None), &[cases, "p = 2/3 and q = 1/3"]);
    says(&told(VON_STENGEL, "correspondence", None), &["q < 1/3 A3", "1/3 < q < 2/3 A2", "q > 2/3 A1"]);
    let steps = ["2q + 6(1 - q) = 6 - 4q", "7q = 6 - 4q → q = 6/11", "A2 is never a best response"];
    says(&told("(7,3) (0,2); (3,1) (3,1); (2,0) (6,2)", "correspondence", None), &steps);
}

#[test]
fn a_constant_sum_game_keeps_the_letters_of_its_zero_sum_working() {
    for id in ["curves", "row-lines", "column-lines", "correspondence", "supports", "indifference"] {
        let text = told("(3,1) (0,4); (1,3) (2,2)", id, None).replace("equations in p", "").replace("those in q", "");
        let is_bare = |word: &str| ["p", "q"].contains(&word.trim_start_matches(|digit: char| digit.is_ascii_digit()));
        assert!(text.contains('₁') && !text.split([' ', '(', ')', ',', '.']).any(is_bare), "{text}");
    }
}

#[test]
fn the_polytopes_and_a_path_have_their_vertices_and_labels() {
    let vertices = ["3x₁ + 2x₂ + 3x₃ ≤ 1", "(2/7, 1/14, 0) (4/5, 1/5, 0) 3, 4, 5", "(1/12, 1/6) (1/3, 2/3) 2, 3"];
    says(&told(VON_STENGEL, "polytopes", None), &vertices);
    let steps = ["1 P 2 b: x = (0, 1/6, 0) 5 1, 3, 5", "Row plays (0, 1/3, 2/3) and Column plays (1/3, 2/3)"];
    says(&told(VON_STENGEL, "lemke-howson", Some(2)), &steps);
    says(&told(VON_STENGEL, "lemke-howson", None), &["The least ratio is 1/3", "1 4, 1 (0, 0) → (a, 0) → (a, f) 1"]);
    says(&told(TIED, "lemke-howson", Some(1)), &["lexicographic rule"]);
    says(&told(TIED, "polytopes", None), &["degenerate"]);
    for label in [0, 6] {
        says(&told(VON_STENGEL, "lemke-howson", Some(label)), &["labels are 1 to 5", "drop label 1"]);
    }
}

#[test]
fn risk_dominance_is_set_against_payoff_dominance() {
    let told = |game| told(game, "risk-dominance", None);
    says(
        &told("(4,4) (0,3); (3,0) (3,3)"),
        &["9 > 1, (A2, B2) is risk-dominant", "(A1, B1) is payoff-dominant", "disagree"],
    );
    says(&told("(2,2) (4,0); (0,4) (5,5)"), &["A2 if B2 has at least 2/3", "A1 pays 3 and A2 pays 5/2"]);
    says(
        &told("(0,0) (3,2); (1,1) (0,0)"),
        &["(A1, B2) is risk-dominant", "A2 if B1 has at least 3/4", "criteria agree"],
    );
    says(&told("(2,1) (0,0); (0,0) (1,2)"), &["neither is risk-dominant", "prefer different ones"]);
    says(&told("(2,1) (0,0); (0,0) (1,1)"), &["only weakly"]);
    assert!(told("(3,3) (0,5); (5,0) (1,1)").is_empty() && told(ENTRY).is_empty());
}

#[test]
fn a_short_tail_is_named_and_not_counted() {
    let mut cell = 0..;
    let seven = written(3, 3, || [i32::from(cell.next().unwrap() % 4 == 0); 2]);
    for game in [THREE_PLAYERS, &seven] {
        let answer = told(game, "answer", None);
        assert!(!answer.contains(" more"), "{answer}");
    }
}

#[test]
fn no_two_sections_of_a_table_share_a_title() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut games = vec!["2 3 11; 7 5 2".to_owned(), THREE_PLAYERS.into()];
    for at in 0..120 {
        let (rows, columns, top) = (random.usize(1..=4), random.usize(2..=4), [1, 3, 20][at % 3]);
        games.push(written(rows, columns, || {
            let [row, column] = [(); 2].map(|()| random.i32(-1..=top));
            [row, if at % 4 == 0 { 1 - row } else { column }]
        }));
    }
    for game in games {
        let all = sections(&game, Some(ALL_METHODS), None);
        assert_eq!(BTreeSet::from_iter(all.iter().map(|section| &section.title)).len(), all.len(), "{game}");
    }
}

#[test]
fn a_drawn_polytope_names_every_vertex_and_label_without_collisions() {
    let mut random = fastrand::Rng::with_seed(2);
    for at in 0..150 {
        let (rows, columns, top) = (random.usize(2..=3), random.usize(2..=3), [2, 9, 99][at % 3]);
        let game = written(rows, columns, || [(); 2].map(|()| random.i32(0..=top)));
        let method = ["polytopes", "lemke-howson"][at % 2];
        let section = sections(&game, Some(method), Some(2)).into_iter().find(|section| section.id == method).unwrap();
        let Form::Table(table) = read(&game).unwrap().form else { unreachable!() };
        let analyses = analysed(&table);
        let figures = section.blocks.iter().filter_map(|block| match block {
            Block::Figure(picture) => picture.downcast::<Figure>(),
            _ => None,
        });
        assert_eq!(figures.clone().count(), 2);
        for (figure, vertices) in figures.zip(&analyses.polytopes().unwrap().vertices) {
            for (width, height) in [(330.0, 260.0), (330.0, 400.0), (680.0, 440.0)] {
                let scene = figure.scene(width, height, &[]);
                assert_eq!(misplaced_label(&scene, &Rect::sized(width, height)), None, "{width}×{height}\n{game}");
                let texts = Vec::from_iter(scene.labels().map(|label| label.text.as_str()));
                let numbers = texts.iter().flat_map(|text| text.split(", ")).filter_map(|text| text.parse().ok());
                let labels = vertices[1..].iter().flat_map(|vertex| &vertex.labels).map(|label| label + 1);
                assert!(BTreeSet::<usize>::from_iter(labels).is_subset(&numbers.collect()), "{width}×{height}\n{game}");
                let is_name = |text: &&&str| text.starts_with(|first| ('a'..='w').contains(&first));
                assert_eq!(texts.iter().filter(is_name).count(), vertices.len() - 1, "{width}×{height}\n{game}");
            }
        }
    }
}
