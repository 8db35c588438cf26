//! What an equilibrium on one support has to satisfy.

use maximin_exact::lp::Int;
use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::equilibrium::{MixedEquilibrium, Supports};
use super::form::{Form, Mixers};
use super::number::ProvedNumber;
use super::reduced::Reduced;

/// Each form is by how much a player's first strategy in the support does better than another.
pub struct Conditions<'a> {
    pub game: &'a Reduced<'a>,
    pub supports: &'a Supports,
    pub mixers: Mixers,
    /// These are 0: the other strategy is in the support too.
    pub equations: Vec<Form>,
    /// These are at least 0: it is outside.
    pub inequalities: Vec<Form>,
}

/// What the search can tell about the equilibria that have exactly one support.
pub enum Finding {
    /// These are all. Every strategy outside the support does strictly worse in them, so they are isolated.
    Settled(Vec<MixedEquilibrium>),
    /// There may be a tie, a repeated root or a continuum.
    Tied,
}

impl Finding {
    pub const NONE: Self = Self::Settled(Vec::new());
}

/// A bit for each mixer but `player`.
fn other_mixers(supports: &Supports, player: usize) -> u64 {
    let mixers = (0..supports.len()).filter(|&other| supports[other].len() > 1);
    mixers.enumerate().map(|(mixer, other)| u64::from(other != player) << mixer).sum()
}

impl<'a> Conditions<'a> {
    pub fn of(game: &'a Reduced<'a>, supports: &'a Supports, budget: &mut Budget) -> Budgeted<Self> {
        let (mut equations, mut inequalities) = (Vec::new(), Vec::new());
        for (player, support) in supports.iter().enumerate() {
            let (opposing, mixers) = (game.opposing(player, supports), other_mixers(supports, player));
            for strategy in (0..game.alive[player].len()).filter(|&strategy| strategy != support[0]) {
                budget.spend(50 + 15 * opposing.len())?;
                let lead = |&others: &usize| {
                    let [first, other] = [support[0], strategy].map(|at| game.payoff(player, at, others));
                    first.plus_product(other, &Int::Small(-1))
                };
                let form = Form { mixers, values: opposing.iter().map(lead).collect() };
                if support.contains(&strategy) {
                    equations.push(form);
                } else if form.values.iter().any(|lead| lead.sign().is_le()) {
                    inequalities.push(form);
                }
            }
        }
        let mixers = Mixers::new(supports.iter().map(Vec::len).filter(|&size| size > 1));
        Ok(Self { game, supports, mixers, equations, inequalities })
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.equations.iter().chain(&self.inequalities)
    }

    /// What a strategy in the support pays, times the player's denominator.
    pub fn payoff(&self, player: usize, strategy: usize) -> Form {
        let opposing = self.game.opposing(player, self.supports);
        let values = opposing.into_iter().map(|others| self.game.payoff(player, strategy, others).clone()).collect();
        Form { mixers: other_mixers(self.supports, player), values }
    }

    /// The mixers' probabilities, in their order.
    pub fn probabilities(&self) -> impl Iterator<Item = Form> {
        let mixers = &self.mixers;
        (0..mixers.count())
            .flat_map(move |mixer| mixers.places(mixer).map(move |at| Form::probability(mixers, mixer, at)))
    }

    /// In the table's own numbering, from the mixers' `probabilities`.
    pub fn equilibrium(&self, probabilities: &[ProvedNumber], payoffs: Vec<ProvedNumber>) -> MixedEquilibrium {
        let (table, supports) = (self.game.table, self.game.in_table(self.supports));
        let pure = |(player, support): (usize, &Vec<usize>)| {
            let weight = |strategy| Rational::from(i64::from(strategy == support[0])).into();
            (0..table.count(player)).map(weight).collect()
        };
        let mut strategies: Vec<Vec<ProvedNumber>> = supports.iter().enumerate().map(pure).collect();
        for (mixer, player) in positions(&supports, |support| support.len() > 1).into_iter().enumerate() {
            for (&strategy, place) in supports[player].iter().zip(self.mixers.places(mixer)) {
                strategies[player][strategy] = probabilities[place].clone();
            }
        }
        MixedEquilibrium { strategies, payoffs }
    }
}
