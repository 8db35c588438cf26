//! Each player's best response to the others, with its corners.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Math, Prose, Span, algebra, listed, math, say, sentences};
use maximin_exact::{Budget, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Calculus, Domain, Reaction};

use super::lesson::Lesson;
use super::{calculus, check, statement};

/// The most players whose problems are worked, and the most cases of a best response that are listed.
const PLAYERS: usize = 6;
const CASES: usize = 12;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let names = &lesson.numbers;
    if lesson.players().len() == 1 {
        let mut blocks = problem(lesson, 0, budget)?;
        blocks.extend(check::comparison(lesson, 0, &[Real::ZERO], budget)?);
        return Ok(blocks);
    }
    let mut blocks = Vec::new();
    let models = lesson.players().filter(|&player| lesson.model[player] == player).collect_vec();
    for &player in models.iter().take(PLAYERS) {
        let (name, x, others) = (names.player(player), names.choice(player), names.choices(names.rivals(player)));
        blocks.push(Block::Heading(say!("{name}’s best response")));
        blocks.push(Block::Paragraph(match others.is_empty() {
            true => say!("{name} picks ${x}$ to maximise"),
            false => say!("{name} takes {others} as given, and picks ${x}$ to maximise"),
        }));
        blocks.extend(problem(lesson, player, budget)?);
        blocks.extend(response(lesson, player)?);
        let alike = names.others(player).filter(|&other| lesson.model[other] == player).collect_vec();
        match alike[..] {
            [] => {}
            [other] => {
                let (name, y) = (names.player(other), names.choice(other));
                blocks.push(Block::Paragraph(say!("{name}’s problem is the same, with ${x}$ and ${y}$ exchanged.")));
            }
            _ => {
                let all = listed(alike.iter().map(|&other| names.player(other)), "and");
                blocks.push(Block::Paragraph(say!(
                    "{all} have the same problem, each with their own variable in the place of ${x}$."
                )));
            }
        }
    }
    blocks.extend(
        (models.len() > PLAYERS).then(|| Block::Aside(say!("The other players’ problems are worked in the same way."))),
    );
    Ok(blocks)
}

/// A player's payoff, and where its maximum can be.
pub fn problem(lesson: &Lesson, player: usize, budget: &mut Budget) -> Found<Vec<Block>> {
    let opening = statement::payoff(&lesson.letters, player);
    if let Some(smooth) = &lesson.calculus[player] {
        return Ok(calculus::smooth(
            lesson,
            &lesson.letters,
            player,
            smooth,
            opening,
            &statement::set(lesson.game, player),
            budget,
        )?);
    }
    let (names, mut pieces) = (&lesson.numbers, Vec::new());
    for piece in &lesson.analyses.payoffs()?[player].pieces {
        let Some(value) = &piece.value else { continue };
        let place = listed(piece.conditions.iter().map(|one| Span::Math(algebra::inequality(one, &names.all))), "and");
        let place = if place.is_empty() { say!("everywhere") } else { place };
        pieces.push((place, Calculus::of(value.clone(), player, budget)?));
    }
    let lead = if lesson.has_letters() {
        say!("With {values}, the payoff has these pieces.", values = names.stated_values())
    } else {
        say!("The payoff has these pieces.")
    };
    Ok([vec![Block::Formulas(opening), Block::Paragraph(lead)], calculus::piecewise(names, player, &pieces)].concat())
}

fn response(lesson: &Lesson, player: usize) -> Found<Vec<Block>> {
    if lesson.players().len() == 2 {
        return Ok(by_cases(lesson, player, lesson.analyses.reactions(player)?));
    }
    let clamped = clamped(lesson, player)?;
    Ok(clamped.map_or(Vec::new(), |line| vec![lead(lesson, player), Block::Formulas(vec![(line, Prose::default())])]))
}

fn lead(lesson: &Lesson, player: usize) -> Block {
    let (name, values) = (lesson.numbers.player(player), lesson.numbers.stated_values());
    Block::Paragraph(if values.is_empty() {
        say!("So {name}’s best response is")
    } else {
        say!("So with {values}, {name}’s best response is")
    })
}

pub fn by_cases(lesson: &Lesson, player: usize, reactions: &[Reaction]) -> Vec<Block> {
    let count = shown(reactions.len(), CASES);
    let cut =
        (count < reactions.len()).then(|| say!("These are the first {count} of {all} cases.", all = reactions.len()));
    let lacks = reactions.iter().any(|reaction| reaction.responses.is_empty());
    let lack = lacks
        .then(|| say!("Where there is none, the payoff has no greatest value: every choice is beaten by another."));
    let remark = Some(sentences(cut.into_iter().chain(lack))).filter(|remark| !remark.is_empty());
    let lines = lesson.numbers.reactions(player, &reactions[..count]);
    [lead(lesson, player), Block::Formulas(lines)].into_iter().chain(remark.map(Block::Aside)).collect()
}

/// `x = min(12, max(0, (9 − y − z)/2))`
pub fn clamped(lesson: &Lesson, player: usize) -> Found<Option<Math>> {
    let (Some(formula), Domain::Interval(range)) =
        (lesson.analyses.clamped_response(player)?, &lesson.game.choices[player].domain)
    else {
        return Ok(None);
    };
    let held = lesson.numbers.function(formula);
    let held = range.lower.iter().fold(held, |held, end| math!("\"max\"({low}, {held})", low = end.value));
    let held = range.upper.iter().fold(held, |held, end| math!("\"min\"({high}, {held})", high = end.value));
    Ok(Some(math!("{x} = {held}", x = lesson.numbers.choice(player))))
}
