//! Sealed-bid auctions, announced by a line such as `auction: first price`.
//!
//! Each line has a key from `words`. `read` puts them together, with the `values` and the `grid` of bids.

mod boxes;
pub mod form;
mod grid;
mod numbers;
mod read;
mod values;
mod words;

pub use read::default_bidder;
pub use words::{Key, keyed, rule_named, ties_named};

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::auction::Auction;
use maximin_games::game::{About, Form};
use maximin_games::limits;
use maximin_games::table::Table;

use crate::notation::Notation;
use crate::text::wrapper::head;
use crate::text::{Comma, brief, content_lines, counted, heading};
use crate::{Format, Offer, Reading};

fn has_line(text: &str, wanted: Key) -> bool {
    content_lines(head(text)).take(200).filter_map(|line| keyed(line.text)).any(|(key, _)| key == wanted)
}

/// For a table that would be an auction if it ended in a line of bids: that line, and the text that ends in it.
fn settled(text: &str) -> Option<(String, String)> {
    let reading = has_line(text, Key::Auction).then(|| read::read(text))?.ok()?;
    let Form::Auction(Auction { bids, .. }) = reading.game.form else { return None };
    let (own, others): (Vec<_>, Vec<_>) = text.lines().partition(|line| matches!(keyed(line), Some((Key::Bids, _))));
    let lines = match own.first() {
        // A bare list passes for one more row.
        Some(line) => vec![line.trim().to_owned(), format!("bids: {{{}}}", bids.iter().join(", "))],
        None => vec![grid::line(bids.last()?, bids.get(1)?)],
    };
    let others = others.join("\n");
    let with_text = |last: String| (last.clone(), format!("{}\n{last}\n", others.trim_end()));
    lines.into_iter().map(with_text).find(|(_, text)| Auction::recognises(text))
}

pub(crate) fn offer(text: &str) -> Option<Offer> {
    settled(text).map(|(_, text)| Offer { label: "Read it as an auction".into(), text })
}

impl Notation for Auction {
    fn formats(&self) -> &'static [Format] {
        // The expanded table has a bid for each type in every cell, and each state has a share of its payoffs.
        let types = self.distributions().iter().map(|types| types.values.len());
        let size = |size: usize, types: usize| {
            size.saturating_mul(types).saturating_mul(self.bids.len().saturating_pow(types as u32))
        };
        match (self.is_small(), self.has_known_values()) {
            (false, _) => &[Format::Text],
            (true, true) => &[Format::Text, Format::Nfg],
            (true, false) if types.fold(self.bidders.len(), size) > limits::PAYOFFS => &[Format::Text, Format::Efg],
            (true, false) => &[Format::Text, Format::Nfg, Format::Efg],
        }
    }

    /// A stored text that reads as a table must stay one, whatever its title says.
    fn recognises(text: &str) -> bool {
        has_line(text, Key::Auction) && Table::read(text, None).is_err()
    }

    fn doubt(text: &str) -> Option<String> {
        (has_line(text, Key::Auction) && has_line(text, Key::Values)).then(|| {
            let last = settled(text).map_or_else(|| "bids: 0..6".into(), |(last, _)| brief(&last));
            format!(
                "These lines also make a matrix, and were read as one. For an auction, give the bids in the last line, \
                 as in “{last}”."
            )
        })
    }

    fn read(text: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        read::read(text)
    }

    fn write(&self, about: &About, format: Format) -> String {
        match (format != Format::Text).then(|| self.reduced()).flatten() {
            Some(Form::Table(table)) => table.write(about, format),
            Some(Form::Bayesian(game)) => game.write(about, format),
            _ => {
                heading::write(about, None)
                    + &heading::write_parameters(&self.parameters)
                    + &self.written.join("\n")
                    + "\n"
            }
        }
    }

    fn losses(&self, _: &About, format: Format) -> Vec<String> {
        match format {
            Format::Nfg => {
                vec!["An .nfg file has no auctions, so it holds the table of all bids, in plain numbers.".into()]
            }
            Format::Efg => vec![
                "An .efg file has no auctions, so it holds the tree of all values and bids, in plain numbers.".into(),
            ],
            Format::Text | Format::Mermaid => Vec::new(),
        }
    }

    fn summary(&self) -> String {
        let (rule, bidders) = (self.rule.name().replace(' ', "-"), counted(self.bidders.len(), "bidder"));
        let article = if rule.starts_with('a') { "an" } else { "a" };
        let values = if self.has_known_values() {
            "known"
        } else if self.has_grid() {
            "private"
        } else {
            "uniform"
        };
        format!("{article} {rule} auction of {bidders} with {values} values")
    }
}
