//! One round of a repeated game: what can be played in it, and what a deviation gains there.

use maximin_exact::{Budget, Budgeted, Rational, Stopped};

use crate::Analysis;
use crate::mix::{MixedStrategy, is_mixed};
use crate::table::responses::best_responses_at;
use crate::table::{Analyses, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum Profile {
    /// A cell, by its number.
    Pure(usize),
    /// A mixture for each of two players.
    Mixed([MixedStrategy; 2]),
}

/// What is played in a round, and what it pays each player.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub profile: Profile,
    pub payoffs: Vec<Rational>,
}

impl Outcome {
    pub fn of_cell(table: &Table, cell: usize) -> Self {
        Self { profile: Profile::Pure(cell), payoffs: table.payoffs_at(cell) }
    }
}

/// For each player, the first of the `outcomes` that pays them least. It is empty if there are none.
pub fn worst_for_each<'a>(outcomes: &[&'a Outcome]) -> Vec<&'a Outcome> {
    let players = 0..outcomes.first().map_or(0, |first| first.payoffs.len());
    players.filter_map(|player| outcomes.iter().copied().min_by_key(|outcome| &outcome.payoffs[player])).collect()
}

/// Ranks payoffs as the players together would: by their sum, and then by the smallest.
pub fn appeal(payoffs: &[Rational]) -> (Rational, Option<Rational>) {
    (payoffs.iter().sum(), payoffs.iter().min().cloned())
}

/// The payoff of a best response, by player and by the choices of the others.
pub struct BestPayoffs(Vec<Vec<Rational>>);

impl BestPayoffs {
    fn of(table: &Table, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(8 * table.profile_count() * table.players.len())?;
        let (everything, mut best) = (table.everything(), Vec::new());
        for player in 0..table.players.len() {
            budget.hold(table.profile_count() / table.count(player) * size_of::<Rational>())?;
            let others = table.opposing_profiles(player, &everything);
            best.push(budget.collect(others.into_iter().map(|base| best_responses_at(table, base, player).1))?);
        }
        Ok(Self(best))
    }

    /// The most that `player` can get while the others stay as in `cell`.
    pub fn at(&self, table: &Table, cell: usize, player: usize) -> &Rational {
        let stride = table.stride(player);
        &self.0[player][cell / (stride * table.count(player)) * stride + cell % stride]
    }

    /// How much more that is than the cell pays them.
    pub fn gain(&self, table: &Table, cell: usize, player: usize) -> Rational {
        self.at(table, cell, player) - table.payoff(cell, player)
    }
}

impl Analyses<'_> {
    pub fn best_payoffs(&self) -> Budgeted<&BestPayoffs> {
        self.results.keep(Analysis::Repeated, |budget| BestPayoffs::of(self.table, budget))
    }

    pub fn pure_stage_equilibria(&self) -> Budgeted<&Vec<Outcome>> {
        self.results.keep(Analysis::Repeated, |budget| {
            let (cells, players) = (self.pure_equilibria()?, self.table.players.len());
            budget.hold(cells.len() * (size_of::<Outcome>() + players * size_of::<Rational>()))?;
            Ok(cells.iter().map(|&cell| Outcome::of_cell(self.table, cell)).collect())
        })
    }

    /// The extreme equilibria in which somebody mixes. `None` if they are not known, as for three or more players.
    pub fn mixed_stage_equilibria(&self) -> Budgeted<Option<&Vec<Outcome>>> {
        let found = self.results.keep(Analysis::Repeated, |_| {
            let all = match self.has_two_players().then(|| self.extreme_equilibria()) {
                None | Some(Err(Stopped::OutOfWork)) => return Ok(None),
                Some(all) => all?,
            };
            let mixed = all.iter().filter(|one| is_mixed(&one.strategies));
            Ok(Some(Vec::from_iter(mixed.map(|one| Outcome {
                profile: Profile::Mixed(one.strategies.clone()),
                payoffs: one.payoffs.to_vec(),
            }))))
        });
        found.map(Option::as_ref)
    }

    /// The pure equilibria and then, if they are wanted and known, the `mixed` ones.
    pub fn stage_equilibria(&self, mixed: bool) -> Budgeted<Vec<&Outcome>> {
        let more = if mixed { self.mixed_stage_equilibria()? } else { None };
        Ok(self.pure_stage_equilibria()?.iter().chain(more.into_iter().flatten()).collect())
    }
}
