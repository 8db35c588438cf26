//! Whether consistent beliefs support a weak perfect Bayesian equilibrium.
//!
//! Under consistent beliefs a plan is best at every set as soon as no single move does better at any. So each set puts
//! one linear condition for each of its moves on the sizes of its classes.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::assessment::{Bounds, Trembles};
use super::consistency::{Odds, Slips};
use super::margins;
use super::profile::Profile;
use super::supports::{self, Found};
use super::trembles::Classes;
use super::verdict::{Obstacle, Standing};

/// A set at which not every consistent belief will do. Its margins have a row for each class.
struct Need<'a> {
    set: usize,
    odds: &'a Odds,
    margins: Matrix,
}

/// Sets that the same slips lead to, so that one list of sizes serves them all.
struct Group<'a> {
    needs: Vec<Need<'a>>,
    /// Those of all the sets, side by side.
    margins: Matrix,
}

/// The profile must be weak perfect Bayesian.
pub(super) fn standing(profile: &Profile, odds: &[Odds], budget: &mut Budget) -> Budgeted<Standing> {
    let needs = needs(profile, odds, budget)?;
    for Need { set, odds, margins } in needs.iter().rev() {
        if margins::simplest_support(margins, budget)?.is_none() {
            let (corners, moves) = (odds.corners(budget)?, profile.single_moves(*set, budget)?);
            let objection = margins::objection(*set, corners, profile.payoffs(*set), moves, budget)?;
            return Ok(Standing::WeakPerfectBayesian(Obstacle::Forced(objection)));
        }
    }
    let (mut all, mut is_decided) = (Trembles::default(), true);
    for linked in components(groups(needs, budget)?, budget)? {
        let mut simplest = Vec::new();
        for group in &linked {
            match group.simplest_sizes(budget)? {
                Some(sizes) => simplest.push(sizes),
                None => return group.conflict(budget).map(Standing::WeakPerfectBayesian),
            }
        }
        match trembles(&linked, &simplest, budget)? {
            Found::Some(trembles) => all.moves.extend(trembles.moves),
            Found::None => return Ok(Standing::WeakPerfectBayesian(together(&linked))),
            Found::Unknown => is_decided = false,
        }
    }
    all.moves.sort_by_key(|tremble| (tremble.set, tremble.index));
    Ok(if is_decided { Standing::Sequential(all) } else { Standing::Undecided })
}

/// For each set, the bounds on its belief among the sequential equilibria of the profile, which must have one.
/// They are given where the belief is forced, or is tied to no other set than those of its own group.
pub(super) fn bounds(profile: &Profile, budget: &mut Budget) -> Budgeted<Vec<Option<Bounds>>> {
    let odds = Odds::of_every_set(profile, budget)?;
    let groups = groups(needs(profile, &odds, budget)?, budget)?;
    let at_set = |odds: &Odds| {
        budget.spend(30 * odds.slips.len() * (odds.slips.len() + groups.len()))?;
        if odds.slips.len() != 1 && !odds.is_free() {
            return Ok(None);
        }
        let tied: Vec<&Group> = groups.iter().filter(|group| share_a_slip(group.slips(), &odds.slips)).collect();
        let unconditional = Matrix::from_fn(odds.slips.len(), 1, |_, _| Rational::ZERO);
        let margins = match tied[..] {
            [] => &unconditional,
            [group] if group.slips() == odds.slips => &group.margins,
            _ => return Ok(None),
        };
        margins::bounds(&odds.weights, margins, budget).map(Some)
    };
    odds.iter().map(at_set).collect()
}

fn needs<'a>(profile: &Profile, odds: &'a [Odds], budget: &mut Budget) -> Budgeted<Vec<Need<'a>>> {
    let mut needs = Vec::new();
    for set in profile.sets().filter(|&set| !profile.on_path[set] && profile.nodes(set).len() > 1) {
        let moves = profile.single_moves(set, budget)?;
        let margins = margins::of(&odds[set].weights, &profile.payoffs(set), &moves, budget)?;
        if margins.least().is_negative() {
            needs.push(Need { set, odds: &odds[set], margins });
        }
    }
    Ok(needs)
}

