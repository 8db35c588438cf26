//! The examples that are about a further topic, and so open with it.

use maximin_notation::link;

use crate::state::options::Options;

/// An example's text, and the options of its link.
const OPENINGS: &[(&str, &str)] = &[];

pub fn options_of(text: &str) -> Options {
    let options = OPENINGS.iter().find(|(example, _)| *example == text).map_or("", |(_, options)| options);
    Options::from_pairs(&link::decode(options).options)
}
