//! Exercises on beliefs.

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::tree::Behaviour;
use maximin_games::tree::beliefs::Verdict;

use super::bayes_question::BayesQuestion;
use super::class::{self, Class};
use super::range_question::RangeQuestion;
use super::{answer, found, objections, tables, words};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic};
use crate::tree::names::Names;

/// The largest tree that has such questions.
const MOST_NODES: usize = 200;

const OPTIONS: [(Class, &str); 6] = [
    (Class::NotNash, "Not a Nash equilibrium"),
    (Class::OnlyNash, "Nash only"),
    (Class::OnlyPerfect, "Subgame perfect, but not weak perfect Bayesian"),
    (Class::OnlyWeak, "Weak perfect Bayesian, but not subgame perfect"),
    (Class::Both, "Both of those, but not sequential"),
    (Class::Sequential, "Sequential"),
];

pub struct Exercises<'a> {
    names: &'a Names<'a>,
    bayes: Option<BayesQuestion<'a>>,
    range: Option<RangeQuestion<'a>>,
    /// The pure Nash equilibria.
    all: &'a [Verdict],
}

impl<'a> Exercises<'a> {
    /// `None` unless the tree is small, and has beliefs to form.
    pub fn of(names: &'a Names<'a>) -> Option<Self> {
        let is_small = names.tree.nodes().len() <= MOST_NODES && found::sets(names).count() <= tables::MOST_SETS;
        (is_small && found::apply(names) && !names.analyses.has_value()).then_some(())?;
        let budget = &mut names.analyses.results.allowance.budget(Analysis::Refinements);
        let all = names.analyses.refinements().ok()??;
        let (bayes, range) = (BayesQuestion::of(names, budget).ok()?, RangeQuestion::of(names, all, budget).ok()?);
        Some(Self { names, bayes, range, all })
    }

    /// The profile to classify: one that tells the concepts apart, if there is one.
    fn specimen(&self) -> Option<&Verdict> {
        let telling = [Class::Both, Class::OnlyWeak, Class::OnlyPerfect, Class::OnlyNash, Class::Sequential];
        telling.into_iter().find_map(|class| self.all.iter().find(|one| Class::of(one) == class))
    }

    /// `moves` is the input that takes a move at every set.
    pub fn questions(&self, moves: Input) -> Vec<Question> {
        let classify = self.specimen().map(|verdict| {
            let profile = words::strategies(self.names, verdict.behaviour(), &|_| true);
            let prompt =
                sentences([profile, say!("*Which kind of equilibrium* is this, with the best choice of beliefs?")]);
            let input = Input::Options(OPTIONS.map(|(_, label)| label.into()).into());
            Question { topic: Topic::Classify, player: 0, prompt, input }
        });
        let prompt = say!("Choose a move at every decision, so that some beliefs make them *weak perfect Bayesian*.");
        let find = Question { topic: Topic::PerfectBayesian, player: 0, prompt, input: moves };
        let first =
            self.bayes.iter().map(BayesQuestion::question).chain(self.range.iter().map(RangeQuestion::question));
        first.chain(classify).chain([find]).collect()
    }

    /// The weak perfect Bayesian equilibrium that the key gives.
    pub fn model(&self) -> Option<&Verdict> {
        self.all.iter().filter(|one| one.is_weak_perfect_bayesian()).min_by_key(|one| Class::of(one))
    }

    /// `picks` is the attempt that picks the moves of the [`model`](Self::model).
    pub fn key(&self, topic: Topic, picks: Attempt, budget: &mut Budget) -> Budgeted<Key> {
        Ok(match (topic, &self.bayes, &self.range, self.specimen()) {
            (Topic::NodeBelief, Some(bayes), ..) => bayes.key(),
            (Topic::BeliefRange, _, Some(range), _) => range.key(),
            (Topic::Classify, .., Some(verdict)) => self.class_key(verdict, budget)?,
            _ => {
                let hints = vec![
                    say!("Every move must be best under the mover’s belief, even where play never comes."),
                    say!("At the last information sets, drop each move that is worse than another under every belief."),
                    say!(
                        "Try each move that is left. Find the best earlier moves against it, and then test it with Bayes’ rule."
                    ),
                ];
                let answer = match self.model() {
                    Some(model) => {
                        self.with_beliefs(words::strategies(self.names, model.behaviour(), &|_| true), model, budget)?
                    }
                    None => say!("There is none in which nobody mixes."),
                };
                Key { hints, answer: vec![Block::Paragraph(answer)], attempt: picks }
            }
        })
    }

