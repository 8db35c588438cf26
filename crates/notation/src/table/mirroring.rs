//! Keeping the rows and the columns of a symmetric draft alike.

use std::ops::Range;

use super::draft::Draft;

impl Draft<'_> {
    pub fn is_square(&self) -> bool {
        matches!(&self.strategies[..], [rows, columns] if rows.len() == columns.len())
    }

    /// Whether an edit of a row is one of its column too.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.symmetric && self.is_square()
    }

    /// Labels that only the rows or only the columns have serve for both.
    pub(crate) fn share_labels(&mut self) {
        if self.is_mirrored()
            && let Some(unlabelled) = (0..2).rfind(|&player| self.has_default_labels(player))
        {
            self.mirror_labels(1 - unlabelled, 0..0);
        }
    }

    /// Gives the other player these labels of `player`'s, or all of them in place of default ones.
    pub(crate) fn mirror_labels(&mut self, player: usize, changed: Range<usize>) {
        if !self.is_mirrored() {
            return;
        }
        let labels = self.strategies[player].clone();
        match (self.has_default_labels(player), self.has_default_labels(1 - player)) {
            (true, true) => {}
            (false, true) => self.strategies[1 - player] = labels,
            (_, false) => self.strategies[1 - player][changed.clone()].clone_from_slice(&labels[changed]),
        }
    }

    /// The same game with both payoffs in each cell, for where a row can change without its column.
    pub(crate) fn unmirrored(mut self) -> Self {
        if self.is_mirrored() && self.is_matrix() {
            self.pair_numbers();
        }
        self
    }
}
