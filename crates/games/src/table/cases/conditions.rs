//! What all the parameters together must satisfy for a cell to be an equilibrium, or a strategy to be dominant.

use itertools::Itertools;
use maximin_exact::algebra::{Inequality, RationalFunction, Relation};
use maximin_exact::formula::Formula;
use maximin_exact::{Budget, Budgeted};

use super::pieces::Piece;
use crate::table::{Formulas, Table};
use crate::tidy::Ranges;

/// All that must hold. With nothing in it, it always holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Requirement {
    pub inequalities: Vec<Inequality>,
    /// Comparisons of payoffs that have pieces, or a parameter in an exponent.
    pub as_written: Vec<(Formula, Relation, Formula)>,
}

impl Requirement {
    pub fn is_empty(&self) -> bool {
        self.inequalities.is_empty() && self.as_written.is_empty()
    }

    /// Whether the two have the same conditions, in any order.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let implies = |a: &Self, b: &Self| {
            b.inequalities.iter().all(|one| a.inequalities.contains(one))
                && b.as_written.iter().all(|one| a.as_written.contains(one))
        };
        implies(self, other) && implies(other, self)
    }
}

/// When a strategy is dominant. `None` is never.
pub struct Dominant {
    pub strictly: Option<Requirement>,
    /// It never pays less than another, and none of the exceptions holds, in which another always pays the same.
    pub weakly: Option<(Requirement, Vec<Requirement>)>,
}

/// The equilibrium of a 2×2 game in which both players mix.
pub struct Mixing {
    /// For each player, the probability of the first strategy.
    pub probabilities: [RationalFunction; 2],
    pub payoffs: [RationalFunction; 2],
    /// The payoffs in each cell.
    pub cells: Piece,
    /// Both probabilities lie strictly between 0 and 1 when one of these holds.
    pub exists: Vec<Requirement>,
}

pub struct Conditions {
    /// When each cell is an equilibrium. `None` is never.
    pub cells: Vec<Option<Requirement>>,
    /// By player and strategy.
    pub dominance: Vec<Vec<Dominant>>,
    pub mixing: Option<Mixing>,
}

/// A payoff as it was written, and as one rational function if it is that all through the ranges.
type Payoff = (Formula, Option<RationalFunction>);

struct Letters<'a> {
    table: &'a Table,
    /// By profile and player.
    payoffs: Vec<Vec<Payoff>>,
    ranges: Ranges,
}

impl Conditions {
    pub(super) fn of(table: &Table, formulas: &Formulas, budget: &mut Budget) -> Budgeted<Self> {
        let (ranges, players) = (Ranges::of(&formulas.parameters), 0..table.players.len());
        let mut payoffs = Vec::new();
        for profile in 0..table.profile_count() {
            let payoff = |player| {
                let formula = formulas.payoff(profile, player);
                Ok((formula.clone(), single_piece(&formula, &ranges, budget)?))
            };
            payoffs.push(players.clone().map(payoff).collect::<Budgeted<_>>()?);
        }
        let game = Letters { table, payoffs, ranges };
        let cells =
            (0..table.profile_count()).map(|profile| game.equilibrium(profile, budget)).collect::<Budgeted<_>>()?;
        let of_player = |player| (0..table.count(player)).map(|own| game.dominant(player, own, budget)).collect();
        let dominance = players.map(of_player).collect::<Budgeted<_>>()?;
        Ok(Self { cells, dominance, mixing: game.mixing(budget)? })
    }
}

fn single_piece(formula: &Formula, ranges: &Ranges, budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
    budget.spend(1000)?;
    let Ok(piecewise) = formula.pieces(budget)? else { return Ok(None) };
    let mut values = Vec::new();
    for piece in piecewise.pieces {
        if !ranges.exclude(&piece.conditions, budget)? {
            values.extend(piece.value);
        }
    }
    Ok(values.into_iter().all_equal_value().ok())
}

