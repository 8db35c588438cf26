//! The coalitions that would walk out of an allocation.

use itertools::Itertools;
use maximin_document::{Block, Prose, listed, say};
use maximin_exact::{Budget, Rational};
use maximin_games::coalitional::{Analyses, Coalition, Found};

use super::words::{Words, row, table};
use crate::topic_writer::{TopicWriter, optional};

const LISTED: usize = 8;

/// At `most` so many of the coalitions that object to `shares`, with their excesses, the largest first.
pub fn loudest(
    analyses: &Analyses,
    shares: &[Rational],
    most: usize,
    budget: &mut Budget,
) -> Found<Vec<(Coalition, Rational)>> {
    let excesses = analyses.excesses(shares, budget)?;
    let objectors = Coalition::proper(analyses.players()).filter(|&coalition| excesses[coalition].is_positive());
    let loudest = objectors.k_smallest_by(most, |&a, &b| excesses[b].cmp(&excesses[a]).then(a.rank().cmp(&b.rank())));
    Ok(loudest.map(|coalition| (coalition, excesses[coalition].clone())).collect())
}

/// What to say of any numbers that the reader tries.
pub fn verdict(analyses: &Analyses, shares: &[Rational], budget: &mut Budget) -> Found<Prose> {
    let (words, total, grand) = (Words(analyses.game), shares.iter().sum::<Rational>(), analyses.grand_amount()?);
    if total != grand {
        return Ok(say!("These shares sum to {total}, and an allocation must sum to {grand}."));
    }
    let objectors = loudest(analyses, shares, 4, budget)?;
    let each = objectors.iter().take(3).map(|(it, excess)| say!("{it} by {excess}", it = words.coalition(*it)));
    let who = listed(each.chain((objectors.len() > 3).then(|| "others".into())), "and");
    Ok(match objectors.is_empty() {
        true => say!("*No coalition would walk out* of this allocation: it lies in the core."),
        false => say!("*Some would walk out*, and do better alone: {who}."),
    })
}

/// Each coalition with its amount, what its members have in `shares`, and its excess.
pub fn excess_table(analyses: &Analyses, shares: &[Rational], excesses: &[(Coalition, Rational)]) -> Found<Block> {
    let (words, worths) = (Words(analyses.game), analyses.worths()?);
    let rows = excesses.iter().map(|(it, excess)| row(words.cell(*it), [&worths[*it], &it.total(shares), excess]));
    let head = words.by_sense(["Coalition", "Worth", "Gets", "Excess"], ["Coalition", "Cost", "Pays", "Excess"]);
    Ok(table(head.map(Prose::from), rows.collect(), (0, 1)))
}

pub fn to_shapley(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, Some(value)) = (Words(analyses.game), optional(analyses.shapley())?) else { return Ok(()) };
    let objectors = loudest(analyses, value, LISTED + 1, budget)?;
    if objectors.is_empty() {
        out.say(words.by_sense(
            say!("*Yes.* Under the Shapley value every coalition gets at least its worth."),
            say!("*Yes.* Under the Shapley value no coalition pays more than its own cost."),
        ));
        return Ok(());
    }
    out.say(words.by_sense(
        say!("*No.* A coalition objects if it gets less than its worth. The difference is its excess."),
        say!("*No.* A coalition objects if it pays more than its own cost. The difference is its excess."),
    ));
    out.add(excess_table(analyses, value, &objectors[..objectors.len().min(LISTED)])?);
    out.extend((objectors.len() > LISTED).then(|| Block::Aside(say!("Others object too, but none by more."))));
    Ok(())
}
