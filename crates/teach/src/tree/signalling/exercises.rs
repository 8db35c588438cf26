//! Questions on a signalling game, each about one pure strategy of the sender.

use itertools::Itertools;
use maximin_document::{Block, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::Analysis;
use maximin_games::cases::{common, ends, united};
use maximin_games::mix::{pure, with_weight};
use maximin_games::tree::signalling::candidates::Candidate;
use maximin_games::tree::signalling::ranges::{MOST_CANDIDATES, Ranges};
use maximin_games::tree::signalling::{Separation, SignallingEquilibrium};

use super::beliefs::{self, as_parameter};
use super::hints::hints;
use super::subject::Subject;
use super::{candidates, intuitive, ranges};
use crate::cases::{Varied, condition, held};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic};
use crate::tree::names::Names;

/// The most questions on one topic.
const MOST_ASKED: usize = 3;
const EXISTS: [&str; 2] = ["There is one", "There is no such equilibrium"];
const VERDICTS: [&str; 3] = ["It passes", "It fails", "There is no such equilibrium"];

/// A question's `player` is the position of its candidate.
pub struct Exercises<'a> {
    subject: Subject<'a>,
    candidates: Vec<Candidate>,
}

impl<'a> Exercises<'a> {
    pub const TOPICS: [Topic; 5] =
        [Topic::Pooling, Topic::Separating, Topic::OffPath, Topic::Intuitive, Topic::PoolingRange];

    /// `None` unless the tree is a small signalling game.
    pub fn of(names: &'a Names<'a>) -> Option<Self> {
        let candidates = Candidate::all(names.analyses.signalling_game()?, MOST_CANDIDATES)?;
        Some(Self { subject: Subject::of(names).ok()??, candidates })
    }

