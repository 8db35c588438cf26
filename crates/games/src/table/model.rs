//! Games in which the players choose at the same time.

use std::borrow::Cow;

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::formulas::Formulas;
use crate::parameters::Parameters;

/// Profiles are numbered with the last player's strategy changing fastest.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Table {
    pub players: Vec<String>,
    /// The labels of each player's strategies; every player has at least one.
    pub strategies: Vec<Vec<String>>,
    pub payoffs: Payoffs,
    /// Present when the table has parameters or was made by a rule. The payoffs are those at the stated values.
    pub formulas: Option<Box<Formulas>>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Payoffs {
    /// What the row player gains and the column player loses.
    ZeroSum {
        gains: Matrix,
        /// The user wrote the entries with the opposite sign.
        written_as_losses: bool,
    },
    /// One row a profile and one column a player.
    General(Matrix),
}

/// The strategies still in play, in increasing order, for each player.
pub type Alive = Vec<Vec<usize>>;

impl Table {
    /// A zero-sum game with the usual names.
    pub fn zero_sum(gains: Matrix) -> Self {
        let shape = [gains.rows(), gains.columns()];
        Self::unnamed(&shape, Payoffs::ZeroSum { gains, written_as_losses: false })
    }

    /// A game with the usual names for players and strategies.
    pub fn unnamed(shape: &[usize], payoffs: Payoffs) -> Self {
        let labels = |(player, &count): (usize, &usize)| (0..count).map(|at| default_label(player, at)).collect();
        Self {
            players: (0..shape.len()).map(|player| default_player(player, shape.len())).collect(),
            strategies: shape.iter().enumerate().map(labels).collect(),
            payoffs,
            formulas: None,
        }
    }

    /// The parameters, if there is at least one.
    pub fn parameters(&self) -> Option<&Parameters> {
        self.formulas.as_ref().map(|formulas| &formulas.parameters).filter(|parameters| !parameters.is_empty())
    }

    pub fn count(&self, player: usize) -> usize {
        self.strategies[player].len()
    }

    pub fn profile_count(&self) -> usize {
        self.strategies.iter().map(Vec::len).product()
    }

    /// How far the profile number moves when `player` takes their next strategy.
    pub fn stride(&self, player: usize) -> usize {
        self.strategies[player + 1..].iter().map(Vec::len).product()
    }

    /// Each player's strategy in `profile`.
    pub fn choices(&self, profile: usize) -> Vec<usize> {
        let (mut choices, mut rest) = (vec![0; self.players.len()], profile);
        for (player, choice) in choices.iter_mut().enumerate().rev() {
            (rest, *choice) = (rest / self.count(player), rest % self.count(player));
        }
        choices
    }

    /// One player's strategy in `profile`.
    pub fn choice(&self, profile: usize, player: usize) -> usize {
        profile / self.stride(player) % self.count(player)
    }

    /// The profile in which `player` takes `strategy`, and the others stay as in `profile`.
    pub fn switched(&self, profile: usize, player: usize, strategy: usize) -> usize {
        profile - self.choice(profile, player) * self.stride(player) + strategy * self.stride(player)
    }

    /// What each strategy would pay `player` while the others stay as in `profile`.
    pub fn alternatives(&self, profile: usize, player: usize) -> Vec<Rational> {
        let (base, stride) = (self.switched(profile, player, 0), self.stride(player));
        (0..self.count(player)).map(|at| self.payoff(base + at * stride, player)).collect()
    }

    pub fn is_equilibrium(&self, profile: usize) -> bool {
        (0..self.players.len())
            .all(|player| self.alternatives(profile, player).iter().max() == Some(&self.payoff(profile, player)))
    }

    pub fn payoff(&self, profile: usize, player: usize) -> Rational {
        match &self.payoffs {
            Payoffs::ZeroSum { gains, .. } if player == 0 => gains.entries()[profile].clone(),
            Payoffs::ZeroSum { gains, .. } => -&gains.entries()[profile],
            Payoffs::General(payoffs) => payoffs[(profile, player)].clone(),
        }
    }

    pub fn payoffs_at(&self, profile: usize) -> Vec<Rational> {
        (0..self.players.len()).map(|player| self.payoff(profile, player)).collect()
    }

