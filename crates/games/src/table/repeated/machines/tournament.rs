//! A round robin of machines whose actions sometimes slip.

use itertools::iproduct;
use maximin_exact::{Budget, Budgeted, Matrix, Rational};
use num_bigint::BigInt;

use super::machine::{Machine, payoff};
use super::pair::Pair;
use super::roles::Roles;
use crate::table::Table;

/// Who slips in a round.
const SLIPS: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];

/// A match as a Markov chain on the states that it can reach. Each has a step for each of the [`SLIPS`].
struct Chain(Vec<[Step; 4]>);

struct Step {
    payoffs: [Rational; 2],
    next: usize,
}

impl Chain {
    fn of(pair: Pair, roles: &Roles) -> Self {
        let (mut states, mut steps) = (vec![0], Vec::new());
        while let Some(&state) = states.get(steps.len()) {
            let due = pair.due(state);
            steps.push(SLIPS.map(|slips| {
                let played = [0, 1].map(|at| if slips[at] { roles.slip(at, due[at]) } else { due[at] });
                let after = pair.next(state, played);
                let next = states.iter().position(|&known| known == after).unwrap_or(states.len());
                states.extend((next == states.len()).then_some(after));
                Step { payoffs: [0, 1].map(|player| payoff(pair.table, played, player)), next }
            }));
        }
        Self(steps)
    }

    /// The expected totals times the `rounds`th power of the sum of the `odds`. Whole numbers need no common divisors.
    fn scaled_totals(&self, odds: &[BigInt; 4], rounds: usize, budget: &mut Budget) -> Budgeted<[Rational; 2]> {
        let (count, scale) = (self.0.len(), odds.iter().sum::<BigInt>());
        let (mut present, mut visits) = (vec![BigInt::ZERO; count], vec![BigInt::ZERO; count]);
        present[0] = 1.into();
        let bits = scale.bits() as usize;
        for round in 0..rounds {
            budget.spend((5 * count * (20 + round * bits / 64)).saturating_mul(1 + bits / 64))?;
            let before = std::mem::replace(&mut present, vec![BigInt::ZERO; count]);
            for ((weight, visits), steps) in before.iter().zip(&mut visits).zip(&self.0) {
                *visits *= &scale;
                *visits += weight;
                steps.iter().zip(odds).for_each(|(step, odds)| present[step.next] += weight * odds);
            }
        }
        let (odds, mut totals) = (odds.clone().map(whole), [Rational::ZERO, Rational::ZERO]);
        for (visits, steps) in visits.into_iter().map(whole).zip(&self.0) {
            for (player, total) in totals.iter_mut().enumerate() {
                let expected = budget.sum(steps.iter().zip(&odds).map(|(step, odds)| odds * &step.payoffs[player]))?;
                budget.add(total, &(expected * &visits))?;
            }
        }
        Ok(totals)
    }

    fn approximate_totals(&self, noise: f64, rounds: usize) -> [f64; 2] {
        let chances = SLIPS.map(|slips| slips.map(|slips| if slips { noise } else { 1.0 - noise })).map(|[a, b]| a * b);
        let [mut present, mut after, mut visits] = [(); 3].map(|()| vec![0.0; self.0.len()]);
        present[0] = 1.0;
        for _ in 0..rounds {
            for ((weight, visits), steps) in present.iter_mut().zip(&mut visits).zip(&self.0) {
                steps.iter().zip(chances).for_each(|(step, chance)| after[step.next] += *weight * chance);
                *visits += std::mem::take(weight);
            }
            std::mem::swap(&mut present, &mut after);
        }
        [0, 1].map(|player| {
            let expected = |steps: &[Step; 4]| -> f64 {
                steps.iter().zip(chances).map(|(step, chance)| step.payoffs[player].to_f64() * chance).sum()
            };
            self.0.iter().zip(&visits).map(|(steps, visits)| expected(steps) * visits).sum()
        })
    }
}

fn whole(number: BigInt) -> Rational {
    Rational::big_ratio(number, 1.into())
}

/// Each entrant meets each, itself too, once as the row player and once as the column player.
pub struct Tournament {
    entrants: usize,
    rounds: usize,
    /// The column player changes fastest.
    matches: Vec<Chain>,
}

pub struct Standings {
    /// The expected total of each entrant against each, as the mean of its two seats.
    pub scores: Matrix,
    /// The mean of each entrant's scores.
    pub means: Vec<Rational>,
}

impl Standings {
    /// Counted from 1. Entrants that tie share a place.
    pub fn place(&self, entrant: usize) -> usize {
        1 + self.means.iter().filter(|&mean| *mean > self.means[entrant]).count()
    }
}

impl Tournament {
    /// There is at least one entrant, and each has a machine for each seat.
    pub fn new(table: &Table, roles: &Roles, entrants: &[[Machine; 2]], rounds: usize) -> Self {
        let pairs =
            iproduct!(entrants, entrants).map(|([row, _], [_, column])| Pair { table, machines: [row, column] });
        Self { entrants: entrants.len(), rounds, matches: pairs.map(|pair| Chain::of(pair, roles)).collect() }
    }

    /// Each action slips with probability `noise`, independently of all others.
    pub fn standings(&self, noise: &Rational, budget: &mut Budget) -> Budgeted<Standings> {
        let (count, (slip, all)) = (self.entrants, noise.big_parts());
        let keep = &all - &slip;
        let odds = SLIPS.map(|slips| slips.map(|slips| if slips { &slip } else { &keep })).map(|[a, b]| a * b);
        let mut totals = Vec::new();
        for chain in &self.matches {
            totals.push(chain.scaled_totals(&odds, self.rounds, budget)?);
        }
        let sums = Matrix::from_fn(count, count, |own, other| {
            &totals[own * count + other][0] + &totals[other * count + own][1]
        });
        let scale = whole(all.pow(2 * self.rounds as u32) * 2);
        let mean = |own: usize| sums.row(own).iter().sum::<Rational>() / (&scale * Rational::from(count as i64));
        Ok(Standings {
            means: budget.collect((0..count).map(mean))?,
            scores: sums.map_within(budget, |sum| sum / &scale)?,
        })
    }

    /// The means of the standings, for drawing only.
    pub fn approximate_means(&self, noise: f64, budget: &mut Budget) -> Budgeted<Vec<f64>> {
        let mut means = vec![0.0; self.entrants];
        for (at, chain) in self.matches.iter().enumerate() {
            budget.spend(5 * chain.0.len() * self.rounds)?;
            let [row, column] = chain.approximate_totals(noise, self.rounds);
            means[at / self.entrants] += row / (2 * self.entrants) as f64;
            means[at % self.entrants] += column / (2 * self.entrants) as f64;
        }
        Ok(means)
    }
}
