//! Tables that look the same to both players, so that one population can play both roles.

use maximin_exact::Matrix;

use crate::table::{Analyses, Payoffs};

impl Analyses<'_> {
    /// Whether there are two players, and the second's matrix is the transpose of the first's. Strategies are
    /// matched by their order, not by their labels.
    pub fn is_symmetric(&self) -> bool {
        let (table, count) = (self.table, self.table.count(0));
        let is_mirrored = |at: usize| table.payoff(at, 0) == table.payoff(at % count * count + at / count, 1);
        *self.results.once(|| self.has_two_players() && table.count(1) == count && (0..count * count).all(is_mirrored))
    }

    /// In a symmetric table, what the strategy of each row earns against that of each column.
    pub fn symmetric_payoffs(&self) -> &Matrix {
        match &self.table.payoffs {
            Payoffs::ZeroSum { gains, .. } => gains,
            Payoffs::General(_) => self.results.once(|| self.table.seen_by(0, &self.table.everything())),
        }
    }
}