    fn equilibria(&self, at: usize) -> impl Iterator<Item = &'a SignallingEquilibrium> + Clone {
        self.subject.equilibria.iter().filter(move |one| one.sender == self.candidates[at].sender)
    }

    /// The message that a pooling candidate leaves unsent, if the belief after it is a number that matters alone.
    fn unsent(&self, at: usize) -> Option<usize> {
        let (subject, own) = (&self.subject, self.candidates[at].sends[0]);
        let is_plain = subject.has_two_types() && subject.messages().len() == 2 && self.is_settled(at);
        is_plain
            .then(|| 1 - own)
            .filter(|&other| subject.is_answered(other) && subject.game.senders_of(other).len() == 2)
    }

    /// Whether the replies on the path leave no choice, so that the candidate has one outcome at most.
    fn is_settled(&self, at: usize) -> bool {
        let (candidate, subject) = (&self.candidates[at], &self.subject);
        candidate.sends.iter().all(|&sent| candidate.replies(subject.game, subject.responses, sent).len() == 1)
    }

    /// The parameter, and the values at which the candidate holds, if their ends are fractions.
    fn values(&self, at: usize) -> Option<(Varied<'a>, &'a Ranges, &'a [Interval])> {
        let (names, is_typable) = (self.subject.names, |end: &Real| end.as_rational().is_some());
        let ranges = names.analyses.signalling_ranges().ok()??;
        let values = ranges.candidates[at].1.as_deref()?;
        let varied = Varied::of(names.tree.parameters()?);
        values.iter().flat_map(ends).all(is_typable).then_some((varied, ranges, values))
    }

    pub fn questions(&self) -> Vec<Question> {
        let of_topic = |topic: Topic| {
            let kind = if topic == Topic::Separating { Separation::Separating } else { Separation::Pooling };
            let fitting = self.candidates.iter().positions(move |one| Separation::of(&one.sender) == kind);
            fitting.filter_map(move |at| self.question(topic, at)).take(MOST_ASKED)
        };
        Self::TOPICS.into_iter().flat_map(of_topic).collect()
    }

    fn question(&self, topic: Topic, at: usize) -> Option<Question> {
        let (subject, candidate) = (&self.subject, &self.candidates[at]);
        let (message, receiver) = (subject.message(candidate.sends[0]), &subject.receiver);
        let options = |labels: &[&str]| Input::Options(labels.iter().map(|&label| label.into()).collect());
        let condition = || Input::Formulas(vec!["Condition".into()]);
        let (prompt, input) = match topic {
            Topic::Pooling => {
                (say!("Is there a perfect Bayesian equilibrium with *pooling on {message}*?"), options(&EXISTS))
            }
            Topic::Separating => {
                let sends = subject.who_sends_what(&candidate.sender);
                (say!("Is there a *separating* equilibrium in which {sends}?"), options(&EXISTS))
            }
            Topic::OffPath => {
                let prompt = say!(
                    "Both types are to send {message}. After {other}, {receiver} gives type {first} the probability \
                     $q$. *For which $q$* is there such an equilibrium? Write a condition with <= and >=, or “never”.",
                    other = subject.message(self.unsent(at)?),
                    first = subject.kind(0)
                );
                (prompt, condition())
            }
            Topic::Intuitive if self.is_settled(at) => {
                (say!("Does pooling on {message} pass the *intuitive criterion*?"), options(&VERDICTS))
            }
            Topic::PoolingRange => {
                let (varied, ..) = self.values(at)?;
                let prompt = say!(
                    "*For which {name}* is there an equilibrium with pooling on {message}? Take it that every type has \
                     a positive probability. Write a condition with <= and >=, or “always” or “never”.",
                    name = varied.name()
                );
                (sentences([prompt, held(varied.parameters, &[varied.parameters.varied])]), condition())
            }
            _ => return None,
        };
        Some(Question { topic, player: at, prompt, input })
    }

    /// The position of the right option.
    fn option(&self, &Question { topic, player: at, .. }: &Question) -> usize {
        match (self.equilibria(at).next(), topic) {
            (Some(one), Topic::Intuitive) => usize::from(!one.intuitive),
            (None, Topic::Intuitive) => 2,
            (found, _) => usize::from(found.is_none()),
        }
    }

    fn deterring(&self, at: usize, budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        let (subject, Some((one, message))) = (&self.subject, self.equilibria(at).next().zip(self.unsent(at))) else {
            return Ok(Vec::new());
        };
        let deterrents = subject.temptation(one, message).deterrents(&subject.responses[message], budget)?;
        Ok(subject.deterring_intervals(message, &deterrents))
    }

    pub fn key(&self, question: &Question) -> Budgeted<Key> {
        let (subject, at) = (&self.subject, question.player);
        let budget = &mut subject.names.analyses.results.allowance.budget(Analysis::Signalling);
        let mut answer = candidates::step(subject, &self.candidates[at], budget)?.blocks;
        let typed = |varied: &Varied, values: &[Interval]| Attempt::of_formulas(vec![condition::text(varied, values)]);
        let attempt = match (question.topic, self.equilibria(at).next(), self.values(at)) {
            (Topic::OffPath, ..) => {
                let values = self.deterring(at, budget)?;
                let beliefs = beliefs::in_words(&values, "q");
                answer.extend(
                    (!values.is_empty()).then(|| Block::Paragraph(say!("As $q = μ$, it holds for {beliefs}."))),
                );
                typed(&Varied::of(&as_parameter("q")), &values)
            }
            (Topic::PoolingRange, _, Some((varied, ranges, values))) => {
                let words = ranges::in_words(&varied, ranges, values);
                answer = vec![Block::Paragraph(say!("There is such an equilibrium for {words}."))];
                typed(&varied, values)
            }
            (Topic::Intuitive, Some(one), _) => {
                let verdict = if one.intuitive { say!("So it *passes*.") } else { say!("So it *fails*.") };
                answer = vec![Block::List(intuitive::reasons(subject, one, budget)?), Block::Paragraph(verdict)];
                Attempt::of_value(self.option(question))
            }
            _ => Attempt::of_value(self.option(question)),
        };
        Ok(Key { hints: hints(subject, &self.candidates[at], question.topic), answer, attempt })
    }

    pub fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (subject, at) = (&self.subject, question.player);
        match (question.topic, self.unsent(at), self.values(at)) {
            (Topic::OffPath, Some(message), _) => return self.mark_beliefs(at, message, attempt.formula(0), budget),
            (Topic::PoolingRange, _, Some(values)) => return mark_values(values, attempt.formula(0), budget),
            _ => {}
        }
        let count = if question.topic == Topic::Intuitive { VERDICTS.len() } else { EXISTS.len() };
        let Some(picked) = attempt.value.trim().parse().ok().filter(|&picked: &usize| picked < count) else {
            return Ok(Marking::unusable(say!("Nothing is chosen yet.")));
        };
        let candidate = &self.candidates[at];
        let reason = match (candidate.objection(subject.game, subject.responses, budget)?, self.equilibria(at).next()) {
            (Some(objection), _) => subject.objection(candidate, &objection),
            (_, Some(one)) if question.topic == Topic::Intuitive && picked < 2 => {
                sentences(intuitive::reasons(subject, one, budget)?)
            }
            (_, one) => say!(
                "No type gains by leaving under these replies, each of which is best for a fitting belief: {plan}.",
                plan = subject.plan(&one.expect("a candidate without an objection is listed").replies)
            ),
        };
        Ok(if picked == self.option(question) { Marking::right(reason) } else { Marking::wrong(reason) })
    }

    fn mark_beliefs(&self, at: usize, message: usize, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let (subject, parameter) = (&self.subject, as_parameter("q"));
        // The working calls this belief μ.
        let (varied, text) = (&Varied::of(&parameter), text.replace("\\mu", "q").replace("mu", "q").replace('μ', "q"));
        let claimed = match condition::read(varied, &text, budget)? {
            Ok(claimed) => claimed,
            Err(marking) => return Ok(marking),
        };
        let right = self.deterring(at, budget)?;
        let Some(value) = condition::difference(varied, &claimed, &right, budget)?.map(|part| part.sample()) else {
            return Ok(Marking::right(match right.is_empty() {
                true => say!("Whatever the belief, some type would leave."),
                false => say!("Under just those beliefs, some best response keeps both types from leaving."),
            }));
        };
        let replies = value.as_rational().map(|weight| {
            let belief = with_weight(&pure(2, 0), 0, weight);
            let best = subject.replies(message, &subject.game.best_replies(message, &belief), "or");
            say!("There {receiver} replies {best}.", receiver = subject.receiver)
        });
        let (at, replies) = (varied.at(&value), replies.unwrap_or_default());
        Ok(Marking::wrong(match claimed.iter().any(|part| part.contains(&value)) {
            true => sentences([say!("Your condition holds at {at}."), replies, say!("Some type would then leave.")]),
            false => sentences([
                say!("Your condition fails at {at}."),
                replies,
                say!("That can keep both types from leaving."),
            ]),
        }))
    }
}

fn mark_values(
    (varied, ranges, values): (Varied, &Ranges, &[Interval]),
    text: &str,
    budget: &mut Budget,
) -> Budgeted<Marking> {
    let claimed = match condition::read(&varied, text, budget)? {
        Ok(claimed) => united(common(&claimed, &ranges.domain)),
        Err(marking) => return Ok(marking),
    };
    let Some(value) = condition::difference(&varied, &claimed, values, budget)?.map(|part| part.sample()) else {
        return Ok(Marking::right(say!("At just those values, the receiver can keep every type from leaving.")));
    };
    let at = varied.at(&value);
    Ok(Marking::wrong(match claimed.iter().any(|part| part.contains(&value)) {
        true => say!("Your condition holds at {at}. But there some type leaves, whatever is believed off the path."),
        false => say!("Your condition fails at {at}. But there some beliefs keep every type from leaving."),
    }))
}
