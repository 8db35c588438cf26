//! Nash equilibria against subgame-perfect ones.

use maximin_document::{Block, Step, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::normal_form::StrategyKind;
use rustc_hash::FxHashSet;

use super::labelled_form::{LabelledForm, LabelledForms};
use super::names::Names;
use super::threats::{self, judged, verdict};
use super::{mixed_nash, mixing, nash_families};

const PURE_SHOWN: usize = 12;

/// Adds to `blocks` as it goes, so that the pure equilibria stay if the work runs out.
pub fn add_blocks(names: &Names, forms: &LabelledForms, blocks: &mut Vec<Block>, budget: &mut Budget) -> Budgeted<()> {
    let (Some(fullest), Some(reduced)) = (forms.fullest(), &forms.reduced) else {
        blocks.push(Block::Aside(say!("Nash equilibria are not listed, because the normal form is too large.")));
        return Ok(());
    };
    let meaning = if names.structure.subgames.len() == 1 {
        say!("The only subgame is the whole game, so every Nash equilibrium is subgame perfect.")
    } else {
        say!(
            "A Nash equilibrium may rest on a threat that is never put to the test. It is *subgame perfect* only \
             if everyone would keep to the plan in every subgame, reached or not."
        )
    };
    let is_reduced = fullest.form.kind == StrategyKind::Reduced;
    let form = if is_reduced { "reduced normal form" } else { "normal form" };
    let found = match fullest.equilibria.len() {
        0 => say!("The {form} has no pure Nash equilibrium."),
        1 => say!("The {form} has 1 pure Nash equilibrium."),
        count => say!("The {form} has {count} pure Nash equilibria."),
    };
    blocks.push(Block::Paragraph(sentences([meaning, found])));
    blocks.extend(pure_equilibria(names, fullest, budget)?);
    if is_reduced && !fullest.equilibria.is_empty() {
        blocks.push(Block::Aside(say!(
            "Each is judged with the best play that was found where its plans are silent. Other play there may differ."
        )));
    }
    if names.analyses.has_two_players() {
        blocks.extend(mixed_nash::blocks(names, reduced, budget)?);
    } else if !mixing::equilibria(names)?.is_empty() {
        blocks.push(Block::Paragraph(say!(
            "Each subgame-perfect equilibrium that mixes is a Nash equilibrium too. With more than two players, other \
             mixed ones are not looked for."
        )));
    }
    Ok(())
}

fn pure_equilibria(names: &Names, labelled: &LabelledForm, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    // A table shows why each is an equilibrium. Without one the families must.
    if (labelled.equilibria.len() > PURE_SHOWN || !labelled.is_shown())
        && let Some(families) = nash_families::blocks(labelled, budget)?
    {
        return Ok(families);
    }
    let judge = |cell, budget: &mut Budget| judged(names, labelled.form.behaviour_in_cell(names.tree, cell), budget);
    // A subgame-perfect one, and one for each outcome, come before the rest, so that a short list shows the variety.
    let perfect = names.analyses.first_subgame_perfect().ok().flatten().map(|profile| &profile.moves);
    let is_perfect = |&cell: &usize| {
        let mut plans = labelled.form.plans.iter().zip(labelled.form.table.choices(cell));
        perfect.is_some_and(|moves| plans.all(|(own, at)| own[at].iter().all(|&(set, index)| moves[set] == index)))
    };
    let (mut seen, cells) = (FxHashSet::default(), labelled.equilibria.iter().copied());
    let (perfect, others): (Vec<usize>, Vec<usize>) = cells.partition(is_perfect);
    let (new, repeated): (Vec<usize>, Vec<usize>) =
        perfect.into_iter().chain(others).partition(|&cell| seen.insert(labelled.form.table.payoffs_at(cell)));
    let mut shown: Vec<usize> = new.into_iter().chain(repeated).take(PURE_SHOWN).collect();
    shown.sort_unstable();
    let step = |cell: usize| {
        let judged = judge(cell, budget)?;
        let parts = [labelled.paths(cell), threats::parts(names, &judged)].concat();
        Ok(Step { parts, blocks: vec![Block::Paragraph(verdict(names, labelled.profile(cell), &judged))] })
    };
    let steps = shown.into_iter().map(step).collect::<Budgeted<Vec<_>>>()?;
    let more = labelled.equilibria.len().saturating_sub(PURE_SHOWN);
    let rest = say!(more => "{more} more equilibrium is not shown." | "{more} more equilibria are not shown.");
    let rest = (more > 0).then_some(Block::Aside(rest));
    Ok((!steps.is_empty()).then_some(Block::Steps(steps)).into_iter().chain(rest).collect())
}
