//! Marking an attempt against the definition, and saying what is wrong with it.

use itertools::Itertools;
use maximin_document::control::items;
use maximin_document::{Prose, say, sentences};
use maximin_exact::{Budget, Rational};
use maximin_games::cases::common;
use maximin_games::coalitional::network::Network;
use maximin_games::coalitional::{Analyses, Coalition, Found, Rule, Worths};
use maximin_notation::coalitional::typed_coalition;
use maximin_notation::typed_number;

use super::asking::{NONE, asked, asked_coalition, proposal, shares};
use crate::cases::Varied;
use crate::cases::condition;
use crate::coalitional::objections::loudest;
use crate::coalitional::words::Words;
use crate::exercise::typed::{exactness, is_rounded};
use crate::exercise::{Attempt, Marking, Topic};

fn numbers<'t>(texts: impl IntoIterator<Item = &'t str>) -> Result<Vec<Rational>, Marking> {
    let number =
        |text: &str| if text.trim().is_empty() { Err("A number is missing.".into()) } else { typed_number(text) };
    texts.into_iter().map(number).collect::<Result<_, String>>().map_err(|fault| Marking::unusable(fault.into()))
}

pub fn mark(analyses: &Analyses, topic: Topic, attempt: &Attempt, budget: &mut Budget) -> Found<Marking> {
    let text = attempt.formula(0);
    let says_none = [NONE, "empty", "∅"].iter().any(|word| word.eq_ignore_ascii_case(text));
    match topic {
        Topic::Objection => objection(analyses, text, says_none, budget),
        Topic::Core if says_none => Ok(match analyses.core_member()? {
            None => Marking::right(say!("Some coalition objects to every allocation.")),
            Some(_) => Marking::wrong(say!(
                "The inequalities do not contradict each other. Look for shares that meet them all."
            )),
        }),
        Topic::Core => numbers(items(text)).map_or_else(Ok, |typed| in_core(analyses, &typed, budget)),
        Topic::CoreRange => core_range(analyses, text, budget),
        Topic::Worth => Ok(match numbers([text]) {
            Ok(typed) if typed[0] == analyses.worths()?[asked_coalition(analyses)] => {
                Marking::right(say!("That is what the rule gives."))
            }
            Ok(_) => Marking::wrong(say!(
                "The rule gives another number. Leave {first} out, and apply it again.",
                first = Words(analyses.game).player(0)
            )),
            Err(marking) => marking,
        }),
        _ => {
            let typed = numbers((0..asked(analyses).len()).map(|at| attempt.formula(at)));
            typed.map_or_else(Ok, |typed| solution(analyses, topic, &typed, budget))
        }
    }
}

fn objection(analyses: &Analyses, text: &str, says_none: bool, budget: &mut Budget) -> Found<Marking> {
    let (words, shares) = (Words(analyses.game), proposal(analyses)?);
    let coalition = match typed_coalition(text, &analyses.game.players) {
        Ok(Coalition::EMPTY) if !says_none => {
            return Ok(Marking::unusable(say!("Write the members’ names, or “{NONE}”.")));
        }
        Ok(coalition) if coalition != Coalition::EMPTY => coalition,
        Err(fault) if !says_none => return Ok(Marking::unusable(fault.into())),
        _ if loudest(analyses, &shares, 1, budget)?.is_empty() => {
            return Ok(Marking::right(say!("No coalition would do better alone.")));
        }
        _ => {
            return Ok(Marking::wrong(say!(
                "Some coalition would do better alone. Compare each one’s total with its {noun}.",
                noun = words.noun()
            )));
        }
    };
    let (total, amount, it) = (coalition.total(&shares), &analyses.worths()?[coalition], words.coalition(coalition));
    let facts = words.by_sense(
        say!("{it} gets {total}, and is worth {amount}."),
        say!("{it} pays {total}, and would pay {amount} alone."),
    );
    Ok(match analyses.excesses(&shares, budget)?[coalition].is_positive() {
        true => Marking::right(facts),
        false => Marking::wrong(sentences([facts, say!("So it has no reason to leave.")])),
    })
}

fn wrong_sum(typed: &[Rational], total: &Rational) -> Option<Prose> {
    let sum: Rational = typed.iter().sum();
    (sum != *total).then(|| say!("Your shares sum to {sum}, and must sum to {total}."))
}

fn in_core(analyses: &Analyses, typed: &[Rational], budget: &mut Budget) -> Found<Marking> {
    let (found, players) = (typed.len(), analyses.players());
    if found != players {
        return Ok(Marking::unusable(say!("Give {players} shares, with commas between them. You gave {found}.")));
    } else if let Some(reason) = wrong_sum(typed, &analyses.grand_amount()?) {
        return Ok(Marking::wrong(reason));
    }
    Ok(match loudest(analyses, typed, 1, budget)?.pop() {
        None => Marking::right(say!("The shares have the right sum, and no coalition objects.")),
        Some((it, excess)) => Marking::wrong(say!(
            "{it} objects to your allocation: alone it does better by {excess}.",
            it = Words(analyses.game).coalition(it)
        )),
    })
}

