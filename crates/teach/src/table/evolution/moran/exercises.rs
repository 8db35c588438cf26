//! A fixation probability in a population that is small enough for a pencil, as a question and on a sheet.

use maximin_document::{Block, say};
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::game::Form;
use maximin_games::table::Analyses;
use maximin_games::table::evolution::moran::Moran;

use super::working::{solution, usual_intensity};
use crate::dice::Dice;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::generator::Drawn;
use crate::table::evolution::replicator::generator::symmetric;
use crate::table::names::Names;

const SIZE: usize = 3;

/// The first strategy is the mutant, and the second the resident.
fn process(analyses: &Analyses) -> Moran {
    let payoffs = analyses.symmetric_payoffs().select(&[0, 1], &[0, 1]);
    Moran { intensity: usual_intensity(&payoffs), payoffs, size: SIZE }
}

pub struct Fixations<'a>(pub &'a Analyses<'a>);

impl Examiner for Fixations<'_> {
    fn questions(&self) -> Vec<Question> {
        if !(self.0.has_rest_points() && self.0.is_symmetric()) {
            return Vec::new();
        }
        let [mutant, resident] = [0, 1].map(|at| Names(self.0.table).strategy(0, at));
        let prompt = say!(
            "In a *Moran process* with three members, one plays {mutant} and two play {resident}. Nobody meets themselves, and a fitness is $1 - w$ plus $w$ times the average payoff, with $w = {intensity}$. What is the *fixation probability* of {mutant}?",
            intensity = process(self.0).intensity
        );
        vec![Question {
            topic: Topic::Fixation,
            player: 0,
            prompt,
            input: Input::Numbers { mixtures: false, value: true },
        }]
    }

    fn is_usual(&self, _: Topic) -> bool {
        false
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::RestPoints
    }

    fn key(&self, _: &Question) -> Result<Key, Unavailable> {
        let (process, budget) = (process(self.0), &mut self.0.results.allowance.budget(Analysis::RestPoints));
        let fixation = process.fixation(budget)?;
        let lead = say!(
            "With $i$ mutants, they earn $F_i$ and the residents $G_i$. The fitnesses are $f_i$ and $g_i$, and $γ_i$ is the second divided by the first."
        );
        Ok(Key {
            hints: vec![
                say!("The number of mutants moves up or down by one, until it reaches zero or three."),
                say!(
                    "With $γ_i$ the residents’ fitness divided by the mutants’ when there are $i$ mutants, the probability is the reciprocal of $1 + γ_1 + γ_1 γ_2$."
                ),
                say!("A single mutant meets only residents, while each resident meets one of each kind."),
            ],
            answer: [vec![Block::Paragraph(lead)], solution(&process, &fixation, budget)?].concat(),
            attempt: Attempt::of_value(fixation.probability(1, budget)?),
        })
    }

    fn mark(&self, _: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let value = match typed::value(attempt) {
            Ok(value) => value,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let fixation = process(self.0).fixation(budget)?;
        let chance = fixation.probability(1, budget)?;
        if value == chance {
            return Ok(Marking::right(say!("That is the reciprocal of $1 + γ_1 + γ_1 γ_2$.")));
        }
        let advice = if value.is_negative() || value > Rational::ONE {
            say!("A probability lies between zero and one.")
        } else if value == fixation.reversed().probability(1, budget)? {
            say!("That is the chance of the other strategy, when it is the single mutant.")
        } else if value == fraction(1, SIZE as i64) {
            say!("That is the chance of a neutral mutant, but here the fitnesses differ.")
        } else {
            say!("That is not the probability. Check that each member’s payoff is an average over the other two.")
        };
        Ok(Marking::wrong(typed::rounded_value(&value, &chance).unwrap_or(advice)))
    }
}

/// A game with two strategies and no negative payoff, in which neither fixation probability is neutral or long.
pub fn variant(dice: &mut Dice) -> Option<Drawn> {
    let table = symmetric(dice, 2, 0, 7);
    let budget = &mut Budget::unlimited();
    let fixation = process(&Analyses::of(&table, Default::default())).fixation(budget).ok()?;
    let (ahead, back) = (fixation.probability(1, budget).ok()?, fixation.reversed().probability(1, budget).ok()?);
    let is_telling =
        |chance: &Rational| chance.small_parts().is_some_and(|(_, denominator)| (4..=30).contains(&denominator));
    let key = say!(
        "With one A and with two, the fitness of a B divided by that of an A is {first} and {second}. So a single A takes over with probability {ahead}, and a single B with probability {back}.",
        first = fixation.ratios[0],
        second = fixation.ratios[1]
    );
    (is_telling(&ahead) && is_telling(&back)).then(|| Drawn { form: Form::Table(table), key: vec![key] })
}
