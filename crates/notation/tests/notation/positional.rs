//! The notation of positional games, and the referee that it calls on.

use maximin_games::game::{About, Form};
use maximin_games::positional::{Board, Move, Positional, Rules, State, Winner};
use maximin_notation::positional::write;
use maximin_notation::{Family, Format, read};

pub fn game(text: &str) -> Positional {
    match &read(text).unwrap_or_else(|error| panic!("{text}\n{error}")).form {
        Form::Positional(game) => (**game).clone(),
        _ => panic!("{text} is of another family"),
    }
}

#[test]
fn a_frozen_sample_reads_and_is_written_the_same() {
    let text = "title: Sample\nabout: One.\nrules: discrepancy\npositions: a \"b c\" d e f\nsets: a \"b c\" / d e\n\
                bias: 2:1\nstarts: unbalancer\ntolerance: 0\nsetup: / f\nplayed: d a\n";
    assert_eq!(Format::Text.write(&read(text).unwrap()), text);
    let State { owners, mover, claimed } = game(text).state();
    assert_eq!((owners, mover, claimed), (vec![Some(0), None, Some(1), None, Some(1)], 0, 1));
}

#[test]
fn other_spellings_give_the_plain_text() {
    for (typed, plain) in [
        ("\u{feff} Rules : Maker–Breaker\r\n\r\nBOARD:  Tic Tac Toe\r\n", "rules: maker-breaker\nboard: tic-tac-toe"),
        ("# note\nboard: MNK 4x4, 3 # wide\nrules: strong\nbias: (1 : 1)", "board: mnk 4 4 3"),
        ("board: clique 6 3\nrules: avoider avoider\nplayed: 2–1", "board: sim\nplayed: 1-2"),
        ("board: sim\nrules: maker-breaker", "board: clique 6 3"),
        ("board: Bridg It 2\nsetup: T-A1", "board: bridg-it 2\nsetup: a1-t /"),
        ("board: shannon s - a,\n  a-t", "board: shannon s-a a-t"),
        ("sets: {1,2}, {1,3}", "sets: 1 2 / 1 3"),
        ("sets: [[1, 2],\n [1, 3]]", "sets: 1 2 / 1 3"),
        ("sets: a b, b c, b a", "sets: a b / b c"),
        ("sets: # two\n \"a\" b # one\n\n# none\nsets: \"c # d\" #", "sets: a b / \"c # d\""),
        ("sets: a, b; A", "sets: a b / A"),
        ("sets:\n a b\n b c", "sets: a b / b c"),
        ("positions: a b c\nsets:", "positions: a b c\nsets:"),
        ("board: hex3\nbias: 2:1\nplayed: A1, b1 / c1 /\nplayed: a2", "board: hex 3\nbias: 2:1\nplayed: a1 b1 c1 a2"),
        ("sets: a\npositions: a b\nbias: 2:1\nplayed: a /", "positions: a b\nsets: a\nbias: 2:1\nplayed: a"),
        (
            "rules: picker-chooser\nboard: hex 3\nplayed: a1, b2 -> a1 / {c1,c2}>c2",
            "rules: waiter-client\nboard: hex 3\nplayed: a1,b2>a1 c1,c2>c2",
        ),
    ] {
        assert_eq!(write(&About::default(), &game(typed)).trim_end(), plain);
    }
}

fn notes(text: &str) -> Vec<String> {
    Family::Positional.read(text, None).unwrap_or_else(|error| panic!("{text}\n{error}")).notes
}

