//! Games with `state:` lines.

use maximin_exact::fraction;
use maximin_games::bayesian::{Bayesian, State};
use maximin_games::game::Form;
use maximin_notation::{Comma, Family, Format, ReadErrorKind, inspect, read, read_text};

const KEEN: &str = "(2, 1) (0, 0)\n(0, 0) (1, 2)";
const SHY: &str = "(2, 0) (0, 2)\n(0, 1) (1, 0)";
const LINES: [&str; 2] = ["state: 1/2, Bo is keen", "state: 1/2, Bo is shy"];

/// The states are on the lines 2 and 5 if the first table has two lines.
fn text([first, second]: [&str; 2], [upper, lower]: [&str; 2]) -> String {
    format!("players: Ann, Bo\n{first}\n{upper}\n{second}\n{lower}\n")
}

fn game(text: &str) -> Bayesian {
    let form = read(text).unwrap_or_else(|error| panic!("{text}\n{error}")).form;
    let Form::Bayesian(game) = form else { panic!("{text} has states") };
    game
}

fn notes(text: &str) -> String {
    read_text(text, None).unwrap().notes.join(" ")
}

#[test]
fn a_state_is_read_as_people_type_it() {
    let plain = text(LINES, [KEEN, SHY]);
    for lines in [
        ["State 1: 50% BO IS keen.", "STATE 2 : 0,5; bo is shy:"],
        ["State 1 (1/2): Bo is keen", "state (probability 0.5): Bo is shy"],
        ["state: Bo is keen, with probability 0.5", "state: ½ (Column is shy) # or not"],
        ["state: 1/2, Bo's type is keen", "state: 1/2, Bo’s type is shy"],
        ["\"state: 1/2, Bo: keen\",,", "  state:1 - 1/2,player 2 is shy"],
    ] {
        assert_eq!(game(&text(lines, [KEEN, SHY])), game(&plain), "{lines:?}");
    }
    for other in [plain.replace('\n', "\r\n\r\n"), plain.replace('\n', "\n# a comment\n"), format!("```\n{plain}```")] {
        assert_eq!(game(&other), game(&plain), "{other}");
    }
    let both = game(&text(
        ["state: 1/4, wet, Ann and Bo are low", "state dry: 3/4, Bo is Low and Ann is very high"],
        [KEEN; 2],
    ));
    assert_eq!(both.types, [vec!["low", "very high"], vec!["low"]]);
    assert_eq!((&*both.states[0].name, &*both.states[1].name, &*both.states[1].types), ("wet", "dry", &[1, 0][..]));
}

#[test]
fn what_a_player_has_is_a_type() {
    let lines = ["state: 1/2, Ann has cash and Bo has low cost", "state: 1/2 (Ann has debt and Bo is shy)"];
    assert_eq!(game(&text(lines, [KEEN, SHY])).types, [["cash", "debt"], ["low cost", "shy"]]);
    let named = read(&text(["state: 1/2, \"it has rained\"", "state: 1/2, dry"], [KEEN, SHY])).unwrap();
    assert_eq!(read(&Format::Text.write(&named)), Ok(named));
}

#[test]
fn a_table_may_have_any_syntax_and_its_labels_serve_for_all() {
    let markdown = "| | L | R |\n|-|-|-|\n| U | 2,1 | 0,0 |\n| D | 0,0 | 1,2 |";
    let plain = game(&text(LINES, [markdown, SHY]));
    assert_eq!(plain.states[1].table.strategies, [["U", "D"], ["L", "R"]]);
    for lower in [
        "\\begin{tabular}{ccc}\n & L & R \\\\\nU & 2,0 & 0,2 \\\\\nD & 0,1 & 1,0\n\\end{tabular}",
        "\tR\tL\nD\t(1,0)\t(0,1)\nU\t(0,2)\t(2,0)",
        "(2, 0) (0, 2); (0, 1) (1, 0)",
    ] {
        assert_eq!(game(&text(LINES, [markdown, lower])), plain, "{lower}");
    }
    let matrices =
        "state: 1/3\n\\begin{pmatrix} 1 & 2 \\end{pmatrix}\nstate: 2/3\n\\begin{pmatrix} 3 & 4 \\end{pmatrix}";
    assert_eq!(game(matrices).states[1].table.payoffs_at(1), [4.into(), (-4).into()]);
}

#[test]
fn formulas_move_with_their_labels() {
    let tables = ["| | L | R |\n| U | c, 0 | 1, 1 |", "| | R | L |\n| U | 2c, 0 | 3, c |"];
    let game = game(&(text(["state: p, Bo is keen", "state: 1 - p, Bo is shy"], tables) + "parameter: p = 1/4, c = 5"));
    let State { probability, table, .. } = &game.states[1];
    assert_eq!((probability, table.payoff(1, 0)), (&fraction(3, 4), 10.into()));
    assert_eq!(game.states[1].payoff_formula(1, 0).to_string(), "2c");
}

#[test]
fn one_cell_settles_the_commas_of_every_state() {
    let tight = "2,1\t0,0\n0,0\t1,2";
    assert_eq!(game(&text(LINES, [tight, SHY])), game(&text(LINES, [KEEN, SHY])));
    let doubtful = text(LINES, [tight, tight]);
    assert_eq!(read(&doubtful).unwrap_err().kind(), ReadErrorKind::AmbiguousComma);
    assert_eq!(inspect(&doubtful, None).comma_choices, [Comma::Pair, Comma::Decimal]);
    assert_eq!(read_text(&doubtful, Some(Comma::Pair)).unwrap().game, read(&text(LINES, [KEEN; 2])).unwrap());
}