fn groups<'a>(needs: Vec<Need<'a>>, budget: &mut Budget) -> Budgeted<Vec<Group<'a>>> {
    let mut groups: Vec<Group> = Vec::new();
    for need in needs {
        budget.spend((20 + 10 * need.margins.entries().len()) * (1 + groups.len()))?;
        match groups.iter_mut().find(|group| group.slips() == need.odds.slips) {
            Some(group) => {
                group.margins = side_by_side(&group.margins, &need.margins);
                group.needs.push(need);
            }
            None => groups.push(Group { margins: need.margins.clone(), needs: vec![need] }),
        }
    }
    Ok(groups)
}

/// The groups, in parts that have no slip in common.
fn components<'a>(groups: Vec<Group<'a>>, budget: &mut Budget) -> Budgeted<Vec<Vec<Group<'a>>>> {
    let mut parts: Vec<Vec<Group>> = Vec::new();
    for group in groups {
        let classes: usize = parts.iter().flatten().map(|other| other.slips().len()).sum();
        budget.spend(10 * classes * group.slips().len())?;
        let is_tied = |part: &mut Vec<Group>| part.iter().any(|other| share_a_slip(other.slips(), group.slips()));
        let mut joined: Vec<Group> = parts.extract_if(.., is_tied).flatten().collect();
        joined.push(group);
        parts.push(joined);
    }
    Ok(parts)
}

/// Each group's `simplest` sizes nearly always go together. If not, one hard profile gets only a share of the budget.
fn trembles(linked: &[Group], simplest: &[Vec<Rational>], budget: &mut Budget) -> Budgeted<Found<Trembles>> {
    let classes = Classes::of(linked.iter().map(Group::slips).collect());
    if let Some(trembles) = classes.trembles(simplest, budget)?.filter(|trembles| trembles.root == 1) {
        return Ok(Found::Some(trembles));
    }
    let margins: Vec<&Matrix> = linked.iter().map(|group| &group.margins).collect();
    Ok(budget.lend(budget.left() / 4, |budget| supports::search(&classes, &margins, budget))?.unwrap_or(Found::Unknown))
}

fn together(groups: &[Group]) -> Obstacle {
    let mut sets: Vec<usize> = groups.iter().flat_map(|group| &group.needs).map(|need| need.set).collect();
    sets.sort_unstable();
    Obstacle::Together(sets)
}

fn share_a_slip(one: &[Slips], other: &[Slips]) -> bool {
    one.iter().flatten().any(|slip| other.iter().any(|slips| slips.contains(slip)))
}

fn side_by_side(left: &Matrix, right: &Matrix) -> Matrix {
    let entries = (0..left.rows()).flat_map(|row| left.row(row).iter().chain(right.row(row)));
    Matrix::from_rows(left.columns() + right.columns(), entries.cloned().collect())
}

impl<'a> Group<'a> {
    fn slips(&self) -> &'a [Slips] {
        &self.needs[0].odds.slips
    }

    /// The sizes that meet every need and give the first set the simplest belief.
    fn simplest_sizes(&self, budget: &mut Budget) -> Budgeted<Option<Vec<Rational>>> {
        let totals: Vec<Rational> = budget.collect(self.needs[0].odds.weights.iter().map(|all| all.iter().sum()))?;
        let (rows, columns) = (self.margins.rows(), self.margins.columns());
        budget.spend(20 * rows * columns)?;
        let by_share = Matrix::from_fn(rows, columns, |row, column| &self.margins[(row, column)] / &totals[row]);
        let shares = margins::simplest_support(&by_share, budget)?;
        Ok(shares.map(|shares| shares.iter().zip(&totals).map(|(share, total)| share / total).collect()))
    }

    /// Why no sizes meet every need, though each can be met alone.
    fn conflict(&self, budget: &mut Budget) -> Budgeted<Obstacle> {
        for (first, second) in self.needs.iter().tuple_combinations() {
            if margins::simplest_support(&side_by_side(&first.margins, &second.margins), budget)?.is_none() {
                let mut at = |place: &Need, need: &Need| margins::bounds(&place.odds.weights, &need.margins, budget);
                let (needs, implied) = ([at(first, first)?, at(second, second)?], at(second, first)?);
                return Ok(Obstacle::Shared { sets: [first.set, second.set], needs, implied });
            }
        }
        Ok(together(std::slice::from_ref(self)))
    }
}
