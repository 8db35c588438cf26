use maximin_games::coalitional::{Coalition, Sense};
use maximin_notation::coalitional::CoalitionEdit::{self, AddPlayer, Join, Paste, RemoveLink, RemovePlayer, Type};
use maximin_notation::coalitional::form::{Blank, CoalitionForm, Way};
use maximin_notation::{Family, inspect};

use crate::coalitional::game;

const WAYS: [Way; 6] = [Way::List, Way::Formula, Way::Voting, Way::Estate, Way::Airport, Way::Network];

fn edited(text: &str, edit: CoalitionEdit) -> String {
    CoalitionForm::edited(text, edit).unwrap()
}

#[test]
fn a_number_is_changed_in_its_place() {
    let text = "title: T\n# mine\nv({1,2}) = 90, v({1}) = v({2}) = 0\n";
    assert_eq!(edited(text, Type(Blank::Worth(Coalition(3)), "75".into())), text.replace("90", "75"));
    let parted = "title: T\n# mine\nplayers: 1, 2\nworth: 1 = 5\nworth: 2 = 0\nworth: 1 2 = 90\n";
    assert_eq!(edited(text, Type(Blank::Worth(Coalition(1)), "5".into())), parted);
    assert_eq!(edited("voting: [51; 49, 48, 3]", Type(Blank::Head, "60".into())), "voting: [60; 49, 48, 3]");
}

#[test]
fn an_edit_keeps_what_has_no_box() {
    let text = edited("Three firms\nparameter: t = 1\nplayers: A, B\nworth: A X = 7\nworth: A B = t", AddPlayer);
    assert!(
        ["Three firms\n", "parameter: t = 1", "worth: A X = 7", "worth: A B C = t"]
            .iter()
            .all(|line| text.contains(line)),
        "{text}"
    );
}

#[test]
fn players_and_links_come_and_go() {
    assert_eq!(edited("voting: 3; 2, 1, 1", RemovePlayer(0)), "players: B, C\nvoting: 3; 1, 1\n");
    assert_eq!(edited("worth: A B = 1\nworth: A C = 2", RemovePlayer(1)), "players: A, C\nworth: A C = 2\n");
    let joined = edited("network: s-a 4, s-b 5", Join([Some(1), Some(0)]));
    assert_eq!(joined, "players: a, b\nnetwork: s-a 4, s-b 5, b-a 1\n");
    assert_eq!(game(&edited(&joined, RemoveLink(2))).rule, game("network: s-a 4, s-b 5").rule);
    assert_eq!(CoalitionForm::edited(&joined, Join([Some(0), Some(1)])), None);
    assert_eq!(game(&edited(&CoalitionForm::starter(Way::List), CoalitionEdit::Sense(Sense::Cost))).sense, Sense::Cost);
    WAYS.into_iter()
        .for_each(|way| assert_eq!(game(&edited(&CoalitionForm::starter(way), AddPlayer)).players.len(), 4));
}

#[test]
fn a_pasted_list_fills_the_form() {
    let pasted = "Party\tSeats\nCDU/CSU\t208\nAlliance 90\t85\nTotal\t293\n";
    let text = edited("voting: majority; 3, 2, 1", Paste(Blank::Name(0), pasted.into()));
    assert_eq!(text, "voting: majority\n\"CDU/CSU\" = 208\n\"Alliance 90\" = 85\n");
    assert_eq!(edited("airport: 1, 2", Paste(Blank::Amount(1), "5\t6".into())), "airport: 1, 5, 6\n");
    let list = "players: A, B\nworth: A = 1\nworth: B = 2\nworth: A B = 5\n";
    for pasted in ["1\n2\n5", "A B\t5\nA\t1\nB\t2"] {
        assert_eq!(edited("worth: A B = 0", Paste(Blank::Worth(Coalition(1)), pasted.into())), list);
    }
    assert_eq!(CoalitionForm::edited(list, Paste(Blank::Worth(Coalition(1)), "1\n2\n3\n4".into())), None);
}

#[test]
fn whatever_is_typed_stays_in_its_box() {
    let amounts = ["", "7", "1,5", "1/", "-", "t", "2t + 1", "1 000", "x y", "(1", "if t = 1 then 2 else 3"];
    let names = [
        "Ann",
        "New York",
        "a, b",
        "x = y",
        "A-1",
        "total",
        "12",
        "N",
        "v(1)",
        "a -> b",
        "say \"hi\"",
        "worth: 3",
        "and",
        "#1",
    ];
    for way in WAYS {
        let start = CoalitionForm::starter(way);
        let blank = match way {
            Way::List => Blank::Worth(Coalition(3)),
            Way::Formula => Blank::Head,
            _ => Blank::Amount(1),
        };
        for (blank, typed) in amounts.map(|it| (blank, it)).into_iter().chain(names.map(|it| (Blank::Name(1), it))) {
            let text = edited(&start, Type(blank, typed.into()));
            let form = CoalitionForm::of(&text).unwrap_or_else(|| panic!("{text}"));
            assert_eq!((form.way, form.players.len(), form.text(blank)), (way, 3, typed), "{text}");
            assert_eq!(inspect(&text, None).family, Family::Coalitional, "{text}");
            if blank == Blank::Name(1) && way != Way::Formula {
                assert_eq!(game(&text).rule, game(&start).rule, "{text}");
            }
        }
    }
}
