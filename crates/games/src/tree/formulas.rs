//! The formulas behind the numbers of a tree with parameters.

use std::collections::BTreeMap;

use maximin_exact::formula::Formula;

use crate::parameters::Parameters;

/// The tree itself holds their values at the parameters' stated values. A plain number needs no entry here.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Formulas {
    pub parameters: Parameters,
    /// By leaf and player.
    pub payoffs: BTreeMap<(usize, usize), Formula>,
    /// By chance's information set and move.
    pub probabilities: BTreeMap<(usize, usize), Formula>,
}

impl Formulas {
    pub fn new(parameters: Parameters) -> Self {
        Self { parameters, payoffs: BTreeMap::new(), probabilities: BTreeMap::new() }
    }
}
