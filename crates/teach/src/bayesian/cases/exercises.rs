//! The questions on the parameter of a game with states: its thresholds, and where one profile is an equilibrium.

use itertools::Itertools;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::bayesian::Analyses;
use maximin_games::cases::{common, ends, meet, united, value_at};
use maximin_games::table::cases::Equilibrium;

use super::edge;
use super::subject::Subject;
use crate::bayesian::type_exercises::Exercise;
use crate::cases::{condition, held};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic};
use crate::table::cases::exercises::{MOST_THRESHOLDS, mark_thresholds, thresholds_attempt};
use crate::table::cases::summary::pure_thresholds;

/// The most profiles among which one is sought to ask about.
const PROFILES: usize = 20;

pub struct OnCases<'a> {
    analyses: &'a Analyses<'a>,
    question: Question,
}

impl<'a> OnCases<'a> {
    pub fn all(analyses: &'a Analyses<'a>) -> impl Iterator<Item = Self> {
        questions(analyses).into_iter().map(move |question| Self { analyses, question })
    }
}

impl Exercise for OnCases<'_> {
    fn question(&self) -> Question {
        self.question.clone()
    }

    fn key(&self, budget: &mut Budget) -> Budgeted<Key> {
        key(&Subject::of(self.analyses).expect("the question was asked"), self.question.topic, budget)
    }

    fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let subject = &Subject::of(self.analyses).expect("the question was asked");
        match self.question.topic {
            Topic::Condition => Profile::of(subject).expect("the question was asked").mark(attempt.formula(0), budget),
            _ => Ok(mark_thresholds(subject, &subject.found.pure.thresholds, attempt.formula(0))),
        }
    }
}

fn questions(analyses: &Analyses) -> Vec<Question> {
    let subject = analyses.has_parameters().then(|| Subject::of(analyses).ok()).flatten();
    let Some(subject) = subject.filter(|subject| subject.inner.as_point().is_none()) else { return Vec::new() };
    let (name, range) = (subject.name(), subject.interval(&subject.inner));
    let ask = |topic, prompt, label: &str| Question {
        topic,
        player: 0,
        prompt: sentences([prompt, held(subject.parameters, &[subject.parameters.varied])]),
        input: Input::Formulas(vec![label.into()]),
    };
    let list = say!(
        "As {name} varies, at which *thresholds* inside its range does the set of pure Bayesian equilibria change? List them with commas, or write “none”."
    );
    let thresholds =
        (subject.found.pure.thresholds.len() <= MOST_THRESHOLDS).then(|| ask(Topic::Thresholds, list, "Thresholds"));
    let profile = Profile::of(&subject).map(|profile| {
        let prompt = say!(
            "{play}. Among {range}, for which values is that a *Bayesian equilibrium*? Write a condition with <, <=, =, >=, >, “and” and “or”.",
            play = profile.play()
        );
        ask(Topic::Condition, prompt, "Condition")
    });
    thresholds.into_iter().chain(profile).collect()
}

fn key(subject: &Subject, topic: Topic, budget: &mut Budget) -> Budgeted<Key> {
    let (name, thresholds) = (subject.name(), &subject.found.pure.thresholds);
    let method = say!(
        "Weigh each type’s states by its beliefs, and write what it expects from each action as a formula in {name}."
    );
    if topic == Topic::Condition {
        return Profile::of(subject).expect("the question was asked").key(method, budget);
    }
    let hints = vec![
        say!("An equilibrium comes or goes only where some type is indifferent between two actions."),
        method,
        say!(
            "Start with the types whose best action does not depend on {name}. Then compare the other types’ actions against those."
        ),
    ];
    let reasons = thresholds.iter().map(|value| edge::reason(subject, value, budget)).collect::<Budgeted<Vec<_>>>()?;
    let reasons = (!reasons.is_empty()).then_some(Block::List(reasons));
    let answer = [Block::Paragraph(pure_thresholds(subject, subject.found))].into_iter().chain(reasons).collect();
    Ok(Key { hints, answer, attempt: thresholds_attempt(thresholds) })
}

/// A pure profile that is an equilibrium for some values and not for others.
struct Profile<'a> {
    subject: &'a Subject<'a>,
    one: &'a Equilibrium,
    values: Vec<Interval>,
}

