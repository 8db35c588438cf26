//! A payoff with its derivatives in one player's choice.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculus {
    pub payoff: RationalFunction,
    pub derivative: RationalFunction,
    pub second_derivative: RationalFunction,
    /// The choice at which the derivative is zero, if that is a linear equation in it.
    pub stationary: Option<RationalFunction>,
}

impl Calculus {
    pub fn of(payoff: RationalFunction, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        let derivative = payoff.derivative(variable, budget)?;
        let second_derivative = derivative.derivative(variable, budget)?;
        let stationary = match &derivative.numerator().coefficients(variable)[..] {
            [constant, slope] => RationalFunction::new(-constant, slope.clone(), budget)?,
            _ => None,
        };
        Ok(Self { payoff, derivative, second_derivative, stationary })
    }
}

/// The function with each `(variable, value)` put in, in order. `None` if that divides by zero.
pub(super) fn composed(
    function: &RationalFunction,
    values: &[(usize, RationalFunction)],
    budget: &mut Budget,
) -> Budgeted<Option<RationalFunction>> {
    let mut function = function.clone();
    for (variable, value) in values {
        if function.mentions(*variable) {
            let Some(next) = function.composed(*variable, value, budget)? else { return Ok(None) };
            function = next;
        }
    }
    Ok(Some(function))
}
