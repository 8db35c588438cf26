//! Marking against brute force.

use crate::support::{analysed, matrices};
use maximin_core::{Rational, read, solve};
use maximin_document::GamePart;
use maximin_document::render::text::plain;
use maximin_exact::{Budget, Matrix, dot, fraction};
use maximin_games::game::Form;
use maximin_games::table::Table;
use maximin_games::{Analyses, tree};
use maximin_teach::exercise::{Attempt, Examiner, Grade, Input};
use maximin_teach::table::exercises::Tables;
use maximin_teach::{Family, family};

pub struct Marked {
    pub is_right: bool,
    grade: Grade,
    reason: String,
}

pub fn mark(examiner: &dyn Examiner, key: &str, attempt: Attempt) -> Marked {
    let question = examiner.questions().into_iter().find(|question| question.topic.key() == key).unwrap();
    let marking = examiner.mark(&question, &attempt, &mut Budget::unlimited()).unwrap();
    Marked { is_right: marking.grade == Grade::Right, grade: marking.grade, reason: plain(&marking.reason) }
}

fn typing(p: &str, q: &str, value: &str) -> Attempt {
    Attempt { mixtures: [p, q].map(|mix| mix.split(' ').map(Into::into).collect()), ..Attempt::of_value(value) }
}

fn mark_text(text: &str, key: &str, attempt: Attempt) -> Marked {
    mark(&*family(&Analyses::of(&read(text).unwrap(), Default::default())).examiner(), key, attempt)
}

#[test]
fn just_the_true_set_of_marks_passes() {
    for gains in matrices::random_games(150, 3) {
        let (rows, columns, table) = (gains.rows(), gains.columns(), Table::zero_sum(gains.clone()));
        let tops = |at: usize| gains.column(at % columns).all(|entry| *entry <= gains.entries()[at]);
        let bottoms = |at: usize| gains.row(at / columns).iter().all(|entry| *entry >= gains.entries()[at]);
        let cells = |test: &dyn Fn(usize) -> bool| {
            (0..rows * columns).map(|at| (GamePart::Cell(at), test(at))).collect::<Vec<_>>()
        };
        let beaten = |(player, own): (usize, Matrix)| {
            let is_beaten =
                |row: usize| (0..own.rows()).any(|rival| own.row(rival).iter().zip(own.row(row)).all(|(a, b)| a > b));
            (0..own.rows())
                .map(|strategy| (GamePart::Strategy { player, strategy }, is_beaten(strategy)))
                .collect::<Vec<_>>()
        };
        let saddles = cells(&|at| tops(at) && bottoms(at));
        let dominated = [gains.clone(), gains.swapped()].into_iter().enumerate().flat_map(beaten).collect();
        for (key, truth) in [
            ("saddle", saddles.clone()),
            ("equilibria", saddles),
            ("responses", cells(&tops)),
            ("dominated", dominated),
        ] {
            for flipped in 0..=truth.len() {
                let picks = truth
                    .iter()
                    .enumerate()
                    .filter(|(at, (_, holds))| *holds != (*at == flipped))
                    .map(|(_, (part, _))| *part);
                assert_eq!(
                    mark(&Tables(&analysed(&table)), key, Attempt::picking(picks)).is_right,
                    flipped == truth.len(),
                    "{key} {gains:?}"
                );
            }
        }
    }
}

#[test]
fn mixtures_pass_exactly_when_they_meet() {
    let mut passed = 0;
    for gains in matrices::random_games(200, 2).filter(|gains| gains.entries().len() == 4) {
        for (a, b) in (0..=4).flat_map(|a| (0..=4).map(move |b| (a, b))) {
            let [p, q] = [a, b].map(|share| [fraction(share, 4), fraction(4 - share, 4)]);
            let least = (0..2).map(|column| dot(&p, gains.column(column))).min().unwrap();
            let most = (0..2).map(|row| dot(&q, gains.row(row))).max().unwrap();
            let typed = |mix: &[Rational; 2]| format!("{} {}", mix[0], mix[1]);
            let marking = mark(
                &Tables(&analysed(&Table::zero_sum(gains.clone()))),
                "solution",
                typing(&typed(&p), &typed(&q), &least.to_string()),
            );
            assert_eq!(marking.is_right, least == most);
            passed += usize::from(marking.is_right && a % 4 != 0);
        }
    }
    assert!(passed > 10, "mixtures that no solver gives were tried");
}

#[test]
fn wrong_mixtures_get_their_reason_and_not_the_value() {
    for (attempt, reason) in [
        (typing("1/2 1/2", "2/3 1/3", "5/3"), "Row guarantees a gain of only 3/2, against B2."),
        (typing("1/3 2/3", "1 0", "5/3"), "Column lets Row gain 3, with A1."),
        (typing("1/3 2/3", "1/3 2/3", "2"), "do not give Row 2"),
        (typing("1/3 2/3", "1/3 2/3", "1.67"), "Your value is close. Numbers are taken exactly"),
        (typing("33% 67%", "1/3 2/3", "5/3"), "write a fraction in place of a rounded decimal"),
    ] {
        let Marked { grade, reason: said, .. } = mark_text("3 1; 1 2", "solution", attempt);
        assert!(grade == Grade::Wrong && said.contains(reason) && !said.contains("5/3"), "{said}");
    }
    assert!(!mark_text("3 1; 1 2", "solution", typing("0.25 0.75", "1 0", "2")).reason.contains("rounded"));
}

