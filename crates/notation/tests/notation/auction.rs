//! The notation of auctions.

use itertools::Itertools;
use maximin_games::auction::{Auction, Values};
use maximin_games::game::{Form, Game};
use maximin_notation::{Family, Format, ReadErrorKind, inspect, read, read_text};

fn auction(text: &str) -> Auction {
    let game = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(read(&Format::Text.write(&game)).as_ref(), Ok(&game));
    let Form::Auction(auction) = game.form else { panic!("{text} is an auction") };
    auction
}

fn values(auction: &Auction) -> String {
    match &auction.values {
        Values::Uniform { low, high } => format!("{low} to {high}"),
        Values::Finite(all) => all
            .iter()
            .map(|own| {
                own.values.iter().zip(&own.probabilities).map(|(value, odds)| format!("{value}@{odds}")).join(" ")
            })
            .join("; "),
    }
}

/// Stored texts depend on this, so it is never rewritten.
#[test]
fn the_frozen_sample_keeps_its_meaning() {
    let found = auction(
        "title: Frozen\nparameter: r = 1 in [0, 4]\nauction: second price\nbidders: Ann, Bo, Cy\n\
         values: {3, 1} with probabilities 1/4, 3/4\nvalue of Bo: 2r\nvalues of Bidder 3: 0..2\nbids: 0..2 step 1/2\n\
         ties: first listed\nreserve: r\n",
    );
    assert_eq!(values(&found), "1@3/4 3@1/4; 2@1; 0@1/3 1@1/3 2@1/3");
    assert_eq!((found.bidders.join(" "), found.bids.iter().join(" ")), ("Ann Bo Cy".into(), "0 1/2 1 3/2 2".into()));
    assert_eq!((found.rule.name(), found.ties.name(), found.reserve), ("second price", "first listed", 1.into()));
}

#[test]
fn rules_and_values_are_read_as_courses_write_them() {
    for (meant, spellings) in [
        ("first price", "First-Price|first price sealed bid|1st price auction|FPA"),
        ("second price", "Vickrey|sealed-bid second-price|second price (Vickrey)"),
        ("all-pay", "all pay|All-Pay auction"),
    ] {
        for rule in spellings.split('|') {
            assert_eq!(auction(&format!("Auction: {rule}\nvalues: 0..2")).rule.name(), meant);
        }
    }
    for (meant, spellings) in [
        ("6@1; 5@1", "6, 5|6 5|6 and 5|$6, $5|6; 5|6, 5,,"),
        ("5@1; 5@1", "5|{5}|5\nbidders: 2 bidders"),
        ("5@1; 5@1; 5@1", "5\nbidders: Ann, Bo and Cy|5\nbidders: Ann, Bo, and Cy|5\nbidders: A, B, \"C and D\""),
        ("1@1/2 2@1/2; 1@1/2 2@1/2", "1 or 2 with equal probability|{1, 2}, with equal odds"),
        ("0 to 9", "uniform from 0 to 9|uniformly distributed between 0 and 9"),
        ("1@1/2 2@1/2; 1@1/2 2@1/2", "{1, 2}|1..2|1 or 2|uniform on {2, 1}|1, 2 with probabilities 50%, 0.5"),
        (
            "1@1/4 3@3/4; 1@1/4 3@3/4",
            "{1, 3} with probabilities 1/4 and 3/4|3 with probability 3/4, 1 with probability 1/4|1, 3\nprobabilities: 1/4, 3/4",
        ),
        ("0 to 1", "uniform on [0, 1]|U[0,1]|uniform(0, 1)|[0, 1]|uniformly distributed on [0, 1]"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(values(&auction(&format!("auction: first price\nvalues: {text}\nbids: 0..6"))), meant, "{text}");
        }
    }
}

