//! What a reader is told about the equilibria of two players.

use crate::support::{analysed, explain_only};
use maximin_core::{Analysis, Rational, SolveOptions, read, solve_with};
use maximin_document::render::text;
use maximin_document::{Role, Section};
use maximin_exact::{Budget, Matrix, positions};
use maximin_games::analysis::Allowance;
use maximin_games::table::{Payoffs, Table};
use maximin_teach::View;
use maximin_teach::table::strategic::{SO_FAR, try_supports};

const TIED: [[i64; 4]; 3] = [[3, 3, 3, 3], [2, 2, 5, 6], [0, 3, 6, 1]];

fn table<const N: usize>(rows: &[[i64; N]]) -> Table {
    let payoffs = Matrix::from_fn(rows.len() * N / 2, 2, |cell, player| rows.concat()[2 * cell + player].into());
    Table::unnamed(&[rows.len(), N / 2], Payoffs::General(payoffs))
}

fn words(sections: &[Section]) -> String {
    text::render(sections, 10_000).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn tried(table: &Table, rows: &[usize], columns: &[usize]) -> String {
    let blocks = try_supports(&analysed(table), &[rows.to_vec(), columns.to_vec()], &mut Budget::unlimited()).unwrap();
    words(&[Section { id: "", title: String::new(), role: Role::Work, analysis: Analysis::Equilibria.key(), blocks }])
}

fn explained(game: &str, interrupt: &dyn Fn() -> bool) -> Vec<Section> {
    let (mut sections, allowance) = (Vec::new(), Allowance { interrupt, ..Allowance::default() });
    let game = read(game).unwrap();
    explain_only(&game, &View::default(), &[Analysis::Equilibria], allowance, &mut |one| sections.push(one));
    sections
}

#[track_caller]
fn says(text: &str, expected: &str) {
    assert!(text.contains(expected), "no “{expected}” in: {text}");
}

#[test]
fn a_segment_is_described_by_its_range() {
    let text = words(&explained("(3,3) (3,3); (2,2) (5,6); (0,3) (6,1)", &|| false));
    says(&text, "Row plays A1; Column plays B1 with probability 2/3 or more, and otherwise B2.");
    says(&text, "2 separate convex sets, with 3 extreme equilibria");
}

#[test]
fn a_long_answer_leads_with_the_pure_equilibria() {
    let bids = "player: Ann chooses x in 0..4 and gets if x >= y then 4 - x else 0\nplayer: Bo chooses y in 0..4 and gets if y > x then 3 - y else 0";
    says(
        &words(&explained(bids, &|| false)),
        "The pure ones are (2, 2) with payoffs (2, 0), (3, 3) with payoffs (1, 0)",
    );
}

#[test]
fn each_way_for_supports_to_fail_is_named_with_its_numbers() {
    let tied = table(&TIED);
    says(&tried(&tied, &[0, 2], &[0, 1]), "Row would switch to A2, which pays 7/2 instead of 3, a gain of 1/2.");
    says(&tried(&tied, &[0, 1], &[0, 1]), "The conditions hold only when Row never plays A2");
    says(&tried(&tied, &[0, 1, 2], &[0, 1]), "Once A1 and A2 pay the same, A1 pays Row 1 more than A3");
    says(&tried(&tied, &[1], &[0, 1]), "Against A2, B2 pays Column 4 more than B1");
    let dilemma = table(&[[3, 3, 0, 5], [5, 0, 1, 1]]);
    says(&tried(&dilemma, &[0, 1], &[0, 1]), "Row would have to play A1 with probability -1.");
}

#[test]
fn a_family_of_solutions_gets_the_range_that_works() {
    let text = tried(&table(&TIED), &[0], &[0, 1]);
    says(&text, "a whole range of equilibria");
    says(&text, "3 ≥ 5 - 3q → q ≥ 2/3");
    says(&text, "B1 with any probability q from 2/3 to 1");
}

#[test]
fn any_supports_of_a_game_with_ties_get_one_verdict() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let payoffs = Matrix::from_fn(9, 2, |_, _| Rational::from(random.i64(-1..=1)));
        let game = Table::unnamed(&[3, 3], Payoffs::General(payoffs));
        for bits in (0..64).filter(|bits| bits % 8 > 0 && bits / 8 > 0) {
            let [rows, columns] = [bits % 8, bits / 8].map(|bits| positions(0..3, |at| bits >> at & 1 == 1));
            let text = tried(&game, &rows, &columns);
            assert_eq!(text.matches("This side works").count() == 2, text.starts_with("These supports give"), "{text}");
        }
    }
    says(&tried(&table(&TIED), &[], &[7]), "Pick at least one");
}

#[test]
fn the_pure_equilibria_lead_while_the_search_is_not_finished() {
    let claim = |own, other| {
        format!("player: {own} chooses {own} in 2..60 and gets min(x, y) + 2({own} < {other}) - 2({own} > {other})")
    };
    let polls = std::cell::Cell::new(0);
    let sections = explained(&[claim("x", "y"), claim("y", "x")].join("\n"), &|| polls.replace(polls.get() + 1) == 20);
    says(&words(&sections), "There is one pure equilibrium: (2, 2)");
    says(&words(&sections), "The search for mixed ones is not finished.");
}

#[test]
fn a_search_that_was_stopped_is_never_shown_as_whole() {
    let row = |i| (0..9).map(|j| if i == j { "(1,1) " } else { "(0,0) " }).collect::<String>();
    let game = (0..9).map(row).collect::<Vec<_>>().join("\n");
    let polls = std::cell::Cell::new(0);
    let late = || polls.replace(polls.get() + 1) >= 5;
    let sections = explained(&game, &late);
    assert!(sections.iter().all(|section| ["Answer", "Payoff plane", SO_FAR].contains(&section.title.as_str())));
    says(&words(&sections), "The search is not finished.");
    assert!(!words(&sections).contains("extreme equilibria pay"));
    says(&words(&sections), "This list is incomplete.");
    polls.set(0);
    let report =
        solve_with(&read(&game).unwrap(), &SolveOptions::default().only([Analysis::Equilibria]).interrupt(&late));
    assert_eq!((report.equilibria, report.unfinished), (None, vec![Analysis::Equilibria]));
}
