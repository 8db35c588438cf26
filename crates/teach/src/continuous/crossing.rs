//! Where the best responses meet: first with everybody inside their interval, and then at the corners.

use itertools::Itertools;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::{Interval, Polynomial, RationalFunction};
use maximin_exact::{Budget, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Calculus, Candidate, Position, Reaction, Response, Verdict};

use super::lesson::{Lesson, only_function, pieces};
use super::sets::{first_interval, interval};
use super::system::{self, Condition};
use super::{answer, candidates};

/// The most further systems that are solved, and the most cases of a best response that are followed.
const SYSTEMS: usize = 3;
const CASES: usize = 9;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let (found, mut blocks) = (lesson.analyses.candidates()?, Vec::new());
    let is_interior = |one: &&Candidate| one.positions.iter().all(|at| matches!(at, Position::Stationary { .. }));
    let smooth = lesson.players().map(|player| first_order(lesson, player, lesson.calculus[player].as_ref()?));
    let smooth = smooth.collect::<Option<Vec<_>>>();
    if let Some(conditions) = &smooth {
        let inside = found
            .list
            .iter()
            .filter(is_interior)
            .filter(|one| !matches!(one.verdict, Verdict::Outside { .. }))
            .collect_vec();
        blocks.push(Block::Paragraph(say!(
            "If nobody is at an end of their interval, all the first-order conditions hold."
        )));
        blocks.extend(system::blocks(lesson, conditions, &inside, budget)?);
        for rejected in inside.iter().filter(|one| one.verdict != Verdict::Equilibrium).take(SYSTEMS) {
            blocks.push(Block::Paragraph(candidates::rejection(lesson, rejected, budget)?));
        }
    }
    let rest =
        found.list.iter().filter(|one| one.verdict == Verdict::Equilibrium && !(smooth.is_some() && is_interior(one)));
    for candidate in rest.take(SYSTEMS) {
        blocks.extend(of_equilibrium(lesson, candidate, budget)?);
    }
    if !found.exhaustive {
        blocks.extend(case_by_case(lesson, budget)?);
    }
    Ok(blocks)
}

fn first_order(
    lesson: &Lesson,
    player: usize,
    Calculus { derivative, stationary, .. }: &Calculus,
) -> Option<Condition> {
    let can_hold = lesson.game.choices[player].listed().is_empty() && !derivative.numerator().is_constant();
    can_hold.then(|| Condition {
        equation: derivative.numerator().clone(),
        solved: stationary.clone(),
        is_first_order: true,
    })
}

/// The conditions of one equilibrium, in which some players are at an end, or inside a piece of their payoff.
fn of_equilibrium(lesson: &Lesson, candidate: &Candidate, budget: &mut Budget) -> Found<Vec<Block>> {
    let (mut conditions, mut held) = (Vec::new(), Vec::new());
    for (player, position) in candidate.positions.iter().enumerate() {
        let (variable, ends) = (lesson.game.variable(player), &lesson.game.choices[player].moving_ends);
        let moving = match (position, &lesson.calculus[player]) {
            (Position::Stationary { .. }, Some(smooth)) => {
                conditions.push(first_order(lesson, player, smooth));
                continue;
            }
            (&Position::Stationary { piece }, None) => {
                let payoff = lesson.analyses.payoffs()?[player].pieces[piece].value.clone().unwrap_or_default();
                let calculus = Calculus::of(payoff.renamed(&|one| lesson.game.variable(one)), variable, budget)?;
                conditions.push(first_order(lesson, player, &calculus));
                continue;
            }
            (Position::Border(_), _) => return Ok(Vec::new()),
            (Position::Lowest, _) => ends[0].as_ref(),
            (Position::Highest, _) => ends[1].as_ref(),
            (Position::Listed, _) => None,
        };
        let moving = moving.map(|end| pieces(lesson.game, end, budget)).transpose()?.flatten();
        let stated = candidate.strategies[player].as_rational().map(|number| number.clone().into());
        conditions.push(moving.as_ref().and_then(only_function).cloned().or(stated).map(|end: RationalFunction| {
            let equation = Polynomial::variable(variable) * end.denominator() - end.numerator();
            Condition { equation, solved: Some(end), is_first_order: false }
        }));
        held.push(player);
    }
    let conditions = conditions.into_iter().collect::<Option<Vec<_>>>();
    let Some(conditions) = conditions.filter(|all| held.len() < all.len()) else { return Ok(Vec::new()) };
    let held = lesson.numbers.assigned(held, &candidate.strategies);
    let lead = if held.is_empty() {
        vec![Block::Paragraph(say!("Take a piece of each payoff, with its first-order condition."))]
    } else {
        vec![
            Block::Heading(say!("With {held}")),
            Block::Paragraph(say!("Hold {held}, and keep the other first-order conditions.")),
        ]
    };
    Ok([lead, system::blocks(lesson, &conditions, &[candidate], budget)?].concat())
}

/// Where the candidates are infinitely many, the equilibria are read off the best responses.
fn case_by_case(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let (plays, mut blocks) = (lesson.analyses.equilibria()?, Vec::new());
    if lesson.players().len() == 2 {
        blocks.push(Block::Paragraph(say!(
            "An equilibrium is on both lists of best responses, so they are compared case by case."
        )));
        blocks.extend(replies(lesson, 0, budget)?.or(replies(lesson, 1, budget)?).map(Block::List));
    } else {
        blocks.push(Block::Paragraph(say!(
            "The profiles are cut into regions in which no comparison of payoffs changes, and each region is tested."
        )));
    }
    if plays.isolated.is_empty() && plays.continua.is_empty() {
        blocks.push(Block::Paragraph(say!("Nowhere is every choice a best response to the rest.")));
    } else {
        blocks.push(Block::Paragraph(say!("Every choice is a best response to the rest just here:")));
        blocks.extend(answer::list(lesson, plays, &[]));
    }
    Ok(blocks)
}

/// For each case of a player's best response, what the other would answer. `None` unless the responses are numbers.
fn replies(lesson: &Lesson, player: usize, budget: &mut Budget) -> Found<Option<Vec<Prose>>> {
    let (names, other, mut items) = (&lesson.numbers, 1 - player, Vec::new());
    let (name, rival, x) = (names.player(player), names.player(other), names.choice(player));
    for Reaction { when, responses } in lesson.analyses.reactions(player)? {
        let (case, stretch) = (names.region(when), first_interval(when));
        items.extend(responses.is_empty().then(|| say!("If {case}, {name} has no best response.")));
        for response in responses {
            let (Some(stretch), Some(choice)) = (&stretch, interval(response).and_then(|one| one.as_point().cloned()))
            else {
                return Ok(None);
            };
            let answer = match lesson.analyses.best_response(other, &[choice.clone(), choice.clone()], budget)? {
                Response::Best { choices, .. } => {
                    let (back, meets) =
                        (names.intervals(other, &choices), choices.iter().any(|one| overlap(one, stretch)));
                    if meets {
                        say!("{rival}’s best response to that is ${back}$, which fits.")
                    } else {
                        say!("{rival}’s best response to that is ${back}$, which does not fit.")
                    }
                }
                _ => say!("{rival} has no best response to that."),
            };
            items.push(sentences([say!("If {case}, {name} picks ${x} = {choice}$."), answer]));
        }
    }
    Ok((items.len() <= CASES).then_some(items))
}

fn overlap(first: &Interval, second: &Interval) -> bool {
    let ends: Vec<Real> = [second.low(), second.high()].into_iter().flatten().cloned().collect();
    first.cut_at(ends).iter().any(|part| second.contains(&part.sample()))
}
