//! Reading and editing impartial games.

use maximin_games::game::Form;
use maximin_games::impartial::Impartial;
use maximin_notation::impartial::form::ImpartialForm;
use maximin_notation::{Family, read};

fn game(text: &str) -> Impartial {
    let Form::Impartial(game) = read(text).unwrap().form else { panic!("{text}") };
    Impartial { written: String::new(), ..game }
}

#[test]
fn spellings_of_one_game_agree() {
    let groups: &[&[&str]] = &[
        &[
            "board: nim 3 4 5",
            "Board: NIM 3, 4, 5",
            "board: nim(3,4,5)\r\n\r\n",
            "Exercise 4: Nim\nboard: nim 3;4;5",
            "board: nim 3 4 5 # mine\nrules: normal play",
        ],
        &[
            "board: nim 9\ntake: 1 2 3",
            "take: 1..3\nboard: nim 9",
            "board: nim 9\nTake: {3, 2, 1}",
            "board: nim 9\ntake: 1, 2 or 3",
            "board: octal 0.333 9",
        ],
        &["board: kayles 7", "board: octal .77 7", "board: octal 0.770; 7"],
        &["board: chomp 3 3", "board: chomp 2x3", "board: chomp 2 × 3", "board: chomp 3 3 0"],
        &[
            "board: graph a>b b>c a>c",
            "board: graph a -> b -> c, a → c",
            "board: graph a>b b>c a>c a>b",
            "board: graph\na>b\n\n  b>c a>c",
        ],
        &["board: nim 2\nboard: kayles 3\nrules: misere", "rules: Misère\nboard: nim 2 + kayles 3"],
        &["board: tic-tac-toe\nrules: notakto", "board: mnk 3 3 3\nrules: all-x\nrules: misere"],
    ];
    for group in groups {
        group.iter().for_each(|text| assert_eq!(game(text), game(group[0]), "{text}"));
    }
}

#[test]
fn moves_are_replayed() {
    let sizes = |text: &str| game(text).position.iter().map(|board| board.clamped()).collect::<Vec<_>>();
    assert_eq!(sizes("board: nim 3 4 5\nplayed: 1 4 5 / 5 1"), [[5, 1]]);
    assert_eq!(sizes("board: wythoff 8 13\nplayed: 5 8"), [[8, 5]]);
    assert_eq!(sizes("board: kayles 7 + graph a>b\nplayed: 1: 2 3 / 2: B"), [vec![2, 3], vec![1]]);
    assert_eq!(sizes("sets: a b / b c\nrules: all-x\nplayed: c / a"), [[2, 0]]);
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, line, words) in [
        ("title: T\nboard: graph s>a a>b b>c c>a", 2, "the cycle a > b > c > a"),
        ("board: graph a>a", 1, "the cycle a > a"),
        ("board: graph a>", 1, "without a node"),
        ("board: graph a-b", 1, "with an arrow"),
        ("board: graph a>b,c", 1, "“c” has no arrow"),
        ("board: nim 1 000", 1, "part of a larger size"),
        ("board: nim 3 +", 1, "lacks a board"),
        ("board: subtraction 9\ntake: 1 2", 1, "not an impartial board"),
        ("board: nim", 1, "needs sizes"),
        ("board: nimm 3", 1, "Did you mean"),
        ("board: nim 3 -4", 1, "“-4” is not a size"),
        ("board: nim 1,000", 1, "one size or several"),
        ("board: wythoff 3", 1, "two heaps"),
        ("board: chomp 2 3", 1, "longer than the one before"),
        ("board: chomp 40x40", 1, "limit"),
        ("board: octal 0.78 3", 1, "digits from 0 to 7"),
        ("board: nim 3\ntake: 0 1", 2, "“0” cannot be taken"),
        ("board: kayles 3\ntake: 1", 2, "of its own"),
        ("board: nim 3\nrules: maker-breaker", 2, "not a rule"),
        ("board: nim 3\nbias: 2:1", 2, "not a line"),
        ("board: nim 3 4\nplayed: 2 3 / 1 1", 2, "“1 1” cannot be left"),
        ("board: nim 3 + nim 4\nplayed: 2", 2, "the number of its board"),
        ("rules: all-x\nboard: hex 3", 2, "no list of sets"),
        ("rules: all-x\n\nboard: mnk 3", 3, "mnk takes"),
    ] {
        let fault = read(text).unwrap_err();
        assert!(fault.line() == Some(line) && fault.to_string().contains(words), "{text}: {fault}");
    }
}

#[test]
fn tables_and_sim_keep_their_families() {
    assert_eq!(Family::of("board: sim"), Family::Positional);
    assert_eq!(Family::of("board: nim | left | right\nup | 1 | 2\ndown | 3 | 0"), Family::Table);
}

#[test]
fn the_form_edits_one_box_and_starts_play_again() {
    let text = "board: nim 3 + kayles 4\ntake: 1 2\nplayed: 1: 2\n";
    let boxes = ImpartialForm::of(text).boxes.into_iter().map(|(_, boxed)| boxed.text).collect::<Vec<_>>();
    assert_eq!(boxes, ["3", "4", "1 2"]);
    let emptied = ImpartialForm::with_box(text, 0, "").unwrap();
    assert_eq!(
        game(&ImpartialForm::with_box(&emptied, 0, "5 6").unwrap()),
        game("board: nim 5 6\ntake: 1 2\nboard: kayles 4")
    );
    assert_eq!(ImpartialForm::with_misere("rules: notakto\nboard: sim", false), "board: sim\nrules: all-x\n");
}

#[test]
fn only_a_line_that_names_the_players_is_written_back_as_one() {
    for (text, written) in [
        ("Players take turns\nboard: nim 3", "board: nim 3\n"),
        ("players: A, B\nboard: nim 3", "players: A, B\nboard: nim 3\n"),
    ] {
        assert!(matches!(read(text).unwrap().form, Form::Impartial(game) if game.written == written), "{text}");
    }
}
