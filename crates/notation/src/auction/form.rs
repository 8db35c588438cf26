//! An auction as a form. An edit rewrites only the lines that it concerns.

use std::ops::Range;

use itertools::Itertools;
use maximin_games::auction::{Rule, Ties};
use maximin_games::game::Form;
use maximin_games::limits;

pub use super::boxes::ValueKind;
use super::boxes::{Bidder, Lines};
use super::read::default_bidder;
use super::words::{Key, keyed, rule_named, ties_named};
use crate::boxed::Boxed;
use crate::families::Family;
use crate::formula_form::with_lines_where;
use crate::text::{Separator, looks_numeric, pieces, quoted_if, typed_number};

/// A longer grid is not written out when its steps become a list.
const LONGEST_LIST: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct AuctionForm {
    /// `None` for words that name no rule.
    pub rule: Option<Rule>,
    pub ties: Option<Ties>,
    pub kind: ValueKind,
    pub lists_bids: bool,
    bidders: Vec<Bidder>,
    count: Boxed,
    bids: [Boxed; 3],
    reserve: Boxed,
}

/// A box of the form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blank {
    /// The number of bidders, or all their names.
    Bidders,
    Name(usize),
    /// A bidder's first or second box: a known value; values and probabilities; or the ends of an interval.
    /// Where all have the same values, the first bidder stands for all.
    Values(usize, usize),
    /// The least bid, the greatest or the step. A list stands whole in the first.
    Bids(usize),
    Reserve,
}

#[derive(Clone, Debug)]
pub enum AuctionEdit {
    Type(Blank, String),
    Rule(Rule),
    Ties(Ties),
    Kind(ValueKind),
    ListBids(bool),
    AddBidder,
    RemoveBidder(usize),
}

impl AuctionForm {
    pub fn of(text: &str) -> Self {
        let lines = Lines::of(text);
        let ((kind, bidders), (lists_bids, bids)) = (lines.bidders(), lines.bids());
        Self {
            rule: lines.get(Key::Auction).and_then(|part| rule_named(part.text)),
            ties: lines.get(Key::Ties).map_or(Some(Ties::default()), |part| ties_named(part.text)),
            kind,
            lists_bids,
            bidders,
            count: lines.whole(Key::Bidders),
            bids,
            reserve: lines.whole(Key::Reserve),
        }
    }

    pub fn bidder_count(&self) -> usize {
        self.bidders.len()
    }

    fn boxed(&self, blank: Blank) -> Option<&Boxed> {
        match blank {
            Blank::Bidders => Some(&self.count),
            Blank::Name(bidder) => Some(&self.bidders.get(bidder)?.name),
            Blank::Values(bidder, at) => self.bidders.get(bidder)?.values.get(at),
            Blank::Bids(at) => self.bids.get(at),
            Blank::Reserve => Some(&self.reserve),
        }
    }

    pub fn text(&self, blank: Blank) -> &str {
        self.boxed(blank).map_or("", |boxed| &boxed.text)
    }

    /// The bytes of a box that a `fault` in the game's text covers, if it does.
    pub fn fault_in(&self, blank: Blank, fault: &Range<usize>) -> Option<Range<usize>> {
        self.boxed(blank)?.covered_by(fault)
    }

