//! Towns that must be joined to a provider: cheapest trees, and Bird's rule.

use itertools::Itertools;
use maximin_exact::Rational;
use serde::{Deserialize, Serialize};

use super::coalition::Coalition;
use super::worths::Allocation;
use crate::limits::LISTED_PLAYERS;

/// The towns are the players, and the provider is the node after them. Each town has a link to the provider.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub provider: String,
    pub towns: usize,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub ends: [usize; 2],
    pub cost: Rational,
}

/// A step of Prim's algorithm: the link that joins one more town to the provider.
pub struct Connection {
    pub town: usize,
    pub from: usize,
    pub link: usize,
    /// Another link would have joined the town as cheaply, or another town at the same cost.
    pub is_tied: bool,
}

impl Network {
    pub fn cheapest_first(&self) -> Vec<usize> {
        (0..self.links.len()).sorted_by_key(|&link| &self.links[link].cost).collect()
    }

    pub fn cost(&self, links: &[usize]) -> Rational {
        links.iter().map(|&link| &self.links[link].cost).sum()
    }

    /// Kruskal's algorithm on a coalition's towns and the provider: each link in `order` that closes no cycle.
    pub fn tree(&self, order: &[usize], coalition: Coalition) -> Vec<usize> {
        let (nodes, mut tree) = (coalition.with(self.towns), Vec::with_capacity(coalition.size()));
        let mut joined_to: [Coalition; LISTED_PLAYERS + 1] = std::array::from_fn(Coalition::alone);
        for &link in order {
            let [a, b] = self.links[link].ends;
            if nodes.has(a) && nodes.has(b) && !joined_to[a].has(b) {
                let merged = joined_to[a].union(joined_to[b]);
                merged.members().for_each(|node| joined_to[node] = merged);
                tree.push(link);
                if merged == nodes {
                    break;
                }
            }
        }
        tree
    }

    /// Prim's algorithm from the provider. Of links that cost the same, the first listed is taken.
    pub fn connections(&self) -> Vec<Connection> {
        let (order, mut served) = (self.cheapest_first(), Coalition::alone(self.towns));
        let next = || {
            let leads_out = |link: &usize| self.links[*link].ends.iter().filter(|&&end| served.has(end)).count() == 1;
            let mut candidates = order.iter().copied().filter(leads_out);
            let link = candidates.next()?;
            let Link { ends: [a, b], ref cost } = self.links[link];
            let is_tied = candidates.next().is_some_and(|other| self.links[other].cost == *cost);
            let (from, town) = if served.has(a) { (a, b) } else { (b, a) };
            served = served.with(town);
            Some(Connection { town, from, link, is_tied })
        };
        std::iter::from_fn(next).collect()
    }

    /// Each town pays for the link by which it is joined.
    pub fn bird(&self) -> Allocation {
        let by_town = self.connections().into_iter().sorted_by_key(|step| step.town);
        by_town.map(|step| self.links[step.link].cost.clone()).collect()
    }
}
