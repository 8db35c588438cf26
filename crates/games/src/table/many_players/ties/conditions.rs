//! The equilibria of one support, as equations and inequalities in as few probabilities as linear algebra leaves.

use maximin_exact::algebra::{Inequality, Interval, Polynomial, Relation};
use maximin_exact::cells::{Extent, Set};
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::multilinear::{expected_payoffs, steady_sign};
use crate::table::{Analyses, Table};

#[derive(Clone, Debug)]
pub struct Conditions {
    /// The player and the strategy whose probability each variable is.
    pub variables: Vec<(usize, usize)>,
    /// The variables that no linear equation has removed, ascending.
    pub free: Vec<usize>,
    /// Each player's probability of each strategy, linear in the free variables.
    pub probabilities: Vec<Vec<Polynomial>>,
    /// What the free variables must satisfy.
    pub list: Vec<Inequality>,
}

impl Conditions {
    /// Those for an equilibrium that plays just the strategies in `support`. `None` if they plainly cannot hold.
    pub(super) fn of(table: &Table, support: &[Vec<usize>], budget: &mut Budget) -> Budgeted<Option<Self>> {
        let mut conditions = Self::unconstrained(table, support);
        let mut comparisons = Vec::new();
        for (player, played) in support.iter().enumerate() {
            let payoffs = expected_payoffs(table, &conditions.probabilities, player, budget)?;
            for (strategy, payoff) in payoffs.iter().enumerate() {
                let relation = if played.contains(&strategy) { Relation::Equal } else { Relation::AtLeast };
                comparisons.push(Inequality::new(&payoffs[played[0]] - payoff, relation));
            }
        }
        loop {
            let Some(mut list) = conditions.simplified(comparisons, budget)? else { return Ok(None) };
            let is_linear = |one: &Inequality| one.relation == Relation::Equal && one.polynomial.total_degree() == 1;
            let Some(at) = list.iter().position(is_linear) else {
                conditions.list = list;
                return conditions.with_positive_probabilities(support, budget);
            };
            let equation = list.remove(at).polynomial;
            comparisons = conditions.eliminate(&equation, list, budget)?;
        }
    }

    /// A player's last strategy in the support takes what the others leave.
    fn unconstrained(table: &Table, support: &[Vec<usize>]) -> Self {
        let (mut variables, mut probabilities) = (Vec::new(), Vec::new());
        for (player, played) in support.iter().enumerate() {
            let mut mix = vec![Polynomial::zero(); table.count(player)];
            let (&last, others) = played.split_last().expect("every player plays something");
            for &strategy in others {
                mix[strategy] = Polynomial::variable(variables.len());
                variables.push((player, strategy));
            }
            mix[last] = Polynomial::one() - mix.iter().cloned().sum::<Polynomial>();
            probabilities.push(mix);
        }
        Self { free: (0..variables.len()).collect(), variables, probabilities, list: Vec::new() }
    }

    /// Without the factors that keep one sign, and the comparisons that then say nothing. `None` if one fails.
    fn simplified(&self, comparisons: Vec<Inequality>, budget: &mut Budget) -> Budgeted<Option<Vec<Inequality>>> {
        let owners = Vec::from_iter(self.variables.iter().map(|&(player, _)| player));
        let mut list = Vec::new();
        for Inequality { polynomial, relation } in comparisons {
            let (number, factors) = polynomial.factors(budget)?;
            let mut rest = Polynomial::constant(number);
            for (factor, times) in factors {
                let factor = match steady_sign(&factor, &owners, budget)? {
                    Some(is_positive) => Polynomial::from(if is_positive { 1 } else { -1 }),
                    None => factor,
                };
                let times = if relation == Relation::Equal { 1 } else { times };
                rest = rest.times(&factor.power(times, budget)?, budget)?;
            }
            let Some(longer) = Inequality::new(rest, relation).added_to(&list, budget)? else { return Ok(None) };
            list = longer;
        }
        Ok(Some(list))
    }

    /// Solves a linear `equation` for its last variable, and puts that into the probabilities and the `others`.
    fn eliminate(
        &mut self,
        equation: &Polynomial,
        mut others: Vec<Inequality>,
        budget: &mut Budget,
    ) -> Budgeted<Vec<Inequality>> {
        let variable = equation.variables().pop().expect("a linear equation has a variable");
        let slope = equation.derivative(variable).leading();
        let value = Polynomial::variable(variable) - equation.scaled(&(Rational::ONE / slope));
        let all = others.iter_mut().map(|other| &mut other.polynomial).chain(self.probabilities.iter_mut().flatten());
        for polynomial in all.filter(|polynomial| polynomial.mentions(variable)) {
            *polynomial = polynomial.composed(variable, &value, budget)?;
        }
        self.free.retain(|&other| other != variable);
        Ok(others)
    }

    fn with_positive_probabilities(mut self, support: &[Vec<usize>], budget: &mut Budget) -> Budgeted<Option<Self>> {
        for (mix, played) in self.probabilities.iter().zip(support) {
            for &strategy in played {
                let positive = Inequality::new(mix[strategy].clone(), Relation::Greater);
                let Some(longer) = positive.added_to(&self.list, budget)? else { return Ok(None) };
                self.list = longer;
            }
        }
        // A failure in the early variables rules out the largest cell, so it is looked for first.
        self.list.sort_by_key(|one| (one.polynomial.variables().pop(), one.polynomial.total_degree()));
        Ok(Some(self))
    }

    /// The mixtures when the free variables are at `point`.
    pub(super) fn profile(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Vec<Vec<Real>>> {
        let mut mixture = |mix: &Vec<Polynomial>| mix.iter().map(|weight| weight.real_at(point, budget)).collect();
        self.probabilities.iter().map(&mut mixture).collect()
    }

    /// The points at which each free variable lies in its `extent`.
    pub(super) fn region(&self, extent: &dyn Fn(usize) -> Extent) -> Set {
        self.free.iter().rfold(Set::default(), |then, &variable| Set::of(variable, &[extent(variable)], &then))
    }

    /// The values that satisfy the conditions, if just one variable is free.
    pub fn intervals(&self, budget: &mut Budget) -> Budgeted<Option<Vec<Interval>>> {
        if self.free.len() != 1 {
            return Ok(None);
        }
        let polynomials = Vec::from_iter(self.list.iter().map(|one| one.polynomial.renamed(&|_| 0)));
        let (mut intervals, mut follows_on) = (Vec::<Interval>::new(), false);
        for part in Interval::all().cut(&polynomials, budget)? {
            let holds = all_hold(&self.list, &vec![part.sample(); self.variables.len()], budget)?;
            match intervals.last_mut() {
                Some(last) if holds && follows_on => *last = last.joined(&part),
                _ => intervals.extend(holds.then_some(part)),
            }
            follows_on = holds;
        }
        Ok(Some(intervals))
    }
}

impl Analyses<'_> {
    /// What the equilibria with just these `supports` satisfy. `None` if there plainly are none.
    pub fn conditions_on(&self, supports: &[Vec<usize>], budget: &mut Budget) -> Budgeted<Option<Conditions>> {
        Conditions::of(self.table, supports, budget)
    }
}

pub(super) fn all_hold(list: &[Inequality], point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
    list.iter().try_fold(true, |so_far, one| Ok(so_far && one.holds_at(point, budget)?))
}

pub(super) fn are_linear(list: &[Inequality]) -> bool {
    list.iter().all(|one| one.polynomial.total_degree() <= 1)
}

pub(super) fn is_strict(one: &Inequality) -> bool {
    !one.relation.holds(std::cmp::Ordering::Equal)
}
