//! The chance that mutants take over. Pairs list the mutant first, and then the resident.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

#[derive(Clone, Debug)]
pub struct Moran {
    /// What each of the two earns against each.
    pub payoffs: Matrix,
    /// At least 2.
    pub size: usize,
    /// The intensity of selection `w`. A payoff `u` gives the fitness `1 − w + w·u`.
    pub intensity: Rational,
}

/// How the two fare when there are some of each.
#[derive(Clone, Debug)]
pub struct Encounter {
    /// On average against the other members.
    pub payoffs: [Rational; 2],
    pub fitnesses: [Rational; 2],
}

/// A fitness that is not positive, and so gives no probability.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfit {
    pub mutants: usize,
    /// 0 for the mutant, and 1 for the resident.
    pub kind: usize,
    pub payoff: Rational,
    pub fitness: Rational,
}

pub struct Fixation {
    /// With 1 mutant, 2, and so on: how much more likely their number is to fall than to rise.
    pub ratios: Vec<Rational>,
}

impl Moran {
    pub fn encounter(&self, mutants: usize) -> Encounter {
        let payoffs = [0, 1].map(|kind| {
            let mut others = [mutants, self.size - mutants];
            others[kind] -= 1;
            let from = |other: usize| &self.payoffs[(kind, other)] * Rational::from(others[other] as i64);
            (from(0) + from(1)) / Rational::from(self.size as i64 - 1)
        });
        let fitnesses = payoffs.each_ref().map(|payoff| Rational::ONE - &self.intensity + &self.intensity * payoff);
        Encounter { payoffs, fitnesses }
    }

    /// The lowest fitness, if it is not positive. Payoffs are linear in the number of mutants, so it is at an end.
    pub fn unfit(&self) -> Option<Unfit> {
        let both = |mutants: usize| {
            let Encounter { payoffs, fitnesses } = self.encounter(mutants);
            [0, 1].map(|kind| Unfit { mutants, kind, payoff: payoffs[kind].clone(), fitness: fitnesses[kind].clone() })
        };
        let lowest = [1, self.size - 1].into_iter().flat_map(both).min_by(|a, b| a.fitness.cmp(&b.fitness));
        lowest.filter(|lowest| !lowest.fitness.is_positive())
    }

    /// No member may be [`unfit`](Self::unfit).
    pub fn fixation(&self, budget: &mut Budget) -> Budgeted<Fixation> {
        let ratio = |mutants| {
            let [mutant, resident] = self.encounter(mutants).fitnesses;
            resident / mutant
        };
        budget.spend(100 * self.size)?;
        Ok(Fixation { ratios: budget.collect((1..self.size).map(ratio))? })
    }

    /// Has the sign of the mutant's advantage over a neutral one, when selection is weak enough.
    pub fn weak_advantage(&self) -> Rational {
        let size = self.size as i64;
        let weights = [size - 2, 2 * size - 1, -size - 1, 4 - 2 * size];
        self.payoffs.entries().iter().zip(weights).map(|(payoff, weight)| payoff * Rational::from(weight)).sum()
    }
}

impl Fixation {
    /// `1 + γ₁ + γ₁γ₂ + …` with so many `terms`. Horner's rule multiplies by short numbers only.
    pub fn sum(&self, terms: usize, budget: &mut Budget) -> Budgeted<Rational> {
        let Some(ratios) = terms.checked_sub(1) else { return Ok(Rational::ZERO) };
        let step = |sum: Rational, ratio: &Rational| budget.spend(8).map(|()| Rational::ONE + sum * ratio);
        self.ratios[..ratios].iter().rev().try_fold(Rational::ONE, step)
    }

    /// The probability that so many `mutants` take over.
    pub fn probability(&self, mutants: usize, budget: &mut Budget) -> Budgeted<Rational> {
        Ok(self.sum(mutants, budget)? / self.sum(self.ratios.len() + 1, budget)?)
    }

    /// The same process with the roles of mutant and resident swapped.
    pub fn reversed(&self) -> Self {
        Self { ratios: self.ratios.iter().rev().map(|ratio| Rational::ONE / ratio).collect() }
    }

    /// The probability from each number of mutants, 0 included, in floating point and for drawing only.
    pub fn outline(&self) -> Vec<f64> {
        let mut logs = vec![0.0];
        for ratio in &self.ratios {
            logs.push(logs[logs.len() - 1] + ratio.to_f64().clamp(f64::MIN_POSITIVE, f64::MAX).ln());
        }
        let (greatest, mut sums) = (logs.iter().copied().fold(0.0, f64::max), vec![0.0]);
        for log in &logs {
            sums.push(sums[sums.len() - 1] + (log - greatest).exp());
        }
        sums.iter().map(|sum| sum / sums[logs.len()]).collect()
    }
}
