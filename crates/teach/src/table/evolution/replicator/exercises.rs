//! Questions on the replicator dynamics of a game whose phase portrait can be drawn.

use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, factor, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, dot, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::evolution::replicator::{Replicator, RestPoint, Stability, State};

use super::portrait::Chart;
use super::stability;
use super::subject::Subject;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};

const OPTIONS: [(Stability, &str); 3] = [
    (Stability::AsymptoticallyStable, "Asymptotically stable"),
    (Stability::NeutrallyStable, "Neutrally stable"),
    (Stability::Unstable, "Unstable"),
];

pub struct Dynamics<'a>(pub &'a Analyses<'a>);

impl Dynamics<'_> {
    fn subject(&self) -> Subject<'_> {
        Subject::of(self.0.table, self.0.usual_populations())
    }

    /// The isolated rest point that uses the most strategies.
    fn point(&self) -> Result<Option<&RestPoint>, Unavailable> {
        Ok(self.0.rest_points(self.0.usual_populations())?.isolated.last())
    }

    /// The state at which the rate of change is asked for, and that rate.
    fn sample(subject: &Subject) -> (State, Rational) {
        let quarters = |count: usize| [&[1, 3][..], &[1, 2, 1]][count - 2].iter().map(|&it| fraction(it, 4)).collect();
        let state: State = subject.counts.iter().map(|&count| quarters(count)).collect();
        let rate = &state[0][0] * &subject.dynamics.growth_rates(0, &state)[0];
        (state, rate)
    }

    /// The strategies whose shares are typed. Of two, the first is enough.
    fn boxes(subject: &Subject) -> Vec<(usize, usize)> {
        let own = |at: usize| (0..if subject.is_binary() { 1 } else { subject.counts[at] }).map(move |it| (at, it));
        subject.populations().flat_map(own).collect()
    }
}

fn is_mixed(state: &State) -> bool {
    Replicator::supports(state).iter().any(|used| used.len() > 1)
}

impl Examiner for Dynamics<'_> {
    fn questions(&self) -> Vec<Question> {
        let is_small = self.0.has_rest_points() && self.0.table.profile_count() <= 9;
        if !is_small || (self.0.is_matrix() && !self.0.is_symmetric()) || Chart::of(&self.subject()).is_none() {
            return Vec::new();
        }
        let subject = self.subject();
        let lead = match subject.counts.len() {
            1 => say!("One population plays this game, and follows the *replicator dynamics*."),
            _ => {
                say!("Each player is drawn from a population of their own, and both follow the *replicator dynamics*.")
            }
        };
        let ask =
            |topic, prompt, input| Question { topic, player: 0, prompt: sentences([lead.clone(), prompt]), input };
        let (state, _) = Self::sample(&subject);
        let prompt = say!(
            "How fast does the share of {strategy} change when the shares are {shares}?",
            strategy = subject.strategy(0, 0),
            shares = Prose::join(subject.populations().map(|at| subject.mixture(at, &state[at])), " against ")
        );
        let mut questions = vec![ask(Topic::Growth, prompt, Input::Numbers { mixtures: false, value: true })];
        let Ok(Some(point)) = self.point() else { return questions };
        let which = if is_mixed(&point.shares) {
            let label =
                |&(at, strategy): &(usize, usize)| format!("Share of {}", plain(&subject.strategy(at, strategy)));
            let boxes = Input::Formulas(Self::boxes(&subject).iter().map(label).collect());
            questions.push(ask(Topic::RestPoint, say!("Give a *rest point* that is not pure."), boxes));
            match &Replicator::supports(&point.shares)[..] {
                [used] => say!("that uses just {used}", used = subject.names.strategies(0, used, "and")),
                _ => say!("at which both populations mix"),
            }
        } else {
            subject.state(&point.shares)
        };
        if point.stability != Stability::Undecided {
            let options = Input::Options(OPTIONS.map(|(_, label)| label.into()).into());
            questions.push(ask(Topic::Stability, say!("How stable is the rest point {which}?"), options));
        }
        questions
    }

    fn is_usual(&self, _: Topic) -> bool {
        false
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::RestPoints
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let subject = &self.subject();
        let Some(point) = self.point()?.filter(|_| question.topic != Topic::Growth) else {
            return Ok(growth_key(subject));
        };
        if question.topic == Topic::RestPoint {
            let shares = Self::boxes(subject).into_iter().map(|(at, strategy)| point.shares[at][strategy].to_string());
            return Ok(Key {
                hints: vec![
                    say!("A share stands still if it is zero, or if its strategy earns just the average."),
                    say!("Choose the strategies that are in use, and make their payoffs equal."),
                    say!("Write each payoff as a linear function of the shares that it meets, which sum to one."),
                ],
                answer: vec![Block::Paragraph(say!(
                    "All strategies in use earn alike at *{point}*.",
                    point = subject.state(&point.shares)
                ))],
                attempt: Attempt::of_formulas(shares.collect()),
            });
        }
        let budget = &mut self.0.results.allowance.budget(Analysis::RestPoints);
        let reason = subject.dynamics.reason(&point.shares, budget)?;
        Ok(Key {
            hints: vec![
                say!("Think of a small disturbance. Does it die out, persist or grow?"),
                say!("Find the eigenvalues of the equation at the point, and look at the signs of their real parts."),
                say!("Start with what any unused strategy earns above the average. Then disturb the shares in use."),
            ],
            answer: stability::working(subject, &point.shares, &reason, budget)?,
            attempt: Attempt::of_value(OPTIONS.iter().position(|(it, _)| *it == point.stability).unwrap_or_default()),
        })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, _: &mut Budget) -> Budgeted<Marking> {
        let subject = &self.subject();
        let point = match self.point() {
            Err(Unavailable::Stopped(why)) => return Err(why),
            found => found.ok().flatten(),
        };
        let marking = match question.topic {
            Topic::Growth => mark_growth(subject, attempt),
            Topic::RestPoint => mark_rest_point(subject, attempt),
            _ => mark_stability(point.map(|point| point.stability), attempt),
        };
        Ok(marking.unwrap_or_else(Marking::unusable))
    }
}