fn core_range(analyses: &Analyses, text: &str, budget: &mut Budget) -> Found<Marking> {
    let (varied, found) = (Varied::of(&analyses.game.parameters), analyses.cases()?);
    let claimed = match condition::read(&varied, text, budget)? {
        Ok(claimed) => common(&claimed, &found.domain()),
        Err(marking) => return Ok(marking),
    };
    Ok(match condition::difference(&varied, &claimed, &found.with_core(), budget)? {
        None => Marking::right(say!("Those are just the values with a core.")),
        Some(values) => {
            Marking::wrong(say!("Your condition is wrong at {value}.", value = varied.at(&values.sample())))
        }
    })
}

/// Whether each town can pay its share for a link towards the provider. With the right sum, that tree is a cheapest one.
fn is_birds(network: &Network, typed: &[Rational]) -> bool {
    let mut served = Coalition::alone(network.towns);
    let links =
        network.links.iter().flat_map(|link| [(link.ends, &link.cost), ([link.ends[1], link.ends[0]], &link.cost)]);
    while let Some(([_, town], _)) =
        links.clone().find(|&([from, to], cost)| served.has(from) && !served.has(to) && typed[to] == *cost)
    {
        served = served.with(town);
    }
    served.size() > network.towns
}

fn solution(analyses: &Analyses, topic: Topic, typed: &[Rational], budget: &mut Budget) -> Found<Marking> {
    let (words, all, asked) = (Words(analyses.game), shares(analyses, topic)?, asked(analyses));
    let of_asked = |all: &[Rational]| asked.iter().map(|&player| all[player].clone()).collect_vec();
    let Some(place) = typed.iter().zip(of_asked(&all)).position(|(typed, right)| *typed != right) else {
        return Ok(Marking::right(say!("Every share is right.")));
    };
    let (who, misfit) =
        (words.player(asked[place]), wrong_sum(typed, &all.iter().sum()).filter(|_| asked.len() == all.len()));
    let is_banzhaf = matches!(topic, Topic::Shapley | Topic::Banzhaf)
        && analyses.banzhaf().is_ok_and(|plain| of_asked(plain) == typed);
    let reason = match (topic, &analyses.game.rule) {
        _ if is_rounded(typed, &of_asked(&all)) => sentences([say!("Your shares are close."), exactness()]),
        (Topic::Shapley, _) if is_banzhaf => {
            say!("You have weighted all coalitions equally, as Banzhaf does. Shapley weights all orders equally.")
        }
        (Topic::Banzhaf, _) if is_banzhaf => say!("That is the plain index. Rescale it to sum to 1."),
        _ if misfit.is_some() => misfit.unwrap_or_default(),
        (Topic::Bird, Rule::Network(network)) if is_birds(network, typed) => {
            return Ok(Marking::right(say!("Each town pays for its own link in a cheapest tree.")));
        }
        (Topic::Bird, _) => {
            say!("No tree has each town paying for its first link towards the provider, with those shares.")
        }
        (Topic::Nucleolus, _) => worse_excess(analyses, typed, &all, budget)?,
        (Topic::Talmud, _) => say!("The award of {who} is wrong. Check who is held at half their claim."),
        (Topic::Banzhaf, _) => say!("The index of {who} is wrong. Count the swings again."),
        _ => say!("The share of {who} is wrong. Average what is added over all the orders again."),
    };
    Ok(Marking::wrong(reason))
}

/// Why an allocation is not the nucleolus: it is no imputation, or its sorted excesses can be bettered.
fn worse_excess(analyses: &Analyses, typed: &[Rational], right: &[Rational], budget: &mut Budget) -> Found<Prose> {
    let (words, [own, best]) =
        (Words(analyses.game), [analyses.excesses(typed, budget)?, analyses.excesses(right, budget)?]);
    if let Some(player) = own.singles().iter().position(Rational::is_positive) {
        return Ok(say!("That is no imputation: {who} would do better alone.", who = words.player(player)));
    }
    let sorted =
        |excesses: &Worths| Coalition::proper(typed.len()).map(|it| excesses[it].clone()).sorted().rev().collect_vec();
    let level = sorted(&own).into_iter().zip(sorted(&best)).find(|(own, best)| own != best).unwrap_or_default().0;
    let who = words.coalitions(Coalition::proper(typed.len()).filter(|&it| own[it] == level));
    Ok(say!(
        "Your allocation gives an excess of {level} to {who}. Such an excess can be lowered, with no other raised that high."
    ))
}
