//! The questions on stable strategies.

use itertools::Itertools;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::cases::{common, ends, range, united};
use maximin_games::mix::{MixedStrategy, pure};
use maximin_games::table::Analyses;
use maximin_games::table::evolution::stable::Fate;

use super::population::{Population, comparison};
use crate::cases::{Varied, condition, held};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};

/// Larger games are no work for a pencil.
const MOST_STRATEGIES: usize = 4;

pub struct Questions<'a>(pub &'a Analyses<'a>);

/// A pure strategy that is stable at some values of the parameter, and not at others.
struct Sometimes<'a> {
    varied: Varied<'a>,
    strategy: usize,
    values: Vec<Interval>,
    /// Where no payoff divides by zero.
    defined: Vec<Interval>,
}

impl<'a> Questions<'a> {
    fn population(&self) -> Population<'a> {
        Population::of(self.0)
    }

    /// A pure strategy that is not stable, and a mutant that shows it. One that needs the second condition comes first.
    fn unstable(&self) -> Option<(MixedStrategy, MixedStrategy)> {
        let (population, budget) =
            (self.population(), &mut self.0.results.allowance.budget(Analysis::StableStrategies));
        let failure = |own: usize| {
            let incumbent = pure(population.count(), own);
            let verdict = population.verdict(&incumbent, budget).ok()?;
            Some((!verdict.responses.contains(&own), (incumbent, verdict.mutant()?.clone())))
        };
        (0..population.count()).filter_map(failure).min_by_key(|failure| failure.0).map(|failure| failure.1)
    }

    fn sometimes_stable(&self) -> Option<Sometimes<'a>> {
        let parameters = self.0.table.parameters().filter(|_| self.0.stays_symmetric())?;
        let cases = &self.0.stable_cases().ok()?.cases;
        let defined = || cases.iter().filter_map(|(interval, all)| Some((interval.clone(), all.as_ref()?)));
        let everywhere = united(defined().map(|(interval, _)| interval).collect());
        (0..self.population().count()).find_map(|strategy| {
            let stable = defined().filter(|(_, all)| all.iter().any(|one| one.supports[0] == [strategy]));
            let values = united(stable.map(|(interval, _)| interval).collect());
            let can_be_typed = values.iter().flat_map(ends).all(|end| end.as_rational().is_some());
            let (varied, defined) = (Varied::of(parameters), everywhere.clone());
            (can_be_typed && !values.is_empty() && values != defined).then_some(Sometimes {
                varied,
                strategy,
                values,
                defined,
            })
        })
    }

    fn mark_stable(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let population = self.population();
        let denies = text.eq_ignore_ascii_case("none");
        if denies && self.0.stable_strategies()?.is_empty() {
            return Ok(Marking::right(say!("Each symmetric equilibrium has a mutant that it does not drive out.")));
        }
        let incumbent = match population.read(text, "The incumbent") {
            Ok(incumbent) => incumbent,
            Err(_) if denies => {
                return Ok(Marking::wrong(say!("There is one. Test every symmetric equilibrium, the mixed ones too.")));
            }
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let verdict = population.verdict(&incumbent, budget)?;
        let Some(mutant) = verdict.mutant() else {
            return Ok(Marking::right(say!("It drives out every rare mutant.")));
        };
        let reason = comparison(&population.encounter(&incumbent, mutant, budget)?);
        // The mutant may be stable itself, and naming it would then give the answer.
        let lead = match self.0.stable_strategies()?.contains(mutant) {
            true => say!("There is a mutant that it does not drive out."),
            false => say!("It does not drive out the mutant {mutant}.", mutant = population.mixture(mutant)),
        };
        Ok(Marking::wrong(sentences([lead, reason])))
    }

    fn mark_invader(&self, incumbent: &MixedStrategy, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let mutant = match self.population().read(text, "The mutant") {
            Ok(mutant) if mutant == *incumbent => {
                return Ok(Marking::wrong(say!("A mutant must differ from the incumbent.")));
            }
            Ok(mutant) => mutant,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let encounter = self.population().encounter(incumbent, &mutant, budget)?;
        Ok(match encounter.fate() {
            Fate::DrivenOut { .. } => {
                Marking::wrong(sentences([comparison(&encounter), say!("So while it is rare, it is driven out.")]))
            }
            _ => Marking::right(comparison(&encounter)),
        })
    }
}

impl Sometimes<'_> {
    fn mark(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let claimed = match condition::read(&self.varied, text, budget)? {
            Ok(claimed) => common(&claimed, &self.defined),
            Err(marking) => return Ok(marking),
        };
        let Some(wrong) = condition::difference(&self.varied, &claimed, &self.values, budget)? else {
            return Ok(Marking::right(say!("At just those values it drives out every rare mutant.")));
        };
        let at = self.varied.at(&wrong.sample());
        Ok(Marking::wrong(match claimed.iter().any(|part| part.contains(&wrong.sample())) {
            _ if wrong.as_point().is_some() => {
                say!("Look again at the ends of your condition. At a tie, the second condition decides.")
            }
            true => say!("Your condition holds at {at}, but there some mutant is not driven out."),
            false => say!("Your condition fails at {at}, but there every rare mutant is driven out."),
        }))
    }
}

