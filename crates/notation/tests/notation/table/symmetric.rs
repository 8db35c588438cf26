//! Symmetric games that are written by the row player's payoffs alone.

use maximin_notation::states_form::StatesDraft;
use maximin_notation::{Draft, Format, inspect, read, understood};

const HAWK_DOVE: &str = "entries: symmetric\n| | Hawk | Dove |\n| Hawk | -1 | 2 |\n| Dove | 0 | 1 |";
const PAIRS: &str = "| | Hawk | Dove |\n| Hawk | -1, -1 | 2, 0 |\n| Dove | 0, 2 | 1, 1 |";

fn draft(text: &str) -> Draft<'static> {
    inspect(text, None).draft.unwrap()
}

#[test]
fn the_column_player_gets_the_transpose() {
    for text in [
        HAWK_DOVE,
        "Entries: Symmetric game\nHawk -1 2\nDove 0 1",
        "entries: symmetric payoffs\nHawk Dove\n-1 2\n0 1",
        "entries: symmetric, losses\nHawk 1 -2\nDove 0 -1",
        "entries: losses\nentries: symmetric\nHawk 1 -2\nDove 0 -1",
    ] {
        let game = read(text).unwrap();
        assert_eq!(game, read(PAIRS).unwrap(), "{text}");
        assert_eq!(read(&Format::Text.write(&game)).unwrap(), game);
        assert_eq!(read(&draft(text).to_text()).unwrap(), game);
    }
    assert_eq!(understood(&inspect(HAWK_DOVE, None).result.unwrap()), "Read as a 2×2 symmetric game with labels.");
}

#[test]
fn formulas_are_mirrored_too() {
    let game = read("parameter: c = 3\nentries: symmetric losses\n| c | 1 - c |\n| 2 | 0 |").unwrap();
    assert_eq!(game.table().payoffs_at(1), [2.into(), (-2).into()]);
    assert_eq!(read(&Format::Text.write(&game)).unwrap().table().payoffs, game.table().payoffs);
}

#[test]
fn what_cannot_be_mirrored_is_refused() {
    for (rest, fault) in [
        ("1 2 3\n4 5 6", "has 2 rows and 3 columns"),
        ("1 2 3 4\n5 6 7 8", "has 2 rows and 4 columns"),
        ("(1, 1) (2, 0)\n(0, 2) (1, 1)", "one number in each cell"),
        ("| | b | a |\n| a | 1 | 2 |\n| b | 3 | 4 |", "in the order of its rows"),
        ("Ann\n  l -> 1, 0\n  r -> 0, 1", "is for a square matrix"),
        ("player: Ann chooses x in 0..2 and gets x", "is for a square matrix"),
    ] {
        let error = read(&format!("entries: symmetric\n{rest}")).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn another_spelling_keeps_its_meaning_and_offers_the_line() {
    for line in ["symmetric: yes", "Symmetric = true", "symmetric", "type: symmetric", "entries symmetric"] {
        for rows in ["1 2\n3 4", "| | a | b |\n| a | 1 | 2 |\n| b | 3 | 4 |", "1 2 3\n4 5 6\n7 8 0"] {
            let found = inspect(&format!("{line}\n{rows}"), None);
            let said = found.result.map_or_else(|error| error.to_string(), |reading| reading.notes.concat());
            assert!(said.contains("write “entries: symmetric”"), "{line}: {said}");
            assert!(found.draft.is_none_or(|draft| !draft.symmetric));
            assert!(found.offers.iter().any(|offer| offer.text == format!("entries: symmetric\n{rows}")));
        }
    }
}

#[test]
fn the_line_below_a_bare_title_keeps_its_meaning_and_is_offered_above_it() {
    let found = inspect("Chicken\nentries: symmetric\n1 2\n3 4", None);
    assert!(found.offers.iter().any(|offer| offer.text == "entries: symmetric\nChicken\n1 2\n3 4"));
    let reading = found.result.unwrap();
    assert!(reading.notes.concat().contains("write “entries: symmetric” at the top"));
    assert_eq!(reading.game.table().payoffs_at(1), [2.into(), (-2).into()]);
}

#[test]
fn a_game_that_is_mirrored_gets_no_advice() {
    for text in ["entries: symmetric\nSymmetric\n1 2\n3 4", "```\nentries: symmetric\n1 2\n3 4\n```"] {
        assert!(!inspect(text, None).result.unwrap().notes.concat().contains("mirrors no payoffs"), "{text}");
    }
}

#[test]
fn edits_keep_the_game_square_and_its_labels_alike() {
    for player in 0..2 {
        let mut edited = draft(HAWK_DOVE);
        edited.insert_strategy(player, usize::MAX);
        assert_eq!(edited.strategies[0], edited.strategies[1]);
        edited.rename_strategy(player, 2, "Bully".into()).unwrap();
        edited.remove_strategy(player, 0);
        assert_eq!(read(&edited.to_text()), read("entries: symmetric\nDove 1 0\nBully 0 0"));
        edited.name_strategies(player, 1, &["b".into(), "c".into()]).unwrap();
        assert_eq!(edited.strategies, [["Dove", "b", "c"]; 2]);
    }
}

#[test]
fn the_pairs_can_be_spelled_out() {
    let mut edited = draft(HAWK_DOVE);
    edited.to_pairs(&read(HAWK_DOVE).unwrap());
    assert_eq!(edited, draft(PAIRS));
    assert_eq!(StatesDraft::doubling(draft(HAWK_DOVE)).to_text(), StatesDraft::doubling(draft(PAIRS)).to_text());
}
