//! The answer in a sentence, with letters where the solver has them.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Math, Prose, Span, algebra, listed, math, say, sentences};
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Real};
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::continuous::{Continuum, Letters, Play, Plays, Reaction, Response};

use super::lesson::Lesson;
use super::names::{equations, profile, with_decimal};
use super::{beliefs, candidates};

/// The most plays that a list gives.
const LISTED: usize = 8;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let plays = match lesson.analyses.equilibria() {
        Err(Unavailable::PastLimit(reason)) => return Ok(beyond(&reason)),
        found => found?,
    };
    let all_letters = lesson.analyses.letters().map_or(&[][..], |all| all);
    let letters = |at: usize| all_letters.iter().find(|letters| letters.play == at);
    let mut blocks = match (&plays.isolated[..], &plays.continua[..]) {
        ([], []) => none(lesson, budget)?,
        ([only], []) if lesson.game.states.is_some() => by_type(lesson, only, letters(0)),
        ([only], []) => vec![
            Block::Headline(headline(lesson, &strategies(lesson, only, letters(0)))),
            Block::Paragraph(payoffs(lesson, only, letters(0))),
        ],
        _ => [vec![Block::Headline(count(lesson, plays))], list(lesson, plays, all_letters)].concat(),
    };
    if !blocks.iter().any(|block| matches!(block, Block::Formulas(_))) {
        blocks.extend(Some(beliefs::subscripts(lesson)).filter(|said| !said.is_empty()).map(Block::Aside));
    }
    if lesson.has_letters() {
        let validity = match &plays.isolated[..] {
            _ if all_letters.is_empty() => Prose::default(),
            [_] => validity(lesson, &all_letters[0]),
            _ => say!("At other values of the parameters the formulas may not hold."),
        };
        blocks.push(Block::Aside(sentences([
            say!("This is for {values}.", values = lesson.letters.stated_values()),
            validity,
        ])));
    }
    blocks.extend(beliefs::impossible(lesson));
    blocks.extend(definitions(lesson, plays));
    Ok(blocks)
}

/// The types' formulas are too long for a sentence, so each choice has a line, and the payoffs are numbers.
fn by_type(lesson: &Lesson, play: &Play, letters: Option<&Letters>) -> Vec<Block> {
    let names = &lesson.letters;
    let line = |(at, side)| (names.equation(at, side), say!("for {name}", name = names.player(at)));
    let formulas = letters
        .filter(|all| all.strategies.len() <= LISTED && all.strategies.iter().any(|it| it.as_constant().is_none()));
    let lines = formulas.map(|all| Block::Formulas(all.strategies.iter().enumerate().map(line).collect()));
    let in_sentences = letters.filter(|_| lines.is_none());
    let headline = Block::Headline(headline(lesson, &strategies(lesson, play, in_sentences)));
    [headline].into_iter().chain(lines).chain([Block::Paragraph(payoffs(lesson, play, in_sentences))]).collect()
}

pub fn beyond(reason: &str) -> Vec<Block> {
    vec![
        Block::Headline(say!("This is *beyond the method*, so no answer is given.")),
        Block::Paragraph(reason.into()),
        Block::Aside(say!(
            "With a finite set such as 0..10 in place of each interval, the game is a table or a tree, and can be solved as one."
        )),
    ]
}

fn headline(lesson: &Lesson, choices: &Prose) -> Prose {
    match lesson.players().len() {
        1 => say!("The best choice is *{choices}*."),
        _ if lesson.is_in_turn() => say!("The subgame-perfect play is *{choices}*."),
        _ => say!("The only {pure} equilibrium is *{choices}*.", pure = lesson.numbers.concept()),
    }
}

fn count(lesson: &Lesson, plays: &Plays) -> Prose {
    let count = if plays.continua.is_empty() { plays.isolated.len().into() } else { say!("infinitely many") };
    match lesson.players().len() {
        1 => say!("There are *{count} best choices*."),
        _ if lesson.is_in_turn() => say!("There are *{count} subgame-perfect plays*."),
        _ => say!("There are *{count} {pure} equilibria*.", pure = lesson.numbers.concept()),
    }
}

/// Each play and each continuum, with its payoffs.
pub fn list(lesson: &Lesson, plays: &Plays, letters: &[Letters]) -> Vec<Block> {
    let isolated = plays.isolated.iter().enumerate().map(|(at, play)| {
        let letters = letters.iter().find(|letters| letters.play == at);
        sentences([say!("{choices}.", choices = strategies(lesson, play, letters)), payoffs(lesson, play, letters)])
    });
    let total = plays.isolated.len() + plays.continua.len();
    let items = isolated.chain(plays.continua.iter().map(|one| continuum(lesson, one))).take(shown(total, LISTED));
    let items = items.collect_vec();
    let rest =
        (items.len() < total).then(|| say!("The JSON result has the other {count}.", count = total - items.len()));
    [Block::List(items)].into_iter().chain(rest.map(Block::Aside)).collect()
}