#[test]
fn a_mark_that_is_not_used_is_named_in_a_note() {
    for (text, words) in [
        ("title: One\nboard: sim\ntitle: Two", "Line 1, “title: One”, was left out"),
        ("players: Ann, Bo\nboard: sim", "“players: Ann, Bo”, was left out"),
        ("board: hex ≥3", "the mark “≥”"),
        ("board: hex 3\nstarts: !maker", "the mark “!”"),
        ("board: hex 3\nrules: maker-breaker?", "the mark “?”"),
        ("board: boxes 3x4", "read as “boxes 3 4”"),
        ("board: progression 1,024", "read as “progression 1 24”"),
        ("sets: a b\n c d c", "On line 2, a set names “c” twice"),
        ("sets: a b / b a", "1 set repeats"),
        ("sets: a b / / c", "follows no set"),
        ("sets: a b, c d / e f", "“a b c d / e f”"),
        ("sets: S = {a, b}", "“S = / a b”"),
        ("sets: a b\nbias 2:1", "“bias” was read as the name of an element"),
        ("sets: a b; rules: strong", "“rules:” was read as the name"),
        ("positions: 1, 2, ..., 9\nsets: 1 2", "range"),
        ("sets: #1 #2\n#2 #3", "comment"),
        ("sets: a \"b c", "never closed"),
        ("positions: a b / c\nsets: a", "marks between the names"),
        ("board: hex 3\nsetup: {a1 b1}, {c3}", "every element went to Maker"),
        ("board: hex 3\nsetup: a1 b1, c3", "every element went to Maker"),
        ("board: hex 3\nplayed: a1 / / b1", "Nobody may pass"),
        ("board: hex 3\nplayed: a1 b1)", "no partner"),
    ] {
        assert!(matches!(&notes(text)[..], [note] if note.contains(words)), "{text}\n{:?}", notes(text));
    }
    for text in [
        "board: m,n,k (4x4, 3)\nrules: Maker–Breaker\nsetup: {a1, b1} / {c1}\nplayed: a2, b2 / c2 /",
        "sets: [[1, 2],\n [1, 3]]\npositions: {1, 2, 3}",
        "sets: a b, b c",
        "sets: a, b / b, c /\n c, d",
    ] {
        assert_eq!(notes(text), [""; 0], "{text}");
    }
}

/// A word that is slipped in anywhere changes the game or its heading, or is reported.
#[test]
fn no_word_is_dropped_in_silence() {
    let texts = [
        "title: T\nboard: mnk 4 4 3\nrules: maker-breaker\nbias: 2:1\nstarts: breaker\nsetup: a1 / c3\nplayed: a2 b3",
        "positions: a b c d\nsets: a b / c d\nrules: discrepancy\ntolerance: 2",
        "sets: {a, b} {c, d}\nrules: client-waiter\nplayed: a,b > a",
        "board: shannon s-a a-t",
    ];
    for text in texts {
        let gaps = text.match_indices([' ', '\n']).map(|(at, _)| at).chain([text.len()]);
        for (at, word) in gaps.flat_map(|at| ["a", "a1", "zed", "7", "?", "-1", "\ntitle: U\n"].map(|word| (at, word)))
        {
            let changed = format!("{} {word}{}", &text[..at], &text[at..]);
            if let Ok(reading) = Family::Positional.read(&changed, None) {
                assert!(!reading.notes.is_empty() || reading.game != read(text).unwrap(), "{changed}");
            }
        }
    }
}

#[test]
fn tables_and_trees_keep_their_families() {
    for text in
        ["Board: 1 2\nStaff: 3 4", "Sets: 1 2\nRuns: 3 4", "title: board: hex 3\n1 2\n3 4", "sets 1 2\nb 3 4", ""]
    {
        assert_eq!(Family::of(text), Family::Table, "{text}");
    }
    assert_eq!(Family::of("Board\n  rules: strict -> 1, 2\n  lax -> 2, 1"), Family::Tree);
}

