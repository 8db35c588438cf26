//! The examples that are about a further topic, and so open with it.

use maximin_notation::link;

use crate::state::options::Options;

/// An example's text, and the options of its link.
const OPENINGS: &[(&str, &str)] = &[
    (include_str!("games/traffic-light.txt"), "topics=correlated"),
    (include_str!("games/hawk-dove-bourgeois.txt"), "topics=stable,replicator"),
    (include_str!("games/shapley-cycle.txt"), "topics=learning"),
    (include_str!("games/repeated-dilemma.txt"), "topics=machines"),
    (include_str!("games/cartel.txt"), "topics=repeated"),
    (include_str!("games/pie.txt"), "topics=bargaining,offers"),
];

pub fn options_of(text: &str) -> Options {
    let options = OPENINGS.iter().find(|(example, _)| *example == text).map_or("", |(_, options)| options);
    Options::from_pairs(&link::decode(options).options)
}
