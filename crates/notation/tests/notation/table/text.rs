//! What texts mean, and how bad ones are refused.

use maximin_exact::Rational;
use maximin_games::game;
use maximin_games::table::Payoffs;
use maximin_notation::{Comma, Draft, ReadOptions, inspect, read, read_with};

/// The payoffs in lowest terms, as `1 2 / 3 4`.
fn payoffs(text: &str, comma: Option<Comma>) -> String {
    let draft = Draft::of(&inspect(text, comma).result.unwrap_or_else(|error| panic!("{text:?}: {error}")).game);
    let rows: Vec<_> = draft.cells.chunks(draft.strategies[1].len()).map(|row| row.join(" ")).collect();
    rows.join(" / ").replace(", ", "&")
}

fn labels(text: &str) -> String {
    let strategies = Draft::of(&read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))).strategies;
    format!("{} / {}", strategies[0].join(","), strategies[1].join(","))
}

fn assert_refused(text: &str, words: &[&str]) {
    let shown: String = text.chars().take(60).collect();
    let message = read(text).err().unwrap_or_else(|| panic!("{shown:?} was read")).to_string();
    assert!(words.iter().all(|word| message.contains(word)) && message.len() < 400, "{shown:?}: {message}");
}

#[test]
fn every_separator_and_line_end_gives_the_same_matrix() {
    for between in [" ", "   ", "\u{a0}", ",", ", ", ";", "\t", " | ", " & "] {
        for end in ["\n", "\r\n", "\r", "\n\n", ";\n"] {
            let text = format!("4{between}−7{end}+1/2{between}2.50{end}");
            assert_eq!(payoffs(&text, None), "4 -7 / 1/2 5/2", "{text:?}");
        }
    }
    for text in ["4,7;1,2", "4 7; 1 2;\n", "\t4 7\n\t1 2", ",,4,7,,\n,,1,2,,\n,,,", "# a; b\n4 7\n# 9 9\n1 2\n#end"] {
        assert_eq!(payoffs(text, None), "4 7 / 1 2", "{text:?}");
    }
    assert_eq!(payoffs("4;7", None), "4 / 7");
    assert_eq!(payoffs("$4\t-€7\n50%\t1\u{202f}200", None), "4 -7 / 1/2 1200");
}

#[test]
fn labels_are_told_from_payoffs() {
    for (text, expected) in [
        (",L,R\nU,4,7\nD,1,2", "U,D / L,R"),
        ("L R\nU 4 7\nD 1 2", "U,D / L,R"),
        ("Big Match\nL R\nU 4 7\nD 1 2", "U,D / L,R"),
        ("us;L;R\nU;4;7\nD;1;2", "U,D / L,R"),
        ("L R\n4 7\n1 2", "A1,A2 / L,R"),
        ("\"Go up\" 4 7\nD 1 2", "Go up,D / B1,B2"),
        ("\t5\t6\n8\t4\t7\n9\t1\t2", "8,9 / 5,6"),
        ("us\\them,5,6\n8,4,7\n9,1,2", "8,9 / 5,6"),
        ("L R\n0 4 7\n1 1 2", "0,1 / L,R"),
        ("\tR&D\ta|b\nR&D\t4\t7\nx; y\t1\t2", "R&D,x; y / R&D,a|b"),
        (",R&D,Q1&2\nM&A,4,7\n:(,1,2", "M&A,:( / R&D,Q1&2"),
        ("Duel,,\n,,\n,L,R\nU,4,7\nD,1,2", "U,D / L,R"),
        ("A short duel\n4 7\n1 2", "A1,A2 / B1,B2"),
        ("#\tL\tR\n#1\t4\t7\n# of ads\t1\t2", "#1,# of ads / L,R"),
        ("#1 4 7\n#2 1 2", "#1,#2 / B1,B2"),
        ("\t\"Hold\non\"\t\"6\"\" nail\"\n12\" pie\t4\t7\nD\t1\t2", "12\" pie,D / Hold on,6\" nail"),
        ("| | L | R |\n|:-|--:|--:|\n| **U** | 4 | 7 |\n| D | 1 | 2 |", "U,D / L,R"),
        ("  | 5 | 6\n8 | 4 | 7\n9 | 1 | 2", "8,9 / 5,6"),
        ("sep=;\n;L;R\nU;4;7\nD;1;2", "U,D / L,R"),
    ] {
        assert_eq!(labels(text), expected, "{text:?}");
        assert_eq!(payoffs(text, None), "4 7 / 1 2", "{text:?}");
    }
}

