//! One incumbent and one mutant, straight from the definition. This checks every invader that the search names.

use std::cmp::Ordering::{Equal, Greater, Less};

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

/// What the incumbent p and the mutant q each earn against p and against q.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    /// u(p, p) and u(p, q).
    pub incumbent: [Rational; 2],
    /// u(q, p) and u(q, q).
    pub mutant: [Rational; 2],
}

/// What becomes of a rare mutant.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    /// It earns less at every share below this invasion barrier, which is at most 1.
    DrivenOut { barrier: Rational },
    /// It earns the same at every share.
    Drifts,
    /// It earns more at every share below this one, which is at most 1.
    Spreads { until: Rational },
}

impl Encounter {
    pub fn of(payoffs: &Matrix, incumbent: &[Rational], mutant: &[Rational], budget: &mut Budget) -> Budgeted<Self> {
        let mut earns = |own: &[Rational], other: &[Rational]| {
            budget.spend(4 * own.len() * other.len())?;
            let cells = (0..own.len()).flat_map(|row| (0..other.len()).map(move |column| (row, column)));
            budget.sum(cells.map(|(row, column)| &own[row] * &other[column] * &payoffs[(row, column)]))
        };
        Ok(Self {
            incumbent: [earns(incumbent, incumbent)?, earns(incumbent, mutant)?],
            mutant: [earns(mutant, incumbent)?, earns(mutant, mutant)?],
        })
    }

    /// How much more the incumbent earns than the mutant, against the incumbent and against the mutant.
    pub fn leads(&self) -> [Rational; 2] {
        [0, 1].map(|against| &self.incumbent[against] - &self.mutant[against])
    }

    pub fn fate(&self) -> Fate {
        let [first, second] = self.leads();
        let crossing = || &first / (&first - &second);
        match (first.cmp(&Rational::ZERO), second.cmp(&Rational::ZERO)) {
            (Equal, Equal) => Fate::Drifts,
            (Greater, Less) => Fate::DrivenOut { barrier: crossing() },
            (Less, Greater) => Fate::Spreads { until: crossing() },
            (Greater, _) | (_, Greater) => Fate::DrivenOut { barrier: Rational::ONE },
            (Less, _) | (_, Less) => Fate::Spreads { until: Rational::ONE },
        }
    }
}
