//! The answer in a few lines.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Rational, positions};
use maximin_games::coalitional::{Analyses, Found, Rule};

use super::figure::percent;
use super::shares::Shares;
use super::words::{Words, allocation};
use super::{cases, core, objections};
use crate::topic_writer::{TopicWriter, optional};

/// Up to this many players, a sentence gives a whole allocation.
const IN_A_SENTENCE: usize = 5;
const ROWS: usize = 10;

pub fn headline(analyses: &Analyses, out: &mut TopicWriter) -> Found<()> {
    let (words, value) = (Words(analyses.game), analyses.shapley()?);
    let most = value.iter().max().cloned().unwrap_or_default();
    let leaders = positions(value, |share| *share == most);
    let who = words.players(&leaders);
    out.add(Block::Headline(match &analyses.game.rule {
        Rule::Voting(voting) if !voting.can_pass() => say!("*No coalition wins*, so nobody has any power."),
        Rule::Voting(_) if leaders.len() == value.len() => {
            say!("*All have the same power*, with a Shapley-Shubik index of {most}.")
        }
        Rule::Voting(_) => say!(count = leaders.len() =>
            "{who} has the most power, with a Shapley-Shubik index of *{most}*."
            | "{who} have the most power, each with a Shapley-Shubik index of *{most}*."),
        Rule::Estate(estate) if value.len() <= IN_A_SENTENCE => {
            say!("The Talmud rule awards *{awards}*.", awards = allocation(&estate.rules().talmud))
        }
        _ if value.len() <= IN_A_SENTENCE => say!("The Shapley value is *{value}*.", value = allocation(value)),
        _ => say!("The largest share in the Shapley value is *{most}*, that of {who}."),
    }));
    Ok(())
}

pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    // Banzhaf's index may be known where Shapley's is past its budget.
    let headed = headline(analyses, out);
    if optional(headed.clone())?.is_some() || analyses.game.voting().is_some() {
        if analyses.game.voting().is_some() {
            of_vote(analyses, out)?
        } else {
            of_shares(analyses, out, budget)?
        }
        let found = analyses.has_cases().then(|| optional(analyses.cases())).transpose()?.flatten();
        out.extend(found.map(|found| Block::Paragraph(cases::verdict(analyses, found))));
    }
    headed
}

fn of_vote(analyses: &Analyses, out: &mut TopicWriter) -> Found<()> {
    let (words, Some(voting)) = (Words(analyses.game), analyses.game.voting().filter(|it| it.can_pass())) else {
        return Ok(());
    };
    let banzhaf = optional(analyses.rescaled_banzhaf())?.and_then(Option::as_ref);
    let shares =
        Shares::compact(words).with("Weight", &voting.weights).with("Shapley-Shubik", optional(analyses.shapley())?);
    // A long fraction tells nothing at a glance, and stands in the working.
    let write = |column: usize, number: &Rational| match number.digits() {
        _ if column == 0 || number.is_integer() => number.into(),
        ..=8 => say!("{number} ({percent})", percent = percent(number)),
        _ => say!("≈{percent}", percent = percent(number)),
    };
    out.extend(shares.with("Banzhaf, rescaled", banzhaf).table_by(ROWS, &write));
    let (veto_players, dummies) =
        (voting.veto_players(), banzhaf.map_or(Vec::new(), |it| positions(it, Rational::is_zero)));
    let dummies = match words.players(&dummies) {
        who if who.is_empty() => who,
        who => {
            say!(count = dummies.len() => "{who} is a *dummy*: no vote ever turns on it." | "{who} are *dummies*: no vote ever turns on them.")
        }
    };
    let core = match words.players(&veto_players) {
        who if who.is_empty() => say!("Nobody has a veto, so the *core is empty*."),
        who => {
            say!(count = veto_players.len() => "{who} has a *veto*, and gets everything in the core." | "{who} each have a *veto*, and share everything in the core.")
        }
    };
    out.say(sentences([dummies, core]));
    Ok(())
}

fn of_shares(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, value) = (Words(analyses.game), analyses.shapley()?);
    let nucleolus = optional(analyses.nucleolus())?;
    let shares = Shares::compact(words).with("Shapley value", value);
    let shares = shares.with("Nucleolus", nucleolus.and_then(Option::as_ref).map(|found| &found.shares));
    out.extend(match &analyses.game.rule {
        Rule::Network(network) => shares.with("Bird’s rule", &network.bird()).across(ROWS),
        Rule::Estate(estate) => shares.with("Proportional", &estate.rules().proportional).across(ROWS),
        _ => shares.across(ROWS),
    });
    let Some(member) = optional(analyses.core_member())? else { return Ok(()) };
    let vertices = (analyses.players() <= core::FEW).then(|| optional(analyses.core())).transpose()?.flatten();
    let verdict = match vertices.map(Vec::as_slice) {
        _ if member.is_none() => say!("The *core is empty*: some coalition objects to every allocation."),
        Some([only]) => say!("The *core* is the one allocation {only}.", only = allocation(only)),
        Some([a, b]) => say!("The *core* is the segment from {a} to {b}.", a = allocation(a), b = allocation(b)),
        Some(all) => say!("The *core* has {count} vertices.", count = all.len()),
        None => say!("The *core is not empty*."),
    };
    let standing = match member.map(|_| objections::loudest(analyses, value, 1, budget)).transpose()? {
        Some(objectors) => match objectors.first() {
            Some((coalition, _)) => {
                say!("The Shapley value lies outside it, as {who} objects.", who = words.coalition(*coalition))
            }
            None => say!("The Shapley value lies in it."),
        },
        None if matches!(nucleolus, Some(None)) => say!("There is no imputation either, and so no nucleolus."),
        None => Prose::default(),
    };
    out.say(sentences([verdict, standing]));
    Ok(())
}