#[test]
fn guesses_come_with_notes() {
    for text in
        ["1O\n2", "Duel\n1 2\n3 4", ",2,3\n4,5,6", "1,000\n2,500", "1,2 3,4", "L R min\nU 1 2 1", "a\\b 1 2\nc 3 4"]
    {
        assert_eq!(inspect(text, None).result.unwrap().notes.len(), 1, "{text:?}");
    }
    assert!(inspect(",L,R\nU,1,2", None).result.unwrap().notes.is_empty());
}

#[test]
fn any_cell_can_settle_the_commas() {
    for (text, expected) in [
        ("(1,2)\t3,4", "1&2 3&4"),
        ("1,2\t3, 4", "1&2 3&4"),
        ("1,200\t3,-4", "1&200 3&-4"),
        ("1, 2  3, 4; 5, 6  7, 8", "1&2 3&4 / 5&6 7&8"),
        ("(1; 2) (3; 4)", "1&2 3&4"),
        ("1,2 3,4", "1&2 3&4"),
        ("1,200\t3,000,000", "1200 3000000"),
        ("1,200\t3,000.5", "1200 6001/2"),
        ("1,5 3", "3/2 3"),
        ("1,5\t1,05", "3/2 21/20"),
        ("0,500\t2", "1/2 2"),
    ] {
        assert_eq!(payoffs(text, None), expected, "{text:?}");
    }
}

#[test]
fn the_user_settles_ambiguous_commas() {
    let text = "1,500 2,250";
    assert_refused(text, &["1,500", "pair", "decimal", "thousands"]);
    assert_eq!(inspect(text, None).comma_choices, [Comma::Pair, Comma::Decimal, Comma::Thousands]);
    for (key, expected) in [("pair", "1&500 2&250"), ("decimal", "3/2 9/4"), ("thousands", "1500 2250")] {
        assert_eq!(payoffs(text, Comma::from_key(key)), expected);
    }
    assert_eq!(inspect("1,5\t2,5", None).comma_choices, [Comma::Pair, Comma::Decimal]);
    assert_eq!(inspect("1,500\t2", None).comma_choices, [Comma::Decimal, Comma::Thousands]);
    assert_eq!(inspect("1,5 2,5", None).comma_choices, [Comma::Decimal]);
    assert_eq!(inspect("1,5 2,5", Some(Comma::Decimal)).comma_choices, [Comma::Pair]);
}

#[test]
fn a_wrapped_label_between_tabs_may_have_a_comma() {
    let draft = inspect("\tL\tR\n\"Cut, then\nwait\"\t1\t2\nHold\t3\t4", None).draft.unwrap();
    assert_eq!(draft.strategies[0], ["Cut, then wait", "Hold"]);
}

