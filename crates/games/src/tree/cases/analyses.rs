//! The results about a tree with parameters.

use maximin_exact::{Budget, Budgeted, Real};

use super::by_cases::ByCases;
use super::check;
use super::conditions::Conditions;
use crate::analysis::{Analysis, Unavailable};
use crate::cases::case_of;
use crate::tree::{Analyses, Formulas};

const CASES: &str = "cases";

impl<'a> Analyses<'a> {
    /// Whether the tree has parameters and perfect information.
    pub fn has_cases(&self) -> bool {
        self.tree.formulas.is_some() && self.structure().perfect_information
    }

    fn formulas(&self) -> &'a Formulas {
        self.tree.formulas.as_deref().expect("only a tree with parameters has cases")
    }

    /// In the parameter that varies, whatever its stated value, with the others at theirs.
    pub fn by_cases(&self) -> Result<&ByCases, Unavailable> {
        let find = || self.checked_cases(&mut self.results.allowance.budget(Analysis::InductionCases));
        self.results.lasting(CASES, find).as_ref().map_err(Clone::clone)
    }

    fn checked_cases(&self, budget: &mut Budget) -> Result<ByCases, Unavailable> {
        let (found, game) = (ByCases::of(self.tree, self.formulas(), budget)?, (self.tree, self.structure()));
        for (interval, case) in found.cases.iter().filter_map(|(interval, case)| Some((interval, case.as_ref().ok()?)))
        {
            let holds = check::holds(game, &self.formulas().parameters, (interval, case), budget)?;
            assert!(holds, "the equilibria of a case are subgame perfect in it");
        }
        Ok(found)
    }

    /// In all the parameters at once, for the first equilibrium. `None` if one of them is in an exponent.
    pub fn conditions(&self) -> Budgeted<Option<&Conditions>> {
        let Some(first) = self.first_subgame_perfect()? else { return Ok(None) };
        let find = |budget: &mut Budget| Conditions::of(self.tree, &self.formulas().parameters, &first.moves, budget);
        self.results.keep(Analysis::InductionCases, find).map(Option::as_ref)
    }

    /// The thresholds that are known and that give a game, in increasing order.
    pub fn thresholds_for_slider(&self) -> Vec<Real> {
        let Some(Ok(found)) = self.has_cases().then(|| self.by_cases()) else { return self.signalling_thresholds() };
        let gives_game = |value: &&Real| case_of(&found.cases, value).is_some_and(|(_, case)| case.is_ok());
        found.thresholds.iter().filter(gives_game).cloned().collect()
    }

    /// Takes over the cases of an `earlier` tree, with the same allowance, if only the value that varies has changed.
    pub fn inherit(&self, earlier: &Analyses) {
        let (Some(now), Some(then)) = (self.tree.parameters(), earlier.tree.parameters()) else { return };
        let mut moved = then.values();
        moved[then.varied] = now.list[now.varied].value.clone();
        if earlier.tree.at(&moved).as_ref() == Some(self.tree) {
            self.results.inherit(CASES, &earlier.results);
        }
    }
}
