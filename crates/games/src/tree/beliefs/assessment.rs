//! Strategies with beliefs, and the trembles that make beliefs consistent.

use maximin_exact::Rational;

use crate::tree::Behaviour;

/// A probability for each node of an information set, in the order of the tree.
pub type Belief = Vec<Rational>;

/// For each node of an information set, the least and the greatest probability that it may have.
pub type Bounds = Vec<[Rational; 2]>;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Assessment {
    /// Every set has its probabilities, chance's too.
    pub behaviour: Behaviour,
    /// One for each information set. Those of chance are empty.
    pub beliefs: Vec<Belief>,
}

/// A move that is never made gets the probability `coefficient` · ε^`order`.
#[derive(Clone, Debug, PartialEq)]
pub struct Tremble {
    pub set: usize,
    /// Which of the set's moves.
    pub index: usize,
    pub coefficient: Rational,
    pub order: u32,
}

/// The proof that beliefs are consistent: they are the limit of Bayes' rule as ε goes to 0.
///
/// A move of chance that has probability 0 trembles too, but infinitely less than any player.
#[derive(Clone, Debug, PartialEq)]
pub struct Trembles {
    /// In the order of sets and moves. Any other move that is never made has the probability ε.
    pub moves: Vec<Tremble>,
    /// Each coefficient stands for its root of this degree. It is 1, unless given beliefs need irrational coefficients.
    pub root: u32,
}

impl Default for Trembles {
    fn default() -> Self {
        Self { moves: Vec::new(), root: 1 }
    }
}

impl Trembles {
    /// The coefficient and the order of a move that is never made.
    pub fn of(&self, set: usize, index: usize) -> (Rational, u32) {
        match self.moves.binary_search_by_key(&(set, index), |tremble| (tremble.set, tremble.index)) {
            Ok(at) => (self.moves[at].coefficient.clone(), self.moves[at].order),
            Err(_) => (Rational::ONE, 1),
        }
    }
}
