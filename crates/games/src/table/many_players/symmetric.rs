//! Symmetric games of three or more players with two strategies each, and their symmetric equilibria.
//!
//! Variable 0 is the probability `p` with which everybody plays the first strategy.

use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Budgeted, Rational, Real};
use serde::Serialize;

use super::equilibrium::MixedEquilibrium;
use crate::analysis::Analysis;
use crate::table::{Analyses, Table};

/// An equilibrium in which all players play the same mixture.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SymmetricEquilibrium {
    /// The probabilities of the two strategies.
    pub strategy: [Real; 2],
    /// What each player expects.
    pub payoff: Real,
}

/// All the symmetric equilibria of a symmetric game with two strategies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SymmetricEquilibria {
    /// In ascending order of the first strategy's probability. With `every_mixture`, only the two pure ones.
    pub equilibria: Vec<SymmetricEquilibrium>,
    /// The two strategies always pay the same, so every mixture is one.
    pub every_mixture: bool,
}

/// A symmetric game, as any one player sees it.
pub struct SymmetricGame {
    /// What each strategy pays when 0, 1, 2, … of the others play the first.
    pub payoffs: [Vec<Rational>; 2],
}

impl SymmetricGame {
    /// `None` unless a payoff depends only on the player's own strategy, and on how many others play each.
    fn of(table: &Table) -> Option<Self> {
        let players = table.players.len();
        if players < 3 || table.strategies.iter().any(|labels| labels.len() != 2) {
            return None;
        }
        // A profile's number has a bit for each player, which is set if they play the second strategy.
        let others = players - 1;
        let row = |own: usize| (0..=others).map(move |count| (own << others) + (1 << (others - count)) - 1);
        let payoffs = [0, 1].map(|own| Vec::from_iter(row(own).map(|profile| table.payoff(profile, 0))));
        let agrees = |profile: usize, player: usize| {
            let own = profile >> (others - player) & 1;
            table.numbers()[(profile, player)] == payoffs[own][others + own - profile.count_ones() as usize]
        };
        let is_symmetric = (0..table.profile_count()).all(|profile| (0..players).all(|player| agrees(profile, player)));
        is_symmetric.then_some(Self { payoffs })
    }

    /// How many players each one faces.
    pub fn others(&self) -> usize {
        self.payoffs[0].len() - 1
    }

    /// In how many ways `count` of the others can be picked.
    pub fn ways(&self, count: usize) -> Rational {
        num_integer::binomial(self.others() as i64, count as i64).into()
    }

    /// The mean of `values`, which has a number for each count of others who play the first strategy.
    pub fn expected(&self, values: &[Rational], budget: &mut Budget) -> Budgeted<Polynomial> {
        let (first, mut sum) = (Polynomial::variable(0), Polynomial::zero());
        let second = Polynomial::one() - &first;
        for (count, value) in values.iter().enumerate() {
            let chance = first.power(count, budget)?.times(&second.power(self.others() - count, budget)?, budget)?;
            sum = sum + chance.scaled(&(value * self.ways(count)));
        }
        Ok(sum)
    }

    fn equilibria(&self, budget: &mut Budget) -> Budgeted<SymmetricEquilibria> {
        let [first, second] = [self.expected(&self.payoffs[0], budget)?, self.expected(&self.payoffs[1], budget)?];
        let (advantage, mut chances) = (&first - &second, Vec::new());
        let is_inside = |root: &Real| root.sign().is_gt() && root.compare(&Rational::ONE).is_lt();
        chances.extend((!advantage.value_at(&[Rational::ZERO]).is_positive()).then_some(Real::ZERO));
        chances.extend(advantage.roots(budget)?.into_iter().filter(is_inside));
        chances.extend((!advantage.value_at(&[Rational::ONE]).is_negative()).then(|| Rational::ONE.into()));
        let equilibrium = |chance: Real| {
            let played = if chance == Real::ZERO { &second } else { &first };
            let point = [chance.clone()];
            let rest = (Polynomial::one() - Polynomial::variable(0)).real_at(&point, budget)?;
            Ok(SymmetricEquilibrium { payoff: played.real_at(&point, budget)?, strategy: [chance, rest] })
        };
        let equilibria = chances.into_iter().map(equilibrium).collect::<Budgeted<_>>()?;
        Ok(SymmetricEquilibria { equilibria, every_mixture: advantage.is_zero() })
    }

    /// The mixed symmetric equilibria at simple roots. No other equilibrium comes near one, even an asymmetric one: the
    /// Jacobian of all the players' equations has 0 on its diagonal and one other number elsewhere, so it is regular.
    pub(super) fn simple_roots(&self, budget: &mut Budget) -> Budgeted<Vec<MixedEquilibrium>> {
        let advantage = self.expected(&self.payoffs[0], budget)? - self.expected(&self.payoffs[1], budget)?;
        let (slope, players, mut simple) = (advantage.derivative(0), self.others() + 1, Vec::new());
        for SymmetricEquilibrium { strategy, payoff } in self.equilibria(budget)?.equilibria {
            if !strategy.contains(&Real::ZERO) && slope.sign_at(&strategy[..1], budget)?.is_ne() {
                simple.push(MixedEquilibrium::exact(vec![strategy.to_vec(); players], vec![payoff; players]));
            }
        }
        Ok(simple)
    }
}

impl Analyses<'_> {
    /// `None` unless the table is symmetric, with three or more players and two strategies.
    pub fn symmetric_game(&self) -> Option<&SymmetricGame> {
        self.results.once(|| SymmetricGame::of(self.table)).as_ref()
    }

    pub fn has_symmetric_equilibria(&self) -> bool {
        self.symmetric_game().is_some()
    }

    /// This panics unless there is a [`symmetric_game`](Self::symmetric_game).
    pub fn symmetric_equilibria(&self) -> Budgeted<&SymmetricEquilibria> {
        let game = self.symmetric_game().expect("only a symmetric game is asked");
        self.results.keep(Analysis::SymmetricEquilibria, |budget| game.equilibria(budget))
    }

    pub(crate) fn report_symmetric_equilibria(&self) -> Budgeted<SymmetricEquilibria> {
        self.symmetric_equilibria().cloned()
    }
}
