//! All that is known of a table in the parameter that varies.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};

use super::pieces::{Piece, is_constant_sum, pieces};
use super::solution::Solution;
use super::{mixed, pure};
use crate::analysis::Unavailable;
use crate::cases::{Cases, case_of};
use crate::table::{Formulas, Table};

pub struct ByCases {
    /// `None` where some payoff divides by zero.
    pub pieces: Cases<Option<Piece>>,
    pub pure: Solution,
    /// For two players, the extreme equilibria.
    pub mixed: Option<Budgeted<Solution>>,
    /// The value to the first player, if the sum of the payoffs is the same in every cell at every value.
    pub value: Option<Cases<Option<RationalFunction>>>,
}

impl ByCases {
    pub(super) fn of(table: &Table, formulas: &Formulas, budget: &mut Budget) -> Result<Self, Unavailable> {
        let (pieces, varied) = (pieces(table, formulas, budget)?, formulas.parameters.varied);
        let pure =
            Solution::of(&pieces, varied, &|piece, at, budget| pure::equilibria(table, piece, at, budget), budget)?;
        let mut has_value = true;
        for piece in pieces.iter().flat_map(|(_, piece)| piece) {
            has_value &= is_constant_sum(piece, budget)?;
        }
        let mut value = None;
        let mixed = (table.players.len() == 2).then(|| {
            let solution = Solution::of(
                &pieces,
                varied,
                &|piece, at, budget| mixed::equilibria(table, piece, at, budget),
                budget,
            )?;
            value = has_value.then(|| solution.value(budget)).transpose()?;
            Ok(solution)
        });
        Ok(Self { pieces, pure, mixed, value })
    }

    pub fn is_pure_only(&self) -> bool {
        !matches!(self.mixed, Some(Ok(_)))
    }

    /// The thresholds that are known and at which the game is defined, in increasing order.
    pub(crate) fn defined_thresholds(&self) -> Vec<Real> {
        let is_defined = |value: &&Real| case_of(&self.pieces, value).is_some_and(|(_, piece)| piece.is_some());
        self.fullest().thresholds.iter().filter(is_defined).cloned().collect()
    }

    /// The mixed cases if they are known, and otherwise the pure ones. A pure threshold is a mixed one too.
    pub fn fullest(&self) -> &Solution {
        if let Some(Ok(mixed)) = &self.mixed { mixed } else { &self.pure }
    }
}
