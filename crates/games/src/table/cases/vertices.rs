//! The vertices of a best-response polyhedron, as the parameter varies.
//!
//! A vertex is a mixture on some k strategies that leaves k of the opponent's responses tied for best, and is the only
//! one to do so. By Cramer's rule its probabilities, and the margins of the other responses, are determinants over a
//! common denominator. So the signs of those determinants tell where the vertex exists, and which further responses
//! tie there. That holds at every real value, however degenerate the game is.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use super::pruning::Pair;
use crate::cases::{Cases, encloses, meet, signs};

/// What it takes to look up a determinant and to follow its signs.
const WORK_FOR_LOOKING: usize = 300;

/// What a vertex plays, and every best response to it. No two vertices have the same at one value of the parameter.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Labels {
    pub support: Vec<usize>,
    pub responses: Vec<usize>,
}

/// For each labelling, where a vertex has it, and the responses whose indifference determines that vertex.
pub type Vertices = BTreeMap<Labels, Vec<(Interval, Vec<usize>)>>;

/// Some rows, and one column more.
type Minor = (Vec<usize>, Vec<usize>);

pub struct Polyhedron<'a> {
    /// The opponent's payoffs, all times one positive function: a row for each strategy and a column for each response.
    payoffs: Vec<Vec<Polynomial>>,
    within: &'a Interval,
    determinants: HashMap<Minor, Rc<Polynomial>>,
    signs: HashMap<Minor, Rc<Cases<Ordering>>>,
}

impl<'a> Polyhedron<'a> {
    /// The opponent's `payoffs` have no pole `within` the interval.
    pub fn new(payoffs: &[Vec<&RationalFunction>], within: &'a Interval, budget: &mut Budget) -> Budgeted<Self> {
        let payoffs = cleared(payoffs, within, budget)?;
        Ok(Self { payoffs, within, determinants: HashMap::new(), signs: HashMap::new() })
    }

    /// The vertices of these `pairs`.
    pub fn vertices(&mut self, pairs: &[Pair], budget: &mut Budget) -> Budgeted<Vertices> {
        let mut vertices = Vertices::new();
        for (support, tied) in pairs {
            for (interval, responses) in self.where_feasible(support, tied, budget)? {
                let known = vertices.entry(Labels { support: support.clone(), responses }).or_default();
                budget.spend(known.len() * WORK_FOR_LOOKING)?;
                if !known.iter().any(|(wider, _)| encloses(wider, &interval)) {
                    known.push((interval, tied.clone()));
                }
            }
        }
        Ok(vertices)
    }

    /// The probabilities on `support` that leave the opponent indifferent among the `tied` responses.
    pub fn mixture(
        &mut self,
        support: &[usize],
        tied: &[usize],
        budget: &mut Budget,
    ) -> Budgeted<Vec<RationalFunction>> {
        let mut weights = Vec::new();
        for at in 0..support.len() {
            let determinant = self.determinant(&(without(support, at), tied.to_vec()), budget)?;
            weights.push(if at % 2 == 0 { (*determinant).clone() } else { -&*determinant });
        }
        let total: Polynomial = weights.iter().cloned().sum();
        let share =
            |weight| Ok(RationalFunction::new(weight, total.clone(), budget)?.expect("the weights have one sign"));
        weights.into_iter().map(share).collect()
    }

    /// Where that mixture plays all of `support` and no response beats the `tied` ones, with all the best responses.
    fn where_feasible(
        &mut self,
        support: &[usize],
        tied: &[usize],
        budget: &mut Budget,
    ) -> Budgeted<Cases<Vec<usize>>> {
        // The first weight settles the sign that all the others, and all the margins, must have.
        let first = self.signs_of((without(support, 0), tied.to_vec()), budget)?;
        let mut parts: Cases<(Ordering, Vec<usize>)> = first
            .iter()
            .filter(|(_, sign)| sign.is_ne())
            .map(|(part, sign)| (part.clone(), (*sign, tied.to_vec())))
            .collect();
        let weights = (1..support.len()).map(|at| (at, (without(support, at), tied.to_vec()), None));
        let margins = (0..self.payoffs[0].len()).filter_map(|response| {
            let at = tied.binary_search(&response).err()?;
            Some((at, (support.to_vec(), [&tied[..at], &[response], &tied[at..]].concat()), Some(response)))
        });
        for (place, minor, response) in weights.chain(margins) {
            if parts.is_empty() {
                break;
            }
            let signs = self.signs_of(minor, budget)?;
            budget.spend(parts.len() * signs.len() * WORK_FOR_LOOKING / 4)?;
            for (part, (wanted, best)) in std::mem::take(&mut parts) {
                for (interval, sign) in signs.iter() {
                    let sign = if place % 2 == 0 { *sign } else { sign.reverse() };
                    let tie = response.filter(|_| sign.is_eq());
                    if (sign == wanted || tie.is_some())
                        && let Some(part) = meet(&part, interval)
                    {
                        parts.push((part, (wanted, best.iter().copied().chain(tie).sorted().collect())));
                    }
                }
            }
        }
        Ok(parts.into_iter().map(|(part, (_, best))| (part, best)).collect())
    }

    fn signs_of(&mut self, minor: Minor, budget: &mut Budget) -> Budgeted<Rc<Cases<Ordering>>> {
        budget.spend(WORK_FOR_LOOKING)?;
        if let Some(known) = self.signs.get(&minor) {
            return Ok(known.clone());
        }
        let found = Rc::new(signs(&*self.determinant(&minor, budget)?, self.within, budget)?);
        budget.hold(found.len() * size_of::<Interval>())?;
        self.signs.insert(minor, found.clone());
        Ok(found)
    }

    /// That of these payoffs under a row of ones, expanded along the last row.
    fn determinant(&mut self, minor: &Minor, budget: &mut Budget) -> Budgeted<Rc<Polynomial>> {
        budget.spend(WORK_FOR_LOOKING)?;
        let (rows, columns) = minor;
        let Some((&last, above)) = rows.split_last() else { return Ok(Rc::new(Polynomial::one())) };
        if let Some(known) = self.determinants.get(minor) {
            return Ok(known.clone());
        }
        let mut sum = Polynomial::zero();
        for (at, &column) in columns.iter().enumerate() {
            let rest = self.determinant(&(above.to_vec(), without(columns, at)), budget)?;
            let term = self.payoffs[last][column].times(&rest, budget)?;
            sum = if (rows.len() + at) % 2 == 0 { sum + term } else { sum - term };
        }
        budget.hold(size_of::<Minor>() + size_of_val(sum.terms()))?;
        Ok(self.determinants.entry(minor.clone()).or_insert(Rc::new(sum)).clone())
    }
}

/// The `payoffs`, which have no pole `within` the interval, all times one function that is positive there.
pub fn cleared(
    payoffs: &[Vec<&RationalFunction>],
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Vec<Vec<Polynomial>>> {
    let mut multiple = RationalFunction::from(Polynomial::one());
    for payoff in payoffs.iter().flatten() {
        let left = payoff.times(&multiple, budget)?.denominator().clone();
        multiple = multiple.times(&left.into(), budget)?;
    }
    if signs(multiple.numerator(), within, budget)?[0].1.is_lt() {
        multiple = -multiple;
    }
    let mut cleared = |payoff: &&RationalFunction| Ok(payoff.times(&multiple, budget)?.numerator().clone());
    payoffs.iter().map(|row| row.iter().map(&mut cleared).collect()).collect()
}

fn without(items: &[usize], at: usize) -> Vec<usize> {
    [&items[..at], &items[at + 1..]].concat()
}