impl<'a> Profile<'a> {
    /// The first whose condition has fractions for its ends, and if possible, more than single points.
    fn of(subject: &'a Subject<'a>) -> Option<Self> {
        let cases = subject.found.pure.cases.iter();
        let cases = cases.filter_map(|(case, all)| Some((meet(case, &subject.inner)?, all.as_ref()?))).collect_vec();
        let profiles = cases.iter().flat_map(|&(_, all)| all).unique_by(|one| &one.supports).take(PROFILES);
        let fit = profiles.filter_map(|one| {
            let holding = cases.iter().filter(|(_, all)| all.iter().any(|other| other.supports == one.supports));
            let holding = holding.map(|(case, _)| case.clone()).collect_vec();
            let (can_fail, values) = (holding.len() < cases.len(), united(holding));
            (can_fail && values.iter().flat_map(ends).all(|end| end.as_rational().is_some())).then_some(Self {
                subject,
                one,
                values,
            })
        });
        fit.min_by_key(|profile| profile.values.iter().all(|part| part.as_point().is_some()))
    }

    fn play(&self) -> Prose {
        let plays = self.one.supports.iter().enumerate().map(|(agent, support)| self.subject.action(agent, support[0]));
        self.subject.play(&plays.collect_vec(), None)
    }

    fn key(&self, method: Prose, budget: &mut Budget) -> Budgeted<Key> {
        let (subject, mut reasons) = (self.subject, Vec::new());
        let hints = vec![
            say!("In a Bayesian equilibrium no type gains by switching alone. A tie is no gain."),
            method,
            say!(
                "Write one inequality for each type and each other action. Solve each for {name}; all must hold.",
                name = subject.name()
            ),
        ];
        if let Ok((within, game)) = subject.stretches().exactly_one() {
            for condition in
                game.check(self.one, &within, budget)?.conditions.iter().filter(|it| it.holds[..] != [within.clone()])
            {
                reasons.push(edge::solved(subject, &game, self.one, condition, &within, budget)?);
            }
        }
        let answer = say!(
            "It is an equilibrium just when {values}.",
            values = subject.some_values(&self.values, &subject.inner)
        );
        let answer =
            [Block::Paragraph(answer)].into_iter().chain((!reasons.is_empty()).then_some(Block::List(reasons)));
        Ok(Key {
            hints,
            answer: answer.collect(),
            attempt: Attempt::of_formulas(vec![condition::text(subject, &self.values)]),
        })
    }

    fn mark(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let subject = self.subject;
        let claimed = match condition::read(subject, text, budget)? {
            Ok(claimed) => common(&claimed, &subject.stretches().map(|(within, _)| within).collect_vec()),
            Err(marking) => return Ok(marking),
        };
        let Some(wrong) = condition::difference(subject, &claimed, &self.values, budget)? else {
            return Ok(Marking::right(say!("At just those values, no type gains by switching.")));
        };
        let at = subject.at(&wrong.sample());
        Ok(Marking::wrong(match self.deviation(&Interval::point(wrong.sample()), budget)? {
            Some(gain) => sentences([say!("Your condition holds at {at}."), gain]),
            None if wrong.as_point().is_some() => {
                say!("Look again at the ends of your condition. A type that is indifferent does not gain by switching.")
            }
            None => say!("Your condition fails at {at}, but there no type gains by switching."),
        }))
    }

    /// Who gains by switching at a `point`.
    fn deviation(&self, point: &Interval, budget: &mut Budget) -> Budgeted<Option<Prose>> {
        let subject = self.subject;
        let Some((_, game)) = subject.stretches().find(|(within, _)| meet(within, point).is_some()) else {
            return Ok(None);
        };
        let mut conditions = game.check(self.one, point, budget)?.conditions.into_iter();
        let Some(broken) = conditions.find(|condition| condition.holds.is_empty()) else { return Ok(None) };
        let gain = game.given_type(broken.player, &broken.right.minus(&broken.left, budget)?, budget)?;
        let (name, action) = (subject.agent(broken.player), subject.action(broken.player, broken.strategy));
        let gain = value_at(&gain, &point.sample(), budget)?;
        Ok(gain.map(|gain| say!("But there {name} expects to gain {gain} by switching to {action}.")))
    }
}
