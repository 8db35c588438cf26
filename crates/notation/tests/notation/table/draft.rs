//! Editing drafts, and writing them so that they read back the same.

use maximin_games::game::About;
use maximin_games::table::{default_label, default_player};
use maximin_notation::{Comma, Draft, inspect};

const BITS: [&str; 44] = [
    "1", "-2", "0.5", "3/4", "000", "e", "x", "Up", " ", "  ", "\t", "\n", "\r", "\"", "\"\"", "|", "#", "# ", ",",
    ";", "&", "(", ")", "[", "]", "\\", "\\n", "-", "--", ":", "**", "title:", "sep=", "守", "\u{a0}", "\u{feff}", "−",
    "%", "$", ".", "/", "+", "#N/A", "=",
];

fn scrap(random: &mut fastrand::Rng, longest: usize) -> String {
    (0..random.usize(..=longest)).map(|_| BITS[random.usize(..BITS.len())]).collect()
}

fn draft(text: &str) -> Draft<'static> {
    inspect(text, None).draft.unwrap_or_else(|| panic!("no draft of {text:?}"))
}

#[test]
fn any_draft_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let shape: Vec<_> = (0..[2, 2, 3, 4][random.usize(..4)]).map(|_| random.usize(1..4)).collect();
        let [wild_heading, wild_labels, wild_cells] = [(); 3].map(|()| random.bool());
        let longest = random.usize(..5);
        let mut text = |wild, tame: &str| if wild { scrap(&mut random, longest) } else { tame.to_string() };
        let original = Draft {
            parameters: vec![],
            about: About { title: text(wild_heading, ""), story: text(wild_heading, "") },
            players: (0..shape.len()).map(|p| text(wild_heading, &default_player(p, shape.len()))).collect(),
            strategies: (0..shape.len())
                .map(|p| (0..shape[p]).map(|at| text(wild_labels, &default_label(p, at))).collect())
                .collect(),
            cells: (0..shape.iter().product()).map(|at| text(wild_cells, BITS[at % 5]).into()).collect(),
            losses: random.bool(),
            symmetric: false,
        };
        let text = original.to_text();
        assert_eq!(draft(&text), original, "{text:?}");
    }
}

#[test]
fn any_text_gives_a_consistent_inspection() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..10_000 {
        let text = scrap(&mut random, 16);
        let inspection = inspect(&text, None);
        assert_eq!(inspection.result.clone().map(|reading| reading.game), maximin_notation::read(&text));
        assert!(inspection.result.is_err() || inspection.faulty_cells.is_empty(), "{text:?}");
        if let Some(found) = inspection.draft {
            assert_eq!(found.cells.len(), found.shape().iter().product::<usize>(), "{text:?}");
            assert_eq!(draft(&found.to_text()), found, "{text:?}");
        }
    }
}

#[test]
fn text_is_aligned() {
    assert_eq!(draft("2,-3;10,5").to_text(), " 2  -3\n10   5");
    assert_eq!(draft("title: T\n,L,守\nUp,1,x").to_text(), "title: T\n|    | L | 守 |\n| Up | 1 |  x |");
}

#[test]
fn default_labels_renumber_and_others_stay() {
    let mut plain = draft("1 2\n3 4");
    plain.insert_strategy(1, 1);
    plain.insert_strategy(0, 0);
    assert_eq!(plain, draft("0 0 0\n1 0 2\n3 0 4"));
    plain.remove_strategy(1, 0);
    plain.remove_strategy(0, 1);
    assert_eq!(plain, draft("0 0\n0 4"));

    let mut named = draft(",L,B3\nU,(1,2),(3,4)");
    named.insert_strategy(1, 0);
    named.remove_strategy(0, 0);
    assert_eq!(named, draft("| | B4 | L | B3 |\n| U | 0, 0 | (1,2) | (3,4) |"));
}

#[test]
fn removing_the_plain_numbers_leaves_decimal_commas_decimal() {
    let mut table = draft("1,5 2\n0,5 3");
    table.remove_strategy(1, 1);
    assert_eq!(table.to_text(), "1.5\n0.5");
}

#[test]
fn a_comma_among_plain_numbers_is_noted_and_offered_as_a_pair() {
    let offered = |text: &str| {
        let found = inspect(text, None);
        assert!(found.result.unwrap().notes[0].contains("If it is a pair of payoffs"), "{text}");
        inspect(&found.offers[0].text, None)
    };
    assert_eq!(offered("3,1 2\n0 -1").draft.unwrap().cells, ["3, 1", "2, -2", "0, 0", "-1, 1"]);
    assert_eq!(offered("entries: losses\n3,1 2").draft.unwrap().cells, ["3, 1", "-2, 2"]);
    assert_eq!(offered("3,1 2,2\n0,4 23").faulty_cells, [3]);
    for (text, comma) in [("3,1;2\n0;1", None), ("3,05 2\n0 1", None), ("3,1 2\n0 1", Some(Comma::Decimal))] {
        assert_eq!(inspect(text, comma).result.unwrap().notes, [""; 0], "{text}");
    }
}

#[test]
fn two_strategies_of_one_name_get_a_note() {
    let nfg = "NFG 1 R \"\" { \"Row\" \"Bo\" } { { \"U\" } { \"L\" \"M\" \"L\" } }\n1 1 2 2 3 3";
    for text in ["players: Al, Bo\n| | L | M | L |\n| U | 1 | 2 | 3 |", nfg] {
        let notes = inspect(text, None).result.unwrap().notes;
        assert!(notes[0].starts_with("Strategies 1 and 3 of “Bo” have the same name, “L”."), "{notes:?}");
    }
}