    /// The numbers that the user wrote in a cell.
    pub fn written_at(&self, profile: usize) -> Vec<Rational> {
        match self.payoffs {
            Payoffs::ZeroSum { written_as_losses, .. } => vec![self.payoff(profile, usize::from(written_as_losses))],
            Payoffs::General(_) => self.payoffs_at(profile),
        }
    }

    pub fn everything(&self) -> Alive {
        self.strategies.iter().map(|labels| (0..labels.len()).collect()).collect()
    }

    /// The profiles among `alive` with `player` held at strategy 0: one for each choice of the others.
    pub fn opposing_profiles(&self, player: usize, alive: &Alive) -> Vec<usize> {
        let (settled, choosing): (Vec<usize>, Vec<usize>) =
            (0..alive.len()).filter(|&other| other != player).partition(|&other| alive[other].len() == 1);
        let mut profiles: Vec<usize> = vec![settled.iter().map(|&other| alive[other][0] * self.stride(other)).sum()];
        for other in choosing {
            let stride = self.stride(other);
            profiles = profiles.iter().flat_map(|base| alive[other].iter().map(move |at| base + at * stride)).collect();
        }
        profiles
    }

    /// The profiles among `alive`, in increasing order.
    pub fn cells(&self, alive: &Alive) -> Vec<usize> {
        let (others, stride) = (self.opposing_profiles(0, alive), self.stride(0));
        alive[0].iter().flat_map(|own| others.iter().map(move |base| base + own * stride)).collect()
    }

    /// `player`'s payoffs, with a row for each own strategy and a column for each choice of the others.
    pub fn seen_by(&self, player: usize, alive: &Alive) -> Matrix {
        let (others, stride) = (self.opposing_profiles(player, alive), self.stride(player));
        Matrix::from_fn(alive[player].len(), others.len(), |i, j| {
            self.payoff(others[j] + alive[player][i] * stride, player)
        })
    }

    /// The first player's payoffs and the sum, when two players always share the same total.
    pub fn constant_sum(&self) -> Option<(Cow<'_, Matrix>, Rational)> {
        Budget::without_limit(|budget| self.constant_sum_within(budget))
    }

    pub fn constant_sum_within(&self, budget: &mut Budget) -> Budgeted<Option<(Cow<'_, Matrix>, Rational)>> {
        match &self.payoffs {
            Payoffs::ZeroSum { gains, .. } => Ok(Some((Cow::Borrowed(gains), Rational::ZERO))),
            Payoffs::General(_) if self.players.len() == 2 => {
                Ok(self.constant_welfare(budget)?.map(|sum| (Cow::Owned(self.seen_by(0, &self.everything())), sum)))
            }
            Payoffs::General(_) => Ok(None),
        }
    }

    /// The sum of the players' payoffs.
    pub fn welfare(&self, profile: usize, budget: &mut Budget) -> Budgeted<Rational> {
        budget.sum((0..self.players.len()).map(|player| self.payoff(profile, player)))
    }

    /// The welfare, if it is the same at every profile.
    pub fn constant_welfare(&self, budget: &mut Budget) -> Budgeted<Option<Rational>> {
        let first = self.welfare(0, budget)?;
        for profile in 1..self.profile_count() {
            if self.welfare(profile, budget)? != first {
                return Ok(None);
            }
        }
        Ok(Some(first))
    }

    /// The numbers that the table stores.
    pub fn numbers(&self) -> &Matrix {
        let (Payoffs::ZeroSum { gains: numbers, .. } | Payoffs::General(numbers)) = &self.payoffs;
        numbers
    }

    pub fn written_as_losses(&self) -> bool {
        matches!(self.payoffs, Payoffs::ZeroSum { written_as_losses: true, .. })
    }
}

pub fn default_player(player: usize, players: usize) -> String {
    match (player, players) {
        (0, 2) => "Row".into(),
        (1, 2) => "Column".into(),
        _ => format!("Player {}", player + 1),
    }
}

/// `A1`, `A2`, … for the first player and `B1`, `B2`, … for the second.
pub fn default_label(player: usize, strategy: usize) -> String {
    match (b'A'..=b'Z').nth(player) {
        Some(letter) => format!("{}{}", char::from(letter), strategy + 1),
        None => format!("P{}.{}", player + 1, strategy + 1),
    }
}
