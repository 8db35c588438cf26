//! Grim trigger: the players keep to an agreement, and after a deviation play an equilibrium of the stage game for ever.
//! Tables and games on intervals share this.

use maximin_exact::algebra::{Inequality, Polynomial, RationalFunction, Relation};
use maximin_exact::{Budget, Budgeted, Formula, Rational, Real};

use crate::conditions::Conditions;
use crate::parameters::Parameters;

/// The three payoffs of a round that a player weighs.
#[derive(Clone, Debug, PartialEq)]
pub struct Temptation<Number = Real> {
    pub player: usize,
    /// Under the agreement.
    pub keep: Number,
    /// The most that a deviation pays in its own round.
    pub deviate: Number,
    /// In every round after it.
    pub punish: Number,
}

impl Temptation {
    pub(crate) fn of_fractions(player: usize, payoffs: [Rational; 3]) -> Self {
        let [keep, deviate, punish] = payoffs.map(Real::from);
        Self { player, keep, deviate, punish }
    }

    pub fn is_tempted(&self) -> bool {
        self.deviate > self.keep
    }

    /// The least discount factor below 1 from which on the player keeps to the agreement. A player who gets less than the
    /// punishment has none even if no deviation pays at once, since near 1 they would rather be punished.
    pub fn least_discount(&self, budget: &mut Budget) -> Budgeted<Option<Real>> {
        let Self { keep, deviate, punish, .. } = self;
        if !self.is_tempted() {
            return Ok((keep >= punish).then_some(Real::ZERO));
        } else if keep <= punish {
            return Ok(None);
        } else if let [Some(keep), Some(deviate), Some(punish)] = [keep, deviate, punish].map(Real::as_rational) {
            return Ok(Some(((deviate - keep) / (deviate - punish)).into()));
        }
        let ratio = ratio([0, 1, 2].map(RationalFunction::variable).each_ref(), budget)?;
        ratio.map_or(Ok(None), |ratio| ratio.real_at(&[keep, deviate, punish].map(Real::clone), budget))
    }

    /// The discounted average of one deviation and the punishment for ever.
    pub fn after_deviating(&self, discount: &Real, budget: &mut Budget) -> Budgeted<Real> {
        let [weight, now, later] = [0, 1, 2].map(Polynomial::variable);
        let average = (later - &now).times(&weight, budget)? + now;
        average.real_at(&[discount, &self.deviate, &self.punish].map(Real::clone), budget)
    }
}

/// The least discount factor below 1 from which on every player keeps to the agreement.
pub fn least_discount(temptations: &[Temptation], budget: &mut Budget) -> Budgeted<Option<Real>> {
    let mut least = Real::ZERO;
    for temptation in temptations {
        budget.spend(20)?;
        let Some(own) = temptation.least_discount(budget)? else { return Ok(None) };
        least = least.max(own);
    }
    Ok(Some(least))
}

/// The gain from deviating, over the fall from there to the punishment.
fn ratio([keep, deviate, punish]: [&RationalFunction; 3], budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
    deviate.minus(keep, budget)?.over(&deviate.minus(punish, budget)?, budget)
}

/// The least discount factor as a formula in the parameters.
pub struct InLetters {
    /// The players who are tempted at the stated values, each with their least discount factor. The largest counts.
    pub tempted: Vec<(Temptation<RationalFunction>, RationalFunction)>,
    /// With the parameters' ranges, they keep each deviation the best and each punishment an equilibrium.
    pub conditions: Vec<Inequality>,
    /// The conditions are proved to be enough. Otherwise the formulas are known only at the stated values.
    pub sufficient: bool,
}

/// Gathers what the formulas take for granted.
pub(crate) struct Derivation {
    pub conditions: Conditions,
    pub sufficient: bool,
}

impl Derivation {
    pub fn new(parameters: &Parameters) -> Self {
        Self { conditions: Conditions::new(parameters), sufficient: true }
    }

    /// The piece of a `formula` in the parameters that holds at their stated values. `None` if it is not algebraic.
    pub fn function(&mut self, formula: &Formula, budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
        let Ok(pieces) = formula.pieces(budget)? else { return Ok(None) };
        let piece = pieces.at(&self.conditions.stated, budget)?;
        self.conditions.list.extend(piece.conditions.iter().cloned());
        Ok(piece.value.clone())
    }

    /// Takes it for granted that `left` stands in `relation` to `right`, and tells whether it does at the stated values.
    pub fn assume(
        &mut self,
        left: &RationalFunction,
        relation: Relation,
        right: &RationalFunction,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        self.conditions.require(&left.minus(right, budget)?, relation, budget)
    }

    /// `None` unless the least discount factor at the stated values lies strictly between 0 and 1.
    pub fn finish(
        mut self,
        temptations: Vec<Temptation<RationalFunction>>,
        budget: &mut Budget,
    ) -> Budgeted<Option<InLetters>> {
        let mut tempted = Vec::new();
        for temptation in temptations {
            let Temptation { keep, deviate, punish, .. } = &temptation;
            let is_content = self.assume(keep, Relation::AtLeast, deviate, budget)?;
            if !self.assume(keep, if is_content { Relation::AtLeast } else { Relation::Greater }, punish, budget)? {
                return Ok(None);
            }
            if !is_content && self.assume(deviate, Relation::AtLeast, keep, budget)? {
                let least = ratio([keep, deviate, punish], budget)?;
                tempted.extend(least.map(|least| (temptation, least)));
            }
        }
        self.conditions.simplify(budget)?;
        let (conditions, sufficient) = (self.conditions.list, self.sufficient);
        Ok((!tempted.is_empty()).then_some(InLetters { tempted, conditions, sufficient }))
    }
}
