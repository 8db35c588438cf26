//! The questions on a game on intervals, with their hints and answers.

use itertools::Itertools;
use maximin_document::{Block, Prose, algebra, math, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::cells::{Curve, Extent};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::Analysis;
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::continuous::{Analyses, Reaction, Response};

use super::calculus::multiplied_out;
use super::lesson::{Lesson, examples};
use super::names::{Names, label};
use super::sets::first_interval;
use super::{answer, check, first_order, marking, responses, statement};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic};

/// The most players whose best responses are asked for.
const PLAYERS: usize = 3;

pub struct IntervalExaminer<'a> {
    analyses: &'a Analyses<'a>,
    names: Names<'a>,
    lesson: Budgeted<Lesson<'a>>,
}

impl<'a> IntervalExaminer<'a> {
    pub fn of(analyses: &'a Analyses<'a>) -> Self {
        let lesson = Lesson::of(analyses, &mut analyses.results.allowance.budget(Analysis::IntervalEquilibria));
        Self { analyses, names: Names::in_numbers(analyses.game), lesson }
    }

    fn lesson(&self) -> Budgeted<&Lesson<'a>> {
        self.lesson.as_ref().map_err(|&why| why)
    }

    fn budget(&self) -> Budget<'a> {
        self.analyses.results.allowance.budget(Analysis::IntervalEquilibria)
    }

    /// Simple choices to which the player has a best response. They are not those of the first equilibrium.
    fn rivals(&self, player: usize) -> Option<Vec<Real>> {
        let played = self.analyses.equilibria().ok().and_then(|plays| examples(plays).next());
        let samples = self.analyses.domains().iter().enumerate().map(|(other, domain)| {
            let cuts = Vec::from_iter(played.map(|play| play.strategies[other].clone()));
            let parts = domain.iter().flat_map(|whole| whole.cut_at(cuts.clone()));
            parts
                .sorted_by_key(|part| (part.as_point().is_some(), cuts.contains(&part.sample())))
                .map(|part| part.sample())
                .collect_vec()
        });
        let samples = samples.collect_vec();
        let profiles = (0..3).map(|rank| samples.iter().map(|all| all[rank.min(all.len() - 1)].clone()).collect_vec());
        profiles.into_iter().find(|profile| {
            matches!(self.analyses.best_response(player, profile, &mut self.budget()), Ok(Response::Best { .. }))
        })
    }

    /// The first stretch of the other player's choices on which the best response is one formula in them.
    fn formula(&self, player: usize) -> Option<(Interval, &RationalFunction)> {
        let reactions = (self.names.players().len() == 2).then(|| self.analyses.reactions(player).ok())??;
        reactions.iter().find_map(|Reaction { when, responses }| match &responses[..] {
            [Extent::At(Curve::Formula(formula))] if formula.as_constant().is_none() => {
                Some((first_interval(when).filter(|stretch| stretch.as_point().is_none())?, formula))
            }
            _ => None,
        })
    }

    fn question(&self, topic: Topic, player: usize, prompt: Prose, boxes: std::ops::Range<usize>) -> Question {
        let input = Input::Formulas(boxes.map(|player| format!("{} =", label(&self.names.choice(player)))).collect());
        Question { topic, player, prompt, input }
    }

    fn reply_key(&self, lesson: &Lesson, player: usize, profile: &[Real]) -> Found<Key> {
        let (names, budget) = (&self.names, &mut self.budget());
        let choice = match self.analyses.best_response(player, profile, budget)? {
            Response::Best { choices, .. } => typed(&choices[0].sample()),
            _ => marking::NONE.into(),
        };
        let (name, x, others) =
            (names.player(player), names.choice(player), names.assigned(names.rivals(player), profile));
        let hints = vec![
            say!("Put {others} into {name}’s payoff. What is left depends on ${x}$ alone."),
            say!(
                "Find where its derivative is 0. Compare the payoff there with the payoffs at the ends of the set, and at any jump or kink."
            ),
            first_step(lesson, player),
        ];
        Ok(Key {
            hints,
            answer: check::comparison(lesson, player, profile, budget)?,
            attempt: Attempt::of_formulas(vec![choice]),
        })
    }

    fn reaction_key(&self, lesson: &Lesson, player: usize, formula: &RationalFunction) -> Found<Key> {
        let (x, y) = (self.names.choice(player), self.names.choice(1 - player));
        let hints = vec![
            say!("Treat ${y}$ as a fixed number, and maximise the payoff over ${x}$."),
            say!("Set the derivative in ${x}$ to 0, and solve for ${x}$. If the payoff has a kink, try the kink too."),
            first_step(lesson, player),
        ];
        let mut answer = responses::problem(lesson, player, &mut self.budget())?;
        answer.extend(responses::by_cases(lesson, player, self.analyses.reactions(player)?));
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![formula.text(&self.names.all)]) })
    }

    fn solution_key(&self, lesson: &Lesson) -> Found<Key> {
        let (names, last) = (&self.names, lesson.players().len() - 1);
        let boxes = if lesson.is_in_turn() { 0..1 } else { lesson.players() };
        let play = examples(self.analyses.equilibria()?).next();
        let texts = boxes.map(|player| play.map_or(marking::NONE.into(), |play| typed(&play.strategies[player])));
        let hints = if lesson.is_in_turn() {
            self.analyses.induction()?;
            vec![
                say!(
                    "Start at the end, with {name}’s best response to whatever was chosen before.",
                    name = names.player(last)
                ),
                say!(
                    "Put each best response into the payoffs of the earlier movers. Then {name}’s payoff depends on ${x}$ alone.",
                    name = names.player(0),
                    x = names.choice(0)
                ),
                first_step(lesson, last),
            ]
        } else {
            let nudge = match last {
                0 => say!("Look for the places where the payoff stops rising."),
                _ => say!("Each player’s choice must be a best response to the rest."),
            };
            vec![
                nudge,
                say!(
                    "Solve the first-order conditions. Then test each solution against the ends of the sets, and any jump or kink."
                ),
                first_step(lesson, 0),
            ]
        };
        let plain = |block| if let Block::Headline(text) = block { Block::Paragraph(text) } else { block };
        let answer = answer::blocks(lesson, &mut self.budget())?.into_iter().map(plain).collect();
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(texts.collect()) })
    }
}

