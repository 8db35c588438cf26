//! The results about a table with parameters. None depends on the value of the parameter that varies.

use maximin_exact::{Budgeted, Real};

use super::by_cases::ByCases;
use super::conditions::Conditions;
use crate::analysis::{Analysis, Unavailable};
use crate::parameters::Parameters;
use crate::table::{Analyses, Formulas};

const CASES: &str = "cases";
const CONDITIONS: &str = "conditions";
pub(crate) const STAYS_SYMMETRIC: &str = "stays symmetric";
pub(crate) const STABLE_CASES: &str = "stable cases";

impl<'a> Analyses<'a> {
    pub fn has_parameters(&self) -> bool {
        self.table.parameters().is_some()
    }

    pub(crate) fn formulas(&self) -> &'a Formulas {
        self.table.formulas.as_deref().expect("only a table with parameters has cases")
    }

    /// In the parameter that varies, with the others at their values.
    pub fn by_cases(&self) -> Result<&ByCases, Unavailable> {
        let find =
            || ByCases::of(self.table, self.formulas(), &mut self.results.allowance.budget(Analysis::Thresholds));
        self.results.lasting(CASES, find).as_ref().map_err(Clone::clone)
    }

    /// In all the parameters at once.
    pub fn conditions(&self) -> Budgeted<&Conditions> {
        let find =
            || Conditions::of(self.table, self.formulas(), &mut self.results.allowance.budget(Analysis::Thresholds));
        self.results.lasting(CONDITIONS, find).as_ref().map_err(|&why| why)
    }

    /// The thresholds that are known and at which the game is defined, in increasing order.
    pub fn thresholds_for_slider(&self) -> Vec<Real> {
        let Some(Ok(cases)) = self.has_parameters().then(|| self.by_cases()) else { return Vec::new() };
        cases.defined_thresholds()
    }

    /// Takes over what an `earlier` game, with the same allowance, has found and still holds for this one.
    pub fn inherit(&self, earlier: &Analyses) {
        let (Some(now), Some(then)) = (&self.table.formulas, &earlier.table.formulas) else { return };
        let ranges = |of: &Parameters| Vec::from_iter(of.list.iter().map(|one| (one.name.clone(), one.range.clone())));
        let is_same_game = now.source == then.source
            && self.table.strategies == earlier.table.strategies
            && ranges(&now.parameters) == ranges(&then.parameters);
        if is_same_game {
            self.results.inherit(CONDITIONS, &earlier.results);
        }
        if is_same_game && now.parameters.has_same_cases(&then.parameters) {
            for name in [CASES, STAYS_SYMMETRIC, STABLE_CASES] {
                self.results.inherit(name, &earlier.results);
            }
        }
    }
}
