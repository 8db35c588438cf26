//! The arrows of a graph: `a>b a>c`, or `a -> b -> c`.

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::impartial::Graph;
use maximin_games::limits;
use rustc_hash::FxHashMap;

use super::lines::words;
use crate::text::{Part, brief};

const ARROWS: [char; 2] = ['>', '→'];

/// The first of the `lists` follows the name of the board, and each other is a line below it.
pub fn read(lists: &[Part]) -> Result<Graph, ReadError> {
    let mut nodes = Nodes::default();
    lists.iter().try_for_each(|&list| nodes.add_arrows(list))?;
    let Nodes { names, successors, .. } = nodes;
    let successors = successors.into_iter().map(|nodes| nodes.into_iter().unique().collect()).collect();
    Graph::new(names.clone(), successors).map_err(|cycle| {
        let round = cycle.iter().chain(&cycle[..1]).map(|&node| brief(&names[node])).join(" > ");
        let board = lists[0].with(lists[0].line.text);
        board.fault(&format!("has the cycle {round}, so play might never end. Remove one of those arrows."))
    })
}

pub fn has_arrow(part: Part) -> bool {
    part.text.contains(ARROWS)
}

#[derive(Default)]
struct Nodes<'a> {
    numbers: FxHashMap<&'a str, usize>,
    names: Vec<String>,
    successors: Vec<Vec<usize>>,
}

impl<'a> Nodes<'a> {
    fn number(&mut self, word: Part<'a>) -> Result<usize, ReadError> {
        if word.text.contains(['/', '<', '-', ':']) {
            return Err(word.fault("is not a node. Write each move with an arrow, as in “a>b”."));
        }
        let node = *self.numbers.entry(word.text).or_insert(self.names.len());
        if node == limits::ELEMENTS {
            return Err(word.over_limit(limits::ELEMENTS, "nodes"));
        } else if node == self.names.len() {
            self.names.push(word.text.into());
            self.successors.push(Vec::new());
        }
        Ok(node)
    }

    /// Only the very first node may stand without an arrow, to say where the token starts.
    fn add_arrows(&mut self, list: Part<'a>) -> Result<(), ReadError> {
        let mut stretches = list.text.split("->").flat_map(|stretch| stretch.split(ARROWS)).peekable();
        let mut tail = None::<usize>;
        while let Some(stretch) = stretches.next().filter(|_| !list.text.is_empty()) {
            let (mut words, mut last) = (words(list.with(stretch)).peekable(), None);
            while let Some(word) = words.next() {
                let leads_on = words.peek().is_none() && stretches.peek().is_some();
                let (is_start, node) = (self.names.is_empty(), self.number(word)?);
                match tail.take() {
                    Some(tail) => self.successors[tail].push(node),
                    None if is_start || leads_on => {}
                    None => return Err(word.fault("has no arrow. Write each move in full, as in “a>b a>c”.")),
                }
                last = Some(node);
            }
            tail = Some(last.ok_or_else(|| list.fault("has an arrow without a node at one end."))?);
        }
        Ok(())
    }
}
