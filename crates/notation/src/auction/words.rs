//! The keys of an auction's lines, and the names of its rules.

use maximin_games::auction::{Rule, Ties};

use crate::text::interval::split_at_word;
use crate::text::quoted_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    Auction,
    Bidders,
    Values,
    /// With the bidder's name as it is written.
    ValuesOf(&'a str),
    Probabilities,
    Bids,
    Ties,
    Reserve,
}

/// The key of a line, and what follows its colon. Both are slices of the line.
pub fn keyed(line: &str) -> Option<(Key<'_>, &str)> {
    // A name in quotes may hold a colon.
    let first_mark = line.find([':', '"'])?;
    let past_name = first_mark + quoted_length(&line[first_mark..]).unwrap_or(0);
    let (key, rest) = line.split_at(past_name + line[past_name..].find(':')?);
    // A spreadsheet pads the line with empty cells.
    let rest = rest[1..].trim().trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let (key, owner) = split_at_word(key, &["of", "for"]).map_or((key, None), |(key, owner)| (key, Some(owner)));
    let key = match (letters(key).as_str(), owner) {
        ("value" | "values" | "valuation" | "valuations", _) => owner.map_or(Key::Values, Key::ValuesOf),
        (_, Some(_)) => return None,
        ("auction", _) => Key::Auction,
        ("bidders" | "players" | "buyers", _) => Key::Bidders,
        ("probabilities", _) => Key::Probabilities,
        ("bids", _) => Key::Bids,
        ("ties" | "tie" | "tierule" | "tiebreak" | "tiebreaking", _) => Key::Ties,
        ("reserve" | "reserveprice" | "minimumbid", _) => Key::Reserve,
        _ => return None,
    };
    Some((key, rest))
}

/// The text without case, spaces or punctuation.
fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).take(100).flat_map(char::to_lowercase).collect()
}

/// The rule with this name, in any usual spelling.
pub fn rule_named(name: &str) -> Option<Rule> {
    let name = ["sealed", "bid", "auction"].iter().fold(letters(name), |name, filler| name.replace(filler, ""));
    match name.as_str() {
        "firstprice" | "1stprice" | "first" | "1st" | "fpa" | "fpsb" => Some(Rule::FirstPrice),
        "secondprice" | "2ndprice" | "second" | "2nd" | "spa" | "spsb" => Some(Rule::SecondPrice),
        "vickrey" | "secondpricevickrey" | "vickreysecondprice" => Some(Rule::SecondPrice),
        "allpay" | "firstpriceallpay" => Some(Rule::AllPay),
        _ => None,
    }
}

pub fn ties_named(name: &str) -> Option<Ties> {
    let fillers = ["a", "the", "by", "to", "at", "go", "broken", "wins", "bidder"];
    let words = name.split_whitespace().map(letters).filter(|word| !fillers.contains(&word.as_str()));
    match words.take(10).collect::<String>().as_str() {
        "lottery" | "fairlottery" | "random" | "randomly" | "lot" | "split" | "shared" => Some(Ties::Lottery),
        "coin" | "faircoin" | "cointoss" | "coinflip" => Some(Ties::Lottery),
        "firstlisted" | "listedfirst" | "first" | "inorder" | "lowestindex" => Some(Ties::FirstListed),
        _ => None,
    }
}
