//! A directed graph without a cycle, along which a token is moved.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graph {
    pub names: Vec<String>,
    pub successors: Vec<Vec<usize>>,
    /// The number of moves in the longest play from each node.
    pub heights: Vec<usize>,
}

impl Graph {
    /// Fails with the nodes of a cycle, in order.
    pub fn new(names: Vec<String>, successors: Vec<Vec<usize>>) -> Result<Self, Vec<usize>> {
        let mut heights: Vec<Option<usize>> = vec![None; names.len()];
        for root in 0..names.len() {
            let mut path = vec![root];
            while let Some(&node) = path.last() {
                let Some(&next) = successors[node].iter().find(|&&next| heights[next].is_none()) else {
                    let highest = successors[node].iter().filter_map(|&next| heights[next]).max();
                    heights[node] = Some(highest.map_or(0, |height| height + 1));
                    path.pop();
                    continue;
                };
                if let Some(start) = path.iter().position(|&earlier| earlier == next) {
                    return Err(path.split_off(start));
                }
                path.push(next);
            }
        }
        Ok(Self { names, successors, heights: heights.into_iter().flatten().collect() })
    }
}
