//! Exercises on one player's reasoning: a belief, expected payoffs, and a best response.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::Profile;
use maximin_notation::spelled;

use super::beliefs::{bayes_rule, possible, state_with_label};
use super::names::Names;
use super::opposition::{Opposition, best, separating};
use super::picking::Picking;
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};

/// The most boxes of one question.
pub const MOST_BOXES: usize = 8;

/// One question, with its key and its marking.
pub trait Exercise {
    fn question(&self) -> Question;
    fn key(&self, budget: &mut Budget) -> Budgeted<Key>;
    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking>;
}

/// A typed number, or arithmetic such as `1/2 * 3 + 1/2`.
pub fn number(text: &str) -> Result<Rational, Prose> {
    typed::real(text)?.as_rational().cloned().ok_or_else(|| say!("No root is needed here."))
}

pub struct Belief<'a> {
    names: Names<'a>,
    agent: (usize, usize),
    state: usize,
    belief: Rational,
}

impl<'a> Belief<'a> {
    /// `None` unless some type learns something, but not everything.
    pub fn of(names: Names<'a>) -> Option<Self> {
        names.agents().find_map(|agent| {
            let (state, belief) = possible(names, agent).into_iter().next()?;
            (belief != Rational::ONE && belief != names.0.states[state].probability).then_some(Self {
                names,
                agent,
                state,
                belief,
            })
        })
    }
}

impl Exercise for Belief<'_> {
    fn question(&self) -> Question {
        let (agent, state) = (self.names.agent(self.agent.0, self.agent.1), state_with_label(self.names, self.state));
        let prompt = say!("What is the *belief* of {agent} in {state}?");
        Question { topic: Topic::Posterior, player: 0, prompt, input: Input::Formulas(vec!["Probability".into()]) }
    }

    fn key(&self, _: &mut Budget) -> Budgeted<Key> {
        let (names, (player, own_type)) = (self.names, self.agent);
        let (agent, states) = (names.agent(player, own_type), names.0.states_of(player, own_type));
        let hints = vec![
            say!("Which states can {agent} rule out?"),
            say!("By Bayes’ rule, divide the state’s prior by the probability of the type."),
            say!(
                "The type’s probability is the sum of the priors of states {states}.",
                states = listed(states.map(|(at, _)| at + 1), "and")
            ),
        ];
        let answer =
            vec![Block::Formulas(vec![(bayes_rule(names, player, self.state, &self.belief), Prose::default())])];
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![spelled(&self.belief)]) })
    }

    fn mark(&self, attempt: &Attempt, _: &mut Budget) -> Budgeted<Marking> {
        let agent = self.names.agent(self.agent.0, self.agent.1);
        Ok(match number(attempt.formula(0)) {
            Err(fault) => Marking::unusable(fault),
            Ok(claimed) if claimed == self.belief => {
                Marking::right(say!("That is the state’s share among those that {agent} cannot rule out."))
            }
            Ok(claimed) if claimed == self.names.0.states[self.state].probability => Marking::wrong(say!(
                "That is the prior. But {agent} knows their own type, which rules out some states."
            )),
            Ok(claimed) => Marking::wrong(typed::rounded_value(&claimed, &self.belief).unwrap_or_else(|| {
                let product = claimed * self.names.0.type_probability(self.agent.0, self.agent.1);
                say!("Your belief times the type’s probability is {product}, but it must be the state’s prior.")
            })),
        })
    }
}

pub struct Expectation<'a> {
    names: Names<'a>,
    agent: (usize, usize),
    plans: Opposition<'a>,
}

impl<'a> Expectation<'a> {
    /// `None` unless some type is unsure of the state.
    pub fn of(names: Names<'a>) -> Option<Self> {
        let fits =
            |&agent: &(usize, usize)| possible(names, agent).len() > 1 && names.0.actions[agent.0].len() <= MOST_BOXES;
        let agent = names.agents().find(fits)?;
        Some(Self { names, agent, plans: Opposition::new(names, agent.0, separating(names.0)) })
    }
}

