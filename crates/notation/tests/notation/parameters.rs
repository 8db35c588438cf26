//! `parameter:` lines, and formulas in the cells of tables.

use maximin_exact::{Range, Rational, fraction};
use maximin_games::Game;
use maximin_games::parameters::Parameter;
use maximin_notation::parameters::{declared, with_parameter, without_parameter};
use maximin_notation::{Block, Draft, Format, ReadOptions, inspect, read, read_text_with};

const LETTERS: &str = "parameter: c = 3 in [0, 6]\nparameter: v = 1/2\n";

fn game(body: &str) -> Game {
    read(&format!("{LETTERS}{body}")).unwrap_or_else(|error| panic!("{body}\n{error}"))
}

/// The numbers that the table stores, row by row.
fn numbers(game: &Game) -> String {
    game.table().numbers().entries().iter().map(Rational::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_syntax_has_formulas_and_writes_them_back() {
    let cases = [
        ("c v; 2c -c^2", "3 1/2 6 -9"),
        ("(1 - c) 2\n3 cv", "-2 2 3 3/2"),
        ("c, v\n1 - c, min(c, 2)", "3 1/2 -2 2"),
        ("U c v\nD 1 2", "3 1/2 1 2"),
        ("Left Right\nc 1\nv 2", "3 1 1/2 2"),
        ("(c-1)/2,(c+1)/2 v,0\n0,v (c),(v)", "1 2 1/2 0 0 1/2 3 1/2"),
        ("((c-1)/2, max(c, v)) (v, 0)", "1 3 1/2 0"),
        ("| if c > v then 1 else 0, 2*(3) | 2*-c, v |", "1 6 -6 1/2"),
        ("c − 1\t2×v\nc²\t½c", "2 1 9 3/2"),
        ("entries: losses\nc 1\n2 v", "-3 -1 -2 -1/2"),
        ("[[c, 1 - c], [v*(1+c), 2]]", "3 -2 2 2"),
        ("A = [c -1; 1 -c]\nB = -A'", "3 -3 -1 -1 1 1 -3 3"),
        ("A = [[1-c, 1], [0, v]]\nB = -A.T", "-2 2 1 0 0 -1 1/2 -1/2"),
        ("\\begin{pmatrix} \\frac{c-1}{2v} & 2^{c+1} \\\\ c/\\frac{1}{2} & \\frac12 c \\end{pmatrix}", "2 16 6 3/2"),
        ("| | L |\n|--|--|\n| U | $\\frac{c+1}{2}$, $v$ |", "2 1/2"),
        ("<table><tr><td>c</td><td>1</td></tr><tr><td>v^2</td><td>2</td></tr></table>", "3 1 1/4 2"),
        ("players: A, B, C\nC: l\n(c, 1, min(c, v))\nC: r\n(2c, 0, 0)", "3 1 1/2 6 0 0"),
        ("      Go left  Go right\nGo up   c,1   2,v\nGo down  1,1   0,0", "3 1 2 1/2 1 1 0 0"),
        ("c t\nparameter: t = 25%", "3 1/4"),
    ];
    for (body, expected) in cases {
        let game = game(body);
        assert_eq!(numbers(&game), expected, "{body}");
        assert_eq!(read(&Format::Text.write(&game)).as_ref(), Ok(&game), "{body}");
        assert!(Format::Nfg.losses(&game)[0].contains("stated values"));
    }
}

#[test]
fn a_corner_or_a_short_header_makes_declared_names_labels() {
    for body in ["| | c | v |\n| c | 1 | 2 |\n| v | 3 | 4 |", "Firm c v\nc 1 2\nv 3 4", "c v\nc 1 2\nv 3 4"] {
        assert_eq!(game(body).table().strategies, [["c", "v"], ["c", "v"]], "{body}");
    }
}

#[test]
fn a_text_that_is_a_game_without_parameters_keeps_its_labels() {
    assert_eq!(read("t 1\ns 2").unwrap().table().strategies[0], ["t", "s"]);
    assert_eq!(read("parameter: 1 2\nother: 3 4").unwrap().table().strategies[0].len(), 2);
}

#[test]
fn one_offer_declares_every_letter_with_values_that_make_a_game() {
    let cases = [
        ("0 2; t 1", "t", [2, 2]),
        ("R,R S,T\nT,S P,P", "R S T P", [2, 2]),
        ("| a | b |\n| c | d |", "a b c d", [2, 2]),
        ("L R\nU a b\nD c ab", "a b c", [2, 2]),
        ("Hawk Dove\nHawk (v-c)/2,(v-c)/2 v,0\nDove 0,v v/2,v/2", "v c", [2, 2]),
        ("title: Poles\n1/(t-1) 2 0\n3 1/(2t-1) 0", "t", [2, 3]),
        ("\\begin{pmatrix} \\delta & 1 \\\\ 0 & 2 \\end{pmatrix}", "δ", [2, 2]),
        ("parameter: c = 1\n[[a, 1], [0, c]]", "a", [2, 2]),
        ("player: A chooses x in 0..n and gets bx\nplayer: B chooses y in 0..2 and gets k", "n b k", [4, 3]),
    ];
    for (text, names, shape) in cases {
        let found = inspect(text, None);
        let first = names.split(' ').next().unwrap();
        assert!(found.result.unwrap_err().to_string().contains(&format!("parameter: {first} = ")), "{text}");
        assert_eq!(found.undeclared.join(" "), names, "{text}");
        let mended = read(&found.offers[0].text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!([0, 1].map(|player| mended.table().count(player)), shape, "{text}");
    }
}

#[test]
fn a_letter_typed_into_any_cell_of_the_grid_stays_a_payoff() {
    for (start, typed) in [("1 2; 3 4", "t"), ("1 2; 3 4", "2*t"), ("(1, 2) (3, 4); (5, 6) (7, 8)", "t, 1 - t")] {
        for at in 0..4 {
            let mut draft = inspect(start, None).draft.unwrap();
            draft.cells[at] = typed.into();
            let found = inspect(&draft.to_text(), None);
            assert_eq!((found.draft.as_ref(), found.faulty_cells), (Some(&draft), vec![at]));
            assert_eq!(inspect(&found.offers[0].text, None).draft.unwrap().cells, draft.cells);
            assert!(read(&found.offers[0].text).is_ok());
        }
    }
}

#[test]
fn a_fault_is_marked_in_the_text_and_in_its_cell() {
    let text = "parameter: δ = 1\n| | L | R |\n| U | δ + 1, 0 | 2, δ × * 3 |";
    let found = inspect(text, None);
    assert_eq!(found.fault_span, text.find('*').map(|at| at..at + 1));
    assert_eq!(found.cell_spans, [(1, 9..10)]);
    assert_eq!(found.result.unwrap_err().cell(), Some((0, 1)));
}

#[test]
fn faulty_lines_and_values_are_refused_in_plain_words() {
    let cases = [
        ("parameter: c\n1 2", "gives no value"),
        ("parameter: min = 1\n1 2", "needs a name"),
        ("parameter: c = 1 in (1, 2]\n1 2", "outside its range (1, 2]"),
        ("parameter: c = 1 in [2, 0]\n1 2", "lower end"),
        ("parameter: c = 1,000\n1 2", "may mean 1.000 or 1000"),
        ("parameter: c = d\n1 2", "“d” is not a number"),
        ("parameter: q1 = 1\nparameter: q_1 = 2\n1 2", "Line 2: “q_1” is declared twice"),
        ("parameter: c = 2\n1/(c-2) 1", "division by zero at c = 2"),
        ("parameter: c = 2\n1/0 c", "division by zero"),
        ("parameter: c = 9\nc^c^c^c 1", "limit of 1,000 digits"),
        ("parameter: c = 1\n1 - c 2\n3 4", "needs brackets"),
        ("parameter: c = 1\nU c+ 1\nD 2 3", "“c+” stops too soon"),
        ("parameter: c = 1\nc 2\n3 NaN", "“NaN” is not a number. Write"),
    ];
    for (text, words) in cases {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_value_may_have_a_decimal_comma() {
    assert_eq!(numbers(&read("parameter: c = 0,5 in [0, 1]\nc 2").unwrap()), "1/2 2");
}

#[test]
fn guesses_and_unused_parameters_get_notes() {
    let notes = inspect(&format!("{LETTERS}1/2c 1"), None).result.unwrap().notes;
    assert!(matches!(&notes[..], [first, second] if first.contains("as “1/2*c”") && second.contains("“v” is in no")));
}

#[test]
fn edits_of_a_draft_keep_the_lines_and_the_formulas() {
    let text = format!("{LETTERS}min(c,v) 1-c\n2 v");
    let (start, game) = (inspect(&text, None).draft.unwrap(), read(&text).unwrap());
    let edited = |edit: &dyn Fn(&mut Draft)| {
        let mut draft = start.clone();
        edit(&mut draft);
        assert!(draft.to_text().contains(LETTERS) && read(&draft.to_text()).is_ok(), "{}", draft.to_text());
        draft.cells.join(" | ")
    };
    let pairs = "min(c,v), -min(c, v) | 1-c, -(1 - c) | 2, -2 | v, -v";
    assert_eq!(edited(&|draft| draft.insert_strategy(0, 0)), "0 | 0 | min(c,v) | 1-c | 2 | v");
    assert_eq!(edited(&|draft| draft.remove_strategy(0, 1)), "min(c,v) | 1-c");
    assert_eq!(edited(&|draft| draft.to_pairs(&game)), pairs);
    assert!(edited(&|draft| draft.add_player()).starts_with("min(c,v), -min(c, v), 0 |"));
    assert_eq!(edited(&|draft| [Draft::add_player, Draft::remove_player].iter().for_each(|edit| edit(draft))), pairs);
    let rescaled = edited(&|draft| draft.rescale(&game, &2.into(), &1.into()));
    assert_eq!(rescaled, "2*min(c, v) + 1 | 2*(1 - c) + 1 | 5 | 2*v + 1");
    let copied = "parameter: c = 9\nparameter: t = 4\nt\tc+t";
    let block = inspect(copied, None).draft.unwrap();
    let pasted = edited(&|draft| draft.paste(0, [1, 0], &Block::new(&block, copied).unwrap()).unwrap());
    assert_eq!(pasted, "min(c,v) | 1-c | t | c+t");
}

#[test]
fn an_edit_of_a_parameter_changes_only_its_declaration() {
    let text = "title: T\r\nParameter: a=1/2, \\delta = 0.9 in (0,1)\r\n# remark\r\na δ";
    let [a, delta] = declared(text).try_into().unwrap();
    let moved = Parameter { value: fraction(1, 3), ..delta };
    assert_eq!(with_parameter(text, &moved), text.replace("0.9", "1/3"));
    let bounded = Parameter { range: Range::closed(0.into(), 2.into()), ..a };
    assert_eq!(with_parameter(text, &bounded), text.replace("a=1/2", "a = 1/2 in [0, 2]"));
    assert_eq!(without_parameter(text, "a"), text.replace("a=1/2, ", ""));
    let new = Parameter { name: "t".into(), value: 2.into(), range: Range::ALL };
    for text in [text, "title: T\n\n1 2", "1 2", "graph TD\na((Ann)) -->|l| b[1, 2]"] {
        let added = with_parameter(text, &new);
        assert_eq!(declared(&added).last(), Some(&new));
        assert_eq!(without_parameter(&added, "t"), text);
    }
}

#[test]
fn options_set_values_before_the_game_is_worked_out() {
    let with = |name: &str, value: i64, vary: &str| {
        let mut options = ReadOptions::default();
        (options.set, options.vary) = (vec![(name.into(), value.into())], Some(vary.into()));
        read_text_with(&format!("{LETTERS}1/(c-3) v"), &options).map_err(|error| error.to_string())
    };
    let game = with("c", 4, "v").unwrap().game;
    assert_eq!((numbers(&game), game.parameters().unwrap().varied), ("1 1/2".into(), 1));
    assert!(with("c", 7, "v").unwrap_err().contains("outside its range [0, 6]"));
    assert!(with("k", 4, "v").unwrap_err().contains("“k” is not a parameter of the game. Choose from c, v."));
    assert!(with("c", 4, "k").unwrap_err().contains("“k” is not a parameter"));
}

#[test]
fn a_missing_colon_is_named_as_the_cause() {
    for (text, mended) in [
        ("title: Hawks\nparameter c = 2\n1 c\n2 3", "“parameter: c = 2”"),
        ("\nPlayer Ann chooses x in 0..2 and gets x", "“player: Ann chooses"),
    ] {
        let error = read_text_with(text, &ReadOptions::default()).unwrap_err();
        assert_eq!(error.line(), Some(2));
        assert!(error.to_string().contains("a colon is missing") && error.to_string().contains(mended), "{error}");
        assert_eq!(maximin_notation::inspect(text, None).result.unwrap_err(), error);
    }
}