    /// `None` if the edit cannot be made: there is no such bidder, or their name would not tell them apart.
    pub fn edited(text: &str, edit: AuctionEdit) -> Option<String> {
        let mut form = Self::of(text);
        let with_line = |key: Key, line: String| with_keyed(text, &|own| own == key, &line);
        let edited = match edit {
            AuctionEdit::Rule(rule) => with_line(Key::Auction, format!("auction: {}\n", rule.name())),
            AuctionEdit::Ties(ties) => with_line(Key::Ties, format!("ties: {}\n", ties.name())),
            AuctionEdit::Type(Blank::Reserve, typed) => with_line(Key::Reserve, line("reserve", &typed)),
            AuctionEdit::Type(Blank::Bidders, typed) => with_line(Key::Bidders, line("bidders", &typed)),
            AuctionEdit::Type(Blank::Bids(at), typed) => {
                form.bids.get_mut(at)?.text = typed.trim().into();
                with_line(Key::Bids, form.bids_line())
            }
            AuctionEdit::ListBids(is_list) => {
                form.list_bids(is_list, text);
                with_line(Key::Bids, form.bids_line())
            }
            AuctionEdit::Type(Blank::Values(bidder, at), typed) => {
                form.bidders.get_mut(bidder)?.values.get_mut(at)?.text = typed.trim().into();
                form.with_values(text)
            }
            AuctionEdit::Kind(kind) => {
                form.change_kind(kind);
                let has_count = !form.count.text.is_empty();
                if has_count { form.with_values(text) } else { form.with_bidders(text)? }
            }
            AuctionEdit::Type(Blank::Name(bidder), typed) => {
                form.bidders.get_mut(bidder)?.name.text = typed.trim().into();
                form.with_bidders(text)?
            }
            AuctionEdit::AddBidder => {
                let last = form.bidders.last().filter(|_| form.bidders.len() < limits::PLAYERS)?.clone();
                let is_free = |name: &String| form.bidders.iter().all(|bidder| bidder.name.text != *name);
                let name = (form.bidders.len()..).map(default_bidder).find(is_free)?;
                form.bidders.push(Bidder { name: name.as_str().into(), ..last });
                form.with_bidders(text)?
            }
            AuctionEdit::RemoveBidder(bidder) => {
                let were_numbered = form.are_numbered();
                (bidder < form.bidders.len() && form.bidders.len() > 2).then(|| form.bidders.remove(bidder))?;
                let renumbered = form.bidders.iter_mut().enumerate().filter(|_| were_numbered);
                renumbered.for_each(|(at, bidder)| bidder.name.text = default_bidder(at));
                form.with_bidders(text)?
            }
        };
        Some(if Family::of(&edited) == Family::Auction { edited } else { form.unlike_a_matrix(&edited) })
    }

    /// Lines that hold nothing but numbers may read as a labelled matrix, unless the bids and the ties come last.
    fn unlike_a_matrix(&self, text: &str) -> String {
        let rest = with_keyed(text, &|key| matches!(key, Key::Bids | Key::Ties), "");
        format!("{rest}{}ties: {}\n", self.bids_line(), Self::of(text).ties.unwrap_or_default().name())
    }

    fn bids_line(&self) -> String {
        let [from, to, step] = self.bids.each_ref().map(|boxed| boxed.text.as_str());
        let dots = if from.ends_with('.') || to.starts_with('.') { " .. " } else { ".." };
        let step = if step.is_empty() { String::new() } else { format!(" step {step}") };
        match () {
            () if self.lists_bids => format!("bids: {{{from}}}\n"),
            () if [from, to, &step] == [""; 3] => String::new(),
            () => line("bids", &format!("{}{dots}{to}{step}", if from.is_empty() { "0" } else { from })),
        }
    }

    /// The bids stay the same as far as they can.
    fn list_bids(&mut self, is_list: bool, text: &str) {
        let grid = match Family::Auction.read(text, None).map(|reading| reading.game.form) {
            Ok(Form::Auction(auction)) => auction.bids,
            _ => Vec::new(),
        };
        let items = if grid.is_empty() || grid.len() > LONGEST_LIST {
            self.bids[..2].iter().flat_map(|boxed| items(&boxed.text)).collect_vec()
        } else {
            grid.iter().map(ToString::to_string).collect()
        };
        let step = grid.iter().tuple_windows().map(|(low, high)| (high - low).to_string()).all_equal_value();
        let [first, last] = [items.first(), items.last()].map(|end| end.cloned().unwrap_or_default());
        let step = step.ok().filter(|step| step != "1").unwrap_or_default();
        let texts = if is_list { [items.join(", "), String::new(), String::new()] } else { [first, last, step] };
        (self.lists_bids, self.bids) = (is_list, texts.map(|text| text.as_str().into()));
    }