impl Examiner for IntervalExaminer<'_> {
    fn setting(&self) -> Vec<Block> {
        Vec::new()
    }

    fn questions(&self) -> Vec<Question> {
        let (names, count, mut questions) = (&self.names, self.names.players().len(), Vec::new());
        let is_in_turn = self.analyses.game.in_turn && count > 1;
        let is_asked = |&player: &usize| {
            if is_in_turn {
                player + 1 == count
            } else {
                self.lesson().is_ok_and(|lesson| lesson.model[player] == player)
            }
        };
        for player in names.players().filter(is_asked).filter(|&player| !names.rivals(player).is_empty()).take(PLAYERS)
        {
            let (name, own) = (names.player(player), player..player + 1);
            if let Some(profile) = self.rivals(player) {
                let prompt = say!(
                    "Find a best response of {name} to {others}.",
                    others = names.assigned(names.rivals(player), &profile)
                );
                questions.push(self.question(Topic::Reply, player, prompt, own.clone()));
            }
            if let Some((stretch, _)) = self.formula(player) {
                let (y, stretch) = (names.choice(1 - player), algebra::interval(&stretch, &names.all[1 - player]));
                questions.push(self.question(
                    Topic::Reaction,
                    player,
                    say!("Write {name}’s best response as a formula in ${y}$, for ${stretch}$."),
                    own,
                ));
            } else if let Ok(lesson) = self.lesson()
                && first_order::solution(lesson, player).is_some()
            {
                questions.push(self.question(Topic::Reaction, player, first_order::prompt(lesson, player), own));
            }
        }
        let (topic, task, boxes) = match count {
            1 => (Topic::Equilibria, say!("Find a best choice."), 0..1),
            _ if is_in_turn => (
                Topic::Leader,
                say!("What does {name} choose in a subgame-perfect equilibrium?", name = names.player(0)),
                0..1,
            ),
            _ => (Topic::Equilibria, say!("Find a {pure} equilibrium.", pure = names.concept()), 0..count),
        };
        questions.push(self.question(topic, 0, sentences([task, say!("If there is none, type “none”.")]), boxes));
        questions
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::IntervalEquilibria
    }

    fn key(&self, &Question { topic, player, .. }: &Question) -> Result<Key, Unavailable> {
        let lesson = self.lesson()?;
        match topic {
            Topic::Reply => self.reply_key(lesson, player, &self.rivals(player).ok_or_else(not_asked)?),
            Topic::Reaction => match self.formula(player) {
                Some((_, formula)) => self.reaction_key(lesson, player, formula),
                None => {
                    let right = first_order::solution(lesson, player).ok_or_else(not_asked)?;
                    first_order::key(lesson, player, right, first_step(lesson, player), &mut self.budget())
                }
            },
            _ => self.solution_key(lesson),
        }
    }

    fn mark(
        &self,
        &Question { topic, player, .. }: &Question,
        attempt: &Attempt,
        budget: &mut Budget,
    ) -> Budgeted<Marking> {
        let lesson = self.lesson()?;
        let mut marked = || match topic {
            Topic::Reply => marking::reply(lesson, player, self.rivals(player).ok_or_else(not_asked)?, attempt, budget),
            Topic::Reaction => match (self.formula(player), first_order::solution(lesson, player)) {
                (Some(right), _) => marking::reaction(lesson, player, right, attempt, budget),
                (None, Some(_)) => first_order::mark(lesson, player, attempt, budget),
                (None, None) => Err(not_asked()),
            },
            Topic::Leader => marking::leader(lesson, attempt, budget),
            _ => marking::equilibrium(lesson, attempt, budget),
        };
        marked().or_else(|why| match why {
            Unavailable::Stopped(why) => Err(why),
            Unavailable::PastLimit(reason) => Ok(Marking::unusable(reason.into())),
        })
    }
}

fn not_asked() -> Unavailable {
    Unavailable::PastLimit("This question does not apply to the game.".into())
}

/// The derivative of a player's payoff, or else the advice to take it piece by piece.
fn first_step(lesson: &Lesson, player: usize) -> Prose {
    let names = &lesson.letters;
    let [derivative, _] = names.derivatives(player);
    match &lesson.calculus[player] {
        Some(calculus) => say!(
            "The derivative is ${line}$.",
            line = math!("{derivative} = {slope}", slope = multiplied_out(names, &calculus.derivative))
        ),
        None => say!(
            "Cut {set} where {name}’s payoff changes its formula, and see whether it rises or falls on each part.",
            set = statement::set(lesson.game, player),
            name = names.player(player)
        ),
    }
}

/// A number as a student could type it.
fn typed(number: &Real) -> String {
    number.as_rational().map_or_else(|| number.decimal(9), ToString::to_string)
}
