//! The question on fictitious play.

use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say};
use maximin_exact::input::excerpt;
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::learning::{Round, Rule, Setup};
use maximin_games::table::{Analyses, Table};

use super::fictitious::{beliefs, play};
use super::rounds::WIDEST;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};
use crate::table::names::Names;
use crate::table::wording::profile;

const ROUNDS: usize = 5;
const RULE: Rule = Rule::Fictitious { in_turn: false, prior: None };

pub struct Learning<'a>(pub &'a Analyses<'a>);

/// The rounds that a student works, from the first cell.
pub fn first_rounds(table: &Table, budget: &mut Budget) -> Budgeted<Vec<Round>> {
    Ok(play(table, &Setup { rule: RULE, start: 0, rounds: ROUNDS, kept: ROUNDS }, budget)?.first)
}

/// The round, counted from 0, and the player of each box.
fn boxes() -> impl Iterator<Item = (usize, usize)> {
    (1..ROUNDS).flat_map(|round| [(round, 0), (round, 1)])
}

impl Examiner for Learning<'_> {
    fn questions(&self) -> Vec<Question> {
        let (table, names) = (self.0.table, Names(self.0.table));
        let is_small = table.strategies.iter().all(|own| (2..=WIDEST).contains(&own.len()));
        if !self.0.has_two_players() || !is_small || table.is_equilibrium(0) {
            return Vec::new();
        }
        let prompt = say!(
            "Round 1 of *fictitious play* is {start}. From then on both choose at once, and of strategies that tie they take the first. What does each play up to round {ROUNDS}? Give a strategy’s name or number.",
            start = profile(table, 0)
        );
        let label =
            |(round, player)| plain(&say!("{who}, round {round}", who = names.player(player), round = round + 1_usize));
        vec![Question {
            topic: Topic::Fictitious,
            player: 0,
            prompt,
            input: Input::Formulas(boxes().map(label).collect()),
        }]
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::Correlated
    }

    fn key(&self, _: &Question) -> Result<Key, Unavailable> {
        let (table, names) = (self.0.table, Names(self.0.table));
        let rounds = first_rounds(table, &mut self.0.results.allowance.budget(Analysis::Correlated))?;
        let hints = vec![
            say!("A player looks at all the other’s earlier choices, and not only at the last."),
            say!(
                "For each strategy, keep a running total of what it would have earned against those choices. The largest total is a best response."
            ),
            say!(
                "In round 2, {who} has seen only {seen}, and answers that.",
                who = names.player(0),
                seen = names.strategy(1, 0)
            ),
        ];
        let answer: Vec<Block> = (0..2).map(|player| beliefs(table, &RULE, &rounds, player)).collect();
        let typed = |(round, player): (usize, usize)| {
            let (choice, labels) = (table.choice(rounds[round].cell, player), &table.strategies[player]);
            if read(labels, &labels[choice]) == Some(choice) {
                labels[choice].clone()
            } else {
                (choice + 1).to_string()
            }
        };
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(boxes().map(typed).collect()) })
    }

    fn mark(&self, _: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (table, names, rounds) = (self.0.table, Names(self.0.table), first_rounds(self.0.table, budget)?);
        for (at, (round, player)) in boxes().enumerate() {
            let (who, number, text) = (names.player(player), round + 1, attempt.formula(at));
            let Some(choice) = read(&table.strategies[player], text) else {
                return Ok(Marking::unusable(match text {
                    "" => say!("{who}’s choice in round {number} is missing."),
                    _ => say!("{text} is not one of {who}’s strategies.", text = excerpt(text)),
                }));
            };
            if choice != table.choice(rounds[round].cell, player) {
                return Ok(Marking::wrong(fault(names, &rounds[round], player, choice)));
            }
        }
        Ok(Marking::right(say!("Each choice is the first best response to the other’s frequencies so far.")))
    }
}

fn fault(names: Names, round: &Round, player: usize, choice: usize) -> Prose {
    let (expected, number) = (round.decisions[player].expected(), round.tally.rounds);
    let (who, strategy, payoff) = (names.player(player), names.strategy(player, choice), &expected[choice]);
    match expected.iter().max() == Some(payoff) {
        true => {
            say!("In round {number}, {strategy} is a best response for {who}, but it ties with an earlier strategy.")
        }
        false => say!("In round {number}, {who} expects {payoff} from {strategy}, and more from another strategy."),
    }
}

/// A strategy by its label, in any case, or else by its number.
fn read(labels: &[String], text: &str) -> Option<usize> {
    let text = text.trim();
    let exact = labels.iter().position(|label| label == text);
    let named = exact.or_else(|| labels.iter().position(|label| label.to_lowercase() == text.to_lowercase()));
    named.or_else(|| text.parse::<usize>().ok()?.checked_sub(1).filter(|&choice| choice < labels.len()))
}
