//! When beliefs have something to say about a tree, and the equilibria that are known with theirs.

use maximin_exact::{Budget, Budgeted, Stopped};
use maximin_games::tree::beliefs::Verdict;
use maximin_games::tree::normal_form::StrategyKind;
use num_bigint::BigUint;

use crate::tree::names::Names;

/// The largest reduced normal form whose mixed equilibria are looked for unasked.
const MOST_CELLS: usize = 256;

/// Whether some player has a belief to form.
pub fn apply(names: &Names) -> bool {
    names.structure.perfect_recall && !names.structure.perfect_information
}

/// Whether beliefs may say more than the value or subgame perfection does. They cannot where players only move at once.
pub fn matter(names: &Names) -> bool {
    apply(names) && !names.analyses.has_value() && !shared_sets(names).all(|set| names.is_simultaneous(set))
}

/// The players' information sets, in the order of the tree.
pub fn sets<'a>(names: &Names<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let tree = names.tree;
    (0..tree.sets().len()).filter(move |&set| tree.sets()[set].probabilities.is_empty())
}

/// Those that have several nodes.
pub fn shared_sets<'a>(names: &Names<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let members = &names.structure.members;
    sets(names).filter(move |&set| members[set].len() > 1)
}

/// Whether the mixed equilibria take so little work that the answer can wait for them.
pub fn mixing_is_quick(names: &Names) -> bool {
    let is_small = |shape: &[BigUint]| shape.iter().product::<BigUint>() <= MOST_CELLS.into();
    names.analyses.has_behaviour_equilibria()
        && names.analyses.normal_form_shape(StrategyKind::Reduced).is_ok_and(is_small)
}

pub struct Found<'a> {
    /// All the pure weak perfect Bayesian equilibria, and the other pure Nash equilibria unless they are too many.
    /// `None` if the search was not finished.
    pub pure: Option<&'a [Verdict]>,
    /// Further equilibria. They mix, unless `pure` is missing.
    pub others: Vec<Verdict>,
}

impl<'a> Found<'a> {
    pub fn of(names: &Names<'a>, budget: &mut Budget) -> Budgeted<Self> {
        let analyses = names.analyses;
        let pure = match within_budget(analyses.refinements())? {
            None => within_budget(analyses.pure_perfect_bayesian())?,
            all => all,
        };
        let mut found = Self { pure, others: Vec::new() };
        if mixing_is_quick(names) {
            let all = within_budget(analyses.behaviour_equilibria())?.into_iter().flatten().map(|one| &one.verdict);
            found.others.extend(all.filter(|one| pure.is_none() || one.moves(names.tree).is_none()).cloned());
        }
        if !found.all().any(Verdict::is_sequential) {
            found.others.extend(within_budget(analyses.one_sequential())?.cloned());
        }
        if !found.all().any(Verdict::is_sequential) && !analyses.has_two_players() {
            for one in analyses.generalised_induction()?.iter().flat_map(|induction| induction.mixed(names.tree)) {
                found.others.push(analyses.verdict(&one.behaviour, budget)?);
            }
        }
        Ok(found)
    }

    pub fn pure(&self) -> impl Iterator<Item = &'a Verdict> + use<'a> {
        self.pure.into_iter().flatten()
    }

    /// The pure ones first.
    pub fn all(&self) -> impl Iterator<Item = &Verdict> {
        self.pure.into_iter().flatten().chain(&self.others)
    }
}

/// A result that runs out of budget is missing, like one that is past a limit. Only an interrupt is passed on.
pub fn within_budget<T>(result: Budgeted<Option<T>>) -> Budgeted<Option<T>> {
    if matches!(result, Err(Stopped::OutOfWork)) { Ok(None) } else { result }
}
