//! The formulas behind the numbers of a tree with parameters.

use std::collections::BTreeMap;

use maximin_exact::algebra::RationalFunction;
use maximin_exact::formula::FormulaFault;
use maximin_exact::{Budget, Formula};

use crate::parameters::Parameters;

/// The most work for multiplying out one formula. Past it, the formula stays as it was put together.
const WORK_FOR_TIDYING: u64 = 200_000;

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

/// The formula as one function. `None` if it has pieces, or is too long to multiply out.
pub(super) fn function(formula: &Formula) -> Option<RationalFunction> {
    formula.pieces(&mut Budget::of(WORK_FOR_TIDYING)).ok()?.ok()?.single().cloned()
}

/// Reads a text that was put together from formulas, and multiplies it out if it can.
pub(crate) fn tidied(text: &str, parameters: &Parameters) -> Result<Formula, FormulaFault> {
    let (formula, names) = (Formula::read(text, &parameters.names())?, parameters.names());
    let simplest =
        function(&formula).and_then(|function| Formula::read(&function.as_polynomial()?.text(&names), &names).ok());
    Ok(simplest.unwrap_or_else(|| formula.substituted_by(&|_| None)))
}
