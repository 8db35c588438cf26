//! The hints and the answer to each question.

use itertools::Itertools;
use maximin_document::{Block, Prose, say};
use maximin_exact::Budget;
use maximin_games::coalitional::{Analyses, Found};
use maximin_notation::coalitional::members;

use super::asking::{NONE, asked, asked_coalition, proposal, shares};
use crate::cases::Varied;
use crate::cases::condition;
use crate::coalitional::cases::verdict;
use crate::coalitional::objections::loudest;
use crate::coalitional::shares::Shares;
use crate::coalitional::words::{Words, allocation};
use crate::exercise::{Attempt, Key, Topic};

fn hints(words: Words, topic: Topic) -> [Prose; 3] {
    let (noun, first) = (words.noun(), words.player(0));
    let objects = words.by_sense(
        say!("A coalition objects if its members get less than its worth."),
        say!("A coalition objects if its members pay more than its own cost."),
    );
    match topic {
        Topic::Worth => [
            say!("Only the members of the coalition cooperate."),
            say!("Apply the rule of the game to that coalition."),
            say!("Ask first what the absence of {first} changes."),
        ],
        Topic::Banzhaf => [
            say!("Here every coalition counts equally, and the order of arrival does not matter."),
            say!("Count each player’s swings, and divide by the swings of all the players."),
            say!("List the winning coalitions. In which of them would the loss of {first} matter?"),
        ],
        Topic::Talmud => [
            say!("Compare the estate with half the sum of the claims."),
            say!("Up to that half, share the estate equally. Beyond it, share the loss equally."),
            say!("Either way, nobody’s part of what is shared passes half their claim."),
        ],
        Topic::Bird => [
            say!("First find a cheapest tree that joins all the towns to the provider."),
            say!("Start at the provider, and keep adding the cheapest link that reaches a new town."),
            say!("Each town pays for the first link on its way to the provider."),
        ],
        Topic::Objection => [
            objects,
            say!("Add up the shares of each coalition, and compare that with its {noun}."),
            say!("Start with the coalitions that lack just one player."),
        ],
        Topic::Core | Topic::CoreRange => [
            objects,
            say!("Write an inequality for each coalition. The shares must also sum to the {noun} of all."),
            say!("Add up the inequalities of the coalitions that lack just one player, and compare with the total."),
        ],
        Topic::Nucleolus => [
            say!("Write each coalition’s excess in terms of the shares."),
            say!("Make the largest excess as small as it can be. Keep it there, and turn to the next largest."),
            say!("The excesses of a coalition and of all the others have a fixed sum. Which such sum is largest?"),
        ],
        _ => [
            say!("Let the players arrive one at a time, in a random order."),
            say!("Credit each with what they add to the {noun} of those already there, and take the average."),
            say!(
                "Start with {first}: what is added on arriving first, and on arriving last? Symmetric players get the same."
            ),
        ],
    }
}

pub fn key(analyses: &Analyses, topic: Topic, budget: &mut Budget) -> Found<Key> {
    let (game, words) = (analyses.game, Words(analyses.game));
    let said = |sentence: Prose, typed: String| (vec![Block::Paragraph(sentence)], vec![typed]);
    let (answer, typed) = match topic {
        Topic::Worth => {
            let amount = &analyses.worths()?[asked_coalition(analyses)];
            said(say!("Its {noun} is {amount}.", noun = words.noun()), amount.to_string())
        }
        Topic::Objection => match loudest(analyses, &proposal(analyses)?, 1, budget)?.pop() {
            Some((it, excess)) => {
                said(say!("{it} would gain {excess} by leaving.", it = words.coalition(it)), members(it, &game.players))
            }
            None => said(say!("No coalition objects: the allocation lies in the core."), NONE.into()),
        },
        Topic::Core => match analyses.core_member()? {
            Some(member) => said(say!("The core holds {x}.", x = allocation(&member)), member.iter().join(", ")),
            None => {
                let weights = words.weighted(&analyses.least_core()?.balanced);
                said(say!("The core is empty: with {weights}, those inequalities contradict the total."), NONE.into())
            }
        },
        Topic::CoreRange => {
            let found = analyses.cases()?;
            said(verdict(analyses, found), condition::text(&Varied::of(&game.parameters), &found.with_core()))
        }
        _ => {
            let all = shares(analyses, topic)?;
            (
                Shares::new(words).with("Share", &all).table(12),
                asked(analyses).iter().map(|&it| all[it].to_string()).collect(),
            )
        }
    };
    Ok(Key { hints: hints(words, topic).into(), answer, attempt: Attempt::of_formulas(typed) })
}
