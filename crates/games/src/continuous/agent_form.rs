//! The agent form of a game with states: each type is a player of its own, paid what it expects. Its Nash equilibria
//! are the Bayesian ones.

use itertools::Itertools;
use maximin_exact::algebra::RationalFunction;
use maximin_exact::formula::{Term, names};
use maximin_exact::{Budget, Budgeted, Formula, Rational, fraction};

use super::model::Continuous;
use super::states::{Agent, State, States};
use crate::choice::Choice;
use crate::parameters::Parameters;

/// The work allowed for cancelling the common factors in one type's beliefs.
const CANCELLING: u64 = 2_000_000;
/// A longer name of a type does not serve as a subscript.
const LONGEST_SUBSCRIPT: usize = 6;

impl States {
    /// The probabilities must be a distribution at the stated values.
    pub fn agent_form(self, parameters: Parameters) -> Continuous {
        let mut names = parameters.names();
        for agent in self.agents() {
            names.push(self.variable(agent, &[self.names(&parameters), names.clone()].concat()));
        }
        let choice = |(at, agent): (usize, Agent)| Choice {
            variable: names[parameters.len() + at].clone(),
            payoff: Formula::of_term(self.expected_payoff(agent, &parameters), &names),
            ..self.choices[agent.player].clone()
        };
        let name = |Agent { player, own_type }| match &self.types[player][..] {
            [_] => self.players[player].clone(),
            types => format!("{} ({})", self.players[player], types[own_type]),
        };
        let (players, choices) = (self.agents().map(name).collect(), self.agents().enumerate().map(choice).collect());
        Continuous { players, parameters, choices, in_turn: false, states: Some(Box::new(self)) }
    }

    /// `y_low`, with the type's name, its initial or its number, and unlike the `taken` names.
    fn variable(&self, Agent { player, own_type }: Agent, taken: &[String]) -> String {
        let (variable, types) = (&self.choices[player].variable, &self.types[player]);
        if types.len() == 1 {
            return variable.clone();
        }
        let is_short = |name: &String| name.len() <= LONGEST_SUBSCRIPT && name.chars().all(char::is_alphanumeric);
        let initials = types.iter().map(|name| name.chars().next().filter(|first| first.is_alphabetic()));
        let subscript = match initials.collect::<Option<Vec<_>>>() {
            _ if types.iter().all(is_short) => types[own_type].clone(),
            Some(initials) if initials.iter().all_unique() => initials[own_type].into(),
            _ => (own_type + 1).to_string(),
        };
        // A number that ends the variable is a subscript too.
        let (stem, number) = variable.split_at(variable.trim_end_matches(char::is_numeric).len());
        let mut name = [stem.trim_end_matches('_'), number, &subscript].iter().filter(|it| !it.is_empty()).join("_");
        while names::position(&name, taken).is_some() {
            name.push('\'');
        }
        name
    }

    fn expected_payoff(&self, agent: Agent, parameters: &Parameters) -> Term {
        let weighted = |((_, state), belief): ((usize, &State), Term)| {
            let payoff = self.payoff_in(state, agent.player, parameters.len(), &|player| self.agent_in(state, player));
            match belief.as_number() {
                Some(number) if number.is_zero() => None,
                Some(number) if *number == Rational::ONE => Some(payoff),
                _ => Some(Term::Product(vec![belief, payoff])),
            }
        };
        sum(self.of_agent(agent).zip(self.beliefs(agent, parameters)).filter_map(weighted).collect())
    }

    /// A payoff with the state's values for the letters. The variables follow the `first` numbers, in the order of `place`.
    pub fn payoff_in(&self, state: &State, player: usize, first: usize, place: &dyn Fn(usize) -> usize) -> Term {
        let mut payoff = self.choices[player].payoff.term().clone();
        payoff.replace(&|variable| {
            let other = variable.checked_sub(first)?;
            Some(match other.checked_sub(self.players.len()) {
                Some(letter) => state.values[letter].term().clone(),
                None => Term::Variable(first + place(other)),
            })
        });
        payoff
    }

    /// The probability that an agent gives to each of [its states](Self::of_agent), by Bayes' rule. A type of
    /// probability 0 keeps the beliefs that it has nearby, and if there are none, holds its states equally likely.
    pub fn beliefs(&self, agent: Agent, parameters: &Parameters) -> Vec<Term> {
        let (weights, values) = (self.weights(agent), parameters.values());
        let holds = |belief: &RationalFunction| belief.value_at(&values).is_some_and(|value| !value.is_negative());
        let total = sum(weights.iter().map(|weight| weight.term().clone()).collect());
        let share =
            |weight: &Formula| Term::Product(vec![weight.term().clone(), Term::Reciprocal(total.clone().into())]);
        match cancelled(&weights, &mut Budget::of(CANCELLING)) {
            Ok(Some(beliefs)) if beliefs.iter().all(holds) => beliefs.iter().map(RationalFunction::written).collect(),
            _ if weights.len() > 1 && self.can_occur(agent, parameters) => weights.iter().map(share).collect(),
            _ => vec![Term::Number(fraction(1, weights.len() as i64)); weights.len()],
        }
    }

    fn weights(&self, agent: Agent) -> Vec<Formula> {
        self.of_agent(agent).map(|(_, state)| state.probability.clone()).collect()
    }

    /// Whether the type's probability is above 0 at the stated values.
    pub fn can_occur(&self, agent: Agent, parameters: &Parameters) -> bool {
        let values = parameters.values();
        self.weights(agent).iter().any(|weight| weight.value_at(&values).is_ok_and(|value| value.is_positive()))
    }
}

fn sum(mut terms: Vec<Term>) -> Term {
    if terms.len() == 1 { terms.remove(0) } else { Term::Sum(terms) }
}

/// Each weight over their sum, in lowest terms. `None` unless each is one ratio of polynomials, and the sum is not 0.
fn cancelled(weights: &[Formula], budget: &mut Budget) -> Budgeted<Option<Vec<RationalFunction>>> {
    let (mut functions, mut total) = (Vec::new(), RationalFunction::default());
    for weight in weights {
        let Some(function) = weight.pieces(budget)?.ok().and_then(|all| all.single().cloned()) else { return Ok(None) };
        total = total.plus(&function, budget)?;
        functions.push(function);
    }
    functions.iter().map(|function| function.over(&total, budget)).collect()
}
