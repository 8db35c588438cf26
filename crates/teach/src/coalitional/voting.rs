//! Simple games: who can win, and the indices of power.

use maximin_document::{Block, Prose, math, say};
use maximin_exact::{Budget, Rational};
use maximin_games::coalitional::{Analyses, Found};

use super::shares::Shares;
use super::words::{Words, rest};
use crate::topic_writer::{TopicWriter, optional};

/// The most coalitions in a list, and the most if they are large.
const LISTED: [usize; 2] = [20, 4];
/// The working counts them only this far.
const COUNTED: usize = 5_000;
const ALL_ROWS: usize = 1_000;

pub fn winning(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (words, found) = (Words(analyses.game), analyses.some_minimal_winning(COUNTED + 1, budget)?);
    out.say(say!("A winning coalition is minimal if it would lose without any one of its members."));
    out.say(match found.len() {
        count @ ..=COUNTED => say!(count => "There is *one*:" | "There are *{count}*:"),
        _ => say!("There are *more than {COUNTED}*, among them:"),
    });
    let shown = LISTED[usize::from(found.iter().any(|members| members.len() > 6))];
    let item = |members: &Vec<usize>| match analyses.game.voting() {
        Some(voting) => say!("{set}, of weight {weight}", set = words.set(members), weight = voting.weight(members)),
        None => words.set(members),
    };
    out.add(Block::List(found.iter().take(shown).map(item).collect()));
    out.extend(rest(shown, found.len()).filter(|_| found.len() <= COUNTED));
    Ok(())
}

pub fn banzhaf(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (words, value) = (Words(analyses.game), analyses.banzhaf()?);
    let coalitions: Prose = match analyses.players() - 1 {
        others @ ..=20 => (1_usize << others).into(),
        others => say!("${power}$", power = math!("2^{others}")),
    };
    let title = if analyses.is_simple() {
        out.say(say!("A player swings a coalition of the others if it loses without them and wins with them. Count each player’s swings, and divide by the number of such coalitions, {coalitions}."));
        "Swings"
    } else {
        out.say(say!("Add up what a player adds to each coalition of the others, and divide by their number, {coalitions}. Unlike Shapley’s, these shares need not sum to the {noun} of the grand coalition.", noun = words.noun()));
        "Added in all"
    };
    out.extend(Shares::new(words).with(title, analyses.swings()?).with("Banzhaf value", value).table(ALL_ROWS));
    Ok(())
}

/// For a vote: each voter's share of all the weight.
fn weight_shares(analyses: &Analyses) -> Option<Vec<Rational>> {
    let (voting, total) = analyses.game.voting().map(|voting| (voting, voting.total()))?;
    Some(voting.weights.iter().map(|weight| weight / &total).collect())
}

/// The shares of weight and of power.
pub fn power<'a>(analyses: &Analyses<'a>) -> Found<Shares<'a>> {
    let shares = Shares::new(Words(analyses.game)).with("Share of weight", weight_shares(analyses).as_ref());
    Ok(shares
        .with("Shapley-Shubik", optional(analyses.shapley())?)
        .with("Banzhaf, rescaled", analyses.rescaled_banzhaf()?.as_ref()))
}

pub fn indices(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (shares, total) = (power(analyses)?, budget.sum(analyses.swings()?.iter().cloned())?);
    out.say(say!("The Shapley-Shubik index is the Shapley value, and sums to 1. To rescale Banzhaf’s, divide each player’s swings by those of all the players, {total}."));
    out.extend(shares.table(ALL_ROWS));
    Ok(())
}
