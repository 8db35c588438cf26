//! The questions on correlated equilibria.

use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::mix::normalised;
use maximin_games::table::Analyses;
use maximin_games::table::correlated::check::{self, Outlook};
use maximin_games::table::correlated::{Concept, Optimum};
use maximin_games::table::feasible::Lottery;
use maximin_notation::typed_number;

use super::{trial, words};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::table::names::Names;
use crate::table::wording::profile;

/// A student fills in a box for each cell.
const MOST_CELLS: usize = 12;
/// The cells of the distribution that a question gives take these weights in turn.
const WEIGHTS: [i64; 4] = [2, 1, 1, 0];

pub struct Mediation<'a>(pub &'a Analyses<'a>);

impl Examiner for Mediation<'_> {
    fn questions(&self) -> Vec<Question> {
        let (table, names) = (self.0.table, Names(self.0.table));
        let all_choose = table.strategies.iter().all(|own| own.len() > 1);
        if self.0.is_matrix() || table.players.len() == 1 || table.profile_count() > MOST_CELLS || !all_choose {
            return Vec::new();
        }
        let obedience = Question {
            topic: Topic::Obedience,
            player: 0,
            prompt: say!(
                "A mediator draws {cells}, and tells each player only their own part. {who} is advised to play {advice}. If the others obey, what does {who} then expect from each strategy?",
                cells = words::in_words(table, &self.given()),
                who = names.player(0),
                advice = names.strategy(0, 0)
            ),
            input: Input::Formulas((0..table.count(0)).map(|own| names.label(0, own)).collect()),
        };
        let best = Question {
            topic: Topic::Correlated,
            player: 0,
            prompt: say!(
                "Give the probability of each cell in a *correlated equilibrium* with the largest sum of payoffs."
            ),
            input: Input::Formulas(self.cells().iter().map(plain).collect()),
        };
        vec![obedience, best]
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::Correlated
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let (table, names) = (self.0.table, Names(self.0.table));
        let entered = |numbers: &[Rational]| Attempt::of_formulas(numbers.iter().map(Rational::to_string).collect());
        if question.topic == Topic::Obedience {
            let outlook = self.outlook(&mut self.0.results.allowance.budget(Analysis::Correlated))?;
            let hints = vec![
                say!(
                    "The advice rules out every cell in which {who} would be told something else.",
                    who = names.player(0)
                ),
                say!(
                    "Divide the probability of each cell that is left by their sum. That is the belief about the others, and it stays the same whatever the player does."
                ),
                say!("Start by adding up the probabilities of the cells with {advice}.", advice = names.strategy(0, 0)),
            ];
            return Ok(Key { hints, answer: trial::step(table, &outlook).blocks, attempt: entered(&outlook.payoffs) });
        }
        let Optimum { value, lottery, .. } = &self.0.correlated_extremes(Concept::Correlated)?.welfare;
        let hints = vec![
            say!("Take an unknown probability for each cell. A strictly dominated strategy is never advised."),
            say!(
                "For each advice and each other strategy, write down that obeying pays at least as much. These inequalities are linear."
            ),
            say!(
                "Add up the payoffs in each cell. Move probability to the cells with large sums, until some inequalities hold with equality."
            ),
        ];
        let lead = Block::Paragraph(say!("This correlated equilibrium has the largest sum of payoffs, {value}:"));
        let answer = [vec![lead], words::as_tables(table, lottery)].concat();
        Ok(Key { hints, answer, attempt: entered(&words::spread(table, lottery)) })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match question.topic {
            Topic::Obedience => self.mark_payoffs(attempt, budget),
            _ => self.mark_distribution(attempt, budget),
        }
    }
}

impl Mediation<'_> {
    fn cells(&self) -> Vec<Prose> {
        (0..self.0.table.profile_count()).map(|cell| profile(self.0.table, cell)).collect()
    }

    fn given(&self) -> Lottery {
        let weights = WEIGHTS.into_iter().cycle().take(self.0.table.profile_count()).map(Rational::from);
        words::gathered(normalised(&Vec::from_iter(weights)))
    }

    /// That of the first player, who is advised to play the first strategy.
    fn outlook(&self, budget: &mut Budget) -> Budgeted<Outlook> {
        Ok(Outlook::all(self.0.table, Concept::Correlated, &self.given(), budget)?.swap_remove(0))
    }

    fn mark_payoffs(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (names, outlook) = (Names(self.0.table), self.outlook(budget)?);
        for (own, exact) in outlook.payoffs.iter().enumerate() {
            let name = names.strategy(0, own);
            let number = match attempt.formula(own) {
                "" => Err(say!("The expected payoff of {name} is missing.")),
                text => typed_number(text).map_err(|fault| say!("The expected payoff of {name}: {fault}")),
            };
            let advice = match number {
                Err(fault) => return Ok(Marking::unusable(fault)),
                Ok(number) if number == *exact => continue,
                Ok(number) if number == exact * &outlook.chance => {
                    say!(
                        "You have weighed the cells by their probabilities before the advice. Divide by the probability of the advice."
                    )
                }
                Ok(number) => typed::rounded_value(&number, exact).unwrap_or_else(|| {
                    say!(
                        "Weigh its payoffs by what {who} believes of the others after the advice.",
                        who = names.player(0)
                    )
                }),
            };
            return Ok(Marking::wrong(sentences([say!("That is not the expected payoff of {name}."), advice])));
        }
        let verdict = trial::disobedience(names, &outlook);
        Ok(Marking::right(
            verdict.unwrap_or_else(|| say!("No strategy pays more than the advised one, so this advice is obeyed.")),
        ))
    }

    fn mark_distribution(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let table = self.0.table;
        let best = match self.0.correlated_extremes(Concept::Correlated) {
            Ok(extremes) => &extremes.welfare.value,
            Err(Unavailable::Stopped(why)) => return Err(why),
            Err(Unavailable::PastLimit(reason)) => return Ok(Marking::unusable(reason.into())),
        };
        let lottery = match typed::mixture(&attempt.formulas, &say!("The mediator"), &self.cells()) {
            Ok(chances) => words::gathered(chances),
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let outlooks = Outlook::all(table, Concept::Correlated, &lottery, budget)?;
        let sum: Rational = check::payoffs(table, &lottery, budget)?.iter().sum();
        Ok(match outlooks.iter().find_map(|outlook| trial::disobedience(Names(table), outlook)) {
            Some(reason) => Marking::wrong(reason),
            None if sum < *best => Marking::wrong(say!(
                "All advice is obeyed, but the payoffs sum to {sum}, and another correlated equilibrium does better."
            )),
            None => {
                Marking::right(say!("All advice is obeyed, and no correlated equilibrium has a larger sum than {sum}."))
            }
        })
    }
}
