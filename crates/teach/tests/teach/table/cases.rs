//! The lesson on a table with parameters.

use maximin_core::read;
use maximin_document::render::text;
use maximin_games::{Analyses, Game};
use maximin_teach::exercise::{Attempt, Grade, Topic, mark};
use maximin_teach::{ALL_METHODS, View, family, working};

const HAWK_DOVE: &str = include_str!("../../../../../src/gallery/games/hawk-dove.txt");
const LETTERS: &str = include_str!("../../../../../src/gallery/games/dilemma-letters.txt");
const MATRIX: &str = "parameter: t = 2\n0 2; t 1";

fn assert_says(game: &str, phrases: &[&str]) {
    let (game, view) = (read(game).unwrap(), View { method: Some(ALL_METHODS.into()), ..View::default() });
    let said = text::render(&working(&Analyses::of(&game, Default::default()), &view), 10_000);
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase} is not in {said}");
    }
}

#[test]
fn hawk_and_dove_is_worked_in_one_letter_and_in_both() {
    assert_says(
        HAWK_DOVE,
        &["in the case 2 < c ≤ 6", "Hawk with probability v/c", "just when c ≤ 2", "(Dove, Dove) is never"],
    );
}

#[test]
fn long_formulas_follow_a_table_of_supports() {
    let game = "parameter: c = -3 in [-4, 8]
        | 0, 8 - c | 9 - c, 2c + 8 | 3, 2c + 5 |
        | -c, c + 7 | -c, 2c + 9 | c + 6, 6 |
        | c + 9, 8 | 4, 2c + 7 | c + 4, 9 |";
    assert_says(game, &["strategies played", "Row plays A2, and Column plays B3. The payoffs are (c + 6, 6)."]);
}

#[test]
fn conditions_are_tidy() {
    assert_says(LETTERS, &["R ≥ T"]);
}

#[test]
fn a_matrix_is_told_its_value() {
    assert_says(MATRIX, &["0 for t ≤ 0", "t for 0 < t ≤ 1", "2t/(t + 1) for t > 1"]);
}

fn marked(game: &Game, topic: Topic, typed: &[&str]) -> (Grade, String) {
    let analyses = Analyses::of(game, Default::default());
    let examiner = family(&analyses).examiner();
    let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
    let attempt = Attempt::of_formulas(typed.iter().map(|&text| text.into()).collect());
    let marking = mark(&*examiner, &question, &attempt, Default::default()).unwrap();
    (marking.grade, text::plain(&marking.reason))
}

#[test]
fn any_right_answer_passes_and_a_wrong_one_is_explained() {
    use Grade::{Right, Unusable, Wrong};
    use Topic::{Condition, InLetters, Thresholds};
    let cases: &[(&str, Topic, &[&str], Grade, &str)] = &[
        (MATRIX, Thresholds, &["t = 1 and t = 0.0"], Right, ""),
        ("parameter: c = 1\n| c^2 | 2 |", Thresholds, &["sqrt(2), -1.41"], Right, ""),
        (MATRIX, Thresholds, &["0"], Wrong, "somewhere else too"),
        (MATRIX, Thresholds, &["0, 1, 2"], Wrong, "the same just below t = 2"),
        (HAWK_DOVE, Condition, &["(v - c)/2 >= 0"], Right, ""),
        (HAWK_DOVE, Condition, &["0 < c ≤ 2"], Right, ""),
        (HAWK_DOVE, Condition, &["c < 2"], Wrong, "ends"),
        (HAWK_DOVE, Condition, &["c <= 4"], Wrong, "at c = 3. But there Stoat gains 1/2 by switching to Dove"),
        (HAWK_DOVE, Condition, &["x < 2"], Unusable, "not a letter"),
        (HAWK_DOVE, InLetters, &["v/c", "1 - (c - 2)/c"], Right, ""),
        (HAWK_DOVE, InLetters, &["2/3", "2/c"], Wrong, "not beside it"),
        (HAWK_DOVE, InLetters, &["1/c", "2/c"], Wrong, "would not mix"),
        (HAWK_DOVE, InLetters, &["2/", "2/c"], Unusable, "stops too soon"),
        (MATRIX, InLetters, &["(t - 1)/(t + 1)", "1/(1 + t)", "2 - 2/(t + 1)"], Right, ""),
        (MATRIX, InLetters, &["(t - 1)/(t + 1)", "1/(1 + t)", "t"], Wrong, "probabilities are right"),
    ];
    for &(game, topic, typed, grade, words) in cases {
        let (found, reason) = marked(&read(game).unwrap(), topic, typed);
        assert!(found == grade && reason.contains(words), "{typed:?}: {found:?}, {reason}");
    }
}
