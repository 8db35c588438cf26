//! Sealed-bid auctions, announced by a line such as `auction: first price`.
//!
//! Each line has a key from `words`. `read` puts them together, with the `values` and the `grid` of bids.

mod grid;
mod numbers;
mod read;
mod values;
mod words;

pub use read::default_bidder;
pub use words::{Key, keyed, rule_named, ties_named};

use maximin_exact::ReadError;
use maximin_games::auction::Auction;
use maximin_games::game::About;
use maximin_games::table::Table;

use crate::notation::Notation;
use crate::text::wrapper::head;
use crate::text::{Comma, content_lines, counted, heading};
use crate::{Format, Reading};

impl Notation for Auction {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    /// A stored text that reads as a table must stay one, whatever its title says.
    fn recognises(text: &str) -> bool {
        let mut keys = content_lines(head(text)).take(200).filter_map(|line| keyed(line.text));
        keys.any(|(key, _)| key == Key::Auction) && Table::read(text, None).is_err()
    }

    fn read(text: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        read::read(text)
    }

    fn write(&self, about: &About, _: Format) -> String {
        heading::write(about, None) + &heading::write_parameters(&self.parameters) + &self.written.join("\n") + "\n"
    }

    fn summary(&self) -> String {
        let (rule, bidders) = (self.rule.name().replace(' ', "-"), counted(self.bidders.len(), "bidder"));
        let article = if rule.starts_with('a') { "an" } else { "a" };
        let values = if self.has_known_values() { "known" } else if self.has_grid() { "private" } else { "uniform" };
        format!("{article} {rule} auction of {bidders} with {values} values")
    }
}