#[test]
fn an_unusable_attempt_is_told_its_cause() {
    for (attempt, cause) in [
        (typing("", "", ""), "Row’s probabilities are missing."),
        (typing("1 0", "1 0", " "), "The value is missing."),
        (typing("1/2 1/3", "1 0", "2"), "Row’s probabilities sum to 5/6, and must sum to 1."),
        (typing("0.33 0.66", "1 0", "2"), "write a fraction in place of a rounded decimal."),
        (typing("40 60", "1 0", "2"), "Put % after a percentage."),
        (typing("2 -1", "1 0", "2"), "Row’s probability of A2 is -1, but none can be negative."),
        (typing("1 0", "1 1/0", "2"), "Column’s probability of B2: “1/0” divides by zero. Change its denominator."),
        (typing("1 0", "1 0", "1,000"), "may mean 1.000 or 1000. Write it without the comma."),
    ] {
        let Marked { grade, reason, .. } = mark_text("3 1; 1 2", "solution", attempt);
        assert!(grade == Grade::Unusable && reason.ends_with(cause), "{reason}");
    }
    let half_done = mark_text(
        "A\n  a -> 0, 2\n  b -> B\n    c -> 1, 0\n    d -> 1, 1",
        "induction",
        Attempt::picking([GamePart::Move(1)]),
    );
    assert!(half_done.grade == Grade::Unusable && half_done.reason.starts_with("B after b has no move yet."));
    let short = mark_text("board: tic-tac-toe\nrules: waiter-client", "move", Attempt::picking([GamePart::Element(0)]));
    assert!(short.grade == Grade::Unusable && short.reason.contains("needs 2"), "{}", short.reason);
}

#[test]
fn numbers_pass_as_students_type_them() {
    assert!(mark_text("2 -1; -1 2", "solution", typing("50% 0,5", "½ .5", "v=1/2")).is_right);
}

#[test]
fn a_pure_equilibrium_passes_only_where_none_is_mixed() {
    let passes = |game, p, q| mark_text(game, "mixed", typing(p, q, "")).is_right;
    assert!(passes("(2, 1) (0, 0); (0, 0) (1, 2)", "2/3 1/3", "1/3 2/3"));
    assert!(!passes("(2, 1) (0, 0); (0, 0) (1, 2)", "1/2 1/2", "1/3 2/3"));
    assert!(!passes("(2, 1) (0, 0); (0, 0) (1, 2)", "1 0", "1 0"));
    assert!(passes("(3, 3) (0, 5); (5, 0) (1, 1)", "0 1", "0 1"));
    let segment = "(1, 1) (1, 1); (0, 0) (0, 5)";
    assert!(!passes(segment, "1 0", "1 0") && passes(segment, "1 0", "1/7 6/7"));
}

#[test]
fn as_many_choices_of_moves_pass_as_there_are_perfect_equilibria() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        let shape = "A\n  a -> B\n    c -> #\n    d -> A\n      e -> #\n      f -> #\n  b -> B\n    g -> #\n    h -> #";
        let text: String = shape
            .chars()
            .map(|c| if c == '#' { format!("{}, {}", random.u8(..3), random.u8(..3)) } else { c.into() })
            .collect();
        let game = read(&text).unwrap();
        let Form::Tree(tree) = &game.form else { panic!() };
        let analyses = tree::Analyses::of(tree, Default::default());
        let Input::Moves(sets) = analyses.examiner().questions().swap_remove(0).input else { panic!() };
        let passes = |bits: &usize| {
            mark(
                &*analyses.examiner(),
                "induction",
                Attempt::picking(sets.iter().enumerate().map(|(at, set)| set.moves[bits >> at & 1].0)),
            )
            .is_right
        };
        assert_eq!((0..16).filter(passes).count().to_string(), solve(&game).subgame_perfect.unwrap().count);
    }
}

#[test]
fn imperfect_information_may_leave_no_pure_answer_but_a_value() {
    let pennies = "A\n  h -> B [x]\n    h -> 3, -3\n    t -> -1, 1\n  t -> B [x]\n    h -> -1, 1\n    t -> 1, -1";
    assert!(mark_text(pennies, "induction", Attempt::picking([])).is_right);
    assert!(
        mark_text(pennies, "induction", Attempt::picking([GamePart::Move(1), GamePart::Move(2)]))
            .reason
            .contains("B gets -3, but would get 1 by playing t")
    );
    assert!(mark_text(pennies, "value", typing("", "", "1/3")).is_right);
    assert!(mark_text(pennies, "value", typing("", "", "0")).reason.contains("more than 0"));
}
