//! The form of a game from formulas.

use maximin_games::game::About;
use maximin_notation::formula_form::{Blank, FormulaForm, PlayerEdit, SetKind};
use maximin_notation::{inspect, read};

const TEXT: &str = "# mine\nparameter: a = 9\nplayer: Ann picks x in (0,a] and earns min(x, y)\n\nplayer: Bo chooses y in 0..2 and gets -y\n";

fn edited(text: &str, edits: impl IntoIterator<Item = PlayerEdit>) -> String {
    edits.into_iter().fold(text.into(), |text, edit| FormulaForm::edited(&text, 0, edit).unwrap())
}

fn typed(blank: Blank, text: &str) -> PlayerEdit {
    PlayerEdit::Type(blank, text.into())
}

#[test]
fn an_edit_changes_one_line_and_keeps_the_spelling_of_its_set() {
    let expected = TEXT.replace("picks x in (0,a] and earns min(x, y)", "chooses x in (0,a] and gets 2x");
    assert_eq!(edited(TEXT, [typed(Blank::Payoff, "2x")]), expected);
}

#[test]
fn each_box_shows_what_was_typed_into_it_at_every_key() {
    let words = [
        (Blank::Name, "She who \"picks\""),
        (Blank::First, "min(a, 1/2)"),
        (Blank::Last, "max(a, 3)"),
        (Blank::Payoff, "if x > y and y > 1 then x else 0"),
    ];
    for (blank, whole) in words {
        for end in 0..=whole.len() {
            let form = FormulaForm::of(&edited(TEXT, [typed(blank, &whole[..end])]));
            assert_eq!((form.players.len(), form.players[0].kind), (2, SetKind::Interval), "{}", &whole[..end]);
            assert_eq!(form.players[0].text(blank), whole[..end].trim());
        }
    }
}

#[test]
fn a_set_keeps_its_ends_through_each_kind() {
    for (edits, set) in [
        (vec![PlayerEdit::Kind(SetKind::WholeNumbers)], "0..a"),
        (vec![PlayerEdit::Kind(SetKind::List)], "{0, a}"),
        (
            vec![PlayerEdit::Kind(SetKind::List), typed(Blank::First, "1, 2, 5"), PlayerEdit::Kind(SetKind::Interval)],
            "[1, 5]",
        ),
        (vec![PlayerEdit::Toggle(0), typed(Blank::Last, "")], "[0, inf)"),
        (vec![typed(Blank::Last, ""), typed(Blank::Last, "4")], "(0, 4]"),
    ] {
        let text = edited(TEXT, edits);
        assert!(text.contains(&format!("x in {set} and")) && read(&text).is_ok(), "{text}");
    }
}

#[test]
fn players_the_order_and_the_title_come_and_go() {
    let more = (0..4).fold(TEXT.to_owned(), |text, _| FormulaForm::with_player_added(&text));
    assert_eq!(read(&more).unwrap().players(), ["Ann", "Bo", "Cy", "Di", "Player 5", "Player 6"]);
    let fewer = (2..6).rev().fold(more, |text, player| FormulaForm::edited(&text, player, PlayerEdit::Remove).unwrap());
    assert_eq!(fewer, TEXT);
    let about = About { title: "Mine".into(), story: "Two\nlines".into() };
    let changed = FormulaForm::with_about(&FormulaForm::with_order(TEXT, true), &about);
    assert_eq!((FormulaForm::of(&changed).in_turn, read(&changed).unwrap().about), (true, about));
    assert_eq!(FormulaForm::with_about(&FormulaForm::with_order(&changed, false), &About::default()), TEXT);
}

#[test]
fn a_new_title_replaces_one_that_has_no_key() {
    let about = About { title: "New".into(), story: "A story".into() };
    for text in ["Old\nboard: nim 3 4", "about: Old news\nOld,,\nworth: A B = 1", "title: Old\nworth: Old B = 1"] {
        let changed = FormulaForm::with_about_in_place_of(text, "Old", &about);
        assert_eq!(changed, format!("title: New\nabout: A story\n{}", text.lines().last().unwrap()));
    }
}

#[test]
fn a_fault_is_found_in_its_box() {
    for (blank, text, bytes) in
        [(Blank::Payoff, "x + * y", 4..5), (Blank::Payoff, "x +", 3..3), (Blank::Last, "2b", 1..2)]
    {
        let text = edited(TEXT, [typed(blank, text)]);
        let (fault, form) = (inspect(&text, None).fault_span.unwrap(), FormulaForm::of(&text));
        assert_eq!(form.players[0].fault_in(blank, &fault), Some(bytes));
        assert_eq!(
            (form.players[0].fault_in(Blank::Variable, &fault), form.players[1].fault_in(blank, &fault)),
            (None, None)
        );
    }
}