impl Examiner for Questions<'_> {
    fn questions(&self) -> Vec<Question> {
        if !((2..=MOST_STRATEGIES).contains(&self.0.table.count(0)) && self.0.is_symmetric()) {
            return Vec::new();
        }
        let ask = |topic, prompt, label: &str| Question {
            topic,
            player: 0,
            prompt,
            input: Input::Formulas(vec![label.into()]),
        };
        let (population, form) =
            (self.population(), say!("Write a strategy’s name, or a probability for each strategy."));
        let prompt =
            say!("Give an *evolutionarily stable strategy*. {form} If there is no such strategy, write “none”.");
        let invader = self.unstable().map(|(incumbent, _)| {
            let incumbent = population.mixture(&incumbent);
            let prompt = say!("Everybody plays {incumbent}. Give a rare *mutant* that is not driven out. {form}");
            ask(Topic::Invader, prompt, "Mutant")
        });
        let values = self.sometimes_stable().map(|Sometimes { varied, strategy, .. }| {
            let (name, strategy) = (varied.name(), population.strategy(strategy));
            let held = held(varied.parameters, &[varied.parameters.varied]);
            let prompt = say!("For which values of {name} is {strategy} *evolutionarily stable*?");
            ask(Topic::StableRange, sentences([prompt, held]), "Condition")
        });
        [ask(Topic::Stable, prompt, "Strategy")].into_iter().chain(invader).chain(values).collect()
    }

    fn analysis(&self, topic: Topic) -> Analysis {
        if topic == Topic::StableRange { Analysis::StableCases } else { Analysis::StableStrategies }
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let population = self.population();
        let (last_hint, answer, text) = match (question.topic, self.unstable(), self.sometimes_stable()) {
            (Topic::Invader, Some((incumbent, mutant)), _) => {
                let encounter = Budget::without_limit(|budget| population.encounter(&incumbent, &mutant, budget));
                let answer = say!("{mutant} is one.", mutant = population.mixture(&mutant));
                let hint =
                    say!("Start with the incumbent’s column. If no pure mutant will do, mix those that tie there.");
                (hint, sentences([answer, comparison(&encounter)]), population.text(&mutant))
            }
            (Topic::StableRange, _, Some(Sometimes { varied, strategy, values, .. })) => {
                let (strategy, when) =
                    (population.strategy(strategy), varied.some_values(&values, &range(varied.parameters)));
                let hint = say!(
                    "Write one inequality for each other row in the column of {strategy}, and look at each tie apart."
                );
                (hint, say!("{strategy} is evolutionarily stable just when {when}."), condition::text(&varied, &values))
            }
            _ => {
                let stable = self.0.stable_strategies()?;
                let hint = say!(
                    "Test each pure strategy against itself first. Then look for mixtures against which all that they play earn the same."
                );
                (hint, population.answer(stable), stable.first().map_or("none".into(), |first| population.text(first)))
            }
        };
        let hints: [Prose; 2] = [
            say!("A rare mutant meets the incumbent nearly always, so its payoff against the incumbent counts first."),
            say!(
                "The incumbent $p$ drives out $q$ if $u(p, p) > u(q, p)$, or if these are equal and $u(p, q) > u(q, q)$."
            ),
        ];
        let hints = hints.into_iter().chain([last_hint]).collect_vec();
        Ok(Key { hints, answer: vec![Block::Paragraph(answer)], attempt: Attempt::of_formulas(vec![text]) })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match (question.topic, attempt.formula(0), self.unstable(), self.sometimes_stable()) {
            (Topic::StableRange, text, _, Some(sometimes)) => sometimes.mark(text, budget),
            (_, "", ..) => Ok(Marking::unusable(say!("The strategy is missing."))),
            (Topic::Invader, text, Some((incumbent, _)), _) => self.mark_invader(&incumbent, text, budget),
            (_, text, ..) => self.mark_stable(text, budget),
        }
    }
}