#[test]
fn a_fault_names_its_state_and_its_line() {
    let with_line = |second| text([LINES[0], second], [KEEN, SHY]);
    let with_table = |lower| text(LINES, [KEEN, lower]);
    for (text, line, words) in [
        (with_line("state: 1/3, Bo is shy"), 5, "sum to 5/6, but they must sum to 1"),
        (with_line("state: -1/2, Bo is shy"), 5, "negative"),
        (with_line("state: Bo is shy"), 5, "no probability"),
        (with_line("state: 1/0, Bo is shy"), 5, "divides by zero"),
        (with_line("state: 1/2, Cy is shy"), 5, "“Cy”, who is not a player"),
        (with_line("state: 1/2, Bo is shy, Bo is keen"), 5, "two types"),
        (with_line("state: 1/2, shy"), 5, "no type for “Bo”, but the state on line 2"),
        (with_table(""), 5, "has no table"),
        (with_table("(1, 1) (2, 2)"), 5, "is 1×2, but that of “state: 1/2, Bo is keen” on line 2 is 2×2"),
        (with_table("(1, 1) (2, 2)\n\n(1, 1) (2, ?)"), 8, "on line 5"),
        (
            text(LINES, ["| | L |\n| U | 1 |", "| | L |\n| Z | 1 |"]),
            5,
            "the action “Z” where the state on line 2 has “U”",
        ),
    ] {
        let error = read(&text).unwrap_err();
        let message = error.to_string();
        assert!(error.line() == Some(line) && message.contains(words) && message.contains("shy"), "{message}");
    }
    assert_eq!(read(&format!("{KEEN}\n{}\n{SHY}", LINES[1])).unwrap_err().line(), Some(1));
    assert_eq!(inspect(&with_line("state: q, Bo is shy"), None).undeclared, ["q"]);
}

#[test]
fn every_guess_has_a_note() {
    let plain = text(LINES, [KEEN, SHY]);
    assert_eq!(notes(&plain), "");
    let unnamed = plain.replace("players: Ann, Bo\n", "");
    assert!(game(&unnamed).players == ["Row", "Bo"] && notes(&unnamed).contains("taken to be Row, Bo"));
    assert_eq!(game(&unnamed.replace("Bo", "Firm 1")).players, ["Firm 1", "Column"]);
    assert!(notes(&plain.replace(" is ", " ")).contains("“Bo keen” on line 2 was read as the name"));
    assert!(notes(&(plain.clone() + "Find all the equilibria.")).contains("on line 8 was left out"));
    assert!(notes(&text(["state: 1, Bo is keen", "state: 0, Bo is shy"], [KEEN, SHY])).contains("probability 0"));
    assert!(notes(&(plain + "parameter: c = 1")).contains("“c” is in no formula"));
}

#[test]
fn a_table_that_speaks_of_a_state_stays_a_table() {
    for text in [
        "state: 1 2\nother: 3 4",
        "state: 1/2, 3, 4\nstate: 1/2, 1, 2",
        "state: boom\n1 2\n3 4",
        "State: 1/3\n(1,2,3) (1,2,3)\nState: 2/3\n(1,2,3) (1,2,3)",
        "players: A, B, State\nState: it is hot\n(1,2,3) (1,2,3)\nState: it is cold\n(1,2,3) (1,2,",
        "state: 1, Bo is keen\n| | L | R |\n| U | 1 | 2 |\n| D | 3 | 4 |",
    ] {
        assert_eq!(Family::of(text), Family::Table, "{text}");
    }
    assert_eq!(game(&text(LINES, [KEEN, SHY]).replace("Ann", "State")).players, ["State", "Bo"]);
}

#[test]
fn too_many_payoffs_are_refused_after_the_first_table() {
    let table = ("1 ".repeat(100) + "\n").repeat(100);
    let text = format!("state: 1, A is a\n{table}{}", "state: 0, A is b\n".repeat(1_000));
    assert_eq!(read(&text).unwrap_err().kind(), ReadErrorKind::OverLimit);
}

#[test]
fn a_game_reads_back_from_its_text_and_keeps_its_tree_in_other_formats() {
    let stack = "Cy: left\n(1, 2, 3) (4, 5, 6)\nCy: right\n(7, 8, 9) (0, 0, 0)";
    for text in [
        text(["state: p, \"it is, wet\", Bo is \"a, b\"", "state: 1 - p, s2, Bo is \"is #\""], [KEEN, "c 2; 3 -c"])
            + "parameter: p = 1/3 in [0, 1], c = 2\ntitle: Rain",
        format!("state: 1/2, Cy is low\n{stack}\nstate: 1/2, Cy is high\n{stack}"),
        "entries: losses\nstate: 1/4\n1 2\n3 4\nstate: 3/4\n4 3\n2 1".into(),
    ] {
        let (whole, tree) = (read(&text).unwrap(), game(&text).tree().unwrap());
        assert_eq!(read(&Format::Text.write(&whole)), Ok(whole.clone()));
        for format in [Format::Efg, Format::Mermaid] {
            let Form::Tree(other) = read(&format.write(&whole)).unwrap().form else { panic!("{format:?} has trees") };
            assert!(
                tree.nodes().all(|at| (other.payoffs(at), other.set_of(at)) == (tree.payoffs(at), tree.set_of(at)))
            );
            assert_eq!(other.formulas.is_some(), tree.formulas.is_some() && format == Format::Mermaid);
        }
    }
    let table = read(&Format::Nfg.write(&read(&text(LINES, [KEEN, SHY])).unwrap())).unwrap();
    assert_eq!((&*table.table().strategies[1][1], table.table().payoff(1, 1)), ("keen: B1, shy: B2", fraction(3, 2)));
}
