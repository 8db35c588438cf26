//! One equilibrium at a time, for the reader to page through or play against.

use maximin_document::{Block, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Stopped};
use maximin_games::tree::credibility::{Verdict, judge};
use maximin_games::tree::nash::distinct_in_behaviour;
use maximin_games::tree::{Analyses, Behaviour};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::answer::{self, conclusion, play};
use super::figure::Expectations;
use super::labelled_form::LabelledForms;
use super::names::Names;
use super::value::Value;
use super::{mixing, plans, threats};

#[derive(Clone, Debug, PartialEq)]
pub struct ShownEquilibrium {
    /// How many equilibria of its kind there are, in decimal.
    pub count: String,
    pub behaviour: Behaviour,
    pub expectations: Option<Expectations>,
    /// One or two short sentences, and a table where names do not say enough.
    pub blocks: Vec<Block>,
}

/// The subgame-perfect equilibrium of this rank, in decimal from 0: the pure ones, and then the mixed ones that were
/// found. A rank past the end gives the last.
pub fn subgame_perfect_equilibrium(
    analyses: &Analyses,
    rank: &str,
    budget: &mut Budget,
) -> Budgeted<Option<ShownEquilibrium>> {
    let (names, rank) = (&Names::new(analyses), rank.trim().parse().unwrap_or_default());
    let count = (analyses.subgame_perfect()?.count() + mixing::equilibria(names)?.len()).to_string();
    if let Some(verdict) = mixed_subgame_perfect(names, &rank, budget)? {
        let blocks = mixed_conclusion(names, &verdict);
        return Ok(Some(ShownEquilibrium { count, blocks, behaviour: verdict.behaviour, expectations: None }));
    }
    Ok(analyses.nth_subgame_perfect(&rank, budget)?.map(|equilibrium| {
        let behaviour = equilibrium.behaviour(analyses.tree);
        let said = Block::Paragraph(sentences([conclusion(names, &equilibrium), play(names, &equilibrium)]));
        ShownEquilibrium {
            count,
            blocks: [vec![said], keyed(names, &behaviour)].concat(),
            behaviour,
            expectations: None,
        }
    }))
}

/// The subgame-perfect equilibrium of this rank, if that is past the pure ones and some mixed one is known.
pub(super) fn mixed_subgame_perfect(names: &Names, rank: &BigUint, budget: &mut Budget) -> Budgeted<Option<Verdict>> {
    let mixed = mixing::equilibria(names)?;
    let Some(last) = mixed.last() else { return Ok(None) };
    let pure = names.analyses.subgame_perfect()?.count();
    let chosen = (*rank >= pure).then(|| (rank - pure).to_usize().and_then(|at| mixed.get(at)).unwrap_or(last));
    chosen.map(|one| judge(names.tree, names.structure, one.behaviour.clone(), budget)).transpose()
}

pub(super) fn mixed_conclusion(names: &Names, verdict: &Verdict) -> Vec<Block> {
    let said = say!(
        "This *mixed* equilibrium is subgame perfect, with expected payoffs ${payoffs}$.",
        payoffs = tuple(verdict.payoffs())
    );
    [vec![Block::Paragraph(said)], table(names, &verdict.behaviour)].concat()
}

/// The table of `behaviour`, if the names of strategies need a key.
pub(super) fn keyed(names: &Names, behaviour: &Behaviour) -> Vec<Block> {
    if plans::any_needs_key(names) { table(names, behaviour) } else { Vec::new() }
}

/// A long table is left out, as the tree beside it shows the same.
fn table(names: &Names, behaviour: &Behaviour) -> Vec<Block> {
    let sets = Some(names.structure.sets_of.concat()).filter(|sets| sets.len() <= answer::MOST_ROWS);
    plans::one(names, &sets.unwrap_or_default(), &|set| plans::mixture(names, set, &behaviour[set]))
}

/// The Nash equilibrium of this rank, or else the last: the pure ones, and then the mixed extreme ones of two
/// players with perfect recall. `None` when there is none of these, or the normal form is too large.
pub fn nash_equilibrium(analyses: &Analyses, rank: &str, budget: &mut Budget) -> Budgeted<Option<ShownEquilibrium>> {
    let names @ &Names { tree, structure, .. } = &Names::new(analyses);
    let forms = LabelledForms::of(names, budget)?;
    let (Some(fullest), Some(reduced)) = (forms.fullest(), &forms.reduced) else { return Ok(None) };
    let (rank, pure) = (rank.parse().unwrap_or(usize::MAX), fullest.equilibria);
    let mixed = if structure.perfect_recall { analyses.mixed_equilibria() } else { Ok(Vec::new()) };
    let (mixed, remark) = match mixed.and_then(|mixed| distinct_in_behaviour(tree, reduced.form, mixed, budget)) {
        Err(Stopped::OutOfWork) if !pure.is_empty() => {
            (Vec::new(), Some(say!("There was too much work to list the mixed ones.")))
        }
        mixed => (mixed?, None),
    };
    let chosen_mixed = rank.checked_sub(pure.len()).and_then(|rank| mixed.get(rank).or(mixed.last()));
    let (name, behaviour) = match (chosen_mixed, pure.get(rank).or(pure.last())) {
        (Some(chosen), _) => {
            (reduced.mixed_profile(&chosen.strategies), reduced.form.behaviour(tree, &chosen.strategies))
        }
        (None, Some(&cell)) => (fullest.profile(cell), fullest.form.behaviour_in_cell(tree, cell)),
        (None, None) => return Ok(None),
    };
    let verdict = threats::judged(names, behaviour, budget)?;
    let blocks = [Block::Paragraph(threats::verdict(names, name, &verdict))].into_iter();
    let blocks = blocks.chain(keyed(names, &verdict.behaviour)).chain(remark.map(Block::Aside));
    let count = (pure.len() + mixed.len()).to_string();
    Ok(Some(ShownEquilibrium { count, blocks: blocks.collect(), behaviour: verdict.behaviour, expectations: None }))
}

/// Optimal behaviour, if the tree has a value.
pub fn optimal_play(analyses: &Analyses) -> Budgeted<Option<ShownEquilibrium>> {
    Ok(Value::of(&Names::new(analyses))?.map(|value| ShownEquilibrium {
        count: "1".into(),
        behaviour: value.play.behaviour.clone(),
        expectations: None,
        blocks: vec![Block::Paragraph(sentences([value.worth(), value.fairness()]))],
    }))
}