    fn with_beliefs(&self, lead: Prose, verdict: &Verdict, budget: &mut Budget) -> Budgeted<Prose> {
        let beliefs = verdict.is_weak_perfect_bayesian().then(|| answer::beliefs(self.names, verdict, budget));
        Ok(sentences([lead].into_iter().chain(beliefs.transpose()?)))
    }

    fn class_key(&self, verdict: &Verdict, budget: &mut Budget) -> Budgeted<Key> {
        let hints = vec![
            say!("First ask whether anyone gains by changing alone, in the whole game and then in each subgame."),
            say!("At each information set off the path, look for a belief under which the move there is best."),
            say!(
                "If there are such beliefs, ask whether small mistakes in the earlier moves could lead to all of them."
            ),
        ];
        let said = self.with_beliefs(class::sentence(&say!("The profile"), verdict), verdict, budget)?;
        let faults = [objections::not_perfect(self.names, verdict), objections::not_sequential(self.names, verdict)];
        let answer = vec![Block::Paragraph(sentences([said].into_iter().chain(faults)))];
        let option = OPTIONS.iter().position(|(class, _)| *class == Class::of(verdict));
        Ok(Key { hints, answer, attempt: Attempt::of_value(option.unwrap_or(0)) })
    }

    /// Marks what is typed or ticked.
    pub fn mark(&self, topic: Topic, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let option = attempt.value.parse().ok().and_then(|at: usize| OPTIONS.get(at));
        Ok(match (topic, &self.bayes, &self.range, self.specimen().zip(option)) {
            (Topic::NodeBelief, Some(bayes), ..) => bayes.mark(attempt.formula(0)),
            (Topic::BeliefRange, _, Some(range), _) => range.mark(attempt.formula(0), budget)?,
            (.., Some((verdict, (claimed, _)))) => self.mark_class(verdict, *claimed),
            _ => Marking::unusable(say!("Nothing is chosen yet.")),
        })
    }

    /// Speaks only of the first concept that the claim gets wrong.
    fn mark_class(&self, verdict: &Verdict, claimed: Class) -> Marking {
        let (claims, facts) = (claimed.meets(), Class::of(verdict).meets());
        let Some(wrong) = (0..facts.len()).find(|&at| claims[at] != facts[at]) else {
            return Marking::right(say!("It meets just those concepts."));
        };
        Marking::wrong(match (wrong, facts[wrong]) {
            (0, _) => say!("Try each player’s other plans: no change by one player alone pays more."),
            (1, true) => say!("Look at each subgame again: nobody gains there. A subgame cuts no information set."),
            (1, false) => objections::not_perfect(self.names, verdict),
            (2, true) => say!("Off the path you may choose any belief. Look again for ones that make each move best."),
            (_, true) => {
                say!("Mistakes need not be equally likely. Look again for trembles that lead to supporting beliefs.")
            }
            (_, false) => objections::not_sequential(self.names, verdict),
        })
    }

    /// Marks the claim that `behaviour` is weak perfect Bayesian, or without it that no pure profile is.
    pub fn mark_moves(&self, behaviour: Option<Behaviour>, budget: &mut Budget) -> Budgeted<Marking> {
        let Some(behaviour) = behaviour else {
            return Ok(match self.model() {
                Some(_) => Marking::wrong(say!("There is at least one such equilibrium.")),
                None => Marking::right(say!("Whatever the moves and the beliefs, somebody gains at some set.")),
            });
        };
        let verdict = self.names.analyses.verdict(&behaviour, budget)?;
        Ok(match verdict.is_weak_perfect_bayesian() {
            true => {
                Marking::right(self.with_beliefs(say!("Every move is best under these beliefs."), &verdict, budget)?)
            }
            false => Marking::wrong(objections::not_sequential(self.names, &verdict)),
        })
    }
}
