//! The reader's own distribution: who would disobey which advice, and the beliefs and payoffs behind that.

use maximin_document::render::text::plain;
use maximin_document::{Block, GamePart, Prose, Step, listed, math, over, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::mix::normalised_within;
use maximin_games::table::Table;
use maximin_games::table::correlated::Concept;
use maximin_games::table::correlated::check::{self, Outlook};
use maximin_games::table::feasible::Lottery;

use super::words;
use crate::settings::Setting;
use crate::table::grid::fits;
use crate::table::names::Names;
use crate::table::opponents::Opponents;
use crate::table::wording::{left_out, weighted_sum};
use crate::topic_writer::TopicWriter;

/// With more advice than this, only some that is disobeyed is worked.
const ADVICE_WORKED: usize = 8;
const DISOBEYED_SHOWN: usize = 4;
/// Of more strategies, only the advised one and the best are worked.
const STRATEGIES_WORKED: usize = 5;
/// A longer expected payoff is given without its terms.
const MOST_TERMS: usize = 5;
/// The boxes start from the best equilibrium, unless one of its probabilities is longer than this.
const LONGEST_DEFAULT: usize = 9;

/// Gives the payoffs of the distribution in the boxes, if there is one.
pub fn write(
    table: &Table,
    concept: Concept,
    best: &Lottery,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Rational>>> {
    let (names, rows) = (Names(table), table.count(0));
    if table.players.len() == 1 || !fits(rows, table.profile_count() / rows) {
        return Ok(None);
    }
    let others = Opponents::of(table, &table.everything(), 0);
    let default = match best.iter().all(|(_, chance)| chance.to_string().len() <= LONGEST_DEFAULT) {
        true => words::spread(table, best),
        false => vec![Rational::ONE; table.profile_count()],
    };
    out.heading("Try a distribution");
    let Some(weights) = out.grid(
        Setting::Advice,
        "Probabilities",
        (0..rows).map(|row| names.label(0, row)).collect(),
        (0..others.count()).map(|at| plain(&others.choice(at))).collect(),
        &default,
        are_weights,
    ) else {
        return Ok(None);
    };
    let (total, lottery) =
        (budget.sum(weights.iter().cloned())?, words::gathered(normalised_within(&weights, budget)?));
    let (outlooks, payoffs) =
        (Outlook::all(table, concept, &lottery, budget)?, check::payoffs(table, &lottery, budget)?);
    let disobeyed = Vec::from_iter(outlooks.iter().filter(|outlook| outlook.temptation().is_some()));
    let (kind, pair) = (words::equilibrium(concept), tuple(&payoffs));
    out.say(sentences([
        if total == Rational::ONE {
            Prose::default()
        } else {
            say!("Your numbers sum to {total}, so each is divided by that.")
        },
        match disobeyed.is_empty() {
            true => say!("This *is a {kind}*, and it pays ${pair}$."),
            false => say!("This *is not a {kind}*. If all obeyed, it would pay ${pair}$."),
        },
    ]));
    let worked = match outlooks.len() <= ADVICE_WORKED {
        true => Vec::from_iter(&outlooks),
        false => disobeyed.iter().copied().take(DISOBEYED_SHOWN).collect(),
    };
    if !disobeyed.is_empty() {
        let shown = disobeyed.iter().take(ADVICE_WORKED).filter_map(|outlook| disobedience(names, outlook));
        out.add(Block::List(shown.collect()));
        out.extend(left_out(disobeyed.len(), ADVICE_WORKED, "such case", "such cases"));
    }
    if !worked.is_empty() {
        let steps = Block::Steps(worked.into_iter().map(|outlook| step(table, outlook)).collect());
        out.add(Block::Folded { summary: "Beliefs and expected payoffs".into(), blocks: vec![steps] });
    }
    Ok(Some(payoffs))
}

fn are_weights(weights: &[Rational]) -> Result<(), Prose> {
    match weights.iter().find(|weight| weight.is_negative()) {
        Some(weight) => Err(say!("{weight} is negative, and no probability can be.")),
        None if weights.iter().all(Rational::is_zero) => Err(say!("Give some cell a positive probability.")),
        None => Ok(()),
    }
}

/// Who would disobey which advice, and what they would gain. `None` if the advice is obeyed.
pub fn disobedience(names: Names, outlook @ Outlook { player, obeying, .. }: &Outlook) -> Option<Prose> {
    let (who, best) = (names.player(*player), outlook.temptation()?);
    let (instead, more) = (names.strategy(*player, best), &outlook.payoffs[best]);
    Some(match outlook.advice.map(|advice| names.strategy(*player, advice)) {
        Some(advice) => say!(
            "Advised to play {advice}, {who} would rather play {instead}, and expect {more} in place of {obeying}."
        ),
        None => say!("{who} would rather always play {instead}, and expect {more} in place of {obeying}."),
    })
}

/// The belief by Bayes' rule, and what each strategy earns against it.
pub fn step(table: &Table, outlook: &Outlook) -> Step {
    let Outlook { player, advice, cells, chance, obeying, payoffs } = outlook;
    let (names, player, belief, best) = (Names(table), *player, outlook.belief(table), outlook.temptation());
    let (who, others) = (names.player(player), Opponents::of(table, &table.everything(), player));
    let share = |(cell, share): &(usize, Rational)| {
        let choice = others.choice(others.profiles.partition_point(|other| other < cell));
        match advice {
            _ if belief.len() == 1 => say!("{choice} for certain"),
            Some(_) if *chance != Rational::ONE => {
                say!("{choice} with probability ${ratio} = {share}$", ratio = over(share * chance, chance))
            }
            _ => say!("{choice} with probability {share}"),
        }
    };
    let expects = listed(belief.iter().map(share), "and");
    let lead = match advice.map(|advice| names.strategy(player, advice)) {
        Some(advice) => {
            say!("{who} is advised to play {advice} with probability {chance}, and then expects to face {expects}.")
        }
        None => say!("Before any advice, {who} expects to face {expects}."),
    };
    let average = |lottery: &Lottery, own: Option<usize>, value: &Rational| {
        let paid =
            |&(cell, _): &(usize, _)| table.payoff(own.map_or(cell, |own| table.switched(cell, player, own)), player);
        let paid = Vec::from_iter(lottery.iter().map(paid));
        let sum = weighted_sum(lottery.iter().map(|(_, chance)| chance).zip(&paid));
        if (2..=MOST_TERMS).contains(&lottery.len()) { math!("{sum} = {value}") } else { value.into() }
    };
    let line = |own: usize| {
        let name = names.strategy(player, own);
        let remark = match own {
            _ if Some(own) == *advice => say!("{name}, as advised"),
            _ if payoffs[own] > *obeying => say!("{name}, which pays *more*"),
            _ => name,
        };
        (average(&belief, Some(own), &payoffs[own]), remark)
    };
    let is_shown = |own: &usize| payoffs.len() <= STRATEGIES_WORKED || [*advice, best].contains(&Some(*own));
    let following = advice.is_none().then(|| (average(cells, None, obeying), say!("following the mediator")));
    let lines = following.into_iter().chain((0..payoffs.len()).filter(is_shown).map(line)).collect();
    Step {
        parts: cells.iter().map(|(cell, _)| GamePart::Cell(*cell)).collect(),
        blocks: vec![Block::Paragraph(lead), Block::Formulas(lines)],
    }
}
