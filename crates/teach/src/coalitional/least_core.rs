//! The least core.

use std::cmp::Ordering;

use maximin_document::{Block, factor, math, over, say};
use maximin_exact::{Budget, Rational};
use maximin_games::coalitional::least_core::{LeastExcess, demand};
use maximin_games::coalitional::{Analyses, Found};

use super::core::{FEW, vertex_table};
use super::shares::Shares;
use super::words::Words;
use crate::topic_writer::TopicWriter;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, worths) = (Words(analyses.game), analyses.worths()?);
    let LeastExcess { epsilon, shares, balanced, .. } = analyses.least_core()?;
    out.say(say!(
        "The least core is the allocations whose largest excess is as small as it can be, leaving out the grand coalition. That excess is *$ε = {epsilon}$*."
    ));
    out.say(match epsilon.cmp(&Rational::ZERO) {
        Ordering::Greater => {
            say!("So the core is empty, but a fine of {epsilon} for walking out would hold the players together.")
        }
        Ordering::Equal => say!("So the least core is the core itself."),
        Ordering::Less => {
            say!("So the core is not empty, and would survive a bonus of {bonus} for walking out.", bonus = -epsilon)
        }
    });
    out.say(say!("No excess passes $ε$ at this allocation:"));
    out.extend(Shares::new(words).with("Share", shares).table(shares.len()));
    let (asked, grand) = (demand(balanced, worths), worths.grand().clone());
    let ((more, less), weight) =
        (words.by_sense((&asked, &grand), (&grand, &asked)), balanced.iter().map(|it| &it.1).sum::<Rational>());
    out.say(say!(
        "None does better. With {weights}, each player is counted once, and the weighted {noun}s sum to {asked}. So at every allocation their excesses have the weighted average",
        weights = words.weighted(balanced),
        noun = words.noun()
    ));
    let average = over(math!("{more} - {less}", less = factor(less)), weight);
    out.add(Block::Formulas(vec![(math!("{average} = {epsilon}"), Default::default())]));
    if analyses.players() <= FEW {
        match &analyses.least_core_vertices(budget)?[..] {
            [_] => out.say(say!("That allocation is the only one in the least core.")),
            vertices => {
                out.say(say!("The least core has {count} vertices:", count = vertices.len()));
                out.extend(vertex_table(words, vertices, None));
            }
        }
    }
    Ok(())
}
