//! The arrows of a graph: `a>b a>c`, or `a -> b -> c`.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::impartial::Graph;
use maximin_games::limits;
use rustc_hash::FxHashMap;

use super::lines::words;
use crate::text::{Part, brief};

pub fn read(list: Part) -> Result<Graph, ReadError> {
    let (mut numbers, mut names, mut successors) = (FxHashMap::default(), Vec::new(), Vec::<Vec<usize>>::new());
    let mut tail = None::<usize>;
    for stretch in list.text.split("->").flat_map(|stretch| stretch.split(['>', '→'])) {
        let mut last = None;
        for word in words(list.with(stretch)) {
            if word.text.contains(['/', '<', '-', ':']) {
                return Err(word.fault("is not a node. Write each move with an arrow, as in “a>b”."));
            }
            let node = *numbers.entry(word.text).or_insert(names.len());
            if node == limits::ELEMENTS {
                return Err(list.over_limit(limits::ELEMENTS, "nodes"));
            } else if node == names.len() {
                names.push(word.text.to_owned());
                successors.push(Vec::new());
            }
            tail.take().into_iter().for_each(|tail| successors[tail].push(node));
            last = Some(node);
        }
        tail = Some(last.ok_or_else(|| list.fault("has an arrow without a node at one end."))?);
    }
    let successors = successors.into_iter().map(|nodes| nodes.into_iter().unique().collect()).collect();
    Graph::new(names.clone(), successors).map_err(|cycle| {
        let round = cycle.iter().chain(&cycle[..1]).map(|&node| brief(&names[node])).join(" > ");
        list.fault(&format!("has the cycle {round}, so play might never end. Remove one of those arrows."))
    })
}
