use maximin_games::coalitional::{Coalitional, Rule};
use maximin_games::game::Form;
use maximin_notation::{Comma, Family, Format, ReadErrorKind, inspect, read, read_text};

pub fn game(text: &str) -> Coalitional {
    match read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).form {
        Form::Coalitional(game) => game,
        _ => panic!("{text} is another kind of game"),
    }
}

fn assert_alike(clean: &str, spellings: &[&str]) {
    let clean = game(clean);
    for text in spellings {
        let found = game(text);
        assert_eq!((&found.players, found.sense, &found.rule), (&clean.players, clean.sense, &clean.rule), "{text}");
        assert_eq!(game(&Format::Text.write(&read(text).unwrap())), found, "{text}");
    }
}

#[test]
fn a_list_is_read_as_books_write_it() {
    assert_alike(
        "players: 1, 2, 3\nworth: 1 2 = 90\nworth: 1 3 = 80\nworth: 1 2 3 = 120",
        &[
            "v({1}) = 0\nv({1,2}) = 90\nv({1,3}) = 80\nv({1,2,3}) = 120",
            "v(1) = v(2) = v(3) = 0, v(12) = 90, v(13) = 80, v(123) = 120.",
            "N = {1, 2, 3}\nv(∅) = 0; v(1,2) = 90; v(1,3) = 80; v(N) = 120",
            "players: 3\n$v(\\{1,2\\}) = 90$\n$v(\\{1,3\\})=80$\nv\\{1,2,3\\} &= 120 \\\\",
            "\u{feff}Three firms\r\n\r\nWORTH: {1, 2} = 90,,\r\nWorth: 1 + 3 = 80\r\n# all\r\nworth: 3 and 2 and 1 = 100 + 20\r\n",
            "v(1∪2) = 90\nv(1+3) = 80\nv(N) = 120\nv(S) = 0 otherwise",
            "worth: 1 2 = 90; 1 3 = 80\n1 2 3 = 120",
        ],
    );
    assert_alike(
        "players: New York, Rome\ncost: New York = 3\ncost: Rome = 4\ncost: New York, Rome = 5",
        &[
            "cost: New York = $3\ncost: Rome, New York = 5\ncost: ROME = 4",
            "c(\"New York\") = 3\nc(Rome) = 4\nc(N) = 5",
        ],
    );
    assert_eq!(game("worth: UK = 1\nworth: US = 1\nworth: UK US = 3").players, ["UK", "US"]);
}

#[test]
fn a_formula_counts_its_members() {
    for rule in
        ["worth: size^2 + a", "v(S) = |S|^2 + a", "worth: if size = 1 then 1 + a else 5", "worth: 1 + a + 3(size >= 2)"]
    {
        let Rule::Formula(_, worths) = game(&format!("players: a, b\n{rule}")).rule else { panic!("{rule}") };
        assert_eq!(worths.0, [0, 2, 1, 5].map(Into::into), "{rule}");
    }
}

#[test]
fn a_vote_is_read_as_people_paste_it() {
    assert_alike(
        "voting: 51; 49, 48, 3",
        &[
            "voting: [51; 49, 48, 3]",
            "Voting: [51: 49 48 3]",
            "voting: majority; 49,48,3",
            "voting: 51%; 49; 48; 3",
            "voting: 51\n49, 48, 3",
            "voting: 51\n49\n48\n3",
            "voting: quota 51; weights 49, 48, 3",
            "voting: 51\nweights: 49, 48, 3",
            "voting: > 50%; 49, 48, 3",
        ],
    );
    assert_alike(
        "players: Red, Sky Blue, D66\nvoting: 51; 49, 48, 3",
        &[
            "voting: 51; Red 49, Sky Blue 48, D66 3",
            "voting: 51\nParty\tSeats\nRed\t49\nSky Blue\t48\n\nD66\t3\t\nTotal\t100",
            "Election\nvoting: 51\nRed,49\nSky Blue, 48\nD66;3",
            "voting: 51\nRed: 49\nSky Blue - 48\n\"D66\" = 3",
            "sep=,\n\"voting: 51\",\n\"Red\",\"49\"\n\"Sky Blue\",\"48\"\n\"D66\",\"3\"",
            "voting: 51\n49,Red\n48 Sky Blue\n D66 ,3",
            "voting: 51\nRed (49)\nSky Blue 48\nD66 | 3",
        ],
    );
    assert_alike(
        "estate: 2000; 1500, 1200000",
        &["estate: 2000; 1500, 1,200,000", "estate: 2000\nA 1500\nB 1,200,000"],
    );
    let by_option = read_text("airport: 1,500, 2", Some(Comma::Decimal)).unwrap().game.form;
    assert!(matches!(by_option, Form::Coalitional(found) if found.rule == game("airport: 1.5, 2").rule));
}