fn growth_key(subject: &Subject) -> Key {
    let (state, rate) = Dynamics::sample(subject);
    let earnings = subject.dynamics.earnings(0, &state);
    Key {
        hints: vec![
            say!("A strategy spreads when it earns more than the average of its population."),
            say!("The rate of change is the share, times the strategy’s payoff less the average payoff."),
            say!("First find what each strategy earns against the shares that it meets."),
        ],
        answer: vec![Block::Paragraph(say!(
            "The strategies earn {all}, on average {average}. So the rate is ${share} · ({own} - {less}) = {rate}$.",
            all = listed(&earnings, "and"),
            average = dot(&earnings, &state[0]),
            less = factor(&dot(&earnings, &state[0])),
            share = state[0][0],
            own = earnings[0]
        ))],
        attempt: Attempt::of_value(rate),
    }
}

fn mark_growth(subject: &Subject, attempt: &Attempt) -> Result<Marking, Prose> {
    let ((state, rate), value) = (Dynamics::sample(subject), typed::value(attempt)?);
    Ok(if value == rate {
        Marking::right(say!("That is the share, times what the strategy earns above the average."))
    } else if &value * &state[0][0] == rate {
        Marking::wrong(say!("That is what the strategy earns above the average. Its share changes by a part of that."))
    } else {
        let advice =
            || say!("That is not the rate. Check the average payoff, in which each payoff is weighted by its share.");
        Marking::wrong(typed::rounded_value(&value, &rate).unwrap_or_else(advice))
    })
}

fn mark_rest_point(subject: &Subject, attempt: &Attempt) -> Result<Marking, Prose> {
    let state: State = if subject.is_binary() {
        let shares = |at: usize| {
            let first = typed::value(&Attempt::of_value(attempt.formula(at)))?;
            match first.is_negative() || first > Rational::ONE {
                true => Err(say!("A share lies from 0 to 1, and {first} does not.")),
                false => Ok(vec![first.clone(), Rational::ONE - first]),
            }
        };
        subject.populations().map(shares).collect::<Result<_, _>>()?
    } else {
        let names = Vec::from_iter((0..subject.counts[0]).map(|at| subject.strategy(0, at)));
        vec![typed::mixture(&attempt.formulas, &say!("The population"), &names)?]
    };
    if !is_mixed(&state) {
        return Ok(Marking::wrong(say!("That is a rest point, but a pure one.")));
    }
    for (population, used) in Replicator::supports(&state).into_iter().enumerate() {
        let earnings = subject.dynamics.earnings(population, &state);
        if let Some(&other) = used.iter().find(|&&at| earnings[at] != earnings[used[0]]) {
            let [one, another] = [used[0], other].map(|at| {
                say!("{strategy} earns {payoff}", strategy = subject.strategy(population, at), payoff = earnings[at])
            });
            return Ok(Marking::wrong(say!("There {one} and {another}, so their shares change.")));
        }
    }
    Ok(Marking::right(say!("All strategies in use earn the same there, so no share changes.")))
}

fn mark_stability(stability: Option<Stability>, attempt: &Attempt) -> Result<Marking, Prose> {
    let picked = attempt.value.parse().ok().and_then(|at: usize| OPTIONS.get(at));
    let (picked, _) = picked.ok_or_else(|| say!("Pick one of the three."))?;
    let claim = match picked {
        Stability::AsymptoticallyStable => say!("every path that starts near the point stays near and tends to it"),
        Stability::NeutrallyStable => say!("paths that start near the point stay near, while not all tend to it"),
        _ => say!("some paths move away, however near to the point they start"),
    };
    Ok(match Some(*picked) == stability {
        true => Marking::right(say!("Indeed {claim}.")),
        false => Marking::wrong(say!("That would mean that {claim}. Check the eigenvalues.")),
    })
}
