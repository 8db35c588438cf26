//! The history heuristic: a claim that has won lately is likely to win in the positions that come next.

/// The share of the memory that each new win takes over.
const FADING: f32 = 0.1;
/// How many times its usual merit a claim gains by having won every time.
const TRUST: f32 = 6.0;

/// For each cell, about its share of one side's latest winning claims. It only orders the moves.
pub struct History(Vec<f32>);

impl History {
    pub fn new(cells: usize) -> Self {
        Self(vec![0.0; cells])
    }

    pub fn record(&mut self, claim: usize) {
        // The floor keeps clear of subnormal numbers, which are slow.
        self.0.iter_mut().for_each(|share| *share = (*share * (1.0 - FADING)).max(1e-6));
        self.0[claim] += FADING;
    }

    pub fn factor(&self, claim: usize) -> f32 {
        1.0 + TRUST * self.0[claim]
    }
}