#[test]
fn a_network_is_read_in_any_order_of_ends() {
    assert_alike(
        "network: s-a 4, s-b 5, a-b 2",
        &[
            "network: s - a: 4; s – b: 5; a--b = 2",
            "network: s-a 4\ns-b 5\nnetwork: A-B 2",
            "players: a, b\nnetwork: s-a 4,s-b 2 + 3,a-b 2",
        ],
    );
    assert_eq!(game("network: 1-0 4, 0-2 5, 1-2 2").players, ["1", "2"]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, line, words) in [
        ("worth: A B = 3\nworth: B A = 3", 2, "{A, B} has its worth on line 1 already"),
        ("players: A, B\n\nworth: A X = 3", 3, "“X” is not a player. The players are A, B."),
        ("cost: A = 3\ncost: A B = 5", 2, "no cost for {B}"),
        ("cost: A = 3\ncost: B =\ncost: A B = 5", 2, "{B} has no cost"),
        ("worth: A A = 3", 1, "names “A” twice"),
        ("worth: A = 1\nworth: A B 3", 2, "has no “=”"),
        ("worth: A = 1\ncost: B = 3", 2, "cannot go with"),
        ("v(∅) = 1\nv(A) = 1", 1, "always 0"),
        ("worth: A = 1\nworth: A B = 1,500", 2, "may mean 1.500 or 1500"),
        ("worth: A B = t", 1, "parameter: t = 1"),
        ("worth A B = 3", 1, "a colon is missing"),
        ("worth: min(a, b)", 1, "needs its players"),
        ("players: a, b\nworth: 1/(a - b)", 2, "division by zero at {a, b}"),
        ("players: A, A\nworth: A = 1", 1, "twice"),
        ("[51; 49, 48, 3]", 1, "Write “voting: [51; 49, 48, 3]”"),
        ("voting: 0; 1, 2", 1, "quota of 0"),
        ("voting: 3; 1, -2", 1, "negative"),
        ("voting: 51, 49, 48, 3", 1, "gives no weights"),
        ("voting: ; 1, 2", 1, "gives no quota"),
        ("voting: 3\nRed 1\nRed 2", 3, "listed twice"),
        ("voting: 3\nRed 1\nBlue\nGreen 2", 3, "gives no weight"),
        ("voting: 3; A 1 B 2", 1, "more than a name and one weight"),
        ("players: A, B\nvoting: 3; 1, 2, 3", 2, "3 weights for 2 players"),
        ("estate: 700; 100, 200, 300", 1, "sum to 600"),
        ("airport: 1,000,2,000", 1, "comma inside a number"),
        ("network: s-a 1, a-b 2", 1, "“b” has no link to the provider"),
        ("network: s-a 1, s-b", 1, "gives no cost"),
        ("network: s-a 1, a-s 2", 1, "repeats"),
        ("network: a-b 1, b-c 2", 1, "no provider"),
    ] {
        let error = read(text).map(|game| game.form).expect_err(text);
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{text}\n{error}");
    }
}

#[test]
fn past_a_limit_the_refusal_gives_the_figure() {
    let names = |count: usize| Vec::from_iter((0..count).map(|at| format!("p{at}"))).join(" ");
    let ones = |count: usize| vec!["1"; count].join(", ");
    for (text, limit) in [
        (format!("worth: {} = 1", names(21)), "limit of 20 players"),
        ("players: 99999999999\nworth: size".into(), "limit of 20 players"),
        (format!("airport: {}", ones(21)), "limit of 20 players"),
        (format!("voting: 2; {}", ones(1001)), "limit of 1,000 players"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.kind() == ReadErrorKind::OverLimit && error.to_string().contains(limit), "{error}");
    }
    assert_eq!(game(&format!("players: {}\nvoting: 2; {}", names(1000), ones(1000))).players.len(), 1000);
}

#[test]
fn a_guess_gets_a_note() {
    for (text, note) in [
        ("worth: A B = 3", "{A}, {B} are not listed, and so are worth 0."),
        ("v(A) = 1; v(B) = 1; v(AB) = 3", "Each character names a player"),
        ("players: a\nworth: 1 + a", "empty coalition 1"),
        ("voting: 9; 1, 2", "no coalition wins"),
        ("voting: 2/3; 4, 2", "write a percentage"),
        ("voting: 3\nA 1\nB 2\nC 2\nTotal 6", "sum to 5"),
        ("voting: 39; 5×7, 10×1", "one weight of 35"),
        ("network:\ns-a 4\ns-b 5", "put the first link on the line"),
    ] {
        let notes = read_text(text, None).unwrap().notes.join(" ");
        assert!(notes.contains(note), "{text}\n{notes}");
    }
}

#[test]
fn a_matrix_with_such_a_label_stays_a_matrix() {
    for text in [
        "voting: 3 1\nabstaining: 2 0",
        "rail: 3\nairport: 2",
        "cost: 1 2\nworth: 3 4",
        "worth: 5",
        "network: 1, 2",
        "Airport: two airlines\n3 1\n2 0",
    ] {
        assert!(matches!(read(text).unwrap().form, Form::Table(_)), "{text}");
    }
}

#[test]
fn a_letter_is_offered_as_a_parameter() {
    for text in ["worth: A B = t", "voting: q; 3, 2, 1", "estate: 1; t + 5, 3", "network: s-a t, s-b 1"] {
        let found = inspect(text, None);
        assert_eq!((found.family, found.undeclared.len()), (Family::Coalitional, 1), "{text}");
        assert_eq!(game(&found.offers[0].text).formulas.len(), 1, "{text}");
    }
}
