//! What all the parameters together must satisfy for one equilibrium to stay subgame perfect.

use maximin_exact::algebra::{Inequality, RationalFunction, Relation};
use maximin_exact::{Budget, Budgeted, Formula, Rational};

use super::induction::{Payoffs, plus_weighted};
use crate::parameters::Parameters;
use crate::tidy::Ranges;
use crate::tree::structure::decision;
use crate::tree::{NodeId, Tree};

pub struct Conditions {
    /// From the last decisions to the first. Those between plain numbers are left out.
    pub comparisons: Vec<Comparison>,
    /// Where each formula stays on its present piece, and chance's probabilities stay probabilities.
    pub assumed: Vec<Inequality>,
    /// The comparisons as inequalities, without any that is proved to follow from the rest and from what is assumed.
    pub needed: Vec<Inequality>,
    pub payoffs: Payoffs,
}

/// The move that is made at a node must pay the mover at least as much as another.
pub struct Comparison {
    pub node: NodeId,
    /// The positions of the move that is made and of the other.
    pub moves: [usize; 2],
    pub paid: [RationalFunction; 2],
}

struct Letters {
    values: Vec<Rational>,
    ranges: Ranges,
    assumed: Vec<Inequality>,
    /// A formula has no pieces, as with a parameter in an exponent.
    is_beyond_method: bool,
}

impl Letters {
    /// A number of the tree, as the piece of its formula that holds at the stated values.
    fn function(
        &mut self,
        number: &Rational,
        formula: Option<&Formula>,
        budget: &mut Budget,
    ) -> Budgeted<RationalFunction> {
        let Some(formula) = formula else { return Ok(number.clone().into()) };
        let mut pieces = formula.pieces(budget)?.into_iter().flat_map(|piecewise| piecewise.pieces);
        let present = pieces.find(|piece| piece.conditions.iter().all(|one| one.holds_at_rationals(&self.values)));
        self.is_beyond_method |= present.is_none();
        let Some(piece) = present else { return Ok(number.clone().into()) };
        self.assumed.extend(piece.conditions);
        Ok(piece.value.expect("the formula has a value at the stated values"))
    }

    fn expectation(&mut self, tree: &Tree, set: usize, paid: &[Payoffs], budget: &mut Budget) -> Budgeted<Payoffs> {
        let mut sum: Payoffs = vec![RationalFunction::default(); tree.players.len()].into();
        let mut excess = RationalFunction::from(-Rational::ONE);
        for (at, number) in tree.sets()[set].probabilities.iter().enumerate() {
            let probability = self.function(number, tree.probability_formula(set, at), budget)?;
            self.assumed.push(self.ranges.inequality(&probability, Relation::AtLeast, budget)?);
            (sum, excess) = (plus_weighted(&sum, &probability, &paid[at], budget)?, excess.plus(&probability, budget)?);
        }
        self.assumed.push(self.ranges.inequality(&excess, Relation::Equal, budget)?);
        Ok(sum)
    }
}

impl Conditions {
    /// `moves` are subgame perfect at the stated values. `None` if a formula has a parameter in an exponent.
    pub(super) fn of(
        tree: &Tree,
        parameters: &Parameters,
        moves: &[usize],
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        let (values, ranges) = (parameters.values(), Ranges::of(parameters));
        let mut letters = Letters { values, ranges, assumed: Vec::new(), is_beyond_method: false };
        let (mut worth, mut comparisons) = (vec![Payoffs::default(); tree.nodes().len()], Vec::new());
        for node in tree.nodes().rev() {
            budget.hold(tree.players.len() * size_of::<RationalFunction>())?;
            let paid: Vec<Payoffs> = tree.children(node).map(|child| worth[child].clone()).collect();
            worth[node] = if let Some((player, set)) = decision(tree, node) {
                for other in (0..paid.len()).filter(|&other| other != moves[set]) {
                    let moves = [moves[set], other];
                    comparisons.push(Comparison { node, moves, paid: moves.map(|at| paid[at][player].clone()) });
                }
                paid[moves[set]].clone()
            } else if let Some(set) = tree.set_of(node) {
                letters.expectation(tree, set, &paid, budget)?
            } else {
                let numbers = tree.payoffs(node).unwrap_or_default().iter().enumerate();
                let payoff = |(player, number)| letters.function(number, tree.payoff_formula(node, player), budget);
                numbers.map(payoff).collect::<Budgeted<_>>()?
            };
        }
        let Letters { ranges, assumed, is_beyond_method: false, .. } = letters else { return Ok(None) };
        comparisons.retain(|comparison| comparison.paid.iter().any(|paid| paid.as_constant().is_none()));
        let inequality = |Comparison { paid: [made, other], .. }: &Comparison| {
            ranges.inequality(&made.minus(other, budget)?, Relation::AtLeast, budget)
        };
        let inequalities = comparisons.iter().map(inequality).collect::<Budgeted<_>>()?;
        let assumed = ranges.needed(assumed, &[], budget)?.expect("they hold at the stated values");
        let needed = ranges.needed(inequalities, &assumed, budget)?.expect("they hold at the stated values");
        Ok(Some(Self { comparisons, assumed, needed, payoffs: worth.swap_remove(0) }))
    }
}
