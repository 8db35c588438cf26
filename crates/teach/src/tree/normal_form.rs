//! The sections that turn a tree into a table.

use maximin_document::{Block, Prose, Role, listed, math, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::tree::normal_form::StrategyKind;

use super::backward_induction::{TERMS_SHOWN, weighted_sum};
use super::labelled_form::{CELLS_TO_OPEN, LabelledForm, LabelledForms};
use super::names::{Names, large_count};
use super::{nash, plans};
use crate::author::{Author, Topic, work};

const FULL: Topic = work("normal-form", "The normal form", Analysis::Equilibria);
const REDUCED: Topic = work("reduced-normal-form", "The reduced normal form", Analysis::Equilibria);
pub const NASH: Topic = work("nash", "Nash equilibria and credible threats", Analysis::Equilibria);

/// The largest table whose every average is written out, and the largest tree in which any is.
const CELLS_AVERAGED: usize = 8;
const NODES_AVERAGED: usize = 100;

/// All is folded into one section if `is_told` says that others give finer equilibria.
pub fn write(names: &Names, is_told: bool, author: &mut Author) {
    if !author.wants(Analysis::Equilibria) {
        return;
    }
    if is_told {
        let folded = Topic { role: Role::Further, title: "The normal form and its Nash equilibria", ..NASH };
        return author.on_request(folded, |budget| {
            let forms = LabelledForms::of(names, budget)?;
            let mut blocks = sections(names, &forms, budget)?.concat();
            nash::add_blocks(names, &forms, &mut blocks, budget).map(|()| blocks)
        });
    }
    let budget = &mut author.budget(Analysis::Equilibria);
    let built = LabelledForms::of(names, budget).and_then(|forms| Ok((sections(names, &forms, budget)?, forms)));
    let ([full, reduced], forms) = match built {
        Ok(built) => built,
        Err(why) => return author.write_until(FULL, Vec::new(), Some(why)),
    };
    author.write(FULL, full);
    author.write(REDUCED, reduced);
    let mut blocks = Vec::new();
    let stopped = nash::add_blocks(names, &forms, &mut blocks, budget).err();
    author.write_until(NASH, blocks, stopped);
}

/// The sections on the full and the reduced normal form. The second is empty when reducing changes nothing.
fn sections(names: &Names, forms: &LabelledForms, budget: &mut Budget) -> Budgeted<[Vec<Block>; 2]> {
    let full_shape = names.analyses.normal_form_shape(StrategyKind::Full)?;
    let reduced_shape = names.analyses.normal_form_shape(StrategyKind::Reduced)?;
    let [full_counts, reduced_counts] = [full_shape, reduced_shape].map(|shape| {
        let own =
            |(player, count)| say!("{count} for {player}", count = large_count(count), player = names.player(player));
        listed(shape.iter().enumerate().map(own), "and")
    });
    let definition = if names.structure.perfect_information {
        say!("A *strategy* is a whole plan, named by its moves: one at each of the player’s nodes.")
    } else {
        say!("A *strategy* is a whole plan, named by its moves: one at each of the player’s information sets.")
    };
    let method = if names.tree.has_chance() {
        say!(
            "Follow one strategy of each player through the tree to get the payoffs in their cell, averaged over \
             chance’s moves."
        )
    } else {
        say!("Follow one strategy of each player through the tree to get the payoffs in their cell.")
    };
    let size = say!("That makes {full_counts}.");
    let mut full = vec![Block::Paragraph(sentences([definition, size, method]))];
    full.extend(plans::key(names, &names.structure.sets_of).filter(|_| forms.reduced.is_some()));
    full.extend(forms.full.as_ref().map(averages).unwrap_or_default());
    if full_shape == reduced_shape {
        full.extend(table_blocks(forms.fullest(), "Normal form", budget)?);
        let remark = say!("No plan rules out a later choice of its own, so the reduced normal form is the same.");
        full.push(Block::Aside(remark));
        return Ok([full, Vec::new()]);
    }
    full.extend(table_blocks(forms.full.as_ref(), "Normal form", budget)?);
    let mut reduced = vec![Block::Paragraph(say!(
        "Plans that differ only where the player’s own moves never lead count once, which leaves {reduced_counts}. \
         A {star} in a name stands for a choice that is never reached.",
        star = "*"
    ))];
    reduced.extend(table_blocks(forms.reduced.as_ref(), "Reduced normal form", budget)?);
    Ok([full, reduced])
}

/// The sums behind the cells that chance decides: all of a small table, and otherwise the first.
fn averages(labelled: &LabelledForm) -> Vec<Block> {
    let (tree, cells) = (labelled.names.tree, labelled.form.table.profile_count());
    if !tree.has_chance() || tree.nodes().len() > NODES_AVERAGED {
        return Vec::new();
    }
    let line = |cell: usize| {
        let lottery = Some(labelled.form.lottery(tree, cell)).filter(|all| (2..=TERMS_SHOWN).contains(&all.len()))?;
        let sum = weighted_sum(lottery.iter().map(|(weight, leaf)| (weight, tree.payoffs(*leaf).unwrap_or_default())));
        Some((math!("{sum} = {paid}", paid = tuple(&labelled.form.table.payoffs_at(cell))), labelled.profile(cell)))
    };
    let shown = if cells <= CELLS_AVERAGED { cells } else { 1 };
    let lines: Vec<_> = (0..cells).filter_map(line).take(shown).collect();
    let lead = (shown < cells).then(|| Block::Paragraph(say!("For example:")));
    if lines.is_empty() { Vec::new() } else { lead.into_iter().chain([Block::Formulas(lines)]).collect() }
}

fn table_blocks(labelled: Option<&LabelledForm>, title: &str, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(labelled) = labelled.filter(|labelled| labelled.form.table.profile_count() <= CELLS_TO_OPEN) else {
        return Ok(vec![Block::Aside(say!("The table is too large to show."))]);
    };
    let mut blocks = labelled.blocks(budget)?;
    if blocks.is_empty() {
        blocks.push(Block::Aside(say!("The table is too large to show here.")));
    } else {
        let remarks = [marked_cells(labelled)].into_iter().chain(labelled.first_equivalent_pair());
        blocks.push(Block::Paragraph(sentences(remarks)));
    }
    blocks.push(labelled.button(title));
    Ok(blocks)
}

fn marked_cells(labelled: &LabelledForm) -> Prose {
    match (labelled.equilibria.first(), labelled.names.analyses.constant_sum()) {
        (None, _) => {
            say!("Best responses are marked. No cell has one for every player, so none is a Nash equilibrium.")
        }
        (Some(_), None) => {
            say!("Best responses are marked. A cell that has one for every player is a *Nash equilibrium*.")
        }
        (Some(&first), Some(_)) => say!(
            "Best responses are marked, and they meet in the *saddle points*: there {player}’s payoff, ${payoff}$, is the least in its row and the \
             greatest in its column.",
            player = labelled.names.player(0),
            payoff = labelled.form.table.payoff(first, 0)
        ),
    }
}
