//! The search for every equilibrium, as an analysis of a table.

use maximin_exact::{Budgeted, Stopped};

use super::equilibrium::ManyPlayerEquilibria;
use crate::analysis::Analysis;
use crate::table::Analyses;

impl Analyses<'_> {
    pub fn has_many_players(&self) -> bool {
        self.table.players.len() > 2
    }

    pub fn many_player_equilibria(&self) -> Budgeted<&ManyPlayerEquilibria> {
        self.results.keep(Analysis::IsolatedEquilibria, |_| Err(Stopped::OutOfWork))
    }

    pub(crate) fn report_isolated_equilibria(&self) -> Budgeted<ManyPlayerEquilibria> {
        self.many_player_equilibria().cloned()
    }
}
