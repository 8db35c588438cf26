//! Every mark of a tree's text is used, or named in a note or a refusal.

use maximin_notation::{Comma, Reading, inspect, read};

use crate::tree::boundary_before;

fn reading(text: &str) -> Reading {
    inspect(text, None).result.unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Takes the offer whose note has these words, and gives the new text.
fn taken(text: &str, words: &str) -> String {
    assert!(reading(text).notes.concat().contains(words), "{words}: {:?}", reading(text).notes);
    let new = inspect(text, None).offers.first().unwrap_or_else(|| panic!("no offer: {text}")).text.clone();
    assert!(!reading(&new).notes.concat().contains(words), "{new}");
    new
}

#[test]
fn a_player_with_probabilities_may_be_chance() {
    let meant = read("chance {N}\n a 1/4 -> Ann\n  x -> 1, 2\n b 3/4 -> 3, 4");
    for text in [
        "N\n a 1/4 -> Ann\n  x -> 1, 2\n b 3/4 -> 3, 4",
        "Look:\n```\nN\n 25% a -> Ann\n  x -> 1, 2\n b (p = 0.75) -> 3, 4\n```",
        "graph TD\nr((N)) -->|a: 0.25| Ann -->|x| t[1, 2]\nr -->|\"b [.75]\"| u[3, 4]",
        "graph TD\nN:::big -->|a 1/4| Ann -->|x| t[1, 2]\nN -->|b 3/4| u[3, 4]",
    ] {
        assert_eq!(reading(text).game.players(), ["N", "Ann"]);
        assert_eq!(read(&taken(text, "chance")), meant, "{text}");
    }
    for text in ["Coin\n heads -> 1, 2\n tails -> 3, 4", "World\n high p -> 1, 2\n low 1 - p -> 3, 4"] {
        assert!(reading(text).notes.concat().contains("chance"), "{text}");
    }
}

#[test]
fn it_is_chance_when_no_payoff_is_left_for_it() {
    let text = "Coin\n 1/2 -> Ann\n  x -> 1, 2\n 1/2 -> Bo\n  0.2 -> 3, 4\n  0.8 -> 5, 6";
    for text in [text, &format!("players: Ann, Bo\n{text}")] {
        assert_eq!(read(text), read(&text.replace("Coin", "chance")));
        assert!(reading(text).notes.concat().contains("“Coin” is read as chance"));
    }
    assert!(read(&text.replace("1/2", "odds")).unwrap_err().to_string().contains("If “Coin” is chance"));
    assert!(read(&text.replace("1/2", "0.49")).unwrap_err().to_string().contains("write 1/2"));
}

#[test]
fn numbered_players_may_be_paid_in_their_order() {
    let pairs =
        [["Player 1", "Player 2"], ["P₁", "P₂"], ["I", "II"], ["Firm A", "Firm B"], ["0", "1"], ["Row", "Column"]];
    for [first, second] in pairs {
        let outline = format!("{second}\n a -> {first}\n  b -> 1, 2");
        for text in [&outline, &format!("graph TD; r[{second}] -->|a| s[{first}] -->|b| t[1, 2]")] {
            assert_eq!(reading(text).game.players(), [second, first]);
            assert_eq!(read(&taken(text, "order of payoffs")), read(&format!("players: {first}, {second}\n{outline}")));
        }
    }
    assert_eq!(reading(&taken("Player 2\n a -> 1, 2", "order")).game.players(), ["Player 1", "Player 2"]);
}

#[test]
fn one_offer_leaves_the_next() {
    let text = "N\n 1/2 -> P2\n  a -> P1\n   b -> 1, 2, 0\n 1/2 -> 3, 4, 0";
    assert_eq!(reading(&taken(&taken(text, "chance"), "order of payoffs")).game.players()[..2], ["P1", "P2"]);
}

const CHART: &str = "graph TD\nr((Ann)) -->|a| m((Bo))\nr -->|b| n((Bo))\nm -->|l| w[1, 2]\nn -->|l| x[3, 4]";

#[test]
fn words_round_nodes_may_mean_an_information_set() {
    let meant = read(&format!("{CHART}\nm -.- n"));
    for more in [
        "subgraph Information set\nm\nn\nend",
        "subgraph infoset1 [\" \"]; direction LR; m & n & w; end",
        "subgraph Stage 2\nm; n\nend",
        "%% Bo doesn't know what Ann did",
        "class m,n infoSet",
    ] {
        let text = format!("{CHART}\n{more}");
        assert_eq!(read(&text), read(CHART));
        assert_eq!(read(&taken(&text, "an information set")), meant, "{more}");
    }
    for more in ["m ---|info set| n", "m <--> n", "m -->|same information set| n", "m -. blind .- n", "m -.-> n"] {
        assert_eq!(read(&format!("{CHART}\n{more}")), meant, "{more}");
    }
    let outline = "Ann\n a -> Bo\n  l -> 1, 2\n # one information set\n b -> Bo\n  l -> 3, 4";
    assert_eq!(read(&taken(outline, "no information set")), meant);
    let unlike = CHART.replace("n -->|l|", "n -->|r|") + "\nsubgraph Info set\nm & n\nend";
    assert!(reading(&unlike).notes.concat().contains("same moves"));
}

#[test]
fn pairs_and_single_numbers_may_be_each_other() {
    assert_eq!(
        read(&taken("Ann\n a -> 3/2\n b -> Bo\n  c -> 0/1", "pairs")),
        read("Ann\n a -> 3, 2\n b -> Bo\n  c -> 0, 1")
    );
    assert!(reading("Ann\n a -> 1,500\n b -> -2,250").notes.concat().contains("thousands"));
    let notes = inspect("Ann\n a -> 1,5\n b -> 2,25", Some(Comma::Decimal)).result.unwrap().notes;
    assert!(notes.concat().contains("decimals"));
}

#[test]
fn plain_trees_get_no_notes() {
    for text in [
        CHART,
        &format!("{CHART}\nsubgraph Information set\nm -.-|info set| n\nend\nstyle m fill:#fff\n%% a remark"),
        "Player 1\n 0 -> Player 2\n  0.5 -> 1,2\n  0.7 -> 1,200\n 1 -> 3, 4",
        "players: P2, N\nP2\n a -> N\n  1/2 -> 1, 2\n  1/2 -> 3, 4",
        "E\n in -> I\n  x -> 1, 2\n# out -> 3, 4",
        "chance\n 1/2 -> Ann\n  x -> 1, 2\n 1/2 -> 3, 4",
    ] {
        assert_eq!((reading(text).notes, inspect(text, None).offers), (vec![], vec![]), "{text}");
    }
}

#[test]
fn leaves_may_have_words() {
    let texts =
        |leaf: &str| [format!("Ann\n a -> Bo\n  b -> {leaf}"), format!("graph TD\nAnn -->|a| Bo -->|b| t[\"{leaf}\"]")];
    for (plain, leaves) in [
        ("2, -3", &["Payoff: (2, -3)", "payoffs = 2,-3", "Payoff 2, -3", "u(2, -3)", "Utility: [2; -3]"][..]),
        ("2, -3", &["Ann: 2, Bo: -3", "bo = -3 ann = 2", "Payoffs: (u2=-3; u1=2)"]),
        (
            "2, -3 {Peace}",
            &["Peace (2, -3)", "Peace: 2, -3", "(2, -3) Peace", "2, -3 (Peace)", "Peace Payoff: (2, -3)"],
        ),
    ] {
        for text in leaves.iter().flat_map(|leaf| texts(leaf)) {
            assert_eq!(read(&text), read(&texts(plain)[0]), "{text}");
            assert_eq!(reading(&text).notes.concat().contains("“Peace”"), plain.contains("Peace"));
        }
    }
    for leaf in ["Player 2", "Ann: 2, Cy: 3", "Ann: 1,500 Bo: 2", "Ann: 2, Ann: 3", "sqrt(2)", "Payoff: -(2, 3)"] {
        assert!(texts(leaf).iter().all(|text| read(text).is_err()), "{leaf}");
    }
}

#[test]
fn valid_mermaid_is_read() {
    let plain = reading("Ann Lee\n go on -> 1, 2");
    for text in [
        "%%{init: {\n  \"theme\": \"neutral\"\n}}%%\ngraph >\na[Ann Lee] -->|go on| b[1, 2]",
        "---\nconfig:\n  look: neo\n---\nflowchart v\n%%{\n init: {}\n}%%\na[Ann Lee] e1@-->|go on| b[1, 2]\ne1@{ animate: true }",
        "graph td\na[\"<b>Ann</b><BR/>Lee\"] -- \"`*go* on`\" --> b[\"<span class='a'>1</span><span>2</span>\"]",
        "graph TD\na[\"`**Ann**\n  Lee`\"]\n  -->|go&nbsp;on| b(\"$$(1, 2)$$\")",
        "graph TD\na@{\n  shape: circle\n  label: \"fa:fa-user Ann&#x20;Lee\"\n} o--o|go\\non|\n b[1, 2]:::leaf",
        "<pre class=\"mermaid\">\ngraph TD\na[“Ann Lee”] ---|go on| b[1, 2]\n</pre>",
        "::: mermaid\ngraph TD;\na[Ann Lee] ==>|go on| b[1, 2]\n:::",
    ] {
        assert_eq!(reading(text), plain, "{text}");
    }
    assert!(read("graph TD\nA --> b[\"10<sup>2</sup>\"]").unwrap_err().to_string().contains("10^2"));
}

#[test]
fn what_is_left_out_is_named() {
    for (text, words) in [
        (
            format!("Here is the tree:\n\n```mermaid\n{CHART}\n```\n\nSolve it."),
            &["Here is the tree:", "“Solve it.” on line 11"][..],
        ),
        (format!("{CHART}\nw[5, 6]"), &["“1, 2” on line 4"]),
        (format!("{CHART}\nm -. blind .- n"), &["“blind”"]),
        (format!("{CHART}\nm ~~~|apart| n\nsubgraph Leaves\nw & x\nend"), &["“apart”", "“Leaves”"]),
        (format!("{CHART}\naccDescr {{\n A tree\n}}\nend x --> y"), &["“A tree”", "“end x --> y”"]),
        ("title: Old\ntitle: New\nAnn\n a -> 1, 2".into(), &["“Old”"]),
        ("Ann\n a -> 1, 2\n #2 -> 3, 4".into(), &["“#2 -> 3, 4”"]),
    ] {
        let notes = reading(&text).notes.concat();
        assert!(words.iter().all(|words| notes.contains(words)), "{notes}");
    }
}

/// Texts without comments or styles, in which anything may stand.
const SAMPLES: [&str; 7] = [
    "title: T\nplayers: Ann, Bo\nchance {c}\n h 1/3 -> Bo [s]\n  l -> (1, 2) {e}\n t (2/3) -> Bo [s]\n  l -> Ann: 3, Bo: 4",
    "```\nAnn\n  a -> Payoff: (1, 2)\n  b -> Bo\n    c -> 3 4\n```",
    "---\ntitle: T\n---\n```mermaid\nflowchart TD\nr((Ann)) -->|a| m{Bo}\nr -- b --> n[\"Bo\"]\nm -->|l| w[1, 2]\n\
     n -->|l| x[\"Payoff: (3, 4)\"]\nm -.- n\nw ~~~ x\n```",
    "graph LR; r[Ann] --> m[Bo] & n[Bo]\nsubgraph one\ndirection TB\nm --> w[1, 2]\nend\nn --> x[3, 4]\nw[1, 2]",
    "EFG 2 R \"T\" { \"A\" \"B\" } \"S\"\nc \"\" 1 \"\" { \"h\" 1/3 \"t\" 2/3 } 0\np \"\" 2 1 \"s\" { \"l\" } 1 \"\" { 1 1 }\n\
     t \"\" 2 \"\" { 1, 2 }\np \"\" 2 1 0\nt \"\" 2",
    "NFG 1 R \"T\" { \"A\" \"B\" } { { \"a\" \"b\" } 1 }\n{ { \"\" 1, 2 } { \"\" 3, 4 } }\n2 1",
    "<game>\n<nfgfile>\nNFG 1 R \"T\" { \"A\" \"B\" } { 2 1 }\n1 2 3 4\n</nfgfile>\n</game>",
];

#[test]
fn a_stray_mark_changes_the_game_or_is_named() {
    for sample in SAMPLES {
        let before = reading(sample);
        let gaps = sample.match_indices([' ', '\n']).map(|(at, _)| at).chain([0, sample.len()]);
        for at in gaps {
            for mark in ["zq", "77", "\"zq\"", "(7, 7)", "zq -> 7, 7", "zq --> y[7, 7]", "{ \"zq\" 7 7 }", "|zq|"] {
                for gap in [" ", "\n"] {
                    let text = [&sample[..at], gap, mark, gap, &sample[at..]].concat();
                    let Ok(after) = inspect(&text, None).result else { continue };
                    let is_named = |note: &String| !before.notes.contains(note) && note.contains(['z', '7']);
                    assert!(after.game != before.game || after.notes.iter().any(is_named), "{text}\n{:?}", after.notes);
                }
            }
        }
    }
}

#[test]
fn shuffled_marks_give_no_panic_and_offers_that_read() {
    let mut random = fastrand::Rng::with_seed(13);
    let bits =
        "\n| |\"|é|(|)|[|]|{|}|<b>|<|&|#|;|:|@|`|*|%%{|}%%|-->|-.|.-|---|N|1/2|end|subgraph |P2|```|\\|\r|info set";
    let bits: Vec<_> = bits.split('|').chain(["|"]).collect();
    for _ in 0..10_000 {
        let mut text = SAMPLES[random.usize(..SAMPLES.len())].replace("chance", "N").replace("players: Ann, Bo", "");
        for _ in 0..random.usize(1..4) {
            let [start, length] = [random.usize(..=text.len()), random.usize(..3)];
            let range = boundary_before(&text, start)..boundary_before(&text, start + length);
            text.replace_range(range, bits[random.usize(..bits.len())]);
        }
        let inspection = inspect(&text, None);
        if let (Ok(reading), None) = (inspection.result, inspection.draft) {
            for offer in inspection.offers {
                assert_ne!(read(&offer.text).unwrap(), reading.game, "{text}");
            }
        }
    }
}
