//! The form of an auction.

use maximin_games::auction::{Auction, Rule, Ties};
use maximin_games::game::Form;
use maximin_notation::auction::form::{AuctionEdit, AuctionForm, Blank, ValueKind};
use maximin_notation::{inspect, read};

const KNOWN: &str =
    "title: Mine\nparameter: v = 6\nauction: first price\n# rivals\nbidders: Ann, Bo\nvalues: v, 5\nbids: 0..6\n";
const PRIVATE: &str =
    "auction: all-pay\nbidders: 3\nvalues: {1, 3} with probabilities 1/4, 3/4\nbids: {0, 1/2, 2}\nreserve: 1/2";
const UNIFORM: &str = "auction: second price\nvalues: U[0, 2]";
const KINDS: [ValueKind; 4] = [ValueKind::Known, ValueKind::Listed, ValueKind::ListedForEach, ValueKind::Uniform];

fn edited(text: &str, edit: AuctionEdit) -> String {
    AuctionForm::edited(text, edit).unwrap()
}

fn auction(text: &str) -> Auction {
    match read(text).map(|game| game.form) {
        Ok(Form::Auction(auction)) => auction,
        other => panic!("{text}\n{other:?}"),
    }
}

#[test]
fn an_edit_changes_only_its_own_lines() {
    assert_eq!(edited(KNOWN, AuctionEdit::Rule(Rule::AllPay)), KNOWN.replace("first price", "all-pay"));
    assert_eq!(edited(KNOWN, AuctionEdit::Ties(Ties::FirstListed)), format!("{KNOWN}ties: first listed\n"));
    assert_eq!(edited(KNOWN, AuctionEdit::Type(Blank::Bids(2), "2".into())), KNOWN.replace("0..6", "0..6 step 2"));
    let renamed = edited(KNOWN, AuctionEdit::Type(Blank::Name(0), "A: B, of C".into()));
    assert_eq!((&*auction(&renamed).bidders[0], auction(&renamed).values), ("A: B, of C", auction(KNOWN).values));
    assert_eq!(AuctionForm::edited(KNOWN, AuctionEdit::Type(Blank::Name(0), "bo".into())), None);
}

#[test]
fn every_kind_of_values_becomes_every_other() {
    for text in [KNOWN, PRIVATE, UNIFORM, "auction: first price\nbids: 0..6\nvalues: {1, 2}"] {
        for (first, second) in itertools::iproduct!(KINDS, KINDS) {
            let changed = edited(&edited(text, AuctionEdit::Kind(first)), AuctionEdit::Kind(second));
            assert_eq!(AuctionForm::of(&changed).kind, second, "{changed}");
            assert_eq!(auction(&changed).bidders, auction(text).bidders);
        }
    }
    assert_eq!(auction(&edited(PRIVATE, AuctionEdit::Kind(ValueKind::ListedForEach))).values, auction(PRIVATE).values);
}

#[test]
fn bids_in_steps_become_a_list_and_back() {
    let text = KNOWN.replace("0..6", "0..1 step 1/4");
    let listed = edited(&text, AuctionEdit::ListBids(true));
    assert_eq!(AuctionForm::of(&listed).text(Blank::Bids(0)), "0, 1/4, 1/2, 3/4, 1");
    assert_eq!(auction(&listed).bids, auction(&text).bids);
    assert_eq!(edited(&listed, AuctionEdit::ListBids(false)), text);
}

#[test]
fn bidders_come_and_go_with_their_values() {
    let three = edited("auction: first price\nvalues: 6, 5\nbids: 0..6", AuctionEdit::AddBidder);
    let rest = auction(&edited(&three, AuctionEdit::RemoveBidder(0)));
    assert_eq!(rest.bidders, ["Bidder 1", "Bidder 2"]);
    assert!(rest.distributions().iter().all(|own| own.values == [5.into()]));
    assert_eq!(AuctionForm::edited(KNOWN, AuctionEdit::RemoveBidder(0)), None);
}

#[test]
fn every_key_of_a_box_reads_back_and_a_fault_finds_its_box() {
    let boxes = [
        (KNOWN, Blank::Values(1, 0), "min(v, 4.5)"),
        (KNOWN, Blank::Bids(1), ".5"),
        (KNOWN, Blank::Reserve, "1/2"),
        (PRIVATE, Blank::Values(0, 0), "2, 2.5"),
        (PRIVATE, Blank::Values(0, 1), "0.1, 0.9"),
        (PRIVATE, Blank::Bids(0), "0, 1, ..., 4"),
        (UNIFORM, Blank::Values(0, 1), "3/2"),
    ];
    for (text, blank, typed) in boxes {
        for so_far in (0..=typed.len()).map(|end| typed[..end].trim()) {
            let form = AuctionForm::of(&edited(text, AuctionEdit::Type(blank, so_far.into())));
            let before = AuctionForm::of(text);
            assert_eq!((form.kind, form.lists_bids), (before.kind, before.lists_bids), "{so_far}");
            assert_eq!(form.text(blank).trim_end_matches(','), so_far.trim_end_matches(','));
        }
        let faulty = edited(text, AuctionEdit::Type(blank, "1/0".into()));
        let span = inspect(&faulty, None).fault_span.unwrap_or_else(|| panic!("{faulty}"));
        assert!(AuctionForm::of(&faulty).fault_in(blank, &span).is_some(), "{faulty}");
    }
}