fn continuum(lesson: &Lesson, Continuum { region, limit_points, member }: &Continuum) -> Prose {
    let region = lesson.numbers.region(region);
    let more = listed(limit_points.iter().map(|play| Span::Math(profile(&play.strategies))), "and");
    let all = if more.is_empty() {
        say!("All choices with {region}.")
    } else {
        say!("All choices with {region}, and also {more}.")
    };
    let example = say!("One of them is {choices}.", choices = strategies(lesson, member, None));
    sentences([all, example, payoffs(lesson, member, None)])
}

/// `(a − c)/3 = 3`, or the number alone.
pub fn amount(lesson: &Lesson, number: &Real, formula: Option<&RationalFunction>) -> Math {
    match formula.filter(|formula| formula.as_constant().is_none()) {
        Some(formula) => {
            math!("{formula} = {number}", formula = lesson.letters.function(formula), number = with_decimal(number))
        }
        None => with_decimal(number),
    }
}

/// `x = y = 3 and z = 0`
pub fn strategies(lesson: &Lesson, play: &Play, letters: Option<&Letters>) -> Prose {
    let value = |player: usize| amount(lesson, &play.strategies[player], letters.map(|all| &all.strategies[player]));
    equations(&lesson.players().map(|player| (lesson.numbers.choice(player), value(player))).collect_vec())
}

pub fn payoffs(lesson: &Lesson, play: &Play, letters: Option<&Letters>) -> Prose {
    let payoff = |player: usize| amount(lesson, &play.payoffs[player], letters.map(|all| &all.payoffs[player]));
    let gets = |player: usize| match (lesson.numbers.player(player), payoff(player), &lesson.game.states) {
        (name, payoff, Some(_)) => say!("{name} expects ${payoff}$"),
        (name, payoff, None) => say!("{name} gets ${payoff}$"),
    };
    if play.payoffs.len() > 1 && lesson.game.states.is_none() && lesson.players().map(payoff).all_equal() {
        say!("Each player gets ${payoff}$.", payoff = payoff(0))
    } else {
        say!("{all}.", all = listed(lesson.players().map(gets), "and"))
    }
}

/// For which values of the parameters the formulas hold.
pub fn validity(lesson: &Lesson, letters: &Letters) -> Prose {
    let conditions = letters.conditions.iter().map(|one| Span::Math(algebra::inequality(one, &lesson.letters.all)));
    let conditions = listed(conditions, "and");
    match (letters.sufficient, conditions.is_empty()) {
        (true, true) => say!("The formulas hold throughout the parameters’ ranges."),
        (true, false) => say!("The formulas hold whenever {conditions}."),
        (false, true) => say!("At other values the formulas give only a candidate."),
        (false, false) => say!("At other values the formulas give only a candidate, which needs {conditions}."),
    }
}

/// The equations of the choices that are written as digits.
pub fn definitions(lesson: &Lesson, plays: &Plays) -> Option<Block> {
    let choices = plays.isolated.iter().take(2).flat_map(|play| play.strategies.iter().zip(&lesson.numbers.all));
    let distinct = choices.dedup_by(|first, second| first.0 == second.0);
    let said = sentences(distinct.filter_map(|(number, name)| algebra::definition(number, name)));
    (!said.is_empty()).then_some(Block::Aside(said))
}

fn none(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let (headline, reason) = if lesson.players().len() == 1 {
        let response = lesson.analyses.best_response(0, &[Real::ZERO], budget)?;
        (say!("There is *no best choice*."), without_best(lesson, 0, &response))
    } else if lesson.is_in_turn() {
        let lacking = lesson.analyses.induction()?.stages.iter().find_map(|stage| {
            let Reaction { when, .. } = stage.reactions.iter().find(|reaction| reaction.responses.is_empty())?;
            Some((lesson.numbers.player(stage.player), lesson.numbers.region(when)))
        });
        let reason = match lacking {
            Some((name, case)) if case.is_empty() => say!("Whatever {name} chooses, another choice would pay more."),
            Some((name, case)) => say!(
                "If {case}, {name} has no best response. An equilibrium needs one after every earlier choice, played or not."
            ),
            None => Prose::default(),
        };
        (say!("There is *no subgame-perfect equilibrium* in pure strategies."), reason)
    } else {
        let mixtures = say!("Mixtures over an interval are not searched.");
        let headline = say!("There is *no {pure} equilibrium*.", pure = lesson.numbers.concept());
        (headline, sentences([candidates::why_none(lesson, budget)?, mixtures]))
    };
    Ok(vec![Block::Headline(headline), Block::Paragraph(reason)])
}

/// Why a player has no best response. It is empty if there is one.
pub fn without_best(lesson: &Lesson, player: usize, response: &Response) -> Prose {
    let (name, x) = (lesson.numbers.player(player), lesson.numbers.choice(player));
    match response {
        Response::Best { .. } => Prose::default(),
        Response::Approached { supremum, near: Some(near) } => {
            say!("{name}’s payoff comes ever closer to ${supremum}$ as ${x}$ nears ${near}$, but never reaches it.")
        }
        Response::Approached { supremum, near: None } => {
            say!("{name}’s payoff comes ever closer to ${supremum}$ as ${x}$ grows in size, but never reaches it.")
        }
        Response::Unbounded => say!("{name}’s payoff has no upper bound."),
        Response::Undefined => say!("{name}’s payoff divides by zero at every choice."),
    }
}
