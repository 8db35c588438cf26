//! `state:` lines among `player:` lines, and their form.

use maximin_games::game::Form;
use maximin_notation::formula_form::{Blank, FormulaForm, PlayerEdit};
use maximin_notation::formula_states::{StateBlank, StatesForm};
use maximin_notation::{Format, inspect, read};

const PLAYERS: &str = "parameter: p = 1/2 in [0, 1]\n\
    player: Ann chooses x in [0, inf) and gets x*(12 - x - y)\n\
    player: Bo chooses y in [0, inf) and gets y*(12 - x - y - c)\n";
const STATES: &str = "state: p, Bo is low, c = 1\nstate: 1 - p, Bo is high, c = 2*(1 + p)\n";

fn cournot() -> String {
    [PLAYERS, STATES].concat()
}

#[test]
fn on_intervals_each_type_is_a_player_and_the_text_is_written_back() {
    let game = read(&cournot()).unwrap();
    assert_eq!(game.players(), ["Ann", "Bo (low)", "Bo (high)"]);
    assert_eq!(Format::Text.write(&game), cournot().replace("1/2", "0.5"));
}

#[test]
fn a_type_gets_a_variable_that_nothing_else_has() {
    for (old, new, variables) in [
        ("low", "efficient", ["y_e", "y_h"]),
        ("low", "hardy soul", ["y_1", "y_2"]),
        ("p = 1/2 in [0, 1]", "p = 1/2, y_low = 1", ["y_low'", "y_high"]),
        ("y", "q2", ["q_2_low", "q_2_high"]),
    ] {
        let text = cournot().replace(old, new).replace("plaq2er", "player");
        let Form::Continuous(game) = read(&text).unwrap().form else { panic!("{text}") };
        assert_eq!([1, 2].map(|at| &game.choices[at].variable), variables);
    }
}

#[test]
fn finite_sets_give_a_table_for_each_state() {
    let game = read(&cournot().replace("[0, inf)", "2..4")).unwrap();
    let written = read(&Format::Text.write(&game)).unwrap();
    for game in [game, written] {
        let Form::Bayesian(game) = game.form else { panic!() };
        assert_eq!((game.types[1].join(" "), game.actions[1].join(" ")), ("low high".into(), "2 3 4".into()));
        assert_eq!(game.states[1].table.payoffs_at(1), [14.into(), 12.into()]);
        assert_eq!(game.states[1].payoff_formula(1, 1).value_at(&[0.into()]), Ok(15.into()));
    }
}

#[test]
fn a_fault_names_its_state() {
    for (old, new, line, words) in [
        ("1 - p,", "1/4,", 5, "sum to 3/4"),
        (", c = 1", "", 4, "gives no value to c"),
        ("c = 1", "c = 1, c = 2", 4, "two values"),
        ("c = 1", "x = 1", 4, "which a player chooses"),
        ("c = 1", "p = 1", 4, "the parameter “p”"),
        ("c = 1", "c = 1/0", 4, "ivision by zero"),
        ("low, c", "low c", 4, "a value inside a type"),
        ("Bo is low", "Cy is low", 4, "not a player"),
        ("y - c)", "y)/(c - 1)", 3, "ivision by zero"),
        ("y in [0, inf)", "y in [0, c]", 3, "the state’s c"),
        ("parameter", "order: in turn\nparameter", 5, "move at once"),
    ] {
        let error = read(&cournot().replace(old, new)).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{new}: {error}");
    }
}

#[test]
fn too_many_types_are_refused_at_once() {
    let states = (0..70).map(|at| format!("state: 1/70, Bo is t{at}, c = {at}\n"));
    let error = read(&(PLAYERS.to_owned() + &String::from_iter(states))).unwrap_err();
    assert!(error.to_string().contains("limit of 64"), "{error}");
}

#[test]
fn the_first_states_give_values_to_the_letters_that_lack_one() {
    let text = StatesForm::with_state_added(PLAYERS);
    assert_eq!(text, format!("{PLAYERS}state: 1/2, Bo is low, c = 1\nstate: 1/2, Bo is high, c = 2\n"));
    let longer = StatesForm::with_state_added(&text);
    assert!(read(&longer).is_ok());
    assert_eq!(StatesForm::without_state(&longer, 2), Some(text));
}

#[test]
fn each_box_shows_what_was_typed_into_it_at_every_key() {
    let text = cournot().replace("c = 1", "c = 1 # cheap");
    for (blank, word) in [
        (StateBlank::Probability, "min(p, 1/2)"),
        (StateBlank::Type(1), "this is, \"odd\""),
        (StateBlank::Type(0), "new"),
        (StateBlank::Value("c".into()), "max(1, 2p) * 3"),
    ] {
        for typed in (0..=word.len()).map(|end| &word[..end]) {
            let edited = StatesForm::edited(&text, 0, &blank, typed).unwrap();
            let (form, before) = (StatesForm::of(&edited), StatesForm::of(&text));
            for other in before.blanks() {
                assert_eq!(
                    form.text(0, &other),
                    if other == blank { typed.trim() } else { before.text(0, &other) },
                    "{edited}"
                );
            }
            assert!(edited.contains(" # cheap\n"), "{edited}");
        }
    }
}

#[test]
fn the_states_follow_a_player_who_is_renamed_or_removed() {
    let renamed = FormulaForm::edited(&cournot(), 1, PlayerEdit::Type(Blank::Name, "Firm 2".into()));
    assert_eq!(renamed, Some(cournot().replace("Bo", "Firm 2")));
    assert!(!FormulaForm::edited(&cournot(), 1, PlayerEdit::Remove).unwrap().contains("Bo"));
}

#[test]
fn a_faulty_value_marks_its_box() {
    let text = cournot().replace("c = 1", "c = 1 + z");
    let (form, fault) = (StatesForm::of(&text), inspect(&text, None).fault_span);
    let faulty = form.blanks().into_iter().filter(|blank| form.is_faulty(0, blank, &text, fault.as_ref()));
    assert_eq!(Vec::from_iter(faulty), [StateBlank::Value("c".into())]);
}
