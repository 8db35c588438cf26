//! The worth of a coalition as a formula in the parameters, whatever the rule.

use itertools::Itertools;
use maximin_exact::algebra::Relation;
use maximin_exact::formula::{Condition, Term};
use maximin_exact::{Formula, Rational};

use super::coalition::Coalition;
use super::model::{Coalitional, Rule};
use super::network::Network;

/// The formula of a network has a term for each set of the links whose costs vary.
pub const MOST_VARYING_LINKS: usize = 6;

fn joined(mut terms: Vec<Term>, join: fn(Vec<Term>) -> Term) -> Term {
    if terms.len() > 1 { join(terms) } else { terms.pop().unwrap_or(Term::Number(Rational::ZERO)) }
}

fn compared(left: Term, relation: Relation, right: Term) -> Condition {
    Condition::Compare(Box::new(left), relation, Box::new(right))
}

fn indicator(condition: Condition) -> Term {
    Term::If(vec![(condition, Term::Number(Rational::ONE))], Box::new(Term::Number(Rational::ZERO)))
}

impl Coalitional {
    /// The formula of the rule's number at this `place`, if it has one.
    pub fn formula_at(&self, place: usize) -> Option<&Formula> {
        self.formulas.binary_search_by_key(&place, |(own, _)| *own).ok().map(|at| &self.formulas[at].1)
    }

    fn term(&self, place: usize, value: &Rational) -> Term {
        self.formula_at(place).map_or_else(|| Term::Number(value.clone()), |formula| formula.term().clone())
    }

    fn terms(&self, coalition: Coalition, values: &[Rational]) -> Vec<Term> {
        coalition.members().map(|member| self.term(member, &values[member])).collect()
    }

    fn simplified(&self, term: &Term) -> Formula {
        Formula::of_term(term.substituted(&|_| None), &self.parameters.names())
    }

    /// For a coalition that is not empty.
    pub fn formula_of(&self, coalition: Coalition) -> Formula {
        let (players, zero) = (self.players.len(), Term::Number(Rational::ZERO));
        self.simplified(&match &self.rule {
            Rule::Listed(worths) => self.term(coalition.0, &worths[coalition]),
            Rule::Formula(formula, _) => {
                let values = coalition.indicator(players).chain([(coalition.size() as i64).into()]).collect_vec();
                formula
                    .term()
                    .substituted(&|variable| Some(values[variable.checked_sub(self.parameters.len())?].clone()))
            }
            Rule::Voting(voting) => {
                let weight = joined(self.terms(coalition, &voting.weights), Term::Sum);
                indicator(compared(weight, Relation::AtLeast, self.term(players, &voting.quota)))
            }
            Rule::Estate(estate) => {
                let others = self.terms(Coalition::grand(players).minus(coalition), &estate.claims);
                let left =
                    [self.term(players, &estate.amount)].into_iter().chain(others.into_iter().map(Term::negated));
                Term::Max(vec![joined(left.collect(), Term::Sum), zero])
            }
            Rule::Airport(costs) => joined(self.terms(coalition, costs), Term::Max),
            Rule::Network(network) => self.cheapest_tree(network, coalition),
        })
    }

    /// The cheapest tree uses some of the links that vary, and completes them with the cheapest of the others.
    fn cheapest_tree(&self, network: &Network, coalition: Coalition) -> Term {
        let (varying, fixed): (Vec<usize>, Vec<usize>) =
            network.cheapest_first().into_iter().partition(|&link| self.formula_at(link).is_some());
        let trees = varying.into_iter().powerset().map(|used| network.tree(&[used, fixed.clone()].concat(), coalition));
        let cost = |tree: Vec<usize>| {
            joined(tree.iter().map(|&it| self.term(it, &network.links[it].cost)).collect(), Term::Sum)
        };
        joined(trees.filter(|tree| tree.len() == coalition.size()).unique().map(cost).collect(), Term::Min)
    }

    /// It is 1 at the values for which the rule's numbers make a game, and otherwise 0.
    pub fn validity(&self) -> Formula {
        let (players, zero) = (self.players.len(), || Term::Number(Rational::ZERO));
        let not_negative =
            |(_, formula): &(usize, Formula)| compared(formula.term().clone(), Relation::AtLeast, zero());
        let mut conditions = self.formulas.iter().map(not_negative).collect_vec();
        match &self.rule {
            Rule::Listed(_) | Rule::Formula(..) => conditions.clear(),
            Rule::Voting(voting) => {
                conditions.push(compared(self.term(players, &voting.quota), Relation::Greater, zero()))
            }
            Rule::Estate(estate) => {
                let claimed = joined(self.terms(Coalition::grand(players), &estate.claims), Term::Sum);
                conditions.push(compared(self.term(players, &estate.amount), Relation::AtMost, claimed));
            }
            Rule::Airport(_) | Rule::Network(_) => {}
        }
        let each = conditions.into_iter().map(indicator).chain([Term::Number(Rational::ONE)]);
        self.simplified(&joined(each.collect(), Term::Min))
    }
}
