//! How the cases are found: the conditions of each equilibrium, solved for the parameter.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Prose, Step, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::bayesian::cases::Parametric;
use maximin_games::cases::{encloses, meet};
use maximin_games::table::cases::Equilibrium;
use maximin_games::table::cases::check::{Check, Condition, Demand};

use super::subject::Subject;
use super::{edge, responses};
use crate::table::wording::left_out;

/// The most stretches of the range, and in each the most equilibria of a kind, that are worked.
const STRETCHES: usize = 3;
const WORKED: usize = 8;

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (stretches, mut blocks) = (subject.stretches().collect_vec(), Vec::new());
    let count = shown(stretches.len(), STRETCHES);
    for (within, game) in &stretches[..count] {
        if stretches.len() > 1 {
            blocks.push(Block::Heading(say!("For {case}", case = subject.interval(within))));
        } else if *within != subject.found.pieces[0].0 {
            blocks
                .push(Block::Aside(say!("Take {case}, where every type can occur.", case = subject.interval(within))));
        }
        let stretch = Stretch { subject, game, within };
        blocks.extend(responses::blocks(subject, game, within, budget)?);
        blocks.extend(stretch.pure(budget)?);
        blocks.extend(stretch.mixed(budget)?);
    }
    blocks.extend(left_out(stretches.len(), count, "part of the range", "parts of the range"));
    blocks.push(Block::Paragraph(checked(subject, budget)?));
    Ok(blocks)
}

/// Tests every equilibrium of every case against the definition.
fn checked(subject: &Subject, budget: &mut Budget) -> Budgeted<Prose> {
    let (cases, name) = (&subject.found.fullest().cases, subject.name());
    for ((case, all), (within, piece)) in cases.iter().cartesian_product(&subject.found.pieces) {
        let (Some(part), Some(piece)) = (meet(case, within), piece) else { continue };
        let game = Parametric::new(subject.game, piece);
        for one in all.iter().flatten() {
            if !game.check(one, &part, budget)?.holds.iter().any(|holds| encloses(holds, &part)) {
                return Ok(say!(
                    "*The check fails* for {case}. Please report this game.",
                    case = subject.interval(&part)
                ));
            }
        }
    }
    Ok(match cases.iter().all(|(_, all)| all.iter().all(Vec::is_empty)) {
        true => say!("So there is no pure equilibrium for any {name}."),
        false => say!(
            "*The check.* Each equilibrium of each case was put back into the payoffs. For every {name} of its case, its probabilities are positive and sum to 1, and no type gains by switching."
        ),
    })
}

/// An interval on which each number of the game is one formula.
struct Stretch<'a> {
    subject: &'a Subject<'a>,
    game: &'a Parametric<'a>,
    within: &'a Interval,
}

impl Stretch<'_> {
    fn pure(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let cases = self.subject.found.pure.cases.iter().filter(|(case, _)| meet(case, self.within).is_some());
        let all = cases.flat_map(|(_, all)| all.iter().flatten()).unique_by(|one| &one.supports).collect_vec();
        let lead = match all.len() {
            0 => say!("*Pure equilibria.* In every pure profile some type gains by switching."),
            _ => say!("*Pure equilibria.* Every type must play a best response. Only these profiles ever pass."),
        };
        self.steps(lead, &all, budget)
    }

    fn mixed(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let Some(Ok(solution)) = &self.subject.found.mixed else { return Ok(Vec::new()) };
        let cases = solution.cases.iter().filter(|(case, _)| meet(case, self.within).is_some());
        let (points, spans): (Vec<_>, Vec<_>) = cases.partition(|(case, _)| case.as_point().is_some());
        let all =
            spans.into_iter().chain(points).flat_map(|(_, all)| all.iter().flatten()).filter(|one| !one.is_pure());
        let all = all.unique_by(|one| (&one.supports, &one.probabilities)).collect_vec();
        if all.is_empty() {
            return Ok(vec![Block::Paragraph(say!("*Mixed equilibria.* There is no further extreme equilibrium."))]);
        }
        let lead = say!(
            "*Mixed equilibria.* A type that mixes must expect the same from each action that it plays. Solving these equations for the other player’s probabilities gives the following."
        );
        self.steps(lead, &all, budget)
    }

    fn steps(&self, lead: Prose, all: &[&Equilibrium], budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let steps = all.iter().take(shown(all.len(), WORKED)).map(|one| self.step(one, budget));
        let steps = steps.collect::<Budgeted<Vec<_>>>()?;
        let rest = left_out(all.len(), steps.len(), "equilibrium", "equilibria");
        Ok([Block::Paragraph(lead)]
            .into_iter()
            .chain((!steps.is_empty()).then_some(Block::Steps(steps)))
            .chain(rest)
            .collect())
    }

    fn step(&self, one: &Equilibrium, budget: &mut Budget) -> Budgeted<Step> {
        let Self { subject, game, within } = *self;
        // At a point the payoffs are numbers, which hold only there.
        let own = one.supports.iter().enumerate().map(|(agent, support)| game.earnings(one, agent, support[0], budget));
        let one = &Equilibrium { payoffs: own.collect::<Budgeted<_>>()?, ..one.clone() };
        let Check { conditions, holds } = game.check(one, within, budget)?;
        let is_shown = |it: &&Condition| it.demand == Demand::Indifferent || it.holds[..] != [within.clone()];
        let items = conditions.iter().filter(is_shown).map(|it| edge::solved(subject, game, one, it, within, budget));
        let items = items.collect::<Budgeted<Vec<_>>>()?;
        let (name, values) = (subject.name(), subject.some_values(&holds, within));
        let rest = (!items.is_empty() && items.len() < conditions.len())
            .then(|| say!("The other conditions hold for every {name}."));
        let conclusion = match holds[..] == [within.clone()] {
            true => say!("No type gains by switching, so this is an equilibrium for *every* {name}."),
            false => say!("So this is an equilibrium just when *{values}*."),
        };
        let mut blocks = vec![Block::Paragraph(say!("{play}.", play = subject.described(one, None, within, budget)?))];
        blocks.extend((!items.is_empty()).then_some(Block::List(items)));
        blocks.push(Block::Paragraph(sentences(rest.into_iter().chain([conclusion]))));
        Ok(Step { parts: subject.cells(one), blocks })
    }
}
