//! A network of towns and a provider, from its links.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::coalitional::Rule;
use maximin_games::coalitional::network::{Link, Network};
use maximin_games::limits::LISTED_PLAYERS;

use super::entries;
use super::lines::Lines;
use super::names::Players;
use super::numbers::Numbers;
use crate::text::{Part, bail, excerpt};

/// The first of these that a link names is the provider.
const PROVIDERS: [&str; 4] = ["s", "source", "provider", "0"];

pub fn provider<'a>(links: &[entries::Link<'a>]) -> Option<&'a str> {
    let names = || links.iter().filter_map(|link| link.ends).flatten().map(|end| end.text);
    PROVIDERS.iter().find_map(|provider| names().find(|name| name.eq_ignore_ascii_case(provider)))
}

pub fn read(
    lines: &Lines,
    declared: Option<Vec<String>>,
    numbers: &mut Numbers,
) -> Result<(Vec<String>, Rule), ReadError> {
    let (listed, first) = (entries::links(lines.parts(), &numbers.parameters.names()), lines.rule[0].1.line);
    if let Some(link) = listed.iter().find(|link| link.ends.is_none()) {
        let part = if link.whole.text.is_empty() { link.whole.with(link.whole.line.text) } else { link.whole };
        return Err(
            part.fault("is not a link. Write two names with a dash between them and then the cost, as in “a-b 2”.")
        );
    }
    let Some(provider) = provider(&listed) else {
        bail!(quoting first => "{text} has no provider. Call it s, as in “network: s-a 4, s-b 5, a-b 2”.");
    };
    let (is_provider, is_declared) = (|name: &str| name.eq_ignore_ascii_case(provider), declared.is_some());
    let mut towns = Players::new(declared.into_iter().flatten().filter(|name| !is_provider(name)).collect());
    for end in listed.iter().filter_map(|link| link.ends).flatten().filter(|end| !is_provider(end.text)) {
        if is_declared && towns.find(end.text).is_none() {
            return Err(towns.unknown(end));
        } else if towns.find_or_add(end.text) == LISTED_PLAYERS {
            return Err(end.over_limit(LISTED_PLAYERS, "players"));
        }
    }
    let (count, mut links) = (towns.names.len(), Vec::<Link>::new());
    for link in &listed {
        let node = |end: Part| if is_provider(end.text) { count } else { towns.find(end.text).unwrap_or(count) };
        let [a, b] = link.ends.map_or([count; 2], |ends| ends.map(node));
        if a == b {
            return Err(link.whole.fault("joins a place to itself. Remove it."));
        } else if let Some(earlier) = links.iter().position(|other| other.ends == [a, b] || other.ends == [b, a]) {
            return Err(link
                .whole
                .fault(&format!("repeats {}. Remove one of the two.", excerpt(listed[earlier].whole.text))));
        }
        links.push(Link { ends: [a, b], cost: numbers.size(links.len(), link.cost, link.whole, "cost")? });
    }
    let is_served = |town: &usize| links.iter().any(|link| link.ends.contains(town) && link.ends.contains(&count));
    if let Some(town) = (0..count).find(|town| !is_served(town)) {
        let line =
            links.iter().positions(|link| link.ends.contains(&town)).next().map_or(first, |at| listed[at].whole.line);
        let (name, example) = (excerpt(&towns.names[town]), excerpt(&format!("{provider}-{} 9", towns.names[town])));
        bail!(on line.number => "{name} has no link to the provider, so it has no cost alone. Add one, as in {example}.");
    }
    Ok((towns.names, Rule::Network(Network { provider: provider.into(), towns: count, links })))
}
