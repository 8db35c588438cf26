//! The question for a mixture, or a value, as a formula.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational, Real};
use maximin_games::cases::{case_of, meet};
use maximin_games::table::cases::check::{Condition, Demand, check};
use maximin_games::table::cases::{Equilibrium, Piece};

use super::subject::Subject;
use crate::exercise::{Attempt, Key, Marking, typed};

/// The most probabilities that a student is asked for.
const MOST_BOXES: usize = 4;

/// An equilibrium whose formulas hold round a value of the parameter.
pub struct Formulas<'a> {
    subject: &'a Subject<'a>,
    equilibrium: &'a Equilibrium,
    piece: &'a Piece,
    interval: Interval,
    near: Real,
}

impl<'a> Formulas<'a> {
    /// A mixed one if there is one, in which something that is asked for depends on the parameter.
    pub fn of(subject: &'a Subject<'a>) -> Option<Self> {
        let Some(Ok(solution)) = &subject.found.mixed else { return None };
        let all =
            solution.cases.iter().flat_map(|(interval, all)| all.iter().flatten().map(move |one| (interval, one)));
        let all = all.filter_map(|(interval, equilibrium)| {
            let open = |(within, piece): &'a (Interval, Option<Piece>)| {
                Some((meet(interval, within).filter(|part| part.as_point().is_none())?, piece.as_ref()?))
            };
            let (interval, piece) = subject.found.pieces.iter().find_map(open)?;
            Some(Self { subject, equilibrium, piece, near: interval.sample(), interval })
        });
        let is_fit =
            |one: &Self| one.boxes().len() <= MOST_BOXES && one.answers().any(|answer| answer.as_constant().is_none());
        all.filter(is_fit).min_by_key(|one| (one.equilibrium.is_pure(), one.boxes().len() != 2))
    }

    /// The players and the places in their supports whose probabilities are asked for: all but each player's last.
    fn boxes(&self) -> Vec<(usize, usize)> {
        (0..2).flat_map(|player| (0..self.equilibrium.supports[player].len() - 1).map(move |at| (player, at))).collect()
    }

    fn has_value(&self) -> bool {
        self.subject.found.value.is_some()
    }

    fn answers(&self) -> impl Iterator<Item = &RationalFunction> {
        let probabilities = self.boxes().into_iter().map(|(player, at)| &self.equilibrium.probabilities[player][at]);
        probabilities.chain(self.has_value().then(|| &self.equilibrium.payoffs[0]))
    }

    pub fn labels(&self) -> Vec<String> {
        let names = self.subject.names;
        let label = |(player, at): (usize, usize)| {
            let strategy = names.strategy(player, self.equilibrium.supports[player][at]);
            plain(&say!("{player}’s probability of {strategy}", player = names.player(player)))
        };
        self.boxes().into_iter().map(label).chain(self.has_value().then(|| "Value".into())).collect()
    }

    pub fn prompt(&self) -> Prose {
        let (names, name, near) = (self.subject.names, self.subject.name(), &self.near);
        let [row, column] = names.both_players();
        if self.equilibrium.is_pure() {
            return say!("Give the *value of the game* to {row} as a formula in {name}, for {name} near {near}.");
        }
        let [rows, columns] = [0, 1].map(|player| names.strategies(player, &self.equilibrium.supports[player], "and"));
        let task = match self.has_value() {
            true => say!("Give its probabilities, and the value to {row}, as *formulas* in {name}."),
            false => say!("Give its probabilities as *formulas* in {name}."),
        };
        sentences([
            say!(
                "For {name} near {near} there is an equilibrium in which {row} plays {rows}, and {column} plays {columns}."
            ),
            task,
        ])
    }

    pub fn key(&self) -> Key {
        let (subject, name, at) = (self.subject, self.subject.name(), self.subject.at(&self.near));
        let hints = match self.equilibrium.supports.iter().position(|support| support.len() > 1) {
            None => vec![
                say!("Solve the game at {at} first."),
                say!("Look for a saddle point: the smallest payoff in its row and the largest in its column."),
                say!("A small change of {name} leaves that cell a saddle point, so its formula is the value."),
            ],
            Some(player) => vec![
                say!("A player mixes only among strategies that pay the same."),
                say!(
                    "So each player’s probabilities must leave the *other* player indifferent. Treat {name} as a number that you do not know."
                ),
                say!(
                    "Call {mixer}’s probabilities letters, write what each strategy of {opponent} then pays, and equate those that are played.",
                    mixer = subject.names.player(player),
                    opponent = subject.names.player(1 - player)
                ),
            ],
        };
        let lines = self
            .labels()
            .into_iter()
            .zip(self.answers())
            .map(|(label, answer)| say!("{label}: ${answer}$", answer = subject.function(answer)));
        let scope = say!("These formulas hold for {case}.", case = subject.interval(&self.interval));
        let attempt = Attempt::of_formulas(self.answers().map(|answer| answer.text(&subject.letters)).collect());
        Key { hints, answer: vec![Block::List(lines.collect()), Block::Paragraph(scope)], attempt }
    }

    pub fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let mut typed = Vec::new();
        for (at, label) in self.labels().into_iter().enumerate() {
            if attempt.formula(at).is_empty() {
                return Ok(Marking::unusable(say!("{label} is missing.")));
            }
            match self
                .subject
                .typed(typed::right_side(attempt.formula(at)), budget)?
                .map(|cases| case_of(&cases, &self.near).and_then(|case| case.1.clone()))
            {
                Ok(Some(function)) => typed.push(function),
                Ok(None) => {
                    return Ok(Marking::wrong(say!(
                        "{label} divides by zero at {at}.",
                        at = self.subject.at(&self.near)
                    )));
                }
                Err(fault) => return Ok(Marking::unusable(say!("{label}: {fault}"))),
            }
        }
        let (mut claim, mut typed) = (self.equilibrium.clone(), typed.into_iter());
        for probabilities in &mut claim.probabilities {
            *probabilities = typed.by_ref().take(probabilities.len() - 1).collect_vec();
            probabilities.push(
                probabilities
                    .iter()
                    .try_fold(RationalFunction::from(Rational::ONE), |rest, one| rest.minus(one, budget))?,
            );
        }
        let conditions = check(self.subject.table, self.piece, &claim, &self.interval, budget)?.conditions;
        let holds_round = |part: &Interval| part.as_point().is_none() && part.contains(&self.near);
        let failing = conditions.iter().filter(|condition| !condition.holds.iter().any(holds_round));
        if let Some(failed) = failing.min_by_key(|condition| condition.demand != Demand::Played) {
            return Ok(Marking::wrong(self.fault(failed)));
        }
        Ok(match typed.next() {
            Some(value) if value != claim.payoffs[0] && claim.is_pure() => Marking::wrong(say!(
                "The value is an entry that neither player can improve on, and yours is no such entry for all {name} near {near}.",
                name = self.subject.name(),
                near = self.near
            )),
            Some(value) if value != claim.payoffs[0] => Marking::wrong(say!(
                "Your probabilities are right, but your value is not what they pay. Put them back into the payoffs."
            )),
            _ => Marking::right(say!(
                "With your formulas, no player gains by switching for any {name} near {near}.",
                name = self.subject.name(),
                near = self.near
            )),
        })
    }

    fn fault(&self, failed: &Condition) -> Prose {
        let (subject, names, at) = (self.subject, self.subject.names, self.subject.at(&self.near));
        let (player, strategy) = (names.player(failed.player), names.strategy(failed.player, failed.strategy));
        let (first, opponent) = (
            names.strategy(failed.player, self.equilibrium.supports[failed.player][0]),
            names.player(1 - failed.player),
        );
        let values = subject.values_at(self.near.as_rational().expect("an interval has a fraction in it"));
        let [left, right] = [&failed.left, &failed.right].map(|side| side.value_at(&values).unwrap_or_default());
        match failed.demand {
            Demand::Played => say!(
                "At {at} your formulas have {player} play {strategy} with probability {left}, but it must be above 0."
            ),
            _ if failed.relation.holds(left.cmp(&right)) => {
                say!(
                    "Your formulas fit at {at}, but not beside it: there {player} gains by playing more of {first}, or more of {strategy}."
                )
            }
            Demand::Indifferent => say!(
                "At {at} your mixture for {opponent} pays {player} {left} from {first} and {right} from {strategy}, so {player} would not mix."
            ),
            Demand::NoGain => say!(
                "At {at} your mixture for {opponent} pays {player} {left} from {first}, but {right} from {strategy}."
            ),
        }
    }
}