#[test]
fn a_missing_grid_meets_every_value_and_is_named() {
    for (values, grid) in
        [("{2, 6}", "0..6"), ("{80, 100}", "0..100 step 5"), ("{0, 1/2, 1}", "0..1 step 1/20"), ("{3, 97}", "0..97")]
    {
        let text = format!("auction: first price\nvalues: {values}");
        assert!(read_text(&text, None).unwrap().notes[0].contains(&format!("“bids: {grid}”")), "{values}");
        assert_eq!(auction(&text).bids, auction(&format!("{text}\nbids: {grid}")).bids);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (lines, line, words) in [
        ("values: 1, 2, 3\nbidders: 2", 3, "has 3 values for 2 bidders"),
        ("values: {1, 2} with probabilities 1/2, 1/3", 3, "sums to 5/6"),
        ("values: {1, 2} with probabilities 1", 3, "has 1 number for 2 values"),
        ("values: Ann 6, Bo 5", 3, "not a plain list"),
        ("values: (6, 5)", 3, "not a plain list"),
        ("values: uniform from 2 to 1", 3, "lower end first"),
        ("values: {1, 1}", 3, "has 1 twice"),
        ("values: {-1, 1}", 3, "can be negative"),
        ("values: uniform on [0, inf)", 3, "lacks an end"),
        ("values: 0..2\nbidders: 1", 4, "at least 2"),
        ("values: 0..2\nbidders: Ann, Ann", 4, "twice"),
        ("values: 0..2\nvalues of Di: 3", 4, "“Di” is not one of the bidders"),
        ("values: 0..2\nties: duel", 4, "not a rule for ties"),
        ("values: 0..2\nreserve: r", 4, "parameter: r"),
        ("values: 0..2\nbids: 0..3", 5, "line 4 gives"),
        ("values: 0..2\nfee: 1", 4, "not a line of an auction"),
    ] {
        let error = read(&format!("auction: all-pay\n\n{lines}\nbids: 0..6")).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{lines}: {error}");
    }
    for lines in ["bidders: 65\nvalues: 0..2", "values: 0..2000", "values: 0..2\nbids: 0..1e6"] {
        assert_eq!(
            read(&format!("auction: all-pay\n{lines}")).unwrap_err().kind(),
            ReadErrorKind::OverLimit,
            "{lines}"
        );
    }
}

#[test]
fn a_text_that_reads_as_a_table_stays_one() {
    assert_eq!(Family::of("auction: first price\n1 2 3\n4 5 6"), Family::Table);
    let reading = read_text("auction: first price\nvalues: 6, 5", None).unwrap();
    assert!(matches!(reading.game.form, Form::Table(_)) && reading.notes.concat().contains("“bids: 0..6”"));
    for text in ["auction: first price\nvalues: 6, 5", "auction: first price\nbids: 0..6\nvalues: 6, 5"] {
        let offer = inspect(text, None).offers.pop().unwrap();
        assert_eq!(offer.text, "auction: first price\nvalues: 6, 5\nbids: 0..6\n");
    }
}

#[test]
fn a_table_with_the_lines_of_an_auction_says_how_to_make_it_one() {
    for (lines, last) in [
        ("values: 6 5", "bids: 0..6"),
        ("valuations: 4, 3", "bids: 0..4"),
        ("bidders: Ann, Bo\nvalues: 6, 5", "bids: 0..6"),
        ("values: {1, 2}\nprobabilities: 1/4, 3/4", "bids: 0..2"),
        ("values: 3 2 1\nbids: 0 1 2", "bids: {0, 1, 2}"),
    ] {
        let text = format!("auction: first price\n{lines}");
        let (reading, mut inspection) = (read_text(&text, None).unwrap(), inspect(&text, None));
        assert!(reading.notes.last().unwrap().contains(last), "{text}");
        assert_eq!(inspection.result.unwrap().notes, reading.notes);
        assert_eq!(Family::of(&inspection.offers.pop().unwrap().text), Family::Auction, "{text}");
    }
}

#[test]
fn a_small_auction_is_written_as_the_game_that_it_reduces_to() {
    for (values, formats) in [("2, 1", 2), ("{1, 2}", 3), ("0..9", 2)] {
        let game = read(&format!("auction: first price\nvalues: {values}\nbids: 0..2")).unwrap();
        let Form::Auction(auction) = &game.form else { panic!() };
        let reduced = Game { about: game.about.clone(), form: auction.reduced().unwrap() };
        assert_eq!(read(&Format::Text.write(&reduced)).as_ref(), Ok(&reduced));
        let own = Format::ALL.iter().filter(|format| format.applies_to(&game)).collect_vec();
        assert_eq!(own.len(), formats);
        assert!(
            own[1..].iter().all(|format| format.applies_to(&reduced) && format.write(&game) == format.write(&reduced))
        );
    }
}