impl Exercise for Expectation<'_> {
    fn question(&self) -> Question {
        let (names, (player, own_type)) = (self.names, self.agent);
        let task = say!("Give the *expected payoff* of each action to {agent}.", agent = names.agent(player, own_type));
        let labels = (0..names.0.actions[player].len()).map(|action| plain(&names.action(player, action))).collect();
        Question {
            topic: Topic::Expectation,
            player: 0,
            prompt: sentences([self.plans.supposed(), task]),
            input: Input::Formulas(labels),
        }
    }

    fn key(&self, budget: &mut Budget) -> Budgeted<Key> {
        let (names, (player, own_type)) = (self.names, self.agent);
        let (agent, paid) = (names.agent(player, own_type), self.plans.payoffs(own_type, budget)?);
        let (state, belief, there) = self.plans.terms(own_type, 0).swap_remove(0);
        let hints = vec![
            say!("In each state that {agent} cannot rule out, find the cell that the action leads to."),
            say!("Multiply the payoff in each such cell by the belief in its state, and add up."),
            say!(
                "The belief in state {number} is {belief}, and there {action} pays {there}.",
                number = state + 1,
                action = names.action(player, 0)
            ),
        ];
        let line = |(action, total)| (self.plans.sum(own_type, action, total), names.action(player, action));
        let answer = vec![Block::Formulas(paid.iter().enumerate().map(line).collect())];
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(paid.iter().map(spelled).collect()) })
    }

    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (names, (player, own_type)) = (self.names, self.agent);
        let odds = names.0.type_probability(player, own_type);
        for (at, exact) in self.plans.payoffs(own_type, budget)?.iter().enumerate() {
            let action = names.action(player, at);
            let fault = match number(attempt.formula(at)) {
                Err(fault) => return Ok(Marking::unusable(say!("{action}: {fault}"))),
                Ok(claimed) if claimed == *exact => continue,
                Ok(claimed) if claimed == exact * &odds => {
                    say!("You have weighed the states by the prior. Use the type’s beliefs.")
                }
                Ok(claimed) => typed::rounded_value(&claimed, exact).unwrap_or_else(|| {
                    let cells = self.plans.terms(own_type, at).into_iter();
                    let cells = cells.map(|(state, _, paid)| say!("{paid} in state {number}", number = state + 1));
                    say!("It pays {cells}. Weigh these by the beliefs.", cells = listed(cells, "and"))
                }),
            };
            return Ok(Marking::wrong(sentences([say!("Your number for {action} is not right."), fault])));
        }
        Ok(Marking::right(say!("Each is the average of the action’s payoffs, weighed by the beliefs.")))
    }
}

pub struct BestPlan<'a> {
    names: Names<'a>,
    player: usize,
    plans: Opposition<'a>,
}

impl<'a> BestPlan<'a> {
    /// It is asked of the player with the most types.
    pub fn of(names: Names<'a>) -> Option<Self> {
        let choosers = (0..names.0.players.len()).filter(|&player| names.0.actions[player].len() > 1);
        let player =
            choosers.max_by_key(|&player| names.0.types[player].len()).filter(|_| names.0.players.len() > 1)?;
        Some(Self { names, player, plans: Opposition::new(names, player, separating(names.0)) })
    }

    fn picking(&self) -> Picking<'a> {
        Picking { names: self.names, players: self.player..self.player + 1 }
    }

    fn payoffs(&self, budget: &mut Budget) -> Budgeted<Vec<Vec<Rational>>> {
        (0..self.names.0.types[self.player].len()).map(|own_type| self.plans.payoffs(own_type, budget)).collect()
    }
}

impl Exercise for BestPlan<'_> {
    fn question(&self) -> Question {
        let task = say!("Choose a *best response* for each type of {name}.", name = self.names.player(self.player));
        Question {
            topic: Topic::Responses,
            player: self.player,
            prompt: sentences([self.plans.supposed(), task]),
            input: self.picking().input(),
        }
    }

    fn key(&self, budget: &mut Budget) -> Budgeted<Key> {
        let (names, player, payoffs) = (self.names, self.player, self.payoffs(budget)?);
        let hints = vec![
            say!("Take one type at a time, and only the states in which it occurs."),
            say!("Work out what the type expects from each action, and take the greatest."),
            say!(
                "{agent} expects {paid} from {action}.",
                agent = names.agent(player, 0),
                paid = payoffs[0][0],
                action = names.action(player, 0)
            ),
        ];
        let (best, mut profile) = (payoffs.iter().map(|paid| best(paid)).collect_vec(), self.plans.profile.clone());
        profile[player] = best.iter().map(|actions| actions[0]).collect();
        let plan = names.by_type(player, |at| names.actions(player, &best[at], "or"));
        let answer = vec![Block::Paragraph(say!("{name}’s best response is {plan}.", name = names.player(player)))];
        Ok(Key { hints, answer, attempt: self.picking().attempt(&profile) })
    }

    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        if attempt.claims_none {
            return Ok(Marking::wrong(say!("Among finitely many actions, some always pays the most.")));
        }
        let profile: Profile = match self.picking().read(attempt, self.plans.profile.clone()) {
            Ok(profile) => profile,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        for (own_type, (paid, &picked)) in self.payoffs(budget)?.iter().zip(&profile[self.player]).enumerate() {
            if !best(paid).contains(&picked) {
                let (agent, action) = (self.names.agent(self.player, own_type), self.names.action(self.player, picked));
                let sum = self.plans.sum(own_type, picked, &paid[picked]);
                return Ok(Marking::wrong(say!(
                    "{agent} expects ${sum}$ from {action}, and another action pays more."
                )));
            }
        }
        Ok(Marking::right(say!("No type expects more from another action.")))
    }
}
