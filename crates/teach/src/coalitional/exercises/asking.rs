//! What is asked, and of whom.

use itertools::Itertools;
use maximin_document::{Prose, say};
use maximin_exact::Rational;
use maximin_games::coalitional::{Allocation, Analyses, Coalition, Found, Rule};

use crate::cases::Varied;
use crate::coalitional::pictures::equal_surplus;
use crate::coalitional::words::{Words, allocation};
use crate::exercise::{Input, Question, Topic};

/// What a student writes for a thing that does not exist.
pub const NONE: &str = "none";
/// With more players, only the shares of a few are asked for, and nothing about the core.
const FEW: usize = 6;
const MOST_FOR_NUCLEOLUS: usize = 4;

/// The players whose shares are asked for: all of a few, and otherwise the first who differ in their numbers.
pub fn asked(analyses: &Analyses) -> Vec<usize> {
    let (players, weights) = (0..analyses.players(), analyses.game.voting().map(|voting| &voting.weights));
    match players.len() {
        ..=FEW => players.collect(),
        _ => players
            .unique_by(|&player| weights.map_or((player as i64).into(), |all| all[player].clone()))
            .take(3)
            .collect(),
    }
}

/// The coalition whose worth is asked for: all but the first player.
pub fn asked_coalition(analyses: &Analyses) -> Coalition {
    Coalition::grand(analyses.players()).without(0)
}

/// The allocation to which an objection is asked for.
pub fn proposal(analyses: &Analyses) -> Found<Allocation> {
    analyses.worths().map(equal_surplus)
}

/// For a question that asks for shares: all the players' shares.
pub fn shares(analyses: &Analyses, topic: Topic) -> Found<Vec<Rational>> {
    Ok(match (topic, &analyses.game.rule) {
        (Topic::Talmud, Rule::Estate(estate)) => estate.rules().talmud,
        (Topic::Bird, Rule::Network(network)) => network.bird(),
        (Topic::Banzhaf, _) => analyses.rescaled_banzhaf()?.as_ref().unwrap_or(analyses.banzhaf()?).clone(),
        (Topic::Nucleolus, _) => analyses.nucleolus()?.iter().flat_map(|found| found.shares.clone()).collect(),
        _ => analyses.shapley()?.clone(),
    })
}

pub fn questions(analyses: &Analyses) -> Vec<Question> {
    let (words, rule, players) = (Words(analyses.game), &analyses.game.rule, analyses.players());
    let (is_vote, is_estate) = (analyses.game.voting().is_some(), matches!(rule, Rule::Estate(_)));
    let (is_small, boxes) = (
        (2..=FEW).contains(&players),
        asked(analyses).into_iter().map(|it| analyses.game.players[it].clone()).collect_vec(),
    );
    let mut questions = Vec::new();
    let mut ask = |topic: Topic, prompt: Prose, label: Option<&str>| {
        let input = Input::Formulas(label.map_or_else(|| boxes.clone(), |label| vec![label.into()]));
        questions.push(Question { topic, player: 0, prompt, input });
    };
    if is_small && !is_vote && !matches!(rule, Rule::Listed(_)) {
        let prompt =
            say!("What is the {noun} of {it}?", noun = words.noun(), it = words.coalition(asked_coalition(analyses)));
        ask(Topic::Worth, prompt, Some(words.by_sense("Worth", "Cost")));
    }
    ask(
        Topic::Shapley,
        if is_vote { say!("Find the Shapley-Shubik index.") } else { say!("Find the Shapley value.") },
        None,
    );
    if analyses.is_simple() {
        ask(Topic::Banzhaf, say!("Find the Banzhaf index, rescaled so that all the players’ sum to 1."), None);
    }
    if is_estate {
        ask(Topic::Talmud, say!("Divide the estate by the Talmud rule."), None);
    }
    if matches!(rule, Rule::Network(_)) && is_small {
        ask(Topic::Bird, say!("Share the cost by Bird’s rule."), None);
    }
    if let Some(proposal) = is_small.then(|| proposal(analyses).ok()).flatten() {
        let prompt =
            say!("Name a coalition that objects to the allocation {x}, or write “{NONE}”.", x = allocation(&proposal));
        ask(Topic::Objection, prompt, Some("Members"));
        ask(
            Topic::Core,
            say!("Give an allocation in the core, or write “{NONE}” if the core is empty."),
            Some("Shares"),
        );
    }
    if is_small && players <= MOST_FOR_NUCLEOLUS && !is_estate && analyses.has_imputations() == Ok(true) {
        ask(Topic::Nucleolus, say!("Find the nucleolus."), None);
    }
    if is_small && analyses.has_cases() {
        let name = Varied::of(&analyses.game.parameters).name();
        ask(
            Topic::CoreRange,
            say!("For which {name} is the core not empty? Write a condition, or “always” or “never”."),
            Some("Condition"),
        );
    }
    questions
}
