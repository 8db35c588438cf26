//! Many pure Nash equilibria, told by their play and the moves that are free off its path.

use itertools::Itertools;
use maximin_document::{Block, Prose, Step, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::nash_families::NashFamily;
use maximin_games::tree::normal_form::StrategyKind;

use super::labelled_form::LabelledForm;
use super::threats::{self, judged, not_credible, verdict};
use super::{answer, plans};

const MOST_EQUILIBRIA: usize = 256;
const MOST_FAMILIES: usize = 8;

/// `None` unless the families are few, and each fits a small table.
pub fn blocks(labelled: &LabelledForm, budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let LabelledForm { names, form, equilibria, .. } = labelled;
    let sets = names.structure.sets_of.concat();
    if form.kind != StrategyKind::Full
        || sets.len() > answer::MOST_ROWS
        || !(1..=MOST_EQUILIBRIA).contains(&equilibria.len())
    {
        return Ok(None);
    }
    let families = NashFamily::all(names.tree, form, equilibria, budget)?;
    if families.len() > MOST_FAMILIES {
        return Ok(None);
    }
    let rule = say!(
        "Take each path of play in turn. It belongs to an equilibrium just when the moves off the path can be chosen so \
         that nobody gains by leaving it."
    );
    let steps = families.iter().map(|family| step(labelled, family, &sets, budget)).collect::<Budgeted<_>>()?;
    Ok(Some(vec![Block::Paragraph(rule), Block::Steps(steps)]))
}

fn step(labelled: &LabelledForm, family: &NashFamily, sets: &[usize], budget: &mut Budget) -> Budgeted<Step> {
    let (LabelledForm { names, form, .. }, first) = (labelled, family.cells[0]);
    let judge = |&cell: &usize| judged(names, form.behaviour_in_cell(names.tree, cell), budget);
    let verdicts = family.cells.iter().map(judge).collect::<Budgeted<Vec<_>>>()?;
    let example = verdicts.iter().find(|one| one.deviation.is_some()).unwrap_or(&verdicts[0]);
    let parts = [labelled.paths(first), threats::parts(names, example)].concat();
    let reason = departures(labelled, family, budget)?;
    if let [only] = &verdicts[..] {
        let lead = Block::Paragraph(verdict(names, labelled.profile(first), only));
        return Ok(Step { parts, blocks: [lead].into_iter().chain(reason).collect() });
    }
    let (count, payoffs) = (family.cells.len(), tuple(verdicts[0].payoffs()));
    let play = |set: usize| match &family.moves[set][..] {
        free if free.len() > 1 && free.len() == names.tree.sets()[set].moves.len() => say!("any move"),
        free => listed(free.iter().map(|&at| names.move_of(set, at)), "or"),
    };
    let mut blocks = vec![Block::Paragraph(say!("*{count} equilibria* pay ${payoffs}$:"))];
    blocks.extend(plans::one(names, sets, &play).into_iter().chain(reason));
    let mut members =
        family.cells.iter().map(|&cell| labelled.profile(cell)).zip(verdicts.iter().map(|one| &one.deviation));
    let perfect =
        members.clone().filter_map(|(profile, deviation)| deviation.is_none().then_some(profile)).collect_vec();
    let threat = members.find_map(|(profile, deviation)| Some(not_credible(names, profile, deviation.as_ref()?)));
    let (some, profiles) = (perfect.len(), listed(perfect, "and"));
    blocks.push(Block::Paragraph(match threat {
        None => say!("All are *subgame perfect*."),
        Some(threat) if some == 0 => say!("None is subgame perfect. For example, {threat}"),
        Some(threat) => say!(some => "Only {profiles} is *subgame perfect*. Among the others, {threat}"
            | "Only {profiles} are *subgame perfect*. Among the others, {threat}"),
    }));
    Ok(Step { parts, blocks })
}

/// What each player could get by leaving the path. With chance there are several paths to leave, and nothing is said.
fn departures(labelled: &LabelledForm, family: &NashFamily, budget: &mut Budget) -> Budgeted<Option<Block>> {
    let (LabelledForm { names, form, .. }, mut lines) = (labelled, Vec::<Prose>::new());
    for player in (0..form.plans.len()).filter(|_| !names.tree.has_chance()) {
        let departures = family.departures(form, player, budget)?;
        let is_one_place = departures.keys().map(|(set, _)| set).all_equal();
        let told = departures.iter().map(|(&(set, at), paid)| match is_one_place {
            true => say!("{paid} with {choice}", choice = names.move_of(set, at)),
            false => {
                say!("{paid} with {choice} {place}", choice = names.move_of(set, at), place = names.set_place(set))
            }
        });
        let line = say!(
            "{player} gets {payoff}, and by leaving the path at most {others}.",
            payoff = form.table.payoff(family.cells[0], player),
            player = names.player(player),
            others = listed(told, "and")
        );
        lines.extend((!departures.is_empty()).then_some(line));
    }
    Ok((!lines.is_empty()).then(|| Block::Paragraph(sentences(lines))))
}
