//! What kind of game it is, with a witness against each property that it lacks.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};

use super::coalition::Coalition;
use super::worths::Worths;

/// The members of a coalition with its worth or cost. A vote can have too many players for a [`Coalition`].
#[derive(Clone, Debug, PartialEq)]
pub struct Witness {
    pub members: Vec<usize>,
    pub amount: Rational,
}

/// Each field `not_…` is `None` if the game has that property. In a cost game they speak of savings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traits {
    /// Two disjoint coalitions, and their union, which gains less than both.
    pub not_superadditive: Option<[Witness; 3]>,
    /// A player, and two pairs of a coalition without and with them. They gain the second less, though it holds the first.
    pub not_convex: Option<(usize, [[Witness; 2]; 2])>,
    /// A coalition, and a larger one whose amount is smaller.
    pub not_monotone: Option<[Witness; 2]>,
    /// A coalition whose amount is neither 0 nor 1, or the grand coalition if its is not 1.
    pub not_simple: Option<Witness>,
    /// The amount of the grand coalition, and the sum of the players' own.
    pub together_and_apart: [Rational; 2],
    pub is_essential: bool,
    /// Each adds the same to every coalition, which comes with them. In a simple game only those who add 0 count.
    pub dummies: Vec<(usize, Rational)>,
    /// Every coalition without one of these is worth 0, and some coalition is worth more.
    pub veto_players: Vec<usize>,
    /// All the players, in classes whose members can swap places.
    pub classes: Vec<Vec<usize>>,
}

/// The first of `coalitions` that passes a `test`, which takes a few sums.
fn first(
    coalitions: impl Iterator<Item = Coalition>,
    budget: &mut Budget,
    test: impl Fn(Coalition) -> bool,
) -> Budgeted<Option<Coalition>> {
    for coalition in coalitions {
        budget.spend(12)?;
        if test(coalition) {
            return Ok(Some(coalition));
        }
    }
    Ok(None)
}

/// The coalitions that have none of the players who are `left_out`, the empty one last.
fn without(worths: &Worths, left_out: &[usize]) -> impl Iterator<Item = Coalition> + use<> {
    let rest = Coalition::grand(worths.players()).minus(left_out.iter().copied().collect());
    rest.parts().chain([Coalition::EMPTY])
}

/// A coalition and two players outside it, of whom the first adds less once the second has joined.
/// If there is none the game is convex, since any larger coalition is reached one player at a time.
pub(super) fn concavity(gains: &Worths, budget: &mut Budget) -> Budgeted<Option<(Coalition, [usize; 2])>> {
    for (a, b) in (0..gains.players()).tuple_combinations() {
        let falls = |coalition: Coalition| gains.marginal(coalition, a) > gains.marginal(coalition.with(b), a);
        if let Some(coalition) = first(without(gains, &[a, b]), budget, falls)? {
            return Ok(Some((coalition, [a, b])));
        }
    }
    Ok(None)
}

/// Two parts of a coalition that are worth more than it.
fn gainful_split(gains: &Worths, budget: &mut Budget) -> Budgeted<Option<[Coalition; 2]>> {
    for whole in Coalition::by_size(gains.players()) {
        let rest = Coalition::from_iter(whole.members().skip(1));
        if let Some(part) = first(rest.parts(), budget, |part| &gains[part] + &gains[whole.minus(part)] > gains[whole])?
        {
            return Ok(Some([whole.minus(part), part]));
        }
    }
    Ok(None)
}

pub(super) fn not_simple(worths: &Worths) -> Option<Coalition> {
    let is_odd = |&coalition: &Coalition| !worths[coalition].is_zero() && worths[coalition] != Rational::ONE;
    let grand = Coalition::grand(worths.players());
    Coalition::all(worths.players()).find(is_odd).or(worths.grand().is_zero().then_some(grand))
}

fn classes(worths: &Worths, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    let mut classes: Vec<Vec<usize>> = Vec::new();
    'players: for player in 0..worths.players() {
        for class in &mut classes {
            let differs = |coalition: Coalition| worths[coalition.with(player)] != worths[coalition.with(class[0])];
            if first(without(worths, &[player, class[0]]), budget, differs)?.is_none() {
                class.push(player);
                continue 'players;
            }
        }
        classes.push(vec![player]);
    }
    Ok(classes)
}

impl Traits {
    /// `amounts` are the worths or costs as stated, and `gains` the same with a cost negated.
    pub(super) fn of(amounts: &Worths, gains: &Worths, budget: &mut Budget) -> Budgeted<Self> {
        let players = amounts.players();
        let witness = |it: Coalition| Witness { members: it.members().collect(), amount: amounts[it].clone() };
        let concavity = concavity(gains, budget)?;
        // A convex game is superadditive, which spares the longest test.
        let split = if concavity.is_some() { gainful_split(gains, budget)? } else { None };
        let mut traits = Self {
            not_superadditive: split.map(|[a, b]| [a, b, a.union(b)].map(witness)),
            not_convex: concavity.map(|(small, [player, other])| {
                (player, [small, small.with(other)].map(|it| [it, it.with(player)].map(witness)))
            }),
            not_simple: not_simple(amounts).map(witness),
            together_and_apart: [amounts.grand().clone(), amounts.singles().iter().sum()],
            is_essential: gains.surplus(Coalition::grand(players)).is_positive(),
            classes: classes(amounts, budget)?,
            ..Self::default()
        };
        for (player, own) in amounts.singles().into_iter().enumerate() {
            let mut find = |test: &dyn Fn(Coalition) -> bool| first(without(amounts, &[player]), budget, test);
            if traits.not_monotone.is_none() {
                let smaller = find(&|coalition| amounts[coalition.with(player)] < amounts[coalition])?;
                traits.not_monotone = smaller.map(|it| [it, it.with(player)].map(witness));
            }
            if (own.is_zero() || traits.not_simple.is_some())
                && find(&|it| amounts.marginal(it, player) != own)?.is_none()
            {
                traits.dummies.push((player, own));
            }
            if gains.grand().is_positive() && find(&|coalition| !gains[coalition].is_zero())?.is_none() {
                traits.veto_players.push(player);
            }
        }
        Ok(traits)
    }
}