impl Letters<'_> {
    /// That each payoff on the left stands in `relation` to its partner, where what is `given` holds.
    fn require(
        &self,
        pairs: &[[&Payoff; 2]],
        relation: Relation,
        given: &[Inequality],
        budget: &mut Budget,
    ) -> Budgeted<Option<Requirement>> {
        let (mut inequalities, mut as_written) = (Vec::new(), Vec::new());
        for [left, right] in pairs {
            budget.spend(100 * as_written.len())?;
            let difference = match (&left.1, &right.1) {
                (Some(left), Some(right)) => left.minus(right, budget)?,
                _ if left.0 == right.0 => RationalFunction::default(),
                _ => {
                    let comparison = (left.0.clone(), relation, right.0.clone());
                    as_written.extend((!as_written.contains(&comparison)).then_some(comparison));
                    continue;
                }
            };
            inequalities.push(self.ranges.inequality(&difference, relation, budget)?);
        }
        Ok(self
            .ranges
            .needed(inequalities, given, budget)?
            .map(|inequalities| Requirement { inequalities, as_written }))
    }

    /// `player`'s payoffs from two strategies, while the others stay as in `base`.
    fn pair(&self, player: usize, base: usize, strategies: [usize; 2]) -> [&Payoff; 2] {
        strategies.map(|strategy| &self.payoffs[base + strategy * self.table.stride(player)][player])
    }

    fn equilibrium(&self, profile: usize, budget: &mut Budget) -> Budgeted<Option<Requirement>> {
        let mut pairs = Vec::new();
        for (player, own) in self.table.choices(profile).into_iter().enumerate() {
            let base = profile - own * self.table.stride(player);
            let rivals = (0..self.table.count(player)).filter(|&rival| rival != own);
            pairs.extend(rivals.map(|rival| self.pair(player, base, [own, rival])));
        }
        self.require(&pairs, Relation::AtLeast, &[], budget)
    }

    fn dominant(&self, player: usize, own: usize, budget: &mut Budget) -> Budgeted<Dominant> {
        let bases = self.table.opposing_profiles(player, &self.table.everything());
        let against = |rival| bases.iter().map(|&base| self.pair(player, base, [own, rival])).collect_vec();
        let rivals = (0..self.table.count(player)).filter(|&rival| rival != own).map(against).collect_vec();
        let never = Dominant { strictly: None, weakly: None };
        let Some(no_worse) = self.require(&rivals.concat(), Relation::AtLeast, &[], budget)? else { return Ok(never) };
        let mut exceptions = Vec::new();
        for pairs in &rivals {
            match self.require(pairs, Relation::Equal, &no_worse.inequalities, budget)? {
                Some(ties) if ties.is_empty() => return Ok(never),
                ties => exceptions.extend(ties.filter(|ties| !exceptions.contains(ties))),
            }
        }
        let strictly = self.require(&rivals.concat(), Relation::Greater, &[], budget)?;
        Ok(Dominant { strictly, weakly: Some((no_worse, exceptions)) })
    }

    /// `None` unless the table is 2×2, its payoffs have no pieces, and each player can be made indifferent.
    fn mixing(&self, budget: &mut Budget) -> Budgeted<Option<Mixing>> {
        let functions = self.payoffs.iter().flatten().map(|payoff| payoff.1.as_ref()).collect::<Option<Vec<_>>>();
        let (Some(functions), [2, 2]) = (functions, &self.table.strategies.iter().map(Vec::len).collect_vec()[..])
        else {
            return Ok(None);
        };
        let mut probabilities: [RationalFunction; 2] = Default::default();
        let (mut payoffs, mut losses) = (probabilities.clone(), [probabilities.clone(), probabilities.clone()]);
        for player in 0..2 {
            let cell =
                |own: usize, other: usize| own * self.table.stride(player) + other * self.table.stride(1 - player);
            let payoff = |own, other| functions[2 * cell(own, other) + player];
            let [first, second] =
                [payoff(0, 0).minus(payoff(1, 0), budget)?, payoff(1, 1).minus(payoff(0, 1), budget)?];
            let Some(probability) = second.over(&first.plus(&second, budget)?, budget)? else { return Ok(None) };
            let gain = payoff(0, 0).minus(payoff(0, 1), budget)?.times(&probability, budget)?;
            (payoffs[player], probabilities[1 - player]) = (payoff(0, 1).plus(&gain, budget)?, probability);
            losses[player] = [first, second];
        }
        // A probability lies between 0 and 1 when the other player's losses by leaving the two cells of the
        // diagonal have the same sign.
        let (sides, mut exists) = ([Relation::Greater, Relation::Less], Vec::new());
        for relations in sides.into_iter().cartesian_product(sides) {
            let signed = losses
                .iter()
                .zip(<[_; 2]>::from(relations))
                .flat_map(|(both, side)| both.iter().map(move |loss| (loss, side)));
            let inequalities =
                signed.map(|(loss, side)| self.ranges.inequality(loss, side, budget)).collect::<Budgeted<_>>()?;
            let needed = self.ranges.needed(inequalities, &[], budget)?;
            exists.extend(needed.map(|inequalities| Requirement { inequalities, as_written: Vec::new() }));
        }
        let cells = functions.chunks(2).map(|cell| cell.iter().copied().cloned().collect()).collect();
        Ok(Some(Mixing { probabilities, payoffs, cells, exists }))
    }
}
