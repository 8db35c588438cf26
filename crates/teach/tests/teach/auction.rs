//! The working and the exercises of auctions.

use itertools::iproduct;
use maximin_core::read;
use maximin_document::render::text;
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::exercise::{Attempt, Grade, Paper, Topic, mark};
use maximin_teach::{ALL_METHODS, View, family, working};

fn worked(text: &str) -> String {
    let (game, view) = (read(text).unwrap(), View { method: Some(ALL_METHODS.into()), ..View::default() });
    text::render(&working(&Analyses::of(&game, Allowance::default()), &view), 10_000)
}

#[test]
fn the_working_says_what_a_course_would() {
    for (text, phrases) in [
        (
            "auction: first price\nbidders: 3\nvalues: U[0, 1]",
            &["β(v) = 2v/3", "expects 1/2", "revenue equivalence", "A reserve of 1/2"][..],
        ),
        ("auction: all-pay\nvalues: U[0, 1]\nreserve: 1/4", &["Values below 1/2 stay out", "forfeits the reserve"]),
        (
            "auction: Vickrey\nvalues: 6, 4\nbids: 0..8",
            &["Everybody bids their value", "Bidder 1 wins", "The seller gets 4", "Bidder 1 always bids 8"],
        ),
        (
            "auction: Vickrey\nvalues: {1, 5/2}\nbids: 0..4\nreserve: 2",
            &["value 5/2 no bid is weakly dominant", "truthful bid is to stay out"],
        ),
        ("auction: all-pay\nvalues: 5, 3\nbids: 0..5", &["no pure equilibrium on this grid", "mixed equilibrium"]),
        ("auction: all-pay\nbidders: 3\nvalues: 9\nbids: 0..9", &["only for two bidders"]),
    ] {
        let working = worked(text);
        phrases.iter().for_each(|phrase| assert!(working.contains(phrase), "{phrase}:\n{working}"));
    }
}

#[test]
fn another_way_of_staying_out_is_no_untruthful_equilibrium() {
    for (reserve, has_other) in [(0, true), (2, false), (5, false)] {
        let working = worked(&format!("auction: Vickrey\nvalues: 3, 1\nreserve: {reserve}\nbids: 0..3"));
        assert_eq!(working.contains("There are other equilibria"), has_other, "{working}");
    }
}

#[test]
fn every_kind_of_auction_is_worked_and_its_keys_are_right() {
    let values = ["0", "4, 3", "{1, 3}", "{1/2, 4}\nvalues of 2: 0..2", "U[0, 4]", "U[1, 3]\nbidders: 5"];
    let extras = [
        "bids: 0..4",
        "bids: {2}",
        "bids: 0..4\nreserve: 3/2",
        "bids: 0..3\nreserve: 9",
        "bids: 1..4\nties: first listed",
    ];
    for (rule, values, extra) in iproduct!(["first price", "second price", "all-pay"], values, extras) {
        let text = format!("auction: {rule}\nvalues: {values}\n{extra}");
        assert!(worked(&text).contains("revenue"), "{text}");
        let game = read(&text).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        for (question, key) in &Paper::of_all(&*examiner).questions {
            let grade = |attempt: &Attempt| mark(&*examiner, question, attempt, Allowance::default()).unwrap().grade;
            let others = ["77", "1/"].map(|typed| grade(&Attempt::of_formulas(vec![typed.into()])));
            assert_eq!(
                (grade(&key.attempt), others),
                (Grade::Right, [Grade::Wrong, Grade::Unusable]),
                "{text}: {question:?}"
            );
        }
    }
}

#[test]
fn any_best_bid_is_accepted() {
    // Against a bid of 3, every higher bid wins at that price.
    let game = read("auction: second price\nvalues: 5, 3\nbids: 0..6").unwrap();
    let analyses = Analyses::of(&game, Allowance::default());
    let examiner = family(&analyses).examiner();
    let question = examiner.questions().into_iter().find(|question| question.topic == Topic::BestBid).unwrap();
    let is_right = |bid: &i32| {
        let attempt = Attempt::of_formulas(vec![bid.to_string()]);
        mark(&*examiner, &question, &attempt, Allowance::default()).unwrap().grade == Grade::Right
    };
    assert_eq!(Vec::from_iter((0..=7).filter(is_right)), [4, 5, 6]);
}
