//! A 2×2×2 game by its indifference equations, support by support, in the steps that one takes with a pencil.
//!
//! Variable `i` is the probability of player `i`'s first strategy.

use itertools::Itertools;
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational, Real, positions};

use super::conditions::Conditions;
use super::multilinear::{expected_payoffs, steady_sign};
use super::support::Settled;
use crate::table::{Alive, Table};

const PLAYERS: [usize; 3] = [0, 1, 2];

pub struct Indifference {
    /// How much more each player's first strategy pays than the second.
    pub advantages: Vec<Polynomial>,
}

/// The probabilities that are known so far.
pub type Known = [Option<Rational>; 3];

/// An `advantage` has what is known put in.
pub enum Deduction {
    /// The player is indifferent whatever the rest is.
    Always { player: usize },
    /// The advantage is not 0 at any probabilities strictly between 0 and 1.
    Never { player: usize, advantage: Polynomial },
    /// It is 0 just where one variable has its value. Two such ways are then followed one after the other.
    Values { player: usize, advantage: Polynomial, values: Vec<(usize, Rational)> },
    /// One of those two ways starts.
    Case(Known),
    /// It is 0 where `variable` is this function of another.
    Formula { player: usize, variable: usize, formula: RationalFunction },
    /// The last equation in the player's own variable, with both formulas put in and no denominator, and its real roots.
    Substituted { player: usize, polynomial: Polynomial, roots: Vec<Real> },
    /// A root at which some variable is not strictly between 0 and 1, or has no value.
    Outside { root: (usize, Real), variable: usize, value: Option<Real> },
    /// All who mix are indifferent at this point. The others have these advantages.
    Point { point: Vec<Real>, advantages: Vec<(usize, Polynomial)> },
    /// The equations leave some probability free. Those who do not mix have these advantages.
    Free { advantages: Vec<(usize, Polynomial)> },
}

pub struct Derivation {
    pub support: Alive,
    /// The probabilities of those who do not mix.
    pub pure: Known,
    pub deductions: Vec<Deduction>,
    pub settled: Settled,
}

impl Indifference {
    /// `None` unless three players have two strategies each.
    pub fn of(table: &Table, budget: &mut Budget) -> Budgeted<Option<Self>> {
        if !table.strategies.iter().map(Vec::len).eq([2; 3]) {
            return Ok(None);
        }
        let mixes = PLAYERS.map(Polynomial::variable).map(|first| vec![first.clone(), Polynomial::one() - first]);
        let payoffs = PLAYERS.iter().map(|&player| expected_payoffs(table, &mixes, player, budget));
        let payoffs = payoffs.collect::<Budgeted<Vec<_>>>()?;
        Ok(Some(Self { advantages: payoffs.iter().map(|pays| &pays[0] - &pays[1]).collect() }))
    }

    /// For each of the supports on which just `count` players mix.
    pub fn derivations(&self, table: &Table, count: usize, budget: &mut Budget) -> Budgeted<Vec<Derivation>> {
        let choices = PLAYERS.map(|_| [vec![0, 1], vec![0], vec![1]]);
        let mixers = |support: &Alive| positions(support, |played| played.len() == 2);
        let supports = choices.into_iter().multi_cartesian_product().filter(|support| mixers(support).len() == count);
        let derive = |support: Alive| {
            let pure = PLAYERS.map(|at| (support[at].len() == 1).then(|| i64::from(support[at] == [0]).into()));
            let mut pencil = Pencil { advantages: &self.advantages, pure: &pure, deductions: Vec::new() };
            pencil.solve(mixers(&support), pure.clone(), budget)?;
            let deductions = pencil.deductions;
            let settled = Conditions::of(table, &support, budget)?.map(|conditions| Settled::of(&conditions, budget));
            Ok(Derivation { support, pure, deductions, settled: settled.transpose()?.unwrap_or_default() })
        };
        supports.sorted_by_key(mixers).map(derive).collect()
    }
}

struct Pencil<'a> {
    advantages: &'a [Polynomial],
    pure: &'a Known,
    deductions: Vec<Deduction>,
}