#[test]
fn refusals_name_the_line_and_the_fault() {
    for (text, line, words) in [
        ("rules: maker-braker\nboard: hex 3", 1, "Did you mean “maker-breaker”?"),
        ("bord: hex 3", 1, "Did you mean “board”?"),
        ("board: hxe 3", 1, "Did you mean “hex”?"),
        ("board: shanon s-t", 1, "Did you mean “shannon”?"),
        ("board: chess", 1, "one of: tic-tac-toe, mnk"),
        ("board: hex (-3)", 1, "hex takes one size"),
        ("board: hex five", 1, "hex takes one size"),
        ("board: hex -3", 1, "hex -3"),
        ("board: hex 0", 1, "at least 1"),
        ("board: hex 100000", 1, "limit of 1,024"),
        ("board: cube 99999999999999999999 99999999999", 1, "limit of 1,024"),
        ("board: cube 1 99999999999", 1, "limit of 10"),
        ("board: clique 45 41", 1, "limit of 32,000,000"),
        ("board: hamilton 99999999999999999999", 1, "limit of 1,024"),
        ("board: clique 40 20", 1, "limit of 1,000,000"),
        ("board: hex 6\nrules: discrepancy", 1, "limit of 28"),
        ("board: shannon s-a a-b", 1, "“t”"),
        ("board: shannon s-t a-a", 1, "“a-a”"),
        ("board: shannon s-t a", 1, "“a”"),
        ("board: sim\nboard: sim", 2, "second"),
        ("board: sim\nsets: a", 2, "named board"),
        ("board: sim\nwhat", 2, "“what”"),
        ("positions: a b\nsets: a b /\n a zed", 3, "“zed”"),
        ("positions: a a\nsets: a", 1, "twice"),
        ("sets: {a}, {}", 1, "empty set"),
        ("sets: {a", 1, "never closed"),
        ("sets:", 1, "at least one element"),
        ("board: hex 3\nbias: 0:1", 2, "bias: 0:1"),
        ("board: hex 3\nstarts: avoider", 2, "maker, breaker"),
        ("board: hex 3\ntolerance: -1", 2, "whole number"),
        ("board: hex 3\nsetup: a1 / a1", 2, "twice"),
        ("sets: a / b\nsetup: a / b", 2, "both players"),
        ("board: hex 3\nplayed: b2 b2", 2, "b2 is taken"),
        ("board: hex 3\nbias: 2:1\nplayed: b2 / a1", 3, "needs 2"),
        ("board: hex 3\nplayed: a1,b2>a1", 2, "Waiter"),
        ("board: tic-tac-toe\nplayed: a1 b1 a2 b2 a3\n c3 c2 c2", 3, "“c3” comes after the end"),
        ("rules: waiter-client\nboard: hex 3\nstarts: waiter", 3, "starts"),
        ("rules: waiter-client\nboard: hex 3\nbias: 2:1", 3, "1:q"),
        ("rules: waiter-client\nboard: hex 3\nplayed: a1>a1", 3, "needs 2"),
        ("rules: waiter-client\nboard: hex 3\nplayed: a1,a2>a3", 3, "not offered"),
        ("rules: waiter-client\nboard: hex 3\nplayed: a1,a1>a1", 3, "twice"),
        ("rules: client-waiter\nboard: hex 3\nplayed: a1,a2", 3, "no pick"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{text}\n{error}");
    }
    let crowd: String = (0..1025).map(|at| format!(" v{at}")).collect();
    assert!(read(&format!("sets:{crowd}")).unwrap_err().to_string().contains("limit of 1,024"));
    assert!(read("rules: strong").unwrap_err().to_string().contains("no board"));
}

#[test]
fn the_referee_ends_each_kind_of_game() {
    for (rules, rest, winner) in [
        ("maker-maker", "played: a c b", "First"),
        ("maker-maker", "played: a c e d", "Second"),
        ("maker-maker", "played: a b c d e", "draw"),
        ("maker-breaker", "played: a c e d", "none"),
        ("maker-breaker", "played: a c e d b", "Maker"),
        ("maker-breaker", "bias: 1:9\nplayed: a b c d e", "Breaker"),
        ("avoider-enforcer", "bias: 2:1\nplayed: a b", "Enforcer"),
        ("avoider-enforcer", "played: a b c d e", "Avoider"),
        ("monotone-avoider-enforcer", "played: a b /", "Enforcer"),
        ("monotone-avoider-enforcer", "played: a / b c d e", "Avoider"),
        ("avoider-avoider", "starts: second\nplayed: a c b", "First"),
        ("discrepancy", "played: a b c d e", "Balancer"),
        ("discrepancy", "played: a c b", "none"),
        ("discrepancy", "played: a c b d e", "Unbalancer"),
        ("discrepancy", "tolerance: 2\nplayed: a c b d e", "Balancer"),
        ("waiter-client", "played: a,c>a b,d>b", "Waiter"),
        ("waiter-client", "played: a,e>a c,d>c", "Client"),
        ("client-waiter", "played: a,e>a c,d>c", "none"),
        ("client-waiter", "played: a,e>a c,d>c b>b", "Client"),
        ("client-waiter", "bias: 1:2\nplayed: a,b,e>a c,d>c", "Waiter"),
    ] {
        let game = game(&format!("rules: {rules}\npositions: a b c d e\nsets: a b / c d\n{rest}"));
        let found = game.ending(&game.state()).map_or("none", |ending| match ending.winner {
            Winner::Side(side) => game.rules.roles()[side],
            Winner::Draw => "draw",
        });
        assert_eq!(found, winner, "{rules} {rest}");
    }
    let blocked = game("board: hex 2\nsetup: / a1 b1");
    assert_eq!(blocked.ending(&blocked.state()), None);
    assert_eq!(blocked.decided(&blocked.state()).unwrap().winner, Winner::Side(1));
}

fn random_text(random: &mut fastrand::Rng, pieces: &[&str], most: usize) -> String {
    (0..random.usize(..=most)).map(|_| pieces[random.usize(..pieces.len())]).collect()
}

const AWKWARD: [&str; 20] =
    ["a", "A", "1", " ", "#", " # ", "\"", "\\", "\n", "\r", "/", ",", "-", "–", ">", "{", ")", ":", "é", "\t"];

pub fn random_game(random: &mut fastrand::Rng) -> Positional {
    let mut names: Vec<_> = (0..7).map(|_| random_text(random, &AWKWARD, 3)).collect();
    names.sort();
    names.dedup();
    let sets = (0..random.usize(..4)).map(|_| (0..3).map(|_| random.usize(..names.len())).collect()).collect();
    let mut game = Positional::new(Board::own(names, sets).unwrap(), Rules::ALL[random.usize(..8)]);
    game.bias[1] = random.usize(1..3);
    if !game.rules.has_waiter() {
        (game.bias[0], game.starts) = (random.usize(1..3), random.usize(..2));
    }
    game.setup[random.usize(..2)].extend(random.bool().then_some(0));
    while game.ending(&game.state()).is_none() && random.usize(..8) > 0 {
        let (state, [least, most]) = (game.state(), game.offer_sizes());
        let mut free: Vec<_> = state.free().collect();
        random.shuffle(&mut free);
        free.truncate(random.usize(least..=most));
        game.played.push(match free[0] {
            pick if game.rules.has_waiter() => Move::Round { offer: free, pick },
            _ if game.may_end_turn(&state) && random.bool() => Move::EndTurn,
            element => Move::Claim(element),
        });
    }
    game
}

#[test]
fn any_game_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        let words = About { title: random_text(&mut random, &AWKWARD, 3), story: String::new() };
        let original = random_game(&mut random);
        let text = write(&words, &original);
        assert_eq!(game(&text), original, "{text}");
        assert_eq!(&read(&text).unwrap().about, &words);
    }
}

#[test]
fn a_jumble_is_refused_or_reads_back_the_same() {
    let keys = ["\nsets: a b ", "\nplayed: ", "\nsetup: ", "\nbias: ", "\nrules: client-waiter\n", "s-t ", "2 ", "->"];
    let starts = ["sets: ", "board: shannon ", "board: cube 2 ", "board: ", "board: progression 3 "];
    let (mut random, pieces) = (fastrand::Rng::with_seed(6), [&AWKWARD[..], &keys].concat());
    for start in starts.iter().cycle().take(20_000) {
        let text = format!("{start}{}", random_text(&mut random, &pieces, 6));
        if let Ok(reading) = Family::Positional.read(&text, None) {
            assert_eq!(read(&Format::Text.write(&reading.game)), Ok(reading.game), "{text}");
        }
    }
}

#[test]
fn a_long_game_on_a_large_board_is_replayed() {
    let numbers: String = (1..=1000).map(|number| format!(" {number}")).collect();
    assert_eq!(game(&format!("board: progression 1024 600\nplayed:{numbers}")).played.len(), 1000);
    let error = read(&format!("board: progression 1024 3\nplayed:{numbers}")).unwrap_err();
    assert!(error.to_string().contains("“6” comes after the end"), "{error}");
}