#[test]
fn faults_are_named_and_quoted() {
    for (text, words) in [
        ("\n", &["empty"][..]),
        ("who wins this", &["Line 1", "who wins this"]),
        ("1 2\n\n3", &["Line 3", "1 payoff,", "2 are needed"]),
        ("1\n2 3\n4 5", &["Line 1", "1 payoff,"]),
        ("1,2\n3", &["Line 2"]),
        ("1 2\nten 4", &["Line 2 (row 2, column 1)", "ten"]),
        ("1,2\n3,", &["row 2, column 2", "empty"]),
        ("U,,\nD,1,2", &["empty"]),
        ("1 2/0", &["2/0", "zero"]),
        ("#REF!\t1\n2\t3", &["#REF!"]),
        ("1 2\n#DIV/0! 3", &["#DIV/0!"]),
        ("NaN 1\nNaN 2", &["NaN"]),
        ("½1 1\n2 3", &["½1"]),
        ("1\t2-Jan\n3\t4", &["2-Jan", "date"]),
        ("1\t02.01.\n3\t4", &["02.01.", "date"]),
        ("1\t3:01\n3\t4", &["3:01", "time"]),
        ("- 1 2\n- 3 4", &["“-”"]),
        ("1\t2 000\n3\t4 000", &["2 000"]),
        ("1\t(2)", &["(2)", "minus"]),
        ("[1, 2]\n[3, 4]", &["brackets"]),
        ("(1, 2) 3", &["“3”", "needs 2"]),
        ("1.200\t2,5\t3", &["1.200"]),
        ("1,000,000\t2,5", &["2,5", "thousands"]),
        ("Plan 1 4 7\nPlan 2 1 2", &["Plan", "quotes"]),
        ("Big Match\n4 7 1\n1 2 3", &["Big Match", "title:"]),
        ("1 2\n3 4\n\n5 6\n7 8", &["Line 4", "second table"]),
        ("players: A, B, C\n1", &["3 names"]),
        ("entries: losses\n(1, 2) (3, 4)", &["pairs"]),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn a_faulty_table_still_has_a_draft_with_every_fault_marked() {
    let inspection = inspect("1 x 3\n4 5 1/0\n7", None);
    assert_eq!(inspection.draft.unwrap().cells, ["1", "x", "3", "4", "5", "1/0", "7", "", ""]);
    assert_eq!(inspection.faulty_cells, [1, 5, 7, 8]);
    assert_eq!(inspection.result.unwrap_err().line(), Some(3));
}

#[test]
fn limits_are_named_with_their_figures() {
    assert!(read(&format!("1e999 1e-1000 {}", "9".repeat(1000))).is_ok());
    for number in ["1e1000", "1e-1001", "1e99999999999999999999999", &"9".repeat(1001)] {
        assert_refused(number, &["limit", "1,000"]);
    }
    assert_refused(&"1e999 ".repeat(64_001), &["limit", "64,000,000"]);
    assert_refused(&" ".repeat((64 << 20) + 1), &["limit", "64 MB"]);
    assert_refused(&format!("players: {}\n1", "a,".repeat(65)), &["limit", "64"]);
    assert_refused(&"(".repeat(100_000), &[]);
    let ragged = format!("{}\n{}", "1 ".repeat(20_000), "1\n".repeat(20_000));
    assert!(inspect(&ragged, None).draft.is_none());
}

#[test]
fn the_heading_names_the_game_and_can_turn_entries_into_losses() {
    let game = read("Title: Duel\nabout: One.\nabout: Two.\nplayers: Ann Lee, Bo\nentries: losses\n1,-2;3,4").unwrap();
    assert_eq!((game.title(), game.about.story.as_str()), ("Duel", "One.\nTwo."));
    assert_eq!(game.players(), ["Ann Lee", "Bo"]);
    let game::Form::Table(table) = &game.form else { unreachable!() };
    let Payoffs::ZeroSum { gains, written_as_losses: true } = &table.payoffs else { panic!("not losses") };
    assert_eq!(gains.entries(), [-1, 2, -3, -4].map(Rational::from));
    assert_eq!(read(&Draft::of(&game).to_text()).unwrap(), game);
}

#[test]
fn files_are_decoded() {
    let text = "é€\t1\t2\r\nß\t3\t4";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        "\n".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        b"\xe9\x80\t1\t2\r\n\xdf\t3\t4".to_vec(),
    ] {
        assert_eq!(read_with(&bytes, &ReadOptions::default()).unwrap().game, read(text).unwrap());
    }
    let refusal = |bytes: &[u8]| read_with(bytes, &ReadOptions::default()).unwrap_err().to_string();
    assert!(refusal(b"\x7fELF\x02\x01\0\0").contains("not a text"));
    assert!(refusal(b"PK\x03\x04\0\0").contains("workbook"));
    assert!(refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").contains(".xls workbook"));
}

#[test]
fn numbers_parse_exactly() {
    for (text, expected) in [
        (" .10 ", "1/10"),
        ("−3/6", "-1/2"),
        ("1.5/-2", "-3/4"),
        ("2.", "2"),
        ("-0", "0"),
        ("12.5E-2", "1/8"),
        ("0.000000000000000000000000000000000000000001e42", "1"),
        ("9223372036854775808", "9223372036854775808"),
        ("1e-20", "1/100000000000000000000"),
    ] {
        assert_eq!(text.parse::<Rational>().unwrap().to_string(), expected);
    }
    for text in ["", ".", "-", "--1", "1e", "e1", "1/2/3", "1/0", "1 2", "1,5", "1_0", "inf", "1e1000"] {
        assert!(text.parse::<Rational>().is_err(), "{text}");
    }
}