impl Pencil<'_> {
    fn advantage(&self, player: usize, known: &Known) -> Polynomial {
        let values = known.iter().enumerate().filter_map(|(variable, value)| Some((variable, value.as_ref()?)));
        values.fold(self.advantages[player].clone(), |rest, (variable, value)| rest.substituted(variable, value))
    }

    fn of_the_pure(&self, known: &Known) -> Vec<(usize, Polynomial)> {
        let pure = positions(self.pure, Option::is_some);
        pure.into_iter().map(|player| (player, self.advantage(player, known))).collect()
    }

    /// Makes the players in `open` indifferent, the easiest first.
    fn solve(&mut self, mut open: Vec<usize>, known: Known, budget: &mut Budget) -> Budgeted<()> {
        for &player in &open {
            let advantage = self.advantage(player, &known);
            if steady_sign(&advantage, &PLAYERS, budget)?.is_some() {
                self.deductions.push(Deduction::Never { player, advantage });
                return Ok(());
            }
        }
        for at in 0..open.len() {
            let (player, advantage) = (open[at], self.advantage(open[at], &known));
            let Some(values) = zeros(&advantage, budget)? else { continue };
            open.remove(at);
            if advantage.is_zero() {
                self.deductions.push(Deduction::Always { player });
                return self.solve(open, known, budget);
            }
            self.deductions.push(Deduction::Values { player, advantage, values: values.clone() });
            for (variable, value) in &values {
                let mut known = known.clone();
                known[*variable] = Some(value.clone());
                self.deductions.extend((values.len() > 1).then(|| Deduction::Case(known.clone())));
                self.solve(open.clone(), known, budget)?;
            }
            return Ok(());
        }
        match known.iter().map(|value| value.clone().map(Real::from)).collect() {
            Some(point) => self.deductions.push(Deduction::Point { point, advantages: self.of_the_pure(&known) }),
            None => self.substitute(&open, &known, budget)?,
        }
        Ok(())
    }

    /// Each equation that is left ties two probabilities together. It has no factor, so it can be solved for either.
    fn substitute(&mut self, open: &[usize], known: &Known, budget: &mut Budget) -> Budgeted<()> {
        let kept = PLAYERS.into_iter().find(|player| !open.contains(player)).unwrap_or(0);
        let mut formulas = PLAYERS.map(RationalFunction::variable);
        for &player in open.iter().filter(|&&player| player != kept) {
            let (advantage, variable) = (self.advantage(player, known), 3 - player - kept);
            let [constant, slope] = advantage.coefficients(variable).try_into().expect("it is linear in each variable");
            let formula = RationalFunction::new(-constant, slope, budget)?.expect("the slope is not zero");
            formulas[variable] = formula.clone();
            self.deductions.push(Deduction::Formula { player, variable, formula });
        }
        if open.contains(&kept) {
            let mut last = RationalFunction::from(self.advantages[kept].clone());
            for (variable, formula) in formulas.iter().enumerate() {
                last = last.composed(variable, formula, budget)?.expect("no formula has the denominator 0");
            }
            let (_, polynomial) = last.numerator().primitive();
            let (roots, is_identity) = (polynomial.roots(budget)?, polynomial.is_zero());
            self.deductions.push(Deduction::Substituted { player: kept, polynomial, roots: roots.clone() });
            for root in roots {
                self.deductions.push(at_root(&formulas, (kept, root), budget)?);
            }
            if !is_identity {
                return Ok(());
            }
        }
        self.deductions.push(Deduction::Free { advantages: self.of_the_pure(known) });
        Ok(())
    }
}

fn is_inside(value: &Real) -> bool {
    value.sign().is_gt() && value.compare(&Rational::ONE).is_lt()
}

/// The values strictly between 0 and 1 that make a factor 0, if each factor has only one variable.
fn zeros(advantage: &Polynomial, budget: &mut Budget) -> Budgeted<Option<Vec<(usize, Rational)>>> {
    let mut values = Vec::new();
    for (factor, _) in advantage.factors(budget)?.1 {
        let [variable] = factor.variables()[..] else { return Ok(None) };
        let value = -factor.substituted(variable, &Rational::ZERO).leading() / factor.leading();
        values.extend(is_inside(&value.clone().into()).then_some((variable, value)));
    }
    values.sort();
    Ok(Some(values))
}

fn at_root(formulas: &[RationalFunction], root: (usize, Real), budget: &mut Budget) -> Budgeted<Deduction> {
    let (everywhere, mut point) = (PLAYERS.map(|_| root.1.clone()), Vec::new());
    for (variable, formula) in formulas.iter().enumerate() {
        match formula.real_at(&everywhere, budget)? {
            Some(value) if is_inside(&value) => point.push(value),
            value => return Ok(Deduction::Outside { root, variable, value }),
        }
    }
    Ok(Deduction::Point { point, advantages: Vec::new() })
}