    /// The new kind of values is made of the numbers that the old one had.
    fn change_kind(&mut self, kind: ValueKind) {
        let is_listed = |kind| matches!(kind, ValueKind::Listed | ValueKind::ListedForEach);
        let was = std::mem::replace(&mut self.kind, kind);
        if was == kind
            || (is_listed(was) && is_listed(kind))
            || (was, kind) == (ValueKind::Known, ValueKind::ListedForEach)
        {
            return;
        }
        let boxes = self.bidders.iter().flat_map(|bidder| &bidder.values[..1 + usize::from(was == ValueKind::Uniform)]);
        let by_size = |item: &String| typed_number(item).ok();
        let all = boxes.flat_map(|boxed| items(&boxed.text)).unique().sorted_by_key(by_size).collect_vec();
        for (at, bidder) in self.bidders.iter_mut().enumerate() {
            let largest = |skipped: usize| all.iter().rev().cycle().nth(skipped).map_or("1", String::as_str);
            bidder.values = match kind {
                ValueKind::Known => [largest(at), ""].map(Boxed::from),
                ValueKind::Uniform => ["0", largest(0)].map(Boxed::from),
                _ => [all.join(", ").as_str(), ""].map(Boxed::from),
            };
        }
    }

    fn are_numbered(&self) -> bool {
        self.bidders.iter().enumerate().all(|(at, bidder)| bidder.name.text == default_bidder(at))
    }

    fn with_bidders(&self, text: &str) -> Option<String> {
        let names = self.bidders.iter().map(|bidder| &bidder.name.text);
        let are_distinct =
            names.clone().map(|name| name.to_lowercase()).all_unique() && !names.clone().any(String::is_empty);
        let listed =
            if self.are_numbered() { self.bidders.len().to_string() } else { names.map(|it| name(it)).join(", ") };
        are_distinct.then(|| self.with_values(&with_keyed(text, &|key| key == Key::Bidders, &line("bidders", &listed))))
    }

    fn with_values(&self, text: &str) -> String {
        let stated = |Bidder { values: [first, second], .. }: &Bidder| match (self.kind, &*first.text, &*second.text) {
            (ValueKind::Known, value, _) => value.to_owned(),
            (ValueKind::Uniform, low, high) => format!("uniform on [{low}, {high}]"),
            (_, values, "") => format!("{{{values}}}"),
            (_, values, odds) => format!("{{{values}}} with probabilities {odds}"),
        };
        let is_plain = |bidder: &Bidder| looks_numeric(&stated(bidder)) && !stated(bidder).contains([',', ';', ' ']);
        let own_line = |bidder: &Bidder| format!("values of {}: {}\n", name(&bidder.name.text), stated(bidder));
        let lines = match self.kind {
            ValueKind::Listed | ValueKind::Uniform => line("values", &stated(&self.bidders[0])),
            ValueKind::Known if self.bidders.iter().all(is_plain) => {
                line("values", &self.bidders.iter().map(stated).join(", "))
            }
            ValueKind::Known | ValueKind::ListedForEach => self.bidders.iter().map(own_line).collect(),
        };
        with_keyed(text, &|key| matches!(key, Key::Values | Key::ValuesOf(_) | Key::Probabilities), &lines)
    }
}

/// The numbers that a box names: those of a list, or the ends of a run.
fn items(text: &str) -> Vec<String> {
    let items =
        pieces(text, Separator::COMMA).flat_map(|item| item.split(" step ").take(1)).flat_map(|item| item.split(".."));
    items.map(|item| item.trim().to_owned()).filter(|item| item.contains(char::is_alphanumeric)).collect()
}

fn name(name: &str) -> String {
    // A bare “and” would part two names.
    let space = if name.split(' ').any(|word| word == "and") { ' ' } else { '"' };
    quoted_if(name, &['"', ',', ':', ';', '(', '[', '{', space]).into()
}

/// An empty box has no line.
fn line(key: &str, value: &str) -> String {
    if value.trim().is_empty() { String::new() } else { format!("{key}: {}\n", value.trim()) }
}

/// Puts `new` in place of the lines with such a key, or else at the end.
fn with_keyed(text: &str, has: &dyn Fn(Key) -> bool, new: &str) -> String {
    let text = format!("{}\n", text.trim_end());
    with_lines_where(&text, &|line| keyed(line).is_some_and(|(key, _)| has(key)), new, text.len())
}
